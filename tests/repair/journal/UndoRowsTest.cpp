#include "repair/journal/UndoRows.h"
#include "model/codecs/sqlite/ForeignDatabase.h"
#include "repair/journal/DatabaseEdit.h"
#include "tests/repair/Repairs.h"
#include "tests/support/Databases.h"

#include <fcntl.h>

#include <random>

namespace bindery::test {
namespace {

constexpr const char* everyKindOfTable = R"(
    CREATE TABLE plain (a, b);
    INSERT INTO plain VALUES (1, 'one'), (1, 'one'), (2.0, x'00ff'), (NULL, ''), ('a' || char(0) || 'b', x'');
    CREATE TABLE named (id TEXT PRIMARY KEY, weight REAL UNIQUE);
    INSERT INTO named (rowid, id, weight) VALUES (7, 'a', 1), (9, 'b', 2.5), (12, NULL, 3);
    ALTER TABLE named ADD COLUMN late INTEGER DEFAULT 5;
    CREATE INDEX by_late ON named (late);
    CREATE TRIGGER trap AFTER INSERT ON named BEGIN DELETE FROM plain; END;
    CREATE TABLE counted (id INTEGER PRIMARY KEY AUTOINCREMENT, text, twice AS (text || text) STORED);
    INSERT INTO counted (text) VALUES ('x'), ('y');
    CREATE TABLE pairs (note, a COLLATE NOCASE, b, PRIMARY KEY (b, a)) WITHOUT ROWID;
    INSERT INTO pairs VALUES ('first', 'a', 1), ('second', 'b', 1);
    CREATE TABLE "odd ""name" (rowid, value);
    INSERT INTO "odd ""name" VALUES ('not the id', 1), ('nor this', 2);
    CREATE VIRTUAL TABLE search USING fts5(text, tokenize = 'trigram');
    INSERT INTO search VALUES ('A quokka');
    INSERT INTO search VALUES ('A wombat');
    CREATE VIRTUAL TABLE outside USING fts5(id, content = 'named');
    INSERT INTO outside (rowid, id) VALUES (7, 'a');
    ANALYZE;
)";

struct Edited {
    Edited() { runSql(path, everyKindOfTable); }

    std::unique_ptr<Database> open() const
    {
        auto database = Database::openUntrusted(path, "mode=rw").value();
        database->execute("PRAGMA synchronous = OFF");
        return database;
    }
    Result<bool> edit(Step step) const
    {
        const auto keep = [&](const Producer& produce) {
            std::string bytes;
            auto done = produce([&](std::string_view piece) {
                bytes += piece;
                return Result<>();
            });
            sandbox.write("undo", bytes);
            return done;
        };
        return DatabaseEdit{keep, [] { return Result<>(); }}.run(*open(), path, step);
    }
    Result<bool> edit(const std::string& script) const { return edit(Step::database("a.db", {{script}})); }
    Result<> undo() const
    {
        const auto rows = UndoRows::open(Descriptor(::open(sandbox.path("undo").c_str(), O_RDONLY)), "undo");
        BINDERY_TRY(rows);
        const auto database = open();
        return inTransaction(*database, path, [&] { return rows->applyTo(*database); });
    }
    /// Types count too, which the text of a dump leaves out.
    QString everything() const
    {
        return dump(path, Layout::Included) + query(path, "SELECT quote(a), quote(b) FROM plain");
    }

    Sandbox sandbox;
    std::string path = sandbox.path("a.db");
};

Step compaction(const std::string& upkeep)
{
    return {EditDatabase{.vacuums = true, .upkeep = {{upkeep}}}, "a.db"};
}

template <typename Value>
QString errorOf(const Result<Value>& result)
{
    return result ? QString() : result.error().text();
}

} // namespace

class UndoRowsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyKindOfEditIsTakenBack_data()
    {
        QTest::addColumn<std::string>("script");
        const auto row = [](const char* name, const std::string& script) { QTest::newRow(name) << script; };
        row("one of two equal rows", "DELETE FROM plain WHERE rowid = 1");
        row("a whole table", "DELETE FROM plain");
        row("only a type", "UPDATE plain SET a = 2 WHERE a = 2.0");
        row("a row older than a column", "UPDATE named SET id = 'c' WHERE rowid = 7");
        row("a null key", "DELETE FROM named WHERE id IS NULL");
        row("only a row id", "UPDATE named SET rowid = 100 WHERE id = 'a'");
        row("a replacement of two rows", "INSERT OR REPLACE INTO named (id, weight) VALUES ('a', 2.5)");
        row("a swap of unique values",
            "UPDATE named SET weight = -weight; UPDATE named SET weight = iif(rowid = 7, 2.5, "
            "iif(rowid = 9, 1, 3))");
        row("a counter", "INSERT INTO counted (text) VALUES ('z'); DELETE FROM counted WHERE id != 2");
        row("no row ids", "UPDATE pairs SET a = 'A' WHERE a = 'a'; INSERT INTO pairs VALUES ('third', 'c', 0)");
        row("a hidden row id", R"(DELETE FROM "odd ""name" WHERE value = 1)");
        row("a search table", "DELETE FROM search WHERE rowid = 1; INSERT INTO search VALUES ('A numbat')");
        row("only a search index", "INSERT INTO outside (outside) VALUES ('rebuild')");
        row("a new search table", "CREATE VIRTUAL TABLE more USING fts5(text); INSERT INTO more SELECT b FROM plain");
        row("a dropped search table", "DROP TABLE search");
        row("a search table made anew", "DROP TABLE search; CREATE VIRTUAL TABLE search USING fts5(text)");
        row("indexes", "DROP INDEX by_late; DELETE FROM plain WHERE rowid = 2; CREATE UNIQUE INDEX once ON plain (a)");
        row("a dropped table with a trigger", "DROP TABLE named; DROP TABLE counted; -- and a comment");
        row("a new column", "ALTER TABLE named ADD COLUMN later DEFAULT 1");
        row("another name", "ALTER TABLE pairs RENAME TO couples");
        row("statistics", "DELETE FROM pairs; ANALYZE");
    }
    void everyKindOfEditIsTakenBack()
    {
        QFETCH(std::string, script);
        const Edited edited;
        const auto before = edited.everything();
        QCOMPARE(errorOf(edited.edit(script)), "");
        QVERIFY(edited.everything() != before);
        QCOMPARE(errorOf(edited.undo()), "");
        QCOMPARE(edited.everything(), before);
        QCOMPARE(query(edited.path, "SELECT rowid FROM search WHERE text MATCH 'omba'"), "2");
    }

    void randomEditsAreTakenBack()
    {
        const std::array statements{"DELETE FROM plain WHERE rowid % 3 = # % 3",
                                    "INSERT INTO plain VALUES (#, 'one')",
                                    "INSERT OR REPLACE INTO named (id, weight) VALUES (char(97 + #), # % 4)",
                                    "UPDATE OR REPLACE named SET rowid = rowid + # WHERE weight < #",
                                    "INSERT INTO counted (text) VALUES (#)",
                                    "DELETE FROM counted WHERE id = #",
                                    "UPDATE OR REPLACE pairs SET b = #, a = upper(a)",
                                    "INSERT OR REPLACE INTO search (rowid, text) VALUES (#, 'Number #')",
                                    "INSERT INTO outside (outside) VALUES ('rebuild')",
                                    "CREATE INDEX IF NOT EXISTS index# ON plain (b)",
                                    "DROP INDEX IF EXISTS index#"};
        const Edited edited;
        for (unsigned seed = 0; seed < 30; ++seed) {
            std::mt19937 random(seed);
            std::string script;
            for (int count = 0; count < 6; ++count) {
                const auto* const statement = statements.at(random() % statements.size());
                script += replaced(statement, "#", std::to_string(random() % 6)) + ';';
            }
            const auto before = edited.everything();
            QCOMPARE(errorOf(edited.edit(script)), "");
            QCOMPARE(errorOf(edited.undo()), "");
            QVERIFY2(edited.everything() == before, script.c_str());
            // The next round starts from other rows.
            QCOMPARE(errorOf(edited.edit(script)), "");
        }
    }

    void onlyTheChangedRowsAreKept()
    {
        const Edited edited;
        runSql(edited.path, "INSERT INTO plain VALUES ('large', zeroblob(500000)), ('small', 'Keep me')");
        QVERIFY(edited.edit("UPDATE plain SET b = iif(a = 'small', 'New', b)"));
        QVERIFY(edited.sandbox.read("undo").contains("Keep me"));
        QVERIFY(edited.sandbox.read("undo").size() < 500);
        const auto before = edited.everything();
        QVERIFY(edited.edit("DELETE FROM plain"));
        QVERIFY(edited.undo());
        QVERIFY(edited.everything() == before);
    }

    void aDamagedFileChangesNothing()
    {
        const Edited edited;
        QVERIFY(edited.edit("DELETE FROM pairs"));
        const auto whole = edited.sandbox.read("undo");
        const auto after = edited.everything();
        for (std::size_t place = 0; place < whole.size(); ++place) {
            auto flipped = whole;
            flipped[place] ^= 1;
            for (const auto& bytes : {flipped, whole.substr(0, place)}) {
                edited.sandbox.write("undo", bytes);
                const auto undone = edited.undo();
                QVERIFY(!undone && undone.error().kind == Error::Kind::Damaged);
            }
        }
        QCOMPARE(edited.everything(), after);
    }

    void theFileCanOnlyCreateObjects()
    {
        const Edited edited;
        const auto undoWith = [&](std::string_view sql) {
            std::string bytes;
            UndoRows::Writer writer([&](std::string_view piece) {
                bytes += piece;
                return Result<>();
            });
            writer.add(UndoRows::Tag::Create, sqlite::encodeRow({"table", "extra", sql}));
            std::ignore = writer.finish();
            edited.sandbox.write("undo", bytes);
            return edited.undo();
        };
        QVERIFY(!undoWith("DELETE FROM plain"));
        QVERIFY(undoWith("CREATE TABLE extra (a); DELETE FROM plain"));
        QCOMPARE(query(edited.path, "SELECT count(*), (SELECT count(*) FROM extra) FROM plain"), "5|0");
    }

    void aLaterMergeDoesNotSpoilTheOldIndex()
    {
        const Edited edited;
        const auto before = edited.everything();
        QVERIFY(edited.edit("INSERT INTO search VALUES ('A numbat')"));
        const auto unmerged = edited.everything();
        QCOMPARE(errorOf(edited.edit(compaction("INSERT INTO search (search) VALUES ('optimize')"))), "");
        QVERIFY(edited.everything() != unmerged);
        QVERIFY(edited.undo());
        QCOMPARE(edited.everything(), before);
    }

    void upkeepThatChangesARowIsRolledBack()
    {
        const Edited edited;
        const auto before = edited.everything();
        QVERIFY(
            errorOf(edited.edit(compaction("UPDATE named SET rowid = 1 WHERE id = 'a'"))).contains("changed its rows"));
        QCOMPARE(edited.everything(), before);
    }

    void aGapThatTheEditMakesStopsItsVacuum()
    {
        const Edited edited;
        const auto before = edited.everything();
        auto step = Step::database("a.db", {{"DELETE FROM plain WHERE rowid = 2"}});
        step.get<EditDatabase>().vacuums = true;
        QVERIFY(errorOf(edited.edit(step)).contains("renumber the rows of the table “plain”"));
        QCOMPARE(edited.everything(), before);
    }

    void theRuleForRenumberingIsSqlitesOwn_data()
    {
        QTest::addColumn<std::string>("schema");
        for (const std::string schema :
             {"t (a)", "t (a, rowid)", "t (a INTEGER PRIMARY KEY)", "t (a INT PRIMARY KEY)", "t (a TEXT PRIMARY KEY)",
              "t (a UNIQUE)", "t (a); CREATE INDEX i ON t (a)", "t (a); CREATE INDEX i ON t (a) WHERE a > 9",
              "t (a CHECK (a > 0), b AS (a + 1)); CREATE INDEX i ON t (b)", "t (a ANY) STRICT"})
            QTest::newRow(schema.c_str()) << schema;
    }
    void theRuleForRenumberingIsSqlitesOwn()
    {
        QFETCH(std::string, schema);
        for (const std::string gone : {"1", "2", "3"}) {
            const Sandbox sandbox;
            const auto path = sandbox.path("a.db");
            runSql(path, "CREATE TABLE " + schema + "; INSERT INTO t (a) VALUES (1), (2), (3)");
            runSql(path, "DELETE FROM t WHERE a = " + gone);
            const auto foretold = sqlite::findRenumberedTable(*test::connect(path));
            const auto before = dump(path);
            runSql(path, "VACUUM");
            QCOMPARE(foretold, dump(path) == before ? "" : "t");
        }
    }
};

const Suite<UndoRowsTest> undoRowsSuite;

} // namespace bindery::test

#include "UndoRowsTest.moc"
