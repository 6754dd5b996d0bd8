#include "model/formats/wiki/FolderSet.h"
#include "model/formats/wiki/MarkdownBounds.h"
#include "model/formats/wiki/Preview.h"
#include "model/formats/wiki/TailIndex.h"
#include "tests/model/Inspecting.h"

#include <filesystem>

// Nothing here is timed. Each large input is one on which quadratic work would take hours, or all memory.
namespace bindery::test {
namespace {

using Kind = wiki::Destination::Kind;

std::string previewOf(std::string_view markdown)
{
    return wiki::renderPreview({markdown, wiki::bundleKeeper, 0, [](auto&&...) { return wiki::PreviewReference(); }});
}

std::string referenceBomb(std::size_t uses)
{
    return "[a]: " + std::string(100'000, 'x') + "\n\n" + repeated("[a]\n\n", uses);
}

} // namespace

class GrowthTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void ordinaryMarkdownIsLeftAsItIs()
    {
        QVERIFY(!wiki::withinBounds(repeated("* [Title](/page.md) - *text*\n", 20'000)));
        QVERIFY(!wiki::withinBounds(repeated("A [link](a.md)\r\nand `code`.\r\n\r\n", 20'000)));
        QVERIFY(!wiki::withinBounds(repeated(repeated("> ", 100) + "x\n\n" + std::string(600, '-') + "\n\n", 20)));
    }

    void md4cGetsNoHugeParagraph()
    {
        for (const auto* unit : {"[", "[\n", "[\r\n", "*a", "`a`\n", "&a;", "[[a]]"}) {
            const auto text = repeated(unit, 200'000);
            const auto bounded = wiki::withinBounds(text).value_or(text);
            for (const auto& paragraph : QByteArray::fromStdString(bounded).replace("\r\r", "\1").split('\1'))
                QVERIFY2(paragraph.size() < 110'000, unit);
        }
    }

    void theLinksOfAHugeParagraphKeepTheirLines()
    {
        for (const std::string_view separator : {" ", "\n"}) {
            const auto text = "x\n" + repeated("[a](b) [[c]]" + std::string(separator), 30'000);
            const auto links = wiki::extractLinks(text, 2);
            QCOMPARE(links.size(), 60'000U);
            QCOMPARE(links.back().line, separator == " " ? 2 : 30'001);
        }
    }

    void onlyTextThatCanHoldNoLinkIsSkipped()
    {
        for (const std::string text : {"[a]\n\n[a]:\n  b\n", "[a](\nb\n'c')", "x\n\n[a](b)", "[[b]]"}) {
            const auto links = wiki::extractLinks(text + "\n\nMore.\n\nAnd more.\n", 0);
            QVERIFY2(links.size() == 1 && links.front().target == "b", text.c_str());
        }
    }

    void emptyLinesAfterADeepListAreCheap()
    {
        const auto links = wiki::extractLinks(repeated("- ", 5'000'000) + repeated("\n", 2'000'000) + "[a](b)", 0);
        QCOMPARE(links.size(), 1U);
        QCOMPARE(links.front().line, 2'000'001);
    }

    void aPageWhoseReferencesExplodeIsNotMeasured()
    {
        const Sandbox sandbox;
        sandbox.write("notes/a.md", referenceBomb(10));
        sandbox.write("notes/b.md", referenceBomb(1000));
        const auto inspection = inspect({"markdown", sandbox.path("notes"), ""});
        QCOMPARE(problemsOf(inspection), "page.unmeasured b.md:1:1 link-limit");
        QCOMPARE(wiki::scanOf(inspection).pages.front().links.size(), 10U);
    }

    void anIndexWhoseReferencesExplodeIsNotTakenForEmpty()
    {
        const Sandbox sandbox;
        sandbox.write("kb/a.md", "---\ntype: T\n---\n");
        sandbox.write("kb/index.md", "* [A](a.md)\n\n" + referenceBomb(1000));
        const auto inspection = inspect({"okf", sandbox.path("kb"), ""});
        QCOMPARE(problemsOf(inspection), "path.unreadable index.md");
        QCOMPARE(keysWith(inspection, "unlisted"), "");
    }

    void aPreviewIsShallow()
    {
        const auto count = [](const std::string& html, const char* tag) {
            return QByteArray::fromStdString(html).count(tag);
        };
        const auto quotes = previewOf(repeated("> ", 6000) + "word\n\nafter");
        QCOMPARE(count(quotes, "<table "), 32);
        QCOMPARE(count(quotes, "</table>"), 32);
        QVERIFY(quotes.contains("word") && quotes.ends_with("<p>after</p>\n"));
        QCOMPARE(count(previewOf(repeated("*a ", 500) + "b" + repeated(" c*", 500)), "<em>"), 31);
        QCOMPARE(count(previewOf(repeated("a  \nb ![c](d)\n\n---\n\n", 100)), "<p>"), 100);
    }

    void aPreviewThatWouldExplodeIsPlainText()
    {
        const auto table = [](std::size_t size) {
            return repeated("|<", size) + "|\n" + repeated("|---", size) + "|\n" + repeated("|a|\n", size);
        };
        QVERIFY(previewOf(table(20)).starts_with("<table "));
        // From 0.5, md4c itself takes so wide a table for text.
        QVERIFY(previewOf(table(300)).contains("|&lt;|&lt;") && !previewOf(table(300)).contains("<td"));
        QVERIFY(previewOf(referenceBomb(100)).starts_with("<pre>[a]: x"));
    }

    void aFolderHoldsItselfAndWhatIsBelow()
    {
        const wiki::FolderSet folders({"a", "a/b", "a-b/c", "d.md"});
        for (const auto* path : {"a", "a/a", "a/c/d", "a-b/c", "a-b/c/d", "d.md/e"})
            QVERIFY2(folders.holds(path), path);
        for (const auto* path : {"", "a-b", "ab", "a-b/cd", "d", "e"})
            QVERIFY2(!folders.holds(path), path);
        QVERIFY(wiki::FolderSet({"", "a"}).holds("b"));
    }

    void brokenLinksDoNotVisitEverySymbolicLink()
    {
        constexpr int count = 300'000;
        wiki::Listing listing;
        for (int number = 0; number < count; ++number)
            listing.symlinks.push_back("link" + std::to_string(number));
        const std::vector<wiki::Page> pages;
        const wiki::LinkResolver resolver(listing, pages, {"markdown", "/notes", ""}, wiki::Dialect::Markdown);
        for (const auto& link : listing.symlinks)
            QVERIFY(resolver.find(link + ".md").kind == Kind::Broken);
        QVERIFY(resolver.find("link7/a.md").kind == Kind::Unchecked);
    }

    void aVeryDeepPathIsFoundByAnyTail()
    {
        const auto deep = repeated("folder/", 200'000) + "a";
        wiki::TailIndex index;
        index.add("other/a", {.kind = Kind::Page, .index = 1});
        index.add(deep, {.kind = Kind::Page, .index = 2});
        const auto pageOf = [&](std::string_view tail) { return index.find(tail).value_or(wiki::Destination()).index; };
        QCOMPARE(pageOf("a"), 1U);
        QCOMPARE(pageOf("folder/a"), 2U);
        QCOMPARE(pageOf(deep), 2U);
        QCOMPARE(pageOf("older/a"), 0U);
        QCOMPARE(pageOf("folder"), 0U);
    }

    void aDeepFolderIsOpenedThroughNoLink()
    {
        const Sandbox sandbox;
        const auto deep = repeated("d/", 20);
        sandbox.write("kb/real/" + deep + "a.md", "text");
        std::filesystem::create_directory_symlink("real", sandbox.path("kb/link"));
        const auto tree = ReadOnlyTree::open(sandbox.path("kb")).value();
        QCOMPARE(tree.read("real/" + deep + "a.md", 10).value(), "text");
        QCOMPARE(tree.openFile("link/" + deep + "a.md").error().number, ELOOP);
        QVERIFY(tree.openFile("real/" + deep + "gone/a.md").error().isAbsent());
    }

    void entriesWithOneFirstLineAreToldApart()
    {
        std::vector<wiki::Page> pages(60'000);
        wiki::PageView view;
        std::string index = "## Uncategorized\n\n";
        for (auto& page : pages) {
            page.id = page.stem = 'p' + std::to_string(view.size());
            page.title = "Notes\n" + page.id;
            page.state = ItemState::Ok;
            view.push_back(&page);
            index += wiki::indexLineOf(page).text + '\n';
        }
        const auto parsed = wiki::parsePkIndex(index, view, {});
        QVERIFY(std::ranges::equal(parsed.entries, view, std::equal_to(), &wiki::IndexEntry::page));
        QCOMPARE(std::ranges::count(parsed.entries, wiki::IndexEntry::Role::Current, &wiki::IndexEntry::role), 60'000);
    }

    void repeatedLinesAreNotEachComparedWithAHugeDescription()
    {
        wiki::Page page{.stem = "a", .id = "a", .title = "A", .description = "Some words", .state = ItemState::Ok};
        const auto index = repeated("* [A](/a.md)\n", 3);
        QCOMPARE(wiki::parsePkIndex(index, {&page}, {}).strayLines.size(), 0U);
        page.description = repeated("word ", 1000);
        QCOMPARE(wiki::parsePkIndex(index, {&page}, {}).strayLines.size(), 2U);
    }

    void aHugeHeadingIsNotCopiedForEachEntry()
    {
        const auto text = "## " + std::string(100'000, 'x') + "\n\n* [A](/a.md)\n";
        const auto parsed = wiki::parsePkIndex(text, {}, {});
        QCOMPARE(parsed.entries.at(0).written.section, "Uncategorized");
        QCOMPARE(parsed.strayLines.at(0).line, 1);

        const Sandbox sandbox;
        sandbox.write("kb/index.md", text);
        const auto inspection = inspect({"okf", sandbox.path("kb"), ""});
        QCOMPARE(wiki::scanOf(inspection).listIndexes.at(0).lines.at(0).heading.size(), 1000U);
    }
};

const Suite<GrowthTest> growthSuite;

} // namespace bindery::test

#include "GrowthTest.moc"
