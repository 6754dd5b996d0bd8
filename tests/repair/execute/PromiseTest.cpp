#include "model/io/Paths.h"
#include "tests/repair/Repairs.h"

#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

namespace bindery::test {

class PromiseTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void lookingChangesNothing()
    {
        DamagedWiki wiki;
        const auto before = wiki.sandbox.contents();
        QCOMPARE(wiki.preview(wiki.store).steps().size(), 3U);
        for (const auto* command : {"inspect", "repair", "history", "undo", "purge"})
            wiki.run({command});
        QVERIFY(wiki.sandbox.contents() == before);
    }

    void whatCannotBeReadBlocksARebuild_data()
    {
        QTest::addColumn<std::string>("path");
        for (const std::string path : {"kb/wiki/a.md", "kb/wiki/sub", "kb/wiki/index.md"})
            QTest::newRow(path.c_str()) << path;
    }
    void whatCannotBeReadBlocksARebuild()
    {
        QFETCH(std::string, path);
        DamagedWiki wiki;
        wiki.sandbox.write("kb/wiki/sub/d.md", pkPage("sub/d"));
        const auto index = wiki.sandbox.read(indexPath);
        const AsOrdinaryUser user(wiki.sandbox);
        QCOMPARE(::chmod(wiki.sandbox.path(path).c_str(), 0), 0);
        COMPARE_STATUS(wiki.repair(), Status::Done);
        QVERIFY(wiki.examine().inspection.countProblems() > 0);
        QCOMPARE(::chmod(wiki.sandbox.path(path).c_str(), 0700), 0);
        QCOMPARE(wiki.sandbox.read(indexPath), index);

        COMPARE_STATUS(wiki.repair(), Status::Done);
        QCOMPARE(wiki.sandbox.read(indexPath), pkIndex(pkLine("a") + pkLine("b") + pkLine("c") + pkLine("sub/d")));
    }

    void aCancelledScanRepairsNothing()
    {
        DamagedWiki wiki;
        wiki.progress.cancel();
        QVERIFY(wiki.preview(wiki.store).isEmpty());
        QCOMPARE(refusalOf(wiki.repair()), "scan.cancelled");
        QVERIFY(wiki.sandbox.storeContents() == wiki.damaged);
    }

    void onlyThePreviewedPlanRuns()
    {
        DamagedWiki wiki;
        const auto digest = wiki.preview(wiki.store).digest;
        QCOMPARE(refusalOf(wiki.repair({.digest = "another"})), "store.changed");
        QCOMPARE(refusalOf(wiki.repair({.selection = {.only = {"wiki.temp.leftover"}}, .digest = digest})),
                 "store.changed");
        QVERIFY(wiki.sandbox.storeContents() == wiki.damaged);
        // A file that is written again with the same bytes has not changed.
        wiki.sandbox.write("kb/wiki/a.md", pkPage("a"));
        COMPARE_STATUS(wiki.repair({.digest = digest}), Status::Done);
        QVERIFY(wiki.sandbox.storeContents() == repairedContents());
    }

    void aSkippedRepairIsLeftOut()
    {
        DamagedWiki wiki;
        COMPARE_STATUS(wiki.repair({.selection = {.skipped = {"wiki.page.unparseable:wiki/b.md"}}}), Status::Done);
        QCOMPARE(wiki.sandbox.read("kb/wiki/b.md"), bom + pkPage("b"));
        QCOMPARE(wiki.sandbox.read(indexPath), pkIndex(pkLine("a") + pkLine("b") + pkLine("c")));
    }

