#include "repair/plan/Group.h"
#include "repair/journal/Schedule.h"
#include "tests/repair/execute/ShelfRig.h"

namespace bindery::test {
namespace {

using shelf::Key;

void addKeys()
{
    QTest::addColumn<Key>("key");
    QTest::newRow("replaced") << Key::Replaced;
    QTest::newRow("unchanged") << Key::Unchanged;
    QTest::newRow("created") << Key::Created;
    QTest::newRow("set aside") << Key::SetAside;
}

/// The files of the group, with "-" for one that is absent.
std::string filesOf(const ShelfRig& rig)
{
    std::string text;
    for (const std::string name : {"key", "graph", "spill", "more/fresh", "parts/ids"})
        text += (rig.sandbox.exists("shelf/" + name) ? rig.sandbox.read("shelf/" + name).substr(0, 3) : "-") + ' ';
    text.pop_back();
    return text;
}

void crashBefore(ShelfRig& rig, Call call, const std::string& pathEnd, const std::function<void()>& work)
{
    rig.before(call, pathEnd, [] { throw Crash(); });
    QVERIFY_THROWS_EXCEPTION(Crash, work());
    rig.fileSystem.hook = {};
}

} // namespace

class GroupTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theOwnerNeverFindsOldBesideNew_data() { addKeys(); }
    void theOwnerNeverFindsOldBesideNew()
    {
        QFETCH(const Key, key);
        ShelfRig rig;
        shelf::writeGroup(rig.sandbox, key);
        const auto original = rig.sandbox.storeContents();
        const auto oldFiles = filesOf(rig);
        std::set<std::string> openable;
        rig.fileSystem.hook = [&](Request&, const SystemCall& systemCall) {
            openable.insert(filesOf(rig));
            return systemCall();
        };
        const auto change = rig.spaceForecast().change;
        const auto bytes = rig.bytesOnDisk();
        COMPARE_STATUS(rig.repair({.purge = true}), Status::Done);
        const auto newFiles = filesOf(rig);
        QVERIFY(newFiles.ends_with(" new - new new"));
        QCOMPARE(rig.bytesOnDisk() - bytes, change);
        QVERIFY(rig.sandbox.read(rig.kept + "/record.json").contains("\"version\": 4"));
        QCOMPARE(rig.undoForecast().files, key == Key::Unchanged ? 4U : 5U);
        COMPARE_STATUS(rig.undo(), Status::Done);
        QCOMPARE(rig.sandbox.storeContents(), original);

        QVERIFY(openable.contains("- new - - old"));
        std::erase_if(openable, [&](const auto& files) {
            return files.starts_with('-') || files == oldFiles || files == newFiles;
        });
        QVERIFY2(openable.empty(), openable.empty() ? "" : openable.begin()->c_str());
    }

