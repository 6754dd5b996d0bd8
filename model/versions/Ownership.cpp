#include "model/versions/Ownership.h"

#include "model/io/FileIdentity.h"
#include "model/io/FileSource.h"
#include "model/io/Paths.h"
#include "model/store/Formats.h"
#include "model/versions/Whereabouts.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace bindery::history {
namespace {

auto itemsOf(const VersionContents& contents)
{
    return contents.entries | std::views::filter(&VersionContents::Entry::isItem);
}

std::optional<ContentHash> textOf(const VersionContents& contents, const VersionContents::Entry& entry)
{
    const auto blob = contents.load(entry);
    if (!blob)
        return std::nullopt;
    const auto content = formatOf(contents.store).decode(contents, entry, *blob);
    const auto text = content.joinedText();
    return content.likeness || text.empty() ? content.likeness : ContentHash::of(text);
}

/// Half of the items of the smaller side are in the other, by key or else by text. One or two names, such as README.md,
/// prove nothing unless they are half of either side.
bool areAlike(const VersionContents& earlier, const VersionContents& now)
{
    constexpr std::ptrdiff_t tellingKeys = 3;
    const auto [fewer, more] =
        std::minmax({std::ranges::distance(itemsOf(earlier)), std::ranges::distance(itemsOf(now))});
    const auto needed = (fewer + 1) / 2;
    const auto sharedKeys =
        std::ranges::count_if(itemsOf(now), [&](const auto& entry) { return earlier.find(entry.key) != nullptr; });
    if (sharedKeys >= std::max(needed, std::min(tellingKeys, (more + 1) / 2)))
        return true;
    std::set<std::optional<ContentHash>> texts;
    for (const auto& entry : itemsOf(earlier))
        texts.insert(textOf(earlier, entry));
    texts.erase(std::nullopt);
    return std::ranges::count_if(itemsOf(now), [&](const auto& entry) { return texts.contains(textOf(now, entry)); })
           >= needed;
}

/// A rebuild, a fresh clone and a restored backup are new folders too. With `takesRemains`, one that is empty or cannot
/// be read is what is left of the store, and needs its checkpoints most.
bool continues(const std::shared_ptr<Database>& file, const StoreRow& row, const Store& store, bool takesRemains)
{
    Progress unwatched;
    const auto files = filesOnDisk(store.root);
    const auto now = files ? formatOf(store).readContents(store, *files, unwatched) : std::unexpected(files.error());
    if (!now || itemsOf(*now).empty())
        return takesRemains;
    const auto last = file->integer("SELECT max(number) FROM checkpoints WHERE store = ?", {row.id});
    return areAlike(contentsOfVersion(file, row.id, last, store), *now);
}

/// Where the row's store has gone, by itself or with its project, if that can be found.
std::optional<std::string> findDeparted(const StoreRow& row, const std::string& from)
{
    if (auto moved = findMoved(from, row.identity); moved || row.store.content.empty())
        return moved;
    const auto project = findMoved(std::string(parentOf(from)), row.above);
    return project ? std::optional(joinPath(*project, nameOf(from))) : std::nullopt;
}

} // namespace

std::int64_t findRowOf(const std::shared_ptr<Database>& file, const Store& store)
{
    auto rows = storeRows(*file);
    std::erase_if(rows, [&](const StoreRow& row) { return findFormat(row.store.format) != &formatOf(store); });
    const auto location = locationOf(store);
    const std::string folder(parentOf(location));
    const auto own = FileIdentity::at(location);
    const auto above = FileIdentity::at(folder);
    const auto seen = [&](const StoreRow& row) {
        if (locationOf(row.store) != location && own && own->id == row.identity)
            noteSighting(row.identity, location);
        if (parentOf(locationOf(row.store)) != folder && above && above->id == row.above)
            noteSighting(row.above, folder);
        return row.id;
    };
    if (const auto same = own ? std::ranges::find(rows, own->id, &StoreRow::identity) : rows.end(); same != rows.end())
        return seen(*same);
    for (const auto& row : rows) {
        const auto earlier = locationOf(row.store);
        const bool sharesFolder = above && above->id == row.above;
        const bool hasItsPlace = sharesFolder && nameOf(earlier) == nameOf(location);
        if (hasItsPlace || earlier == location) {
            // An owner replaces its file or folder within a project as a matter of course.
            if (!findDeparted(row, location)
                && (!own || (hasItsPlace && !store.content.empty()) || continues(file, row, store, true)))
                return seen(row);
        } else if (sharesFolder && own && !own->isFolder) {
            // Each save gives a file another identity, so only its content shows that it was renamed.
            if (!FileIdentity::at(joinPath(folder, nameOf(earlier))) && continues(file, row, store, false))
                return seen(row);
        }
    }
    return 0;
}

std::optional<Store> findStoreOf(const std::shared_ptr<Database>& file, const StoreRow& row)
{
    const auto last = locationOf(row.store);
    const auto store = movedTo(row.store, findDeparted(row, last).value_or(last));
    const auto there = FileIdentity::at(locationOf(store));
    // A folder that is closed to this user may well hold it.
    const bool isThere =
        there ? findFormat(store.format) != nullptr && findRowOf(file, store) == row.id : !there.error().leadsNowhere();
    return isThere ? std::optional(store) : std::nullopt;
}

} // namespace bindery::history
