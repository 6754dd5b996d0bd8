#include "tests/model/Inspecting.h"

namespace bindery::test {
namespace {

using Files = std::map<std::string, std::string>;

Inspection inspectNotes(const Sandbox& sandbox, const Files& files)
{
    for (const auto& [path, text] : files)
        sandbox.write("kb/" + path, text);
    return inspect(sandbox.store("kb"));
}

QString pathsOf(const Inspection& inspection, std::string_view code)
{
    QStringList paths;
    for (const auto& finding : findingsOf(inspection, code))
        paths << escapedForDisplay(finding.path);
    return paths.join(' ');
}

/// Words that no other seed gives in this order.
std::string prose(unsigned seed)
{
    std::string text;
    for (unsigned word = 0; word < 300; ++word)
        text += ContentHash::of(std::to_string((seed * 1000) + word)).hex().substr(0, 5) + ' ';
    return text;
}

} // namespace

/// A folder of notes is read by the rules of the program that keeps it.
class KeeperTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void linksFollowTheKeepersRules_data()
    {
        QTest::addColumn<std::string>("marker");
        QTest::addColumn<std::string>("text");
        QTest::addColumn<QString>("destinations");
        const auto row = [](const std::string& marker, const std::string& text, const char* destinations) {
            QTest::newRow(qPrintable(escapedForDisplay(marker + ": " + text))) << marker << text << destinations;
        };
        const std::string obsidian = ".obsidian/app.json";
        row(obsidian, "---\nup: \"[[Moon]]\"\nall:\n  - \"[[Gone]]\"\nnot: a [[Gone]] b\n---\n", "Moon.md broken");
        row(obsidian, "[[Moon#New phases]] [[Moon#new PHASES]] [[Moon#Old]]", "Moon.md Moon.md Moon.md#");
        row(obsidian, "[x](Moon.md#New%20phases) [x](Moon.md#new-phases) [x](#gone)", "Moon.md Moon.md a.md#");
        row(obsidian, "[[Moon#^full]] [[Moon#^nope]] [[Moon#In code]]", "Moon.md Moon.md# Moon.md#");
        row(obsidian, "$[[1,2]]$\n\n$$\n[[3]]\n$$\n\n%% [[Draft]]\n\n[[Idea]] %%", "");
        row(obsidian, "It costs $5, says [[Moon]], or $6.", "Moon.md");
        row(obsidian, "[[Luna]] [[Our satellite]] [[{{date}}]]", "Moon.md broken unchecked");
        const std::string logseq = "logseq/config.edn";
        row(logseq, "- [[sea/tides]] [[Ebb]] [x]([[sea/tides]]) [[Jan 1st, 2026]]",
            "sea___tides.md sea___tides.md sea___tides.md unwritten");
        row(logseq, "- ![x](./a.png) ![x](assets/gone.png)", "assets/a.png broken");
        const std::string dendron = "dendron.yml";
        row(dendron, "[[The moon|Moon]] [[Moon|The moon]] [[x|Moon#new-phases]]", "Moon.md broken Moon.md");
        row(dendron, "[[dendron://kb/Moon]] [[dendron://kb/gone]] [[dendron://other/gone]]",
            "Moon.md broken unchecked");
        const std::string site = "hugo.toml";
        row(site, "[x](/Moon/) ![x](/img/b.png) [x](/tags/sea/) [x](gone.md)",
            "Moon.md static/img/b.png address broken");
        row(site,
            "{{< code-toggle >}}\n[[menus.main]]\n{{< /code-toggle >}} [[Gone]] {% highlight toml %}[[a]]{% "
            "endhighlight %}",
            "broken");
        row("README.txt", "[x](/tags/sea/) [[Our satellite]]", "broken Moon.md");
    }
    void linksFollowTheKeepersRules()
    {
        QFETCH(std::string, marker);
        QFETCH(std::string, text);
        const Sandbox sandbox;
        const auto inspection =
            inspectNotes(sandbox, {{marker, marker == "dendron.yml" ? "vaults: [{fsPath: ., name: kb}]" : ""},
                                   {"a.md", text},
                                   {"Moon.md", "---\ntitle: Our satellite\naliases: [Luna]\n---\n# New *phases*\n\nIt "
                                               "is full. ^full\n\n```\n# In code\n```\n"},
                                   {"sea___tides.md", "alias:: Ebb\n\n- Text\n"},
                                   {"assets/a.png", ""},
                                   {"static/img/b.png", ""}});
        QTEST(destinationsOf(inspection, "a.md"), "destinations");
    }

    void aSitesAddressesAreMentionedOnce()
    {
        const Sandbox sandbox;
        const auto inspection =
            inspectNotes(sandbox, {{"hugo.toml", ""}, {"a.md", "[x](/x/) [y](/y/)"}, {"b.md", "[z](/z/)"}});
        const auto notes = findingsOf(inspection, "wiki.link.unchecked");
        QCOMPARE(notes.size(), 1U);
        QCOMPARE(notes[0].count, 3U);
        QCOMPARE(pathsOf(inspection, "wiki.link.broken"), "");
    }

