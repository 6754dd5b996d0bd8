#include "model/formats/chroma/SlotReader.h"

#include "model/io/Limits.h"
#include "model/io/Parallel.h"

#include <bit>

namespace bindery::chroma {

// Vectors are read straight into floats.
static_assert(std::endian::native == std::endian::little);

SlotReader::SlotReader(const VectorFolder& folder, bool isCosine)
    : m_layout(folder.layout)
{
    const auto tree = ReadOnlyTree::open(folder.path);
    const auto open = [&](std::string_view name) {
        auto file = tree ? tree->openFile(name) : std::unexpected(tree.error());
        if (!file && !file.error().isAbsent())
            m_error = file.error();
        return std::move(file).value_or(Descriptor());
    };
    m_data = open(files::data);
    if (isCosine)
        m_lengths = open(files::lengths);
}

std::optional<Error> SlotReader::error() const
{
    const std::scoped_lock lock(m_mutex);
    return m_error;
}

/// False for a file that is absent or too short, which is damage and no error.
bool SlotReader::fill(const Descriptor& file, std::span<float> values, std::uint64_t offset) const
{
    errno = 0;
    const bool isFilled =
        file && readAt(file.get(), {reinterpret_cast<char*>(values.data()), values.size_bytes()}, offset);
    if (const int number = errno; !isFilled && number != 0) {
        const std::scoped_lock lock(m_mutex);
        m_error = Error::system(number, {});
    }
    return isFilled;
}

bool SlotReader::readStored(std::uint64_t slot, std::span<float> values) const
{
    return fill(m_data, values, (slot * m_layout.slotBytes()) + m_layout.vectorOffset());
}

Vector SlotReader::read(std::uint64_t slot) const
{
    Vector vector(m_layout.dimension);
    if (!readStored(slot, vector))
        return {};
    if (float scale = 1; fill(m_lengths, {&scale, 1}, 4 * slot)) {
        for (auto& value : vector)
            value *= scale;
    }
    return error() ? Vector() : vector;
}

void SlotReader::visitAll(std::uint64_t count, const Progress& progress, const Visit& visit) const
{
    // A block stays in the processor's cache between the read and the visits.
    constexpr std::uint64_t blockBytes = limits::mebibyte / 4;
    constexpr std::uint64_t blocksPerRange = 16;
    const auto stride = m_layout.slotBytes() / 4;
    const auto perBlock = std::max<std::uint64_t>(blockBytes / m_layout.slotBytes(), 1);
    inParallel(count, perBlock * blocksPerRange, [&](std::uint64_t begin, std::uint64_t end) {
        Vector block(std::min(perBlock, end - begin) * stride);
        Vector scales(end - begin, 1);
        if (progress.cancelled() || !fill(m_lengths, scales, 4 * begin))
            std::ranges::fill(scales, 1);
        for (auto first = begin; first < end && !progress.cancelled(); first += perBlock) {
            const auto size = std::min(perBlock, end - first);
            if (!fill(m_data, std::span(block).first(size * stride), first * m_layout.slotBytes()))
                return;
            for (std::uint64_t at = 0; at < size; ++at)
                visit(first + at,
                      std::span(block).subspan((at * stride) + (m_layout.vectorOffset() / 4), m_layout.dimension),
                      scales[first + at - begin]);
        }
    });
}

} // namespace bindery::chroma
