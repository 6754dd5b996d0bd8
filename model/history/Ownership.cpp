#include "model/history/Ownership.h"

#include "model/diff/Files.h"
#include "model/inspection/Formats.h"
#include "model/io/FileIdentity.h"
#include "model/io/Paths.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace bindery::history {
namespace {

auto itemsOf(const Edition& edition)
{
    return edition.entries | std::views::filter(&Edition::Entry::isItem);
}

std::optional<ContentHash> textOf(const Edition& edition, const Edition::Entry& entry)
{
    const auto blob = edition.load(entry);
    if (!blob)
        return std::nullopt;
    const auto content = formatOf(edition.store).interpret(edition, entry, *blob);
    return content.likeness || content.text.empty() ? content.likeness : ContentHash::of(content.text);
}

/// Half of the items of the smaller side are in the other, by key or else by text.
bool areAlike(const Edition& earlier, const Edition& now)
{
    const auto needed =
        (std::min(std::ranges::distance(itemsOf(earlier)), std::ranges::distance(itemsOf(now))) + 1) / 2;
    if (std::ranges::count_if(itemsOf(now), [&](const auto& entry) { return earlier.find(entry.key) != nullptr; })
        >= needed)
        return true;
    std::set<std::optional<ContentHash>> texts;
    for (const auto& entry : itemsOf(earlier))
        texts.insert(textOf(earlier, entry));
    texts.erase(std::nullopt);
    return std::ranges::count_if(itemsOf(now), [&](const auto& entry) { return texts.contains(textOf(now, entry)); })
           >= needed;
}

/// A rebuild, a fresh clone and a restored backup are new folders too. One that is empty or cannot be read is what is
/// left of the store, and needs its checkpoints most.
bool continues(const std::shared_ptr<Database>& file, const StoreRow& row, const Store& store)
{
    Progress unwatched;
    const auto files = filesOnDisk(store.root);
    const auto now = files ? formatOf(store).readEdition(store, *files, unwatched) : std::unexpected(files.error());
    const auto last = file->integer("SELECT max(number) FROM checkpoints WHERE store = ?", {row.id});
    return !now || areAlike(editionOf(file, row.id, last, store), *now);
}

} // namespace

std::int64_t findRowOf(const std::shared_ptr<Database>& file, const Store& store)
{
    auto rows = storeRows(*file);
    std::erase_if(rows, [&](const StoreRow& row) { return findFormat(row.store.format) != &formatOf(store); });
    const auto location = locationOf(store);
    const auto own = FileIdentity::at(location);
    if (const auto same = own ? std::ranges::find(rows, own->id, &StoreRow::identity) : rows.end(); same != rows.end())
        return same->id;
    const auto above = FileIdentity::at(std::string(parentOf(location)));
    for (const auto& row : rows) {
        const auto earlier = locationOf(row.store);
        const bool hasItsPlace = above && above->id == row.above && nameOf(earlier) == nameOf(location);
        if ((!hasItsPlace && earlier != location) || findRenamed(location, row.identity))
            continue;
        // An owner replaces its file or folder within a project as a matter of course.
        if (!own || (hasItsPlace && !store.content.empty()) || continues(file, row, store))
            return row.id;
    }
    return 0;
}

std::optional<Store> findStoreOf(const std::shared_ptr<Database>& file, const StoreRow& row)
{
    if (const auto renamed = findRenamed(locationOf(row.store), row.identity))
        return movedTo(row.store, *renamed);
    const bool isThere = findFormat(row.store.format) != nullptr && FileIdentity::at(locationOf(row.store))
                         && findRowOf(file, row.store) == row.id;
    return isThere ? std::optional(row.store) : std::nullopt;
}

} // namespace bindery::history
