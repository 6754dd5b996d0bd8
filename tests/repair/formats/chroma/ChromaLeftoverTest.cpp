#include "tests/repair/formats/chroma/ChromaRig.h"
#include "tests/support/Pickles.h"

namespace bindery::test {
namespace {

struct FaultSample : ChromaRig {
    explicit FaultSample(const std::string& name)
    {
        sandbox.remove("store");
        sandbox.copyIn(okfSample("../faults/chroma-" + name + "/store"), "store");
    }
};

} // namespace

class ChromaLeftoverTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theSamplesGiveTheirRightValues()
    {
        REQUIRE_SAMPLES();
        FaultSample between("between-1.2-and-1.5");
        COMPARE_EXIT(between.run("repair @/store --apply --stopped"), 0);
        QVERIFY(!between.sandbox.exists("store/11111111-2222-4333-8444-555555555555"));

        FaultSample oldMap("old-id-map");
        QCOMPARE(oldMap.run("inspect @/store")["headline"], "Healthy");
        const auto exported = oldMap.run("export @/store keep @/out.jsonl");
        QCOMPARE(exported["records"], 45);
        QCOMPARE(exported["withoutVector"], 0);

        FaultSample rows("rows-of-deleted-collection");
        QCOMPARE(rows.finding("chroma.collection.leftover").count, 200);
        COMPARE_EXIT(rows.run("repair @/store --apply --stopped"), 0);
        QCOMPARE(rows.query("SELECT count(*) FROM embeddings"), "5");

        FaultSample text("deleted-text-in-queue");
        QCOMPARE(text.finding("chroma.queue.deleted-text").count, 200);
        QVERIFY(text.sandbox.read(collections::databasePath).contains("walrus table number 77"));
        COMPARE_EXIT(text.run("repair @/store --apply --stopped --purge --choose chroma.queue.deleted-text"), 0);
        for (const auto& [path, content] : text.sandbox.contents())
            QVERIFY2(!content.contains("walrus table number 77"), path.c_str());
    }

    void anOldStoreWithNothingWrongIsNotRefused()
    {
        REQUIRE_SAMPLES();
        for (const std::string name : {"paper-4-3-1", "empty-9-4-2", "docs-10-5-2"}) {
            ChromaRig rig;
            rig.sandbox.copyIn(okfSample("../chroma-old/" + name), "old");
            COMPARE_EXIT(rig.run("repair @/old --apply --stopped"), 0);
        }
    }

    void anOldIdMapHasTheWatermark()
    {
        ChromaRig rig(false);
        const auto records = rig.records();
        rig.sandbox.write(ChromaRig::file("index_metadata.pickle"), oldIdMap());
        rig.sql("UPDATE migrations SET version = 3 WHERE dir != 'embeddings_queue'; DELETE FROM max_seq_id WHERE "
                "seq_id = 8; UPDATE max_seq_id SET seq_id = x'000000000000000a'; DROP TABLE embedding_metadata_array");
        QCOMPARE(rig.records(), records);
        COMPARE_STATUS(rig.repairWith("queue.backlog"), Status::Done);
        QCOMPARE(rig.query(sequences), "8,9,10");
        QCOMPARE(rig.records(), records);
        COMPARE_EXIT(rig.run("remove @/store --item r1 --apply --stopped --accept-loss"), 0);
        QCOMPARE(rig.query("SELECT typeof(seq_id) FROM max_seq_id"), "blob");
    }

    void rowsOfADeletedCollectionGoAndComeBack()
    {
        ChromaRig rig;
        const auto records = rig.records();
        rig.sql(collections::rowsOfDeletedCollection);
        const auto rows = rig.dump();
        QCOMPARE(rig.codes(), "collection.leftover");
        QCOMPARE(rig.finding("chroma.collection.leftover").count, 3);
        COMPARE_STATUS(rig.repairWith(), Status::Done);
        QVERIFY(!rig.dump().contains("Forgotten"));
        // The highest row stays, or Chroma would give out its number again.
        QCOMPARE(rig.query(sequences), "8,9,10,12");
        QVERIFY(rig.inspect().findings.empty());
        QCOMPARE(rig.records(), records);
        COMPARE_EXIT(rig.run("undo @/store --stopped"), 0);
        QCOMPARE(rig.dump(), rows);
    }

