#include "repair/cli/Arguments.h"

#include "model/Tr.h"
#include "model/store/Formats.h"

#include <QCommandLineParser>

#include <algorithm>

namespace bindery::cli {
namespace {

using Checked = std::expected<void, QString>;

/// Latin-1 carries every byte through QCommandLineParser unchanged.
std::string bytesOf(const QString& word)
{
    return word.toLatin1().toStdString();
}

std::optional<QStringList> optionsOf(std::string_view command)
{
    if (command == "inspect")
        return QStringList{"format", "items", "deep", "report", "no-paths", "no-text"};
    if (command == "diff")
        return QStringList{"format", "from", "to", "report", "no-paths", "no-text"};
    if (command == "versions")
        return QStringList{"format", "deep"};
    if (command == "promote")
        return QStringList{"format", "apply", "accept-loss", "plan", "stopped", "item", "missing"};
    if (command == "repair")
        return QStringList{"format", "apply", "only", "choose", "accept-loss", "plan", "purge", "stopped", "deep"};
    if (command == "undo")
        return QStringList{"format", "id", "stopped"};
    if (command == "history" || command == "purge" || command == "checkpoint" || command == "search"
        || command == "forget")
        return QStringList{"format"};
    if (command == "export")
        return QStringList{"format", "from"};
    if (command == "kept")
        return QStringList{"erase"};
    return command == "demo" || command == "discover" ? std::optional(QStringList()) : std::nullopt;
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

Checked checkPositional(const QCommandLineParser& parser, std::string_view command)
{
    const auto words = parser.positionalArguments();
    const auto need = [&](qsizetype count, const QString& message) -> Checked {
        const bool lacksOne = words.value(1).isEmpty() || (command != "search" && words.contains(QString()));
        return words.size() == count + 1 && !lacksOne ? Checked()
                                                      : std::unexpected(message.arg(escapedForDisplay(command)));
    };
    if (command == "discover")
        return words.size() == 1 ? Checked() : need(1, Tr::tr("“%1” takes one folder, or none."));
    if (command == "kept")
        return words.size() == 1 ? Checked()
                                 : std::unexpected(Tr::tr("“%1” takes no path.").arg(escapedForDisplay(command)));
    if (command == "promote")
        return need(2, Tr::tr("“%1” takes a path and a version."));
    if (command == "export")
        return need(3, Tr::tr("“%1” takes a path, a collection and the file to write."));
    if (command == "search")
        return need(2, Tr::tr("“%1” takes a path and one text. Put several words in quotes."));
    if (command == "diff")
        return need(parser.isSet("from") ? 1 : (parser.isSet("to") ? -1 : 2),
                    Tr::tr("“%1” takes two paths, or one path and --from VERSION."));
    return need(1, Tr::tr("“%1” takes exactly one path."));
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
    arguments.repair.selection.onlyMissing = parser.isSet("missing");
    for (const auto& item : parser.values("item"))
        arguments.repair.selection.items.insert(bytesOf(item));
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
    for (const auto* name : {"format", "only", "choose", "plan", "id", "from", "to", "item", "report", "erase"})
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
    const auto allowed = optionsOf(arguments.command);
    if (!allowed)
        return std::unexpected(positional.isEmpty() ? Tr::tr("Name a command.")
                                                    : Tr::tr("There is no command “%1”.").arg(command));
    BINDERY_TRY(checkPositional(parser, arguments.command));
    (arguments.command == "promote" ? arguments.repair.selection.version : arguments.second) =
        bytesOf(positional.value(2));
    arguments.output = bytesOf(positional.value(3));
    for (const auto& name : parser.optionNames()) {
        if (name != "json" && !allowed->contains(name))
            return std::unexpected(Tr::tr("“%1” does not take --%2.").arg(command, name));
    }
    BINDERY_TRY(readOptions(parser, arguments));
    return arguments;
}

QString usage()
{
    return Tr::tr("Inspect and repair knowledge bases.\n"
                  "\n"
                  "  bindery-cli discover [FOLDER]          find stores in the usual places, or below a folder\n"
                  "  bindery-cli inspect PATH [--items]     show what is wrong; changes nothing\n"
                  "  bindery-cli versions PATH              list its generations, checkpoints, repairs and commits\n"
                  "      --deep                  also parse the generations that are not live, and check a full-\n"
                  "                              text index on a copy; repair takes it too\n"
                  "  bindery-cli repair  PATH [options]     show the plan of every safe repair\n"
                  "      --apply                 carry the plan out\n"
                  "      --only CODE,...         take only the safe repairs of these findings\n"
                  "      --choose CODE[=OPTION]  add the repairs that need your decision\n"
                  "      --accept-loss           go on although the plan lists lost items\n"
                  "      --plan DIGEST           refuse any plan but the one that you saw\n"
                  "      --purge                 free the space now; what that deletes cannot come back\n"
                  "      --stopped               state that the store's own program is not running\n"
                  "  bindery-cli promote PATH VERSION       show the plan that makes a version the live one;\n"
                  "                                         takes --apply, --accept-loss, --plan and --stopped\n"
                  "      --item ID, --missing    restore only that item, or those that were lost\n"
                  "  bindery-cli diff    A B                show what changed between two stores\n"
                  "  bindery-cli diff    PATH --from VERSION [--to VERSION]\n"
                  "      --report FILE           with diff or inspect: save it as .html, .json or .csv\n"
                  "      --no-paths, --no-text   leave those out of the report\n"
                  "  bindery-cli checkpoint PATH            keep a copy of what the store holds now\n"
                  "  bindery-cli search  PATH TEXT          search titles and text\n"
                  "  bindery-cli export  PATH COLLECTION FILE   write a collection as JSON Lines\n"
                  "      --from VERSION          as it is in that version\n"
                  "  bindery-cli forget  PATH               erase its checkpoints and search index\n"
                  "  bindery-cli undo    PATH [--id N] [--stopped]   revert the latest repair, or number N\n"
                  "  bindery-cli history PATH               list past repairs\n"
                  "  bindery-cli purge   PATH               delete their backups, which ends undo\n"
                  "  bindery-cli kept    [--erase ID]       list all that Bindery keeps, or erase one copy\n"
                  "  bindery-cli demo    FOLDER             write small damaged stores to try\n"
                  "\n"
                  "  --json          print one JSON object\n"
                  "  --format NAME   pick one of several stores at PATH by its format\n"
                  "\n"
                  "Exit status: 0 done; 1 problems remain, or the sides differ; 2 bad usage or not a store;\n"
                  "3 could not read, or rolled back; 4 refused with nothing changed; 5 partly applied or not settled.");
}

} // namespace bindery::cli
