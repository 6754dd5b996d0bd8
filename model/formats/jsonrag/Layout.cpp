#include "model/formats/jsonrag/Layout.h"

#include "model/codecs/JsonText.h"
#include "model/io/Text.h"

#include <QStringDecoder>

#include <algorithm>
#include <ranges>
#include <set>

namespace bindery::jsonrag {
namespace {

using Type = JsonReader::Type;

constexpr std::string_view whiteSpace = " \n\r\t";
/// More than twice what the format allows, and a bound on the memory that a hostile file can claim.
constexpr std::size_t mostRecords = 2'500'000;
/// An element this short is no record, and keeping it takes up to a hundred times its size.
constexpr std::size_t scrapBytes = 32;
constexpr std::size_t mostScraps = 100'000;

std::string_view skipSpace(std::string_view text)
{
    return text.substr(std::min(text.find_first_not_of(whiteSpace), text.size()));
}

/// `text` is what the reader reads. After a fault, the record has the fields that came before it.
Element readRecord(JsonReader& reader, std::string_view text)
{
    Element record;
    const auto type = reader.peek();
    const auto start = reader.offset();
    std::set<std::string> otherNames;
    if (type != Type::Object)
        reader.skipValue();
    for (bool isOpen = type == Type::Object && reader.enterObject(); isOpen && reader.nextMember();) {
        const auto field = static_cast<std::size_t>(std::ranges::find(fieldNames, reader.name()) - fieldNames.begin());
        const bool isKnown = field < fieldNames.size();
        const bool isRepeated = isKnown ? !record.values.at(field).empty() : !otherNames.insert(reader.name()).second;
        record.repeatsMember = record.repeatsMember || isRepeated;
        reader.peek();
        const auto from = reader.offset();
        const bool isEmbedding = field == static_cast<std::size_t>(Field::Embedding);
        const auto numbers = isEmbedding ? reader.skipNumbers() : std::nullopt;
        if (!numbers && !reader.skipValue())
            break;
        if (isEmbedding)
            record.numbers = numbers;
        if (isKnown)
            record.values.at(field) = text.substr(from, reader.offset() - from);
    }
    record.hasUnknownMember = !otherNames.empty();
    record.text = text.substr(start, reader.offset() - start);
    return record;
}

bool looksLikeDocument(const Element& record)
{
    return record.isString(Field::Id) && record.isString(Field::Title) && !record[Field::CreatedAt].empty();
}

enum class Opening : std::uint8_t { NoRecord, KnownField, OtherMember };

/// `text` starts with a brace.
Opening openingOf(std::string_view text)
{
    const auto inside = skipSpace(text.substr(1));
    if (!inside.starts_with('"'))
        return Opening::NoRecord;
    const auto name = inside.substr(1, inside.find('"', 1) - 1);
    if (std::ranges::count(fieldNames, name) > 0)
        return Opening::KnownField;
    return isListName(name) ? Opening::NoRecord : Opening::OtherMember;
}

/// A quotation mark inside a string is always escaped, so what starts like a record is not a part of some text.
void findStranded(std::string_view text, Breakage& breakage)
{
    // A record that is cut inside a string swallows the opening of the next.
    constexpr std::size_t swallowed = 64;
    // An object that is no record may hold some, so it is searched again. Nesting would make that quadratic.
    auto allowance = (8 * text.size()) + (std::size_t{1} << 20U);
    auto at = breakage.fault.offset;
    if (breakage.cut)
        at = std::max(at - std::min(at, swallowed),
                      static_cast<std::size_t>(breakage.cut->text.data() - text.data()) + 1);
    while ((at = text.find('{', at)) != std::string_view::npos
           && breakage.stranded.size() + breakage.laterCuts.size() < mostRecords) {
        const auto rest = text.substr(at);
        const auto opening = openingOf(rest);
        if (opening == Opening::NoRecord) {
            ++at;
            continue;
        }
        JsonReader reader(rest);
        const auto record = readRecord(reader, rest);
        const auto length = reader.offset();
        if (!reader.fault() && (record.looksLikeChunk() || looksLikeDocument(record))
            && at + length > breakage.fault.offset) {
            breakage.stranded.push_back(record);
            breakage.isAmbiguous = breakage.isAmbiguous || skipSpace(rest.substr(length)).starts_with('}');
        } else if (reader.fault() && record.looksLikeChunk()) {
            breakage.laterCuts.push_back(record);
        } else if (opening == Opening::OtherMember) {
            if (length > allowance) {
                breakage.isAmbiguous = true;
                return;
            }
            allowance -= length;
            ++at;
            continue;
        }
        at += reader.fault() ? std::max(length, swallowed + 1) - swallowed : length;
    }
}

/// The size of the start of an escape that zeros break off, if `text` begins with one.
std::size_t sizeOfZeroedEscape(std::string_view text)
{
    const auto zero = text.substr(0, std::string_view("\\u0000").size()).find('\0');
    return text.starts_with('\\') && zero != std::string_view::npos ? zero : 0;
}

class LayoutReader
{
public:
    explicit LayoutReader(std::string_view text)
        : m_text(text)
        , m_reader(text)
    {
    }

