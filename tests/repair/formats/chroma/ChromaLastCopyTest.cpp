// What may be the last copy of a text, a value or a vector survives every safe repair.

#include "tests/repair/formats/chroma/ChromaRig.h"

namespace bindery::test {
namespace {

namespace fs = std::filesystem;

constexpr const char* loseDocument = "DELETE FROM embedding_metadata WHERE id = 3 AND key = 'chroma:document';";
constexpr const char* loseRecord = "DELETE FROM embeddings WHERE id = 3; DELETE FROM embedding_metadata WHERE id = 3;";
constexpr const char* documentOfThree =
    "SELECT string_value FROM embedding_metadata WHERE id = 3 AND key = 'chroma:document'";
constexpr const char* copyOfThree = "SELECT c0 FROM embedding_fulltext_search_content WHERE id = 3";
const std::string apply = "repair @/store --apply --stopped";

std::string changeDocument(int row, const std::string& text)
{
    return "UPDATE embedding_metadata SET string_value = '" + text
           + "' WHERE key = 'chroma:document' AND id = " + std::to_string(row) + ';';
}

} // namespace

class ChromaLastCopyTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aSafeRebuildKeepsWhatOnlyTheSearchHas_data()
    {
        QTest::addColumn<std::string>("script");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no document") << std::string(loseDocument) << "no-document";
        QTest::newRow("an emptied document") << changeDocument(3, "") << "no-document";
        QTest::newRow("a cut document") << changeDocument(3, "Entry") << "other-document";
        QTest::newRow("another document") << changeDocument(3, "Rust") << "other-document";
        QTest::newRow("no record, but its vector") << std::string(loseRecord) << "no-record";
    }
    void aSafeRebuildKeepsWhatOnlyTheSearchHas()
    {
        QFETCH(std::string, script);
        ChromaRig rig;
        rig.sql(script + "DELETE FROM embedding_fulltext_search WHERE rowid = 8");
        const auto finding = rig.finding("chroma.search.only-copy");
        QTEST(escapedForDisplay(finding.cause), "cause");
        QVERIFY(finding.message.contains("Entry number 2"));
        QCOMPARE(finding.repair, RepairClass::Choice);
        COMPARE_STATUS(rig.repairWith(), Status::Done);
        QVERIFY(!rig.codes().contains("search.drift"));
        QCOMPARE(rig.query("SELECT rowid FROM embedding_fulltext_search('\"ber 2\" OR \"ber 7\"')"), "3; 8");

        const auto drop = apply + " --choose chroma.search.only-copy=drop";
        QVERIFY(rig.run(drop).list("lost").size() > 0);
        QCOMPARE(rig.query(copyOfThree), "Entry number 2");
        QCOMPARE(rig.run(drop + " --accept-loss")["applied"], true);
        QCOMPARE(rig.query(copyOfThree), rig.query(documentOfThree));
        QVERIFY(!rig.codes().contains("search."));
    }

    void aTextThatWasDeletedOrReplacedIsOnlyDrift_data()
    {
        QTest::addColumn<std::string>("script");
        QTest::newRow("a deleted record") << std::string(
            "INSERT INTO embedding_fulltext_search (rowid, string_value) VALUES (99, 'Deleted long ago')");
        QTest::newRow("the queue confirms the document")
            << std::string("UPDATE embedding_fulltext_search SET string_value = 'Earlier' WHERE rowid = 9");
        QTest::newRow("the document includes it") << changeDocument(3, "Entry number 2, continued");
    }
    void aTextThatWasDeletedOrReplacedIsOnlyDrift()
    {
        QFETCH(std::string, script);
        ChromaRig rig;
        rig.sql(script);
        QCOMPARE(rig.codes(), "search.drift");
        COMPARE_STATUS(rig.repairWith(), Status::Done);
        QCOMPARE(rig.codes(), "");
    }