    void onlyDendronFailsOnARepeatedKey()
    {
        const Sandbox sandbox;
        QCOMPARE(problemsOf(inspectNotes(sandbox, {{"a.md", "---\nid: a\nid: b\n---\n"}})), "");
        QCOMPARE(problemsOf(inspectNotes(sandbox, {{"dendron.yml", ""}})), "page.unparseable a.md:3:1 repeated-key");
    }

    void anAgentsIndexIsSetBesideItsMemories()
    {
        const auto memory = [](const std::string& name, const std::string& body) {
            return "---\nname: " + name + "\ndescription: About it\ntype: project\n---\n" + body;
        };
        const Sandbox sandbox;
        std::string index = "- [A](a.md)\n- [B](b.md)\n" + replaced(std::string(198, '\n'), "\n", "- filler\n");
        auto inspection = inspectNotes(
            sandbox, {{"MEMORY.md", index}, {"a.md", memory("one", "[[two]]")}, {"b.md", memory("two", "")}});
        QCOMPARE(problemsOf(inspection), "");
        QCOMPARE(destinationsOf(inspection, "a.md"), "b.md");
        inspection =
            inspectNotes(sandbox, {{"MEMORY.md", index + "- [Gone](gone.md)\n"}, {"c.md", memory("three", "")}});
        QCOMPARE(problemCodes(inspection), "wiki.index.dead wiki.index.too-long wiki.index.unlisted");
    }

    void anotherAgentsMemoryFileIsNoIndex()
    {
        const Sandbox sandbox;
        QCOMPARE(problemsOf(inspectNotes(sandbox, {{"MEMORY.md", "Likes tea.\n"}, {"SOUL.md", "Be kind.\n"}})), "");
    }

    void anAttachmentIsUnusedOnlyIfNothingNamesIt()
    {
        const Sandbox sandbox;
        Files files{{".obsidian/app.json", "{}"},
                    {"a.md", "---\ncover: cover.png\n---\n![[linked.png]] <img src=\"in%20html.png\">"},
                    {"board.canvas", R"({"nodes":[{"file":"pics/on canvas.png"}]})"},
                    {"books.base", "image: based.png"}};
        for (const auto* name : {"cover", "linked", "in html", "on canvas", "based", "spare"})
            files["pics/" + std::string(name) + ".png"] = name;
        QCOMPARE(pathsOf(inspectNotes(sandbox, files), "wiki.attachment.unused"), "pics/spare.png");
        // The text that a damaged page has lost may have named it.
        QCOMPARE(pathsOf(inspectNotes(sandbox, {{"b.md", std::string(8, '\0')}}), "wiki.attachment.unused"), "");
    }

    void equalAndNearlyEqualPagesAreListed()
    {
        const Sandbox sandbox;
        const auto inspection = inspectNotes(sandbox, {{"a.md", prose(1)},
                                                       {"a copy.md", prose(1)},
                                                       {"b.md", prose(2)},
                                                       {"c.md", prose(2) + "And one more."},
                                                       {"d.md", prose(3)},
                                                       {"empty.md", ""},
                                                       {"empty too.md", ""}});
        QCOMPARE(pathsOf(inspection, "wiki.page.duplicate"), "a copy.md");
        QCOMPARE(pathsOf(inspection, "wiki.page.similar"), "c.md");
        QCOMPARE(keysWith(inspection, "alike"), "a copy.md a.md b.md c.md");
    }

    void theSamplesGiveWhatIsRight_data()
    {
        QTest::addColumn<QString>("problems");
        QTest::addColumn<std::size_t>("brokenLinks");
        QTest::newRow("links-obsidian") << "" << std::size_t{3};
        QTest::newRow("links-logseq") << "" << std::size_t{0};
        QTest::newRow("links-site") << "" << std::size_t{0};
        QTest::newRow("dendron-repeated-key") << "wiki.page.unparseable" << std::size_t{0};
        QTest::newRow("memory-folder") << "wiki.index.dead wiki.index.too-long wiki.index.unlisted" << std::size_t{0};
    }
    void theSamplesGiveWhatIsRight()
    {
        REQUIRE_SAMPLES();
        const Sandbox sandbox;
        sandbox.copyIn(okfSample("../faults/" + std::string(QTest::currentDataTag()) + "/store"), "kb");
        const auto inspection = inspect(sandbox.store("kb"));
        QTEST(problemCodes(inspection), "problems");
        QTEST(findingsOf(inspection, "wiki.link.broken").size(), "brokenLinks");
    }
};

const Suite<KeeperTest> keeperSuite;

} // namespace bindery::test

#include "KeeperTest.moc"
