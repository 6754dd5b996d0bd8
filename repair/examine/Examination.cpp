#include "repair/examine/Examination.h"

#include "model/Tr.h"
#include "model/io/Paths.h"
#include "model/records/Codes.h"
#include "model/records/CollectionVectors.h"
#include "model/store/Capabilities.h"
#include "model/store/Formats.h"
#include "model/store/SqliteHealth.h"
#include "repair/examine/CheckpointChecks.h"
#include "repair/examine/EditPlan.h"
#include "repair/examine/PlanGate.h"
#include "repair/examine/RemovalPlan.h"
#include "repair/examine/Revival.h"
#include "repair/examine/VersionPlan.h"
#include "repair/journal/Journal.h"
#include "repair/plan/Judge.h"
#include "repair/plan/Repairer.h"

#include <QLocale>

#include <algorithm>
#include <ranges>
#include <unordered_map>

namespace bindery {
namespace {

constexpr FindingKind interrupted{"journal.interrupted", Category::Damage,
                                  QT_TRANSLATE_N_NOOP("bindery", "%n repair(s) were interrupted")};
constexpr FindingKind running{"journal.running", Category::Quality,
                              QT_TRANSLATE_N_NOOP("bindery", "%n repair(s) are running right now"), Bearing::Remark};
constexpr FindingKind unreadable{"journal.unreadable", Category::Damage,
                                 QT_TRANSLATE_N_NOOP("bindery", "%n repair record(s) cannot be read"), Bearing::Gap};

void addJournalFindings(Inspection& inspection, const RepairLog& history)
{
    const auto add = [&](const FindingKind& kind, Severity severity, const QString& message,
                         const QString& remedy) -> Finding& {
        return inspection.findings.emplace_back(&kind, severity, history.path, Position(), message, remedy);
    };
    if (history.problem)
        add(unreadable, Severity::Info,
            Tr::tr("Bindery's records of this store cannot be read. %1.").arg(*history.problem),
            Tr::tr("Repairs are refused until they can be."));
    for (const auto& record : history.records) {
        if (record.isUnsettled() && history.busy)
            add(running, Severity::Info, Tr::tr("Another Bindery is changing this store."),
                Tr::tr("Scan again when it has finished."));
        else if (record.isUnsettled())
            add(interrupted, Severity::Warning,
                Tr::tr("Repair %1, or its undo, was interrupted and may be half done.").arg(record.number),
                Tr::tr("Repair or undo: either first puts back the files that it changed."))
                .repair = RepairClass::Safe;
        else if (record.state == JournalEntry::State::Newer)
            add(unreadable, Severity::Info, Tr::tr("A newer Bindery made repair %1.").arg(record.number),
                Tr::tr("Use that version to change this store."));
        else if (record.state == JournalEntry::State::Damaged)
            add(unreadable, Severity::Warning,
                Tr::tr("The record of repair %1 is damaged, so it cannot be undone.").arg(record.number),
                Tr::tr("Its backups are still in its folder. Take what you need, then remove the folder."));
    }
}

void markRepairs(Inspection& inspection, const Offers& offers)
{
    for (const auto& offer : offers.all) {
        auto indexes = offer.answers;
        indexes.insert(indexes.end(), offer.concerns.begin(), offer.concerns.end());
        for (const auto index : indexes) {
            auto& finding = inspection.findings[index];
            if (offer.repairClass <= finding.repair)
                continue;
            finding.repair = offer.repairClass;
            finding.repairId = offer.id;
            finding.refusal = offer.refusal;
        }
    }
}

void markRecurrences(Inspection& inspection, const RepairLog& history)
{
    std::unordered_map<std::string_view, const JournalEntry*> repaired;
    for (const auto& record : history.records) {
        for (const auto& identity : record.answered) {
            if (record.state == JournalEntry::State::Applied)
                repaired[identity] = &record;
            else if (record.state != JournalEntry::State::RolledBack)
                repaired.erase(identity);
        }
    }
    for (auto& finding : inspection.findings) {
        const auto found =
            finding.severity == Severity::Info || repaired.empty() ? repaired.end() : repaired.find(finding.identity());
        if (found != repaired.end())
            finding.recurrence = Tr::tr("This was repaired on %1 and has come back. %2")
                                     .arg(timeText(found->second->time, TimeDetail::Day),
                                          repairerOf(inspection.store).likelyWriter(inspection, finding));
    }
}

/// A later repair may rest on one that turns out to be refused or lossy, so the rest is planned again without it.
void planAndVet(const Inspection& inspection, const RepairLog& history, Selection selection, Plan& plan)
{
    const auto tree = ReadOnlyTree::open(inspection.store.root);
    for (bool isSettled = false; !isSettled;) {
        plan = {.purpose = plan.purpose, .progress = plan.progress};
        if (!selection.version.empty()) {
            planVersion(inspection, history, selection, plan);
        } else if (selection.edit) {
            planEdit(inspection, *selection.edit, plan);
        } else if (!selection.removed.empty()) {
            planChosenRemoval(inspection, selection, plan);
        } else {
            repairerOf(inspection.store).plan(inspection, selection, plan);
            offerRemovals(inspection, selection, plan);
        }
        isSettled = true;
        for (auto& repair : plan.repairs) {
            const bool wasSelected = repair.selected;
            if (tree)
                Judge{inspection, *tree, selection, plan.purpose}(repair);
            if (repair.repairClass == RepairClass::Refused && selection.isOneChange())
                plan.blockers.push_back({Refusal::RepairRefused, repair.details.join(' ')});
            else if (wasSelected && !repair.selected && selection.skipped.insert(repair.id).second)
                isSettled = false;
        }
    }
}

void addUnmetChoices(Plan& plan, const Selection& selection)
{
    for (const auto& choice : selection.chosen) {
        QStringList offered;
        bool met = false;
        bool named = false;
        for (const auto& repair : plan.repairs) {
            if (repair.repairClass != RepairClass::Choice || !Selection::names(choice.name, repair))
                continue;
            named = true;
            met = met || (repair.selected && repair.option == choice.option);
            for (const auto& option : repair.options) {
                if (!repair.selected)
                    offered << escapedForDisplay(option.id);
            }
        }
        offered.removeDuplicates();
        if (!offered.isEmpty() && (!met || choice.option.empty()))
            plan.blockers.push_back(
                {Refusal::ChoiceNeedsOption,
                 Tr::tr("Choose an option, as in %1=%2. On offer: %3.")
                     .arg(escapedForDisplay(choice.name), offered.first(), offered.join(Tr::tr(", ")))});
        else if (named && !met && !choice.option.empty()
                 && std::ranges::none_of(plan.repairs, [&](const Repair& repair) {
                        return repair.selected && Selection::names(choice.name, repair);
                    }))
            plan.blockers.push_back(
                {Refusal::ChoiceNeedsOption, Tr::tr("%1 takes no option.").arg(escapedForDisplay(choice.name))});
    }
}

ScanContext contextOf(const Store& store, const RepairLog& history, const Environment& environment)
{
    return {.progress = environment.progress,
            .clock = environment.clock,
            .ownWrites = history.ownWrites(),
            .keptFiles = history.keptFiles(store),
            .isDeep = environment.isDeep};
}

void searchGraphs(Inspection& inspection, const Environment& environment)
{
    capabilityOf<HasSearchGraph>(inspection.store)->searchGraphs(inspection, environment.isDeep, environment.progress);
    inspection.cancelled = environment.progress.cancelled();
    inspection.graphSearch.value().isDone = !inspection.cancelled;
}

Inspection inspectOrMiss(const Store& store, const ScanContext& context, const Environment& environment)
{
    auto inspection = isGone(store) ? inspectionOfGone(store) : formatOf(store).inspect(store, context);
    if (inspection.awaitsGraphSearch() && !environment.defersGraphSearch)
        searchGraphs(inspection, environment);
    return inspection;
}

std::string digestOf(const Inspection& inspection, const Plan& plan)
{
    std::string text = inspection.store.format + '\0' + std::to_string(plan.settles.value_or(0)) + '\0';
    for (const auto* step : plan.steps())
        text += step->identity();
    for (const auto& loss : plan.losses())
        text += loss.id + '\0';
    for (const auto& id : plan.returning())
        text += '+' + id + '\0';
    return sha256Hex({text}).substr(0, 24);
}

Plan planFor(Plan::Purpose purpose, const Inspection& inspection, const RepairLog& history, const Selection& selection,
             Progress* progress = nullptr)
{
    Progress unwatched;
    Plan plan{.purpose = purpose, .progress = progress != nullptr ? progress : &unwatched};
    const auto tree = ReadOnlyTree::open(inspection.store.root);
    const bool revives = !selection.version.empty() && inspection.unreadable && isGone(inspection.store);
    if (!revives && (inspection.unreadable || !tree)) {
        plan.blockers.push_back({Refusal::StoreUnreadable, inspection.unreadable || tree
                                                               ? inspection.unreadable.value_or(QString())
                                                               : tree.error().text()});
    } else if (inspection.isPartial()) {
        plan.blockers.push_back(
            {Refusal::ScanCancelled, Tr::tr("The scan was cancelled, so nothing can be repaired. Scan again.")});
    } else {
        planAndVet(inspection, history, selection, plan);
        addUnmetChoices(plan, selection);
        if (plan.progress->cancelled())
            plan.blockers.push_back({Refusal::Cancelled, Tr::tr("The repair was cancelled.")});
        // While a repair is unsettled, the selection is not checked: it applies to the store after settling.
        if (history.unsettled() != nullptr)
            std::erase_if(plan.blockers, [&](const Refusal& blocker) {
                return blocker.reason == Refusal::ChoiceNeedsOption || selection.isOneChange();
            });
    }
    if (history.problem)
        plan.blockers.push_back({Refusal::JournalUnreadable,
                                 Tr::tr("Bindery's records of this store cannot be read. %1.").arg(*history.problem)});
    if (history.noPlace && !plan.isEmpty())
        plan.blockers.push_back(*history.noPlace);
    if (auto refusal = history.newerRefusal())
        plan.blockers.push_back(std::move(*refusal));
    if (const auto* record = history.unsettled()) {
        plan.settles = record->number;
        for (auto& repair : plan.repairs)
            repair.selected = repair.selected && repair.clearsTheWay();
    }
    plan.progress = nullptr;
    return plan;
}

} // namespace

std::pair<std::size_t, std::uint64_t> Examination::reclaimable() const
{
    std::pair<std::size_t, std::uint64_t> total;
    for (const auto* reclaim : offers.reclaims()) {
        total.first += reclaim->files;
        total.second += reclaim->bytes;
    }
    return total;
}

bool Examination::isWanted(const Offer& offer) const
{
    const auto isIgnored = [this](std::size_t index) { return inspection.findings[index].isIgnored; };
    return offer.selected || (offer.answers.empty() && offer.concerns.empty())
           || !std::ranges::all_of(offer.answers, isIgnored) || !std::ranges::all_of(offer.concerns, isIgnored);
}

Plan draftPlan(const Inspection& inspection, const RepairLog& history, const Selection& selection, Progress* progress)
{
    return planFor(Plan::Purpose::Changing, inspection, history, selection, progress);
}

Plan makePlan(const Inspection& inspection, const RepairLog& history, const Selection& selection, Progress* progress)
{
    auto plan = draftPlan(inspection, history, selection, progress);
    if (plan.blockers.empty() && !inspection.unreadable)
        gatePlan(inspection.store, plan);
    plan.digest = digestOf(inspection, plan);
    return plan;
}

Inspection inspectStore(const Store& store, const RepairLog& history, const Environment& environment,
                        bool holdsOwnerLock)
{
    auto context = contextOf(store, history, environment);
    context.holdsOwnerLock = holdsOwnerLock;
    return inspectOrMiss(store, context, environment);
}

Examination examine(const Store& store, const Environment& environment, const Inspection* earlier)
{
    Examination examination{.history = readHistory(environment.fileSystem, store)};
    auto& inspection = examination.inspection;
    auto context = contextOf(store, examination.history, environment);
    context.earlier = earlier;
    inspection = inspectOrMiss(store, context, environment);
    examination.offers = Offers::of(planFor(Plan::Purpose::Offering, inspection, examination.history, {}));
    markRepairs(inspection, examination.offers);
    markRecurrences(inspection, examination.history);
    addJournalFindings(inspection, examination.history);
    checkAgainstCheckpoint(inspection, examination.history, environment.progress);
    return examination;
}

Inspection inspectForLookup(const Store& store, const Environment& environment)
{
    auto quick = environment;
    quick.defersGraphSearch = true;
    return inspectStore(store, readHistory(environment.fileSystem, store), quick);
}

std::optional<Examination> withGraphSearch(Examination examination, const Environment& environment)
{
    auto& inspection = examination.inspection;
    searchGraphs(inspection, environment);
    if (inspection.cancelled)
        return std::nullopt;
    examination.offers = Offers::of(planFor(Plan::Purpose::Offering, inspection, examination.history, {}));
    markRepairs(inspection, examination.offers);
    return examination;
}

std::vector<const FindingKind*> allFindingKinds()
{
    std::vector<const FindingKind*> kinds{&interrupted,          &running,      &unreadable,
                                          &vanishedKind,         &cutShortKind, &unreadableHistoryKind,
                                          &refusedRepositoryKind};
    std::ranges::copy(records::kinds::all, std::back_inserter(kinds));
    std::ranges::copy(sqlite::kinds::all, std::back_inserter(kinds));
    for (const auto* format : allFormats())
        std::ranges::copy(format->findingKinds(), std::back_inserter(kinds));
    return kinds;
}

} // namespace bindery
