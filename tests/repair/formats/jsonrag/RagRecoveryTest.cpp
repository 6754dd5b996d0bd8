#include "model/formats/jsonrag/LockStatus.h"
#include "model/store/Labels.h"
#include "tests/repair/formats/jsonrag/RagRig.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace bindery::test {

class RagRecoveryTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void eachStateIsToldAndTreated_data();
    void eachStateIsToldAndTreated();
    void aLockThatIsNoDirectoryIsMovedAndNotFollowed_data();
    void aLockThatIsNoDirectoryIsMovedAndNotFollowed();
    void bothDirectoriesCount_data();
    void bothDirectoriesCount();
    void whatCannotBeReadNeverHidesAFreshLease_data();
    void whatCannotBeReadNeverHidesAFreshLease();
    void aDirectoryThatVanishesMidLookIsLookedAtAgain();
    void aNewerLockSurvivesEachStepOfRecovery_data();
    void aNewerLockSurvivesEachStepOfRecovery();
    void theOwnerMayCleanUpWhatWeAreMoving_data();
    void theOwnerMayCleanUpWhatWeAreMoving();
    void aDeadWritersUpdateIsKeptAndCanBePromoted();
    void undoGetsPastAStaleLockButNotAWedgedOne();
    void onlyARecordThatClearsALockHasVersion2();
    void aVersion2RecordStillUndoes();
    void sparesOnTheCommandLine_data();
    void sparesOnTheCommandLine();
    void aLinkWithATemporaryNameIsLeftAlone();
};

