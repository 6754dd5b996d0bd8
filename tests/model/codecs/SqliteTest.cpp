#include "model/codecs/sqlite/Rows.h"
#include "model/discovery/Detection.h"
#include "model/store/Formats.h"
#include "model/store/Spool.h"
#include "model/tables/PagedTableModel.h"
#include "tests/support/Databases.h"
#include "tests/support/Suite.h"

#include <QAbstractItemModelTester>
#include <QProcess>
#include <QtEndian>

#include <filesystem>
#include <numeric>

namespace bindery::test {
namespace {

using namespace std::string_literals;

constexpr const char* threeRows = "CREATE TABLE t (x); INSERT INTO t VALUES (1), (2), (3);";
constexpr const char* inWal = "PRAGMA journal_mode = WAL;";
/// It does not fit in the cache, so the database itself is written to before any commit.
constexpr const char* hugeWrite =
    "PRAGMA cache_size = 1; BEGIN; DELETE FROM t; INSERT INTO t VALUES (randomblob(900000))";

std::string numbers(int count)
{
    return "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < " + std::to_string(count) + ") ";
}

ContentHash fingerprintAfter(const std::string& script)
{
    const auto database = Database::temporary();
    database->execute(script);
    return sqlite::fingerprintOf(*database);
}

} // namespace

class SqliteTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyStateOfTheFilesIsReadWithoutATrace_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("script");
        QTest::addColumn<bool>("isKilled");
        QTest::addColumn<QString>("removed");
        QTest::addColumn<QString>("rows");
        const QString fourth = "INSERT INTO t VALUES (4)";
        QTest::newRow("plain") << "" << "" << true << "" << "1; 2; 3";
        QTest::newRow("WAL mode at rest") << inWal << "PRAGMA journal_mode" << true << "-wal -shm" << "1; 2; 3";
        QTest::newRow("a live log") << inWal << fourth << false << "" << "1; 2; 3; 4";
        QTest::newRow("a writer in the middle of a transaction") << inWal << hugeWrite << false << "" << "1; 2; 3";
        QTest::newRow("a dead writer's log") << inWal << fourth << true << "" << "1; 2; 3; 4";
        QTest::newRow("a lone log") << inWal << fourth << true << "-shm" << "1; 2; 3; 4";
        QTest::newRow("a hot journal") << "" << hugeWrite << true << "" << "1; 2; 3";
        QTest::newRow("a live journal") << "" << "BEGIN; DELETE FROM t" << false << "" << "1; 2; 3";
        QTest::newRow("a spent journal") << "" << "PRAGMA journal_mode = PERSIST;" + fourth << true << ""
                                         << "1; 2; 3; 4";
        QTest::newRow("busy") << "" << "BEGIN EXCLUSIVE" << false << "" << "It is busy: another program has it locked";
    }
    void everyStateOfTheFilesIsReadWithoutATrace()
    {
        QFETCH(QString, before);
        QFETCH(QString, script);
        QFETCH(bool, isKilled);
        QFETCH(QString, removed);
        const Sandbox sandbox;
        const auto name = "odd name?#%41.db"s;
        runSql(sandbox.path(name), before.toStdString() + threeRows);
        Bystander owner(sandbox.path(name), script.toStdString());
        if (isKilled)
            owner.kill();
        for (const auto& suffix : removed.split(' ', Qt::SkipEmptyParts))
            sandbox.remove(name + suffix.toStdString());
        const auto contents = sandbox.contents();
        QTEST(query(sandbox.path(name), "SELECT x FROM t"), "rows");
        QVERIFY(sandbox.contents() == contents);
    }

    void onlyALogThatMustBeReplayedIsCopied()
    {
        const Sandbox sandbox;
        const auto path = sandbox.path("a.db");
        const auto readsInPlace = [&] { return query(path, "PRAGMA database_list").endsWith(escapedForDisplay(path)); };
        runSql(path, inWal + std::string(threeRows));
        QVERIFY(readsInPlace());
        Bystander(path, "INSERT INTO t VALUES (4)").kill();
        QVERIFY(readsInPlace());
        sandbox.remove("a.db-shm");
        QVERIFY(!readsInPlace());
    }

    void aViewStaysConsistentBesideAWriter()
    {
        const Sandbox sandbox;
        const auto path = sandbox.path("a.db");
        runSql(path, inWal + std::string(threeRows));
        const Bystander daemon(path, "INSERT INTO t VALUES (4)");
        std::int64_t count = 0;
        QVERIFY(sqlite::ForeignDatabase(path).read(Progress(), [&](Database& database) {
            QCOMPARE(QProcess::execute("sqlite3", {escapedForDisplay(path), "DELETE FROM t"}), 0);
            count = database.integer("SELECT count(*) FROM t");
        }));
        QCOMPARE(count, 4);
        QCOMPARE(query(path, "SELECT count(*) FROM t"), "0");
    }

    void whatWasReadWithoutALockIsDiscardedIfTheFileChanged()
    {
        const Sandbox sandbox;
        const auto path = sandbox.path("a.db");
        runSql(path, inWal + std::string(threeRows));
        std::vector<std::int64_t> counts;
        std::size_t writes = 1;
        const auto read = [&] {
            return sqlite::ForeignDatabase(path).read(Progress(), [&](Database& database) {
                counts.push_back(database.integer("SELECT count(*) FROM t"));
                if (counts.size() <= writes)
                    runSql(path, "INSERT INTO t VALUES (zeroblob(9000))");
            });
        };
        QVERIFY(read());
        QCOMPARE(counts, (std::vector<std::int64_t>{3, 4}));
        writes = 100;
        QCOMPARE(read().error().cause, "It is busy: it keeps changing while it is read");
    }

    void aLongQueryCanBeCancelled()
    {
        const Sandbox sandbox;
        runSql(sandbox.path("a.db"), threeRows);
        Progress progress;
        const auto read = sqlite::ForeignDatabase(sandbox.path("a.db")).read(progress, [&](Database& database) {
            progress.cancel();
            database.integer("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT count(*) FROM n");
        });
        QCOMPARE(read.error().kind, Error::Kind::Cancelled);
    }

    void nothingCanBeWrittenAndNoViewRuns()
    {
        const Sandbox sandbox;
        const auto path = sandbox.path("a.db");
        runSql(path, threeRows + "CREATE VIEW v AS SELECT * FROM t"s);
        QVERIFY(query(path, "DELETE FROM t").contains("readonly"));
        QVERIFY(query(path, "SELECT * FROM v").contains("prohibited"));
        QVERIFY(sqlite::schemaAt(path)->has("t", {"x"}));
        QVERIFY(!sqlite::schemaAt(path)->has("v"));
    }

    void badFilesAreNamed()
    {
        const Sandbox sandbox;
        const auto path = sandbox.path("a.db");
        runSql(path, threeRows + "INSERT INTO t VALUES (zeroblob(50000))"s);
        QVERIFY(whyNoStore(path).contains("tables of no program"));
        const auto whole = sandbox.read("a.db");
        for (const auto& [bytes, cause] : {std::pair(whole.substr(0, 9000), "cut short: it has 9"),
                                           {whole.substr(0, 50), "within its header"},
                                           {""s, "empty"},
                                           {std::string(5000, '\x8F'), "encrypted"}}) {
            sandbox.write("a.db", bytes);
            QVERIFY2(query(path, "SELECT * FROM t").contains(cause), cause);
            QVERIFY2(whyNoStore(path).contains(cause), cause);
        }
        sandbox.write("a.db", whole);
        std::filesystem::create_symlink(sandbox.path("elsewhere"), sandbox.path("a.db-wal"));
        QVERIFY(query(path, "SELECT * FROM t").contains("a link"));
    }

    void aJournalCannotDeleteAnotherFile()
    {
        const Sandbox sandbox;
        runSql(sandbox.path("a.db"), threeRows);
        Bystander(sandbox.path("a.db"), hugeWrite).kill();
        sandbox.write("precious", "text");
        const auto name = sandbox.path("precious");
        std::string tail(8, '\0');
        qToBigEndian(static_cast<quint32>(name.size()), tail.data());
        qToBigEndian(std::accumulate(name.begin(), name.end(), quint32{0}), &tail[4]);
        sandbox.write("a.db-journal", sandbox.read("a.db-journal") + name + tail + "\xD9\xD5\x05\xF9\x20\xA1\x63\xD7");
        QVERIFY(query(sandbox.path("a.db"), "SELECT x FROM t").contains("several databases"));
        QVERIFY(sandbox.exists("precious"));
    }

    void aFingerprintFollowsRowsAndNotTheirOrder()
    {
        const auto three = fingerprintAfter(threeRows);
        QVERIFY(three == fingerprintAfter("CREATE TABLE t (x); INSERT INTO t VALUES (3), (1), (2)"));
        for (const auto* change :
             {"UPDATE t SET x = '1' WHERE x = 1", "INSERT INTO t VALUES (NULL)", "CREATE INDEX i ON t (x)"})
            QVERIFY2(three != fingerprintAfter(std::string(threeRows) + change), change);
    }

    void rowsKeepTheirTypes()
    {
        const auto bytes =
            sqlite::encodeRow({{}, std::int64_t{-2}, 0.5, std::string_view("a\0b", 3), Database::Blob{"\xFF"}});
        QCOMPARE(QByteArray::fromStdString(bytes).toHex(),
                 "6e69feffffffffffffff72000000000000e03f74030000006100626201000000ff");
        QCOMPARE(sqlite::encodeRow(sqlite::decodeRow(bytes).value()), bytes);
        QVERIFY(!sqlite::decodeRow(bytes.substr(0, bytes.size() - 1)));
        QVERIFY(!sqlite::decodeRow("x1234"));
    }

    void aSpoolGivesBackWhatWentToDisk()
    {
        Spool spool({}, 10);
        for (const auto* key : {"c", "a", "d", "b", "e"})
            spool.add(key, std::string(7, *key));
        spool.add("a", "again");
        const auto version = spool.finish().value();
        std::string all;
        for (const auto& entry : version.entries)
            all += version.load(entry).value().substr(5);
        QCOMPARE(all, "aabbccddee");
    }

    void tablesAreReadAPageAtATime_data()
    {
        QTest::addColumn<QString>("definition");
        QTest::newRow("with row ids") << "(n, text)";
        QTest::newRow("without") << "(n PRIMARY KEY, text) WITHOUT ROWID";
        QTest::newRow("with a column of that name") << "(n, RowId)";
    }
    void tablesAreReadAPageAtATime()
    {
        QFETCH(QString, definition);
        const Sandbox sandbox;
        const std::string name = "[a \"b\"; --]";
        runSql(sandbox.path("a.db"), "CREATE TABLE " + name + definition.toStdString() + ';' + numbers(20000)
                                         + "INSERT INTO " + name + " SELECT i, NULL FROM n WHERE i % 2 = 0");
        const sqlite::ForeignDatabase database(sandbox.path("a.db"));
        const Progress progress;
        const auto table = sqlite::listTables(database, progress).value().at(0);
        const auto extent = sqlite::measureTable(database, table, progress).value();
        QCOMPARE(extent.rows, 10000);
        PagedTableModel model([] {}, nullptr);
        const QAbstractItemModelTester tester(&model);
        model.setColumns(table.columns);
        model.setRowCount(extent.rows);
        for (int row = 9999; row > 1000; row -= 201) {
            QCOMPARE(model.index(row, 0).data(), "…");
            const auto number = model.takeWanted().value();
            const auto start = extent.starts.empty() ? std::nullopt : std::optional(extent.starts.at(number));
            model.addPage(number, sqlite::readPage(database, table, number, start, progress).value());
            QCOMPARE(model.index(row, 0).data(), QString::number(2 * (row + 1)));
            QVERIFY(model.index(row, 1).data(PagedTableModel::remarkRole).toBool());
        }
        QCOMPARE(model.pageCount(), PagedTableModel::mostPages);
    }
};

const Suite<SqliteTest> sqliteSuite;

} // namespace bindery::test

#include "SqliteTest.moc"
