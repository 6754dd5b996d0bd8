#include "model/formats/codegraph/Sources.h"
#include "tests/repair/formats/codegraph/ProjectRig.h"

#include <QJsonArray>

#include <sys/prctl.h>

#include <filesystem>

namespace bindery::test {
namespace {

namespace fs = std::filesystem;
using namespace codegraph;

template <typename Number>
QJsonValue number(Number value)
{
    return static_cast<qint64>(value);
}

/// The figures in the shape of the samples' expected.json.
QJsonObject statisticsOf(const Scan& scan)
{
    const auto& rows = scan.rows;
    QJsonObject perFile;
    for (const auto& file : rows.files) {
        QJsonArray codes;
        for (const auto& error : file.errors ? parseErrors(*file.errors) : std::vector<ExtractionError>())
            codes.append(escapedForDisplay(error.code));
        perFile[escapedForDisplay(file.path)] =
            QJsonObject{{"content", QStringList{"", "same", "changed", "missing"}.value(static_cast<int>(file.source))},
                        {"node_count", number(file.nodeCount)},
                        {"node_rows", number(file.nodeRows)},
                        {"symbols", number(file.symbols)},
                        {"error_codes", codes}};
    }
    QJsonArray notIndexed;
    for (const auto& path : scan.notIndexed)
        notIndexed.append(escapedForDisplay(path));
    std::size_t fileless = 0;
    for (const auto& [path, count] : rows.fileless)
        fileless += count;
    return {{"schema_version", number(rows.version)},
            {"index_state", rows.state ? escapedForDisplay(*rows.state) : QJsonValue()},
            {"files", number(rows.files.size())},
            {"nodes", number(rows.nodes)},
            {"edges", number(rows.edges)},
            {"unresolved_refs", number(rows.references)},
            {"page_count", number(scan.health.pages)},
            {"freelist_count", number(scan.health.freePages)},
            {"triggers", number(rows.triggers)},
            {"fts_missing", number(rows.unsearchable.value())},
            {"fts_extra", number(rows.onlyInSearch.value())},
            {"dangling_edges", number(rows.danglingEdges.size())},
            {"dangling_refs", number(rows.danglingReferences.size())},
            {"nodes_without_file_row", number(fileless)},
            {"per_file", perFile},
            {"source_files_without_row", notIndexed}};
}

/// Bindery does not take a process of its own name for an indexer.
std::shared_ptr<void> poseAs(const char* name)
{
    ::prctl(PR_SET_NAME, name);
    return nullptr;
}

} // namespace

class CodeGraphReaderTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theSamplesHaveTheirExpectedFigures_data()
    {
        QTest::addColumn<QString>("problems");
        QTest::newRow("healthy") << "";
        QTest::newRow("schema-4") << "";
        QTest::newRow("free-pages") << "";
        QTest::newRow("fts-drift") << "search.drift";
        QTest::newRow("drifted") << "file.stale-unnoticed lib/recipes.py source_pending; file.stale src/shelf.ts "
                                    "source_pending; file.vanished tools/timer.go vanished";
        QTest::newRow("dangling-rows")
            << "rows.dangling; rows.miscounted src/shelf.ts; rows.without-file tools/timer.go";
        QTest::newRow("parse-errors") << "file.refused src/garbled.ts plugin_rejected";
        QTest::newRow("loss-gate")
            << "file.refused src/garbled.ts plugin_rejected; file.refused src/shelf.ts plugin_rejected";
        QTest::newRow("interrupted") << "lock.stale .codegraph/codegraph.lock; index.unfinished generation_pending";
        QTest::newRow("killed-daemon")
            << "lock.stale .codegraph/writer.pid; lock.stale .codegraph/daemon.pid; sqlite.log.leftover";
    }
    void theSamplesHaveTheirExpectedFigures()
    {
        REQUIRE_SAMPLES();
        DatabaseRig rig;
        const auto& sandbox = rig.sandbox;
        auto expected = project::copySample(sandbox, QTest::currentDataTag());
        rig.store = sandbox.store("project");
        rig.databasePath = project::databasePath;
        const auto contents = sandbox.contents();
        const auto previous = expected.take("previous").toObject();
        QCOMPARE(statisticsOf(scanOf(rig.inspect())), expected);
        QTEST(rig.problems(), "problems");
        QCOMPARE(rig.run("search @/project nothing").status, 0);
        QVERIFY(rig.run("repair @/project").status < 2);
        QVERIFY(sandbox.contents() == contents);
        if (!previous.isEmpty()) {
            sandbox.write(project::databasePath, sandbox.read("previous.db"));
            QCOMPARE(statisticsOf(scanOf(rig.inspect())), previous);
        }
    }

