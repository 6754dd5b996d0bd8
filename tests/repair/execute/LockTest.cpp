#include "tests/repair/Repairs.h"

#include <QProcess>

#include <sys/stat.h>
#include <unistd.h>

namespace bindery::test {
namespace {

using namespace std::chrono_literals;

/// A second process that holds an flock until its input is closed.
class Holder
{
public:
    ~Holder() { release(); }

    bool take(const std::string& path)
    {
        m_process.start("flock", {"--exclusive", QString::fromStdString(path), "cat"});
        // The echo can only come once flock has the lock and has started cat.
        m_process.write("\n");
        return m_process.waitForReadyRead();
    }
    void release()
    {
        m_process.closeWriteChannel();
        m_process.waitForFinished();
    }

private:
    QProcess m_process;
};

} // namespace

class LockTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aHolderMakesTheRepairWaitThenRefuse_data()
    {
        QTest::addColumn<std::string>("path");
        QTest::addColumn<std::string>("code");
        QTest::newRow("pk") << lockPath << std::string("lock.held");
        QTest::newRow("another Bindery") << std::string("kb") << std::string("lock.bindery");
    }
    void aHolderMakesTheRepairWaitThenRefuse()
    {
        QFETCH(std::string, path);
        QFETCH(std::string, code);
        DamagedWiki wiki;
        Holder holder;
        QVERIFY(holder.take(wiki.sandbox.path(path)));
        const auto before = wiki.sandbox.contents();

        QCOMPARE(refusalOf(wiki.repair()), code);
        QVERIFY(wiki.clock.waited >= 500ms && wiki.clock.waited <= 5s);
        QCOMPARE(static_cast<int>(wiki.run({"repair", "--apply"}).status), 4);
        QCOMPARE(refusalOf(wiki.repair({.ownerStopped = true})), code);
        QVERIFY(wiki.sandbox.contents() == before);

        holder.release();
        COMPARE_STATUS(wiki.repair(), Status::Done);
        QVERIFY(holder.take(wiki.sandbox.path(path)));
        QCOMPARE(refusalOf(wiki.undo()), code);
        QVERIFY(wiki.sandbox.storeContents() == repairedContents());
    }

    void whatTheHolderWritesWhileWeWaitIsKept()
    {
        DamagedWiki wiki;
        Holder holder;
        QVERIFY(holder.take(wiki.sandbox.path(lockPath)));
        wiki.clock.onWait = [&] {
            wiki.sandbox.write("kb/wiki/d.md", pkPage("d"));
            holder.release();
        };
        COMPARE_STATUS(wiki.repair(), Status::Done);
        QCOMPARE(wiki.sandbox.read(indexPath), pkIndex(pkLine("a") + pkLine("b") + pkLine("c") + pkLine("d")));
    }

    void aSecondBinderySeesARunningRepairAndIsRefused()
    {
        DamagedWiki wiki;
        Rig second;
        QStringList seen;
        wiki.before(Call::Exchange, "index.md", [&] {
            const auto inspection = second.examine(wiki.store).inspection;
            seen << QString::number(findingsOf(inspection, "journal.running").size())
                 << QString::number(findingsOf(inspection, "journal.interrupted").size());
            for (const auto& outcome : {second.repair(wiki.store), second.undo(wiki.store),
                                        Executor(wiki.store, second.environment()).purge()})
                seen << escapedForDisplay(refusalOf(outcome));
        });
        COMPARE_STATUS(wiki.repair(), Status::Done);
        QCOMPARE(seen.join(' '), "1 0 lock.bindery lock.bindery lock.bindery");
    }

    void cancellingNeverReleasesTheLocksBeforeTheLastRename()
    {
        int rolledBack = 0;
        for (int cancelAt = 0;; ++cancelAt) {
            DamagedWiki wiki;
            int renames = 0;
            int unlocked = 0;
            wiki.fileSystem.hook = [&](Request& request, const SystemCall& systemCall) {
                if (request.call != Call::Rename && request.call != Call::Exchange)
                    return systemCall();
                if (renames++ == cancelAt)
                    wiki.progress.cancel();
                const auto result = systemCall();
                const int error = errno;
                unlocked += isLocked(wiki.sandbox.path(lockPath)) && isLocked(wiki.store.root) ? 0 : 1;
                errno = error;
                return result;
            };
            const auto outcome = wiki.repair();
            QCOMPARE(unlocked, 0);
            QVERIFY(!isLocked(wiki.sandbox.path(lockPath)) && !isLocked(wiki.store.root));
            if (outcome.status != Status::Done) {
                QCOMPARE(refusalOf(outcome), "cancelled");
                ++rolledBack;
            }
            QVERIFY(wiki.sandbox.storeContents()
                    == (outcome.status == Status::Done ? repairedContents() : wiki.damaged));
            if (!wiki.progress.cancelled())
                break;
        }
        QVERIFY(rolledBack >= 3);
    }

