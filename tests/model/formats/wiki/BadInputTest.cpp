#include "model/discovery/Detection.h"
#include "model/io/Limits.h"
#include "tests/model/Inspecting.h"

#include <sys/stat.h>

#include <filesystem>

namespace bindery::test {
namespace {

namespace fs = std::filesystem;

std::string utf16(std::string_view ascii, bool bigEndian)
{
    std::string bytes;
    for (const char c : ascii)
        bytes += bigEndian ? std::string{'\0', c} : std::string{c, '\0'};
    return bytes;
}

std::string aliasBomb()
{
    std::string lines = "k0: &k0 [x, x]\n";
    for (int level = 1; level < 40; ++level) {
        const auto name = 'k' + std::to_string(level);
        const auto aliases = repeated("*k" + std::to_string(level - 1) + ", ", 9);
        lines.append(name).append(": &").append(name).append(" [").append(aliases).append("]\n");
    }
    return lines;
}

/// The page "b" with frontmatter of exactly this size.
std::string pageWithFrontmatterOf(std::size_t size)
{
    const auto empty = pkPage("b", "pad: \n");
    return pkPage("b", "pad: " + std::string(size - (empty.find("\n---") - 3), 'x') + '\n');
}

std::string pageOf(std::size_t size)
{
    auto page = pkPage("b");
    page.resize(size, 'x');
    return page;
}

} // namespace

class BadInputTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        m_sandbox.emplace();
        writePkWiki(*m_sandbox, "kb", {"a", "b", "c"});
    }

    void badContentIsNamed_data()
    {
        QTest::addColumn<std::string>("bytes");
        QTest::addColumn<QString>("problem");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const std::string& bytes, const char* problem, const char* words) {
            QTest::newRow(name) << bytes << problem << words;
        };
        const auto* wide = "page.unparseable utf16";
        row("UTF-16 LE", "\xFF\xFE" + utf16(pkPage("b"), false), wide, "UTF-16");
        row("UTF-16 BE", "\xFE\xFF" + utf16(pkPage("b"), true), wide, "UTF-16");
        row("UTF-16 without a mark", utf16(pkPage("b"), false), wide, "UTF-16");
        row("Latin-1", pkPage("b", "", "caf\xE9"), "page.unparseable invalid-utf8", "\\xE9");
        row("empty", "", "page.unparseable empty", "empty");
        row("zeroed by a crash", std::string(4096, '\0'), "page.unparseable empty", "empty");
        row("CR line endings", replaced(pkPage("b"), "\n", "\r"), "page.unparseable line-endings", "carriage return");
        row("conflict", "<<<<<<< HEAD\n" + pkPage("b") + "=======\n" + pkPage("b") + ">>>>>>> x\n",
            "page.unparseable conflict-markers", "merge");
        row("second block", pkPage("b", "", pkPage("b")), "page.second-frontmatter second-frontmatter", "second");
        row("unclosed quote", pkPage("b", "note: 'a\n"), "page.unparseable unclosed-quote", "quote");
        row("no-break space", pkPage("b", "note:\u00A0a\n"), "page.unparseable bad-yaml", "no-break space");
        row("unclosed fence", cutPkPage("b"), "page.unparseable unclosed-fence", "never closed");
        row("alias bomb", pkPage("b", aliasBomb()), "page.unmeasured alias-limit", "10,000");
        row("alias in itself", pkPage("b", "k: &k [*k]\n"), "page.unmeasured alias-limit", "10,000");
        row("too many aliases", pkPage("b", "k: &k x\nl: [" + repeated("*k,", limits::aliasExpansions + 1) + "]\n"),
            "page.unmeasured alias-limit", "10,000");
        row("too deep", pkPage("b", "k: " + repeated("[", 128) + repeated("]", 128) + '\n'),
            "page.unmeasured nesting-limit", "128");
        row("far too deep", pkPage("b", "k: " + repeated("[", 500'000) + '\n'), "page.unmeasured nesting-limit", "128");
        row("long frontmatter", pageWithFrontmatterOf(limits::frontmatterBytes + 1),
            "page.unmeasured frontmatter-limit", "1 MiB");
        row("long page", pageOf(limits::pageBytes + 1), "page.unmeasured unreadable", "16 MiB");
    }
    void badContentIsNamed()
    {
        QFETCH(std::string, bytes);
        QFETCH(QString, problem);
        QFETCH(QString, words);
        m_sandbox->write("kb/wiki/b.md", bytes);
        verifyOnlyProblem(problem, words);
    }

    void whatIsWithinTheLimitsIsRead_data()
    {
        QTest::addColumn<std::string>("bytes");
        QTest::newRow("page") << pageOf(limits::pageBytes);
        QTest::newRow("frontmatter") << pageWithFrontmatterOf(limits::frontmatterBytes);
        QTest::newRow("nesting") << pkPage("b", "k: " + repeated("[", 127) + repeated("]", 127) + '\n');
        QTest::newRow("aliases") << pkPage("b", "k: &k x\nl: [" + repeated("*k,", limits::aliasExpansions) + "]\n");
        QTest::newRow("brackets") << pkPage("b", "", repeated("[[a](", 20'000));
    }
    void whatIsWithinTheLimitsIsRead()
    {
        QFETCH(std::string, bytes);
        m_sandbox->write("kb/wiki/b.md", bytes);
        QCOMPARE(problemsOf(inspectPk(*m_sandbox)), "");
    }

    void aPipeIsNotOpened()
    {
        m_sandbox->remove("kb/wiki/b.md");
        QCOMPARE(::mkfifo(m_sandbox->path("kb/wiki/b.md").c_str(), 0600), 0);
        verifyOnlyProblem("page.unmeasured unreadable", "pipe");
    }

    void aSymlinkIsReadOnlyInsideTheStore_data()
    {
        QTest::addColumn<QString>("words");
        QTest::newRow("../raw/b.md") << "";
        QTest::newRow("../../outside.md") << "outside";
        QTest::newRow("b.md") << "loop";
        QTest::newRow("gone") << "nothing";
    }
    void aSymlinkIsReadOnlyInsideTheStore()
    {
        QFETCH(QString, words);
        m_sandbox->write("outside.md", pkPage("b"));
        m_sandbox->write("kb/raw/b.md", pkPage("b"));
        m_sandbox->remove("kb/wiki/b.md");
        fs::create_symlink(QTest::currentDataTag(), m_sandbox->path("kb/wiki/b.md"));
        if (words.isEmpty())
            QCOMPARE(problemsOf(inspectPk(*m_sandbox)), "");
        else
            verifyOnlyProblem("page.unmeasured unreadable", words);
    }

    void aLinkedFolderIsNotEntered()
    {
        fs::create_directory_symlink(".", m_sandbox->path("kb/wiki/again"));
        fs::create_symlink("loop", m_sandbox->path("kb/wiki/loop"));
        const auto inspection = inspectPk(*m_sandbox);
        QCOMPARE(keysOf(inspection), "wiki/a.md wiki/b.md wiki/c.md");
        QCOMPARE(problemsOf(inspection), "");
        QVERIFY(findingsOf(inspection, "wiki.path.linked-folder").at(1).message.contains("loop"));
    }

    void aNameThatIsNotUtf8IsSpeltOut()
    {
        m_sandbox->write("kb/wiki/caf\xE9.md", pkPage("cafe"));
        QCOMPARE(problemsOf(inspectPk(*m_sandbox)), "page.unparseable wiki/caf\\xE9.md:1:1 name-encoding");
        QCOMPARE(problemCodes(inspect({"markdown", m_sandbox->path("kb"), ""})), "wiki.page.name-encoding");
    }

    void aStoresTextCannotSteerATerminal()
    {
        QCOMPARE(escapedForDisplay("é\x1B[2J\n\u202Ex\u202C"), "é\\u001B[2J\\n\\u202Ex\\u202C");
        QCOMPARE(excerpt("ééé", 2), "éé…");
        QCOMPARE(excerpt("éé", 2), "éé");
    }

    void anUnreadablePageKeepsItsLine()
    {
        forbid("kb/wiki/b.md");
        const AsOrdinaryUser user(*m_sandbox);
        verifyOnlyProblem("page.unmeasured unreadable", "Permission denied");
    }

    void anUnreadableFolderIsNotEmpty()
    {
        writePkWiki(*m_sandbox, "kb", {"a", "b", "c", "sub/d"});
        m_sandbox->write("kb/wiki/a.md", pkPage("a", "", "[d](/sub/d.md)"));
        const auto generation = writeSnapshot(
            *m_sandbox, "kb", {{"a", "[d](/sub/d.md)"}, {"b", "Text.\n"}, {"c", "Text.\n"}, {"sub/d", "Text.\n"}});
        m_sandbox->write(pointerPath("kb"), generation);
        const AsOrdinaryUser user(*m_sandbox);
        forbid("kb/wiki/sub");
        const auto inspection = inspectPk(*m_sandbox);
        QCOMPARE(problemsOf(inspection), "path.unreadable wiki/sub");
        QCOMPARE(keysWith(inspection, "unlinked"), "");
        QVERIFY(wiki::scanOf(inspection).gap());
        QCOMPARE(wiki::scanOf(inspection).pkIndex->rendered.get(), m_sandbox->read("kb/wiki/index.md"));
    }

    void anUnreadablePartIsNotAbsent_data()
    {
        QTest::addColumn<QString>("unmeasuredStatistic");
        QTest::newRow("wiki/index.md") << "indexEntries";
        QTest::newRow("wiki/log.md") << "logEntries";
        for (const auto* path : {".prompt-snapshots", ".prompt-snapshots/project", ".prompt-snapshots/project/current",
                                 ".prompt-snapshots/project/generations"})
            QTest::newRow(path) << "";
    }
    void anUnreadablePartIsNotAbsent()
    {
        QFETCH(QString, unmeasuredStatistic);
        m_sandbox->write("kb/wiki/log.md", "# Update Log\n");
        m_sandbox->write(pointerPath("kb"),
                         writeSnapshot(*m_sandbox, "kb", {{"a", "Text.\n"}, {"b", "Text.\n"}, {"c", "Text.\n"}}));
        const AsOrdinaryUser user(*m_sandbox);
        forbid(std::string("kb/") + QTest::currentDataTag());
        const auto inspection = inspectPk(*m_sandbox);
        QCOMPARE(problemCodes(inspection), "wiki.path.unreadable");
        QCOMPARE(std::ranges::count(inspection.generations, GenerationRole::Orphan, &Generation::role), 0);
        for (const auto* statistic : {"indexEntries", "logEntries"})
            QCOMPARE(statisticOf(inspection, statistic) < 0, unmeasuredStatistic == statistic);
    }

    void anUnreadableStoreIsNotHealthy()
    {
        const AsOrdinaryUser user(*m_sandbox);
        forbid("kb/wiki");
        QCOMPARE(inspectPk(*m_sandbox).verdict(), Verdict::Unreadable);
        QCOMPARE(detectStores(m_sandbox->path("kb/wiki")).error().number, EACCES);
        QCOMPARE(inspect({"pk", m_sandbox->path("gone"), "wiki"}).verdict(), Verdict::Unreadable);
    }

    void aFileOverTheLimitIsNotRead()
    {
        const auto generation = writeSnapshot(*m_sandbox, "kb", {});
        m_sandbox->write(pointerPath("kb"), generation);
        fs::resize_file(m_sandbox->path(snapshotPath("kb", generation)), limits::fileBytes + 1);
        const auto inspection = inspectPk(*m_sandbox);
        QCOMPARE(problemCodes(inspection), "wiki.path.unreadable");
        QVERIFY(findingsOf(inspection, "wiki.path.unreadable").at(0).message.contains("1024 MiB"));
    }

private:
    void forbid(std::string_view path) const { fs::permissions(m_sandbox->path(path), fs::perms::none); }

    /// The page "b" has this one problem, the other pages were read, and no index line would be lost.
    void verifyOnlyProblem(const QString& problem, const QString& words) const
    {
        const auto inspection = inspect(m_sandbox->store("kb"));
        QVERIFY2(inspection.countProblems() == 1, qPrintable(problemsOf(inspection)));
        const auto& finding = inspection.findings.front();
        QCOMPARE(escapedForDisplay(finding.kind->code) + ' ' + escapedForDisplay(finding.cause), "wiki." + problem);
        QCOMPARE(finding.path, "wiki/b.md");
        QVERIFY2(finding.message.contains(words), qPrintable(finding.message));
        QVERIFY(!finding.remedy.isEmpty());
        QCOMPARE(inspection.items.at(1).state == ItemState::Unmeasured, problem.contains("unmeasured"));
        QCOMPARE(inspection.items.at(2).state, ItemState::Ok);
        QCOMPARE(wiki::scanOf(inspection).pkIndex->rendered.get(), m_sandbox->read("kb/wiki/index.md"));
        const auto document = inspection.details->open(inspection, "wiki/b.md");
        QVERIFY(finding.cause != "unreadable" || document.problem.contains(words));
        QVERIFY(finding.cause != "utf16" || document.source.contains("title: b"));
    }

    std::optional<Sandbox> m_sandbox;
};

const Suite<BadInputTest> badInputSuite;

} // namespace bindery::test

#include "BadInputTest.moc"
