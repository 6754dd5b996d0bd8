#include "repair/cli/StoreCommands.h"

#include "model/Tr.h"
#include "model/records/Lookup.h"
#include "model/report/MapFigures.h"
#include "model/report/ReportFile.h"
#include "model/store/Headline.h"
#include "model/store/Labels.h"
#include "repair/cli/JsonReport.h"
#include "repair/cli/TextReport.h"
#include "repair/cli/VersionCommands.h"
#include "repair/demo/Demo.h"
#include "repair/examine/Space.h"
#include "repair/execute/UndoForecast.h"

#include <QJsonArray>

#include <algorithm>

namespace bindery::cli {
namespace {

using Status = Outcome::Status;

ExitStatus statusOf(const Inspection& inspection, const AlarmRules& alarms = {})
{
    if (inspection.unreadable || inspection.cancelled)
        return ExitStatus::Failed;
    return alarms.fails(inspection) ? ExitStatus::ProblemsRemain : ExitStatus::Done;
}

/// A repair that was asked for by name and refused is a refusal, where one that is merely on the list is not.
std::optional<Refusal> findNamedRefusal(const Plan& plan, const Selection& selection)
{
    for (const auto& repair : plan.repairs) {
        const auto names = [&](const std::string& name) { return Selection::names(name, repair); };
        if (repair.repairClass == RepairClass::Refused
            && (std::ranges::any_of(selection.only, names)
                || std::ranges::any_of(selection.chosen, names, &Selection::Choice::name)))
            return Refusal{Refusal::RepairRefused, repair.details.join(' ')};
    }
    return std::nullopt;
}

Reply previewReply(const Inspection& inspection, Plan plan, const std::optional<Refusal>& refusal)
{
    auto message = Tr::tr("Nothing was changed. To apply exactly this, add: --apply --plan %1")
                       .arg(escapedForDisplay(plan.digest));
    if (plan.isEmpty())
        message = Tr::tr("There is nothing that Bindery would repair unasked.");
    else if (!plan.blockers.empty())
        message = Tr::tr("Nothing was changed.");
    Reply reply{statusOf(inspection), {}, planText(plan, true)};
    if (inspection.verdict() == Verdict::Absent && !plan.isEmpty() && inspection.unreadable)
        reply.status = ExitStatus::ProblemsRemain;
    if (!reply.text.isEmpty())
        reply.text << QString();
    // PATH may have been a folder above the store.
    reply.text.prepend(storeHeading(inspection.store));
    if (plan.isEmpty())
        reply.text << Tr::tr("%1: %2").arg(verdictLabel(inspection), verdictSentence(inspection));
    else if (inspection.lock.state == LockState::Held || inspection.lock.state == LockState::Unknown)
        reply.text << lockText(inspection.lock) << QString();
    Outcome preview{Status::NothingToDo, message, {}, std::move(plan)};
    if (refusal) {
        preview.refusals = {*refusal};
        reply.text << refusal->message;
    }
    reply.text << message;
    reply.json = outcomeJson(inspection.store, preview, false);
    return reply;
}

/// The Executor runs the loss gate under the lock, so a plan that is about to go to it need not pass the gate twice.
Plan planAhead(const Inspection& inspection, const RepairLog& history, const Arguments& arguments, Progress& progress)
{
    const auto& request = arguments.repair;
    if (arguments.apply && !request.digest) {
        auto draft = draftPlan(inspection, history, request.selection, &progress);
        if (!draft.isEmpty() && !findRefusal(draft, request))
            return draft;
    }
    return makePlan(inspection, history, request.selection, &progress);
}

} // namespace

Reply inspect(const Store& store, const Arguments& arguments, const Environment& environment)
{
    const auto examination = std::make_shared<Examination>(examine(store, environment));
    if (arguments.deep)
        measureGenerations(examination->inspection, environment.progress);
    arguments.alarms.markIgnored(examination->inspection);
    Reply reply{statusOf(examination->inspection, arguments.alarms),
                arguments.json ? inspectionJson(*examination, arguments.items) : QJsonObject(),
                arguments.json ? QStringList() : inspectionText(*examination, arguments.items),
                {},
                examination};
    if (arguments.report.empty())
        return reply;
    auto report = reportOn(examination->inspection, arguments.omissions);
    if (reportFormOf(arguments.report) == ReportForm::Html)
        report.figures = mapFigures(examination->inspection, arguments.omissions, environment.progress);
    addReport(reply, report, arguments, store);
    return reply;
}

Reply repair(const Store& store, const Arguments& arguments, const Environment& environment)
{
    const auto& request = arguments.repair;
    const auto history = readHistory(environment.fileSystem, store);
    auto inspection = inspectStore(store, history, environment);
    auto plan = planAhead(inspection, history, arguments, environment.progress);
    auto refusal = findRefusal(plan, request);
    if (!refusal && plan.isEmpty() && arguments.apply)
        refusal = findNamedRefusal(plan, request.selection);
    // A refusal that the plan alone shows is given without taking a lock, so it leaves no lock file.
    if (refusal
        && (arguments.apply
            || (refusal->reason != Refusal::LossNotAccepted && refusal->reason != Refusal::JournalNoPlace))) {
        auto outcome = Outcome::refused(*refusal);
        outcome.plan = std::move(plan);
        auto reply = outcomeReply(store, outcome);
        if (refusal->reason == Refusal::StoreUnreadable || refusal->reason == Refusal::JournalUnreadable)
            reply.status = ExitStatus::Failed;
        else if (refusal->reason == Refusal::ChoiceNeedsOption || refusal->reason == Refusal::VersionUnknown)
            reply.status = ExitStatus::BadUsage;
        return reply;
    }
    if (!arguments.apply)
        plan.forecast = forecastOf(inspection, history, plan, environment.progress);
    if (!arguments.apply || plan.isEmpty())
        return previewReply(inspection, std::move(plan), refusal);

    const auto lock = inspection.lock;
    inspection = {};
    auto outcome = Executor(store, environment).repair(request);
    if (!outcome.plan)
        outcome.plan = std::move(plan);
    auto reply = outcomeReply(store, outcome);
    if (!outcome.refusals.empty() && outcome.refusals.front().message == lock.explanation)
        reply.error = lockText(lock).join('\n');
    if (reply.status == ExitStatus::Done) {
        // A late Ctrl+C must not make a finished repair look failed.
        Progress uninterrupted;
        reply.examination =
            std::make_shared<Examination>(examine(store, {environment.fileSystem, environment.clock, uninterrupted}));
        const auto& after = reply.examination->inspection;
        reply.status = !after.unreadable && after.countProblems() == 0 ? ExitStatus::Done : ExitStatus::ProblemsRemain;
        reply.json["applied"] = outcome.status == Status::Done || outcome.settled;
        reply.json["verdict"] = idOf(after.verdict());
        reply.text << Tr::tr("%1: %2").arg(verdictLabel(after), verdictSentence(after));
    }
    return reply;
}

std::expected<std::set<std::string>, Reply> namedRecords(const Store& store, const Arguments& arguments,
                                                         const std::string& collection, const Environment& environment)
{
    const auto inspection = inspectForLookup(store, environment);
    if (inspection.unreadable || inspection.cancelled)
        return std::unexpected(errorReply(ExitStatus::Failed, "store.unreadable", verdictSentence(inspection)));
    auto keys = findRecords(inspection, collection, arguments.records, arguments.sources);
    if (!keys)
        return std::unexpected(errorReply(ExitStatus::BadUsage, "record.unknown", asSentence(keys.error().text())));
    return std::move(*keys);
}

Reply removeRecords(const Store& store, const Arguments& arguments, const Environment& environment)
{
    if (arguments.records.empty() && arguments.sources.empty())
        return errorReply(ExitStatus::BadUsage, "usage",
                          Tr::tr("Name the records, with --item ID or --source SOURCE."));
    auto keys = namedRecords(store, arguments, arguments.collection, environment);
    if (!keys)
        return keys.error();
    auto removal = arguments;
    removal.repair.selection.removed = std::move(*keys);
    return repair(store, removal, environment);
}

Reply undo(const Store& store, const Arguments& arguments, const Environment& environment)
{
    return outcomeReply(store, Executor(store, environment).undo(arguments.undo));
}

Reply history(const Store& store, const Environment& environment)
{
    auto log = readHistory(environment.fileSystem, store);
    markOutdated(environment.fileSystem, store, log, environment.progress);
    if (log.problem)
        return errorReply(ExitStatus::Failed, "journal.unreadable", Tr::tr("%1.").arg(*log.problem));
    return {ExitStatus::Done, historyJson(store, log), historyText(log)};
}

Reply demo(const Arguments& arguments, const Environment& environment)
{
    const auto stores = writeDemoStores(environment.fileSystem, arguments.path, Demos::All);
    if (!stores)
        return errorReply(stores.error().number == EEXIST ? ExitStatus::Refused : ExitStatus::Failed,
                          "demo.not-written", Tr::tr("%1.").arg(stores.error().text()));
    Reply reply;
    QJsonArray paths;
    for (const auto& path : *stores) {
        paths.append(jsonText(path));
        reply.text << escapedForDisplay(path);
    }
    reply.json["stores"] = paths;
    return reply;
}

} // namespace bindery::cli