    void aPageAddedAfterThePreviewIsNeverDropped_data()
    {
        QTest::addColumn<Call>("call");
        QTest::addColumn<std::string>("pathEnd");
        QTest::addColumn<int>("swaps");
        QTest::newRow("before the lock") << Call::Lock << std::string("kb") << 0;
        QTest::newRow("during the backups") << Call::Rename << std::string("0.before") << 0;
        QTest::newRow("at the last moment") << Call::Exchange << std::string("index.md") << 4;
    }
    void aPageAddedAfterThePreviewIsNeverDropped()
    {
        QFETCH(Call, call);
        QFETCH(std::string, pathEnd);
        DamagedWiki wiki;
        const auto digest = wiki.preview(wiki.store).digest;
        wiki.before(call, pathEnd, [&] { wiki.sandbox.write("kb/wiki/d.md", pkPage("d")); });
        int swaps = 0;
        wiki.fileSystem.hook = [&, add = wiki.fileSystem.hook](Request& request, const SystemCall& systemCall) {
            swaps += request.call == Call::Exchange ? 1 : 0;
            return add(request, systemCall);
        };
        QCOMPARE(refusalOf(wiki.repair({.digest = digest})), "store.changed");
        QTEST(swaps, "swaps");
        auto contents = wiki.sandbox.storeContents();
        QCOMPARE(contents.erase("kb/wiki/d.md"), 1U);
        QVERIFY(contents == wiki.damaged);
        COMPARE_STATUS(wiki.repair(), Status::Done);
        QCOMPARE(wiki.sandbox.read(indexPath), pkIndex(pkLine("a") + pkLine("b") + pkLine("c") + pkLine("d")));
    }

    void aLossStopsTheRepairUntilItIsAccepted()
    {
        DamagedWiki wiki;
        wiki.sandbox.write("kb/wiki/guide.md", cutPkPage("guide"));
        wiki.sandbox.write(indexPath, pkIndex(pkLine("a") + pkLine("Guide")));
        const auto before = wiki.sandbox.storeContents();
        auto request = choosing("wiki.index.dead");
        const auto outcome = wiki.repair(request);
        QCOMPARE(refusalOf(outcome), "loss.not-accepted");
        QCOMPARE(outcome.plan->losses().size(), 1U);
        QCOMPARE(outcome.plan->losses().front().id, "guide");
        QVERIFY(wiki.sandbox.storeContents() == before);
        request.acceptLoss = true;
        COMPARE_STATUS(wiki.repair(request), Status::Done);
        QCOMPARE(wiki.sandbox.read(indexPath), pkIndex(pkLine("a") + pkLine("b") + pkLine("c")));
    }

    void theJournalAndBackupsAreDurableBeforeTheFirstChange()
    {
        DamagedWiki wiki;
        wiki.sandbox.write(lockPath, "");
        std::set<std::string> unsynced;
        std::vector<std::string> unsyncedAtAChange;
        std::string backups;
        wiki.fileSystem.hook = [&](Request& request, const SystemCall& systemCall) {
            const std::string path(request.path);
            if (request.call == Call::Exchange) {
                unsyncedAtAChange.insert(unsyncedAtAChange.end(), unsynced.begin(), unsynced.end());
                if (backups.empty() && wiki.sandbox.read(firstRecord + "/record.json").contains("\"applying\""))
                    backups =
                        wiki.sandbox.read(firstRecord + "/0.before") + wiki.sandbox.read(firstRecord + "/1.before");
            }
            if (request.call == Call::Sync)
                unsynced.erase(path);
            else if (request.call == Call::Write)
                unsynced.insert(path);
            else if (request.call == Call::Rename || request.call == Call::Exchange || request.call == Call::MakeFolder)
                unsynced.emplace(parentOf(path));
            return systemCall();
        };
        const auto originals = wiki.sandbox.read("kb/wiki/b.md") + wiki.sandbox.read(indexPath);
        COMPARE_STATUS(wiki.repair(), Status::Done);
        QCOMPARE(backups, originals);
        QVERIFY(unsynced.empty());
        COMPARE_STATUS(wiki.undo(), Status::Done);
        QVERIFY2(unsyncedAtAChange.empty(), unsyncedAtAChange.empty() ? "" : unsyncedAtAChange.front().c_str());
        QVERIFY(unsynced.empty());
    }

    void modeAndOwnerAreKept()
    {
        DamagedWiki wiki;
        const auto path = wiki.sandbox.path(indexPath);
        const uid_t owner = ::geteuid() == 0 ? 4242 : ::geteuid();
        const gid_t group = ::geteuid() == 0 ? 4343 : ::getegid();
        QVERIFY(::chown(path.c_str(), owner, group) == 0 && ::chmod(path.c_str(), 0440) == 0);
        for (const bool undoing : {false, true}) {
            COMPARE_STATUS(undoing ? wiki.undo() : wiki.repair(), Status::Done);
            struct stat status{};
            QCOMPARE(::stat(path.c_str(), &status), 0);
            QCOMPARE(status.st_mode & 07777U, 0440U);
            QCOMPARE(status.st_uid, owner);
            QCOMPARE(status.st_gid, group);
        }
    }

