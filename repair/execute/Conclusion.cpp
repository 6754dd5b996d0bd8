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

QStringList sentencesAboutLock(const JournalEntry& entry)
{
    QStringList sentences{Tr::tr("Cleared the lock.")};
    if (std::ranges::any_of(entry.steps, [](const JournalEntry::LoggedStep& logged) { return logged.step.is<Keep>(); }))
        sentences << Tr::tr("Its temporary file is kept in quarantine.");
    return sentences;
}

} // namespace

Outcome conclusionOf(const JournalEntry& entry, bool clearedLock, bool replayedLog)
{
    Outcome outcome;
    std::size_t written = 0;
    const Step* edit = nullptr;
    std::int64_t changeInPlace = 0;
    std::size_t setAside = 0;
    std::size_t freed = 0;
    std::size_t problems = 0;
    for (const auto& logged : entry.steps) {
        problems += logged.problem.isEmpty() ? 0U : 1U;
        if (logged.skipped || logged.step.is<Keep>() || logged.step.is<ClearLock>())
            continue;
        if (logged.step.is<EditDatabase>() || logged.step.is<ReplayLog>()) {
            edit = logged.step.is<EditDatabase>() ? &logged.step : edit;
            changeInPlace += spaceChangeOf(logged);
        } else if (logged.step.is<WriteFile>()) {
            written += logged.step.comesBackUnchanged() ? 0U : 1U;
            changeInPlace += logged.purged ? spaceChangeOf(logged) : 0;
        } else if (logged.purged) {
            freed += logged.step.files();
            outcome.freedBytes += logged.step.reclaimedBytes();
        } else {
            setAside += logged.step.files();
            outcome.setAsideBytes += logged.step.bytes;
        }
    }
    QStringList sentences;
    if (clearedLock)
        sentences << sentencesAboutLock(entry);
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
    outcome.freedBytes += static_cast<std::uint64_t>(std::max<std::int64_t>(-changeInPlace, 0));
    outcome.spaceChange = spaceChangeOf(entry);
    if (outcome.freedBytes > 0 || replayedLog || edit != nullptr)
        sentences
            << Tr::tr("With its backups and records, the store now takes %1.").arg(spaceText(*outcome.spaceChange));
    if (problems > 0) {
        outcome.status = sentences.isEmpty() ? Outcome::Status::Failed : Outcome::Status::Partial;
        sentences << Tr::tr("%n step(s) did not succeed.", nullptr, plural(problems));
    }
    outcome.message = sentences.join(' ');
    outcome.record = entry;
    return outcome;
}

} // namespace bindery
