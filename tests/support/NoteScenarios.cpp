#include "tests/support/WikiScenarios.h"

// What goes wrong between the pages of a collection of notes.
namespace bindery::test {
namespace {

using Files = Scenario::Files;
using enum RepairClass;

Files inVault(Files files)
{
    files[".obsidian/app.json"] = "{}";
    return files;
}

/// The links of "a.md" to `missing` are led to the proposal, or to `option`.
Scenario mend(std::string name, const std::string& missing, const std::string& before, const std::string& after,
              const std::string& option = {})
{
    return {.name = std::move(name),
            .files = inVault({{"a.md", before}, {"sea/High tides.md", "# Spring tide\n\nText.\n"}}),
            .code = "wiki.link.broken",
            .repairClass = Choice,
            .changes = {{"a.md", after}},
            .option = option,
            .repairId = "wiki.link.broken:" + missing};
}

std::vector<Scenario> linkScenarios()
{
    return {
        mend(
            "a mistyped wikilink", "High tieds",
            "---\nup: \"[[High tieds]]\"\n---\n[[High tieds|the sea]] ![[high tieds#Spring tide]] `[[High tieds]]`\r\n",
            "---\nup: \"[[High tides]]\"\n---\n[[High tides|the sea]] ![[High tides#Spring tide]] `[[High "
            "tieds]]`\r\n"),
        mend("a mistyped Markdown link", "sea/High tieds",
             "[x](sea/High%20tieds.md \"Title\") [y](<sea/High tieds.md>) [z][n]\n\n[n]: /sea/High%20tieds.md\n",
             "[x](sea/High%20tides.md \"Title\") [y](<sea/High tides.md>) [z][n]\n\n[n]: /sea/High%20tides.md\n"),
        mend("a mistyped heading", "sea/High tides.md#Sprnig tide", "[[High tides#Sprnig tide|x]]\n",
             "[[High tides#Spring tide|x]]\n"),
        mend("a link that the user leads elsewhere", "Moon", "[[Moon]]\n", "[[High tides]]\n", "sea/High tides.md"),
    };
}

std::vector<Scenario> conflictScenarios()
{
    const std::string copy = "a (conflicted copy 2026-01-01 120000).md";
    const std::string synced = "wiki.page.sync-conflict";
    const auto merged =
        inVault({{"a.md", "Top\n<<<<<<< HEAD\nOne\n||||||| base\nOld\n=======\nTwo\n>>>>>>> b\nEnd\n"}});
    const auto settle = [&](const std::string& option, const std::string& text, bool loses) {
        return Scenario{
            "a conflict, " + option, merged, "wiki.page.conflict-markers", Choice, {{"a.md", text}}, option, loses};
    };
    const Files taken{{"a.md", "One.\n"}, {copy, {}}};
    return {
        settle("ours", "Top\nOne\nEnd\n", true),
        settle("theirs", "Top\nTwo\nEnd\n", true),
        settle("both", "Top\nOne\nTwo\nEnd\n", true),
        {"a conflict in the frontmatter",
         inVault({{"a.md", "---\ny: 0\n<<<<<<< a\nx: 1\n=======\nx: 2\n>>>>>>> b\n---\n"}}),
         "wiki.page.unparseable",
         Choice,
         {{"a.md", "---\ny: 0\nx: 2\n---\n"}},
         "theirs",
         false,
         "wiki.page.conflict-markers"},
        {"a conflicting copy that is kept", inVault({{"a.md", "Two.\n"}, {copy, "One.\n"}}), synced, Choice, taken,
         "copy", true},
        {"a conflicting copy of zeros", inVault({{"a.md", std::string(8, '\0')}, {copy, "One.\n"}}), synced, Choice,
         taken, "copy", true, synced + ':' + copy},
        {"a conflicting copy alone", inVault({{copy, "One.\n"}, {"b.md", "Two.\n"}}), synced, Choice, taken, "copy",
         false, synced + ':' + copy},
        {"two copies of zeros", inVault({{"a.md", std::string(8, '\0')}, {copy, std::string(9, '\0')}}), synced,
         Refused},
    };
}

std::vector<Scenario> keeperScenarios()
{
    const std::string memory = "---\nname: tide-times\ndescription: When the sea is in\n---\nText.\n";
    const std::string line = "- [tide-times](tides.md) — When the sea is in\n";
    const std::string text = "The kiln cools for two days.\n";
    return {
        {"a copied page",
         inVault({{"a.md", text}, {"a 1.md", text}}),
         "wiki.page.duplicate",
         Choice,
         {{"a 1.md", {}}},
         {},
         true},
        {"an unused attachment",
         inVault({{"a.md", "![[used.png]]\n"}, {"used.png", "1"}, {"spare.png", "2"}}),
         "wiki.attachment.unused",
         Choice,
         {{"spare.png", {}}},
         {},
         true},
        {"a repeated key in Dendron",
         {{"dendron.yml", "version: 5\n"}, {"a.md", "---\ntitle: A\ntitle: B\n---\n"}},
         "wiki.page.unparseable",
         Choice,
         {{"a.md", "---\ntitle: B\n---\n"}},
         "last"},
        {"a dead line in an agent's index",
         {{"MEMORY.md", line + "- [Gone](gone.md) - Lost\n"}, {"tides.md", memory}},
         "wiki.index.dead",
         Choice,
         {{"MEMORY.md", line}},
         {},
         true},
        {"an unlisted memory",
         {{"MEMORY.md", "# Index"}, {"tides.md", memory}},
         "wiki.index.unlisted",
         Choice,
         {{"MEMORY.md", "# Index\n" + line}}},
    };
}

} // namespace

std::vector<Scenario> noteScenarios()
{
    std::vector<Scenario> all;
    for (auto group : {linkScenarios(), conflictScenarios(), keeperScenarios()})
        std::ranges::move(group, std::back_inserter(all));
    return all;
}

} // namespace bindery::test
