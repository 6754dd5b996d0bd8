#include "repair/formats/jsonrag/Lease.h"
#include "tests/repair/formats/jsonrag/RagRig.h"

#include <QRegularExpression>
#include <QScopeGuard>

#include <sys/wait.h>

namespace bindery::test {

class RagLeaseTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aWriteFollowsTheProtocol_data();
    void aWriteFollowsTheProtocol();
    void heartbeatsRenewTheLeaseInPlace();
    void oneFailedHeartbeatLosesTheLockForGood();
    void aBusyWriterIsWaitedFor();
    void aLockThatWasTakenAwayNeverPublishes_data();
    void aLockThatWasTakenAwayNeverPublishes();
    void aLockMovedByMistakeIsStillReleased_data();
    void aLockMovedByMistakeIsStillReleased();
    void ourLeaseNeverWedgesAnotherWritersLock();
    void aWriteThatIgnoresTheLockIsKept_data();
    void aWriteThatIgnoresTheLockIsKept();
    void everyCallMayGoWrong_data();
    void everyCallMayGoWrong();
    void aCrashWhileGettingPastACrashIsSettledToo();
    void aWriteThatWeDisplacedSurvivesACrash();
    void racingWritersLoseNoAcknowledgedUpdate();
};

namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using jsonrag::Lease;

enum class Work : std::uint8_t { Repair, Undo, Create, ClearAndRepair };

constexpr std::array<std::pair<Work, const char*>, 4> works{{{Work::Repair, "repair"},
                                                             {Work::Undo, "undo"},
                                                             {Work::Create, "create"},
                                                             {Work::ClearAndRepair, "clear and repair"}}};

void addWorkRows()
{
    QTest::addColumn<Work>("work");
    for (const auto& [work, name] : works)
        QTest::newRow(name) << work;
}

/// A store that is ready for one kind of write, which takes it from `start` to `goal`.
struct Job : RagRig {
    explicit Job(Work kind)
        : work(kind)
    {
        if (work == Work::Undo) {
            repair();
            std::swap(start, goal);
        } else if (work == Work::Create) {
            sandbox.remove(rag::storePath);
            sandbox.write("saved.json", sound);
            start.clear();
        } else if (work == Work::ClearAndRepair) {
            rag::writeLock(sandbox, rag::lockPath, '1', longAgo());
        }
    }

    Outcome perform()
    {
        if (work == Work::Create)
            return repair({.selection = {.version = sandbox.path("saved.json")}});
        return work == Work::Undo ? undo() : repair();
    }

    Work work;
    std::string start = damaged;
    std::string goal = sound;
};

/// The entries of the lock directory, sorted.
std::vector<std::string> namesInLock(const Sandbox& sandbox)
{
    std::vector<std::string> names;
    std::error_code absent;
    for (const auto& entry : fs::directory_iterator(sandbox.path(rag::lockPath), absent))
        names.push_back(entry.path().filename());
    std::ranges::sort(names);
    return names;
}

/// The path of the first entry whose name contains `part`, or "".
std::string inLock(const Sandbox& sandbox, std::string_view part)
{
    const auto names = namesInLock(sandbox);
    const auto found = std::ranges::find_if(names, [&](const std::string& name) { return name.contains(part); });
    return found == names.end() ? "" : rag::lockPath + '/' + *found;
}

struct stat statusOf(const Sandbox& sandbox, const std::string& path)
{
    struct stat status{};
    ::lstat(sandbox.path(path).c_str(), &status);
    return status;
}

bool matches(const std::string& text, QString pattern)
{
    pattern.replace("UUID", "[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}");
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern))
        .match(QString::fromStdString(text))
        .hasMatch();
}

std::unique_ptr<Lease> takeLease(RagRig& rig, std::chrono::milliseconds heartbeat = 1h)
{
    return Lease::tryTake(rig.store, WritableFolder::open(rig.fileSystem, rig.store.root).value(), rig.clock, heartbeat)
        .value();
}

