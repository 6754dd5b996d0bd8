#include "model/discovery/Discovery.h"

#include "model/discovery/Detection.h"
#include "model/discovery/KnownStores.h"
#include "model/io/Limits.h"
#include "model/io/Paths.h"
#include "model/store/Formats.h"
#include "model/versions/Checkpoints.h"

#include <QStandardPaths>

#include <algorithm>
#include <deque>
#include <set>

namespace bindery {
namespace {

constexpr int anyDepth = std::numeric_limits<int>::max();

std::string canonicalLocation(QStandardPaths::StandardLocation location)
{
    return canonicalPath(QStandardPaths::writableLocation(location).toLocal8Bit().toStdString()).value_or("");
}

class Search
{
public:
    explicit Search(Progress& progress)
        : m_progress(progress)
        , m_samples(joinPath(canonicalLocation(QStandardPaths::GenericCacheLocation), "bindery/samples"))
    {
        progress.begin(Progress::Phase::Searching);
    }

    /// Searches a canonical folder and `depth` levels below it, the shallowest first.
    void walk(const std::string& start, int depth, std::size_t mostFolders = SIZE_MAX)
    {
        for (std::deque<Pending> pending{{start, depth}};
             !pending.empty() && mostFolders > 0 && !m_progress.cancelled(); pending.pop_front(), --mostFolders) {
            visit(pending.front(), pending);
            m_progress.advance();
        }
    }

    void addIfStillThere(const Store& store)
    {
        if (m_progress.cancelled() || pathBelow(m_samples, store.root))
            return;
        const auto storesOf = [&](std::string_view format) {
            return detectStores(locationOf(store), format).value_or(std::vector<Store>());
        };
        if (std::ranges::count(storesOf(store.format), store) == 0)
            return;
        m_found.stores.push_back(store);
        // The list of known stores has room for only one at each place, and a folder can be two.
        if (const auto all = storesOf({}); std::ranges::count(all, store) > 0)
            std::ranges::copy_if(all, std::back_inserter(m_found.stores),
                                 [&](const Store& other) { return locationOf(other) == locationOf(store); });
    }

    Discovery finish()
    {
        auto& stores = m_found.stores;
        std::erase_if(stores, std::bind_front(&Search::isPartOfWiderStore, this));
        std::ranges::sort(stores, std::less(),
                          [](const Store& store) { return std::pair(locationOf(store), store.format); });
        stores.erase(std::ranges::unique(stores).begin(), stores.end());
        auto& errors = m_found.unsearched;
        std::ranges::sort(errors, std::less(), &Error::path);
        errors.erase(std::ranges::unique(errors, std::equal_to(), &Error::path).begin(), errors.end());
        return std::move(m_found);
    }

private:
    struct Pending {
        std::string folder;
        int depth = 0;
        bool isInStore = false;
    };

    bool isSkipped(const std::string& folder) const
    {
        return isNeverSearched(nameOf(folder)) || folder.ends_with("/share/Trash") || folder == m_samples
               || folder == "/proc" || folder == "/sys" || folder == "/dev";
    }

    bool liesInWiderStore(const std::string& folder) const
    {
        return std::ranges::any_of(
            m_widerStores, [&](const Store& store) { return pathBelow(locationOf(store), folder).has_value(); });
    }

    /// A part of one may have passed for a store before the whole was known.
    bool isPartOfWiderStore(const Store& store) const
    {
        const auto location = locationOf(store);
        const auto tree =
            liesInWiderStore(std::string(parentOf(location))) ? ReadOnlyTree::open(location) : std::unexpected(Error());
        const auto entries = tree ? tree->list("", limits::items) : std::unexpected(Error());
        return entries && std::ranges::count(formatOf(store).recognise({*tree, *entries, true}), store) == 0
               && std::ranges::count(m_widerStores, store.format, &Store::format) > 0;
    }

    void visit(const Pending& at, std::deque<Pending>& pending)
    {
        const auto tree = ReadOnlyTree::open(at.folder);
        const auto entries = tree ? tree->list("", limits::items) : std::unexpected(tree.error());
        if (!entries) {
            if (!entries.error().leadsNowhere())
                m_found.unsearched.push_back({entries.error().number, at.folder, entries.error().cause});
            return;
        }
        std::vector<Store> here;
        const bool wasInStore = at.isInStore || liesInWiderStore(at.folder);
        for (const auto* format : allFormats())
            std::ranges::move(format->recognise({*tree, *entries, wasInStore}), std::back_inserter(here));
        for (const auto& store : here) {
            if (const auto location = locationOf(store); pathBelow(location, at.folder) && location != at.folder)
                m_widerStores.push_back(store);
        }
        for (const auto& [name, kind] : *entries) {
            auto below = kind == FileKind::Folder && at.depth > 0 ? joinPath(at.folder, name) : "";
            if (below.empty() || isSkipped(below))
                continue;
            const bool isInStore = wasInStore || std::ranges::any_of(here, [&](const Store& store) {
                                       return pathBelow(locationOf(store), below).has_value();
                                   });
            pending.push_back({std::move(below), at.depth - 1, isInStore});
        }
        std::ranges::move(here, std::back_inserter(m_found.stores));
    }

    Progress& m_progress;
    /// The window's own throwaway stores.
    std::string m_samples;
    Discovery m_found;
    /// Those that were recognised from a folder inside them.
    std::vector<Store> m_widerStores;
};

} // namespace

Result<Discovery> discoverBelow(const std::string& folder, Progress& progress, std::size_t mostFolders)
{
    const auto canonical = canonicalPath(folder);
    const auto tree = canonical ? ReadOnlyTree::open(*canonical) : std::unexpected(canonical.error());
    BINDERY_TRY(tree ? tree->list("", 1) : std::unexpected(tree.error()));
    Search search(progress);
    search.walk(*canonical, anyDepth, mostFolders);
    return search.finish();
}

Discovery discoverInUsualPlaces(const std::vector<std::string>& projects, Progress& progress)
{
    constexpr int depthInPlace = 2;
    Search search(progress);
    auto folders = projects;
    folders.push_back(canonicalLocation(QStandardPaths::HomeLocation));
    // Formats share places, and some do not depend on the project.
    std::set<std::string> places;
    for (const auto& folder : folders) {
        const auto project = canonicalPath(folder);
        if (!project)
            continue;
        search.walk(*project, 0);
        for (const auto* format : allFormats())
            std::ranges::move(format->usualPlaces(*project), std::inserter(places, places.end()));
    }
    for (const auto& place : places) {
        // A path that resolves to another has a link in it.
        if (const auto resolved = canonicalPath(place); resolved ? *resolved == place : !place.empty())
            search.walk(place, depthInPlace);
    }
    for (const auto& stores : {knownStores(), checkpointedStores()}) {
        for (const auto& store : stores)
            search.addIfStillThere(store);
    }
    return search.finish();
}

} // namespace bindery
