#include "repair/cli/Arguments.h"

#include "model/Tr.h"
#include "model/store/Formats.h"
#include "repair/cli/CommandTable.h"

#include <QCommandLineParser>

#include <algorithm>
#include <cmath>

namespace bindery::cli {
namespace {

using Checked = std::expected<void, QString>;

/// Latin-1 carries every byte through QCommandLineParser unchanged.
std::string bytesOf(const QString& word)
{
    return word.toLatin1().toStdString();
}

/// A name is a finding code, or a repair id, which has a colon.
Checked checkName(const std::string& name)
{
    if (name.contains(':') || std::ranges::count(allFindingKinds(), name, &FindingKind::code) > 0)
        return {};
    return std::unexpected(
        Tr::tr("“%1” is not a finding code. “inspect” shows the code of each finding.").arg(escapedForDisplay(name)));
}

Checked readSelection(const QCommandLineParser& parser, Selection& selection)
{
    for (const auto& value : parser.values("only")) {
        for (const auto& name : value.split(',')) {
            BINDERY_TRY(checkName(bytesOf(name)));
            selection.only.insert(bytesOf(name));
        }
    }
    for (const auto& value : parser.values("choose")) {
        for (const auto& choice : value.split(',')) {
            selection.chosen.push_back({bytesOf(choice.section('=', 0, 0)), bytesOf(choice.section('=', 1))});
            BINDERY_TRY(checkName(selection.chosen.back().name));
        }
    }
    return {};
}

Checked checkOperands(const QCommandLineParser& parser, const Command& command)
{
    const auto operands = parser.positionalArguments().mid(1);
    const bool isReplaced = command.lastOperandOption != nullptr && parser.isSet(command.lastOperandOption);
    const auto needed =
        std::max(command.operands - (isReplaced ? 1 : 0), command.takesSeveralPaths ? operands.size() : 0);
    const auto empty = operands.mid(0, command.takesEmptyText ? needed - 1 : needed).count(QString());
    // --to names the second of two versions.
    const bool lacksFirstVersion = command.lastOperandOption != nullptr && !isReplaced && parser.isSet("to");
    if ((operands.isEmpty() && command.mayOmitOperands)
        || (operands.size() == needed && empty == 0 && !lacksFirstVersion))
        return {};
    return std::unexpected(command.wrongOperands.arg(escapedForDisplay(command.name)));
}

Checked readQuery(const QCommandLineParser& parser, NearestArguments& nearest)
{
    if (parser.values("item").size() + parser.values("vector").size() + parser.values("text").size() != 1)
        return std::unexpected(Tr::tr("Give the query in one way: --item ID, --vector FILE or --text TEXT."));
    if (parser.isSet("text") == parser.value("embed-with").trimmed().isEmpty())
        return std::unexpected(
            Tr::tr("--text and --embed-with go together. The command gets the text on standard input, "
                   "and prints a JSON array of numbers."));
    nearest.vectorFile = bytesOf(parser.value("vector"));
    if (parser.isSet("vector") && nearest.vectorFile.empty())
        return std::unexpected(Tr::tr("--vector takes the name of a file."));
    nearest.text = parser.isSet("text") ? std::optional(bytesOf(parser.value("text"))) : std::nullopt;
    nearest.command = bytesOf(parser.value("embed-with"));
    nearest.expected = bytesOf(parser.value("expect"));
    if (parser.isSet("top"))
        nearest.most = parser.value("top").toUShort();
    if (const auto seconds = parser.value("timeout").toDouble(); parser.isSet("timeout"))
        nearest.limit = std::chrono::milliseconds(seconds > 0 && seconds < 1e6 ? std::llround(1000 * seconds) : 0);
    if (nearest.most == 0 || nearest.limit.count() == 0)
        return std::unexpected(Tr::tr("--top and --timeout each take a number above 0."));
    return {};
}

Checked readRecordNames(const QCommandLineParser& parser, const Command& command, Arguments& arguments)
{
    for (const auto& item : parser.values("item"))
        (command.takesVersion ? arguments.repair.selection.items : arguments.records).insert(bytesOf(item));
    for (const auto& source : parser.values("source"))
        arguments.sources.insert(bytesOf(source));
    arguments.collection = bytesOf(parser.value("collection"));
    return command.options.contains("vector") ? readQuery(parser, arguments.nearest) : Checked();
}

std::vector<std::string> bytesOfAll(const QStringList& words)
{
    std::vector<std::string> all;
    std::ranges::transform(words, std::back_inserter(all), bytesOf);
    return all;
}

Checked readAlarms(const QCommandLineParser& parser, const Command& command, Arguments& arguments)
{
    const auto failOn = parser.values("fail-on");
    if (command.options.contains("ignore")) {
        auto rules = AlarmRules::parse(bytesOfAll(failOn), bytesOfAll(parser.values("ignore")));
        BINDERY_TRY(rules);
        arguments.alarms = std::move(*rules);
    } else if (failOn.count("loss") != failOn.size()) {
        return std::unexpected(Tr::tr("With “diff”, --fail-on takes only “loss”."));
    } else {
        arguments.failsOnlyOnLoss = !failOn.isEmpty();
    }
    return {};
}

Checked readOptions(const QCommandLineParser& parser, Arguments& arguments)
{
    arguments.items = parser.isSet("items");
    arguments.json = parser.isSet("json");
    arguments.from = bytesOf(parser.value("from"));
    arguments.to = bytesOf(parser.value("to"));
    arguments.erase = bytesOf(parser.value("erase"));
    arguments.report = bytesOf(parser.value("report"));
    arguments.omissions = {parser.isSet("no-paths"), parser.isSet("no-text")};
    if ((arguments.omissions.paths || arguments.omissions.text) && arguments.report.empty())
        return std::unexpected(Tr::tr("--no-paths and --no-text apply to the file that --report names."));
    if (!arguments.report.empty() && !arguments.paths.empty())
        return std::unexpected(Tr::tr("A report is of one store. Give one path, or use --json."));
    arguments.repair.selection.onlyMissing = parser.isSet("missing");
    arguments.deep = parser.isSet("deep");
    arguments.apply = parser.isSet("apply");
    arguments.repair.acceptLoss = parser.isSet("accept-loss");
    arguments.repair.purge = parser.isSet("purge");
    arguments.repair.ownerStopped = arguments.undo.ownerStopped = parser.isSet("stopped");
    arguments.format = bytesOf(parser.value("format"));
    if (parser.isSet("format") && findFormat(arguments.format) == nullptr)
        return std::unexpected(Tr::tr("There is no format “%1”.").arg(escapedForDisplay(arguments.format)));
    if (parser.isSet("plan"))
        arguments.repair.digest = bytesOf(parser.value("plan"));
    if (parser.isSet("id"))
        arguments.undo.number = parser.value("id").toInt();
    if (arguments.undo.number.value_or(1) < 1)
        return std::unexpected(Tr::tr("--id takes the number of a repair, as “history” shows it."));
    return readSelection(parser, arguments.repair.selection);
}

} // namespace

std::expected<Arguments, QString> parseArguments(const std::vector<std::string>& words)
{
    QCommandLineParser parser;
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    for (const auto* flag : {"version", "json", "items", "deep", "apply", "accept-loss", "purge", "stopped", "missing",
                             "no-paths", "no-text"})
        parser.addOption(QCommandLineOption(QString(flag)));
    for (const auto* name :
         {"format", "only",       "choose", "plan", "id",         "from",   "to",  "item",    "report",  "erase",
          "source", "collection", "vector", "text", "embed-with", "expect", "top", "timeout", "fail-on", "ignore"})
        parser.addOption(QCommandLineOption(name, {}, "value"));
    QStringList list{"bindery-cli"};
    for (const auto& word : words)
        list << QString::fromLatin1(word.data(), static_cast<qsizetype>(word.size()));
    if (!parser.parse(list)) {
        // Qt's own message is right only for known options, whose names are ASCII.
        const auto unknown = parser.unknownOptionNames();
        return std::unexpected(
            unknown.isEmpty() ? parser.errorText()
                              : Tr::tr("There is no option “%1”.").arg(escapedForDisplay(bytesOf(unknown.first()))));
    }
    if (parser.isSet("help") || parser.isSet("version"))
        return Arguments{parser.isSet("help") ? "help" : "version"};

    const auto positional = parser.positionalArguments();
    Arguments arguments{bytesOf(positional.value(0)), bytesOf(positional.value(1))};
    const auto command = escapedForDisplay(arguments.command);
    const auto known = findCommand(arguments.command);
    if (!known)
        return std::unexpected(positional.isEmpty() ? Tr::tr("Name a command.")
                                                    : Tr::tr("There is no command “%1”.").arg(command));
    BINDERY_TRY(checkOperands(parser, *known));
    (known->takesVersion ? arguments.repair.selection.version : arguments.second) = bytesOf(positional.value(2));
    arguments.output = bytesOf(positional.value(3));
    if (known->takesSeveralPaths && positional.size() > 2)
        arguments.paths = bytesOfAll(positional.mid(1));
    for (const auto& name : parser.optionNames()) {
        if (name != "json" && !known->options.contains(name))
            return std::unexpected(Tr::tr("“%1” does not take --%2.").arg(command, name));
    }
    BINDERY_TRY(readRecordNames(parser, *known, arguments));
    BINDERY_TRY(readAlarms(parser, *known, arguments));
    BINDERY_TRY(readOptions(parser, arguments));
    return arguments;
}

} // namespace bindery::cli