namespace {

namespace fs = std::filesystem;

const std::string wedged = "json-rag.lock.wedged";
const std::string records = "data/.bindery/index.json/";
constexpr qint64 minute = 60'000;
constexpr qint64 hour = 60 * minute;

std::string ownerText(const std::string& token, const std::string& time)
{
    return R"({"token":")" + token + R"(","createdAtMs":)" + time + "}\n";
}

/// Builds a lock of this age from words. A word that ends in "/" is a folder, in "@" a link, in "!" renewed just now,
/// and in "^" dated an hour ahead.
void build(const RagRig& rig, const std::string& path, const QString& words, qint64 age)
{
    const auto time = rig.clock.now().addMSecs(-age);
    const auto stamp = std::to_string(time.toMSecsSinceEpoch());
    const auto owner = ownerText(rag::uuid('a'), stamp);
    const std::map<QString, std::pair<std::string, std::string>> entries{
        {"owner", {"owner.json", owner}},
        {"young-owner", {"owner.json", ownerText(rag::uuid('a'), "4000000000000")}},
        {"empty-owner", {"owner.json", ""}},
        {"garbled-owner", {"owner.json", "\xFF{"}},
        {"long-owner", {"owner.json", owner + std::string(4096, ' ')}},
        {"tokenless-owner", {"owner.json", ownerText("a", stamp)}},
        {"lease", {rag::uuid('a') + ".lease", stamp}},
        {"upper-lease", {rag::uuid('A') + ".lease", stamp}},
        {"other-lease", {rag::uuid('b') + ".lease", stamp}},
        {"releasing", {".owner.releasing." + rag::uuid('3'), owner}},
        {"recovering", {".owner.recovering." + rag::uuid('4'), owner}},
        {"temporary", {".tmp." + rag::uuid('5'), "{\"docu"}},
        {"odd-temporary", {".tmp.abc", "x"}},
        {"stray", {".DS_Store", "x"}}};
    rig.sandbox.makeFolder(path);
    std::map<std::string, QDateTime> times;
    for (const auto& word : words.split(' ', Qt::SkipEmptyParts)) {
        const auto& [name, content] = entries.at(word.back().isLetter() ? word : word.chopped(1));
        const auto entry = (fs::path(path) / name).string();
        if (word.endsWith('@'))
            fs::create_symlink(rig.sandbox.path("outside"), rig.sandbox.path(entry));
        else
            rig.sandbox.write(word.endsWith('/') ? entry + "/inner" : entry, content);
        if (word.endsWith('!') || word.endsWith('^'))
            times[entry] = rig.clock.now().addMSecs(word.endsWith('^') ? hour : 0);
    }
    rag::setTime(rig.sandbox, path, time);
    for (const auto& [entry, when] : times)
        rag::setTime(rig.sandbox, entry, when);
}

/// The entry at `path` and all below it, by the rest of their paths.
Sandbox::Contents below(const Sandbox& sandbox, const std::string& path)
{
    Sandbox::Contents found;
    for (const auto& [name, content] : sandbox.contents()) {
        if (name == path || name.starts_with(path + '/'))
            found[name.substr(path.size())] = content;
    }
    return found;
}

/// Where the first repair put the lock that it cleared.
std::string quarantinedLock(RagRig& rig)
{
    const auto entries = rig.history().records.at(0).steps;
    const auto found = std::ranges::find_if(
        entries, [](const JournalEntry::LoggedStep& logged) { return logged.step.is<ClearLock>(); });
    return records + "0001/" + std::to_string(found - entries.begin()) + ".before";
}

bool ownerGetsIn(const RagRig& rig)
{
    try {
        return rig.writer().tryAcquire();
    } catch (const std::runtime_error&) {
        return false;
    }
}

void checkNothingGetsPast(RagRig& rig)
{
    const auto before = rig.sandbox.contents();
    auto request = choosing(wedged);
    request.ownerStopped = true;
    // Waiting must not age the lock.
    rig.clock.onWait = [&] { rig.clock.waited = {}; };
    QCOMPARE(refusalOf(rig.repair(request)), "lock.held");
    QVERIFY(rig.sandbox.contents() == before);
}

void checkClearing(RagRig& rig, const std::string& path, LockState state)
{
    const auto lock = below(rig.sandbox, path);
    const auto outside = below(rig.sandbox, "outside");
    if (state == LockState::Wedged) {
        const auto before = rig.sandbox.contents();
        COMPARE_STATUS(rig.repair({.ownerStopped = true}), Status::NothingToDo);
        QVERIFY(rig.sandbox.contents() == before);
    }
    COMPARE_STATUS(rig.repair(choosing(state == LockState::Wedged ? wedged : "")), Status::Done);
    QCOMPARE(rig.live(), rig.sound);
    QVERIFY(!rig.hasLock());
    QVERIFY(below(rig.sandbox, quarantinedLock(rig)) == lock);
    COMPARE_STATUS(rig.undo(), Status::Done);
    QCOMPARE(rig.live(), rig.damaged);
    QVERIFY(!rig.hasLock());
    COMPARE_STATUS(rig.purge(), Status::Done);
    QCOMPARE(below(rig.sandbox, records + "0001").size(), 2U);
    QVERIFY(below(rig.sandbox, "outside") == outside);
}

enum class Change : std::uint8_t { Renew, Add, Remove, Replace, ReplaceLock, ReplaceWithEmpty };

void change(const RagRig& rig, const std::string& path, Change kind)
{
    const auto lease = path + '/' + rag::uuid(kind == Change::Add ? 'b' : 'a') + ".lease";
    if (kind == Change::ReplaceLock || kind == Change::ReplaceWithEmpty) {
        rig.sandbox.remove(path);
        build(rig, path, kind == Change::ReplaceLock ? "owner lease temporary" : "", 0);
        return;
    }
    if (kind == Change::Remove || kind == Change::Replace)
        rig.sandbox.remove(lease);
    if (kind == Change::Remove)
        return;
    rig.sandbox.write(lease, "1\n");
    // A replacement that looks just as stale must be noticed too.
    rag::setTime(rig.sandbox, lease, kind == Change::Replace ? rig.longAgo() : rig.clock.now());
}

/// The first steps of veryfront's clean-up of the recovery directory.
void cleanUp(const RagRig& rig, int steps)
{
    const auto marker = rag::recoveryPath + "/.owner.recovering." + rag::uuid('4');
    fs::rename(rig.sandbox.path(rag::recoveryPath + "/owner.json"), rig.sandbox.path(marker));
    const std::array doomed{rag::recoveryPath + '/' + rag::uuid('a') + ".lease", marker, rag::recoveryPath};
    for (const auto& path : std::span(doomed).first(static_cast<std::size_t>(steps)))
        rig.sandbox.remove(path);
}

int exitOf(const cli::Reply& reply)
{
    return static_cast<int>(reply.status);
}

QString joined(const QJsonValue& list, const QString& member = {})
{
    QStringList words;
    for (const auto element : list.toArray())
        words << (member.isEmpty() ? element.toString() : element.toObject()[member].toString());
    return words.join(' ');
}

} // namespace

