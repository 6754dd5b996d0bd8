// No database of code-index was available. These have its attested names, with keys and joins that are made up.

#include "tests/repair/formats/codegraph/ProjectRig.h"

#include <filesystem>

namespace bindery::test {
namespace {

struct IndexRig : DatabaseRig {
    explicit IndexRig(const std::string& script = {})
    {
        databasePath = "project/.code-index/index.db";
        sandbox.makeFolder("project/.code-index");
        for (const auto* name : {"a.rs", "b.rs", "c.rs", "d.rs"}) {
            sandbox.write(std::string("project/src/") + name, "fn main() {}\n");
            setModified(sandbox.path(std::string("project/src/") + name), 1000.5);
        }
        sql("CREATE TABLE files (id INTEGER PRIMARY KEY, path, mtime_ns DEFAULT 1000500000000, parse_error);"
            "INSERT INTO files (path, parse_error) VALUES ('src/a.rs', NULL), ('src/b.rs', NULL), ('src/c.rs', 'Line "
            "3'), ('src/d.rs', 'Line 4');"
            "CREATE TABLE file_contributions (owner REFERENCES files, refusal);"
            "INSERT INTO file_contributions VALUES (1, ''), (2, 'plugin_rejected: trapped'), (3, ''), (4, NULL);"
            "CREATE TABLE generation_failures (detail);"
            + script);
        store = sandbox.store("project");
    }
};

} // namespace

class CodeIndexTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void refusalsAndParseErrorsStayApart()
    {
        IndexRig rig;
        QCOMPARE(rig.store.format, "code-index");
        QVERIFY(rig.sandbox.store(rig.databasePath) == rig.store);
        const auto inspection = rig.inspect();
        QCOMPARE(keysWith(inspection, "refused"), "src/b.rs");
        QCOMPARE(keysWith(inspection, "not-refused"), "src/a.rs src/c.rs");
        QCOMPARE(keysWith(inspection, "refusal-unmeasured"), "src/d.rs");
        QCOMPARE(rig.problems(),
                 "file.refused src/b.rs plugin_rejected; file.parse-error src/c.rs; file.parse-error src/d.rs");
        const auto disagreements = findingsOf(inspection, "code-index.file.disagreement");
        QCOMPARE(disagreements.size(), 2);
        QCOMPARE(disagreements[0].path + ' ' + disagreements[1].path, "src/b.rs src/c.rs");
        QVERIFY(inspection.details->open(inspection, "src/b.rs").source.startsWith("fn main"));
    }

    void theRefusalCountIsGivenEvenIfItIsZero()
    {
        IndexRig rig("UPDATE file_contributions SET refusal = ''; UPDATE files SET parse_error = NULL");
        QCOMPARE(rig.run("inspect @/project")["verdict"], "healthy");
        QCOMPARE(statisticOf(rig.inspect(), "refused"), 0);
        rig.sql("ALTER TABLE file_contributions DROP COLUMN refusal");
        QCOMPARE(statisticOf(rig.inspect(), "refused"), -1);
        QCOMPARE(statisticOf(rig.inspect(), "refusalNotMeasured"), 4);
    }

    void aFailedGenerationNamesItsPaths()
    {
        IndexRig rig(
            "INSERT INTO generation_failures VALUES ('gate_failed: would lose src/a.rs, \"src/c.rs\" and src/x.rs.')");
        const auto finding = rig.finding("code-index.generation.failed");
        QCOMPARE(finding.cause, "gate_failed");
        QVERIFY(finding.remedy.endsWith(": src/a.rs, src/c.rs"));
    }

    void anotherTimeIsNotCalledStale()
    {
        IndexRig rig(
            "UPDATE files SET mtime_ns = mtime_ns + 1 WHERE id = 1; UPDATE files SET path = '../x' WHERE id = 3");
        rig.sandbox.remove("project/src/d.rs");
        QCOMPARE(keysWith(rig.inspect(), "time-differs"), "src/a.rs");
        QVERIFY(rig.finding("code-index.file.time-differs").remedy.contains("cannot help"));
        QCOMPARE(rig.finding("code-index.file.outside").path, "../x");
        QCOMPARE(rig.run("inspect @/project --items").list("items", "freshness"), "unknown unknown unknown missing");
        std::filesystem::remove_all(rig.sandbox.path("project/src"));
        QVERIFY(!rig.problems().contains("vanished"));
        QCOMPARE(rig.finding("code-index.tree.missing").severity, Severity::Info);
    }

    void columnsAreDiscovered_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("refused");
        QTest::addColumn<QString>("unmeasured");
        const auto keyedBy = [](const QString& column) {
            return "ALTER TABLE file_contributions RENAME TO old; CREATE TABLE file_contributions AS SELECT refusal, "
                   + column + " FROM old JOIN files ON id = owner";
        };
        QTest::newRow("by id") << keyedBy("id AS file_id") << "src/b.rs" << "its lock.";
        QTest::newRow("by path") << keyedBy("path AS rel_path") << "src/b.rs" << "its lock.";
        QTest::newRow("no join") << keyedBy("1") << "" << "the files of some contributions.";
        QTest::newRow("no path") << "ALTER TABLE files RENAME path TO p" << "#2" << "paths.";
        QTest::newRow("no parse errors") << "ALTER TABLE files DROP parse_error" << "src/b.rs" << "parse errors.";
        QTest::newRow("no failures") << "DROP TABLE generation_failures" << "src/b.rs" << "failed generations.";
    }
    void columnsAreDiscovered()
    {
        QFETCH(QString, script);
        QFETCH(QString, unmeasured);
        IndexRig rig(script.toStdString());
        QTEST(keysWith(rig.inspect(), "refused"), "refused");
        QCOMPARE(statisticOf(rig.inspect(), "refused"), 1);
        QVERIFY(rig.finding("code-index.layout.partly-known").message.endsWith(unmeasured));
    }

    void everyRepairIsRefused()
    {
        IndexRig rig("CREATE TABLE junk AS SELECT zeroblob(900000); DROP TABLE junk");
        QCOMPARE(rig.run("checkpoint @/project").status, 0);
        rig.sql("UPDATE file_contributions SET refusal = 'no' WHERE owner = 1");
        QCOMPARE(rig.run("diff @/project --from checkpoint:1").list("broken"), "src/a.rs");
        const auto contents = rig.sandbox.contents();
        QCOMPARE(rig.finding("sqlite.free-pages").repair, RepairClass::Refused);
        QCOMPARE(rig.run("repair @/project --apply --stopped").status, 4);
        QCOMPARE(rig.run("promote @/project checkpoint:1 --apply --stopped").status, 4);
        QVERIFY(rig.sandbox.contents() == contents);
    }
};

const Suite<CodeIndexTest> codeIndexSuite;

} // namespace bindery::test

#include "CodeIndexTest.moc"
