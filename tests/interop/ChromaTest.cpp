#include "model/versions/Checkpoints.h"
#include "repair/examine/Versions.h"
#include "tests/interop/Owners.h"
#include "tests/support/Collections.h"
#include "tests/support/OwnData.h"
#include "tests/support/Suite.h"
#include "tests/support/Wikis.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

#include <filesystem>

namespace bindery::test {
namespace {

using Status = Outcome::Status;

QString python()
{
    return ownersFolder() + "/chroma/bin/python";
}

struct RealStore : Rig {
    void start(QProcess& process, const QStringList& actions) const
    {
        startOwner(
            process,
            QStringList{python(), BINDERY_SOURCE_DIR "/tests/interop/chroma.py", QString::fromStdString(store.root)}
                + actions,
            {"ANONYMIZED_TELEMETRY=False", "PYTHONDONTWRITEBYTECODE=1"});
    }
    /// What it printed, or why it failed.
    std::string run(const QStringList& actions) const
    {
        QProcess process;
        start(process, actions);
        const bool hasWorked =
            process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
        return (hasWorked ? process.readAllStandardOutput() : "Failed: " + process.readAllStandardError())
            .toStdString();
    }
    std::string records() { return collections::exportAll(examine(store).inspection); }
    QString problems() { return problemCodes(examine(store).inspection); }
    Outcome repairAll()
    {
        return repair(
            store, {.selection = {.chosen = {{"chroma.queue.backlog"}, {"chroma.folder.torn"}}}, .ownerStopped = true});
    }

    Outcome choose(std::initializer_list<const char*> codes)
    {
        RepairRequest request{.acceptLoss = true, .ownerStopped = true};
        for (const auto* code : codes)
            request.selection.chosen.push_back({code});
        return repair(store, request);
    }
    /// In the form in which the script prints them.
    std::string missed()
    {
        std::string keys;
        const auto inspection = examine(store).inspection;
        for (const auto& item : inspection.items)
            keys += (item.facets & inspection.facetBit("missed")) != 0 ? item.key + '\n' : "";
        return keys;
    }

