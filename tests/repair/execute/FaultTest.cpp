#include "tests/repair/Repairs.h"

namespace bindery::test {

class FaultTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aPreviewedSettlingDoesNothingElse()
    {
        DamagedWiki wiki;
        QVERIFY(wiki.interruptRepair());
        const auto plan = wiki.preview(wiki.store);
        QVERIFY(plan.settles == 1 && plan.steps().empty());
        QCOMPARE(refusalOf(wiki.purge()), "journal.interrupted");
        COMPARE_STATUS(wiki.repair({.digest = plan.digest}), Status::Done);
        QVERIFY(wiki.sandbox.storeContents() == wiki.damaged);
    }

    void settlingKeepsWhatWasWrittenSinceTheCrash()
    {
        DamagedWiki wiki;
        QVERIFY(wiki.interruptRepair());
        wiki.sandbox.write("kb/wiki/b.md", pkPage("b", {}, "Newer.\n"));
        const auto outcome = wiki.repair();
        COMPARE_STATUS(outcome, Status::Partial);
        QVERIFY(outcome.problems().join(' ').contains("0.before"));
        QCOMPARE(wiki.sandbox.read("kb/wiki/b.md"), pkPage("b", {}, "Newer.\n"));
        QCOMPARE(wiki.sandbox.read(firstRecord + "/0.before"), bom + pkPage("b"));
    }

    void purgeSparesOnlyTheInterruptedRepair()
    {
        DamagedWiki wiki;
        COMPARE_STATUS(wiki.repair({.selection = {.only = {"wiki.temp.leftover"}}}), Status::Done);
        const auto between = wiki.sandbox.storeContents();
        QVERIFY(wiki.interruptRepair());
        const auto purged = wiki.purge();
        COMPARE_STATUS(purged, Status::Partial);
        QCOMPARE(purged.freedBytes, 7U);
        COMPARE_STATUS(wiki.undo(), Status::Done);
        QVERIFY(wiki.sandbox.storeContents() == between);
    }

    void aRepairThatNeverStartedLeavesNoCopies()
    {
        DamagedWiki wiki;
        wiki.fileSystem.hook = [](Request& request, const SystemCall& systemCall) {
            return request.call == Call::Write && request.path.contains("1.staged") ? failWith(ENOSPC) : systemCall();
        };
        COMPARE_STATUS(wiki.repair(), Status::Failed);
        QVERIFY(std::ranges::none_of(wiki.sandbox.contents(),
                                     [](const auto& entry) { return entry.first.starts_with(firstRecord + '/'); }));
    }

    void onAFullDiskOnlyAConfirmedPurgeDeletesOrphans_data()
    {
        QTest::addColumn<bool>("purge");
        QTest::addColumn<bool>("deletingMakesRoom");
        QTest::newRow("not confirmed") << false << true;
        QTest::newRow("room afterwards") << true << true;
        QTest::newRow("never any room") << true << false;
    }
    void onAFullDiskOnlyAConfirmedPurgeDeletesOrphans()
    {
        QFETCH(bool, purge);
        QFETCH(bool, deletingMakesRoom);
        DamagedWiki wiki;
        wiki.sandbox.write(lockPath, "");
        bool full = true;
        bool deletedUnderTheLock = false;
        wiki.fileSystem.hook = [&](Request& request, const SystemCall& systemCall) {
            if (request.call == Call::Remove && request.path.ends_with(".tmp")) {
                deletedUnderTheLock = isLocked(wiki.sandbox.path(lockPath));
                full = !deletingMakesRoom;
            }
            return full && changesDisk(request.call) && request.call != Call::Remove ? failWith(ENOSPC) : systemCall();
        };
        const auto outcome = wiki.repair({.purge = purge});
        COMPARE_STATUS(outcome, purge ? Status::Partial : Status::Failed);
        QCOMPARE(deletedUnderTheLock, purge);
        QCOMPARE(outcome.freedBytes, purge ? 7U : 0U);
        if (purge)
            wiki.damaged.erase(leftoverPath);
        QVERIFY(wiki.sandbox.storeContents() == wiki.damaged);
        QCOMPARE(wiki.history().records.size(), purge && deletingMakesRoom ? 1U : 0U);
    }

    void aFullDiskIsNoLicenceToWriteWithoutTheOwnersLock()
    {
        DamagedWiki wiki;
        wiki.fileSystem.hook = [](Request& request, const SystemCall& systemCall) {
            return request.call == Call::Create && request.path.ends_with(".lock") ? failWith(EDQUOT) : systemCall();
        };
        COMPARE_STATUS(wiki.repair({.purge = true}), Status::Partial);
        wiki.damaged.erase(leftoverPath);
        QVERIFY(wiki.sandbox.storeContents() == wiki.damaged);
    }

    void purgeFreesSpaceWhenEveryWriteFails()
    {
        DamagedWiki wiki;
        COMPARE_STATUS(wiki.repair(), Status::Done);
        const auto held = wiki.history().heldBytes();
        wiki.fileSystem.hook = [](Request& request, const SystemCall& systemCall) {
            return changesDisk(request.call) && request.call != Call::Remove ? failWith(ENOSPC) : systemCall();
        };
        QCOMPARE(wiki.purge().freedBytes, held);
        wiki.fileSystem.hook = {};
        QCOMPARE(wiki.history().heldBytes(), 0U);
        COMPARE_STATUS(wiki.undo(), Status::Refused);
        QVERIFY(wiki.sandbox.storeContents() == repairedContents());
    }
};

const Suite<FaultTest> faultSuite;

} // namespace bindery::test

#include "FaultTest.moc"
