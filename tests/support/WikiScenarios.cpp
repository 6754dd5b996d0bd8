#include "tests/support/WikiScenarios.h"

namespace bindery::test {
namespace {

using Files = Scenario::Files;
using enum RepairClass;

const std::string bom = "\xEF\xBB\xBF";
const std::string indexFile = "wiki/index.md";
const std::string lockFile = "wiki/.index.lock";
const std::string a = pkLine("a");
const std::string b = pkLine("b");
const std::string gone = pkLine("gone");

/// A healthy pk store with the pages a and b, apart from these files.
Files pk(Files files)
{
    files.insert({{"wiki/a.md", pkPage("a")}, {"wiki/b.md", pkPage("b")}, {indexFile, pkIndex(a + b)}});
    return files;
}

std::string page(const std::string& fields)
{
    return "---\ntype: Reference\n" + fields + "---\n\nText.\n";
}

std::string okfIndex(const std::string& text)
{
    return "---\nokf_version: \"0.2\"\n---\n\n" + text;
}

/// An OKF bundle with the pages A, B and C, and this index.
Files okf(const std::string& indexText, Files files = {})
{
    files.insert({{"index.md", okfIndex(indexText)},
                  {"a.md", page("title: A\n")},
                  {"b.md", page("title: B\ndescription: Bee.\n")},
                  {"c.md", page("title: C\n")}});
    return files;
}

Scenario rebuild(std::string name, const std::string& code, Files files, const std::string& lines,
                 RepairClass repairClass = Safe)
{
    return {std::move(name), pk(std::move(files)), "wiki.index." + code, repairClass, {{indexFile, pkIndex(lines)}}};
}

Scenario edit(std::string name, const std::string& before, const std::string& after, const std::string& option = {})
{
    return {std::move(name),         pk({{"wiki/b.md", before}}),
            "wiki.page.unparseable", option.empty() ? Safe : Choice,
            {{"wiki/b.md", after}},  option};
}

Scenario noEdit(std::string name, const std::string& text, const std::string& code = "unparseable")
{
    return {std::move(name), pk({{"wiki/b.md", text}}), "wiki.page." + code, Refused};
}

Scenario relist(std::string name, const std::string& code, const std::string& before, const std::string& after,
                Files files = {})
{
    return {
        std::move(name), okf(before, std::move(files)), "wiki.index." + code, Choice, {{"index.md", okfIndex(after)}}};
}

Scenario safely(Scenario scenario)
{
    scenario.repairClass = Safe;
    return scenario;
}

struct Snapshot {
    explicit Snapshot(const std::map<std::string, std::string>& bodies)
    {
        const Sandbox sandbox;
        const auto id = writeSnapshot(sandbox, "kb", bodies);
        path = snapshotPath("kb", id).substr(3);
        bytes = sandbox.read("kb/" + path);
        pointer = id + "\n\n";
    }