void RagRecoveryTest::eachStateIsToldAndTreated_data()
{
    QTest::addColumn<std::string>("path");
    QTest::addColumn<QString>("words");
    QTest::addColumn<qint64>("age");
    QTest::addColumn<LockState>("state");
    const auto add = [](const char* words, qint64 age, LockState state) {
        QTest::addRow("lock [%s] %lld", words, age) << rag::lockPath << words << age << state;
        QTest::addRow("recovery [%s] %lld", words, age) << rag::recoveryPath << words << age << state;
    };
    for (const auto* heals : {"", "owner", "owner lease", "owner lease temporary", "lease", "empty-owner",
                              "garbled-owner lease other-lease", "long-owner other-lease",
                              "tokenless-owner other-lease", "releasing lease", "recovering lease", "recovering"}) {
        add(heals, minute - 1, LockState::Held);
        add(heals, minute, LockState::Stale);
    }
    for (const auto* wedges : {"owner lease stray", "stray", "owner lease odd-temporary", "owner lease other-lease",
                               "owner upper-lease", "owner lease releasing", "releasing recovering", "owner/ lease",
                               "owner lease/", "owner lease temporary/", "owner lease@", "owner lease stray@"}) {
        add(wedges, minute - 1, LockState::Held);
        add(wedges, minute, LockState::Wedged);
    }
    for (const auto* live : {"owner lease!", "owner lease^", "owner lease other-lease!", "owner lease other-lease^",
                             "owner lease! stray", "garbled-owner lease other-lease!", "young-owner"})
        add(live, hour, LockState::Held);
    add("young-owner lease", hour, LockState::Stale);
    add("owner lease temporary!", hour, LockState::Stale);
    add("owner lease", -hour, LockState::Held);
    add("owner", -minute, LockState::Held);
    add("owner", -hour, LockState::Wedged);
    add("", -hour, LockState::Wedged);
}

void RagRecoveryTest::eachStateIsToldAndTreated()
{
    QFETCH(std::string, path);
    QFETCH(QString, words);
    QFETCH(qint64, age);
    QFETCH(LockState, state);
    RagRig rig;
    rig.sandbox.write("outside/precious", "Text");
    build(rig, path, words, age);
    const auto before = rig.sandbox.contents();
    const auto inspection = rig.examine().inspection;
    QVERIFY(rig.sandbox.contents() == before);
    QCOMPARE(idOf(inspection.lock.state), idOf(state));
    QVERIFY(!inspection.lock.evidence.isEmpty());
    if (state == LockState::Held) {
        checkNothingGetsPast(rig);
        return;
    }
    const auto findings = findingsOf(inspection, state == LockState::Stale ? "json-rag.lock.stale" : wedged);
    QCOMPARE(findings.size(), 1U);
    QVERIFY(findings.front().repair == (state == LockState::Stale ? RepairClass::Safe : RepairClass::Choice));
    checkClearing(rig, path, state);

    // A writer that follows the protocol gets past exactly those that are called stale.
    const RagRig twin;
    build(twin, path, words, age);
    QCOMPARE(ownerGetsIn(twin), state == LockState::Stale);
}

void RagRecoveryTest::aLockThatIsNoDirectoryIsMovedAndNotFollowed_data()
{
    QTest::addColumn<std::string>("path");
    QTest::addColumn<QString>("target");
    for (const auto& path : {rag::lockPath, rag::recoveryPath}) {
        for (const auto* target : {"", "outside", "outside/owner.json", "nowhere"})
            QTest::addRow("%s to [%s]", path.c_str(), target) << path << target;
    }
}

void RagRecoveryTest::aLockThatIsNoDirectoryIsMovedAndNotFollowed()
{
    QFETCH(std::string, path);
    QFETCH(QString, target);
    RagRig rig;
    build(rig, "outside", "owner lease", 0);
    if (target.isEmpty())
        rig.sandbox.write(path, "A file");
    else
        fs::create_symlink(rig.sandbox.path(target.toStdString()), rig.sandbox.path(path));
    QVERIFY(rig.examine().inspection.lock.state == LockState::Wedged);
    checkClearing(rig, path, LockState::Wedged);
}