    void theLockFileIsAnnouncedTakesTheStoresOwnerAndStays()
    {
        DamagedWiki wiki;
        const uid_t owner = ::geteuid() == 0 ? 4242 : ::geteuid();
        QCOMPARE(::chown(wiki.sandbox.path("kb/wiki").c_str(), owner, ::getegid()), 0);
        QVERIFY(wiki.preview(wiki.store).notes.join(' ').contains(".index.lock"));
        COMPARE_STATUS(wiki.repair(), Status::Done);
        COMPARE_STATUS(wiki.undo(), Status::Done);
        struct stat status{};
        QCOMPARE(::stat(wiki.sandbox.path(lockPath).c_str(), &status), 0);
        QCOMPARE(status.st_uid, owner);
        QCOMPARE(status.st_size, 0);
        QVERIFY(wiki.preview(wiki.store).notes.isEmpty());
    }

    void aLockFileNeverAppearsWithoutItsOwner()
    {
        DamagedWiki wiki;
        wiki.before(Call::SetAttributes, ".index.lock", [] { throw Crash(); });
        QVERIFY_THROWS_EXCEPTION(Crash, wiki.repair());
        QVERIFY(!wiki.sandbox.exists(lockPath));
    }

    void aLockFileIsMadeWhereUnnamedFilesAreNotSupported()
    {
        DamagedWiki wiki;
        int creations = 0;
        wiki.fileSystem.hook = [&](Request& request, const SystemCall& systemCall) {
            return request.call == Call::Create && creations++ == 0 ? failWith(EOPNOTSUPP) : systemCall();
        };
        COMPARE_STATUS(wiki.repair(), Status::Done);
        QVERIFY(wiki.sandbox.exists(lockPath));
    }

    void noLockFileIsLeftThatPkCouldNotOpen_data()
    {
        QTest::addColumn<int>("folderMode");
        QTest::addColumn<bool>("created");
        QTest::newRow("only a group may write") << 0775 << false;
        QTest::newRow("anyone may write") << 0777 << true;
    }
    void noLockFileIsLeftThatPkCouldNotOpen()
    {
        QFETCH(int, folderMode);
        QFETCH(bool, created);
        if (::geteuid() != 0)
            QSKIP("Only root can give a folder to another user");
        DamagedWiki wiki;
        const auto folder = wiki.sandbox.path("kb/wiki");
        {
            const AsOrdinaryUser user(wiki.sandbox);
            QCOMPARE(::chmod(folder.c_str(), static_cast<mode_t>(folderMode)), 0);
            const auto ordinary = ::geteuid();
            QVERIFY(::seteuid(0) == 0 && ::chown(folder.c_str(), 4242, ::getegid()) == 0 && ::seteuid(ordinary) == 0);
            QCOMPARE(refusalOf(wiki.repair()), created ? "" : "lock.unknown");
        }
        QCOMPARE(wiki.sandbox.exists(lockPath), created);
    }

    void aLockThatCannotBeTakenNeedsTheUsersWord()
    {
        DamagedWiki wiki;
        wiki.sandbox.write("outside", "mine");
        QCOMPARE(::symlink(wiki.sandbox.path("outside").c_str(), wiki.sandbox.path(lockPath).c_str()), 0);
        QCOMPARE(refusalOf(wiki.repair()), "lock.unknown");
        QVERIFY(wiki.sandbox.read("kb/wiki/b.md").starts_with(bom));
        COMPARE_STATUS(wiki.repair({.ownerStopped = true}), Status::Done);
        QCOMPARE(wiki.sandbox.read("kb/wiki/b.md"), pkPage("b"));
        QCOMPARE(wiki.sandbox.read("outside"), "mine");
    }
};

const Suite<LockTest> lockSuite;

} // namespace bindery::test

#include "LockTest.moc"