    void theCutSampleIsUnreadableAndLeftAlone()
    {
        REQUIRE_SAMPLES();
        DatabaseRig rig;
        QCOMPARE(project::copySample(rig.sandbox, "truncated-db")["readable"], false);
        const auto contents = rig.sandbox.contents();
        const auto answer = rig.run("inspect @/project");
        QCOMPARE(answer["verdict"], "unreadable");
        QVERIFY(answer["message"].toString().contains("cut short"));
        QCOMPARE(rig.run("repair @/project --apply").status, 3);
        QVERIFY(rig.sandbox.contents() == contents);
    }

    void anyOfItsPathsFindsTheIndex()
    {
        const ProjectRig rig;
        rig.sandbox.write("project/README.md", "# Notes\n");
        for (const auto* path : {"", "project", "project/.codegraph", "project/.codegraph/codegraph.db"})
            QVERIFY2(rig.sandbox.store(path) == rig.store, path);
        rig.sandbox.write("copy", rig.sandbox.read(project::databasePath));
        QCOMPARE(rig.sandbox.store("copy").content, "copy");
        fs::rename(rig.sandbox.path("project/.codegraph"), rig.sandbox.path("project/.graph"));
        QCOMPARE(rig.sandbox.store("project").content, ".graph");
    }

    void bytesDecideFreshness()
    {
        ProjectRig rig;
        setModified(rig.sandbox.path("project/a.py"), 5);
        QCOMPARE(rig.problems(), "");
        project::editUnnoticed(rig.sandbox);
        QCOMPARE(rig.problems(), "file.stale-unnoticed lib/b.py source_pending");
        QCOMPARE(rig.run("inspect @/project --items").list("items", "freshness"), "fresh stale fresh");
        setModified(rig.sandbox.path("project/lib/b.py"), project::indexedTime + 0.001);
        QCOMPARE(rig.problems(), "file.stale lib/b.py source_pending");
    }

