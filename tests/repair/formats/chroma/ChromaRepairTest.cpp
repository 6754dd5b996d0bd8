#include "tests/repair/formats/chroma/ChromaRig.h"

namespace bindery::test {
namespace {

namespace fs = std::filesystem;

constexpr const char* findSeven = "SELECT rowid FROM embedding_fulltext_search WHERE string_value MATCH '\"ber 7\"'";

/// Everything but the database, which undo restores row for row and not byte for byte.
Sandbox::Contents folders(const ChromaRig& rig)
{
    auto contents = rig.sandbox.storeContents();
    std::erase_if(contents, [](const auto& entry) { return entry.first.starts_with(collections::databasePath); });
    return contents;
}

} // namespace

class ChromaRepairTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aJournalThatBreaksOffInItsHeaderIsCleared()
    {
        ChromaRig rig;
        const auto rows = rig.dump();
        const auto journal = collections::databasePath + "-journal";
        rig.sandbox.write(journal, "\xD9\xD5\x05\xF9\x20\xA1\x63\xD7" + std::string(100, '\0'));
        COMPARE_STATUS(rig.repairWith(), Status::Done);
        QVERIFY(!rig.sandbox.exists(journal));
        QCOMPARE(rig.dump(), rows);
    }

    void aVersion3RecordWithoutACountOfFilesStillUndoes()
    {
        ChromaRig rig;
        rig.sandbox.write(".bindery/store/0001/0.before/header.bin", "header");
        fs::copy_file(BINDERY_SOURCE_DIR "/tests/repair/journal/record-v3.json",
                      rig.sandbox.path(".bindery/store/0001/record.json"));
        COMPARE_STATUS(rig.undo({.ownerStopped = true}), Status::Done);
        QCOMPARE(rig.sandbox.read("store/0f8e2c1a-7b3d-4e5f-9a6b-1c2d3e4f5a6b/header.bin"), "header");
    }

    void theSamplesKeepEveryRecord_data()
    {
        QTest::addColumn<int>("queueRows");
        QTest::newRow("free-pages") << 1;
        QTest::newRow("fts-drift") << 12;
        QTest::newRow("hot-journal") << 12;
        QTest::newRow("orphan-segments") << 12;
        QTest::newRow("queue-backlog") << 8;
        QTest::newRow("queue-emptied") << 1;
        QTest::newRow("torn-header-replayable") << 8;
    }
    void theSamplesKeepEveryRecord()
    {
        REQUIRE_SAMPLES();
        ChromaRig rig(QTest::currentDataTag());
        const auto records = rig.records();
        QVERIFY(records.contains("\"embedding\":[") && !records.contains("\"embedding\":null"));
        const auto rows = rig.dump();
        const auto files = folders(rig);
        // A torn folder needs its whole queue, so that is a backlog only afterwards.
        const bool isTorn = rig.codes().contains("folder.torn");
        if (isTorn)
            COMPARE_STATUS(rig.repairWith("folder.torn"), Status::Done);
        COMPARE_STATUS(rig.repairWith("queue.backlog"), Status::Done);
        QCOMPARE(rig.codes(), "");
        QCOMPARE(rig.records(), records);
        QTEST(statisticOf(rig.inspect(), "queueRows"), "queueRows");
        QCOMPARE(rig.sandbox.exists("store/my-backups/keep.txt"), files.contains("store/my-backups/keep.txt"));
        QVERIFY(!rig.sandbox.exists("store/chroma.sqlite3-journal"));
        COMPARE_STATUS(rig.repairWith("queue.backlog folder.torn"), Status::NothingToDo);
        for (int left = isTorn ? 2 : 1; left > 0; --left)
            QCOMPARE(rig.run("undo @/store --stopped").status, 0);
        QCOMPARE(rig.dump(), rows);
        QVERIFY(folders(rig) == files);
    }

    void theSamplesThatCannotBeRebuiltAreLeftAlone()
    {
        REQUIRE_SAMPLES();
        for (const auto* sample : {"torn-pickle", "missing-segment"}) {
            ChromaRig rig(sample);
            const auto contents = rig.sandbox.contents();
            QCOMPARE(rig.run("repair @/store --apply --stopped --accept-loss --choose "
                             "chroma.folder.torn,chroma.folder.missing")
                         .status,
                     4);
            QVERIFY(rig.sandbox.contents() == contents);
        }
    }

