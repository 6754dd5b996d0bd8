#include "model/discovery/Detection.h"
#include "tests/model/Inspecting.h"

#include <filesystem>

namespace bindery::test {
namespace {

const std::string typedPage = "---\ntype: T\n---\n";

} // namespace

class DetectionTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        for (const auto* root : {"pk", "project/.prometheus/knowledge", "home/.prometheus/knowledge",
                                 "home/.prometheus/knowledge/shared", "several/one", "several/two"})
            writePkWiki(m_sandbox, root, {"a", "sub/b"});
        m_sandbox.write(pointerPath("pk"), "");
        m_sandbox.write("project/README.md", "Text");
        m_sandbox.write("checkout/wiki/a.md", pkPage("a"));
        m_sandbox.write("damaged/wiki/a.md", cutPkPage("a"));
        m_sandbox.write("locked/wiki/.index.lock", "");
        m_sandbox.write("copy/a.md", pkPage("a"));
        m_sandbox.write("copy/index.md", pkIndex(pkLine("a")));
        m_sandbox.write("heading/wiki/index.md", "# Wiki Index\n");
        m_sandbox.write("heading/wiki/a.md", "Text");
        m_sandbox.write("declared/index.md", "---\nokf_version: \"0.3\"\n---\n");
        m_sandbox.write("declared/deep/note.md", "Text");
        m_sandbox.write("typed/index.md", "* [sub](sub/index.md)\n");
        m_sandbox.write("typed/sub/index.md", "* [a](a.md)\n");
        m_sandbox.write("typed/sub/a.md", typedPage);
        m_sandbox.makeFolder("vault/.obsidian");
        m_sandbox.write("vault/daily/a.md", typedPage);
        m_sandbox.write("notes/a.md", "Text");
        m_sandbox.write("code/main.c", "int main;");
        m_sandbox.write("code/node_modules/x/README.md", "Text");
        m_sandbox.makeFolder("empty");
        for (const auto* root : {"cut", "emptied", "pageless", "lookalike"})
            m_sandbox.write(root + std::string("/wiki/index.md"), pkIndex(pkLine("a")));
        m_sandbox.write("cut/wiki/a.md", pkPage("a").substr(0, 30));
        m_sandbox.write("emptied/wiki/a.md", "");
        m_sandbox.write("lookalike/wiki/a.md", typedPage);
        m_sandbox.write("checkout/README.md", "Text");
        m_sandbox.write("deep/README.md", "Text");
        writePkWiki(m_sandbox, "deep/a/b/c/kb", {"a"});
        m_sandbox.write("linked/a.md", std::string(typedPage) + "See [[b]].\n");
        std::filesystem::create_directory_symlink("pk", m_sandbox.path("shortcut"));
    }

    void findsTheStore_data()
    {
        QTest::addColumn<QString>("stores");
        for (const auto* path : {"pk", "pk/", "pk/wiki", "pk/wiki/sub", "pk/wiki/index.md", "pk/wiki/sub/b.md",
                                 "pk/.prompt-snapshots/project/current", "shortcut"})
            QTest::newRow(path) << "pk pk wiki";
        QTest::newRow("project") << "pk project/.prometheus/knowledge wiki";
        QTest::newRow("project/.prometheus") << "pk project/.prometheus/knowledge wiki";
        QTest::newRow("home") << "pk home/.prometheus/knowledge wiki, pk home/.prometheus/knowledge/shared wiki";
        QTest::newRow("several") << "pk several/one wiki, pk several/two wiki";
        QTest::newRow("checkout") << "pk checkout wiki";
        QTest::newRow("damaged") << "pk damaged wiki";
        QTest::newRow("locked") << "pk locked wiki";
        QTest::newRow("cut") << "pk cut wiki";
        QTest::newRow("emptied") << "pk emptied wiki";
        QTest::newRow("pageless") << "pk pageless wiki";
        QTest::newRow("lookalike") << "okf lookalike/wiki";
        QTest::newRow("checkout/README.md") << "pk checkout wiki";
        QTest::newRow("deep") << "pk deep/a/b/c/kb wiki";
        QTest::newRow("declared/deep") << "okf declared";
        QTest::newRow("vault/daily") << "markdown vault";
        QTest::newRow("linked") << "markdown linked";
        QTest::newRow("copy") << "pk copy";
        QTest::newRow("heading") << "markdown heading";
        QTest::newRow("declared") << "okf declared";
        QTest::newRow("declared/deep/note.md") << "okf declared";
        QTest::newRow("typed") << "okf typed";
        QTest::newRow("typed/sub/a.md") << "okf typed";
        QTest::newRow("vault") << "markdown vault";
        QTest::newRow("vault/daily/a.md") << "markdown vault";
        QTest::newRow("notes") << "markdown notes";
        for (const auto* path : {"code", "code/main.c", "empty"})
            QTest::newRow(path) << "";
    }
    void findsTheStore() { QTEST(detected(QTest::currentDataTag()), "stores"); }

    void aSiteIsNoBundle_data()
    {
        QTest::addColumn<std::string>("format");
        for (const auto* marker : {"hugo.toml", "config.toml", "archetypes/a.txt", "_config.yml", "mkdocs.yml",
                                   "docusaurus.config.ts", "astro.config.mjs", ".eleventy.js", "eleventy.config.js",
                                   "quartz.config.ts", ".vitepress/config.mts", "book.toml"})
            QTest::newRow(marker) << std::string("markdown");
        for (const auto* other : {"Cargo.toml", "content/config.toml", "astro.config.md", "conf.py"})
            QTest::newRow(other) << std::string("okf");
    }
    void aSiteIsNoBundle()
    {
        QFETCH(std::string, format);
        const Sandbox sandbox;
        sandbox.write("repo/site/" + std::string(QTest::currentDataTag()), "");
        sandbox.write("repo/site/content/posts/a.md", typedPage);
        sandbox.write("repo/site/content/posts/index.md", "* [a](a.md)\n");
        for (const auto* path : {"repo", "repo/site", "repo/site/content/posts", "repo/site/content/posts/a.md"})
            QCOMPARE(sandbox.store(path).format, format);
        const auto posts = ReadOnlyTree::open(sandbox.path("repo/site/content/posts")).value();
        const auto entries = posts.list("").value();
        QCOMPARE(findFormat("okf")->recognise({posts, entries}).size(), format == "okf" ? 1U : 0U);
    }

    void theUserMayNameTheFormat()
    {
        QCOMPARE(detected("notes", "okf"), "okf notes");
        QCOMPARE(detected("typed", "markdown"), "markdown typed");
        QCOMPARE(detected("notes", "pk"), "");
    }

    void anUnreadableWikiIsNotTakenForNoStore()
    {
        const Sandbox sandbox;
        writePkWiki(sandbox, "kb", {"a"});
        const AsOrdinaryUser user(sandbox);
        std::filesystem::permissions(sandbox.path("kb/wiki"), std::filesystem::perms::none);
        QVERIFY(inspect(sandbox.store("kb")).verdict() == Verdict::Unreadable);
    }

    void anIndexOfAnotherRootIsLeftAlone_data()
    {
        QTest::addColumn<std::string>("root");
        QTest::addColumn<std::string>("target");
        QTest::addColumn<bool>("leftAlone");
        const auto row = [](const char* name, const std::string& root, const std::string& target, bool leftAlone) {
            QTest::newRow(name) << root << target << leftAlone;
        };
        row("opened above its bundle", "repo", "/a.md", true);
        row("opened below its bundle", "repo/kb", "/kb/a.md", true);
        row("the page is gone", "repo", "/gone.md", false);
        row("the page has moved", "repo/kb", "/old/a.md", false);
    }
    void anIndexOfAnotherRootIsLeftAlone()
    {
        QFETCH(const std::string, root);
        QFETCH(const std::string, target);
        QFETCH(const bool, leftAlone);
        const Sandbox sandbox;
        sandbox.write("repo/kb/a.md", typedPage);
        sandbox.write("repo/kb/index.md", "# Note\n\n* [A](" + target + ") - by hand\n");
        const auto examination = Rig().examine({"okf", sandbox.path(root), ""});
        QCOMPARE(examination.offers.all.empty(), leftAlone);
        QCOMPARE(findingsOf(examination.inspection, "wiki.index.other-root").size(), leftAlone ? 1U : 0U);
        QCOMPARE(problemCodes(examination.inspection), leftAlone ? "" : "wiki.index.dead");
    }

    void aReadmeDoesNotDamageABundle()
    {
        const Sandbox sandbox;
        sandbox.write("README.md", "Text");
        sandbox.write("index.md", "Welcome");
        QCOMPARE(problemCodes(inspect({"okf", sandbox.path(), ""})), "");
        sandbox.write("other.md", "Text");
        QCOMPARE(problemCodes(inspect({"okf", sandbox.path(), ""})), "wiki.page.no-type");
    }

    void aMissingPathIsAnError()
    {
        const auto stores = detectStores(m_sandbox.path("gone"));
        QVERIFY(!stores && stores.error().isAbsent());
        QVERIFY(stores.error().text().contains("gone"));
    }

    void eachOwnerHasItsOwnPages_data()
    {
        QTest::addColumn<std::string>("format");
        QTest::addColumn<std::string>("version");
        QTest::addColumn<QString>("keys");
        const auto row = [](const std::string& format, const std::string& version, const char* keys) {
            QTest::newRow((format + version).c_str()) << format << version << keys;
        };
        row("pk", "0.2", "._a.md .git/a.md .hidden/a.md Index.md a.md");
        row("okf", "0.2", "._a.md .hidden/a.md Index.md a.md");
        row("okf", "0.3", "Index.md a.md");
        row("markdown", "", "Index.md a.md b.MD c.markdown index.md sub/log.md");
    }
    void eachOwnerHasItsOwnPages()
    {
        QFETCH(std::string, format);
        QFETCH(std::string, version);
        const Sandbox sandbox;
        for (const auto* path :
             {"a.md", "b.MD", "c.markdown", "Index.md", ".md", "._a.md", ".hidden/a.md", ".git/a.md", "sub/log.md"})
            sandbox.write(path, typedPage);
        sandbox.write("index.md", "---\nokf_version: \"" + version + "\"\n---\n");
        QTEST(keysOf(inspect({format, sandbox.path(), ""})), "keys");
    }

private:
    QString detected(std::string_view path, std::string_view format = {}) const
    {
        QStringList found;
        const auto stores = detectStores(m_sandbox.path(path), format);
        for (const auto& store : stores.value())
            found << escapedForDisplay(store.format + ' ' + store.root.substr(m_sandbox.path().size() + 1) + ' '
                                       + store.content)
                         .trimmed();
        return found.join(", ");
    }

    Sandbox m_sandbox;
};

const Suite<DetectionTest> detectionSuite;

} // namespace bindery::test

#include "DetectionTest.moc"