/// Why veryfront could not take and release the lock now, or "".
std::string tryAsOwner(const RagRig& rig)
{
    try {
        auto writer = rig.writer();
        if (!writer.tryAcquire())
            return "busy";
        writer.release();
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return rig.hasLock() ? "left behind" : "";
}

/// A call that fails, once or from then on. To the store, the latter is a crash.
struct Failure {
    long operator()(Request& request, const SystemCall& systemCall)
    {
        // A crash at a look leaves what a crash at the next change leaves.
        if (isCrash && calls <= target && !changesDisk(request.call))
            return systemCall();
        const int number = calls++;
        if (number == target)
            struck = "call " + QByteArray::number(target) + " on " + std::string(request.path).c_str() + ": ";
        if (number == target || (number > target && isCrash))
            return failWith(EIO);
        return request.call == Call::Sync ? 0 : systemCall();
    }

    bool isCrash;
    int target;
    int calls = 0;
    QByteArray struck;
};

/// Lets every call fail that comes after the first such call on a path with this ending, and `action` run before it.
void crashAfter(RagRig& rig, Call call, const std::string& pathEnd, const std::function<void()>& action = {})
{
    rig.fileSystem.hook = [=, isDead = false](Request& request, const SystemCall& systemCall) mutable {
        if (isDead)
            return failWith(EIO);
        isDead = request.call == call && request.path.ends_with(pathEnd);
        if (isDead && action)
            action();
        return systemCall();
    };
}

std::string withDocument(std::string store, const std::string& id, bool withMark)
{
    if (store.starts_with(bom))
        store.erase(0, bom.size());
    store.insert(store.find('[') + 1, rag::document(id) + ',');
    store.insert(store.size() - 2, ',' + rag::chunk(id, 0));
    return withMark ? bom + store : store;
}

/// True if the update was acknowledged. As in veryfront, a failed release does not take that back.
bool append(const std::string& store, const std::string& id, bool withMark)
{
    bool isAcknowledged = false;
    try {
        RagWriter writer(store, [] {
            return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now().time_since_epoch())
                .count();
        });
        for (auto pause = 10ms, waited = 0ms; !writer.tryAcquire(); pause = std::min(pause * 2, 100ms)) {
            waited += pause;
            if (waited > 10s)
                return false;
            std::this_thread::sleep_for(pause);
        }
        isAcknowledged = writer.publish([&](std::string old) { return withDocument(std::move(old), id, withMark); });
        writer.release();
    } catch (const std::runtime_error&) {
        return isAcknowledged;
    }
    return isAcknowledged;
}

/// Appends documents until the file `stop` appears, and writes down the ids of those that were acknowledged.
[[noreturn]] void runWriter(const std::string& folder, char name, pid_t parent)
{
    const auto store = folder + '/' + rag::storePath;
    const auto stop = folder + "/stop";
    std::ofstream acknowledged(folder + "/acknowledged-" + name);
    for (int number = 0; !fs::exists(stop) && ::getppid() == parent; ++number) {
        const auto id = name + std::to_string(number);
        if (append(store, id, number % 3 != 2))
            acknowledged << id << '\n' << std::flush;
        // The shortest back-off of the protocol, without which nobody else would get a turn.
        std::this_thread::sleep_for(10ms);
    }
    ::_exit(0);
}

} // namespace

void RagLeaseTest::aWriteFollowsTheProtocol_data()
{
    addWorkRows();
}

void RagLeaseTest::aWriteFollowsTheProtocol()
{
    QFETCH(Work, work);
    Job job(work);
    const auto& sandbox = job.sandbox;
    const auto user = ::geteuid() == 0 ? 4321 : ::geteuid();
    for (const auto& path : {sandbox.path("data"), sandbox.path(rag::storePath)})
        QVERIFY(::chown(path.c_str(), user, ::getegid()) == 0 || work == Work::Create);
    QVERIFY(::chmod(sandbox.path(rag::storePath).c_str(), 0640) == 0 || work == Work::Create);

    std::set<std::string> inside;
    std::set<std::string> beside;
    std::map<std::string, std::string> atPublication;
    job.watch([&](const Request& request) {
        std::ranges::copy(namesInLock(sandbox), std::inserter(inside, inside.end()));
        for (const auto& entry : fs::directory_iterator(sandbox.path("data")))
            beside.insert(entry.path().filename());
        if (!changesDisk(request.call) || !request.path.ends_with(rag::storePath))
            return;
        for (const auto* part : {"owner.json", ".lease", ".tmp."}) {
            const auto path = inLock(sandbox, part);
            atPublication[part] = statusOf(sandbox, path).st_uid == user ? sandbox.read(path) : "another user's";
        }
        atPublication["lease"] = inLock(sandbox, ".lease");
    });
    COMPARE_STATUS(job.perform(), Status::Done);

    for (const auto& name : inside)
        QVERIFY2(matches(name, R"(owner\.json|UUID\.lease|\.tmp\.UUID|\.owner\.releasing\.UUID)"), name.c_str());
    for (const auto& name : beside)
        QVERIFY2(matches(name, R"(\.bindery|index\.json(\.veryfront-rag\.lock(\.recovering)?)?)"), name.c_str());
    const auto token = atPublication["lease"].substr(rag::lockPath.size() + 1, 36);
    QCOMPARE(atPublication["owner.json"], "{\"token\":\"" + token + "\",\"createdAtMs\":4000000000000}\n");
    QCOMPARE(atPublication[".lease"], "4000000000000\n");
    QCOMPARE(atPublication[".tmp."], job.goal);
    QCOMPARE(job.live(), job.goal);
    QCOMPARE(statusOf(sandbox, rag::storePath).st_uid, user);
    QCOMPARE(statusOf(sandbox, rag::storePath).st_mode & 0777U, work == Work::Create ? 0644U : 0640U);
    QVERIFY(!job.hasLock());
}