void RagRecoveryTest::bothDirectoriesCount_data()
{
    QTest::addColumn<QString>("lock");
    QTest::addColumn<QString>("recovery");
    const std::array states{"owner lease", "owner lease stray", "owner lease!"};
    for (const auto* lock : states) {
        for (const auto* recovery : states)
            QTest::addRow("[%s] [%s]", lock, recovery) << lock << recovery;
    }
}

void RagRecoveryTest::bothDirectoriesCount()
{
    QFETCH(QString, lock);
    QFETCH(QString, recovery);
    RagRig rig;
    build(rig, rag::lockPath, lock, hour);
    build(rig, rag::recoveryPath, recovery, hour);
    if ((lock + recovery).contains('!')) {
        checkNothingGetsPast(rig);
        return;
    }
    if ((lock + recovery).contains("stray")) {
        rig.repair();
        QCOMPARE(rig.live(), rig.damaged);
        QVERIFY(rig.sandbox.exists(rag::lockPath));
    }
    COMPARE_STATUS(rig.repair(choosing(wedged)), Status::Done);
    QCOMPARE(rig.live(), rig.sound);
    QVERIFY(!rig.hasLock());
}

void RagRecoveryTest::whatCannotBeReadNeverHidesAFreshLease_data()
{
    QTest::addColumn<std::string>("unreadable");
    QTest::addColumn<bool>("isFresh");
    for (const auto& path : {rag::lockPath + "/owner.json", rag::recoveryPath}) {
        QTest::addRow("%s, fresh", path.c_str()) << path << true;
        QTest::addRow("%s, old", path.c_str()) << path << false;
    }
}

void RagRecoveryTest::whatCannotBeReadNeverHidesAFreshLease()
{
    QFETCH(std::string, unreadable);
    QFETCH(bool, isFresh);
    RagRig rig;
    COMPARE_STATUS(rig.repair(), Status::Done);
    build(rig, rag::lockPath, "owner lease", isFresh ? 0 : hour);
    if (unreadable == rag::recoveryPath)
        rig.sandbox.makeFolder(unreadable);
    const AsOrdinaryUser user(rig.sandbox);
    fs::permissions(rig.sandbox.path(unreadable), fs::perms::none);
    QCOMPARE(idOf(rig.examine().inspection.lock.state), idOf(isFresh ? LockState::Held : LockState::Unknown));
    QCOMPARE(refusalOf(rig.undo()), isFresh ? "lock.held" : "lock.unknown");
    COMPARE_STATUS(rig.undo({.ownerStopped = true}), isFresh ? Status::Refused : Status::Done);
    QCOMPARE(rig.live(), isFresh ? rig.sound : rig.damaged);
}

void RagRecoveryTest::aDirectoryThatVanishesMidLookIsLookedAtAgain()
{
    const RagRig rig;
    const auto tree = ReadOnlyTree::open(rig.store.root);
    const auto now = [] { return QDateTime::currentMSecsSinceEpoch(); };
    std::atomic<int> rounds = 0;
    const std::jthread owner([&, store = rig.sandbox.path(rag::storePath)](const std::stop_token& stop) {
        for (; !stop.stop_requested(); ++rounds) {
            if (RagWriter writer(store, now); writer.tryAcquire())
                writer.release();
        }
    });
    while (rounds < 2000) {
        const auto look = jsonrag::lookAtLock(*tree, "index.json.veryfront-rag.lock", now());
        QVERIFY2(look.state == LockState::Free || look.state == LockState::Held, qPrintable(look.reason));
    }
}

void RagRecoveryTest::aNewerLockSurvivesEachStepOfRecovery_data()
{
    QTest::addColumn<std::string>("path");
    QTest::addColumn<QString>("words");
    QTest::addColumn<Change>("kind");
    const std::map<Change, const char*> names{
        {Change::Renew, "lease renewed"},  {Change::Add, "lease added"},
        {Change::Remove, "lease removed"}, {Change::Replace, "lease replaced"},
        {Change::ReplaceLock, "new lock"}, {Change::ReplaceWithEmpty, "new, empty lock"}};
    for (const auto& [kind, name] : names) {
        QTest::addRow("stale lock, %s", name) << rag::lockPath << "owner lease" << kind;
        QTest::addRow("wedged lock, %s", name) << rag::lockPath << "owner lease stray" << kind;
        QTest::addRow("stale recovery, %s", name) << rag::recoveryPath << "recovering lease" << kind;
    }
}

