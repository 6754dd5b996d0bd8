#include "model/report/Report.h"

#include "model/Tr.h"
#include "model/store/Formats.h"
#include "model/store/Headline.h"
#include "model/store/Labels.h"
#include "model/versions/Story.h"

namespace bindery {
namespace {

/// What a column can give away. In a wiki an id is a path, and a path is often a title.
enum class Reveals : std::uint8_t { Nothing, Text, PathsAndText };

struct Heading {
    const char* id;
    QString label;
    Reveals reveals = Reveals::Nothing;
};

class TableBuilder
{
public:
    TableBuilder(const char* id, const QString& title, const std::vector<Heading>& headings, Omissions omissions)
        : m_table{id, title}
    {
        for (const auto& heading : headings) {
            m_isKept.push_back(heading.reveals == Reveals::Nothing
                               || (!omissions.text && (heading.reveals == Reveals::Text || !omissions.paths)));
            if (m_isKept.back())
                m_table.columns.push_back({heading.id, heading.label});
        }
    }

    void add(const QStringList& cells)
    {
        auto& row = m_table.rows.emplace_back();
        for (std::size_t column = 0; column < m_isKept.size(); ++column) {
            if (m_isKept[column])
                row << cells.value(static_cast<qsizetype>(column));
        }
    }