void RagLeaseTest::heartbeatsRenewTheLeaseInPlace()
{
    for (const auto heartbeat : {std::chrono::milliseconds(1h), 1ms}) {
        RagRig rig;
        auto lease = takeLease(rig, heartbeat);
        const auto names = namesInLock(rig.sandbox);
        const auto path = inLock(rig.sandbox, ".lease");
        const auto inode = statusOf(rig.sandbox, path).st_ino;
        for (int round = 0; round < 2; ++round) {
            rag::setTime(rig.sandbox, path, QDateTime::fromSecsSinceEpoch(1000));
            if (heartbeat == 1h)
                lease->beat();
            QVERIFY(QTest::qWaitFor([&] { return statusOf(rig.sandbox, path).st_mtime > 1000; }));
        }
        QCOMPARE(statusOf(rig.sandbox, path).st_ino, inode);
        QVERIFY(namesInLock(rig.sandbox) == names);
        QVERIFY(lease->confirm().has_value());
        lease.reset();
        QVERIFY(!rig.hasLock());
    }
}

void RagLeaseTest::oneFailedHeartbeatLosesTheLockForGood()
{
    RagRig rig;
    auto lease = takeLease(rig);
    rig.fileSystem.hook = [](Request& request, const SystemCall& systemCall) {
        return request.call == Call::Write ? failWith(EIO) : systemCall();
    };
    lease->beat();
    rig.watch({});
    lease->beat();
    QVERIFY(!lease->confirm().has_value());
    lease.reset();
    QVERIFY(!rig.hasLock());
}

void RagLeaseTest::aBusyWriterIsWaitedFor()
{
    RagRig rig;
    rag::writeLock(rig.sandbox, rag::lockPath, '1', rig.clock.now());
    rig.clock.onWait = [&] {
        rig.writeIgnoringTheLock(bom + ragStore("abc"));
        rig.sandbox.remove(rag::lockPath);
    };
    COMPARE_STATUS(rig.repair(), Status::Done);
    QCOMPARE(rig.live(), ragStore("abc"));
}

void RagLeaseTest::aLockThatWasTakenAwayNeverPublishes_data()
{
    QTest::addColumn<Work>("work");
    QTest::addColumn<bool>("isDeleted");
    for (const auto& [work, name] : std::span(works).first(3)) {
        QTest::addRow("%s, deleted", name) << work << true;
        QTest::addRow("%s, only moved", name) << work << false;
    }
}

void RagLeaseTest::aLockThatWasTakenAwayNeverPublishes()
{
    QFETCH(Work, work);
    QFETCH(bool, isDeleted);
    int taken = 0;
    for (int target = 0;; ++target) {
        Job job(work);
        std::optional<std::string> theirs;
        job.at(target, [&] {
            if (!job.sandbox.exists(rag::lockPath))
                return;
            fs::rename(job.sandbox.path(rag::lockPath), job.sandbox.path(rag::recoveryPath));
            if (isDeleted)
                job.sandbox.remove(rag::recoveryPath);
            rag::writeLock(job.sandbox, rag::lockPath, '2', job.clock.now());
            theirs = job.live();
        });
        const auto outcome = job.perform();
        if (job.struck.isEmpty())
            break;
        if (!theirs)
            continue;
        ++taken;
        const auto where = job.struck + outcome.message.toUtf8();
        QVERIFY2(job.live() == theirs, where);
        QVERIFY2(outcome.status != Status::Done || theirs == job.goal, where);
        QVERIFY2(namesInLock(job.sandbox) == std::vector<std::string>({rag::uuid('2') + ".lease", "owner.json"}),
                 where);
    }
    QVERIFY(taken > 40);
}