void RagRecoveryTest::aNewerLockSurvivesEachStepOfRecovery()
{
    QFETCH(std::string, path);
    QFETCH(QString, words);
    QFETCH(Change, kind);
    int refused = 0;
    for (int target = 0;; ++target) {
        RagRig rig;
        rig.sandbox.write(rag::storePath, rig.sound);
        build(rig, path, words, hour);
        auto request = choosing(wedged);
        request.digest = makePlan(rig.examine().inspection, {}, request.selection).digest;
        std::optional<Sandbox::Contents> newer;
        rig.at(target, [&] {
            if (!rig.hasLock())
                return;
            const auto& place = rig.sandbox.exists(path) ? path : rag::recoveryPath;
            change(rig, place, kind);
            newer = below(rig.sandbox, place);
        });
        const auto outcome = rig.repair(request);
        if (!rig.struck.isEmpty() && !newer)
            break;
        const auto where = rig.struck + outcome.message.toUtf8();
        QVERIFY2(newer.has_value(), where);
        // A lock that is already marked for clean-up belongs to nobody, and losing its lease is part of that.
        if (outcome.status == Status::Done && kind == Change::Remove && words.startsWith("recovering"))
            continue;
        QVERIFY2(outcome.status == Status::Refused && below(rig.sandbox, path) == newer, where);
        ++refused;
    }
    QVERIFY(refused > 20);
}

void RagRecoveryTest::theOwnerMayCleanUpWhatWeAreMoving_data()
{
    QTest::addColumn<int>("deletions");
    QTest::addColumn<bool>("afterOurLook");
    for (int deletions = 0; deletions <= 3; ++deletions) {
        QTest::addRow("%d deletions before our look", deletions) << deletions << false;
        QTest::addRow("%d deletions after it", deletions) << deletions << true;
    }
}

void RagRecoveryTest::theOwnerMayCleanUpWhatWeAreMoving()
{
    QFETCH(int, deletions);
    QFETCH(bool, afterOurLook);
    RagRig rig;
    build(rig, rag::lockPath, "owner lease temporary", hour);
    bool hasCleaned = false;
    const auto clean = [&] {
        if (!rig.sandbox.exists(rag::recoveryPath) || std::exchange(hasCleaned, true))
            return;
        rig.sandbox.remove(rag::recoveryPath + "/.tmp." + rag::uuid('5'));
        cleanUp(rig, deletions);
    };
    rig.fileSystem.hook = [&](Request&, const SystemCall& systemCall) {
        clean();
        const auto result = systemCall();
        const int number = errno;
        if (!afterOurLook)
            clean();
        errno = number;
        return result;
    };
    COMPARE_STATUS(rig.repair(), Status::Done);
    QVERIFY(hasCleaned && !rig.hasLock());
    QCOMPARE(rig.live(), rig.sound);
    QCOMPARE(rig.sandbox.read(records + "0001/0.before"), "{\"docu");
}

void RagRecoveryTest::aDeadWritersUpdateIsKeptAndCanBePromoted()
{
    RagRig rig;
    rig.sandbox.write(rag::storePath, rig.sound);
    rig.sandbox.write(rag::lockPath + "/.tmp." + rag::uuid('5'), ragStore("abc"));
    build(rig, rag::lockPath, "owner lease", hour);
    const auto cleared = rig.run({"repair", "--apply", "--choose", "json-rag.lock.stale"});
    QCOMPARE(exitOf(cleared), 0);
    QCOMPARE(joined(cleared.json["steps"], "action"), "keep clear-lock");
    QCOMPARE(rig.live(), rig.sound);
    COMPARE_STATUS(rig.undo(), Status::NothingToDo);
    QCOMPARE(refusalOf(rig.undo({.number = 1})), "undo.impossible");
    QVERIFY(!rig.hasLock());

    const QString kept = ".bindery/index.json/0001/0.before";
    QVERIFY(joined(rig.run({"versions"}).json["versions"], "id").contains(kept));
    QCOMPARE(exitOf(rig.run({"promote", kept.toStdString(), "--apply"})), 0);
    QCOMPARE(rig.live(), ragStore("abc"));
    COMPARE_STATUS(rig.purge(), Status::Done);
    QVERIFY(!joined(rig.run({"versions"}).json["versions"], "id").contains(kept));
}

