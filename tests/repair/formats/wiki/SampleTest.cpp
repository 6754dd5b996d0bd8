#include "tests/repair/Repairs.h"

#include <QCryptographicHash>

namespace bindery::test {

class SampleTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { REQUIRE_SAMPLES(); }

    void aRebuildGivesPksOwnBytes_data()
    {
        QTest::addColumn<QByteArray>("sha256");
        const auto row = [](const char* sample, const char* sha256) { QTest::newRow(sample) << QByteArray(sha256); };
        row("pk-unlisted", "45f414e63042210907659d4468fd7f41014cfede74f858883a826176305de2c7");
        row("pk-dangling", "77cff539ff3dec11f9cfb54a36924df66dcb98f0daeda417304747e29fbaadf5");
        row("pk-merge-damage", "8b557654d5ffd8ce61df0ca58b09ee76693fe1456956f0c441598a7579c9c594");
        row("pk-skew-derived", "59b1871711f130d41355f98588222fefbb6db5b3e47007054a2edd15590181f5");
        row("pk-clean", "e1794ea9f3ac7a219f2248427c400245dd70cc6646ece8e4e6f13cd21847e09f");
        row("pk-mixed-versions", "59b1871711f130d41355f98588222fefbb6db5b3e47007054a2edd15590181f5");
    }
    void aRebuildGivesPksOwnBytes()
    {
        QFETCH(QByteArray, sha256);
        const std::string sample = QTest::currentDataTag();
        const Sandbox sandbox;
        Rig rig;
        sandbox.copyIn(okfSample(sample), "kb");
        if (sample == "pk-clean" || sample == "pk-mixed-versions")
            sandbox.remove(indexPath);
        const auto store = sandbox.store("kb");
        const auto before = sandbox.storeContents();
        const auto outcome = rig.repair(store);
        COMPARE_STATUS(outcome, Status::Done);
        QCOMPARE(outcome.plan->steps().size(), 1U);
        const auto index = QByteArray::fromStdString(sandbox.read(indexPath));
        QCOMPARE(QCryptographicHash::hash(index, QCryptographicHash::Sha256).toHex(), sha256);
        COMPARE_STATUS(rig.repair(store), Status::NothingToDo);
        COMPARE_STATUS(rig.undo(store), Status::Done);
        QVERIFY(sandbox.storeContents() == before);
    }

    void aHealthySampleGetsNoWrite_data()
    {
        QTest::addColumn<std::string>("sample");
        for (const std::string sample :
             {"pk-clean", "pk-mixed-versions", "google-acme-retail", "google-ga4", "google-stackoverflow-v01"})
            QTest::newRow(sample.c_str()) << sample;
    }
    void aHealthySampleGetsNoWrite()
    {
        QFETCH(std::string, sample);
        const Sandbox sandbox;
        Rig rig;
        sandbox.copyIn(okfSample(sample), "kb");
        const auto before = sandbox.contents();
        const auto reply = cli::runCommand({"repair", sandbox.path("kb"), "--apply"}, rig.environment());
        QCOMPARE(static_cast<int>(reply.status), 0);
        QCOMPARE(reply.json["applied"], false);
        QVERIFY(sandbox.contents() == before);
    }

    void theMergedPageKeepsItsLineAndIsMendedOnlyByChoice()
    {
        const Sandbox sandbox;
        Rig rig;
        sandbox.copyIn(okfSample("pk-merge-damage"), "kb");
        const auto store = sandbox.store("kb");
        const auto before = sandbox.storeContents();
        const auto line = std::string(linesOf(sandbox.read(indexPath)).at(15));
        const auto failing = findingsOf(rig.examine(store).inspection, "wiki.page.unparseable").at(0);
        QVERIFY(line.contains(failing.path.substr(4)) && failing.repair == RepairClass::Choice);

        COMPARE_STATUS(rig.repair(store), Status::Done);
        QVERIFY(sandbox.read(indexPath).contains(line + '\n'));
        QCOMPARE(problemCodes(rig.examine(store).inspection), "wiki.page.unparseable");
        COMPARE_STATUS(rig.repair(store, choosing("wiki.page.unparseable=last")), Status::Done);
        QCOMPARE(problemCodes(rig.examine(store).inspection), "");
        COMPARE_STATUS(rig.undo(store), Status::Done);
        COMPARE_STATUS(rig.undo(store), Status::Done);
        QVERIFY(sandbox.storeContents() == before);
    }
};

const Suite<SampleTest> sampleSuite;

} // namespace bindery::test

#include "SampleTest.moc"