    void oneFileThatCannotGoBackKeepsAllAsTheyAre_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<bool>("isRemoved");
        for (const auto* path : {"shelf/key", "shelf/graph", "shelf/parts/ids", ".bindery/shelf/0001/0.before",
                                 ".bindery/shelf/0001/4.before"}) {
            QTest::addRow("%s changed", path) << path << false;
            QTest::addRow("%s removed", path) << path << true;
        }
        QTest::newRow("a created file changed") << "shelf/more/fresh" << false;
        QTest::newRow("a free name taken") << "shelf/spill" << false;
        QTest::newRow("a quarantined file removed") << ".bindery/shelf/0001/1.before" << true;
    }
    void oneFileThatCannotGoBackKeepsAllAsTheyAre()
    {
        QFETCH(const QString, path);
        QFETCH(const bool, isRemoved);
        ShelfRig rig;
        shelf::writeGroup(rig.sandbox, Key::Replaced);
        COMPARE_STATUS(rig.repair(), Status::Done);
        if (isRemoved)
            rig.sandbox.remove(path.toStdString());
        else
            rig.sandbox.write(path.toStdString(), "theirs");
        const auto changed = rig.sandbox.storeContents();
        QVERIFY(!rig.undoForecast().isPossible());
        int renames = 0;
        rig.fileSystem.hook = [&](Request& request, const SystemCall& systemCall) {
            renames +=
                changesDisk(request.call) && request.call != Call::Sync && request.path.starts_with(rig.store.root);
            return systemCall();
        };
        const auto outcome = rig.undo();
        QCOMPARE(refusalOf(outcome), "undo.changed");
        QVERIFY(outcome.problems().join(' ').contains("belongs with"));
        QCOMPARE(rig.sandbox.storeContents(), changed);
        QCOMPARE(renames, 0);
    }

    void anUndoThatMeetsAWriteReturnsToTheNewFiles()
    {
        ShelfRig rig;
        shelf::writeGroup(rig.sandbox, Key::Replaced);
        COMPARE_STATUS(rig.repair(), Status::Done);
        rig.before(Call::Exchange, "shelf/graph", [&] { rig.sandbox.write("shelf/graph", "theirs"); });
        QCOMPARE(refusalOf(rig.undo()), "undo.changed");
        QCOMPARE(filesOf(rig), "new the - new new");
    }

    void aRepairThatMeetsAWriteReturnsToTheOldFiles_data()
    {
        QTest::addColumn<Key>("key");
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("files");
        QTest::newRow("a member") << Key::Replaced << "shelf/parts/ids" << "old old old - the";
        QTest::newRow("the keystone") << Key::Replaced << "shelf/key" << "the old old - old";
        QTest::newRow("a keystone to be") << Key::Created << "shelf/key" << "the old old - old";
        QTest::newRow("a keystone that went") << Key::SetAside << "shelf/key" << "the old old - old";
    }
    void aRepairThatMeetsAWriteReturnsToTheOldFiles()
    {
        QFETCH(const Key, key);
        QFETCH(const QString, path);
        QFETCH(const QString, files);
        ShelfRig rig;
        shelf::writeGroup(rig.sandbox, key);
        rig.before(Call::Exchange, "shelf/graph", [&] { rig.sandbox.write(path.toStdString(), "theirs"); });
        QVERIFY(rig.repair().message.contains("Another program wrote"));
        QCOMPARE(filesOf(rig), files.toStdString());
    }

    void aKeystoneThatTheOwnerWroteAfterACrashIsNotPairedWithOldFiles()
    {
        ShelfRig rig;
        shelf::writeGroup(rig.sandbox, Key::Replaced);
        crashBefore(rig, Call::Rename, "shelf/key", [&] { rig.repair(); });
        rig.sandbox.write("shelf/key", "theirs");
        COMPARE_STATUS(rig.undo(), Status::Partial);
        QCOMPARE(filesOf(rig), "the new - new new");
    }

    void anInterruptedGroupThatCannotGoBackIsCompleted()
    {
        ShelfRig rig;
        shelf::writeGroup(rig.sandbox, Key::Replaced);
        crashBefore(rig, Call::Exchange, "parts/ids", [&] { rig.repair(); });
        QCOMPARE(filesOf(rig), "- new - new old");
        rig.sandbox.remove(rig.kept + "/0.before");
        COMPARE_STATUS(rig.undo(), Status::Partial);
        QCOMPARE(filesOf(rig), "new new - new new");
    }

    void aGroupThatCanGoNeitherWayStaysClosed()
    {
        ShelfRig rig;
        shelf::writeGroup(rig.sandbox, Key::Replaced);
        crashBefore(rig, Call::Exchange, "parts/ids", [&] { rig.repair(); });
        rig.sandbox.remove(rig.kept + "/0.before");
        rig.sandbox.remove(rig.kept + "/3.staged");
        QVERIFY(rig.undo().problems().join(' ').contains("stays out of the store"));
        QCOMPARE(filesOf(rig), "- new - new old");
        QCOMPARE(rig.sandbox.read(rig.kept + "/4.before"), "old key");
    }

    void theVersionBeforeItHasEveryOldFile()
    {
        ShelfRig rig;
        shelf::writeGroup(rig.sandbox, Key::Replaced);
        COMPARE_STATUS(rig.repair(), Status::Done);
        QCOMPARE(rig.filesBeforeRepair(), "graph=old graph;key=old key;parts/ids=old ids;spill=old spill;");
    }

    void aStoredGroupWithoutItsKeystoneIsDamaged()
    {
        ShelfRig rig;
        shelf::writeGroup(rig.sandbox, Key::Replaced);
        COMPARE_STATUS(rig.repair(), Status::Done);
        const auto json = rig.sandbox.read(rig.kept + "/record.json");
        QVERIFY(JournalEntry::fromJson(1, json).isReadable());
        QVERIFY(!JournalEntry::fromJson(1, replaced(json, "keystone", "member")).isReadable());
    }

    void onlyStepsOnDistinctFilesMakeAGroup()
    {
        const Sandbox sandbox;
        sandbox.write("key", "k");
        const auto tree = ReadOnlyTree::open(sandbox.path()).value();
        const auto write = Step::write("a", "1", "2");
        QCOMPARE(asGroup({write}, "key", tree, Progress()).value().size(), 2U);
        QVERIFY(asGroup({write}, "a", tree, Progress()).value().at(0).grouping == Grouping::Alone);
        QVERIFY(!asGroup({write}, "missing", tree, Progress()));
        QVERIFY(!asGroup({write, write}, "key", tree, Progress()));
        QVERIFY(!asGroup({write, Step::database("b", {})}, "key", tree, Progress()));
    }

    void groupsWithOneKeystoneBecomeOne()
    {
        const Sandbox sandbox;
        sandbox.write("key", "k");
        const auto tree = ReadOnlyTree::open(sandbox.path()).value();
        Plan plan;
        for (const auto& steps : {std::vector{Step::write("a", "1", "2"), Step::write("key", "k", "l")},
                                  std::vector{Step::write("a", "2", "3"), Step::write("b", "1", "2")}})
            plan.repairs.push_back({.selected = true, .steps = asGroup(steps, "key", tree, Progress()).value()});
        std::string text;
        for (const auto& logged : Schedule::of(plan).steps) {
            const auto& [oldBytes, newBytes] = *logged.step.get<WriteFile>().held();
            text.append(logged.step.path).append(oldBytes).append(newBytes);
            text += logged.step.grouping == Grouping::Member ? ',' : '.';
        }
        QCOMPARE(text, "a13,b12,keykl.");
    }
};

const Suite<GroupTest> groupSuite;

} // namespace bindery::test

#include "GroupTest.moc"
