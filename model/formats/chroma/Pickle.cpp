#include "model/formats/chroma/Pickle.h"

#include "model/Tr.h"
#include "model/io/Limits.h"

#include <QtEndian>

#include <optional>
#include <utility>
#include <variant>

namespace bindery::chroma {
namespace {

std::unexpected<Error> damaged(const QString& cause)
{
    return failure({}, cause, Error::Kind::Damaged);
}

std::unexpected<Error> misshapen()
{
    return damaged(Tr::tr("It does not have the shape of an id map"));
}

/// Pickle's stack machine, for the few opcodes that build dictionaries of text and numbers.
class Machine
{
public:
    explicit Machine(std::string_view pickle)
        : m_rest(pickle)
    {
    }

    Result<std::vector<LabelledId>> run()
    {
        while (true) {
            const auto opcode = take(1);
            BINDERY_TRY(opcode);
            if (opcode->front() == '.')
                return finish();
            BINDERY_TRY(perform(opcode->front()));
            if (m_stack.size() > 4 * limits::items)
                return failure({}, Tr::tr("It is over the limit of 5 million ids"), EFBIG);
        }
    }

private:
    /// Of a dictionary, only what may turn out to be the id map is kept.
    struct Dictionary {
        std::vector<LabelledId> labels;
        bool hasOnlyLabels = true;
        std::optional<std::size_t> idMap;
    };
    struct Reference {
        std::size_t dictionary = 0;
    };
    using Value = std::variant<std::monostate, std::int32_t, std::string_view, Reference>;

    Result<std::string_view> take(std::size_t size)
    {
        if (size > m_rest.size())
            return damaged(Tr::tr("It breaks off"));
        return std::exchange(m_rest, m_rest.substr(size)).substr(0, size);
    }

    Result<> perform(char opcode)
    {
        if (opcode == '\x80') {
            BINDERY_TRY(take(1));
        } else if (opcode == '}' || opcode == '(') {
            if (m_dictionaries.size() + m_marks.size() > limits::nesting)
                return misshapen();
            if (opcode == '(')
                m_marks.push_back(m_stack.size());
            else
                m_stack.emplace_back(Reference{m_dictionaries.size()});
            m_dictionaries.resize(m_dictionaries.size() + (opcode == '}' ? 1 : 0));
        } else if (opcode == 'N') {
            m_stack.emplace_back();
        } else if (opcode == 'J' || opcode == 'X') {
            return pushSized(opcode == 'X');
        } else if (opcode == 'u') {
            return storePairs();
        } else {
            return failure({},
                           Tr::tr("It is a pickle of a kind that Bindery does not read (opcode 0x%1)")
                               .arg(QString::fromLatin1(QByteArray(1, opcode).toHex())),
                           ENOTSUP);
        }
        return {};
    }

    Result<> pushSized(bool isText)
    {
        const auto number = take(4);
        BINDERY_TRY(number);
        const auto text = take(isText ? qFromLittleEndian<std::uint32_t>(number->begin()) : 0);
        BINDERY_TRY(text);
        m_stack.push_back(isText ? Value(*text) : Value(qFromLittleEndian<std::int32_t>(number->begin())));
        return {};
    }

    Result<> storePairs()
    {
        const auto mark = m_marks.empty() ? 0 : m_marks.back();
        const auto* target = mark == 0 ? nullptr : std::get_if<Reference>(&m_stack[mark - 1]);
        if (target == nullptr || (m_stack.size() - mark) % 2 != 0)
            return misshapen();
        auto& dictionary = m_dictionaries[target->dictionary];
        for (auto at = mark; at < m_stack.size(); at += 2) {
            const auto* key = std::get_if<std::string_view>(&m_stack[at]);
            const auto* label = std::get_if<std::int32_t>(&m_stack[at + 1]);
            const auto* inner = std::get_if<Reference>(&m_stack[at + 1]);
            dictionary.hasOnlyLabels = dictionary.hasOnlyLabels && key != nullptr && label != nullptr;
            if (dictionary.hasOnlyLabels)
                dictionary.labels.push_back({*key, *label});
            else if (key != nullptr && *key == "id_to_label" && inner != nullptr)
                dictionary.idMap = inner->dictionary;
        }
        m_stack.resize(mark);
        m_marks.pop_back();
        return {};
    }

    Result<std::vector<LabelledId>> finish()
    {
        const auto* top = m_stack.size() == 1 && m_marks.empty() ? std::get_if<Reference>(m_stack.data()) : nullptr;
        const auto idMap = top == nullptr ? std::nullopt : m_dictionaries[top->dictionary].idMap;
        if (!idMap || !m_dictionaries[*idMap].hasOnlyLabels)
            return misshapen();
        return std::move(m_dictionaries[*idMap].labels);
    }

    std::string_view m_rest;
    std::vector<Value> m_stack;
    std::vector<std::size_t> m_marks;
    std::vector<Dictionary> m_dictionaries;
};

} // namespace

Result<std::vector<LabelledId>> readIdMap(std::string_view pickle)
{
    return Machine(pickle).run();
}

} // namespace bindery::chroma
