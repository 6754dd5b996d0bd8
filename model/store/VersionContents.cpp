#include "model/store/VersionContents.h"

#include "model/Tr.h"

#include <algorithm>
#include <memory>

namespace bindery {

VersionContents VersionContents::ofBlobs(Store store, std::map<std::string, std::string> blobs,
                                         const std::function<bool(const std::string&)>& isItem)
{
    VersionContents contents{std::move(store)};
    contents.entries.reserve(blobs.size());
    for (const auto& [key, blob] : blobs)
        contents.entries.push_back({key, ContentHash::of(blob), blob.size(), !isItem || isItem(key)});
    contents.source = [held = std::make_shared<const std::map<std::string, std::string>>(std::move(blobs))](
                          const Entry& entry) -> Result<std::string> { return held->at(entry.key); };
    return contents;
}

Result<std::string> VersionContents::load(const Entry& entry) const
{
    auto blob = source(entry);
    if (blob && ContentHash::of(*blob) != entry.hash)
        return failure(entry.key, Tr::tr("It is no longer what it was when this version was read"));
    return blob;
}

const VersionContents::Entry* VersionContents::find(std::string_view key) const
{
    const auto found = std::ranges::lower_bound(entries, key, std::less(), &Entry::key);
    return found != entries.end() && found->key == key ? &*found : nullptr;
}

const Gap* VersionContents::gapAt(std::string_view key) const
{
    const auto found =
        std::ranges::find_if(gaps, [&](const Gap& gap) { return !gap.isOnlyVectors && key.starts_with(gap.prefix); });
    return found == gaps.end() ? nullptr : &*found;
}

std::uint64_t VersionContents::bytes() const
{
    std::uint64_t total = 0;
    for (const auto& entry : entries)
        total += entry.bytes;
    return total;
}

} // namespace bindery