    void aDeletedDatabaseLeavesSegmentsAndAFolder()
    {
        ChromaRig rig;
        const auto orphan = collections::addOrphan(rig.sandbox);
        rig.sql("INSERT INTO segments VALUES ('" + orphan + "', 'VECTOR', 'gone'), ('lost', 'METADATA', 'gone')");
        QCOMPARE(rig.codes(), "collection.leftover folder.orphan");
        COMPARE_STATUS(rig.repairWith(), Status::Done);
        QVERIFY(rig.inspect().findings.empty());
        QVERIFY(!rig.sandbox.exists("store/" + orphan));
    }

    void rowsThatMayBeLostAndNotDeletedStay_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<RepairClass>("repair");
        QTest::newRow("the collection's row is gone") << "DELETE FROM collections" << RepairClass::Choice;
        QTest::newRow("all of them are gone") << "DELETE FROM collections; DELETE FROM segments" << RepairClass::Choice;
        QTest::newRow("a segment is gone") << "DELETE FROM segments WHERE scope = 'METADATA'" << RepairClass::Refused;
        QTest::newRow("a record has strayed")
            << "UPDATE embeddings SET segment_id = 'other' WHERE id = 2" << RepairClass::Refused;
        QTest::newRow("the only vector of a record has strayed")
            << "UPDATE embeddings_queue SET topic = 'other' WHERE seq_id = 9" << RepairClass::Refused;
    }
    void rowsThatMayBeLostAndNotDeletedStay()
    {
        QFETCH(QString, script);
        ChromaRig rig;
        rig.sql(script.toStdString());
        const auto contents = rig.sandbox.storeContents();
        QTEST(rig.finding("chroma.collection.leftover").repair, "repair");
        rig.repairWith();
        rig.repairWith("collection.leftover");
        QVERIFY(rig.sandbox.storeContents() == contents);
    }

    void aMissingSegmentIsNamedAsTheReason()
    {
        ChromaRig rig;
        rig.sql("DELETE FROM segments WHERE scope = 'METADATA'");
        const auto answer = rig.run("repair @/store --choose chroma.collection.leftover");
        QVERIFY(answer.list("refusals", "message").contains("lacks a segment, so these rows may be its own"));
    }

    void onlyTheTextOfADeletedRecordIsCalledDeleted()
    {
        ChromaRig rig;
        rig.sql("DELETE FROM embeddings WHERE id = 9; DELETE FROM embedding_metadata WHERE id = 9;"
                "DELETE FROM embedding_fulltext_search WHERE rowid = 9");
        QVERIFY(findingsOf(rig.inspect(), "chroma.queue.deleted-text").empty());
        rig.sql(collections::deletionOfR8);
        QCOMPARE(rig.run("inspect @/store")["headline"], "Healthy");
        COMPARE_STATUS(rig.repairWith(), Status::NothingToDo);
        const auto records = rig.records();
        COMPARE_STATUS(rig.repairWith("queue.deleted-text"), Status::Done);
        QVERIFY(!rig.sandbox.read(collections::databasePath).contains("Entry number 8"));
        QCOMPARE(rig.records(), records);
    }

    void aRemovalLeavesNoTextAndWaitsForNothing()
    {
        ChromaRig rig;
        COMPARE_EXIT(rig.run("remove @/store --item r1 --item r8 --apply --stopped --accept-loss"), 0);
        QVERIFY(rig.inspect().findings.empty());
        QVERIFY(!rig.dump().contains("Entry number 8"));
        QCOMPARE(rig.query("SELECT operation, id FROM embeddings_queue WHERE seq_id > 10"), "3|r1; 3|r8");
        QCOMPARE(rig.run("nearest @/store --item r0 --top 2").list("ownerHits", "id"), "r0 r2");
    }

    void aRemovalThatChromaCouldNotApplyIsRefused()
    {
        for (const auto* script :
             {"DELETE FROM embeddings_queue WHERE seq_id > 8", "DROP TABLE embedding_fulltext_search",
              "INSERT INTO migrations VALUES ('sysdb', 11)"}) {
            ChromaRig rig;
            rig.sql(script);
            const auto rows = rig.dump();
            COMPARE_EXIT(rig.run("remove @/store --item r1 --apply --stopped --accept-loss"), 4);
            QCOMPARE(rig.dump(), rows);
        }
    }
};

const Suite<ChromaLeftoverTest> chromaLeftoverSuite;

} // namespace bindery::test

#include "ChromaLeftoverTest.moc"
