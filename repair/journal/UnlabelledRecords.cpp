#include "repair/journal/UnlabelledRecords.h"

#include "model/io/Limits.h"
#include "model/io/Paths.h"
#include "model/store/Formats.h"
#include "repair/journal/Journal.h"
#include "repair/plan/Repairer.h"

#include <algorithm>

namespace bindery {
namespace {

/// The record is where it was first written, and the folder at the store's place was made after that.
bool predates(const JournalEntry& entry, const std::string& recordPath, const FileIdentity& store)
{
    constexpr std::int64_t nanosecondsInMillisecond = 1'000'000;
    constexpr std::int64_t slackMilliseconds = 60'000;
    const auto folder = FileIdentity::at(std::string(parentOf(recordPath)));
    const auto file = FileIdentity::at(recordPath);
    return folder && file && file->born <= file->modified && store.born > file->modified
           && std::abs((folder->born / nanosecondsInMillisecond) - entry.time.toMSecsSinceEpoch()) < slackMilliseconds;
}

/// It wrote files, and each still holds what it wrote.
bool hasWritten(const JournalEntry& entry, const std::string& location)
{
    const auto tree = ReadOnlyTree::open(location);
    bool hasAny = false;
    for (const auto& logged : entry.steps) {
        if (!tree || !logged.step.is<WriteFile>())
            continue;
        const auto bytes = tree->read(logged.step.path, limits::fileBytes);
        if (!bytes || ContentHash::of(*bytes) != logged.step.after())
            return false;
        hasAny = true;
    }
    return hasAny;
}

} // namespace

Result<bool> unlabelledRecordsFit(const WritableFolder& records, const std::string& location,
                                  const FileIdentity& identity)
{
    const bool hasItsName = nameOf(records.path()) == nameOf(location);
    if (!identity.isFolder)
        return hasItsName;
    const auto numbers = Journal::numbersIn(records);
    BINDERY_TRY(numbers);
    if (numbers->empty())
        return hasItsName;
    const auto path = joinPath(Journal::folderName(numbers->back()), Journal::recordFileName);
    const auto folder = records.descend(parentOf(path));
    const auto json = folder ? folder->read(Journal::recordFileName) : std::unexpected(folder.error());
    if (!json)
        return hasItsName;
    const auto last = JournalEntry::fromJson(numbers->back(), *json);
    const auto recordPath = joinPath(records.path(), path);
    if (hasItsName)
        return !predates(last, recordPath, identity) || hasWritten(last, location);
    const auto named = FileIdentity::at(joinPath(parentOf(location), nameOf(records.path())));
    return (named ? predates(last, recordPath, *named) : named.error().isAbsent()) && hasWritten(last, location);
}

void inferOrigin(JournalEntry& entry, const Store& store)
{
    const auto any = [&](const auto& holds) {
        return std::ranges::any_of(entry.steps, holds, &JournalEntry::LoggedStep::step);
    };
    const auto shape = formatOf(store).shape();
    const bool isOfDatabase =
        any([](const Step& step) { return step.movesFolder() || step.is<EditDatabase>() || step.is<ReplayLog>(); });
    // Only a store that is a whole folder can share that with one of another family.
    if (store.content.empty() && isOfDatabase != (shape == Shape::Database))
        return;
    entry.format = store.format;
    std::vector<std::string> paths;
    paths.reserve(entry.steps.size());
    for (const auto& logged : entry.steps)
        paths.push_back(logged.step.path);
    const auto* roots = repairCapabilityOf<HasSeveralRoots>(store);
    entry.content = roots != nullptr ? roots->contentBehind(store, paths) : store.content;
}

} // namespace bindery
