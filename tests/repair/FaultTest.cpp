#include "tests/repair/Repairs.h"

namespace bindery::test {
namespace {

enum class Mishap : std::uint8_t { Fails, FailsButTakesEffect, KeepsFailing, Crashes };

/// No power is cut here, and thousands of real syncs would take most of the run.
long withoutSyncing(Request& request, const SystemCall& systemCall)
{
    return request.call == Call::Sync ? 0 : systemCall();
}

/// Lets a mishap strike the file-system call with this number.
struct Saboteur {
    long operator()(Request& request, const SystemCall& systemCall)
    {
        // A failed look changes nothing, so only a plain failure is worth trying on one.
        if (mishap != Mishap::Fails && !changesDisk(request.call))
            return systemCall();
        const int number = calls++;
        if (number < target || (number > target && mishap != Mishap::KeepsFailing))
            return withoutSyncing(request, systemCall);
        if (number == target)
            struck = "call " + QByteArray::number(target) + " on " + std::string(request.path).c_str();
        if (mishap == Mishap::Crashes)
            throw Crash();
        if (mishap == Mishap::FailsButTakesEffect)
            systemCall();
        return failWith(mishap == Mishap::KeepsFailing ? ENOSPC : EIO);
    }

    Mishap mishap;
    int target;
    int calls = 0;
    QByteArray struck;
};

bool eachFileIsOldOrNew(const Sandbox::Contents& now, const Sandbox::Contents& old, const Sandbox::Contents& repaired)
{
    const auto holds = [](const Sandbox::Contents& contents, const auto& entry) {
        return contents.contains(entry.first) && contents.at(entry.first) == entry.second;
    };
    return std::ranges::all_of(now, [&](const auto& entry) { return holds(old, entry) || holds(repaired, entry); })
           && std::ranges::all_of(
               repaired, [&](const auto& entry) { return now.contains(entry.first) || !old.contains(entry.first); });
}

} // namespace

class FaultTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyCallMayGoWrong_data()
    {
        QTest::addColumn<Mishap>("mishap");
        QTest::addColumn<bool>("undoing");
        QTest::addColumn<bool>("createsIndex");
        const std::map<Mishap, const char*> names{{Mishap::Fails, "fails"},
                                                  {Mishap::FailsButTakesEffect, "fails but takes effect"},
                                                  {Mishap::KeepsFailing, "keeps failing"},
                                                  {Mishap::Crashes, "crashes"}};
        for (const auto& [mishap, name] : names) {
            for (const bool undoing : {false, true}) {
                QTest::addRow("%s %s", undoing ? "undo" : "repair", name) << mishap << undoing << false;
                if (mishap != Mishap::Fails)
                    QTest::addRow("%s %s, no index", undoing ? "undo" : "repair", name) << mishap << undoing << true;
            }
        }
    }
    void everyCallMayGoWrong()
    {
        QFETCH(Mishap, mishap);
        QFETCH(bool, undoing);
        QFETCH(bool, createsIndex);
        const auto repaired = repairedContents();
        for (int target = 0;; ++target) {
            DamagedWiki wiki;
            wiki.fileSystem.hook = withoutSyncing;
            if (createsIndex)
                wiki.sandbox.remove(indexPath);
            const auto damaged = wiki.sandbox.storeContents();
            if (undoing)
                COMPARE_STATUS(wiki.repair(), Status::Done);
            const auto& start = undoing ? repaired : damaged;
            const auto& goal = undoing ? damaged : repaired;

            Saboteur saboteur{mishap, target};
            wiki.fileSystem.hook = std::ref(saboteur);
            std::optional<Outcome> outcome;
            try {
                outcome = undoing ? wiki.undo() : wiki.repair();
            } catch (const Crash&) {
                outcome.reset();
            }
            wiki.fileSystem.hook = withoutSyncing;
            if (saboteur.struck.isEmpty()) {
                QVERIFY(target > 10);
                break;
            }
            const auto where = saboteur.struck + ": " + (outcome ? outcome->message.toUtf8() : "crash");
            const auto now = wiki.sandbox.storeContents();
            QVERIFY2(eachFileIsOldOrNew(now, damaged, repaired), where);

            const bool interrupted = !findingsOf(wiki.examine().inspection, "journal.interrupted").empty();
            if (!outcome)
                QVERIFY2(interrupted || now == start || now == goal, where);
            else if (outcome->status == Status::Done)
                QVERIFY2(now == goal && !interrupted, where);
            else if (outcome->status != Status::Partial)
                QVERIFY2(now == start && outcome->status != Status::NothingToDo, where);
            else
                QVERIFY2(interrupted || now == start || now == goal || !outcome->problems().isEmpty(), where);

            // Either command settles what was left, so they take turns.
            const bool repairNext = target % 2 == 0;
            const auto next = repairNext ? wiki.repair() : wiki.undo();
            const auto afterwards = where + " Then: " + next.message.toUtf8();
            QVERIFY2(next.status == Status::Done || next.status == Status::NothingToDo, afterwards);
            QVERIFY2(next.settled == interrupted, afterwards);
            QVERIFY2(wiki.sandbox.storeContents() == (repairNext ? repaired : damaged), afterwards);
            QVERIFY2(wiki.history().unsettled() == nullptr, afterwards);
        }
    }

    void aPreviewedSettlingDoesNothingElse()
    {
        DamagedWiki wiki;
        QVERIFY(wiki.interruptRepair());
        const auto plan = wiki.examine().plan;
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