    Report::Table take() { return std::move(m_table); }

private:
    Report::Table m_table;
    std::vector<bool> m_isKept;
};

bool omitsAny(Omissions omissions)
{
    return omissions.paths || omissions.text;
}

QString nameFor(const Store& store, Omissions omissions)
{
    const auto format = vocabularyOf(store).format;
    return omitsAny(omissions) ? format : Tr::tr("%1 (%2)").arg(escapedForDisplay(store.root), format);
}

Report::Table findingsOf(const Inspection& inspection, Omissions omissions)
{
    TableBuilder table("findings", Tr::tr("Findings"),
                       {{"severity", Tr::tr("Severity")},
                        {"code", Tr::tr("Code")},
                        {"summary", Tr::tr("Summary")},
                        {"place", Tr::tr("Where"), Reveals::PathsAndText},
                        {"message", Tr::tr("Message"), Reveals::PathsAndText},
                        {"remedy", Tr::tr("Remedy"), Reveals::PathsAndText},
                        {"repair", Tr::tr("Repair")}},
                       omissions);
    for (const auto& group : groupFindings(inspection.findings)) {
        for (const auto index : group.members) {
            const auto& finding = inspection.findings[index];
            table.add({idOf(finding.severity), escapedForDisplay(finding.kind->code),
                       finding.kind->summaryFor(finding.count), finding.place(), finding.message, finding.remedy,
                       idOf(finding.repair)});
        }
    }
    return table.take();
}

Report::Table generationsOf(const Inspection& inspection, Omissions omissions)
{
    TableBuilder table("generations", vocabularyOf(inspection.store).generations,
                       {{"role", Tr::tr("Role")},
                        {"id", Tr::tr("Name"), Reveals::PathsAndText},
                        {"time", Tr::tr("Made")},
                        {"files", Tr::tr("Files")},
                        {"bytes", Tr::tr("Bytes")},
                        {"state", Tr::tr("State")}},
                       omissions);
    for (const auto& generation : inspection.generations)
        table.add({idOf(generation.role), escapedForDisplay(generation.id),
                   generation.time.value_or(QDateTime()).toUTC().toString(Qt::ISODate),
                   QString::number(generation.files), QString::number(generation.bytes),
                   completenessLabel(generation.content)});
    return table.take();
}

void addLines(TableBuilder& table, const Diff& diff, const Change& change, std::size_t& room)
{
    constexpr std::size_t longest = 2000;
    for (const auto& section : diff.sectionsOf(change).value_or(std::vector<Section>())) {
        for (const auto& row : section.rows) {
            if (row.kind == AlignedRow::Kind::Same || room == 0)
                continue;
            --room;
            table.add({escapedForDisplay(change.id), section.title, excerpt(row.before.withoutEnding(), longest),
                       excerpt(row.after.withoutEnding(), longest)});
        }
    }
}

} // namespace

Report reportOn(const Inspection& inspection, Omissions omissions)
{
    const auto words = vocabularyOf(inspection.store);
    const auto verdict = inspection.unreadable && omitsAny(omissions)
                             ? verdictLabel(inspection)
                             : Tr::tr("%1: %2").arg(verdictLabel(inspection), verdictSentence(inspection));
    Report report{Tr::tr("Inspection of %1").arg(nameFor(inspection.store, omissions)),
                  {verdict},
                  {findingsOf(inspection, omissions)}};
    if (!inspection.unreadable)
        report.summary << Tr::tr("%1, %2.").arg(words.soundText(inspection.countItems(ItemState::Ok)),
                                                words.failedText(inspection.countItems(ItemState::Failed)))
                       << Tr::tr("Lock: %1.").arg(labelOf(inspection.lock.state));
    if (!inspection.generations.empty())
        report.tables.push_back(generationsOf(inspection, omissions));
    return report;
}

Report reportOn(const Diff& diff, Omissions omissions)
{
    constexpr std::size_t mostLines = 20'000;
    Report report{Tr::tr("Changes in %1").arg(nameFor(diff.after->store, omissions)), {diff.summary()}};
    // It names sources.
    if (const auto story = omitsAny(omissions) ? QStringList() : storyOf(diff, Progress()); !story.isEmpty())
        report.summary.prepend(story.join(' '));
    if (!diff.gaps().isEmpty())
        report.summary << (omitsAny(omissions) ? QStringList{Tr::tr("Part of a version cannot be read.")}
                                               : diff.gaps());
    if (!omissions.text)
        report.summary << diff.notes();
    // The title of one of the store's own files, or of an item without one, is its path.
    TableBuilder changes("changes", Tr::tr("Changes"),
                         {{"kind", Tr::tr("Change")},
                          {"loss", Tr::tr("Loss")},
                          {"aspects", Tr::tr("In")},
                          {"title", Tr::tr("Title"), Reveals::Text},
                          {"id", Tr::tr("Id"), Reveals::PathsAndText},
                          {"summary", Tr::tr("Summary"), Reveals::PathsAndText}},
                         omissions);
    TableBuilder lines(
        "lines", Tr::tr("Lines that differ"),
        {{"id", Tr::tr("Id")}, {"part", Tr::tr("Part")}, {"before", Tr::tr("Before")}, {"after", Tr::tr("After")}},
        omissions);
    // Any line may hold a path: as a link, an id, a source or an entry of an index.
    auto room = omitsAny(omissions) ? 0 : mostLines;
    for (const auto& change : diff.changes) {
        if (change.hasOnlyNewId)
            continue;
        QStringList aspects;
        std::ranges::transform(change.differences.aspects, std::back_inserter(aspects), escapedForDisplay);
        const bool isPath =
            omissions.paths
            && (!change.entry().isItem || change.title == change.id || change.entry().key.contains(change.title));
        changes.add({idOf(change.kind), change.isLoss() ? "yes" : "no", aspects.join(' '),
                     isPath ? QString() : escapedForDisplay(change.title), escapedForDisplay(change.id),
                     change.summary()});
        if (room > 0)
            addLines(lines, diff, change, room);
    }
    if (const auto folded = std::ranges::count_if(diff.changes, &Change::hasOnlyNewId); folded > 0)
        changes.add({idOf(Change::Kind::Renamed), "no", {}, {}, {}, newIdsSentence(static_cast<std::size_t>(folded))});
    report.tables.push_back(changes.take());
    if (!omitsAny(omissions))
        report.tables.push_back(lines.take());
    if (!omitsAny(omissions) && room == 0)
        report.summary << Tr::tr("Only the first 20,000 lines that differ are listed.");
    return report;
}

} // namespace bindery
