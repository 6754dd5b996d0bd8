#include "repair/formats/codegraph/Planner.h"

#include "model/Tr.h"
#include "model/codecs/sqlite/Rows.h"
#include "model/formats/codegraph/Codes.h"
#include "model/formats/codegraph/Scan.h"
#include "model/io/Paths.h"
#include "repair/formats/codegraph/CodeGraphRepairer.h"

#include <ranges>

namespace bindery::codegraph {
namespace {

/// One repair for the findings of these kinds, at whatever path.
Repair repairOfAll(const Inspection& inspection, std::initializer_list<const FindingKind*> kinds, const QString& title)
{
    Repair repair{.id = std::string((*kinds.begin())->code) + ':' + scanOf(inspection).layout.database, .title = title};
    for (std::size_t index = 0; index < inspection.findings.size(); ++index) {
        if (const auto* kind = inspection.findings[index].kind; std::ranges::count(kinds, kind) > 0) {
            repair.answers.push_back(index);
            repair.codes.insert(kind->code);
        }
    }
    return repair;
}

/// Never stores the new hash, which would pass the old symbols off as fresh.
void addInvalidation(Repair& repair, Step& step, const std::set<std::string>& paths)
{
    constexpr std::size_t mostListed = 20;
    if (paths.empty())
        return;
    repair.details << Tr::tr(
        "The stored hash and time of %n file(s) are cleared, and their symbols stay. Afterwards run "
        "“codegraph sync”, which then reads them again.",
        nullptr, plural(paths.size()));
    auto& query = step.get<EditDatabase>().queries.emplace_back(invalidation("= ?"));
    QStringList names;
    for (const auto& path : paths) {
        query.rows.push_back(sqlite::encodeRow({path}));
        if (query.rows.size() <= mostListed)
            names << escapedForDisplay(path);
    }
    if (paths.size() > mostListed)
        names << Tr::tr("… and %n more", nullptr, plural(paths.size() - mostListed));
    repair.details << names.join(Tr::tr(", "));
}

std::optional<Repair> invalidateUnnoticed(const Inspection& inspection)
{
    auto repair = repairOfAll(inspection, {&kinds::unnoticed}, Tr::tr("Make “sync” notice the edited files"));
    if (repair.answers.empty())
        return std::nullopt;
    std::set<std::string> paths;
    for (const auto index : repair.answers)
        paths.insert(inspection.findings[index].path);
    const auto& scan = scanOf(inspection);
    addInvalidation(repair, repair.steps.emplace_back(Step::database(scan.layout.database, {})), paths);
    if (!scan.hasKnownSchema()) {
        repair.repairClass = RepairClass::Choice;
        repair.details << Tr::tr(
                              "Bindery does not know schema %1. It has the two columns, but the CodeGraph that wrote "
                              "it may use them differently. “codegraph index” is the sure way.")
                              .arg(scan.rows.version);
    }
    return repair;
}

void addDeletion(Step& step, const std::string& table, const std::vector<std::int64_t>& rowIds)
{
    if (rowIds.empty())
        return;
    auto& query = step.get<EditDatabase>().queries.emplace_back("DELETE FROM " + table + " WHERE rowid = ?");
    for (const auto id : rowIds)
        query.rows.push_back(sqlite::encodeRow({id}));
}

std::optional<Repair> removeDangling(const Inspection& inspection)
{
    const auto& scan = scanOf(inspection);
    const auto& rows = scan.rows;
    auto repair = repairOfAll(inspection, {&kinds::dangling, &kinds::miscounted},
                              Tr::tr("Remove dangling rows, and have their files read again"));
    if (!repair.codes.contains(kinds::dangling.code))
        return std::nullopt;
    auto paths = rows.danglingFrom;
    for (const auto index : repair.answers)
        paths.insert(inspection.findings[index].path);
    std::erase_if(paths, [&](const std::string& path) { return rows.find(path) == nullptr; });
    auto& step = repair.steps.emplace_back(Step::database(scan.layout.database, {}));
    addDeletion(step, "edges", rows.danglingEdges);
    addDeletion(step, "unresolved_refs", rows.danglingReferences);
    if (const auto count = rows.danglingEdges.size() + rows.danglingReferences.size())
        repair.details << Tr::tr("%n row(s) that name a missing symbol are deleted.", nullptr, plural(count));
    addInvalidation(repair, step, paths);
    const auto absent = std::ranges::find_if(paths, [&](const std::string& path) {
        return rows.find(path)->source != Source::Fresh && rows.find(path)->source != Source::Stale;
    });
    if (!scan.hasSources())
        repair.refuse(Tr::tr("Only the sources can bring the missing symbols back, and they are not here."));
    else if (absent != paths.end())
        repair.refuse(Tr::tr("“%1” would have to be read again, and is gone or unreadable. Bring it back, or run "
                             "“codegraph sync” first.")
                          .arg(escapedForDisplay(*absent)));
    return repair;
}

std::optional<Repair> rebuildSearchIndex(const Inspection& inspection)
{
    const auto& path = scanOf(inspection).layout.database;
    auto repair =
        startRepair(inspection, kinds::searchDrift, path, RepairClass::Safe, Tr::tr("Rebuild the search index"));
    if (repair.answers.empty())
        return std::nullopt;
    repair.details << Tr::tr("It is made anew from the symbols, which stay as they are.");
    repair.steps.push_back(Step::database(path, {{rebuildSearch}}));
    if (!sqlite::hasFullTextSearch())
        repair.refuse(Tr::tr("This system's SQLite has no FTS5."));
    return repair;
}

QString whyUnmet(const Scan& scan, Need need)
{
    if (need == Need::KnownSchema && !scan.hasKnownSchema())
        return Tr::tr(
                   "This repair depends on the schema, and Bindery does not know schema %1. “codegraph index” builds "
                   "the index anew.")
            .arg(scan.rows.version);
    return need == Need::Nothing ? QString() : scan.health.whyReadOnly();
}

void decideAndOffer(const Inspection& inspection, const Selection& selection, std::optional<Repair> repair, Need need,
                    Plan& plan)
{
    if (!repair)
        return;
    selection.decide(*repair);
    offer(inspection, std::move(*repair), need, plan);
}

} // namespace

std::string invalidation(std::string_view pathTest)
{
    return std::string("UPDATE files SET content_hash = '', modified_at = 0 WHERE path ").append(pathTest);
}

void offer(const Inspection& inspection, Repair repair, Need need, Plan& plan)
{
    if (const auto reason = whyUnmet(scanOf(inspection), need); !reason.isEmpty())
        repair.refuse(reason);
    plan.repairs.push_back(std::move(repair));
}

void planClearingTheWay(const Inspection& inspection, const Selection& selection, Plan& plan)
{
    const auto& scan = scanOf(inspection);
    for (const auto& file : scan.locks.files) {
        if (!file.isClearable())
            continue;
        // While a lock is unknown, the Executor does nothing until the user states that the owner is stopped.
        auto repair =
            startRepair(inspection, file.mayBeReused ? kinds::unknownLock : kinds::staleLock, file.path,
                        RepairClass::Safe, Tr::tr("Clear the stale %1").arg(escapedForDisplay(nameOf(file.path))));
        repair.details << file.evidence << Tr::tr("It is moved into quarantine. Undo does not bring a lock back.");
        repair.steps.push_back(Step::clearLock(file.path, ContentHash::of(file.content), file.content.size()));
        decideAndOffer(inspection, selection, std::move(repair), Need::Nothing, plan);
    }
    decideAndOffer(inspection, selection, replayRepair(inspection, scan.health), Need::SoundDatabase, plan);
}

void CodeGraphRepairer::plan(const Inspection& inspection, const Selection& selection, Plan& plan) const
{
    const auto& scan = scanOf(inspection);
    planClearingTheWay(inspection, selection, plan);
    // No trigger runs during a repair, and an unknown schema may count on one.
    decideAndOffer(inspection, selection, invalidateUnnoticed(inspection),
                   scan.rows.hasTriggerOnFiles ? Need::KnownSchema : Need::SoundDatabase, plan);
    decideAndOffer(inspection, selection, removeDangling(inspection), Need::KnownSchema, plan);
    decideAndOffer(inspection, selection, rebuildSearchIndex(inspection), Need::KnownSchema, plan);
    // Should a vacuum renumber the nodes, the search index drifts. That is an error, and so rolls the repair back. In
    // an unknown schema, nobody can tell what else goes by those numbers.
    decideAndOffer(inspection, selection, vacuumRepair(inspection, scan.health), Need::KnownSchema, plan);
    requireClearWay(selection, plan);
    const auto reason = whyUnmet(scan, plan.repairs.empty() ? Need::SoundDatabase : Need::KnownSchema);
    if (!reason.isEmpty() && plan.countOf(RepairClass::Refused) == plan.repairs.size())
        plan.blockers.push_back({Refusal::StoreReadOnly, reason});
}

} // namespace bindery::codegraph
