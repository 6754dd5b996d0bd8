#include "model/records/JsonLines.h"
#include "model/records/Stream.h"
#include "tests/interop/Owners.h"
#include "tests/support/LanceStores.h"
#include "tests/support/OwnData.h"
#include "tests/support/Suite.h"
#include "tests/support/Wikis.h"

#include "model/io/FileSource.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace bindery::test {
namespace {

using Status = Outcome::Status;
/// By table and id.
using Rows = std::map<QString, QJsonObject>;

const QString newest = "lancedb";
const QString old = "lancedb-old";

/// Both sides print a float with their own number of digits.
void addRow(Rows& rows, const QString& table, std::string_view line)
{
    const auto row = QJsonDocument::fromJson(QByteArray(line.begin(), std::ssize(line))).object();
    QByteArray vector;
    for (const auto number : row["embedding"].toArray())
        vector += QByteArray::number(std::bit_cast<quint32>(static_cast<float>(number.toDouble())), 16) + ' ';
    const auto id = row["id"].toString();
    rows[row["table"].toString(table) + '/' + id] = {
        {"text", row["document"]}, {"fields", row["metadata"].toObject()}, {"vector", QString(vector)}};
}

struct RealTables : Rig {
    /// What it printed, or why it failed.
    std::string run(const QStringList& actions) const
    {
        QProcess process;
        startOwner(process,
                   QStringList{"node", BINDERY_SOURCE_DIR "/tests/interop/lancedb.mjs", ownersFolder() + '/' + release,
                               QString::fromStdString(store.root)}
                       + actions,
                   {"LANCEDB_LOG=error"});
        const bool hasWorked =
            process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
        return (hasWorked ? process.readAllStandardOutput() : "Failed: " + process.readAllStandardError())
            .toStdString();
    }

    /// The first row in which Bindery and LanceDB differ, or "".
    QString firstDifference()
    {
        const auto printed = run({"rows"});
        if (printed.starts_with("Failed"))
            return QString::fromStdString(printed);
        Rows theirs;
        for (const auto line : linesOf(printed))
            addRow(theirs, {}, line);
        Rows ours;
        for (const auto& table : examine(store).inspection.extraDocuments) {
            JsonLinesSink sink(table.collection, [&](std::string_view line) {
                addRow(ours, table.title, line);
                return Result<>();
            });
            readRecords(store, filesOnDisk(store.root).value(), sink, progress).value();
        }
        const auto [one, other] = std::ranges::mismatch(ours, theirs);
        const auto textOf = [](const auto& row) { return row.first + QJsonDocument(row.second).toJson().left(600); };
        return (one == ours.end() ? "" : "We have " + textOf(*one))
               + (other == theirs.end() ? "" : "It has " + textOf(*other));
    }

    /// The codes of all findings, apart from these.
    QString findingsApartFrom(const QStringList& expected)
    {
        QStringList found;
        for (const auto& finding : examine(store).inspection.findings) {
            if (const auto code = escapedForDisplay(finding.kind->code); !expected.contains(code))
                found << code + ' ' + finding.place() + ' ' + finding.message;
        }
        return found.join('\n');
    }

    Outcome apply(Selection selection)
    {
        return repair(store,
                      {.selection = std::move(selection), .acceptLoss = true, .purge = true, .ownerStopped = true});
    }

    QString release = newest;
    OwnData data;
    Sandbox sandbox;
    Store store{"lance", sandbox.path("kb"), ""};
};

/// What the action "use" prints for the table "notes".
std::string afterUse(int rows)
{
    return QString("notes %1 %2 %1\n").arg(rows).arg(rows + 1).toStdString();
}

} // namespace