void RagLeaseTest::aLockMovedByMistakeIsStillReleased_data()
{
    QTest::addColumn<bool>("isPutBack");
    QTest::newRow("still under the recovery name") << false;
    QTest::newRow("put back at the last moment") << true;
}

void RagLeaseTest::aLockMovedByMistakeIsStillReleased()
{
    QFETCH(bool, isPutBack);
    RagRig rig;
    auto lease = takeLease(rig);
    fs::rename(rig.sandbox.path(rag::lockPath), rig.sandbox.path(rag::recoveryPath));
    QVERIFY(!lease->confirm().has_value());
    if (isPutBack)
        rig.before(Call::Remove, rag::recoveryPath,
                   [&] { fs::rename(rig.sandbox.path(rag::recoveryPath), rig.sandbox.path(rag::lockPath)); });
    lease.reset();
    QVERIFY(!rig.hasLock());
}

void RagLeaseTest::ourLeaseNeverWedgesAnotherWritersLock()
{
    RagRig rig;
    auto lease = takeLease(rig);
    // A recovery put our lock back over the empty directory of a writer, which now writes its files.
    rag::writeLock(rig.sandbox, rag::lockPath, '2', rig.clock.now());
    QVERIFY(!lease->confirm().has_value());
    lease.reset();
    QVERIFY(namesInLock(rig.sandbox) == std::vector<std::string>({rag::uuid('2') + ".lease", "owner.json"}));
    rig.clock.wait(61s);
    QCOMPARE(tryAsOwner(rig), "");
}

void RagLeaseTest::aWriteThatIgnoresTheLockIsKept_data()
{
    addWorkRows();
}

void RagLeaseTest::aWriteThatIgnoresTheLockIsKept()
{
    QFETCH(Work, work);
    const auto theirs = ragStore("abc");
    for (int target = 0;; ++target) {
        Job job(work);
        job.at(target, [&] { job.writeIgnoringTheLock(theirs); });
        const auto outcome = job.perform();
        if (job.struck.isEmpty()) {
            QVERIFY(target > 40);
            break;
        }
        const auto where = job.struck + outcome.message.toUtf8();
        QVERIFY2(job.live() == theirs, where);
        QVERIFY2(!job.hasLock() && job.history().unsettled() == nullptr, where);
    }
}

void RagLeaseTest::everyCallMayGoWrong_data()
{
    QTest::addColumn<Work>("work");
    QTest::addColumn<bool>("isCrash");
    QTest::addColumn<bool>("ownerComesFirst");
    for (const auto& [work, name] : works) {
        QTest::addRow("%s fails", name) << work << false << false;
        QTest::addRow("%s crashes", name) << work << true << false;
        QTest::addRow("%s crashes, and the owner recovers", name) << work << true << true;
    }
}

void RagLeaseTest::everyCallMayGoWrong()
{
    QFETCH(Work, work);
    QFETCH(bool, isCrash);
    QFETCH(bool, ownerComesFirst);
    for (int target = 0;; ++target) {
        Job job(work);
        Failure failure{isCrash, target};
        job.fileSystem.hook = std::ref(failure);
        const auto outcome = job.perform();
        job.watch({});
        if (failure.struck.isEmpty()) {
            QVERIFY(target > 20);
            break;
        }
        auto where = failure.struck + outcome.message.toUtf8();
        QVERIFY2(job.live() == job.start || job.live() == job.goal, where);
        if (outcome.status != Status::Partial)
            QVERIFY2(job.live() == (outcome.status == Status::Done ? job.goal : job.start), where);

        job.clock.wait(61s);
        QVERIFY2(job.examine().inspection.lock.state == (job.hasLock() ? LockState::Stale : LockState::Free), where);
        if (ownerComesFirst)
            QVERIFY2(tryAsOwner(job).empty(), where);
        // Either command settles what was left, so they take turns.
        const bool undoNext = target % 2 == 0;
        const auto next = undoNext ? job.undo() : job.repair();
        where += " Then: " + next.message.toUtf8();
        QVERIFY2(next.status == Status::Done || next.status == Status::NothingToDo, where);
        QVERIFY2(job.history().unsettled() == nullptr, where);
        if (work == Work::Create)
            QVERIFY2(job.live().empty() || (!undoNext && job.live() == job.sound), where);
        else
            QVERIFY2(job.live() == (undoNext ? job.damaged : job.sound), where);
        QVERIFY2(tryAsOwner(job).empty(), where);
    }
}

