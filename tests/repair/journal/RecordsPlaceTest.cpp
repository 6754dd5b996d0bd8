#include "tests/repair/Desk.h"
#include "tests/support/Wikis.h"

#include <QProcess>
#include <sys/stat.h>
#include <unistd.h>

namespace bindery::test {

class RecordsPlaceTest : public QObject
{
    Q_OBJECT

    static void repairAndUndo(Desk& desk, const std::string& store, const std::string& records)
    {
        QVERIFY(desk.text("repair @" + store).contains("--apply --plan"));
        COMPARE_EXIT(desk.run("repair @" + store + " --apply"), 0);
        QCOMPARE(desk.run("history @" + store)["folder"], escapedForDisplay(desk.sandbox.path(records)));
        QCOMPARE(desk.run("inspect @" + store).list("findings", "code"), "");
        QVERIFY(desk.run("undo @" + store)["applied"].toBool());
        COMPARE_EXIT(desk.run("inspect @" + store), 1);
    }

private Q_SLOTS:
    void belowAClosedFolderTheyLieInTheStore()
    {
        Desk desk;
        desk.writeBroken("srv/wiki/a.md");
        const AsOrdinaryUser user(desk.sandbox);
        desk.setMode("srv", 0555);
        repairAndUndo(desk, "srv/wiki", "srv/wiki/.bindery/~self");
        desk.setMode("srv", 0755);
        desk.move("srv/wiki", "elsewhere");
        repairAndUndo(desk, "elsewhere", "elsewhere/.bindery/~self");
    }

    void anotherUsersRecordsBlockNobody()
    {
        if (::geteuid() != 0)
            QSKIP("Only root can act as two users");
        Desk desk;
        desk.writeBroken("srv/wiki/a.md");
        const auto closeToOthers = [&](const std::string& folder) {
            return ::seteuid(0) == 0 && ::chown(desk.sandbox.path(folder).c_str(), 4321, 4321) == 0
                   && ::chmod(desk.sandbox.path(folder).c_str(), 0700) == 0 && ::seteuid(65534) == 0;
        };
        desk.sandbox.makeFolder("srv/.bindery");
        const AsOrdinaryUser user(desk.sandbox);
        QVERIFY(closeToOthers("srv/.bindery"));
        repairAndUndo(desk, "srv/wiki", "srv/wiki/.bindery/~self");
        QVERIFY(closeToOthers("srv/wiki/.bindery"));
        repairAndUndo(desk, "srv/wiki", "srv/.bindery-65534/wiki");
    }

    void aMountPointKeepsItsOwn_data()
    {
        QTest::addColumn<QString>("mount");
        QTest::newRow("another file system") << "mount -t tmpfs none volume";
        QTest::newRow("a bind mount") << "mount --bind source volume";
        QTest::newRow("a store that has records at its own path")
            << R"(cp a.md source && "$0" repair source --apply >/dev/null && mount --bind source volume)";
    }
    void aMountPointKeepsItsOwn()
    {
        QFETCH(QString, mount);
        if (QProcess::execute("unshare", {"-rm", "true"}) != 0)
            QSKIP("This system allows no mount namespace");
        const Desk desk;
        desk.writeBroken("a.md");
        const auto script =
            "cd \"$1\" && mkdir source volume && " + mount
            + " && cp a.md volume && \"$0\" repair volume --apply >/dev/null && ! cmp -s a.md volume/a.md"
              " && \"$0\" undo volume >/dev/null && cmp a.md volume/a.md && ! test -e .bindery/volume";
        QCOMPARE(QProcess::execute("unshare",
                                   {"-rm", "sh", "-c", script, BINDERY_CLI, escapedForDisplay(desk.sandbox.path())}),
                 0);
    }

    void withoutAnyPlaceThePreviewSaysSo()
    {
        Desk desk;
        desk.writeBroken("srv/wiki/a.md");
        const AsOrdinaryUser user(desk.sandbox);
        desk.setMode("srv", 0555);
        desk.setMode("srv/wiki", 0555);
        QVERIFY(!desk.text("repair @srv/wiki").contains("--apply"));
        const auto preview = desk.run("repair @srv/wiki");
        COMPARE_EXIT(preview, 1);
        QCOMPARE(preview.list("refusals", "code"), "journal.no-place");
        COMPARE_EXIT(desk.run("repair @srv/wiki --apply"), 4);
    }
};

const Suite<RecordsPlaceTest> recordsPlaceSuite;

} // namespace bindery::test

#include "RecordsPlaceTest.moc"