    void read(Layout& layout)
    {
        layout.isObject = m_reader.peek() == Type::Object;
        if (!layout.isObject)
            m_reader.skipValue();
        for (bool isOpen = layout.isObject && m_reader.enterObject(); isOpen && m_reader.nextMember();) {
            if (++m_members > mostScraps && !isListName(m_reader.name()))
                m_reader.skipValue();
            else
                readMember(layout.members.emplace_back(m_reader.name()));
        }
        m_reader.finish();
        layout.isAbridged = m_members > mostScraps || m_scraps > mostScraps || m_kept > mostRecords;
        layout.deepest = m_reader.deepest();
        if (const auto& fault = m_reader.fault()) {
            auto& breakage = layout.breakage.emplace(*fault, m_cut);
            findStranded(m_text, breakage);
            breakage.fault.offset += layout.offsetOf(m_text) + sizeOfZeroedEscape(m_text.substr(fault->offset));
        }
    }

private:
    void readMember(RootMember& member)
    {
        member.isList = isListName(member.name) && m_reader.peek() == Type::Array;
        m_reader.peek();
        const auto start = m_reader.offset();
        if (!member.isList)
            m_reader.skipValue();
        for (bool isOpen = member.isList && m_reader.enterArray(); isOpen && m_reader.nextElement();) {
            const auto record = readRecord(m_reader, m_text);
            if (m_reader.fault()) {
                m_cut = record.isObject() ? std::optional(record) : std::nullopt;
                break;
            }
            ++member.count;
            if ((record.text.size() > scrapBytes || ++m_scraps <= mostScraps) && ++m_kept <= mostRecords)
                member.records.push_back(record);
        }
        if (!m_reader.fault())
            member.value = m_text.substr(start, m_reader.offset() - start);
    }

    std::string_view m_text;
    JsonReader m_reader;
    std::optional<Element> m_cut;
    std::size_t m_members = 0;
    std::size_t m_scraps = 0;
    std::size_t m_kept = 0;
};

} // namespace

std::string Element::string(Field field) const
{
    const auto value = (*this)[field];
    if (!value.starts_with('"'))
        return {};
    return value.contains('\\') ? json::string(value).value_or("") : std::string(value.substr(1, value.size() - 2));
}

std::string Element::owner() const
{
    return string(isString(Field::DocumentId) ? Field::DocumentId : Field::UploadId);
}

bool Element::looksLikeChunk() const
{
    return isString(Field::Text) && (isString(Field::DocumentId) || isString(Field::UploadId));
}

const RootMember* Layout::find(std::string_view name) const
{
    const auto lastFirst = std::views::reverse(members);
    const auto found = std::ranges::find(lastFirst, name, &RootMember::name);
    return found == lastFirst.end() ? nullptr : &*found;
}

Layout readLayout(std::string_view bytes)
{
    Layout layout{.bytes = bytes, .invalidUtf8 = firstInvalidUtf8(bytes)};
    auto text = bytes;
    for (; text.starts_with(byteOrderMark); text.remove_prefix(byteOrderMark.size()))
        ++layout.byteOrderMarks;
    LayoutReader(text).read(layout);
    return layout;
}

std::optional<Element> readElement(std::string_view text)
{
    JsonReader reader(text);
    const auto record = readRecord(reader, text);
    reader.finish();
    return reader.fault() ? std::nullopt : std::optional(record);
}

std::optional<std::string> fromUtf16(std::string_view bytes)
{
    if (bytes.size() % 2 != 0 || (!bytes.starts_with("\xFF\xFE") && !bytes.starts_with("\xFE\xFF")))
        return std::nullopt;
    const QString text = QStringDecoder(QStringDecoder::Utf16)(QByteArrayView(bytes.begin(), bytes.end()));
    return text.isValidUtf16() ? std::optional(text.toStdString()) : std::nullopt;
}

} // namespace bindery::jsonrag