    void aLostDocumentIsPutBackAndThatIsUndone()
    {
        ChromaRig rig;
        const auto records = rig.records();
        rig.sql(std::string(loseDocument) + "DELETE FROM embedding_fulltext_search WHERE rowid = 8");
        const auto rows = rig.dump();
        COMPARE_STATUS(rig.repairWith("search.only-copy"), Status::Done);
        QCOMPARE(rig.records(), records);
        QCOMPARE(rig.codes(), "");
        COMPARE_STATUS(rig.undo({.ownerStopped = true}), Status::Done);
        QCOMPARE(rig.dump(), rows);
    }

    void replacingADocumentNeedsAnOptionAndIsALoss()
    {
        ChromaRig rig;
        rig.sql(changeDocument(3, "Rust"));
        QCOMPARE(refusalOf(rig.repairWith("search.only-copy")), "choice.needs-option");
        const auto putBack = apply + " --choose chroma.search.only-copy=put-back";
        QCOMPARE(rig.run(putBack).list("lost"), "log/r2");
        QCOMPARE(rig.query(documentOfThree), "Rust");
        QCOMPARE(rig.run(putBack + " --accept-loss").status, 0);
        QCOMPARE(rig.query(documentOfThree), "Entry number 2");
    }

    void listValuesGoUnaskedOnlyIfTheirRecordWasDeleted_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<bool>("isSafe");
        QTest::newRow("deleted") << "" << true;
        QTest::newRow("its other metadata remain")
            << "INSERT INTO embedding_metadata (id, key, int_value) VALUES (99, 'year', 1)" << false;
        QTest::newRow("a vector has no record") << loseRecord << false;
    }
    void listValuesGoUnaskedOnlyIfTheirRecordWasDeleted()
    {
        QFETCH(QString, script);
        QFETCH(bool, isSafe);
        ChromaRig rig;
        rig.sql("INSERT INTO embedding_metadata_array (id, key, string_value) VALUES (99, 'tags', 'beans');"
                + script.toStdString());
        rig.repairWith();
        QCOMPARE(rig.query("SELECT string_value FROM embedding_metadata_array"), isSafe ? "" : "beans");
        if (isSafe)
            return;
        const auto refused = rig.repairWith("metadata.orphan-lists");
        QCOMPARE(refusalOf(refused), "loss.not-accepted");
        QVERIFY(refused.plan.value().losses().at(0).reason.contains("tags: beans"));
        QCOMPARE(rig.run(apply + " --accept-loss --choose chroma.metadata.orphan-lists")["applied"], true);
        QCOMPARE(rig.query("SELECT count(*) FROM embedding_metadata_array"), "0");
    }

    void anOrphanStaysIfItMayHaveTheOnlyVectors_data()
    {
        QTest::addColumn<QString>("refusal");
        QTest::newRow("the live folder was made anew") << "8 of its id";
        QTest::newRow("the live folder is torn") << "8 of its id";
        QTest::newRow("its id map is cut") << "whose vectors";
        QTest::newRow("it has other ids") << "";
        QTest::newRow("the queue has every vector") << "";
    }
    void anOrphanStaysIfItMayHaveTheOnlyVectors()
    {
        QFETCH(QString, refusal);
        const std::string_view how = QTest::currentDataTag();
        ChromaRig rig(how != "the queue has every vector");
        const auto orphan = "store/" + collections::addOrphan(rig.sandbox);
        const auto idMap = orphan + "/index_metadata.pickle";
        if (how == "the live folder was made anew") {
            fs::remove_all(rig.sandbox.path(collections::folderPath()));
            rig.sandbox.makeFolder(collections::folderPath());
        } else {
            rig.resize("data_level0.bin", 10);
        }
        if (how == "its id map is cut")
            fs::resize_file(rig.sandbox.path(idMap), 10);
        if (how == "it has other ids")
            rig.sandbox.write(idMap, replaced(rig.sandbox.read(idMap), std::string("\0r", 2), std::string("\0x", 2)));
        const auto finding = rig.finding("chroma.folder.orphan");
        QVERIFY2(finding.refusal.contains(refusal), qPrintable(finding.refusal));
        rig.repair({.purge = true, .ownerStopped = true});
        QCOMPARE(rig.sandbox.exists(orphan), !refusal.isEmpty());
    }
};

const Suite<ChromaLastCopyTest> chromaLastCopySuite;

} // namespace bindery::test

#include "ChromaLastCopyTest.moc"
