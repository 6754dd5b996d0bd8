#include "repair/execute/Conclusion.h"

#include "model/Tr.h"
#include "repair/examine/Space.h"

#include <algorithm>

namespace bindery {
namespace {

QStringList sentencesAbout(const Step& edit)
{
    QStringList sentences;
    if (!edit.onlyCompacts())
        sentences << Tr::tr("Repaired the database.");
    if (edit.vacuums())
        sentences << Tr::tr("Compacted the database.");
    return sentences;
}

QStringList sentencesAboutLock(const JournalEntry& record)
{
    QStringList sentences{Tr::tr("Cleared the lock.")};
    if (std::ranges::any_of(record.entries,
                            [](const JournalEntry::LoggedStep& entry) { return entry.step.is<Keep>(); }))
        sentences << Tr::tr("Its temporary file is kept in quarantine.");
    return sentences;
}

} // namespace

Outcome conclusionOf(const JournalEntry& record, bool clearedLock, bool replayedLog)
{
    Outcome outcome;
    std::size_t written = 0;
    const Step* edit = nullptr;
    std::int64_t databaseChange = 0;
    std::size_t setAside = 0;
    std::size_t freed = 0;
    std::size_t problems = 0;
    for (const auto& entry : record.entries) {
        problems += entry.problem.isEmpty() ? 0U : 1U;
        if (entry.skipped || entry.step.is<Keep>() || entry.step.is<ClearLock>())
            continue;
        if (entry.step.is<EditDatabase>() || entry.step.is<ReplayLog>()) {
            edit = entry.step.is<EditDatabase>() ? &entry.step : edit;
            databaseChange += spaceChangeOf(entry);
        } else if (entry.step.is<WriteFile>()) {
            ++written;
        } else {
            (entry.purged ? freed : setAside) += entry.step.files();
            (entry.purged ? outcome.freedBytes : outcome.setAsideBytes) +=
                entry.purged ? entry.step.reclaimedBytes() : entry.step.bytes;
        }
    }
    QStringList sentences;
    if (clearedLock)
        sentences << sentencesAboutLock(record);
    if (replayedLog)
        sentences << Tr::tr("Settled the database's log.");
    if (edit != nullptr)
        sentences << sentencesAbout(*edit);
    if (written > 0)
        sentences << Tr::tr("Repaired %n file(s).", nullptr, plural(written));
    if (setAside > 0)
        sentences
            << Tr::tr("Set aside %n file(s) (%1).", nullptr, plural(setAside)).arg(sizeText(outcome.setAsideBytes));
    if (freed > 0)
        sentences
            << Tr::tr("Deleted %n file(s) and freed %1.", nullptr, plural(freed)).arg(sizeText(outcome.freedBytes));
    outcome.freedBytes += static_cast<std::uint64_t>(std::max<std::int64_t>(-databaseChange, 0));
    outcome.spaceChange = spaceChangeOf(record);
    if (outcome.freedBytes > 0 || replayedLog || edit != nullptr)
        sentences
            << Tr::tr("With its backups and records, the store now takes %1.").arg(spaceText(*outcome.spaceChange));
    if (problems > 0) {
        outcome.status = sentences.isEmpty() ? Outcome::Status::Failed : Outcome::Status::Partial;
        sentences << Tr::tr("%n step(s) did not succeed.", nullptr, plural(problems));
    }
    outcome.message = sentences.join(' ');
    outcome.record = record;
    return outcome;
}

} // namespace bindery