    OwnData data;
    Sandbox sandbox;
    Store store{"chroma", sandbox.path("store"), ""};
};

/// The first record in which two listings differ by more than rounding, or "".
std::string firstDifference(const std::string& one, const std::string& other)
{
    const auto parse = [](std::string_view line) {
        return QJsonDocument::fromJson(QByteArray::fromStdString(std::string(line.substr(line.find(' '))))).object();
    };
    const auto isClose = [](const QJsonValue& a, const QJsonValue& b) {
        return std::abs(a.toDouble() - b.toDouble()) < 1e-4;
    };
    const auto left = linesOf(one);
    const auto right = linesOf(other);
    if (left.size() != right.size() || left.empty())
        return one.substr(0, 2000);
    for (std::size_t at = 0; at < left.size(); ++at) {
        auto a = parse(left[at]);
        auto b = parse(right[at]);
        const auto first = a.take("embedding").toArray();
        const auto second = b.take("embedding").toArray();
        if (a != b || first.isEmpty() || !std::equal(first.begin(), first.end(), second.begin(), second.end(), isClose))
            return std::string(left[at]).append(right[at]);
    }
    return {};
}

} // namespace

class ChromaTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        if (!QFile::exists(python()))
            QSKIP("Run tests/interop/install-chroma FOLDER, and set BINDERY_OWNERS to that folder");
    }

    void itServesEachRepairedSample_data()
    {
        QTest::addColumn<QString>("damage");
        for (const auto* sample : {"free-pages", "fts-drift", "hot-journal", "orphan-segments", "queue-backlog",
                                   "queue-emptied", "torn-header-replayable"})
            QTest::newRow(sample) << "";
        QTest::newRow("healthy-1.2.1") << "DROP TABLE embedding_fulltext_search";
    }
    void itServesEachRepairedSample()
    {
        REQUIRE_SAMPLES();
        QFETCH(QString, damage);
        RealStore real;
        copySample(real.sandbox, "chroma", QTest::currentDataTag());
        if (!damage.isEmpty())
            runSql(real.sandbox.path(collections::databasePath), damage.toStdString());
        const auto records = real.records();
        QCOMPARE(real.repairAll().status, Status::Done);
        QCOMPARE(firstDifference(real.run({"records", "add"}), records), "");
        QCOMPARE(real.problems().remove("chroma.queue.backlog"), "");
    }

    void whatItWritesRaisesNoAlarmAndIsReadAsItReadsIt_data()
    {
        QTest::addColumn<QString>("prunes");
        QTest::addColumn<QString>("problems");
        QTest::newRow("pruned") << "true" << "";
        QTest::newRow("with its whole queue") << "false" << "chroma.queue.backlog";
    }
    void whatItWritesRaisesNoAlarmAndIsReadAsItReadsIt()
    {
        QFETCH(QString, prunes);
        RealStore real;
        QCOMPARE(real.run({}), "");
        runSql(
            real.sandbox.path(collections::databasePath),
            R"(INSERT OR REPLACE INTO embeddings_queue_config VALUES (1, '{"_type":"EmbeddingsQueueConfigurationInternal",)"
            R"("automatically_purge":)"
                + prunes.toStdString() + "}')");
        for (int round = 0; round < 2; ++round) {
            const auto served = real.run({"churn", "records"});
            QCOMPARE(firstDifference(served, real.records()), "");
            QTEST(real.problems(), "problems");
        }
    }

    void itFindsEveryRecordOfTheRebuiltSample()
    {
        REQUIRE_SAMPLES();
        RealStore real;
        real.sandbox.copyIn(okfSample("../retrieval/churned"), "store");
        const auto served = real.run({"records"});
        QCOMPARE(real.run({"missed"}), real.missed());
        QCOMPARE(real.choose({"vector.missed"}).status, Status::Done);
        QCOMPARE(real.run({"missed"}), "");
        QCOMPARE(real.run({"records"}), served);
        QCOMPARE(real.run({"grow"}), "");
        QCOMPARE(firstDifference(real.run({"records"}), real.records()), "");
        QCOMPARE(real.problems().remove("vector.unreachable"), "");
    }

    void itMissesWhatWeSayInEachSpaceAndNothingAfterARebuild()
    {
        RealStore real;
        QCOMPARE(real.run({"wear"}), "");
        const auto predicted = real.missed();
        real.sandbox.copyIn(real.store.root, "worn");
        QVERIFY(!predicted.empty());
        QCOMPARE(real.run({"missed"}), predicted);
        const auto served = real.run({"records"});
        // Chroma empties the folder of a collection without records as it opens it.
        real.sandbox.remove("store");
        real.sandbox.copyIn(real.sandbox.path("worn"), "store");
        const auto outcome = real.choose({"vector.missed"});
        QVERIFY2(outcome.status == Status::Done, qPrintable(outcome.message));
        QCOMPARE(real.run({"missed"}), "");
        QCOMPARE(real.run({"records", "grow"}), served);
    }

    void itServesAGraphThatWasTorn_data()
    {
        QTest::addColumn<std::string>("file");
        QTest::newRow("header") << std::string("header.bin");
        QTest::newRow("links") << std::string("link_lists.bin");
    }
    void itServesAGraphThatWasTorn()
    {
        REQUIRE_SAMPLES();
        QFETCH(std::string, file);
        RealStore real;
        real.sandbox.copyIn(okfSample("../retrieval/churned"), "store");
        const auto served = real.run({"records"});
        const auto folder = "store/" + real.examine(real.store).inspection.generations.at(0).id + '/';
        // In the middle of a rebuild the header is away, and Chroma must then fail without touching the rest.
        const auto header = real.sandbox.read(folder + "header.bin");
        const auto vectors = real.sandbox.read(folder + "data_level0.bin");
        real.sandbox.remove(folder + "header.bin");
        QVERIFY(real.run({"records"}).contains("Error loading hnsw index"));
        QVERIFY(real.sandbox.read(folder + "data_level0.bin") == vectors);
        real.sandbox.write(folder + "header.bin", header);
        std::filesystem::resize_file(real.sandbox.path(folder + file), 40);
        QCOMPARE(real.choose({"chroma.folder.torn"}).status, Status::Done);
        QCOMPARE(real.run({"missed", "records", "grow"}), served);
    }

    void itServesWhatIsLeftOfASample_data()
    {
        QTest::addColumn<int>("left");
        QTest::newRow("retrieval/reingested") << 43;
        QTest::newRow("chroma-old/paper-4-3-1") << 13;
        QTest::newRow("faults/chroma-between-1.2-and-1.5/store") << 5;
        QTest::newRow("faults/chroma-deleted-text-in-queue/store") << 5;
        QTest::newRow("faults/chroma-rows-of-deleted-collection/store") << 5;
    }
    void itServesWhatIsLeftOfASample()
    {
        REQUIRE_SAMPLES();
        RealStore real;
        real.sandbox.copyIn(okfSample(std::string("../") + QTest::currentDataTag()), "store");
        QCOMPARE(real.choose({"record.duplicate", "record.blank", "vector.zero", "vector.shared",
                              "chroma.queue.deleted-text"})
                     .status,
                 Status::Done);
        const auto left = real.records();
        const auto served = real.run({"records", "served", "filters", "add"});
        QTEST(static_cast<int>(linesOf(served).size()), "left");
        QCOMPARE(firstDifference(served, left), "");
        QVERIFY(real.examine(real.store).inspection.countProblems() == 0);
    }

    void itServesExactlyWhatWeDidNotRemove()
    {
        RealStore real;
        const auto before = real.run({"churn", "records"});
        RepairRequest request{.acceptLoss = true, .ownerStopped = true};
        std::string rest;
        const auto items = real.examine(real.store).inspection.items;
        for (std::size_t place = 0; const auto line : linesOf(before)) {
            if (place % 3 == 0)
                request.selection.removed.insert(items.at(place).key);
            else
                rest.append(line).append("\n");
            ++place;
        }
        QCOMPARE(real.repair(real.store, request).status, Status::Done);
        QCOMPARE(firstDifference(real.records(), rest), "");
        QCOMPARE(firstDifference(real.run({"records", "served", "filters", "churn"}), rest), "");
        QCOMPARE(firstDifference(real.run({"records"}), real.records()), "");
        QCOMPARE(real.problems(), "");
    }

    void whatItsDeletedDatabaseLeavesIsReclaimed()
    {
        RealStore real;
        const auto served = real.run({"churn", "records", "drop_database"});
        QCOMPARE(real.problems(), "chroma.collection.leftover chroma.folder.orphan");
        QCOMPARE(real.choose({}).status, Status::Done);
        QCOMPARE(real.problems(), "");
        QCOMPARE(firstDifference(real.run({"records", "add"}), served), "");
    }

    void itAppliesWhatWeRestored()
    {
        RealStore real;
        const auto served = real.run({"churn", "records"});
        QVERIFY(takeCheckpoint(*readCurrent(real.store, real.progress).value(), real.clock.now(), real.progress));
        QCOMPARE(real.run({"wipe"}), "");
        QVERIFY(real.problems().contains("history.vanished"));
        real.repairAll();
        const auto outcome = real.repair(
            real.store, {.selection = {.version = "checkpoint:1"}, .acceptLoss = true, .ownerStopped = true});
        QVERIFY2(outcome.status == Status::Done, qPrintable(outcome.message));
        QCOMPARE(firstDifference(real.run({"records"}), served), "");
        QCOMPARE(real.problems().remove("chroma.folder.orphan"), "");
    }

    void itWorksAgainOnceBlobWatermarksAreIntegers()
    {
        RealStore real;
        const auto served = real.run({"churn", "records"});
        const auto path = real.sandbox.path(collections::databasePath);
        for (const auto& number : query(path, "SELECT seq_id FROM max_seq_id").split("; "))
            runSql(path, QString("UPDATE max_seq_id SET seq_id = x'%1' WHERE seq_id = %2")
                             .arg(number.toLongLong(), 16, 16, QChar('0'))
                             .arg(number)
                             .toStdString());
        QVERIFY(real.run({"records"}).contains("mismatched types"));
        QCOMPARE(real.problems(), "chroma.sequence.unreadable");
        QCOMPARE(real.repairAll().status, Status::Done);
        QCOMPARE(firstDifference(real.run({"records", "add"}), served), "");
    }

    void anOldStoreRaisesNoAlarmBeforeOrAfterItsUpgrade()
    {
        REQUIRE_SAMPLES();
        RealStore real;
        real.sandbox.copyIn(okfSample("../chroma-old/paper-4-3-1"), "store");
        QCOMPARE(real.problems().remove("chroma.queue.backlog"), "");
        QCOMPARE(firstDifference(real.run({"records"}), real.records()), "");
        QCOMPARE(query(real.sandbox.path(collections::databasePath), "SELECT DISTINCT typeof(seq_id) FROM embeddings"),
                 "blob");
        QVERIFY(real.examine(real.store).offers.blockers.empty());
        QCOMPARE(real.problems().remove("chroma.queue.backlog"), "");
    }

    void itServesTheTextsThatWePutBack()
    {
        RealStore real;
        const auto served = real.run({"churn", "records"});
        runSql(real.sandbox.path(collections::databasePath),
               "DELETE FROM embedding_metadata WHERE key = 'chroma:document' AND id % 5 = 0;"
               "DELETE FROM embedding_fulltext_search WHERE rowid % 5 = 1");
        QCOMPARE(real.repairAll().status, Status::Done);
        QCOMPARE(real.problems(), "chroma.search.only-copy");
        QCOMPARE(real.repair(real.store, {.selection = {.chosen = {{"chroma.search.only-copy"}}}, .ownerStopped = true})
                     .status,
                 Status::Done);
        QCOMPARE(firstDifference(real.run({"records", "filters", "add"}), served), "");
        QCOMPARE(real.problems(), "");
    }

    void aFolderThatItMadeAnewDoesNotClearTheOldOne()
    {
        RealStore real;
        const auto served = real.run({"churn", "records"});
        const auto live = real.sandbox.path("store/"
                                            + query(real.sandbox.path(collections::databasePath),
                                                    "SELECT id FROM segments WHERE scope = 'VECTOR' LIMIT 1")
                                                  .toStdString());
        const auto misnamed = real.sandbox.path("store/0f8e2c1a-7b3d-4e5f-9a6b-1c2d3e4f5a6b");
        std::filesystem::rename(live, misnamed);
        real.run({"records"});
        QVERIFY(std::filesystem::exists(live));
        real.repair(real.store, {.purge = true, .ownerStopped = true});
        QVERIFY(std::filesystem::exists(misnamed));
        std::filesystem::remove_all(live);
        std::filesystem::rename(misnamed, live);
        QCOMPARE(firstDifference(real.run({"records"}), served), "");
    }

    void aClientOfAReplacedStoreIsNamed()
    {
        RealStore real;
        QCOMPARE(real.run({"churn"}), "");
        real.sandbox.copyIn(real.store.root, "fresh");
        QProcess client;
        real.start(client, {"stay"});
        QVERIFY(client.waitForReadyRead(120'000));
        std::filesystem::remove_all(real.store.root);
        std::filesystem::rename(real.sandbox.path("fresh"), real.store.root);
        QCOMPARE(real.problems(), "chroma.database.replaced");
        QVERIFY(
            real.examine(real.store).inspection.lock.evidence.first().contains(QString::number(client.processId())));
        client.closeWriteChannel();
        QVERIFY(client.waitForFinished());
        QCOMPARE(real.problems(), "");
    }

    void weRefuseBesideALiveClient()
    {
        REQUIRE_SAMPLES();
        RealStore real;
        copySample(real.sandbox, "chroma", "orphan-segments");
        QProcess client;
        real.start(client, {"stay"});
        QVERIFY(client.waitForReadyRead(120'000));
        QCOMPARE(real.repairAll().refusals.at(0).code(), "lock.held");
        client.closeWriteChannel();
        QVERIFY(client.waitForFinished());
        QCOMPARE(real.repairAll().status, Status::Done);
    }
};

const Suite<ChromaTest> chromaSuite;

} // namespace bindery::test

#include "ChromaTest.moc"
