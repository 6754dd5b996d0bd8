#include "repair/examine/Versions.h"

#include "model/Tr.h"
#include "model/discovery/Detection.h"
#include "model/io/Paths.h"
#include "model/store/Capabilities.h"
#include "model/store/Formats.h"
#include "model/store/Labels.h"
#include "model/versions/Checkpoints.h"
#include "model/versions/GitHistory.h"
#include "repair/examine/KeptCopies.h"
#include "repair/examine/Revival.h"
#include "repair/journal/EarlierDatabase.h"
#include "repair/journal/EarlierFiles.h"

#include <algorithm>
#include <ranges>

namespace bindery {
namespace {

constexpr std::string_view repairPrefix = "repair:";
constexpr std::string_view latestCheckpoint = "checkpoint:latest";

Result<SharedContents> shared(Result<VersionContents> contents)
{
    BINDERY_TRY(contents);
    return std::make_shared<const VersionContents>(std::move(*contents));
}

Result<SharedContents> unlessCancelled(Result<VersionContents> contents, const Progress& progress)
{
    return progress.cancelled() ? cancelledReading() : shared(std::move(contents));
}

Result<SharedContents> readFiles(const Store& store, const Result<std::shared_ptr<const FileSource>>& files,
                                 Progress& progress)
{
    BINDERY_TRY(files);
    return unlessCancelled(formatOf(store).readContents(store, *files, progress), progress);
}

/// As a version of `store` if that is of its family, so that its paths fit.
Result<SharedContents> openKept(const std::string& id, const Store* store)
{
    const auto kept = findKeptCheckpoint(id);
    BINDERY_TRY(kept);
    const auto& [series, number] = *kept;
    const bool fits = store != nullptr && &formatOf(*store) == &formatOf(series.store);
    return shared(openCheckpoint(series, number, fits ? *store : series.store));
}

bool isKept(const JournalEntry& record)
{
    return std::ranges::any_of(
               record.steps, [](const JournalEntry::LoggedStep& entry) { return entry.changedData() && !entry.purged; })
           && (record.state == JournalEntry::State::Applied || record.state == JournalEntry::State::PartlyUndone);
}

/// Today's files, with those that this repair and later ones changed as they were.
Result<std::shared_ptr<const FileSource>> filesBeforeRepair(const Store& store, const RepairLog& history, int number,
                                                            const Progress& progress)
{
    const auto wanted = std::ranges::find(history.records, number, &JournalEntry::number);
    if (wanted == history.records.end() || !isKept(*wanted))
        return failure({}, Tr::tr("No repair %1 is in effect and still has its backups").arg(number),
                       Error::Kind::UnknownVersion);
    const auto files = filesOnDisk(store.root);
    BINDERY_TRY(files);
    std::map<std::string, Replacement> replacements;
    for (const auto& record : std::ranges::subrange(wanted, history.records.end())) {
        const bool isInEffect =
            record.state == JournalEntry::State::Applied || record.state == JournalEntry::State::PartlyUndone;
        for (std::size_t index = 0; isInEffect && index < record.steps.size(); ++index) {
            const auto& step = record.steps[index].step;
            if (!record.steps[index].changedData() || record.steps[index].isOutOfReach
                || replacements.contains(step.path))
                continue;
            if (step.is<EditDatabase>()) {
                auto old = databaseBefore(store, history, number, step.path, progress);
                BINDERY_TRY(old);
                replacements.emplace(step.path, std::move(*old));
                continue;
            }
            auto old = filesBefore(history, record, index, **files);
            BINDERY_TRY(old);
            replacements.merge(*old);
        }
    }
    return withReplacements(*files, std::move(replacements));
}

Result<SharedContents> readGeneration(const Inspection& inspection, const Generation& generation, Progress& progress)
{
    return unlessCancelled(formatOf(inspection.store).readGeneration(inspection, generation, progress), progress);
}

std::vector<const Generation*> generationsNamed(const Inspection& inspection, const std::string& id)
{
    constexpr std::size_t shortestPrefix = 8;
    std::vector<const Generation*> exact;
    std::vector<const Generation*> byStart;
    for (const auto& generation : inspection.generations) {
        if (generation.id == id || generation.key() == id)
            exact.push_back(&generation);
        else if (id.size() >= shortestPrefix && generation.id.starts_with(id))
            byStart.push_back(&generation);
    }
    return exact.empty() ? byStart : exact;
}

Result<SharedContents> readCounterpart(const Inspection& inspection, const VersionContents& other, Progress& progress)
{
    if (other.aspect.empty())
        return readCurrent(inspection.store, progress);
    for (const auto& generation : inspection.generations) {
        if (generation.groupId == other.aspect && generation.role == GenerationRole::Live)
            return readGeneration(inspection, generation, progress);
    }
    return failure({}, Tr::tr("That index has no live generation to compare with. Name a second version"),
                   Error::Kind::BadRequest);
}

/// Null stands for the store as it is now, and an id that means neither that nor one generation gives nothing.
std::optional<const Generation*> ownVersionNamed(const Inspection& inspection, const std::string& id)
{
    if (id == currentVersion)
        return nullptr;
    const auto named = generationsNamed(inspection, id);
    return named.size() == 1 ? std::optional(named.front()) : std::nullopt;
}

QString versionNameOf(const Generation& generation)
{
    return generation.title.isEmpty() ? generation.group + ' ' + excerpt(generation.id, 28)
                                      : Tr::tr("%1: %2").arg(generation.group, generation.title);
}

Result<VersionContents> openLatestCheckpoint(const Store& store)
{
    const auto checkpoints = listCheckpoints(store);
    BINDERY_TRY(checkpoints);
    if (checkpoints->empty())
        return failure({}, Tr::tr("This store has no checkpoint yet. “checkpoint” takes one"),
                       Error::Kind::UnknownVersion);
    return openCheckpoint(store, checkpoints->back().number);
}

void addCommits(VersionList& list, const Store& store)
{
    const auto commits = commitsOf(store, CommitDetail::Size);
    if (!commits) {
        if (commits.error().kind != Error::Kind::UnknownVersion)
            list.problems << asSentence(commits.error().text());
        return;
    }
    for (const auto& commit : *commits)
        list.versions.push_back({commit.version(), Version::Kind::Commit, commit.label(), commit.time, commit.bytes});
    // Hashing a database to learn that it is as committed would take long.
    if (commits->size() < 2 || formatOf(store).shape() != Shape::FileForEachItem)
        return;
    if (const auto changed = filesChangedSinceHead(store); changed && changed->empty())
        list.beforeCleanCheckout = commits->at(1).version();
}

} // namespace

QString idOf(Version::Kind kind)
{
    return QStringList{"generation", "checkpoint", "repair", "commit"}.at(static_cast<qsizetype>(kind));
}

QString nameOfVersion(const Inspection& inspection, const std::string& id)
{
    constexpr std::size_t wholeHash = 40;
    const auto name = id.substr(id.find(':') + 1);
    if (id.starts_with(checkpointPrefix))
        return id == latestCheckpoint ? Tr::tr("the latest checkpoint") : Tr::tr("checkpoint %1").arg(excerpt(name));
    if (id.starts_with(repairPrefix))
        return Tr::tr("the state before repair %1").arg(excerpt(name));
    if (id.starts_with(commitPrefix))
        return Tr::tr("commit %1").arg(name.size() == wholeHash ? Commit{name}.shortId() : excerpt(name));
    const auto named = generationsNamed(inspection, id);
    return named.size() == 1 ? versionNameOf(*named.front()) : excerpt(id);
}

bool isStoredVersion(std::string_view id)
{
    return id.starts_with(checkpointPrefix) || id.starts_with(repairPrefix) || id.starts_with(commitPrefix)
           || id.starts_with(keptPrefix);
}

VersionList listVersions(const Inspection& inspection, const RepairLog& history)
{
    using Kind = Version::Kind;
    VersionList list;
    auto& versions = list.versions;
    const auto checkpoints = listCheckpoints(inspection.store);
    if (!checkpoints)
        list.problems << Tr::tr("The checkpoints cannot be read. %1.").arg(checkpoints.error().text());
    const auto taken = checkpoints.value_or(std::vector<Checkpoint>());
    for (const auto& [number, time, isAutomatic, items, bytes] : std::views::reverse(taken))
        versions.push_back({checkpointVersion(number), Kind::Checkpoint,
                            (isAutomatic ? Tr::tr("Checkpoint %1 (automatic)") : Tr::tr("Checkpoint %1")).arg(number),
                            time, bytes});
    for (const auto& record : std::views::reverse(history.records)) {
        if (isKept(record))
            versions.push_back({std::string(repairPrefix) + std::to_string(record.number), Kind::BeforeRepair,
                                Tr::tr("Before repair %1").arg(record.number), record.time, record.heldBytes});
    }
    addCommits(list, inspection.store);
    for (const auto& generation : inspection.generations | std::views::filter(&Generation::isVersion))
        versions.push_back({generation.key(), Kind::Generation,
                            Tr::tr("%1 (%2)").arg(versionNameOf(generation), labelOf(generation.role)), generation.time,
                            generation.bytes});
    std::ranges::stable_sort(versions, std::greater(), &Version::time);
    return list;
}

Result<SharedContents> readCurrent(const Store& store, Progress& progress)
{
    if (isGone(store))
        return shared(VersionContents::ofBlobs(store, {}));
    return readFiles(store, filesOnDisk(store.root), progress);
}

Result<SharedContents> readPath(const std::string& path, const std::string& format, Progress& progress)
{
    if (path.starts_with(keptPrefix) && !canonicalPath(path))
        return openKept(path, nullptr);
    const auto stores = detectStores(path, format);
    if (!stores && stores.error().isAbsent())
        return failure(path, stores.error().cause, Error::Kind::UnknownVersion);
    BINDERY_TRY(stores);
    if (const auto why = stores->empty() ? whyNoStore(path) : QString(); !why.isEmpty())
        return failure(path, why.chopped(1), Error::Kind::UnknownVersion);
    if (stores->size() != 1)
        return failure(path,
                       stores->empty() ? Tr::tr("It is not a store that Bindery knows")
                                       : Tr::tr("It holds several stores. Name one of them"),
                       Error::Kind::UnknownVersion);
    const auto& store = stores->front();
    const auto canonical = canonicalPath(path).value_or("");
    if (const auto inner = pathBelow(store.root, canonical);
        inner && *inner != store.content && !ReadOnlyTree::open(canonical)) {
        const Clock clock;
        const auto inspection = formatOf(store).inspect(store, {progress, clock});
        for (const auto& generation : inspection.generations) {
            if (std::ranges::count(generation.paths, *inner) > 0)
                return readGeneration(inspection, generation, progress);
        }
    }
    return readCurrent(store, progress);
}

Result<SharedContents> openVersion(const Inspection& inspection, const RepairLog& history, const std::string& id,
                                   Progress& progress)
{
    const auto& store = inspection.store;
    const auto name = id.substr(id.find(':') + 1);
    if (id == currentVersion)
        return readCurrent(store, progress);
    if (id == latestCheckpoint)
        return shared(openLatestCheckpoint(store));
    if (id.starts_with(checkpointPrefix))
        return shared(openCheckpoint(store, fromUtf8Lossy(name).toLongLong()));
    if (id.starts_with(repairPrefix))
        return readFiles(store, filesBeforeRepair(store, history, fromUtf8Lossy(name).toInt(), progress), progress);
    if (id.starts_with(commitPrefix))
        return readFiles(store, filesAtCommit(store, name), progress);
    if (id.starts_with(keptPrefix))
        return openKept(id, &store);
    const auto named = generationsNamed(inspection, id);
    if (named.size() == 1)
        return readGeneration(inspection, *named.front(), progress);
    if (!named.empty())
        return failure(
            {},
            Tr::tr("“%1” fits several generations. Give all of its id, after its index and a colon").arg(excerpt(id)),
            Error::Kind::UnknownVersion);
    if (const auto path = canonicalPath(id); !path && path.error().isAbsent())
        return failure(
            {}, Tr::tr("“%1” is neither a version of this store nor a path. “versions” lists them").arg(excerpt(id)),
            Error::Kind::UnknownVersion);
    const auto other = readPath(id, {}, progress);
    BINDERY_TRY(other);
    auto contents = **other;
    auto access = accessOnDisk(contents);
    BINDERY_TRY(access);
    contents.access = std::move(*access);
    return shared(std::move(contents));
}

Result<Diff> compareVersions(const Inspection& inspection, const RepairLog& history, const std::string& from,
                             const std::string& to, Progress& progress, Sides sides)
{
    const auto* sharing = sides == Sides::Whole ? nullptr : capabilityOf<SharesAmongGenerations>(inspection.store);
    if (const auto one = ownVersionNamed(inspection, from), other = ownVersionNamed(inspection, to);
        sharing != nullptr && one && other && one != other) {
        auto apart = sharing->readApart(inspection, *one, *other, progress);
        BINDERY_TRY(apart);
        return compareContents(std::make_shared<VersionContents>(std::move(apart->first)),
                               std::make_shared<VersionContents>(std::move(apart->second)), progress);
    }
    const bool isFromCurrent = from == currentVersion;
    const auto named = openVersion(inspection, history, isFromCurrent ? to : from, progress);
    BINDERY_TRY(named);
    const auto other = isFromCurrent || to == currentVersion ? readCounterpart(inspection, **named, progress)
                                                             : openVersion(inspection, history, to, progress);
    BINDERY_TRY(other);
    return isFromCurrent ? compareContents(*other, *named, progress) : compareContents(*named, *other, progress);
}

} // namespace bindery
