#include "tests/support/WikiScenarios.h"

// What people, templates, language models and sync tools do to the text of pages.
namespace bindery::test {
namespace {

using Files = Scenario::Files;
using enum RepairClass;

const std::string hidden = "wiki.page.hidden-frontmatter";
const std::string unparseable = "wiki.page.unparseable";

/// One page, in a store of each kind.
Files inVault(const std::string& text)
{
    return {{".obsidian/app.json", "{}"}, {"a.md", text}};
}

Files inBundle(const std::string& text)
{
    return {{"index.md", "---\nokf_version: \"0.2\"\n---\n\n- [a](a.md)\n"}, {"a.md", text}};
}

Files inPk(const std::string& text)
{
    return {{"wiki/index.md", pkIndex(pkLine("a"))}, {"wiki/.index.lock", ""}, {"wiki/a.md", text}};
}

Files with(Files files, const std::string& path, const std::string& text)
{
    files[path] = text;
    return files;
}

std::string note(const std::string& fields)
{
    return "---\n" + fields + "\n---\n\nText.\n";
}

Scenario pkEdit(std::string name, const std::string& before, const std::string& after, const std::string& option = {})
{
    return {std::move(name),
            inPk(pkPage("a", before)),
            unparseable,
            option.empty() ? Safe : Choice,
            {{"wiki/a.md", pkPage("a", after)}},
            option};
}

Scenario noteChoice(std::string name, const std::string& before, const std::string& after,
                    const std::string& option = {})
{
    return {std::move(name), inVault(note(before)), unparseable, Choice, {{"a.md", note(after)}}, option};
}

} // namespace

std::vector<Scenario> fieldScenarios()
{
    return {
        pkEdit("tags parted by spaces", "tags: ruby jekyll\n", "tags: [ruby, jekyll]\n", "split"),
        pkEdit("one tag with a space", "tags: ruby jekyll\n", "tags: [ruby jekyll]\n", "whole"),
        pkEdit("tags parted by wide commas", "tags: 机器学习，数据库\n", "tags: [\"机器学习\", \"数据库\"]\n", "split"),
        pkEdit("tags parted by semicolons", "tags: deep learning; data\n", "tags: [deep learning, data]\n", "split"),
        pkEdit("tags parted by slashes", "tags: ruby/jekyll\n", "tags: [ruby, jekyll]\n", "split"),
        pkEdit("hashtags", "tags: '#a#b'\n", "tags: [\"#a\", \"#b\"]\n", "split"),
        pkEdit("a list in quotes", "tags: \"[okf, 'root']\"\n", "tags: [okf, root]\n", "split"),
        pkEdit("a list in a block", "tags: | # mine\n  - alpha\n  - beta\n", "tags: [alpha, beta] # mine\n", "split"),
        pkEdit("two addresses", "sources: a.example/x b.example/y\n", "sources: [a.example/x, b.example/y]\n", "split"),
        pkEdit("two wikilinks", "links: '[[a b]] [[c]]'\n", "links: [\"[[a b]]\", \"[[c]]\"]\n", "split"),
        pkEdit("one address", "sources: https://a.example/x#y\n", "sources: [\"https://a.example/x#y\"]\n"),
        pkEdit("one tag of several words", "tags: node.js-über_alles\n", "tags: [\"node.js-über_alles\"]\n"),
        {"tags with an anchor", inPk(pkPage("a", "tags: &mine x\n")), unparseable, Refused},

        pkEdit("a comment on a repeat", "tags: [x]\ntags: [x]\t# mine\n", "tags: [x]\t# mine\n"),
        pkEdit("comments in both copies", "tags: # one\n- x\ntags:\n# two\n- x\n", "tags: # one\n- x\n# two\n"),
        pkEdit("a comment on the value that goes", "revision: 2 # by Kim\n", "# by Kim\n", "first"),
        pkEdit("a hash in a repeat is no comment", "tags: ['é #a']\ntags: [\"é #a\"]\n", "tags: ['é #a']\n"),
        noteChoice("a comment after a colon", "title: Plan: two # draft", "title: \"Plan: two\" # draft", "comment"),
        noteChoice("a number after a colon", "title: Fix: issue #12", "title: \"Fix: issue #12\"", "text"),
        {"a colon in a summary",
         inVault(note("summary: a: b")),
         unparseable,
         Safe,
         {{"a.md", note("summary: \"a: b\"")}}},
        noteChoice("two fields on a line", "title: Kiln tags: clay", "title: \"Kiln tags: clay\""),
        {"a comment in a blank type", inBundle(note("type: | # later")), "wiki.page.no-type", Refused},
        {"a comment after a blank type",
         inBundle(note("type: # later")),
         "wiki.page.no-type",
         Choice,
         {{"a.md", note("type: T # later")}},
         "T"},

        {"a Templater template", inVault(note(R"(title: <% tp.date.now("YYYY") + ": " + tp.file.title %>)")),
         "wiki.page.template", None},
        {"a template in its folder", with(inVault(""), "Templates/b.md", note("title: Meeting: {{topic}}")),
         "wiki.page.template", None},
        {"a template's code in a bundle", inBundle(note("type: T\ntitle: <% a(\"b\") + \": \" %>")), unparseable,
         Refused},
        {"Liquid with quotes", inVault(note("title: Day: {{ now | date: \"%Y\" }}")), unparseable, Refused},
        {"Jinja with a backslash", inVault(note("title: Day: {% x '\\n' %}")), unparseable, Refused},
        noteChoice("a variable after a colon", "title: Day: ${name}", "title: \"Day: ${name}\""),
    };
}

std::vector<Scenario> wholePageScenarios()
{
    const std::string block = "---\ntype: T\ntitle: a\n---\n";
    const auto uncover = [](std::string name, const std::string& before, const std::string& after,
                            const std::string& option = {}) {
        return Scenario{std::move(name), inBundle(before), hidden, Choice, {{"a.md", after}}, option};
    };
    const auto crlf = [](const std::string& text) { return replaced(text, "\n", "\r\n"); };
    const std::string code = "\nText.\n\n```sh\nls\n```\n";
    auto dropping = uncover("a stray line, dropped", "Here it is:\n" + block + "Text.\n", block + "Text.\n", "drop");
    const std::string copy = "a (conflicted copy 2026-01-01 120000).md";
    const std::string conflict = "wiki.page.sync-conflict";
    Scenario differing{"a conflicting copy", with(inVault("One.\n"), copy, "Two.\n"), conflict, Choice, {{copy, {}}}};
    dropping.losesAnItem = differing.losesAnItem = true;
    return {
        uncover("a fence around the page", "```markdown\n" + block + code + "```\n", block + code),
        uncover("a fence around the block", crlf("```yaml\n" + block + "```\n" + code), crlf(block + code)),
        uncover("a fence that never closes", "\xEF\xBB\xBF```\n" + block + code, block + code),
        uncover("a long fence", "````md\n" + block + code + "````\nBye.\n", block + code + "Bye.\n"),
        uncover("a fence in place of dashes", "```yaml\ntype: T\ntitle: a\n```\n" + code, block + code),
        uncover("a fence around a block with a colon", "~~~\n---\ntype: T\ntitle: a: b\n---\n~~~\n",
                "---\ntype: T\ntitle: \"a: b\"\n---\n"),
        uncover("a stray line", "# Kiln\n" + block + "Text.\n", block + "\n# Kiln\n\nText.\n"),
        uncover("a remark and a fence", "Sure!\n\n```\n" + block + "\nText.\n```", block + "\nSure!\n\nText.\n",
                "move"),
        uncover("empty lines before the block", "\n \n" + block, block),
        dropping,
        {"a fence in a vault", inVault("```yaml\n" + block + "```\n"), hidden, Choice, {{"a.md", block}}},
        {"a fence in a pk wiki",
         inPk("```\n" + pkPage("a") + "```\n"),
         unparseable,
         Choice,
         {{"wiki/a.md", pkPage("a")}}},
        {"a fence around a broken block", inBundle("```\n---\ntype: \"T\n---\n```\n"), hidden, Refused},
        {"a type over a fenced second block", inBundle("---\ntitle: a\n---\n```yaml\n" + block + "```\n"),
         "wiki.page.no-type", Refused},
        {"a type over fields without dashes", inBundle("type: T\ntitle: a\n\nText.\n"), "wiki.page.no-type", Refused},
        {"BOM in a vault", inVault("\xEF\xBB\xBF" + block), hidden, Safe, {{"a.md", block}}},
        {"zeros in a vault", inVault("Text" + std::string(64, '\0')), unparseable, Refused},
        differing,
        {"a duplicate by a sync tool",
         with(inVault("One.\n"), copy, "One.\r\n"),
         conflict,
         Choice,
         {{copy, {}}},
         {},
         true},
        {"a conflicting copy in a pk wiki",
         with(inPk(pkPage("a")), "wiki/" + copy, pkPage("a")),
         conflict,
         Choice,
         {{"wiki/" + copy, {}}},
         {},
         true},
    };
}

std::vector<Scenario> allScenarios()
{
    std::vector<Scenario> all;
    for (auto group : {pkIndexScenarios(), pageScenarios(), fieldScenarios(), wholePageScenarios(), noteScenarios(),
                       listIndexScenarios(), fileScenarios()})
        std::ranges::move(group, std::back_inserter(all));
    return all;
}

} // namespace bindery::test
