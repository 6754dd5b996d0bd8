#include "repair/cli/TextReport.h"

#include "model/Tr.h"
#include "model/store/Formats.h"
#include "model/store/Headline.h"
#include "model/store/Labels.h"
#include "repair/examine/Space.h"
#include "repair/examine/Summary.h"

#include <QLocale>

#include <ranges>

namespace bindery::cli {
namespace {

constexpr std::size_t mostPerGroup = 10;

QString indented(int depth, const QString& text)
{
    return QString(qsizetype{2} * depth, ' ') + text;
}

QString andMore(std::size_t count)
{
    return Tr::tr("… and %n more", nullptr, plural(count));
}

QString repairText(const Finding& finding)
{
    if (finding.repair == RepairClass::Safe)
        return Tr::tr("Safe repair: %1").arg(finding.remedy);
    if (finding.repair == RepairClass::Choice)
        return Tr::tr("Repair by your choice: %1").arg(finding.remedy);
    return finding.repair == RepairClass::Refused ? Tr::tr("%1 Not repaired: %2").arg(finding.remedy, finding.refusal)
                                                  : finding.remedy;
}

void addFacetMembers(QStringList& lines, const Inspection& inspection, const Finding& finding)
{
    const auto bit = inspection.facetBit(finding.facet);
    // A note without a remedy is trivia, and its list would bury the rest.
    if (bit == 0 || finding.remedy.isEmpty())
        return;
    const auto has = [&](const Item& item) { return (item.facets & bit) != 0 && finding.mayBeAbout(item.key); };
    for (const auto& item : inspection.items | std::views::filter(has) | std::views::take(mostPerGroup))
        lines << indented(2, escapedForDisplay(item.key));
    if (const auto count = static_cast<std::size_t>(std::ranges::count_if(inspection.items, has)); count > mostPerGroup)
        lines << indented(2, andMore(count - mostPerGroup));
}

void addGroup(QStringList& lines, const Inspection& inspection, const FindingGroup& group)
{
    lines << QString()
          << Tr::tr("%1: %2  [%3]").arg(labelOf(group.severity), group.summary(), escapedForDisplay(group.kind->code));
    const auto count = std::min(group.rows.size(), mostPerGroup);
    for (std::size_t at = 0; at < count; ++at) {
        const auto& finding = inspection.findings[group.rows[at].first];
        lines << indented(1, finding.path.empty()
                                 ? finding.message
                                 : Tr::tr("%1: %2").arg(group.rows[at].place(inspection.findings), finding.message));
        addFacetMembers(lines, inspection, finding);
        if (!finding.recurrence.isEmpty())
            lines << indented(2, finding.recurrence);
        const auto repair = repairText(finding);
        if (!repair.isEmpty()
            && (at + 1 == count || repair != repairText(inspection.findings[group.rows[at + 1].first])))
            lines << indented(2, repair);
    }
    if (group.rows.size() > count)
        lines << indented(1, Tr::tr("%1, which --json lists").arg(andMore(group.rows.size() - count)));
}

void addRepair(QStringList& lines, const Repair& repair, bool withDiffs)
{
    lines << QString() << repair.title;
    for (const auto& detail : repair.details)
        lines << indented(1, detail);
    for (const auto& loss : repair.losses)
        lines << indented(1, loss.sentence());
    for (const auto& partial : repair.partial)
        lines << indented(1,
                          Tr::tr("Leaves “%1” partial. %2").arg(escapedForDisplay(partial.identity()), partial.reason));
    constexpr qsizetype mostRestored = 20;
    for (const auto& sentence : repair.restored.mid(0, mostRestored))
        lines << indented(1, sentence);
    if (const auto rest = repair.restored.size() - mostRestored; rest > 0)
        lines << indented(1, Tr::tr("… and %n more", nullptr, static_cast<int>(rest)));
    for (const auto& id : repair.returning)
        lines << indented(1, Tr::tr("Brings back “%1”, which was deleted.").arg(escapedForDisplay(id)));
    for (const auto& step : repair.steps) {
        lines << indented(1, step.describe());
        if (withDiffs && step.is<WriteFile>())
            lines << changedLinesText(step.rows());
    }
}

/// In quotes, where a shell would take it apart.
QString shellWord(std::string_view text)
{
    const bool isPlain = text.find_first_of(" \t'\"\\$`&|;<>()[]{}*?!#~^") == std::string_view::npos;
    return escapedForDisplay(isPlain ? std::string(text) : '\'' + replaced(text, "'", "'\\''") + '\'');
}

void addChoice(QStringList& lines, const Repair& repair)
{
    constexpr std::size_t mostOptions = 5;
    const bool hasOwnOptions = repair.codes.empty() || (repair.hasDefaultOption && !repair.freeOptionLabel.isEmpty());
    const auto flag = "--choose " + shellWord(hasOwnOptions ? repair.id : *repair.codes.begin());
    const auto* const loss = repair.losses.empty() ? "" : " --accept-loss";
    lines << indented(1, repair.title);
    if (!repair.option.empty())
        lines << indented(2, Tr::tr("With “%1”, for example:").arg(escapedForDisplay(repair.option)));
    for (const auto& detail : repair.details)
        lines << indented(repair.option.empty() ? 2 : 3, detail);
    if (repair.options.empty())
        lines << indented(2, flag + (repair.freeOptionLabel.isEmpty() ? "" : "=PATH") + loss);
    for (const auto& option :
         std::span(repair.options)
             .first(std::min(repair.options.size(),
                             repair.freeOptionLabel.isEmpty() ? repair.options.size() : mostOptions))) {
        const auto line = QStringLiteral("%1=%2%3").arg(flag, shellWord(option.id), loss);
        if (repair.freeOptionLabel.isEmpty() || !hasOwnOptions)
            lines << indented(2, line + "  ("
                                     + (repair.freeOptionLabel.isEmpty() ? option.label : Tr::tr("or any other text"))
                                     + ')');
        else
            lines << indented(2, line);
    }
}

void addOthers(QStringList& lines, const Plan& plan, RepairClass repairClass, const QString& heading)
{
    std::size_t count = 0;
    for (const auto& repair : plan.repairs) {
        if (repair.selected || repair.repairClass != repairClass || ++count > 2 * mostPerGroup)
            continue;
        if (count == 1)
            lines << QString() << heading;
        if (repairClass == RepairClass::Choice)
            addChoice(lines, repair);
        else
            lines << indented(1, Tr::tr("%1: %2").arg(repair.title, repair.details.join(' ')));
    }
    if (count > 2 * mostPerGroup)
        lines << indented(1, andMore(count - (2 * mostPerGroup)));
}

void addForecast(QStringList& lines, const Plan& plan, const Forecast& forecast)
{
    lines << QString()
          << Tr::tr("With its backups and records, the store will take %1.").arg(spaceText(forecast.change));
    if (plan.offersPurge())
        lines << (plan.purgeDeletesRows()
                      ? Tr::tr("With --purge it will take %1, and no change to the database can be undone.")
                      : Tr::tr("With --purge it will take %1, and what that deletes cannot be brought back."))
                     .arg(spaceText(forecast.changeWithPurge));
    lines << forecast.notes;
}

} // namespace

QStringList changedLinesText(const std::vector<AlignedRow>& rows)
{
    constexpr qsizetype mostLines = 60;
    QStringList lines;
    QStringList added;
    for (const auto& [kind, before, after] : rows) {
        if (kind == AlignedRow::Kind::Same)
            lines << std::exchange(added, {});
        if (kind != AlignedRow::Kind::Same && before.number > 0)
            lines << indented(2, "- " + excerpt(before.withoutEnding(), 200));
        if (kind != AlignedRow::Kind::Same && after.number > 0)
            added << indented(2, "+ " + excerpt(after.withoutEnding(), 200));
    }
    lines << added;
    return lines.size() <= mostLines
               ? lines
               : lines.first(mostLines) << indented(2, andMore(static_cast<std::size_t>(lines.size() - mostLines)));
}

QStringList lockText(const LockReport& lock)
{
    QStringList lines{Tr::tr("Lock: %1. %2").arg(labelOf(lock.state), lock.explanation)};
    for (const auto& line : lock.state == LockState::Free ? QStringList() : lock.evidence + lock.advice)
        lines << indented(1, line);
    for (const auto& [what, path, time, note] : lock.state == LockState::Free ? std::vector<LockPart>() : lock.parts)
        lines << indented(2, QStringList{what.leftJustified(20),
                                         time.toLocalTime().toString("yyyy-MM-dd HH:mm:ss").leftJustified(19),
                                         escapedForDisplay(path), note}
                                 .join("  ")
                                 .trimmed());
    if (lock.quietAt)
        lines << indented(1, Tr::tr("If it has stopped, it counts as gone from %1.")
                                 .arg(lock.quietAt->toLocalTime().toString("HH:mm:ss")));
    if (lock.state == LockState::Unknown)
        lines << indented(1, Tr::tr("If you know that it is not running, say so with --stopped."));
    return lines;
}

QStringList versionsText(const Inspection& inspection, std::size_t mostOld)
{
    QStringList lines{vocabularyOf(inspection.store).generations};
    std::size_t old = 0;
    for (const auto& generation : inspection.generations) {
        if (generation.role == GenerationRole::Old && generation.tags.empty() && ++old > mostOld)
            continue;
        const auto& [documents, complete, note] = generation.content;
        const auto time = generation.time ? generation.time->toLocalTime().toString("yyyy-MM-dd HH:mm") : QString();
        const auto state = documents ? Tr::tr("%n item(s).", nullptr, plural(*documents))
                                     : Tr::tr("%1.").arg(completenessLabel(generation.content));
        lines << indented(1, QStringList{generation.group.leftJustified(7), nameOf(generation, true),
                                         time.leftJustified(16), labelOf(generation.role).leftJustified(12),
                                         sizeText(generation.bytes).rightJustified(10), state, note}
                                 .join("  ")
                                 .trimmed());
    }
    if (old > mostOld)
        lines << indented(1, Tr::tr("%1, which “versions” lists").arg(andMore(old - mostOld)));
    return lines;
}

QString storeHeading(const Store& store)
{
    return Tr::tr("%1 (%2)").arg(escapedForDisplay(store.root), vocabularyOf(store).format);
}

QStringList inspectionText(const Examination& examination, bool withItems)
{
    const auto& inspection = examination.inspection;
    const auto words = vocabularyOf(inspection.store);
    QStringList lines{storeHeading(inspection.store),
                      Tr::tr("%1: %2").arg(verdictLabel(inspection), verdictSentence(inspection))};
    if (inspection.unreadable)
        return lines;
    QStringList counts{words.soundText(inspection.countItems(ItemState::Ok)),
                       words.failedText(inspection.countItems(ItemState::Failed))};
    if (const auto unmeasured = inspection.countItems(ItemState::Unmeasured))
        counts << Tr::tr("%1 not checked").arg(unmeasured);
    if (inspection.capacity)
        counts << capacityText(*inspection.capacity);
    lines << counts.join(Tr::tr(", "));
    QStringList statistics;
    for (const auto& statistic : inspection.statistics) {
        if (!statistic.facet.empty())
            statistics << statisticText(statistic);
    }
    if (!statistics.isEmpty())
        lines << statistics.join(Tr::tr(", "));
    lines << lockText(inspection.lock) << scopeSentence(inspection);

    for (const auto& group : groupFindings(inspection.findings))
        addGroup(lines, inspection, group);
    if (inspection.countIgnored() > 0)
        lines << QString();
    for (const auto& group : groupFindings(inspection.findings, true))
        lines << Tr::tr("%1: %2  [%3]").arg(Tr::tr("Ignored"), group.summary(), escapedForDisplay(group.kind->code));
    if (!inspection.generations.empty())
        lines << QString() << versionsText(inspection, mostPerGroup);
    if (const auto [files, bytes] = examination.reclaimable(); files > 0)
        lines << QString() << Tr::tr("%1 in %n file(s) can be reclaimed.", nullptr, plural(files)).arg(sizeText(bytes));
    if (const auto bytes = examination.offers.oldVersionBytes(); bytes > 0)
        lines << QString() << oldVersionsSentence(bytes);
    if (withItems) {
        lines << QString() << words.items;
        for (const auto& item : inspection.items)
            lines << indented(1, labelOf(item.state).leftJustified(13)
                                     + (item.freshness ? idOf(*item.freshness).leftJustified(9) : QString())
                                     + escapedForDisplay(item.key));
    }
    if (!examination.offers.isEmpty() || examination.offers.countOf(RepairClass::Choice) > 0)
        lines << QString() << Tr::tr("“bindery-cli repair” shows the plan, and changes nothing without --apply.");
    return lines;
}

QStringList planText(const Plan& plan, bool withDiffs)
{
    QStringList lines;
    if (plan.settles)
        return {Tr::tr("Put back the files of the interrupted repair %1, before anything else.").arg(*plan.settles)};
    for (const auto& repair : plan.repairs) {
        if (repair.selected)
            addRepair(lines, repair, withDiffs);
    }
    addOthers(lines, plan, RepairClass::Choice, Tr::tr("Left for you to decide:"));
    addOthers(lines, plan, RepairClass::Refused, Tr::tr("Not repaired:"));
    if (!plan.notes.isEmpty())
        lines << QString() << plan.notes;
    if (plan.forecast)
        addForecast(lines, plan, *plan.forecast);
    return lines.mid(1);
}

QStringList historyText(const RepairLog& history)
{
    if (history.records.empty())
        return {Tr::tr("Bindery has not changed this store.")};
    QStringList lines;
    for (const auto& record : history.records) {
        lines << QStringList{QString::number(record.number), timeText(record.time), record.stateLabel(),
                             record.summary()}
                     .join("  ");
        for (const auto& entry : record.steps)
            lines << indented(2, (entry.step.describe() + "  " + entry.problem).trimmed());
    }
    return lines << QString()
                 << Tr::tr("Backups and set-aside files take %1 in %2.")
                        .arg(sizeText(history.heldBytes()), escapedForDisplay(history.path));
}

} // namespace bindery::cli
