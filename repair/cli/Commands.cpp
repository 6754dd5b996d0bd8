#include "repair/cli/Commands.h"

#include "model/Tr.h"
#include "model/discovery/Detection.h"
#include "model/store/Formats.h"
#include "model/store/Headline.h"
#include "model/store/Labels.h"
#include "repair/cli/Arguments.h"
#include "repair/cli/DiscoverCommand.h"
#include "repair/cli/JsonReport.h"
#include "repair/cli/KeptCommands.h"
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

ExitStatus statusOf(const Inspection& inspection)
{
    if (inspection.unreadable || inspection.cancelled)
        return ExitStatus::Failed;
    return inspection.countProblems() > 0 ? ExitStatus::ProblemsRemain : ExitStatus::Done;
}

ExitStatus statusOf(const Outcome& outcome)
{
    if (outcome.status == Status::Refused)
        return ExitStatus::Refused;
    if (outcome.status == Status::Failed)
        return ExitStatus::Failed;
    return outcome.status == Status::Partial ? ExitStatus::Partial : ExitStatus::Done;
}

std::expected<Store, Reply> findStore(const Arguments& arguments)
{
    const auto stores = detectStores(arguments.path, arguments.format);
    const auto path = escapedForDisplay(arguments.path);
    Reply reply;
    if (!stores && stores.error().leadsNowhere()) {
        reply = errorReply(ExitStatus::BadUsage, "path.missing", Tr::tr("“%1” does not exist.").arg(path));
        reply.json["verdict"] = idOf(Verdict::Absent);
    } else if (!stores) {
        reply = errorReply(ExitStatus::Failed, "path.unreadable",
                           Tr::tr("“%1” cannot be read. %2.").arg(path, stores.error().cause));
        reply.json["verdict"] = idOf(Verdict::Unreadable);
    } else if (stores->empty()) {
        const auto message =
            arguments.format.empty()
                ? Tr::tr("“%1” is not a store that Bindery knows. %2").arg(path, whyNoStore(arguments.path))
                : Tr::tr("“%1” is not a store of the format that you named.").arg(path);
        reply = errorReply(ExitStatus::BadUsage, "path.not-a-store", message.trimmed());
    } else if (stores->size() > 1) {
        reply = errorReply(ExitStatus::BadUsage, "path.several-stores",
                           Tr::tr("“%1” holds several stores. Name one of them:").arg(path));
        QJsonArray list;
        for (const auto& store : *stores) {
            auto entry = storeJson(store);
            entry["location"] = jsonText(locationOf(store));
            list.append(entry);
            reply.error +=
                "\n  " + Tr::tr("%1 (%2)").arg(escapedForDisplay(locationOf(store)), vocabularyOf(store).format);
        }
        reply.json["stores"] = list;
    } else {
        return stores->front();
    }
    reply.json["path"] = jsonText(arguments.path);
    return std::unexpected(reply);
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

Reply repair(const Store& store, const Arguments& arguments, const Environment& environment)
{
    const auto& request = arguments.repair;
    const auto history = readHistory(environment.fileSystem, store);
    auto inspection = inspectStore(store, history, environment);
    auto plan = makePlan(inspection, history, request.selection);
    auto refusal = findRefusal(plan, request);
    if (!refusal && plan.isEmpty() && arguments.apply)
        refusal = findNamedRefusal(plan, request.selection);
    // What can be settled by looking takes no lock, and so leaves no lock file.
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

Reply demo(const Arguments& arguments, const Environment& environment)
{
    const auto stores = writeDemoStores(environment.fileSystem, arguments.path);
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

Reply runOnStore(const Store& store, const Arguments& arguments, const Environment& environment, bool asJson)
{
    if (arguments.command == "repair" || arguments.command == "promote")
        return repair(store, arguments, environment);
    if (arguments.command == "versions")
        return versions(store, arguments, environment);
    if (arguments.command == "diff")
        return diff(&store, arguments, environment);
    if (arguments.command == "checkpoint")
        return checkpoint(store, environment);
    if (arguments.command == "search")
        return search(store, arguments, environment);
    if (arguments.command == "export")
        return exportCollection(store, arguments, environment);
    if (arguments.command == "forget")
        return forget(store, environment);
    if (arguments.command == "undo")
        return outcomeReply(store, Executor(store, environment).undo(arguments.undo));
    if (arguments.command == "purge")
        return purge(store, environment);
    if (arguments.command == "history") {
        auto history = readHistory(environment.fileSystem, store);
        markOutdated(environment.fileSystem, store, history, environment.progress);
        if (history.problem)
            return errorReply(ExitStatus::Failed, "journal.unreadable", Tr::tr("%1.").arg(*history.problem));
        return {ExitStatus::Done, historyJson(store, history), historyText(history)};
    }
    const auto examination = std::make_shared<Examination>(examine(store, environment));
    if (arguments.deep)
        measureGenerations(examination->inspection, environment.progress);
    Reply reply{statusOf(examination->inspection),
                asJson ? inspectionJson(*examination, arguments.items) : QJsonObject(),
                asJson ? QStringList() : inspectionText(*examination, arguments.items),
                {},
                examination};
    if (!arguments.report.empty())
        addReport(reply, reportOn(examination->inspection, arguments.omissions), arguments, store);
    return reply;
}

/// Runs a command on a path that holds no store, if Bindery keeps anything of one that lay there.
Reply runOnFormerStore(Reply notFound, const Arguments& arguments, const Environment& environment)
{
    const auto code = notFound.json["error"].toObject()["code"].toString();
    if (code != "path.missing" && code != "path.not-a-store")
        return notFound;
    if (arguments.command == "forget" || arguments.command == "purge")
        return eraseForGone(arguments, environment).value_or(notFound);
    const bool needsNoStore =
        std::ranges::count(std::array{"versions", "diff", "promote", "export", "history", "undo"}, arguments.command)
        > 0;
    if (const auto store = needsNoStore ? findStoreMeant(arguments, environment) : std::nullopt)
        return runOnStore(*store, arguments, environment, arguments.json);
    if (const auto left = whatIsLeftAt(arguments.path, environment); !left.isEmpty()) {
        notFound.error += ' ' + left;
        notFound.json["message"] = notFound.error;
    }
    return notFound;
}

Reply dispatch(const std::vector<std::string>& words, const Environment& environment)
{
    const auto arguments = parseArguments(words);
    if (!arguments) {
        auto reply = errorReply(ExitStatus::BadUsage, "usage", arguments.error());
        reply.error += '\n' + Tr::tr("“bindery-cli --help” lists the commands.");
        return reply;
    }
    if (arguments->command == "help")
        return {ExitStatus::Done, {{"usage", usage()}}, {usage()}};
    if (arguments->command == "version")
        return {ExitStatus::Done, {{"version", BINDERY_VERSION}}, {"bindery-cli " BINDERY_VERSION}};
    if (arguments->command == "discover")
        return discover(arguments->path, environment);
    if (arguments->command == "kept")
        return kept(*arguments, environment);
    if (arguments->command == "demo")
        return demo(*arguments, environment);
    if (arguments->command == "diff" && !arguments->second.empty())
        return diff(nullptr, *arguments, environment);
    const auto store = findStore(*arguments);
    auto asAsked = environment;
    asAsked.isDeep = arguments->deep;
    return store ? runOnStore(*store, *arguments, asAsked, wantsJson(words))
                 : runOnFormerStore(store.error(), *arguments, asAsked);
}

} // namespace

Reply outcomeReply(const Store& store, const Outcome& outcome)
{
    const bool applied = outcome.status == Status::Done || outcome.status == Status::Partial;
    Reply reply{statusOf(outcome), outcomeJson(store, outcome, applied)};
    if (outcome.plan)
        reply.text = planText(*outcome.plan, false);
    const auto result = QStringList{outcome.message} + outcome.problems();
    if (reply.status != ExitStatus::Done)
        reply.error = result.join("\n  ");
    else
        reply.text << (reply.text.isEmpty() ? QStringList() : QStringList{QString()}) << result;
    return reply;
}

Reply errorReply(ExitStatus status, const QString& code, const QString& message)
{
    const QJsonObject error{{"code", code}, {"message", message}};
    return {status, {{"error", error}, {"message", message}}, {}, message};
}

bool wantsJson(const std::vector<std::string>& words)
{
    const auto options = std::ranges::subrange(words.begin(), std::ranges::find(words, "--"));
    return std::ranges::count(options, "--json") > 0;
}

Reply runCommand(const std::vector<std::string>& words, const Environment& environment)
{
    return withCommonMembers(dispatch(words, environment), words);
}

Reply withCommonMembers(Reply reply, const std::vector<std::string>& words)
{
    reply.json["schema"] = 1;
    // A script reads the same members whether or not the command got as far as a store.
    const auto changesStore = [](const std::string& word) {
        return word == "repair" || word == "promote" || word == "undo";
    };
    if (reply.json.contains("error") && std::ranges::any_of(words, changesStore)) {
        reply.json["applied"] = false;
        reply.json["plan"] = "";
        for (const auto* list : {"steps", "lost", "refusals"})
            reply.json[list] = QJsonArray();
    }
    return reply;
}

} // namespace bindery::cli
