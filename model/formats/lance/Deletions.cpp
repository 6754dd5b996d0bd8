#include "model/formats/lance/Deletions.h"

#include "model/Tr.h"
#include "model/formats/lance/Compression.h"

#include <roaring/roaring.h>

#include <algorithm>

namespace bindery::lance {
namespace {

using Bitmap = std::unique_ptr<roaring_bitmap_t, decltype(&roaring_bitmap_free)>;

/// A table of a FlatBuffer, as Arrow files have them.
class FlatTable
{
public:
    /// `reference` is the place of the offset that leads to the table.
    FlatTable(std::string_view bytes, std::uint64_t reference)
        : m_bytes(bytes)
        , m_at(reference + unsignedAt(bytes, reference, 4))
    {
    }

    /// 0 if the table lacks that slot.
    std::uint64_t placeOf(std::size_t slot) const
    {
        const auto slots = m_at - static_cast<std::uint64_t>(static_cast<std::int32_t>(unsignedAt(m_bytes, m_at, 4)));
        const auto entry = 4 + (2 * slot);
        const auto offset = entry < unsignedAt(m_bytes, slots, 2) ? unsignedAt(m_bytes, slots + entry, 2) : 0;
        return offset == 0 ? 0 : m_at + offset;
    }
    FlatTable tableIn(std::size_t slot) const { return {m_bytes, placeOf(slot)}; }
    std::uint64_t numberIn(std::size_t slot) const
    {
        return placeOf(slot) == 0 ? 0 : unsignedAt(m_bytes, placeOf(slot), 8);
    }
    /// The elements of a list of structs, each `size` bytes long.
    std::string_view listIn(std::size_t slot, std::size_t size) const
    {
        const auto list = FlatTable(m_bytes, placeOf(slot)).m_at;
        return sliceOf(m_bytes, list + 4, unsignedAt(m_bytes, list, 4) * size);
    }

private:
    std::string_view m_bytes;
    std::uint64_t m_at;
};

Offsets offsetsInArrow(std::string_view bytes, std::size_t most)
{
    constexpr std::string_view magic = "ARROW1";
    constexpr std::size_t blockSize = 24;
    constexpr std::size_t bufferSize = 16;
    if (!bytes.starts_with(magic) || !bytes.ends_with(magic))
        throwDamage(Tr::tr("It is cut short, or its end is overwritten"));
    const auto footerEnd = bytes.size() - magic.size() - 4;
    const auto footerSize = unsignedAt(bytes, footerEnd, 4);
    const auto blocks = FlatTable(sliceOf(bytes, footerEnd - footerSize, footerSize), 0).listIn(3, blockSize);
    expectKnown(blocks.size() == blockSize);
    const auto start = unsignedAt(blocks, 0, 8);
    const auto batch = FlatTable(bytes, start + 8).tableIn(2);
    const auto buffers = batch.listIn(2, bufferSize);
    auto values = sliceOf(bytes, start + unsignedAt(blocks, 8, 4) + unsignedAt(buffers, bufferSize, 8),
                          unsignedAt(buffers, bufferSize + 8, 8));
    Budget budget;
    Arena arena(budget);
    if (batch.placeOf(3) != 0 && !values.empty()) {
        Cursor cursor(values);
        const auto size = cursor.takeNumber(8);
        values = size == UINT64_MAX ? cursor.rest() : unzstd(cursor.rest(), size, arena);
    }
    expectFit(batch.numberIn(0) <= std::min(most, values.size() / 4));
    Offsets offsets(batch.numberIn(0));
    std::ranges::generate(
        offsets, [cursor = Cursor(values)]() mutable { return static_cast<std::uint32_t>(cursor.takeNumber(4)); });
    return offsets;
}

Offsets offsetsInBitmap(std::string_view bytes, std::size_t most)
{
    // The library prints to the terminal when it decodes a bad bitmap, and not when it measures one.
    expectFit(roaring_bitmap_portable_deserialize_size(bytes.begin(), bytes.size()) > 0);
    const Bitmap bitmap(roaring_bitmap_portable_deserialize_safe(bytes.begin(), bytes.size()), roaring_bitmap_free);
    expectFit(bitmap != nullptr);
    // The counts in a bitmap are not checked, so no memory is sized by them.
    struct Found {
        Offsets offsets;
        std::size_t most = 0;
    } found{{}, most};
    const auto take = [](std::uint32_t offset, void* given) {
        auto& into = *static_cast<Found*>(given);
        into.offsets.push_back(offset);
        return into.offsets.size() <= into.most;
    };
    expectFit(roaring_iterate(bitmap.get(), take, &found));
    return std::move(found.offsets);
}

} // namespace

Offsets deletionsOf(const Fragment& fragment, std::string_view bytes)
{
    if (bytes.empty())
        throwDamage(Tr::tr("It is empty"));
    const auto most = std::min<std::size_t>(fragment.rows, Budget::whole / sizeof(std::uint32_t));
    auto offsets = fragment.deletionPath.ends_with(".bin") ? offsetsInBitmap(bytes, most) : offsetsInArrow(bytes, most);
    std::ranges::sort(offsets);
    offsets.erase(std::ranges::unique(offsets).begin(), offsets.end());
    expectFit(offsets.empty() || offsets.back() < fragment.rows);
    // A writer need not note the count.
    if (fragment.deleted != 0 && offsets.size() != fragment.deleted)
        throwDamage(Tr::tr("It has %1 rows, and the manifest says %2").arg(offsets.size()).arg(fragment.deleted));
    return offsets;
}

std::string bitmapOf(std::span<const std::uint32_t> offsets)
{
    const Bitmap bitmap(roaring_bitmap_of_ptr(offsets.size(), offsets.data()), roaring_bitmap_free);
    std::string bytes(roaring_bitmap_portable_size_in_bytes(bitmap.get()), '\0');
    roaring_bitmap_portable_serialize(bitmap.get(), bytes.data());
    return bytes;
}

} // namespace bindery::lance