    void theSampleIsCompactedAsFarAsItCanBe()
    {
        REQUIRE_SAMPLES();
        ChromaRig rig("free-pages");
        COMPARE_STATUS(rig.repairWith(), Status::Done);
        QVERIFY(fs::file_size(rig.database()) < 240'000);
    }

    void pruningIsAChoiceAndStrict()
    {
        ChromaRig rig(false);
        rig.sql("UPDATE embeddings_queue SET topic = 'persistent://default/default/another', operation = 3 WHERE "
                "seq_id = 2");
        COMPARE_STATUS(rig.repairWith(), Status::NothingToDo);
        COMPARE_STATUS(rig.repairWith("queue.backlog"), Status::Done);
        QCOMPARE(rig.query(sequences), "2,8,9,10");
    }

    void aQueueIsNotPrunedBesideAFolderThatIsWrong_data()
    {
        QTest::addColumn<QString>("code");
        QTest::newRow("torn") << "folder.torn";
        QTest::newRow("another vector") << "folder.out-of-step";
        QTest::newRow("gone") << "folder.missing";
    }
    void aQueueIsNotPrunedBesideAFolderThatIsWrong()
    {
        QFETCH(QString, code);
        ChromaRig rig(false);
        const auto records = rig.records();
        if (code == "folder.torn")
            rig.resize("link_lists.bin", std::uint64_t{4} << 40U);
        else if (code == "folder.missing")
            fs::remove_all(rig.sandbox.path(collections::folderPath()));
        else
            rig.overwrite("data_level0.bin", 132, "rust");
        QCOMPARE(rig.codes(), code);
        QCOMPARE(rig.run("repair @/store --apply --stopped --choose chroma.queue.backlog").status, 4);
        COMPARE_STATUS(rig.repairWith(), Status::NothingToDo);
        COMPARE_STATUS(rig.repairWith(code + " queue.backlog"), Status::Done);
        QCOMPARE(rig.query(sequences), "1,2,3,4,5,6,7,8,9,10");
        QCOMPARE(rig.records(), records);
        QCOMPARE(rig.codes(), "");
    }

    void theWatermarkIsGoneBeforeTheFolderMoves()
    {
        ChromaRig rig(false);
        rig.resize("index_metadata.pickle", 30);
        QString watermarks;
        rig.before(Call::Rename, "1.before", [&] { watermarks = rig.query("SELECT seq_id FROM max_seq_id"); });
        COMPARE_STATUS(rig.repairWith("folder.torn"), Status::Done);
        QCOMPARE(watermarks, "10");
        rig.before(Call::Rename, collections::folderPath(),
                   [&] { watermarks = rig.query("SELECT seq_id FROM max_seq_id"); });
        watermarks.clear();
        COMPARE_STATUS(rig.undo({.ownerStopped = true}), Status::Done);
        QCOMPARE(watermarks, "10");
    }

    void anAddThatWasIgnoredRebuildsNothing()
    {
        ChromaRig rig(false);
        rig.resize("index_metadata.pickle", 30);
        rig.sql("UPDATE embeddings_queue SET seq_id = 11 WHERE seq_id = 1; UPDATE max_seq_id SET seq_id = 11 WHERE "
                "seq_id = 10");
        QVERIFY(rig.finding("chroma.folder.torn").refusal.contains("1 of its 10"));
    }

    void aLaterUpdateDoesNotHideABadVector()
    {
        ChromaRig rig(false);
        rig.sql("UPDATE embeddings SET seq_id = max(seq_id, 8)");
        QCOMPARE(rig.codes(), "");
        rig.overwrite("data_level0.bin", 132, "rust");
        QCOMPARE(rig.codes(), "folder.out-of-step");
    }

    void anAddThatMayHaveBeenIgnoredIsListedAsALoss()
    {
        // The first rows are gone, and r0 was added again with another vector before its last change.
        ChromaRig rig(false);
        rig.sql(
            "UPDATE embeddings_queue SET seq_id = seq_id + 100; UPDATE max_seq_id SET seq_id = seq_id + 100;"
            "UPDATE embeddings SET seq_id = 108 WHERE id <= 8; UPDATE embeddings SET seq_id = 100 + id WHERE id > 8;"
            "UPDATE embeddings_queue SET vector = x'0000004000000040' WHERE id = 'r0'");
        QCOMPARE(rig.codes(), "");
        QCOMPARE(rig.run("repair @/store --apply --stopped --choose chroma.queue.backlog").list("lost"), "r0");
        // Without the id map, no saved vector confirms any of the adds.
        rig.resize("index_metadata.pickle", 30);
        const auto answer = rig.run("repair @/store --apply --stopped --choose chroma.folder.torn");
        QCOMPARE(answer.list("lost"), "r0 r1 r2 r3 r4 r5 r6");
        QCOMPARE(answer.status, 4);
    }

    void underCosineTheLengthsAreComparedToo()
    {
        REQUIRE_SAMPLES();
        ChromaRig rig("healthy");
        rig.sandbox.write("store/82b968fa-ad7a-46e6-a41a-06cd34d851c0/length.bin", std::string(400, '\0'));
        QCOMPARE(rig.codes(), "folder.out-of-step");
    }

    void aTornFolderDoesNotComeBackWithoutItsWatermark()
    {
        ChromaRig rig(false);
        rig.resize("index_metadata.pickle", 30);
        COMPARE_STATUS(rig.repairWith("folder.torn"), Status::Done);
        rig.sql("CREATE TABLE acquire_write (id)");
        QCOMPARE(refusalOf(rig.undo({.ownerStopped = true})), "undo.changed");
        QCOMPARE(rig.codes(), "");
    }

    void anOrphanGoesOnlyIfItIsProven_data()
    {
        QTest::addColumn<QString>("refusal");
        QTest::newRow("proven") << "";
        QTest::newRow("a stranger in it") << "did not write";
        QTest::newRow("a link") << "a link";
        QTest::newRow("a live folder missing") << "may be that one";
        QTest::newRow("no segments") << "no segments";
    }
    void anOrphanGoesOnlyIfItIsProven()
    {
        QFETCH(QString, refusal);
        ChromaRig rig;
        const std::string_view how = QTest::currentDataTag();
        const auto orphan = "store/" + collections::addOrphan(rig.sandbox);
        if (how == "a stranger in it")
            rig.sandbox.write(orphan + "/notes.txt", "mine");
        if (how == "a live folder missing")
            fs::remove_all(rig.sandbox.path(collections::folderPath()));
        if (how == "no segments")
            rig.sql("DELETE FROM segments; DELETE FROM collections");
        if (how == "a link") {
            fs::rename(rig.sandbox.path(orphan), rig.sandbox.path("elsewhere"));
            fs::create_directory_symlink(rig.sandbox.path("elsewhere"), rig.sandbox.path(orphan));
        }
        QVERIFY(rig.finding("chroma.folder.orphan").refusal.contains(refusal));
        QCOMPARE(rig.run("inspect @/store")["reclaimable"]["files"], refusal.isEmpty() ? 5 : 0);
        rig.repairWith();
        QCOMPARE(rig.sandbox.exists(orphan), !refusal.isEmpty());
    }

    void anOrphanThatChangesStays()
    {
        ChromaRig rig;
        const auto orphan = "store/" + collections::addOrphan(rig.sandbox);
        rig.before(Call::Rename, "0.before", [&] { rig.sandbox.write(orphan + "/notes.txt", "mine"); });
        COMPARE_STATUS(rig.repairWith(), Status::Failed);
        QCOMPARE(rig.sandbox.read(orphan + "/notes.txt"), "mine");
    }

    void purgingDeletesOrphansAndNoTornFolder()
    {
        ChromaRig rig(false);
        collections::addOrphan(rig.sandbox);
        rig.resize("index_metadata.pickle", 30);
        const auto answer = rig.run("repair @/store --apply --stopped --purge --choose chroma.folder.torn");
        QCOMPARE(answer.list("steps", "action"), "edit-database set-aside-folder set-aside-folder");
        QVERIFY(answer["freedBytes"].toInt() > 1000);
        QVERIFY(rig.sandbox.exists(".bindery/store/0001/1.before/data_level0.bin"));
        QVERIFY(!rig.sandbox.exists(".bindery/store/0001/2.before"));
    }

    void aFullDiskStopsABackupButNotAPurge()
    {
        ChromaRig rig;
        const auto orphan = "store/" + collections::addOrphan(rig.sandbox);
        rig.sql("INSERT INTO embedding_metadata_array (id, key) VALUES (99, 'tags')");
        const auto contents = rig.sandbox.storeContents();
        rig.fileSystem.hook = [](Request& request, const SystemCall& systemCall) {
            return request.call == Call::Space ? 1000 : memory::skipSyncs(request, systemCall);
        };
        QVERIFY(rig.repairWith().message.contains("Backing it up needs"));
        QVERIFY(rig.sandbox.storeContents() == contents);
        COMPARE_STATUS(rig.repair({.purge = true, .ownerStopped = true}), Status::Partial);
        QVERIFY(!rig.sandbox.exists(orphan));
    }

    void aClientThatStartsMeanwhileRollsTheRepairBack()
    {
        ChromaRig rig(false);
        const auto rows = rig.dump();
        std::optional<Bystander> client;
        int saves = 0;
        rig.fileSystem.hook = [&](Request& request, const SystemCall& systemCall) {
            // The second save comes just before the commit. The child has the database open, as its parent does.
            if (request.call == Call::Rename && request.path.ends_with("record.json") && ++saves == 2)
                client.emplace();
            return memory::skipSyncs(request, systemCall);
        };
        QCOMPARE(refusalOf(rig.repairWith("queue.backlog")), "lock.held");
        QCOMPARE(rig.dump(), rows);
    }

    void aWatermarkIsMendedOnlyAboveAnEmptyQueue_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("queue");
        const QString emptied = "DELETE FROM embeddings WHERE id > 8; DELETE FROM embeddings_queue";
        QTest::newRow("empty") << emptied << "10";
        QTest::newRow("with rows") << emptied + " WHERE seq_id > 2" << "1,2";
        QTest::newRow("absurd") << emptied + "; UPDATE max_seq_id SET seq_id = 1200000000000000000" << "NULL";
    }
    void aWatermarkIsMendedOnlyAboveAnEmptyQueue()
    {
        QFETCH(QString, script);
        ChromaRig rig(false);
        rig.sql(script.toStdString());
        QCOMPARE(rig.codes(), "watermark.above-queue");
        rig.repairWith("queue.backlog");
        QTEST(rig.query(sequences), "queue");
    }

