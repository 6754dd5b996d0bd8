#include "model/codecs/FaissIndex.h"

#include "model/Tr.h"
#include "model/io/Limits.h"
#include "model/io/LittleEndian.h"

#include <algorithm>
#include <cctype>

namespace bindery {
namespace {

/// FAISS writes it twice in each header, and never reads it.
constexpr std::uint64_t filler = std::uint64_t{1} << 20U;

/// Reads from front to back. The first fault sticks, and every number after it is 0.
class Reader
{
public:
    explicit Reader(const LargeFile& file)
        : m_file(file)
    {
    }

    Result<FaissIndex> run()
    {
        auto header = readHeader();
        m_index = {.tag = header.tag, .dimensions = header.dimensions, .isInnerProduct = header.metric == 0};
        m_index.isApproximate = !m_index.isFlat();
        if (!m_fault)
            m_index.count = header.count;
        const bool isMapped = header.tag == "IxMp" || header.tag == "IxM2";
        if (isMapped)
            header = readInnerHeader();
        readVectors(header);
        if (isMapped && m_index.isKnown)
            readIdMap();
        for (std::uint64_t at = 0; !m_index.isKnown && !m_fault && at < header.count; ++at)
            m_index.slots.push_back({static_cast<std::int64_t>(at)});
        if (m_fault && m_fault->kind != Error::Kind::Damaged)
            return std::unexpected(*m_fault);
        m_index.damage = m_fault;
        if (!std::ranges::is_sorted(m_index.slots, std::less(), &FaissIndex::Slot::label))
            std::ranges::stable_sort(m_index.slots, std::less(), &FaissIndex::Slot::label);
        return std::move(m_index);
    }

private:
    struct Header {
        std::string tag;
        std::uint32_t dimensions = 0;
        std::uint64_t count = 0;
        std::uint32_t metric = 1;
    };

    void fail(const QString& cause, int number = 0)
    {
        if (!m_fault)
            m_fault = {number, m_file.path(), cause, number == 0 ? Error::Kind::Damaged : Error::Kind::Other};
    }

    void expect(bool fits)
    {
        if (!fits)
            fail(Tr::tr("Its counts do not fit together at byte %1").arg(m_at));
    }

    /// Returns where they start.
    std::uint64_t skip(std::uint64_t count, std::uint64_t each)
    {
        if (each != 0 && count > (m_file.size() - m_at) / each)
            fail(m_file.size() == 0 ? Tr::tr("It is empty") : Tr::tr("It breaks off"));
        return m_fault ? m_at : std::exchange(m_at, m_at + (count * each));
    }

    std::string take(std::uint64_t count, std::uint64_t each = 1)
    {
        const auto offset = skip(count, each);
        auto bytes = m_fault ? std::string() : m_file.read(offset, count * each);
        if (!bytes)
            m_fault = bytes.error();
        return std::move(bytes).value_or("");
    }

    template <typename Number = std::uint64_t>
    Number number()
    {
        const auto bytes = take(sizeof(Number));
        return bytes.empty() ? 0 : qFromLittleEndian<Number>(bytes.data());
    }

    std::vector<std::uint64_t> numbers(std::uint64_t count)
    {
        const auto bytes = take(count, sizeof(std::uint64_t));
        std::vector<std::uint64_t> values(bytes.size() / sizeof(std::uint64_t));
        if (!values.empty())
            qFromLittleEndian<std::uint64_t>(bytes.data(), std::ssize(values), values.data());
        return values;
    }

    void skipArray(std::uint64_t each) { skip(number(), each); }

    Header readHeader()
    {
        Header header{take(FaissIndex::tagSize)};
        if (!FaissIndex::hasTag(header.tag))
            fail(Tr::tr("It does not start as a FAISS index does"));
        header.dimensions = number<std::uint32_t>();
        const bool isBinary = header.tag.starts_with("IB");
        skip(isBinary ? 1 : 0, 4);
        header.count = number();
        skip(isBinary ? 1 : 17, 1);
        header.metric = number<std::uint32_t>();
        skip(header.metric > 1 && !isBinary ? 1 : 0, 4);
        expect(header.dimensions <= INT32_MAX && header.count <= UINT32_MAX
               && (header.dimensions > 0 || header.count == 0));
        if (header.count > limits::items)
            fail(Tr::tr("It holds more than the limit of 5 million vectors"), EFBIG);
        return header;
    }