void RagRecoveryTest::undoGetsPastAStaleLockButNotAWedgedOne()
{
    RagRig rig;
    COMPARE_STATUS(rig.repair(), Status::Done);
    build(rig, rag::lockPath, "owner lease stray", hour);
    const auto before = rig.sandbox.contents();
    QCOMPARE(refusalOf(rig.undo({.ownerStopped = true})), "lock.dead");
    QVERIFY(rig.sandbox.contents() == before);
    rig.sandbox.remove(rag::lockPath + "/.DS_Store");
    COMPARE_STATUS(rig.undo(), Status::Done);
    QCOMPARE(rig.live(), rig.damaged);
    QVERIFY(!rig.hasLock() && rig.sandbox.exists(records + "0002/0.before/owner.json"));
}

void RagRecoveryTest::onlyARecordThatClearsALockHasVersion2()
{
    RagRig rig;
    COMPARE_STATUS(rig.repair(), Status::Done);
    build(rig, rag::lockPath, "owner lease", hour);
    COMPARE_STATUS(rig.repair(), Status::Done);
    const auto versionOf = [&](const std::string& folder) {
        const auto text = rig.sandbox.read(records + folder + "/record.json");
        return QJsonDocument::fromJson(QByteArray::fromStdString(text))["version"].toInt();
    };
    QCOMPARE(versionOf("0001"), 1);
    QCOMPARE(versionOf("0002"), 2);
}

void RagRecoveryTest::aVersion2RecordStillUndoes()
{
    RagRig rig;
    // Undo goes by hashes alone, so any two texts will do.
    rig.sandbox.write(rag::storePath, "---\ntitle: \"a: b\"\n---\n");
    rig.sandbox.write(records + "0001/2.before", "---\ntitle: a: b\n---\n");
    rig.sandbox.write(records + "0001/0.before", ragStore(""));
    build(rig, records + "0001/1.before", "owner lease", hour);
    fs::copy_file(BINDERY_SOURCE_DIR "/tests/repair/journal/record-v2.json",
                  rig.sandbox.path(records + "0001/record.json"));
    QCOMPARE(rig.history().records.at(0).stateId(), "applied");
    QVERIFY(rig.history().keptFiles(rig.store) == std::vector<std::string>{".bindery/index.json/0001/0.before"});
    COMPARE_STATUS(rig.undo(), Status::Done);
    QCOMPARE(rig.live(), "---\ntitle: a: b\n---\n");
    QVERIFY(!rig.hasLock());
}