    void theSearchTableIsMadeAgainUnlessPartsRemain()
    {
        ChromaRig rig;
        rig.sql("DROP TABLE embedding_fulltext_search; CREATE TABLE embedding_fulltext_search_data (x)");
        QCOMPARE(rig.finding("chroma.search.missing").repair, RepairClass::Refused);
        rig.sql("DROP TABLE embedding_fulltext_search_data");
        COMPARE_STATUS(rig.repairWith(), Status::Done);
        QCOMPARE(rig.query(findSeven), "8");
    }

    void aDeepCheckFindsAMalformedSearchIndex()
    {
        ChromaRig rig;
        rig.sql("UPDATE embedding_fulltext_search SET string_value = 'Other text' WHERE rowid = 8;"
                "UPDATE embedding_fulltext_search_content SET c0 = 'Entry number 7' WHERE id = 8");
        const auto contents = rig.sandbox.contents();
        QCOMPARE(rig.run("inspect @/store --deep").list("findings", "code"), "chroma.search.malformed");
        QVERIFY(rig.sandbox.contents() == contents);
        QCOMPARE(rig.run("repair @/store --deep --apply --stopped").status, 0);
        QCOMPARE(rig.query(findSeven), "8");
    }

    void someStoresAreOnlyRead_data()
    {
        QTest::addColumn<QString>("script");
        QTest::newRow("newer") << "INSERT INTO migrations VALUES ('sysdb', 11)";
        QTest::newRow("of a new kind") << "INSERT INTO migrations VALUES ('graphdb', 1)";
        QTest::newRow("an odd number") << "UPDATE embeddings SET seq_id = x'08' WHERE seq_id = 8";
    }
    void someStoresAreOnlyRead()
    {
        QFETCH(QString, script);
        ChromaRig rig;
        const auto records = rig.records();
        collections::addOrphan(rig.sandbox);
        rig.sql(script.toStdString());
        QCOMPARE(rig.codes(), "folder.orphan");
        QCOMPARE(rig.records(), records);
        QCOMPARE(refusalOf(rig.repairWith()), "store.read-only");
    }