    std::string path;
    std::string bytes;
    std::string pointer;
};

} // namespace

void writeFiles(const Sandbox& sandbox, const Scenario::Files& files)
{
    for (const auto& [path, content] : files) {
        if (content)
            sandbox.write("kb/" + path, *content);
    }
}

std::vector<Scenario> pkIndexScenarios()
{
    const auto whole = pkIndex(a + b);
    const std::string guide = "* [Old guide](/guide.md) - As it was.\n";
    const std::string spanning = "* [Old guide](/guide.md) - First line\nsecond line\n";
    const std::string brokenTitle = "* [Old\nguide](/guide.md)\n";
    const auto cut = cutPkPage("guide");
    auto byCase = rebuild("doubtful by case", "dead",
                          {{"wiki/guide.md", cut}, {indexFile, pkIndex(a + b + pkLine("Guide"))}}, a + b, Choice);
    auto byId = rebuild("doubtful by raw id", "dead", {{"wiki/moved.md", cut}, {indexFile, pkIndex(a + b + guide)}},
                        a + b, Choice);
    const Files::value_type described{"wiki/b.md", pkPage("b", "description: Bee.\n")};
    const std::string bee = "* [b](/b.md) - Bee.\n";
    const auto handWritten = [](std::string name, const std::string& lines) {
        return rebuild(std::move(name), "hand-written", {{indexFile, pkIndex(lines)}}, a + b, Choice);
    };
    byCase.losesAnItem = byId.losesAnItem = true;
    return {
        rebuild("unlisted", "unlisted", {{indexFile, pkIndex(b)}}, a + b),
        rebuild("dead", "dead", {{indexFile, pkIndex(a + b + gone)}}, a + b),
        rebuild("dead with a description", "dead", {described, {indexFile, pkIndex(a + bee + guide)}}, a + bee),
        rebuild("dead with its whole section", "dead", {{indexFile, pkIndex(a + b + "\n## Runbook\n\n" + gone)}},
                a + b),
        rebuild("outdated description", "outdated", {described, {indexFile, pkIndex(a + "* [b](/b.md) - Wasp.\n")}},
                a + bee),
        rebuild("repeated with an old title", "repeated", {{indexFile, pkIndex(a + b + "* [Old](/b.md)\n")}}, a + b),
        handWritten("a note for a page to come", a + b + guide),
        handWritten("a note after a link", a + "* [b](/b.md) - Ask Kim first.\n"),
        handWritten("a note in a title", a + "* [b (ask Kim first)](/b.md)\n"),
        handWritten("two links on a line", "* [a](/a.md) needs [gone](/gone.md)\n" + b),
        handWritten("a nested entry", a + "  " + b),
        handWritten("a heading over an entry", a + "\n## Start here\n\n" + b),
        handWritten("a heading out of order", a + "\n## Favourites\n\n" + b),
        handWritten("a heading over a second entry", a + b + "\n## Urgent\n\n" + b),
        handWritten("a task on the last line", a + b + "* [ ] Buy clay"),
        rebuild("a note after a description", "hand-written",
                {described, {indexFile, pkIndex(a + "* [b](/b.md) - Bee. Stings!\n")}}, a + bee, Choice),
        rebuild("a note on a second line", "hand-written",
                {described, {indexFile, pkIndex(a + bee + "* [b](/b.md) - Stings!\n")}}, a + bee, Choice),
        rebuild("a note on a failing page's second line", "hand-written",
                {{"wiki/guide.md", cut}, {indexFile, pkIndex(a + b + guide + "* [Old guide](/guide.md) - Ask Kim.\n")}},
                a + b + guide, Choice),
        rebuild("missing where only the pages look like pk's", "missing", {{indexFile, {}}, {lockFile, {}}}, a + b,
                Choice),
        rebuild("repeated", "repeated", {{indexFile, pkIndex(a + a + b)}}, a + b),
        rebuild("misordered", "misordered", {{indexFile, pkIndex(b + a)}}, a + b),
        rebuild("conflict markers", "misordered",
                {{indexFile, pkIndex("<<<<<<< ours\n" + a + "=======\n" + b + ">>>>>>> theirs\n")}}, a + b),
        rebuild("outdated title", "outdated", {{indexFile, pkIndex(a + "* [Old](/b.md)\n")}}, a + b),
        rebuild("outdated section", "outdated", {{indexFile, pkIndex(a + "\n## Zebra\n\n" + b)}}, a + b),
        rebuild("missing", "missing", {{indexFile, {}}, {lockFile, ""}}, a + b),
        rebuild("empty", "missing", {{indexFile, ""}, {"wiki/log.md", "# Update Log\n"}}, a + b),
        rebuild("cut", "missing", {{indexFile, whole.substr(0, whole.size() - 6)}}, a + b),
        rebuild("missing beside a failing page", "missing", {{indexFile, {}}, {lockFile, ""}, {"wiki/guide.md", cut}},
                a + b),
        {"version skew",
         pk({{"wiki/b.md", pkPage("b", "sources:\n- resource: stdin\n")},
             {indexFile, pkIndex(a).substr(whole.find('#'))}}),
         "wiki.page.version-skew",
         Safe,
         {{indexFile, whole}}},
        rebuild("carried", "dead", {{"wiki/guide.md", cut}, {indexFile, pkIndex(guide + a + b + gone)}}, a + b + guide),
        rebuild("carried once", "repeated", {{"wiki/guide.md", cut}, {indexFile, pkIndex(a + b + guide + guide)}},
                a + b + guide),
        rebuild("carried in its section", "unlisted",
                {{"wiki/guide.md", cut}, {indexFile, pkIndex(a + "\n## Zebra\n\n" + guide)}},
                a + b + "\n## Zebra\n\n" + guide),
        rebuild("carried by the id of guide.md.md", "unlisted",
                {{"wiki/guide.md.md", cut}, {indexFile, pkIndex(a + guide)}}, a + b + guide),
        rebuild("carried by the path of guide.md.md", "unlisted",
                {{"wiki/guide.md.md", cut}, {indexFile, pkIndex(a + pkLine("guide.md"))}}, a + b + pkLine("guide.md")),
        rebuild("carried with a long description", "unlisted",
                {{"wiki/guide.md", cut}, {indexFile, pkIndex(spanning + a)}}, a + b + spanning),
        rebuild("carried with a long title", "unlisted",
                {{"wiki/guide.md", cut}, {indexFile, pkIndex(a + brokenTitle)}}, a + b + brokenTitle),
        rebuild("a description that looks like entries", "unlisted",
                {{"wiki/a.md", pkPage("a", "description: \"x\\n## y\\n* [z](/z.md)\"\n")},
                 {indexFile, pkIndex("* [a](/a.md) - x\n## y\n* [z](/z.md)\n")}},
                "* [a](/a.md) - x\n## y\n* [z](/z.md)\n" + b),
        byCase,
        byId,
        rebuild("hand-written text", "hand-written", {{indexFile, pkIndex(a + b + "\nAsk Kim first.\n")}}, a + b,
                Choice),
        rebuild("unlisted beside hand-written text", "unlisted", {{indexFile, pkIndex(a + "\nAsk Kim first.\n")}},
                a + b, Choice),
        rebuild("extra frontmatter", "hand-written", {{indexFile, "---\nowner: kim\n" + whole.substr(4)}}, a + b,
                Choice),
        {"shared id", pk({{"wiki/copy.md", pkPage("a")}, {indexFile, pkIndex(a)}}), "wiki.index.unlisted", Refused},
        {"no pages at all", {{indexFile, whole}, {"wiki/.index.lock", ""}}, "wiki.index.dead", Refused},
        {"id differs from path", pk({{"wiki/b.md", {}}, {"wiki/moved.md", pkPage("b")}}), "wiki.page.id-mismatch",
         None},
        {"log damage", pk({{"wiki/log.md", "# Update Log\n\n## yesterday\n"}}), "wiki.log.damaged", None},
    };
}

std::vector<Scenario> pageScenarios()
{
    const auto with = [](const std::string& fields) { return pkPage("b", fields); };
    const auto crlf = [](const std::string& text) { return replaced(text, "\n", "\r\n"); };
    const auto twice = with("revision: 2\n");
    const std::string untyped = "---\ntitle: b\n---\n\nText.\n";
    const std::string typed = "---\ntype: Reference\ntitle: b\n---\n\nText.\n";
    const auto typing = [](std::string name, const std::string& before, const std::string& after) {
        const auto listed = pkIndex(a + "\n## Uncategorized\n\n" + b);
        return Scenario{std::move(name), pk({{"wiki/b.md", before}, {indexFile, listed}}),    "wiki.page.no-type",
                        Choice,          {{"wiki/b.md", after}, {indexFile, pkIndex(a + b)}}, "Reference"};
    };
    const auto described = [&](std::string name, const std::string& before, const std::string& after,
                               const std::string& text) {
        auto scenario = edit(std::move(name), before, after);
        scenario.changes[indexFile] = pkIndex(a + "* [b](/b.md) - " + text + '\n');
        return scenario;
    };
    const std::string listing = "- [A](a.md)\n- [B](b.md)\n- [C](c.md)\n";
    return {
        edit("BOM", bom + with(""), with("")),
        edit("BOM and CRLF", bom + crlf(with("")), crlf(with(""))),
        edit("identical repeated key", with("# mine\nrevision: 1\n"), with("# mine\n")),
        edit("identical repeated list", with("tags:\n- x\n- y\ntags:\n- x\n- y\nz: 1\n"),
             with("tags:\n- x\n- y\nz: 1\n")),
        edit("repeated key, first", twice, with(""), "first"),
        edit("repeated key, last", twice, replaced(twice, "revision: 1\n", ""), "last"),
        edit("repeated key, middle", with("revision: 2\nrevision: 3\n"), replaced(twice, "revision: 1\n", ""), "2"),
        edit("repeated key, nested differently",
             with("sources:\n- resource: x\n  id: y\nsources:\n- resource: \"x, id: y\"\n"),
             with("sources:\n- resource: x\n  id: y\n"), "first"),
        edit("repeated key, split differently", with("tags: [\"x, y\", z]\ntags: [x, \"y, z\"]\n"),
             with("tags: [x, \"y, z\"]\n"), "last"),
        edit("scalar tags", with("tags: build # mine\n"), with("tags: [build] # mine\n")),
        edit("quoted scalar tags", with("tags: 'c#'\n"), with("tags: [\"c#\"]\n")),
        edit("null tags", with("tags: null\n"), with("tags: []\n")),
        edit("scalar sources", with("sources: stdin\n"), with("sources: [stdin]\n")),
        edit("tags split", with("tags: x, 7\n"), with("tags: [x, \"7\"]\n"), "split"),
        edit("tags kept whole", with("tags: x, y\n"), with("tags: [\"x, y\"]\n"), "whole"),
        edit("offset", replaced(with(""), "+00:00", "+0000"), with("")),
        edit("quoted offset", page("title: b\ntimestamp: \"2026-09-21T16:06:37-0530\"\n"),
             page("title: b\ntimestamp: \"2026-09-21T16:06:37-05:30\"\n")),
        edit("several faults", bom + with("tags: x\nrevision: 1\n"), with("tags: [x]\n")),
        edit("offset after wide characters", page("x: \xC3\xA9\xF0\x9F\x98\x80\ntimestamp: 2026-09-21T16:06:37+0000\n"),
             page("x: \xC3\xA9\xF0\x9F\x98\x80\ntimestamp: 2026-09-21T16:06:37+00:00\n")),
        described("colon", with("description: Say: \"\\\"\n"), with("description: \"Say: \\\"\\\\\\\"\"\n"),
                  "Say: \"\\\""),
        described("colon and CRLF", crlf(with("description: x: y\n")), crlf(with("description: \"x: y\"\n")), "x: y"),
        described("colon at the end", with("description: See:\n"), with("description: \"See:\"\n"), "See:"),
        {"BOM on a page without a type",
         pk({{"wiki/b.md", bom + untyped}}),
         "wiki.page.unparseable",
         Safe,
         {{"wiki/b.md", untyped}, {indexFile, pkIndex(a + "\n## Uncategorized\n\n" + b)}}},
        typing("no type", untyped, typed),
        typing("blank type", "---\ntype:\ntitle: b\n---\n\nText.\n", typed),
        typing("no frontmatter", "Text.\n", page("")),
        typing("no frontmatter, and a BOM", bom + "Text.\n", page("")),
        typing("empty frontmatter", "---\n---\n\nText.\n", page("")),
        noEdit("BOM on a cut page", bom + cutPkPage("b")),
        noEdit("UTF-16", std::string("\xFF\xFE-\0-\0-\0", 8)),
        noEdit("cut page", cutPkPage("b")),
        noEdit("invalid UTF-8", with("") + "\xFF"),
        noEdit("a conflict of which neither side parses", with("<<<<<<< ours\nx: [\n=======\nx: {\n>>>>>>> theirs\n")),
        noEdit("a conflict within another", with("") + "<<<<<<< ours\n<<<<<<< mine\nx\n=======\ny\n>>>>>>> theirs\n",
               "conflict-markers"),
        noEdit("second frontmatter", pkPage("b", {}, with("")), "second-frontmatter"),
        noEdit("time without a zone", replaced(with(""), "+00:00", "")),
        noEdit("colon in a value of two lines", with("description: x: y\n  and more\n")),
        noEdit("mending would share an id", bom + pkPage("a")),
        {"BOM in a bundle",
         okf(listing, {{"c.md", bom + page("title: C\n")}}),
         "wiki.page.hidden-frontmatter",
         Safe,
         {{"c.md", page("title: C\n")}}},
        {"no type in a bundle",
         okf(listing, {{"b.md", untyped}}),
         "wiki.page.no-type",
         Choice,
         {{"b.md", replaced(typed, "Reference", "\"My: type\"")}},
         "My: type"},
        {"scalar tags in a bundle", okf(listing, {{"c.md", page("tags: x, y\n")}}), "wiki.page.field", None},
        {"a Markdown folder gets no index",
         {{"one.md", "---\ntitle: a: b\n---\n"}, {"two.md", "Text.\n"}},
         "wiki.page.unparseable",
         Safe,
         {{"one.md", "---\ntitle: \"a: b\"\n---\n"}}},
        {"a Markdown folder keeps its index",
         {{"one.md", "---\ntitle: a: b\n---\n"},
          {"two.md", "Text.\n"},
          {"index.md", "- [One](one.md)\n- [Gone](gone.md)\n"}},
         "wiki.page.unparseable",
         Safe,
         {{"one.md", "---\ntitle: \"a: b\"\n---\n"}}},
    };
}

std::vector<Scenario> listIndexScenarios()
{
    const std::string all = "- [A](a.md)\n- [B](b.md)\n- [C](c.md)\n";
    auto doubtful = relist("doubtful in a bundle", "dead", all + "- [Guide](Guide.md)\n", all,
                           {{"guide.md", "---\ntype: x\n"}, {"GUIDE.md", "---\ntype: x\n"}});
    const auto typed = [](const std::string& type) { return "---\ntype: " + type + "\ntitle: D\n---\n"; };
    const auto twice = all + "- [C](c.md)\n";
    auto guessed = relist("repeated in a guessed bundle", "repeated", twice, all, {{"index.md", twice}});
    guessed.changes["index.md"] = all;
    doubtful.losesAnItem = true;
    return {
        relist("generated style", "unlisted", "# Reference\n\n* [A](a.md) - Ay.\n* [C](c.md)\n",
               "# Reference\n\n* [A](a.md) - Ay.\n* [B](b.md) - Bee.\n* [C](c.md)\n"),
        relist("hand-picked order", "unlisted", "Read on.\n\n- [C](./c.md)\n- [A](./a.md)\n\nBye.\n",
               "Read on.\n\n- [C](./c.md)\n- [A](./a.md)\n- [B](./b.md)\n\nBye.\n"),
        relist("root links and CRLF", "unlisted", "+ [A](/a.md): Ay.\r\n+ [C](/c.md)\r\n",
               "+ [A](/a.md): Ay.\r\n+ [B](/b.md): Bee.\r\n+ [C](/c.md)\r\n"),
        relist("no final line break", "unlisted", "- [A](a.md)\n- [B](b.md)", all),
        relist("a new section", "unlisted", "## Reference\n\n" + all,
               "## Reference\n\n" + all + "\n## Tool\n\n- [D](d.md)\n", {{"d.md", typed("Tool")}}),
        relist("beside its like", "unlisted", "## Read (1)\n- [E](in/e.md)\n\n## Rest\n" + all,
               "## Read (1)\n- [D](in/d.md)\n- [E](in/e.md)\n\n## Rest\n" + all,
               {{"in/d.md", typed("source")}, {"in/e.md", typed("source")}}),
        relist("under an empty heading that names it", "unlisted", "## Entities (0)\nNone yet.\n\n## Rest\n" + all,
               "## Entities (0)\n- [D](d.md)\n\nNone yet.\n\n## Rest\n" + all, {{"d.md", typed("entity")}}),
        relist("where types are mixed", "unlisted", "# Files\n\n" + all, "# Files\n\n" + all + "- [D](d.md)\n",
               {{"d.md", typed("Tool")}}),
        safely(relist("a link in another letter case", "dead",
                      "- [A](./A.md#top \"Tip\") - Ask Kim.\n- [B](b.md)\n- [C](c.md)\n",
                      "- [A](./a.md#top \"Tip\") - Ask Kim.\n- [B](b.md)\n- [C](c.md)\n")),
        safely(relist("a link in another Unicode form", "dead", all + "- [D](Sub/caf%C3%A9.md) - Ask Kim.\n",
                      all + "- [D](sub/cafe\xCC\x81.md) - Ask Kim.\n", {{"sub/cafe\xCC\x81.md", page("")}})),
        safely(relist("a misspelt link to a failing page", "dead", all + "- [Guide](Guide.md)\n",
                      all + "- [Guide](guide.md)\n", {{"guide.md", "---\ntype: x\n"}})),
        safely(relist("repeated in another spelling", "repeated", all + "- [C](C.md)\n", all)),
        guessed,
        relist("repeated in a bundle that is a site too", "repeated", twice, all, {{"mkdocs.yml", ""}}),
        {"an index of zeros", okf(all + std::string(64, '\0') + "\n- [C](c.md)\n"), "wiki.index.missing", None},
        {"a dead line with a paragraph below it", okf(all + "- [Gone](gone.md)\n\n  My note.\n"), "wiki.index.dead",
         Refused},
        relist("awkward characters", "unlisted", all, all + "- [D \\[x\\]](d%20%281%29.md)\n",
               {{"d (1).md", page("title: D [x]\n")}}),
        relist("a folder", "unlisted", all + "\n# Folders\n\n- [one](one/) - Mine.\n",
               all + "\n# Folders\n\n- [one](one/) - Mine.\n- [two](two/)\n",
               {{"one/index.md", "- [X](x.md)\n"},
                {"one/x.md", page("")},
                {"two/index.md", "- [X](x.md)\n"},
                {"two/x.md", page("")}}),
        relist("dead in a bundle", "dead", "- [Gone](gone.md)\n" + all + "\nBye.\n", all + "\nBye.\n"),
        safely(relist("repeated in a bundle", "repeated", twice, all)),
        relist("a failing page stays listed", "dead", all + "- [Gone](gone.md)\n", all, {{"b.md", "---\ntype: x\n"}}),
        doubtful,
        {"a table", okf("| Page |\n|---|\n| [A](a.md) |\n| [B](b.md) |\n"), "wiki.index.unlisted", Refused},
        {"a dead line with notes below it", okf(all + "- [Gone](gone.md)\n  - My note.\n"), "wiki.index.dead", Refused},
    };
}

std::vector<Scenario> fileScenarios()
{
    const std::string code = "wiki.temp.leftover";
    const std::string indexCopy = "wiki/.index.md.4200001.1.0.tmp";
    const std::string logCopy = "wiki/.log.md.4200001.1.0.tmp";
    const std::string log = "# Update Log\n\n## 2026-09-21\n* **Creation**: [a](/a.md)\n";
    const std::string current = ".prompt-snapshots/project/current";
    const std::string pointerCopy = ".prompt-snapshots/project/.current.4200001.0.tmp";
    const Snapshot fresh({{"a", "Text.\n"}, {"b", "Text.\n"}});
    const Snapshot old({{"a", "Earlier.\n"}, {"b", "Text.\n"}});
    const Snapshot lastCopy({{"a", "Text.\n"}, {"lost", "Only here.\n"}});
    const auto published = [&](Files files) {
        files.insert({{current, fresh.pointer}, {fresh.path, fresh.bytes}});
        return pk(std::move(files));
    };
    const auto repointed = [&](std::string name, const std::optional<std::string>& pointer) {
        return Scenario{std::move(name),
                        published({{current, pointer}, {old.path, old.bytes}}),
                        "wiki.snapshot.pointer",
                        Safe,
                        {{current, fresh.pointer}}};
    };
    return {
        {"index fragment", pk({{indexCopy, "---\nokf"}}), code, Safe, {{indexCopy, {}}}},
        {"index duplicate", pk({{indexCopy, pkIndex(a + b)}}), code, Safe, {{indexCopy, {}}}},
        {"complete index", pk({{indexCopy, pkIndex(a + b + gone)}}), code, Choice, {{indexCopy, {}}}},
        {"writer alive", pk({{"wiki/.index.md." + std::to_string(::getpid()) + ".1.0.tmp", "-"}}), code, Refused},
        {"log fragment", pk({{logCopy, "# Update"}, {"wiki/log.md", log}}), code, Safe, {{logCopy, {}}}},
        {"log fragment with a new line",
         pk({{logCopy, "# Update Log\n\n## 2026-09-22\n* New\n"}, {"wiki/log.md", log}}),
         code,
         Choice,
         {{logCopy, {}}}},
        {"real log shorter", pk({{logCopy, log + "* More\n"}, {"wiki/log.md", log}}), code, Refused},
        {"real log missing", pk({{logCopy, log}}), code, Refused},
        {"pointer fragment", published({{pointerCopy, "12"}}), code, Safe, {{pointerCopy, {}}}},
        {"complete pointer", published({{pointerCopy, old.pointer}}), code, Choice, {{pointerCopy, {}}}},
        repointed("pointer missing", {}),
        repointed("pointer empty", ""),
        repointed("pointer dangling", lastCopy.pointer),
        repointed("pointer outside the store", "../../../outside\n"),
        {"no snapshot matches", pk({{current, ""}, {old.path, old.bytes}}), "wiki.snapshot.pointer", Refused},
        {"torn snapshot",
         published({{old.path, old.bytes.substr(0, 99)}}),
         "wiki.snapshot.torn",
         Choice,
         {{old.path, {}}}},
        {"torn live snapshot",
         published({{fresh.path, fresh.bytes.substr(0, 99)}}),
         "wiki.snapshot.torn",
         Choice,
         {{fresh.path, {}}}},
        {"orphan", published({{old.path, old.bytes}}), "wiki.snapshot.orphan", Choice, {{old.path, {}}}},
        {"orphan with a lost page", published({{lastCopy.path, lastCopy.bytes}}), "wiki.snapshot.orphan", Refused},
        {"stale snapshot", pk({{current, old.pointer}, {old.path, old.bytes}}), "wiki.snapshot.stale", None},
    };
}

} // namespace bindery::test