    Header readInnerHeader()
    {
        auto header = readHeader();
        expect(header.dimensions == m_index.dimensions && header.count == m_index.count);
        return header;
    }

    static bool isPlain(const Header& header)
    {
        return header.tag == "IxF2" || header.tag == "IxFI" || header.tag == "IxFl";
    }

    void readVectors(Header header)
    {
        if (header.tag == "IHNf") {
            for (const std::uint64_t each : {8U, 4U, 4U, 8U, 4U})
                skipArray(each);
            skip(5, 4);
            header = readInnerHeader();
        }
        if (isPlain(header))
            readFlat(header);
        else if (header.tag == "IwFl")
            readLists(header);
        else if (!m_fault)
            m_index.isKnown = false;
    }

    void readFlat(const Header& header)
    {
        expect(number() == header.count * header.dimensions);
        m_index.slots.reserve(m_fault ? 0 : std::min(header.count, m_file.size() / sizeof(float)));
        for (std::uint64_t at = 0; at < header.count && !m_fault; ++at) {
            if (const auto offset = skip(1, m_index.vectorBytes()); !m_fault)
                m_index.slots.push_back({static_cast<std::int64_t>(at), offset});
        }
    }

    void readLists(const Header& header)
    {
        const auto lists = number();
        number();
        const auto centroids = readHeader();
        m_index.isKnown = m_fault || isPlain(centroids);
        if (!m_index.isKnown)
            return;
        skipArray(4);
        const auto mapKind = number<std::uint8_t>();
        m_index.hasLabelMap = mapKind != 0;
        skipArray(8);
        if (mapKind == 2)
            skipArray(16);
        // Other lists lie in a file of their own.
        m_index.isKnown = take(4) == "ilar" || m_fault;
        if (!m_index.isKnown)
            return;
        expect(number() == lists && number() == m_index.vectorBytes());
        const auto layout = take(4);
        expect(layout == "full" || layout == "sprs");
        const auto sizes = numbers(number());
        const std::size_t stride = layout == "full" ? 1 : 2;
        for (auto at = stride - 1; at < sizes.size() && !m_fault; at += stride) {
            expect(sizes[at] <= header.count - m_index.slots.size());
            auto offset = skip(sizes[at], m_index.vectorBytes());
            for (auto labelOffset = m_at; const auto label : numbers(sizes[at])) {
                m_index.slots.push_back({static_cast<std::int64_t>(label), offset, labelOffset});
                offset += m_index.vectorBytes();
                labelOffset += sizeof label;
            }
        }
        expect(m_index.slots.size() == header.count);
    }

    void readIdMap()
    {
        const auto count = number();
        const auto start = m_at;
        const auto labels = numbers(count);
        expect(count == m_index.count && std::ranges::all_of(m_index.slots, [&](const FaissIndex::Slot& slot) {
                   return static_cast<std::uint64_t>(slot.label) < labels.size();
               }));
        if (m_fault)
            m_index.slots.clear();
        for (auto& slot : m_index.slots) {
            const auto position = static_cast<std::uint64_t>(slot.label);
            slot = {static_cast<std::int64_t>(labels[position]), slot.offset, start + (position * sizeof position)};
        }
    }

    const LargeFile& m_file;
    std::uint64_t m_at = 0;
    FaissIndex m_index;
    std::optional<Error> m_fault;
};

} // namespace

Result<FaissIndex> FaissIndex::read(const LargeFile& file)
{
    return Reader(file).run();
}

bool FaissIndex::hasTag(std::string_view start)
{
    return start.size() >= tagSize && start.starts_with('I')
           && std::ranges::all_of(start.substr(0, tagSize),
                                  [](unsigned char byte) { return byte < 0x80 && std::isalnum(byte) != 0; });
}

std::string FaissIndex::flatHeader(std::uint32_t dimensions, std::uint64_t count, bool isInnerProduct)
{
    return (isInnerProduct ? "IxFI" : "IxF2") + littleEndian({dimensions}) + littleEndian({count, filler, filler})
           + '\1' + littleEndian({isInnerProduct ? 0U : 1U}) + littleEndian({count * dimensions});
}

} // namespace bindery