    void recordsAreRestoredThroughTheQueue()
    {
        ChromaRig rig;
        rig.run("checkpoint @/store");
        rig.sql("DELETE FROM embeddings WHERE id = 9; DELETE FROM embeddings_queue WHERE seq_id = 9;"
                "UPDATE embedding_metadata SET key = 'origin' WHERE id = 1 AND key = 'source'");
        QCOMPARE(rig.codes(), "history.vanished");
        QCOMPARE(rig.run("promote @/store checkpoint:1 --apply --stopped").list("lost"), "r0");
        QCOMPARE(rig.run("promote @/store checkpoint:1 --missing --apply --stopped").status, 0);
        QCOMPARE(
            rig.query("SELECT seq_id, operation, id, hex(vector), metadata FROM embeddings_queue WHERE seq_id > 10"),
            R"(11|2|r8|000000410000803F|{"chroma:document":"Entry number 8","source":"log.md"})");
        QCOMPARE(rig.finding("chroma.queue.pending").count, 1);
        QCOMPARE(rig.run("promote @/store checkpoint:1 --apply --stopped --accept-loss").status, 0);
        QCOMPARE(rig.run("diff @/store --from checkpoint:1").status, 0);
        rig.sql("UPDATE collections SET name = 'other'");
        QVERIFY(rig.run("promote @/store checkpoint:1 --apply --stopped")["message"].toString().contains(
            "Create it with Chroma"));
    }
};

const Suite<ChromaRepairTest> chromaRepairSuite;

} // namespace bindery::test

#include "ChromaRepairTest.moc"