    void extendedAttributesAreKept()
    {
        DamagedWiki wiki;
        const auto path = wiki.sandbox.path(indexPath);
        if (::setxattr(path.c_str(), "user.note", "mine", 4, 0) != 0)
            QSKIP("The temporary folder takes no extended attributes");
        for (const bool undoing : {false, true}) {
            COMPARE_STATUS(undoing ? wiki.undo() : wiki.repair(), Status::Done);
            std::string value(4, '\0');
            QCOMPARE(::getxattr(path.c_str(), "user.note", value.data(), value.size()), 4);
            QCOMPARE(value, "mine");
        }
    }

    void anOwnerThatCannotBeKeptStopsTheRepair_data()
    {
        QTest::addColumn<bool>("ownFile");
        QTest::addColumn<int>("mode");
        QTest::addColumn<bool>("repaired");
        QTest::newRow("another user") << false << 0666 << false;
        QTest::newRow("a group with rights of its own") << true << 0664 << false;
        QTest::newRow("a group without") << true << 0644 << true;
    }
    void anOwnerThatCannotBeKeptStopsTheRepair()
    {
        QFETCH(bool, ownFile);
        QFETCH(int, mode);
        QFETCH(bool, repaired);
        if (::geteuid() != 0)
            QSKIP("Only root can give a file to another user");
        DamagedWiki wiki;
        const auto path = wiki.sandbox.path("kb/wiki/b.md");
        const AsOrdinaryUser user(wiki.sandbox);
        const auto ordinary = ::geteuid();
        QCOMPARE(::chmod(path.c_str(), static_cast<mode_t>(mode)), 0);
        QVERIFY(::seteuid(0) == 0 && ::chown(path.c_str(), ownFile ? ordinary : 4242, 4343) == 0
                && ::seteuid(ordinary) == 0);
        COMPARE_STATUS(wiki.repair(), repaired ? Status::Done : Status::Refused);
        QCOMPARE(wiki.sandbox.read("kb/wiki/b.md"), (repaired ? "" : bom) + pkPage("b"));
    }

    void anUnlockedWriteJustBeforeTheExchangeSurvives_data()
    {
        QTest::addColumn<bool>("undoing");
        QTest::newRow("repair") << false;
        QTest::newRow("undo") << true;
    }
    void anUnlockedWriteJustBeforeTheExchangeSurvives()
    {
        QFETCH(bool, undoing);
        DamagedWiki wiki;
        if (undoing)
            COMPARE_STATUS(wiki.repair(), Status::Done);
        const auto theirs = pkPage("b", {}, "Written without the lock.\n");
        wiki.before(Call::Exchange, "b.md", [&] { wiki.sandbox.write("kb/wiki/b.md", theirs); });
        COMPARE_STATUS(undoing ? wiki.undo() : wiki.repair(), undoing ? Status::Partial : Status::Refused);
        QCOMPARE(wiki.sandbox.read("kb/wiki/b.md"), theirs);
    }

    void aDisplacedWriteSurvivesACrash()
    {
        DamagedWiki wiki;
        const auto theirs = pkPage("b", {}, "Written without the lock.\n");
        wiki.fileSystem.hook = [&](Request& request, const SystemCall& systemCall) {
            if (request.call != Call::Exchange)
                return systemCall();
            wiki.sandbox.write("kb/wiki/b.md", theirs);
            systemCall();
            throw Crash();
        };
        QVERIFY_THROWS_EXCEPTION(Crash, wiki.repair());
        wiki.fileSystem.hook = {};
        QVERIFY(wiki.undo().settled);
        QCOMPARE(wiki.sandbox.read("kb/wiki/b.md"), theirs);
    }

    void aLeftoverThatGrowsAsItIsMovedStays()
    {
        DamagedWiki wiki;
        wiki.before(Call::Rename, "2.before", [&] { wiki.sandbox.write(leftoverPath, "---\nokf_version"); });
        const auto outcome = wiki.repair();
        COMPARE_STATUS(outcome, Status::Partial);
        QCOMPARE(outcome.problems().size(), 1);
        QCOMPARE(wiki.sandbox.read(leftoverPath), "---\nokf_version");
    }

