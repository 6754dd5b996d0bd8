#include "model/store/Headline.h"

#include "model/Tr.h"
#include "model/store/Formats.h"

#include <QLocale>

#include <algorithm>

namespace bindery {
namespace {

/// The warnings and errors, and a note that explains a worse headline than theirs. Without any of those, the notes that
/// are more than remarks. The worst category comes first.
QStringList summariesOf(const Inspection& inspection)
{
    constexpr qsizetype mostSentences = 3;
    std::optional<Category> worstProblem;
    for (const auto& finding : inspection.findings) {
        if (finding.severity != Severity::Info && !finding.isIgnored)
            worstProblem = std::max(worstProblem, std::optional(finding.category()));
    }
    const bool hasProblems = worstProblem.has_value();
    auto groups = groupFindings(inspection.findings);
    std::erase_if(groups, [&](const FindingGroup& group) {
        const auto& first = inspection.findings[group.members.front()];
        if (group.severity != Severity::Info)
            return false;
        return hasProblems ? !first.isFault() || first.category() <= worstProblem
                           : group.kind->bearing == Bearing::Remark;
    });
    std::ranges::stable_sort(groups, std::greater(), [&](const FindingGroup& group) {
        const auto& first = inspection.findings[group.members.front()];
        return std::pair(first.isFault(), first.category());
    });
    QStringList sentences;
    std::size_t further = 0;
    for (const auto& group : groups) {
        if (sentences.size() < mostSentences)
            sentences << Tr::tr("%1.").arg(group.summary());
        else
            further += group.members.size();
    }
    if (further > 0)
        sentences << (hasProblems ? Tr::tr("There are %n more problem(s).", nullptr, plural(further))
                                  : Tr::tr("There are %n more note(s).", nullptr, plural(further)));
    return sentences;
}

QString graphSearchSentence(const GraphSearchExtent& search)
{
    if (!search.isDone)
        return Tr::tr("The search graph was walked, and has not yet been searched for each record.");
    if (search.searched == search.records)
        return Tr::tr("The search graph was searched for each record in it.");
    return Tr::tr("The search graph was searched for a sample, %1 of its %2 records. A deep check searches for all.")
        .arg(QLocale().toString(qulonglong{search.searched}), QLocale().toString(qulonglong{search.records}));
}

} // namespace

std::optional<Category> worstCategory(const Inspection& inspection)
{
    std::optional<Category> worst;
    for (const auto& finding : inspection.findings) {
        if (finding.isFault() && !finding.isIgnored)
            worst = std::max(worst, std::optional(finding.category()));
    }
    return worst;
}

bool hasGaps(const Inspection& inspection)
{
    return inspection.isPartial() || std::ranges::any_of(inspection.findings, [](const Finding& finding) {
               return finding.kind->bearing == Bearing::Gap;
           });
}

QString verdictLabel(const Inspection& inspection)
{
    if (inspection.isOutline)
        return Tr::tr("Checking…");
    if (inspection.cancelled)
        return Tr::tr("Not fully checked");
    if (const auto verdict = inspection.verdict(); verdict == Verdict::Corrupt)
        return Tr::tr("Corrupt");
    else if (verdict == Verdict::Absent || verdict == Verdict::Unreadable)
        return verdict == Verdict::Absent ? Tr::tr("Absent") : Tr::tr("Unreadable");
    if (const auto worst = worstCategory(inspection))
        return QStringList{Tr::tr("Has leftovers"), Tr::tr("Out of date"), Tr::tr("Has flaws"), Tr::tr("Damaged")}.at(
            static_cast<qsizetype>(*worst));
    if (std::ranges::any_of(inspection.findings, &Finding::isFault))
        return Tr::tr("Only ignored faults");
    return hasGaps(inspection) ? Tr::tr("Not fully checked") : Tr::tr("Healthy");
}

QString verdictSentence(const Inspection& inspection)
{
    if (inspection.unreadable)
        return *inspection.unreadable;
    if (inspection.isOutline)
        return Tr::tr("What could be listed at once is shown already. The rest is still being read.");
    if (inspection.cancelled)
        return Tr::tr("The scan was cancelled, so what is shown is partial.");
    auto sentences = summariesOf(inspection);
    const auto ignored = inspection.countIgnored();
    if (ignored > 0)
        sentences << Tr::tr("%n finding(s) are ignored.", nullptr, plural(ignored));
    if (inspection.verdict() == Verdict::Corrupt)
        sentences.prepend(Tr::tr("Its own program rejects the whole store."));
    else if (inspection.verdict() == Verdict::Absent)
        sentences.prepend(Tr::tr("The store's file does not exist, so its own program starts empty."));
    else if (inspection.findings.empty())
        return Tr::tr("Nothing is wrong with this store.");
    else if (sentences.isEmpty())
        return Tr::tr("No fault was found. There are %n note(s).", nullptr, plural(inspection.findings.size()));
    else if (inspection.verdict() == Verdict::Healthy)
        sentences.prepend(Tr::tr("No damage was found."));
    return sentences.join(' ');
}

QString scopeSentence(const Inspection& inspection)
{
    if (inspection.unreadable)
        return Tr::tr("Nothing in it was checked.");
    if (inspection.isPartial())
        return Tr::tr("The scan did not finish, so not everything was checked.");
    QStringList sentences{vocabularyOf(inspection.store).scope};
    if (!inspection.rulesNote.isEmpty())
        sentences << inspection.rulesNote;
    if (const auto& search = inspection.graphSearch)
        sentences << graphSearchSentence(*search);
    if (!inspection.hasCheckpoint)
        sentences << Tr::tr("Without a checkpoint, it cannot tell whether anything has vanished.");
    if (inspection.offersDeepCheck)
        sentences << Tr::tr("The search index's own check runs only on request, on a copy.");
    if (hasGaps(inspection))
        sentences << Tr::tr("Part of this store could not be checked, as the findings say.");
    return sentences.join(' ');
}

} // namespace bindery
