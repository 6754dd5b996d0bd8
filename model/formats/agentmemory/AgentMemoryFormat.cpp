#include "model/formats/agentmemory/AgentMemoryFormat.h"

#include "model/Tr.h"
#include "model/formats/agentmemory/Checks.h"
#include "model/formats/agentmemory/Codes.h"
#include "model/formats/agentmemory/Detection.h"
#include "model/formats/agentmemory/Names.h"
#include "model/formats/agentmemory/Owner.h"
#include "model/io/Paths.h"

namespace bindery::agentmemory {

AgentMemoryFormat::AgentMemoryFormat()
    : Format({.names = {formatName},
              .findingKinds = kinds::all,
              .usualPlaces = {"data", ".agentmemory", ".agentmemory/data", ".local/share/agentmemory"},
              .placeVariables = {"AGENTMEMORY_DATA_DIR"}})
{
}

Vocabulary AgentMemoryFormat::vocabulary(std::string_view /*name*/) const
{
    return {
        Tr::tr("agentmemory store"),
        Tr::tr("Memories"),
        Tr::tr("Index generations"),
        QT_TRANSLATE_N_NOOP("bindery", "%n row(s) load"),
        QT_TRANSLATE_N_NOOP("bindery", "%n row(s) do not load"),
        Tr::tr("Rows that load"),
        Tr::tr("Rows that do not load"),
        Tr::tr("Bindery checks that each file loads, that the live indexes are whole and hold the memories, and the "
               "rows with a vector for duplicates and failed vectors. It cannot tell whether a vector fits its text.")};
}

std::vector<Match> AgentMemoryFormat::detect(const std::string& path) const
{
    return detectStores(path);
}

std::vector<Store> AgentMemoryFormat::recognise(const FolderListing& listed) const
{
    return isStore(listed) ? std::vector{Store{std::string(formatName), listed.folder.root()}} : std::vector<Store>();
}

std::vector<std::string> AgentMemoryFormat::usualPlaces(const std::string& project) const
{
    auto places = Format::usualPlaces(project);
    if (const auto data = pathInVariable("XDG_DATA_HOME"); !data.empty())
        places.push_back(joinPath(data, "agentmemory"));
    // Its container image keeps the store here.
    places.push_back(joinPath("/data", storeFolderName));
    return places;
}

std::string_view AgentMemoryFormat::displayFolder(const Store& store) const
{
    std::string_view folder = store.root;
    for (const auto fixedName : {storeFolderName, std::string_view("data")}) {
        if (nameOf(folder) == fixedName && parentOf(folder) != "/")
            folder = parentOf(folder);
    }
    return folder;
}

std::optional<Inspection> AgentMemoryFormat::outline(const Store& store) const
{
    const auto scan = Scan::outline(store.root);
    if (!scan)
        return std::nullopt;
    Inspection inspection{.store = store, .isOutline = true, .details = *scan};
    inspection.lock.explanation = Tr::tr("Not checked yet.");
    Progress unused;
    describeStorage({**scan, unused, inspection});
    return inspection;
}

std::optional<LockReport> AgentMemoryFormat::lookForOwner(const Store& store, const ScanContext& context) const
{
    const auto tree = ReadOnlyTree::open(store.root);
    const auto listing = tree ? listStore(*tree) : std::unexpected(tree.error());
    if (!listing)
        return LockReport{LockState::Unknown, Tr::tr("%1.").arg(listing.error().text())};
    return agentmemory::lookForOwner(*tree, *listing, context);
}

Inspection AgentMemoryFormat::inspect(const Store& store, const ScanContext& context) const
{
    auto& progress = context.progress;
    Inspection inspection{.store = store};
    progress.begin(Progress::Phase::Listing);
    const auto outlined = Scan::outline(store.root);
    if (!outlined) {
        inspection.unreadable = Tr::tr("%1.").arg(outlined.error().text());
        return inspection;
    }
    auto& scan = **outlined;
    inspection.details = *outlined;
    inspection.folders = {""};
    auto data = readStore(scan, progress);

    progress.begin(Progress::Phase::Comparing);
    const Checking checking{scan, progress, inspection};
    if (!progress.cancelled()) {
        checkIndexes(checking);
        checkGenerations(checking);
        checkFiles(checking);
        checkSizes(checking);
    }
    checkRows(checking, data);
    inspection.cancelled = progress.cancelled();
    describeStorage(checking);
    inspection.lock = agentmemory::lookForOwner(scan.tree, scan.listing, context);
    if (progress.cancelled()) {
        inspection.cancelled = true;
        // Whatever was concluded may rest on a read that was cut short.
        inspection.findings.clear();
        for (auto& generation : inspection.generations)
            generation.role = generation.role == GenerationRole::Live ? generation.role : GenerationRole::Undetermined;
        checking.report(kinds::cancelled, Severity::Warning, {},
                        Tr::tr("The scan was cancelled, so the store was not checked as a whole."),
                        Tr::tr("Scan again."));
    }
    return inspection;
}

} // namespace bindery::agentmemory