    void withoutExchangeFilesAreRenamedAndNeverWrittenInPlace()
    {
        DamagedWiki wiki;
        int inPlace = 0;
        wiki.fileSystem.hook = [&](Request& request, const SystemCall& systemCall) {
            if (request.call == Call::Write) {
                inPlace += request.path.contains("/.bindery/") ? 0 : 1;
                request.size = std::min<std::size_t>(request.size, 7);
            }
            return request.call == Call::Exchange ? failWith(EINVAL) : systemCall();
        };
        COMPARE_STATUS(wiki.repair(), Status::Done);
        QVERIFY(wiki.sandbox.storeContents() == repairedContents());
        COMPARE_STATUS(wiki.undo(), Status::Done);
        QVERIFY(wiki.sandbox.storeContents() == wiki.damaged);
        QCOMPARE(inPlace, 0);
    }

    void aRepairThatMissesItsAfterStateIsRolledBack()
    {
        DamagedWiki wiki;
        const auto index = wiki.sandbox.read(indexPath);
        wiki.before(Call::Rename, "2.before", [&] { wiki.sandbox.write(indexPath, index); });
        const auto outcome = wiki.repair();
        COMPARE_STATUS(outcome, Status::Failed);
        QVERIFY(outcome.message.contains("did not cure"));
        QVERIFY(wiki.sandbox.storeContents() == wiki.damaged);
        QCOMPARE(wiki.history().records.at(0).stateId(), "rolled-back");
    }

    void aRepairAfterWhichAnErrorIsNewIsRolledBack()
    {
        DamagedWiki wiki;
        wiki.before(Call::Rename, "2.before", [&] { wiki.sandbox.write(pointerPath("kb"), "nothing\n"); });
        COMPARE_STATUS(wiki.repair(), Status::Failed);
        wiki.sandbox.remove("kb/.prompt-snapshots");
        QVERIFY(wiki.sandbox.storeContents() == wiki.damaged);
    }

    void noWriteFollowsASymbolicLink_data()
    {
        QTest::addColumn<std::string>("link");
        QTest::addColumn<std::string>("target");
        QTest::newRow("page") << std::string("kb/wiki/b.md") << std::string("outside/b.md");
        QTest::newRow("index") << indexPath << std::string("outside/index.md");
        QTest::newRow("records") << std::string("kb/.bindery") << std::string("outside");
        QTest::newRow("a store's records") << std::string("kb/.bindery/wiki") << std::string("outside");
    }
    void noWriteFollowsASymbolicLink()
    {
        QFETCH(std::string, link);
        QFETCH(std::string, target);
        DamagedWiki wiki;
        wiki.sandbox.write("outside/b.md", bom + pkPage("b"));
        wiki.sandbox.write("outside/index.md", pkIndex(pkLine("a")));
        const auto path = wiki.sandbox.path(link);
        wiki.sandbox.makeFolder(parentOf(link));
        ::unlink(path.c_str());
        QCOMPARE(::symlink(wiki.sandbox.path(target).c_str(), path.c_str()), 0);
        const auto guarded = [&] {
            auto contents = wiki.sandbox.contents();
            std::erase_if(contents, [&](const auto& entry) {
                return !entry.first.starts_with("outside") && entry.first != link;
            });
            return contents;
        };
        const auto before = guarded();
        wiki.repair();
        QVERIFY(guarded() == before);
    }

    void aPageThatBecomesALinkInMidRepairStaysALink()
    {
        DamagedWiki wiki;
        wiki.sandbox.write("outside.md", bom + pkPage("b"));
        wiki.before(Call::Exchange, "b.md", [&] {
            wiki.sandbox.remove("kb/wiki/b.md");
            QCOMPARE(::symlink("../../outside.md", wiki.sandbox.path("kb/wiki/b.md").c_str()), 0);
        });
        QCOMPARE(refusalOf(wiki.repair()), "store.changed");
        QVERIFY(wiki.sandbox.contents().at("kb/wiki/b.md").ends_with("-> ../../outside.md"));
        QCOMPARE(wiki.sandbox.read("outside.md"), bom + pkPage("b"));
    }
};

const Suite<PromiseTest> promiseSuite;

} // namespace bindery::test

#include "PromiseTest.moc"