void RagLeaseTest::aCrashWhileGettingPastACrashIsSettledToo()
{
    for (const bool undoNext : {false, true}) {
        RagRig rig;
        crashAfter(rig, Call::Exchange, rag::storePath);
        COMPARE_STATUS(rig.repair(), Status::Partial);
        crashAfter(rig, Call::Rename, rag::recoveryPath);
        COMPARE_STATUS(rig.undo(), Status::Partial);
        rig.watch({});
        QCOMPARE(std::ranges::count_if(rig.history().records, &JournalEntry::isUnsettled), 2);
        COMPARE_STATUS(undoNext ? rig.undo() : rig.repair(), Status::Done);
        QCOMPARE(rig.live(), undoNext ? rig.damaged : rig.sound);
        QVERIFY(rig.history().unsettled() == nullptr && !rig.hasLock());
    }
}

void RagLeaseTest::aWriteThatWeDisplacedSurvivesACrash()
{
    RagRig rig;
    const auto theirs = ragStore("abc");
    crashAfter(rig, Call::Exchange, rag::storePath, [&] { rig.writeIgnoringTheLock(theirs); });
    COMPARE_STATUS(rig.repair(), Status::Partial);
    rig.watch({});
    // The write exists nowhere else, so it goes into quarantine only on request.
    COMPARE_STATUS(rig.repair(), Status::Refused);
    COMPARE_STATUS(rig.repair(choosing("json-rag.lock.stale")), Status::Done);
    const auto kept = rig.history().keptFiles(rig.store);
    QCOMPARE(kept.size(), 1U);
    QCOMPARE(rig.sandbox.read("data/" + kept.front()), theirs);
}

void RagLeaseTest::racingWritersLoseNoAcknowledgedUpdate()
{
    RagRig rig;
    const auto& sandbox = rig.sandbox;
    const std::string names = "xyz";
    std::vector<pid_t> writers;
    QList<int> statuses;
    auto stopWriters = [&] {
        sandbox.write("stop", "");
        for (const auto writer : std::exchange(writers, {})) {
            int status = -1;
            while (::waitpid(writer, &status, 0) < 0 && errno == EINTR)
                continue;
            statuses << status;
        }
    };
    const auto guard = qScopeGuard(stopWriters);
    const auto folder = sandbox.path();
    const auto self = ::getpid();
    for (const char name : names) {
        const auto child = ::fork();
        if (child == 0)
            runWriter(folder, name, self);
        QVERIFY(child > 0);
        writers.push_back(child);
    }

    constexpr int enough = 40;
    Clock clock;
    int applied = 0;
    for (const QDeadlineTimer limit(60s); applied < enough && !limit.hasExpired();) {
        // Like a user, it repairs what it has seen to be damaged.
        if (!rig.live().starts_with(bom)) {
            std::this_thread::yield();
            continue;
        }
        const auto outcome = Executor(rig.store, {rig.fileSystem, clock, rig.progress}).repair({});
        applied += outcome.status == Status::Done ? 1 : 0;
        QVERIFY2(outcome.status == Status::Done || outcome.status == Status::NothingToDo
                     || refusalOf(outcome) == "lock.held",
                 qPrintable(outcome.message));
    }
    stopWriters();
    QCOMPARE(statuses, QList<int>(3, 0));
    QCOMPARE(applied, enough);

    const auto store = rig.live();
    for (const char name : names) {
        std::istringstream ids(sandbox.read(std::string("acknowledged-") + name));
        int count = 0;
        for (std::string id; ids >> id; ++count)
            QVERIFY2(store.contains(rag::document(id)) && store.contains(rag::chunk(id, 0)), id.c_str());
        QVERIFY(count > 0);
    }
    QVERIFY(rig.examine().inspection.verdict() != Verdict::Corrupt);
    QVERIFY(rig.history().unsettled() == nullptr);
    for (const auto& [path, content] : sandbox.storeContents())
        QVERIFY2(!path.starts_with("data/") || path == rag::storePath, path.c_str());
}

const Suite<RagLeaseTest> ragLeaseSuite;

} // namespace bindery::test

#include "RagLeaseTest.moc"
