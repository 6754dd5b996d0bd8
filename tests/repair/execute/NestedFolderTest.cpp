#include "model/io/Limits.h"
#include "tests/repair/execute/ShelfRig.h"

namespace bindery::test {

namespace fs = std::filesystem;

class NestedFolderTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void itIsMeasuredSetAsideAndPutBack()
    {
        ShelfRig rig;
        shelf::writeAttic(rig.sandbox);
        const auto original = rig.sandbox.storeContents();
        QCOMPARE(rig.examine().reclaimable(), (std::pair<std::size_t, std::uint64_t>(3, 15)));
        COMPARE_STATUS(rig.repair(), Status::Done);
        QVERIFY(!rig.sandbox.exists("shelf/attic"));
        QCOMPARE(rig.history().heldBytes(), 15U);
        QCOMPARE(rig.undoForecast().files, 3U);
        COMPARE_STATUS(rig.undo(), Status::Done);
        QCOMPARE(rig.sandbox.storeContents(), original);
    }

    void theVersionBeforeItHasItsFilesAndNoLaterOnes()
    {
        ShelfRig rig;
        shelf::writeAttic(rig.sandbox);
        COMPARE_STATUS(rig.repair(), Status::Done);
        rig.sandbox.write("shelf/attic/a/later", "later");
        QCOMPARE(rig.filesBeforeRepair(), "attic/a/b/two=bottom;attic/a/one=middle;attic/record.json=top;");
    }

    void aChangeDeepInsideOutdatesThePreview()
    {
        ShelfRig rig;
        shelf::writeAttic(rig.sandbox);
        const auto digest = rig.preview().digest;
        rig.sandbox.write("shelf/attic/a/b/two", "written since");
        QCOMPARE(refusalOf(rig.repair({.digest = digest})), "store.changed");
    }

    void aPurgeFreesWhatWasForecast()
    {
        ShelfRig rig;
        shelf::writeAttic(rig.sandbox);
        fs::create_hard_link(rig.sandbox.path("shelf/attic/a/b/two"), rig.sandbox.path("twin"));
        fs::permissions(rig.sandbox.path("shelf/attic/a"), fs::perms::owner_read | fs::perms::owner_exec);
        const AsOrdinaryUser user(rig.sandbox);
        QCOMPARE(rig.examine().reclaimable().second, 9U);
        const auto outcome = rig.repair({.purge = true});
        COMPARE_STATUS(outcome, Status::Done);
        QCOMPARE(outcome.freedBytes, 9U);
        QVERIFY(!rig.sandbox.exists(rig.kept + "/0.before"));
    }

    void aLinkInItIsKeptAndNeverFollowed()
    {
        ShelfRig rig;
        shelf::writeAttic(rig.sandbox);
        rig.sandbox.write("outside/precious", "text");
        const auto link = rig.sandbox.path("shelf/attic/a/link");
        fs::create_symlink(rig.sandbox.path("outside"), link);
        QCOMPARE(rig.examine().reclaimable().first, 4U);
        COMPARE_STATUS(rig.repair(), Status::Done);
        COMPARE_STATUS(rig.undo(), Status::Done);
        QVERIFY(fs::is_symlink(link));
        COMPARE_STATUS(rig.repair(), Status::Done);
        COMPARE_STATUS(rig.purge(), Status::Done);
        QCOMPARE(rig.history().heldBytes(), 0U);
        QCOMPARE(rig.sandbox.read("outside/precious"), "text");
    }

    void whatWasTamperedWithStaysInQuarantine_data()
    {
        QTest::addColumn<bool>("plantsLink");
        QTest::newRow("a planted link") << true;
        QTest::newRow("a purge that was cut short") << false;
    }
    void whatWasTamperedWithStaysInQuarantine()
    {
        QFETCH(const bool, plantsLink);
        ShelfRig rig;
        shelf::writeAttic(rig.sandbox);
        COMPARE_STATUS(rig.repair(), Status::Done);
        if (plantsLink)
            fs::create_symlink(rig.sandbox.path(), rig.sandbox.path(rig.kept + "/0.before/a/b/link"));
        else
            rig.sandbox.remove(rig.kept + "/0.before/a/b/two");
        QVERIFY(!rig.undoForecast().isPossible());
        QCOMPARE(refusalOf(rig.undo()), "undo.changed");
        QVERIFY(!rig.sandbox.exists("shelf/attic"));
    }

    void nestingHasALimit()
    {
        ShelfRig rig;
        std::string path = "shelf/attic";
        for (std::size_t depth = 0; depth < limits::nesting; ++depth)
            path += "/d";
        rig.sandbox.makeFolder(path);
        QVERIFY(rig.examine().offers.blockers.empty());
        rig.sandbox.makeFolder(path + "/d");
        QVERIFY(rig.repair().message.contains("nested over 128 deep"));
    }
};

const Suite<NestedFolderTest> nestedFolderSuite;

} // namespace bindery::test

#include "NestedFolderTest.moc"
