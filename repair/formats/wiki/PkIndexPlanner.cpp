#include "model/Tr.h"
#include "model/formats/wiki/Checks.h"
#include "model/formats/wiki/Codes.h"
#include "repair/formats/wiki/Planning.h"

#include <algorithm>
#include <ranges>
#include <unordered_set>

namespace bindery::wiki {
namespace {

using Role = IndexEntry::Role;

/// The diff shows every line; the sentences name only the first few.
constexpr std::size_t mostNamed = 10;
constexpr std::size_t mostQuoted = 100;

bool isCuredByRebuild(const Finding& finding)
{
    constexpr std::array cured{&kinds::indexMissing, &kinds::unlisted,   &kinds::deadLine,   &kinds::repeatedLine,
                               &kinds::outdatedLine, &kinds::misordered, &kinds::handWritten};
    return std::ranges::count(cured, finding.kind) > 0
           || (finding.kind == &kinds::versionSkew && finding.severity == Severity::Warning);
}

std::optional<QString> findRefusal(const Planning& planning, const IndexComparison& index)
{
    if (const auto& gap = planning.gap())
        return Tr::tr("%1 An index is rebuilt only from a complete scan, so correct that first.").arg(*gap);
    if (const auto shared = findSharedIds(planning.pages()); !shared.empty())
        return Tr::tr(
                   "Two pages share the id “%1”, and the index can list only one. Give one of them another id first.")
            .arg(excerpt(shared.front().front()->id));
    if (planning.pages().empty() && !index.parsed.entries.empty())
        return Tr::tr("No pages were found at all, so this may be a partial checkout. Restore the pages, or empty the "
                      "index yourself.");
    return std::nullopt;
}

void describeChanges(Repair& repair, const IndexComparison& index, const PageView& pages)
{
    const auto count = [&](Role role) {
        return plural(static_cast<std::size_t>(std::ranges::count(index.parsed.entries, role, &IndexEntry::role)));
    };
    auto& details = repair.details;
    if (!index.unlisted.empty())
        details << Tr::tr("Add %n page(s).", nullptr, plural(index.unlisted.size()));
    if (count(Role::Outdated) > 0)
        details << Tr::tr("Update %n line(s).", nullptr, count(Role::Outdated));
    if (count(Role::Dead) > 0)
        details << Tr::tr("Drop %n line(s) for pages that do not exist.", nullptr, count(Role::Dead));
    if (count(Role::Repeated) > 0)
        details << Tr::tr("Drop %n repeated line(s).", nullptr, count(Role::Repeated));
    if (index.misorderedLine > 0 || details.isEmpty())
        details << Tr::tr("Lay the entries out as pk does.");
    if (count(Role::Carried) > 0)
        details << Tr::tr("Keep the lines of the %n page(s) that do not parse.", nullptr, count(Role::Carried));

    std::unordered_set<const Page*> listed;
    for (const auto& entry : index.parsed.entries)
        listed.insert(entry.page);
    std::size_t named = 0;
    for (const auto* page : pages) {
        if (!page->isOk() && !listed.contains(page) && named++ < mostNamed)
            details << Tr::tr("“%1” stays unlisted: it does not parse, and has no line to keep.")
                           .arg(escapedForDisplay(page->path));
    }
    if (named > mostNamed)
        details << Tr::tr("The same goes for %n more page(s).", nullptr, plural(named - mostNamed));
}

/// Names what a rebuild would lose for good, which makes it a choice.
void describeLosses(Repair& repair, const ParsedIndex& parsed)
{
    QStringList losses;
    for (const auto& entry : parsed.entries) {
        if (entry.role == Role::Doubtful)
            losses << Tr::tr("Drop line %1, which may be all that lists “%2”: “%3”")
                          .arg(QString::number(entry.line), escapedForDisplay(entry.page->path),
                               quotation(entry.written.text));
    }
    for (const auto& stray : parsed.strayLines | std::views::take(mostQuoted))
        losses << Tr::tr("Drop line %1, which pk did not write: “%2”")
                      .arg(QString::number(stray.line), quotation(stray.text));
    if (parsed.strayLines.size() > mostQuoted)
        losses << Tr::tr("Drop %n more such line(s).", nullptr, plural(parsed.strayLines.size() - mostQuoted));
    if (!losses.isEmpty())
        repair.repairClass = RepairClass::Choice;
    repair.details = losses + repair.details;
}

} // namespace

void planPkIndex(Planning& planning)
{
    const auto& scan = planning.scan();
    if (!scan.pkIndex)
        return;
    const auto path = scan.inBundle(indexName);
    const auto* file = scan.indexFiles.empty() ? nullptr : &scan.indexFiles.front();
    std::optional<IndexComparison> afterPageRepairs;
    // An empty index gains a line for each mended page too, which changes its bytes and nothing about its offer.
    const bool isOfferKnown =
        planning.isOffering() && (file == nullptr || file->bytes.empty()) && !scan.pkIndex->unlisted.empty();
    if (!planning.pageCodes().empty() && !isOfferKnown)
        afterPageRepairs = comparePkIndex(file == nullptr ? std::string_view() : file->bytes, planning.pages(),
                                          scan.unlistedFolders());
    const auto& index = afterPageRepairs ? *afterPageRepairs : *scan.pkIndex;

    Repair repair{.id = "wiki.index:" + path, .title = Tr::tr("Rebuild the index"), .dependsOnAllItems = true};
    const auto& findings = planning.inspection().findings;
    for (std::size_t at = 0; at < findings.size(); ++at) {
        if (isCuredByRebuild(findings[at]))
            planning.answerFinding(repair, at);
    }
    if (index.matches || (file == nullptr && index.unlisted.empty()))
        return;

    if (!planning.isOffering())
        describeChanges(repair, index, planning.pages());
    describeLosses(repair, index.parsed);
    doubtIfGuessed(repair, scan);
    if (repair.repairClass == RepairClass::Choice) {
        for (const auto* page : index.unlisted | std::views::take(mostQuoted))
            repair.details << Tr::tr("Add the line “%1”").arg(quotation(indexLineOf(*page).text));
    }
    if (repair.codes.contains(kinds::versionSkew.code))
        repair.details << Tr::tr("A pk 1.8 will undo this the next time it writes to the store.");
    // A rebuild that only follows from page repairs is part of them.
    if (repair.answers.empty())
        repair.codes =
            repair.repairClass == RepairClass::Safe ? planning.pageCodes() : std::set{kinds::handWritten.code};
    const auto addStep = [&] {
        repair.steps.push_back(
            Step::write(path, file == nullptr ? std::nullopt : std::optional(file->bytes), index.rendered.get()));
    };
    // A safe rebuild keeps a line for every page that has one. A mended page may get another id, and then only the loss
    // gate can tell whether its line was kept.
    if (afterPageRepairs && repair.repairClass == RepairClass::Safe)
        addStep();
    else
        planning.build(repair, path, addStep);
    planning.decide(repair);
    if (const auto refusal = findRefusal(planning, index))
        repair.refuse(*refusal);
    planning.add(std::move(repair));
}

} // namespace bindery::wiki
