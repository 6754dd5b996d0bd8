#include "repair/cli/CommandTable.h"

#include "model/Tr.h"
#include "repair/cli/DiscoverCommand.h"
#include "repair/cli/KeptCommands.h"
#include "repair/cli/MapCommand.h"
#include "repair/cli/NearestCommand.h"
#include "repair/cli/StoreCommands.h"
#include "repair/cli/VersionCommands.h"

#include <algorithm>

namespace bindery::cli {
namespace {

template <auto run>
Reply withoutArguments(const Store& store, const Arguments& /*arguments*/, const Environment& environment)
{
    return run(store, environment);
}

} // namespace

std::vector<Command> allCommands()
{
    const auto onePath = Tr::tr("“%1” takes exactly one path.");
    return {
        {.name = "discover",
         .help =
             Tr::tr("  bindery-cli discover [FOLDER]          find stores in the usual places, or below a folder\n"),
         .operands = 1,
         .mayOmitOperands = true,
         .wrongOperands = Tr::tr("“%1” takes one folder, or none."),
         .options = {"fail-on", "ignore"},
         .alone = discover},
        {.name = "inspect",
         .help = Tr::tr("  bindery-cli inspect PATH... [--items]  show what is wrong; changes nothing\n"
                        "      --fail-on WHAT,...      exit with 1 only for these severities, categories or codes\n"
                        "      --ignore CODE[:GLOB],...  only count these findings; discover takes both too\n"),
         .takesSeveralPaths = true,
         .wrongOperands = Tr::tr("“%1” takes one path or several."),
         .options = {"fail-on", "ignore", "format", "items", "deep", "report", "no-paths", "no-text"},
         .onStore = inspect,
         .mayBeLeft = true},
        {.name = "versions",
         .help =
             Tr::tr("  bindery-cli versions PATH              list its generations, checkpoints, repairs and commits\n"
                    "      --deep                  also parse the generations that are not live, check a full-text\n"
                    "                              index on a copy, and search a large graph for every record;\n"
                    "                              inspect and repair take it too\n"
                    "      --item ID               list the versions of one page, and mark the last good one\n"),
         .wrongOperands = onePath,
         .options = {"format", "deep", "item"},
         .onStore = versions,
         .whenGone = WhenGone::UsesWhatIsKept,
         .mayBeLeft = true},
        {.name = "repair",
         .help = Tr::tr("  bindery-cli repair  PATH [options]     show the plan of every safe repair\n"
                        "      --apply                 carry the plan out\n"
                        "      --only CODE,...         take only the safe repairs of these findings\n"
                        "      --choose CODE[=OPTION]  add the repairs that need your decision\n"
                        "      --accept-loss           go on although the plan lists lost items\n"
                        "      --plan DIGEST           refuse any plan but the one that you saw\n"
                        "      --purge                 free the space now; what that deletes cannot come back\n"
                        "      --stopped               state that the store's own program is not running\n"),
         .wrongOperands = onePath,
         .options = {"format", "apply", "only", "choose", "accept-loss", "plan", "purge", "stopped", "deep"},
         .onStore = repair,
         .changesStore = true,
         .mayBeLeft = true},
        {.name = "promote",
         .help = Tr::tr("  bindery-cli promote PATH VERSION       show the plan that makes a version the live one;\n"
                        "                                         takes --apply, --accept-loss, --plan and --stopped\n"
                        "      --item ID, --missing    restore only that item, or those that were lost\n"),
         .operands = 2,
         .takesVersion = true,
         .wrongOperands = Tr::tr("“%1” takes a path and a version."),
         .options = {"format", "apply", "accept-loss", "plan", "stopped", "item", "missing"},
         .onStore = repair,
         .whenGone = WhenGone::UsesWhatIsKept,
         .changesStore = true,
         .mayBeLeft = true},
        {.name = "remove",
         .help = Tr::tr("  bindery-cli remove  PATH [options]     show the plan that removes records; takes --apply,\n"
                        "                                         --accept-loss, --plan and --stopped\n"
                        "      --item ID, --source S   that record, or all from that source; each may be repeated\n"
                        "      --collection NAME       only in that collection\n"),
         .wrongOperands = onePath,
         .options = {"format", "apply", "accept-loss", "plan", "stopped", "item", "source", "collection"},
         .onStore = removeRecords,
         .changesStore = true,
         .mayBeLeft = true},
        {.name = "diff",
         .help = Tr::tr("  bindery-cli diff    A B                show what changed between two stores\n"
                        "  bindery-cli diff    PATH --from VERSION [--to VERSION]\n"
                        "      --fail-on loss          exit with 1 only if something was lost\n"
                        "      --report FILE           with diff or inspect: save it as .html, .json or .csv\n"
                        "      --no-paths, --no-text   leave those out of the report\n"),
         .operands = 2,
         .lastOperandOption = "from",
         .wrongOperands = Tr::tr("“%1” takes two paths, or one path and --from VERSION."),
         .options = {"format", "from", "to", "fail-on", "report", "no-paths", "no-text"},
         .alone = diffOfPaths,
         .onStore = diffOfVersions,
         .whenGone = WhenGone::UsesWhatIsKept,
         .mayBeLeft = true},
        {.name = "checkpoint",
         .help = Tr::tr("  bindery-cli checkpoint PATH            keep a copy of what the store holds now\n"),
         .wrongOperands = onePath,
         .options = {"format"},
         .onStore = withoutArguments<checkpoint>,
         .mayBeLeft = true},
        {.name = "search",
         .help = Tr::tr("  bindery-cli search  PATH TEXT          search titles and text\n"),
         .operands = 2,
         .takesEmptyText = true,
         .wrongOperands = Tr::tr("“%1” takes a path and one text. Put several words in quotes."),
         .options = {"format"},
         .onStore = search,
         .mayBeLeft = true},
        {.name = "nearest",
         .help = Tr::tr(
             "  bindery-cli nearest PATH [options]     the records nearest to a query, and what the owner returns\n"
             "      --item ID               ask with that record's vector\n"
             "      --vector FILE           ask with a JSON array of numbers\n"
             "      --text TEXT --embed-with COMMAND [--timeout SECONDS]   ask with a text\n"
             "      --expect ID             give that record's rank, and why it would be missed\n"
             "      --collection NAME, --top N   where to look, and how many to list\n"),
         .wrongOperands = onePath,
         .options = {"format", "item", "vector", "text", "embed-with", "timeout", "expect", "collection", "top"},
         .onStore = nearest},
        {.name = "map",
         .help =
             Tr::tr("  bindery-cli map     PATH [options]     lay the vectors out in a plane, and name their clusters\n"
                    "      --collection NAME       which one, if there are several\n"
                    "      --from VERSION          draw that version too, and mark what has changed\n"
                    "      --report FILE           save the picture as .html; takes --no-text\n"),
         .wrongOperands = onePath,
         .options = {"format", "collection", "from", "report", "no-paths", "no-text"},
         .onStore = map,
         .mayBeLeft = true},
        {.name = "export",
         .help = Tr::tr("  bindery-cli export  PATH COLLECTION FILE   write a collection as JSON Lines\n"
                        "      --from VERSION          as it is in that version\n"
                        "      --item ID, --source S   only that record, or those from that source\n"),
         .operands = 3,
         .wrongOperands = Tr::tr("“%1” takes a path, a collection and the file to write."),
         .options = {"format", "from", "item", "source"},
         .onStore = exportCollection,
         .whenGone = WhenGone::UsesWhatIsKept},
        {.name = "forget",
         .help = Tr::tr("  bindery-cli forget  PATH               erase its checkpoints, search index and maps\n"),
         .wrongOperands = onePath,
         .options = {"format"},
         .onStore = withoutArguments<forget>,
         .whenGone = WhenGone::ErasesWhatIsKept},
        {.name = "undo",
         .help = Tr::tr("  bindery-cli undo    PATH [--id N] [--stopped]   revert the latest repair, or number N\n"),
         .wrongOperands = onePath,
         .options = {"format", "id", "stopped"},
         .onStore = undo,
         .whenGone = WhenGone::UsesWhatIsKept,
         .changesStore = true},
        {.name = "history",
         .help = Tr::tr("  bindery-cli history PATH               list past repairs\n"),
         .wrongOperands = onePath,
         .options = {"format"},
         .onStore = withoutArguments<history>,
         .whenGone = WhenGone::UsesWhatIsKept,
         .mayBeLeft = true},
        {.name = "purge",
         .help = Tr::tr("  bindery-cli purge   PATH               delete their backups, which ends undo\n"),
         .wrongOperands = onePath,
         .options = {"format"},
         .onStore = withoutArguments<purge>,
         .whenGone = WhenGone::ErasesWhatIsKept},
        {.name = "kept",
         .help = Tr::tr("  bindery-cli kept    [--erase ID]       list all that Bindery keeps, or erase one copy\n"),
         .operands = 0,
         .wrongOperands = Tr::tr("“%1” takes no path."),
         .options = {"erase"},
         .alone = kept},
        {.name = "demo",
         .help = Tr::tr("  bindery-cli demo    FOLDER             write small damaged stores to try\n"),
         .wrongOperands = onePath,
         .alone = demo},
    };
}

std::optional<Command> findCommand(std::string_view name)
{
    auto commands = allCommands();
    const auto found = std::ranges::find(commands, name, &Command::name);
    return found == commands.end() ? std::nullopt : std::optional(std::move(*found));
}

QString usage()
{
    auto text = Tr::tr("Inspect and repair knowledge bases.") + "\n\n";
    for (const auto& command : allCommands())
        text += command.help;
    return text + '\n'
           + Tr::tr(
               "  --json          print one JSON object\n"
               "  --format NAME   pick one of several stores at PATH by its format\n"
               "\n"
               "Exit status: 0 done; 1 problems remain, or the sides differ; 2 bad usage or not a store;\n"
               "3 could not read, or rolled back; 4 refused with nothing changed; 5 partly applied or not settled.");
}

} // namespace bindery::cli
