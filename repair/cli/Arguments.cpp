#include "repair/cli/Arguments.h"

#include "model/Tr.h"
#include "model/inspection/Formats.h"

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
        return QStringList{"format", "items", "deep"};
    if (command == "versions")
        return QStringList{"format", "deep"};
    if (command == "promote")
        return QStringList{"format", "apply", "accept-loss", "plan", "stopped"};
    if (command == "repair")
        return QStringList{"format", "apply", "only", "choose", "accept-loss", "plan", "purge", "stopped"};
    if (command == "undo")
        return QStringList{"format", "id", "stopped"};
    if (command == "history" || command == "purge")
        return QStringList{"format"};
    return command == "demo" ? std::optional(QStringList()) : std::nullopt;
}

/// A name is a finding code, or a repair id, which has a colon.
Checked checkName(const std::string& name)
{
    if (name.contains(':') || std::ranges::count(allFindingKinds(), name, &FindingKind::code) > 0)
        return {};
    return std::unexpected(
        Tr::tr("“%1” is not a finding code. “inspect” shows the code of each finding.").arg(shown(name)));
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

Checked readOptions(const QCommandLineParser& parser, Arguments& arguments)
{
    arguments.items = parser.isSet("items");
    arguments.deep = parser.isSet("deep");
    arguments.apply = parser.isSet("apply");
    arguments.repair.acceptLoss = parser.isSet("accept-loss");
    arguments.repair.purge = parser.isSet("purge");
    arguments.repair.ownerStopped = arguments.undo.ownerStopped = parser.isSet("stopped");
    arguments.format = bytesOf(parser.value("format"));
    if (parser.isSet("format") && findFormat(arguments.format) == nullptr)
        return std::unexpected(Tr::tr("There is no format “%1”.").arg(shown(arguments.format)));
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
    for (const auto* flag : {"version", "json", "items", "deep", "apply", "accept-loss", "purge", "stopped"})
        parser.addOption(QCommandLineOption(QString(flag)));
    for (const auto* name : {"format", "only", "choose", "plan", "id"})
        parser.addOption(QCommandLineOption(name, {}, "value"));
    QStringList list{"bindery-cli"};
    for (const auto& word : words)
        list << QString::fromLatin1(word.data(), static_cast<qsizetype>(word.size()));
    if (!parser.parse(list))
        return std::unexpected(shown(bytesOf(parser.errorText())));
    if (parser.isSet("help") || parser.isSet("version"))
        return Arguments{parser.isSet("help") ? "help" : "version"};

    const auto positional = parser.positionalArguments();
    Arguments arguments{bytesOf(positional.value(0)), bytesOf(positional.value(1))};
    const auto command = shown(arguments.command);
    const auto allowed = optionsOf(arguments.command);
    if (!allowed)
        return std::unexpected(positional.isEmpty() ? Tr::tr("Name a command.")
                                                    : Tr::tr("There is no command “%1”.").arg(command));
    const bool takesVersion = arguments.command == "promote";
    if (positional.size() != (takesVersion ? 3 : 2) || positional.contains(QString()))
        return std::unexpected(
            (takesVersion ? Tr::tr("“%1” takes a path and a version.") : Tr::tr("“%1” takes exactly one path."))
                .arg(command));
    arguments.repair.selection.version = bytesOf(positional.value(2));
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
                  "  bindery-cli inspect PATH [--items]     show what is wrong; changes nothing\n"
                  "  bindery-cli versions PATH              list the generations of its indexes\n"
                  "      --deep                  with either: also parse the generations that are not live\n"
                  "  bindery-cli repair  PATH [options]     show the plan of every safe repair\n"
                  "      --apply                 carry the plan out\n"
                  "      --only CODE,...         take only the safe repairs of these findings\n"
                  "      --choose CODE[=OPTION]  add the repairs that need your decision\n"
                  "      --accept-loss           go on although the plan lists lost items\n"
                  "      --plan DIGEST           refuse any plan but the one that you saw\n"
                  "      --purge                 delete the orphans that this repair sets aside\n"
                  "      --stopped               state that the store's own program is not running\n"
                  "  bindery-cli promote PATH VERSION       show the plan that makes a generation the live one;\n"
                  "                                         takes --apply, --accept-loss, --plan and --stopped\n"
                  "  bindery-cli undo    PATH [--id N] [--stopped]   revert the latest repair, or number N\n"
                  "  bindery-cli history PATH               list past repairs\n"
                  "  bindery-cli purge   PATH               delete their backups, which ends undo\n"
                  "  bindery-cli demo    FOLDER             write small damaged stores to try\n"
                  "\n"
                  "  --json          print one JSON object\n"
                  "  --format NAME   pick one of several stores at PATH by its format\n"
                  "\n"
                  "Exit status: 0 done; 1 problems remain; 2 bad usage or not a store; 3 could not read, or\n"
                  "rolled back; 4 refused with nothing changed; 5 partly applied or not settled.");
}

} // namespace bindery::cli