/// The real LanceDB is the oracle of these tests.
class LanceTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        if (ownersFolder().isEmpty())
            QSKIP("LanceDB is not installed. Run tests/interop/install FOLDER, and set BINDERY_OWNERS to that folder.");
    }

    void itScansSearchesAndWritesEachRepairedStore_data()
    {
        QTest::addColumn<QString>("fixture");
        QTest::addColumn<QString>("code");
        QTest::addColumn<bool>("failsBefore");
        QTest::addColumn<int>("rows");
        const auto add = [](const char* fixture, const char* code, bool failsBefore, int rows) {
            QTest::newRow(fixture) << fixture << code << failsBefore << rows;
        };
        const auto* versions = "lance.versions.old";
        for (const auto* fixture : {"healthy", "healthy-format21", "healthy-format20", "healthy-legacy",
                                    "killed-writing-data", "killed-before-commit"})
            add(fixture, versions, false, 28);
        add("healthy-indexed", versions, false, 32);
        add("old-versions", versions, false, 20);
        add("killed-after-commit", versions, false, 34);
        add("stranded-by-tag", "lance.file.orphan", false, 26);
        add("killed-creating", "lance.table.unfinished", true, 28);
        add("empty-manifest", "lance.manifest.newest-torn", true, 20);
        add("torn-old-manifest", "lance.manifest.old-torn", true, 28);
        add("missing-fragment", "lance.data.lost", true, 18);
        add("torn-data-file", "lance.data.lost", true, 20);
        add("missing-deletion-file", "lance.deletions.lost", true, 30);
        add("missing-index", "lance.index.lost", true, 32);
    }
    void itScansSearchesAndWritesEachRepairedStore()
    {
        QFETCH(QString, fixture);
        QFETCH(QString, code);
        QFETCH(bool, failsBefore);
        QFETCH(int, rows);
        RealTables real;
        tables::copy(real.sandbox, fixture.toStdString());
        QVERIFY(!failsBefore || real.run({"use"}).starts_with("Failed"));
        QCOMPARE(real.apply({.chosen = {{code.toStdString()}}}).status, Status::Done);
        QCOMPARE(real.firstDifference(), "");
        QCOMPARE(real.run({"use"}), afterUse(rows));
        QCOMPARE(real.findingsApartFrom({"lance.versions.old"}), "");
    }

    void itFollowsARemovalAndAVersionMadeLive_data()
    {
        QTest::addColumn<QString>("release");
        QTest::addColumn<QString>("fixture");
        QTest::addColumn<int>("rows");
        QTest::newRow("indexed") << newest << "healthy-indexed" << 32;
        QTest::newRow("0.15.0") << old << "healthy-format20" << 28;
        QTest::newRow("format 0.1") << old << "healthy-legacy" << 28;
    }
    void itFollowsARemovalAndAVersionMadeLive()
    {
        QFETCH(QString, release);
        QFETCH(QString, fixture);
        QFETCH(int, rows);
        RealTables real{.release = release};
        tables::copy(real.sandbox, fixture.toStdString());
        // The second fragment goes whole.
        Selection removal{.removed = {"notes/note-0"}};
        for (int row = 12; row < 22; ++row)
            removal.removed.insert("notes/note-" + std::to_string(row));
        QCOMPARE(real.apply(removal).status, Status::Done);
        QCOMPARE(real.firstDifference(), "");
        QCOMPARE(real.run({"use"}), afterUse(rows - 11));
        QCOMPARE(real.apply({.version = "2"}).status, Status::Done);
        QCOMPARE(real.firstDifference(), "");
        QCOMPARE(real.run({"use"}), afterUse(22));
        QCOMPARE(real.findingsApartFrom({"lance.versions.old"}), "");
    }

    void itSearchesWithoutAFragmentThatAnIndexCovers()
    {
        RealTables real;
        tables::copy(real.sandbox, "healthy-indexed");
        real.sandbox.remove(tables::dataFileOf(real.sandbox, 1));
        real.sandbox.remove(tables::notes + "_indices/daebd590-85ff-4aa7-a310-e53690e73b27");
        QCOMPARE(real.apply({.chosen = {{"lance.data.lost"}, {"lance.index.lost"}}}).status, Status::Done);
        QCOMPARE(real.run({"use"}), afterUse(22));
    }

    void itsOwnWorkRaisesNoAlarm_data()
    {
        QTest::addColumn<QString>("release");
        QTest::addColumn<int>("seed");
        const auto seeds = std::max(qEnvironmentVariableIntValue("BINDERY_LANCE_SEEDS"), 4);
        for (int seed = 0; seed < seeds; ++seed) {
            QTest::addRow("0.40.0, seed %d", seed) << newest << seed;
            if (seed % 2 == 0)
                QTest::addRow("0.15.0, seed %d", seed) << old << seed;
        }
    }
    void itsOwnWorkRaisesNoAlarm()
    {
        QFETCH(QString, release);
        QFETCH(int, seed);
        RealTables real{.release = release};
        QCOMPARE(real.run({QString("work:%1:12").arg(seed)}), "");
        QCOMPARE(real.findingsApartFrom({"lance.versions.old"}), "");
        QCOMPARE(real.firstDifference(), "");
        for (const int milliseconds : {7, 23})
            QCOMPARE(real.run({QString("work:%1:3:%2").arg(seed).arg(milliseconds + seed)}), "Failed: ");
        QCOMPARE(real.findingsApartFrom({"lance.versions.old", "lance.file.orphan"}), "");

        QVERIFY(real.apply({.removed = {real.examine(real.store).inspection.items.front().key}}).status
                == Status::Done);
        QCOMPARE(real.apply({.chosen = {{"lance.versions.old"}, {"lance.file.orphan"}}}).status, Status::Done);
        QCOMPARE(real.findingsApartFrom({}), "");
        QCOMPARE(real.firstDifference(), "");
        const auto used = real.run({"use"});
        QVERIFY2(used.starts_with("table"), used.c_str());
    }
};

const Suite<LanceTest> lanceSuite;

} // namespace bindery::test

#include "LanceTest.moc"