    void invalidTextIsHashedAsJavaScriptDecodesIt_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("a mark and CRLF stay")
            << QByteArray("\xEF\xBB\xBFx\r\n\xFF") << QByteArray("\xEF\xBB\xBFx\r\n?");
        QTest::newRow("a cut sequence is one") << QByteArray("\xF0\x9F\x98x\xE2\x82") << QByteArray("?x?");
        QTest::newRow("overlong") << QByteArray("\xC0\xAF\xE0\x80\xAF\xF0\x8F") << QByteArray("???????");
        QTest::newRow("a surrogate") << QByteArray("\xED\xA0\x80\xED\x9F\xBF") << QByteArray("???\xED\x9F\xBF");
        QTest::newRow("beyond Unicode") << QByteArray("\xF4\x90\xF4\x8F\xBF\xBF") << QByteArray("??\xF4\x8F\xBF\xBF");
    }
    void invalidTextIsHashedAsJavaScriptDecodesIt()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QByteArray, text);
        QCOMPARE(contentHashOf(bytes.toStdString()), sha256Hex({text.replace("?", "\xEF\xBF\xBD").toStdString()}));
    }

    void theThreeStatesOfRefusalStayApart()
    {
        ProjectRig rig;
        QVERIFY(
            cli::runCommand({"inspect", rig.store.root}, rig.environment()).text.join('\n').contains("Refused: 0,"));
        project::garble(rig.sandbox);
        const auto inspection = rig.inspect();
        QCOMPARE(keysWith(inspection, "not-refused"), "a.py");
        QCOMPARE(keysWith(inspection, "refused"), "lib/b.py");
        QCOMPARE(keysWith(inspection, "refusal-unmeasured"), "lib/c.py");
        QCOMPARE(statisticOf(inspection, "refused"), 1);
        QCOMPARE(inspection.countItems(ItemState::Failed), 1);
    }

    void eachReasonHasItsOwnCause_data()
    {
        QTest::addColumn<QString>("errors");
        QTest::addColumn<QString>("cause");
        QTest::newRow("parser") << R"([{"code":"parser_error"}])" << "plugin_rejected";
        QTest::newRow("size") << R"([{"code":"size_exceeded"}])" << "permanently_unclaimed";
        QTest::newRow("language") << R"([{},{"code":"unsupported_language"}])" << "permanently_unclaimed";
        QTest::newRow("words are no code") << R"([{"message":"parse_error"}])" << "unknown";
        QTest::newRow("no JSON") << "oops" << "unknown";
    }
    void eachReasonHasItsOwnCause()
    {
        QFETCH(QString, errors);
        ProjectRig rig;
        rig.sql("UPDATE files SET errors = '" + errors.toStdString() + "' WHERE path IN ('a.py', 'lib/c.py')");
        QTEST(escapedForDisplay(rig.finding("codegraph.file.refused").cause), "cause");
        QCOMPARE(keysWith(rig.inspect(), "refused"), "lib/c.py");
        QCOMPARE(rig.finding("codegraph.file.errors").path, "a.py");
    }

    void waitingIsAdvisedOnlyWhileAnIndexerRuns()
    {
        ProjectRig rig;
        rig.sandbox.write("project/a.py", "edited");
        rig.sandbox.remove("project/lib/c.py");
        rig.sql("UPDATE project_metadata SET value = 'indexing'");
        const auto countWaiting = [&] {
            return std::ranges::count_if(rig.inspect().findings, [](const Finding& finding) {
                return finding.remedy.contains("wait", Qt::CaseInsensitive);
            });
        };
        QCOMPARE(countWaiting(), 0);
        const Bystander bindery([] { return poseAs("bindery-cli"); });
        rig.writeLock("codegraph.lock", bindery.pid());
        QCOMPARE(countWaiting(), 0);
        const Bystander indexer([] { return poseAs("node"); });
        rig.writeLock("codegraph.lock", indexer.pid());
        QCOMPARE(countWaiting(), 3);
        QCOMPARE(rig.problems(), "");
        // The process is then younger than the file, so it may not have written it.
        setModified(rig.sandbox.path("project/.codegraph/codegraph.lock"), 5);
        QCOMPARE(countWaiting(), 0);
        QCOMPARE(rig.inspect().lock.state, LockState::Unknown);
    }

    void vanishedAndUnreadableFilesStayApart()
    {
        ProjectRig rig;
        rig.sandbox.remove("project/a.py");
        const AsOrdinaryUser user(rig.sandbox);
        fs::permissions(rig.sandbox.path("project/lib/b.py"), fs::perms::none);
        QCOMPARE(rig.problems(), "file.vanished a.py vanished; file.unreadable lib/b.py unreadable");
        QCOMPARE(rig.run("inspect @/project --items").list("items", "freshness"), "missing unknown fresh");
    }

    void noPathLeadsOutOfTheSources_data()
    {
        QTest::addColumn<QString>("path");
        for (const auto* path :
             {"../secret.py", "/etc/passwd", "out/secret.py", "link.py", ".codegraph/codegraph.db", "hard.py"})
            QTest::newRow(path) << path;
    }
    void noPathLeadsOutOfTheSources()
    {
        QFETCH(QString, path);
        ProjectRig rig;
        const auto& sandbox = rig.sandbox;
        sandbox.write("secret.py", "secret");
        fs::create_directory_symlink(sandbox.path(), sandbox.path("project/out"));
        fs::create_symlink("../secret.py", sandbox.path("project/link.py"));
        fs::create_hard_link(rig.database(), sandbox.path("project/hard.py"));
        rig.sql("INSERT INTO files (path, content_hash, node_count) VALUES ('" + path.toStdString() + "', 'x', 0)");
        QCOMPARE(escapedForDisplay(rig.finding("codegraph.file.outside").path), path);
        const auto inspection = rig.inspect();
        QCOMPARE(inspection.details->open(inspection, path.toStdString()).source, "");
    }

    void aLinkWithinTheProjectIsFollowed()
    {
        ProjectRig rig;
        fs::rename(rig.sandbox.path("project/lib"), rig.sandbox.path("project/.real"));
        fs::create_directory_symlink(".real", rig.sandbox.path("project/lib"));
        QCOMPARE(keysWith(rig.inspect(), "fresh"), "a.py lib/b.py lib/c.py");
    }

    void aMissingTreeIsNotEveryFileDeleted()
    {
        ProjectRig rig;
        rig.sandbox.remove("project/a.py");
        fs::remove_all(rig.sandbox.path("project/lib"));
        QCOMPARE(rig.problems(), "tree.missing");
        QCOMPARE(rig.run("inspect @/project --items").list("items", "freshness"), "unknown unknown unknown");
    }

    void aDatabaseThatCannotBeReadIsNamed()
    {
        ProjectRig rig;
        const auto reason = [&] { return rig.inspect().unreadable.value_or(""); };
        Bystander owner(rig.database(), "PRAGMA journal_mode = DELETE; BEGIN EXCLUSIVE");
        QVERIFY(reason().contains("busy"));
        owner.kill();
        rig.sql("DROP TABLE edges");
        QVERIFY(reason().contains("does not have CodeGraph's tables"));
        rig.sandbox.write(project::databasePath, std::string(4096, 'x'));
        QVERIFY(reason().contains("encrypted"));
        QCOMPARE(rig.run("inspect @/project").status, 3);
    }

    void eachLockFileIsJudged_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("content");
        QTest::newRow("a run") << "codegraph.lock" << "PID";
        QTest::newRow("a writer") << "writer.pid" << R"({"pid":PID,"mode":"daemon"})";
        QTest::newRow("a rebuild") << "rebuild.pid" << R"({"mode":"rebuild","pid":PID})";
        QTest::newRow("a daemon") << "daemon.pid" << "{\n  \"pid\": PID\n}\n";
        QTest::newRow("an old daemon") << "daemon.pid" << "PID\n";
    }
    void eachLockFileIsJudged()
    {
        QFETCH(QString, name);
        QFETCH(QString, content);
        ProjectRig rig;
        project::editUnnoticed(rig.sandbox);
        QCOMPARE(rig.inspect().lock.parts.size(), 4);
        Bystander owner;
        const auto pid = escapedForDisplay(owner.pid());
        rig.writeLock(name.toStdString(), content.replace("PID", pid).toStdString());
        QCOMPARE(rig.inspect().lock.state, LockState::Held);
        QVERIFY(rig.inspect().lock.evidence.first().startsWith(name + ": Process " + pid));
        const auto contents = rig.sandbox.contents();
        QCOMPARE(refusalOf(rig.repair({.ownerStopped = true})), "lock.held");
        QVERIFY(rig.sandbox.contents() == contents);
        owner.kill();
        QCOMPARE(rig.inspect().lock.state, LockState::Stale);
        COMPARE_STATUS(rig.repair(), Status::Done);
        QCOMPARE(rig.indexFiles(), "codegraph.db");
    }

    void aLockFileWithoutAPidIsStaleOnlyOnceItIsOld()
    {
        ProjectRig rig;
        rig.writeLock("codegraph.lock", "");
        QCOMPARE(rig.inspect().lock.state, LockState::Stale);
        setModified(rig.sandbox.path("project/.codegraph/codegraph.lock"),
                    static_cast<double>(rig.clock.now().toSecsSinceEpoch() - 1));
        QCOMPARE(rig.inspect().lock.state, LockState::Unknown);
        project::editUnnoticed(rig.sandbox);
        QCOMPARE(refusalOf(rig.repair()), "lock.unknown");
    }

    void aFileOpensWithItsSymbols()
    {
        ProjectRig rig;
        const auto inspection = rig.inspect();
        const auto document = inspection.details->open(inspection, "lib/b.py");
        QCOMPARE(document.language, "Python");
        QVERIFY(document.source.startsWith("def two"));
        QCOMPARE(document.symbols.size(), 2);
        QCOMPARE(document.symbols[1].name, "three(x)");
        QCOMPARE(document.symbols[1].line, 4);
        QCOMPARE(rig.run("search @/project thre").list("hits", "id"), "lib/b.py");
    }
};

const Suite<CodeGraphReaderTest> codeGraphReaderSuite;

} // namespace bindery::test

#include "CodeGraphReaderTest.moc"
