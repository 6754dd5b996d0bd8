#include "repair/cli/Commands.h"

#include "model/Tr.h"
#include "model/discovery/Detection.h"
#include "model/store/Formats.h"
#include "model/store/Labels.h"
#include "repair/cli/CommandTable.h"
#include "repair/cli/JsonReport.h"
#include "repair/cli/KeptCommands.h"
#include "repair/cli/TextReport.h"

#include <QJsonArray>

#include <algorithm>

namespace bindery::cli {
namespace {

using Status = Outcome::Status;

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

/// Runs a command on a path that holds no store, if Bindery keeps anything of one that lay there.
Reply runOnFormerStore(Reply notFound, const Command& command, const Arguments& arguments,
                       const Environment& environment)
{
    const auto code = notFound.json["error"].toObject()["code"].toString();
    if (code != "path.missing" && code != "path.not-a-store")
        return notFound;
    if (command.whenGone == WhenGone::ErasesWhatIsKept)
        return eraseForGone(arguments, environment).value_or(notFound);
    const bool needsNoStore = command.whenGone == WhenGone::UsesWhatIsKept;
    if (const auto store = needsNoStore ? findStoreMeant(arguments, environment) : std::nullopt)
        return command.onStore(*store, arguments, environment);
    if (const auto left = whatIsLeftAt(arguments.path, environment); !left.isEmpty()) {
        notFound.error += ' ' + left;
        notFound.json["message"] = notFound.error;
    }
    return notFound;
}

Reply runOnPath(const Command& command, const Arguments& arguments, Environment environment)
{
    const auto store = findStore(arguments);
    environment.isDeep = arguments.deep;
    return store ? command.onStore(*store, arguments, environment)
                 : runOnFormerStore(store.error(), command, arguments, environment);
}

/// A path that fails keeps none of the others from being looked at.
Reply runOnEachPath(const Command& command, Arguments arguments, const Environment& environment)
{
    Reply all;
    QJsonArray stores;
    QStringList errors;
    int failing = 0;
    for (const auto& path : arguments.paths) {
        arguments.path = path;
        auto reply = runOnPath(command, arguments, environment);
        all.status = std::max(all.status, reply.status);
        failing += reply.status != ExitStatus::Done ? 1 : 0;
        reply.json["status"] = static_cast<int>(reply.status);
        stores.append(reply.json);
        if (!reply.text.isEmpty())
            all.text << reply.text << QString();
        if (!reply.error.isEmpty())
            errors << reply.error;
    }
    all.text << Tr::tr("Paths that pass: %1 of %2.").arg(stores.size() - failing).arg(stores.size());
    all.json = {{"stores", stores}, {"message", all.text.last()}};
    all.error = errors.join('\n');
    return all;
}

Reply dispatch(const std::vector<std::string>& words, const Environment& environment)
{
    const auto arguments = parseArguments(words);
    if (!arguments) {
        auto reply = errorReply(ExitStatus::BadUsage, "usage", arguments.error());
        reply.error += '\n' + Tr::tr("“bindery-cli --help” lists the commands.");
        return reply;
    }
    const auto command = findCommand(arguments->command);
    if (!command && arguments->command == "help")
        return {ExitStatus::Done, {{"usage", usage()}}, {usage()}};
    if (!command)
        return {ExitStatus::Done, {{"version", BINDERY_VERSION}}, {"bindery-cli " BINDERY_VERSION}};
    if (command->alone != nullptr && (command->onStore == nullptr || !arguments->second.empty()))
        return command->alone(*arguments, environment);
    return arguments->paths.empty() ? runOnPath(*command, *arguments, environment)
                                    : runOnEachPath(*command, *arguments, environment);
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
        return findCommand(word).value_or(Command()).changesStore;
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