void RagRecoveryTest::sparesOnTheCommandLine_data()
{
    QTest::addColumn<std::string>("live");
    QTest::addColumn<std::string>("path");
    QTest::addColumn<std::string>("spare");
    QTest::addColumn<QString>("command");
    QTest::addColumn<int>("status");
    QTest::addColumn<QString>("steps");
    QTest::addColumn<QString>("lost");
    const auto ab = ragStore("ab");
    const auto abc = ragStore("abc");
    const auto a = ragStore("a");
    const auto torn = ab.substr(0, 50);
    const std::string none;
    const std::string zeroed(40, '\0');
    const auto old = rag::storePath + ".tmp";
    const auto backup = rag::storePath + ".bak";
    const auto inLock = rag::lockPath + "/.tmp." + rag::uuid('5');
    const std::string other = "elsewhere/saved.json";
    const QString whole = "repair --apply --choose json-rag.temporary.complete";
    const QString restore = "repair --apply --choose json-rag.backup.available";
    const QString promote = "promote SPARE --apply";
    const QString accept = " --accept-loss";
    QTest::newRow("never unasked") << ab << old << abc << "repair --apply" << 1 << "" << "";
    QTest::newRow("needs an option") << ab << old << abc << whole << 2 << "" << "";
    QTest::newRow("promoted") << ab << old << abc << whole + "=promote" << 0 << "replace set-aside" << "";
    QTest::newRow("with a uuid") << ab << old + '.' + rag::uuid('6') << abc << whole + "=promote" << 0
                                 << "replace set-aside" << "";
    QTest::newRow("set aside") << ab << old << abc << whole + "=set-aside" << 0 << "set-aside" << "";
    QTest::newRow("loses") << ab << old << a << whole + "=promote" << 4 << "replace set-aside" << "b";
    QTest::newRow("loss accepted") << ab << old << a << whole + "=promote" + accept << 0 << "replace set-aside" << "b";
    QTest::newRow("only a temporary file") << none << old << ab << whole << 0 << "create set-aside" << "";
    QTest::newRow("the only copy stays") << none << old << ab << whole + "=set-aside" << 2 << "" << "";
    QTest::newRow("torn") << ab << old << torn << "repair --apply" << 0 << "set-aside" << "";
    QTest::newRow("torn, beside a zeroed store") << zeroed << old << torn << "repair --apply" << 1 << "" << "";
    QTest::newRow("in a stale lock") << ab << inLock << abc << whole << 0 << "keep clear-lock replace" << "";
    QTest::newRow("in a stale lock, by path") << ab << inLock << abc << promote << 0 << "keep clear-lock replace" << "";
    QTest::newRow("in a stale lock, loses") << ab << inLock << a << promote << 4 << "keep clear-lock replace" << "b";
    QTest::newRow("backup, unasked") << zeroed << backup << ab << "repair --apply" << 1 << "" << "";
    QTest::newRow("backup") << zeroed << backup << ab << restore + accept << 0 << "replace" << "index.json";
    QTest::newRow("backup, not accepted") << zeroed << backup << ab << restore << 4 << "replace" << "index.json";
    QTest::newRow("unknown backup") << zeroed << backup << ab << restore + "=other" << 2 << "" << "";
    QTest::newRow("backup by id") << ab << backup << abc << "promote index.json.bak --apply" << 0 << "replace" << "";
    QTest::newRow("any file") << ab << other << abc << promote << 0 << "replace" << "";
    QTest::newRow("any file, loses") << ab << other << a << promote << 4 << "replace" << "b";
    QTest::newRow("any file, invalid") << ab << other << torn << promote + accept << 4 << "" << "";
    QTest::newRow("another plan") << ab << other << abc << promote + " --plan 0123" << 4 << "replace" << "";
    QTest::newRow("no such version") << ab << other << abc << "promote nothing --apply" << 2 << "" << "";
}

void RagRecoveryTest::sparesOnTheCommandLine()
{
    QFETCH(std::string, live);
    QFETCH(std::string, path);
    QFETCH(std::string, spare);
    QFETCH(QString, command);
    QFETCH(int, status);
    QFETCH(QString, steps);
    RagRig rig;
    rig.sandbox.remove(rag::storePath);
    if (!live.empty())
        rig.sandbox.write(rag::storePath, live);
    rig.sandbox.write(path, spare);
    const bool isInLock = path.starts_with(rag::lockPath);
    if (isInLock)
        build(rig, rag::lockPath, "owner lease", hour);
    const auto before = rig.sandbox.storeContents();
    std::vector<std::string> words;
    for (const auto& word : command.split(' '))
        words.push_back(word == "SPARE" ? rig.sandbox.path(path) : word.toStdString());

    const auto reply = rig.run(words);
    QVERIFY2(exitOf(reply) == status, QJsonDocument(reply.json).toJson());
    QCOMPARE(joined(reply.json["steps"], "action"), steps);
    QTEST(joined(reply.json["lost"]), "lost");
    QCOMPARE(reply.json["applied"].toBool(), status == 0);
    if (status == 0) {
        QCOMPARE(rig.live(), steps == "set-aside" ? live : spare);
        QCOMPARE(rig.sandbox.exists(path), !isInLock && !steps.contains("set-aside"));
        QCOMPARE(exitOf(rig.run({"undo"})), 0);
        QCOMPARE(rig.live(), live);
    }
    QCOMPARE(rig.sandbox.storeContents() == before, status != 0 || !isInLock);
}

void RagRecoveryTest::aLinkWithATemporaryNameIsLeftAlone()
{
    RagRig rig;
    const auto link = rig.sandbox.path(rag::storePath + ".tmp");
    rig.sandbox.write("data/other", ragStore("abc"));
    fs::create_symlink("other", link);
    QCOMPARE(exitOf(rig.run({"promote", "index.json.tmp", "--apply"})), 1);
    QCOMPARE(rig.live(), ragStore("abc"));
    QVERIFY(fs::is_symlink(link));
}

const Suite<RagRecoveryTest> ragRecoverySuite;

} // namespace bindery::test

#include "RagRecoveryTest.moc"
