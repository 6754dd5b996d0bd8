#include "tests/repair/formats/chroma/ChromaRig.h"

namespace bindery::test {
namespace {

constexpr const char* blobRecords = "UPDATE embeddings SET seq_id = x'0000000000000003' WHERE seq_id = 3;";
constexpr const char* blobWatermark = "UPDATE max_seq_id SET seq_id = x'0000000000000008' WHERE seq_id = 8;";

} // namespace

class ChromaSequenceTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aBlobWatermarkIsAnErrorAndBecomesAnInteger()
    {
        ChromaRig rig;
        const auto sound = rig.dump();
        rig.sql(std::string(blobRecords) + blobWatermark);
        const auto damaged = rig.dump();
        QCOMPARE(rig.finding("chroma.sequence.unreadable").severity, Severity::Error);
        COMPARE_STATUS(rig.repairWith(), Status::Done);
        QCOMPARE(rig.dump(), sound);
        COMPARE_STATUS(rig.undo({.ownerStopped = true}), Status::Done);
        QCOMPARE(rig.dump(), damaged);
    }

    void blobsThatChromaCopesWithRaiseNoAlarm_data()
    {
        QTest::addColumn<QString>("script");
        QTest::newRow("records of an upgraded store") << blobRecords;
        QTest::newRow("the watermark of a deleted segment") << "INSERT INTO max_seq_id VALUES ('gone', x'01')";
        QTest::newRow("before 1.0") << QString(blobRecords) + blobWatermark
                                           + "UPDATE migrations SET version = 4 WHERE dir = 'metadb'";
    }
    void blobsThatChromaCopesWithRaiseNoAlarm()
    {
        QFETCH(QString, script);
        ChromaRig rig;
        rig.sql(script.toStdString());
        QVERIFY(findingsOf(rig.inspect(), "chroma.sequence.unreadable").empty());
        QCOMPARE(rig.codes(), "");
        collections::addOrphan(rig.sandbox);
        const auto rows = rig.dump();
        COMPARE_STATUS(rig.repairWith(), Status::Done);
        QCOMPARE(rig.dump(), rows);
    }

    void aWatermarkOfAnotherFormIsNotGuessed_data()
    {
        QTest::addColumn<QString>("value");
        QTest::newRow("short") << "x'08'";
        QTest::newRow("digits behind a mark") << "x'1111303030303038'";
        QTest::newRow("negative") << "x'ff00000000000008'";
        QTest::newRow("text") << "'eight'";
    }
    void aWatermarkOfAnotherFormIsNotGuessed()
    {
        QFETCH(QString, value);
        ChromaRig rig;
        rig.sql("UPDATE max_seq_id SET seq_id = " + value.toStdString() + " WHERE seq_id = 8");
        QCOMPARE(rig.codes(), "sequence.unreadable");
        QCOMPARE(rig.finding("chroma.sequence.unreadable").repair, RepairClass::Refused);
        QCOMPARE(refusalOf(rig.repairWith()), "store.read-only");
    }
};

const Suite<ChromaSequenceTest> chromaSequenceSuite;

} // namespace bindery::test

#include "ChromaSequenceTest.moc"
