#include "model/store/Format.h"

#include "model/Tr.h"
#include "model/io/Paths.h"

#include <algorithm>

namespace bindery {

bool FolderListing::has(std::string_view name, FileKind kind) const
{
    return std::ranges::any_of(entries,
                               [&](const FolderEntry& entry) { return entry.kind == kind && entry.name == name; });
}

QString Vocabulary::soundText(std::size_t count) const
{
    return QCoreApplication::translate("bindery", sound, nullptr, plural(count));
}

QString Vocabulary::failedText(std::size_t count) const
{
    return QCoreApplication::translate("bindery", failed, nullptr, plural(count));
}

Format::Format(FormatTraits traits)
    : m_traits(std::move(traits))
{
}

std::optional<Store> Format::markedStoreAt(const std::string& folder) const
{
    const auto tree = ReadOnlyTree::open(folder);
    const auto isThere = [&](std::string_view marker) { return tree->status(marker).has_value(); };
    if (!tree || m_traits.markers.empty() || !std::ranges::all_of(m_traits.markers, isThere))
        return std::nullopt;
    return Store{std::string(names().front()), folder, {}};
}

std::vector<Match> Format::detect(const std::string& path) const
{
    const bool isFolder = ReadOnlyTree::open(path).has_value();
    // A marker's log or journal, such as "store.db-wal", means the store too.
    const auto isMeant = [&](std::string_view marker) { return nameOf(path).starts_with(marker); };
    if (!isFolder && std::ranges::none_of(m_traits.markers, isMeant))
        return {};
    if (const auto store = markedStoreAt(isFolder ? path : std::string(parentOf(path))))
        return {{*store, Match::Rank::Named}};
    std::vector<Match> matches;
    for (const auto& [name, kind] : glanceInto(path)) {
        const bool isUsual =
            std::ranges::count(m_traits.usualPlaces, name) > 0 || lowercased(name).contains(names().front());
        if (const auto store = kind == FileKind::Folder ? markedStoreAt(joinPath(path, name)) : std::nullopt)
            matches.push_back({*store, isUsual ? Match::Rank::UsualPlace : Match::Rank::Below});
    }
    return matches;
}

std::vector<Store> Format::recognise(const FolderListing& listing) const
{
    const auto isListed = [&](std::string_view marker) { return listing.has(marker, FileKind::Regular); };
    const auto store =
        std::ranges::all_of(m_traits.markers, isListed) ? markedStoreAt(listing.folder.root()) : std::nullopt;
    return store ? std::vector{*store} : std::vector<Store>();
}

std::vector<std::string> Format::usualPlaces(const std::string& project) const
{
    std::vector<std::string> places;
    std::ranges::transform(m_traits.usualPlaces, std::back_inserter(places),
                           [&](std::string_view place) { return joinPath(project, place); });
    std::ranges::transform(m_traits.placeVariables, std::back_inserter(places), pathInVariable);
    return places;
}

Result<VersionContents> Format::readGeneration(const Inspection& /*inspection*/, const Generation& generation,
                                               Progress& /*progress*/) const
{
    return failure(generation.id, Tr::tr("It holds only a part of the records, so it is no version of the store"),
                   Error::Kind::BadRequest);
}

} // namespace bindery
