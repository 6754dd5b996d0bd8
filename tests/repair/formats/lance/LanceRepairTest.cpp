#include "tests/repair/formats/lance/LanceDesk.h"

namespace bindery::test {

using namespace std::string_literals;
using tables::manifestOf;
using tables::notes;

class LanceRepairTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void eachRepairCuresAndIsUndone_data()
    {
        QTest::addColumn<QString>("fixture");
        QTest::addColumn<QString>("choice");
        QTest::addColumn<int>("rows");
        const auto add = [](const char* fixture, const char* choice, int rows) {
            QTest::addRow("%s %s", fixture, choice) << fixture << choice << rows;
        };
        add("stranded-by-tag", "", 26);
        add("killed-before-commit", "", 28);
        add("killed-after-commit", "", 34);
        add("killed-creating", "lance.table.unfinished", 28);
        add("empty-manifest", "lance.manifest.newest-torn", 20);
        add("torn-old-manifest", "lance.manifest.old-torn", 28);
        add("missing-fragment", "lance.data.lost", 18);
        add("missing-fragment", "lance.data.lost=1", 12);
        add("torn-data-file", "lance.data.lost", 20);
        add("missing-deletion-file", "lance.deletions.lost", 30);
        add("missing-index", "lance.index.lost", 32);
        add("old-versions", "lance.versions.old", 20);
    }
    void eachRepairCuresAndIsUndone()
    {
        QFETCH(QString, fixture);
        QFETCH(QString, choice);
        QFETCH(int, rows);
        LanceDesk desk(fixture.toStdString());
        const auto before = desk.sandbox.storeContents();
        const auto flags = choice.isEmpty() ? "--only lance.file.orphan" : "--choose " + choice.toStdString();
        const auto digest = desk.run("repair @kb " + flags)["plan"].toString().toStdString();
        QCOMPARE(desk.run("repair @kb --apply --accept-loss " + flags).status, 4);
        // The time of a new version is no part of its plan.
        desk.clock.waited += std::chrono::hours(1);
        const auto answer = desk.apply("repair", flags + " --plan " + digest);
        QVERIFY2(answer.status == 0, qPrintable(answer["message"].toString()));
        QCOMPARE(std::ssize(desk.exported()), rows);
        for (const auto& [path, content] : desk.sandbox.storeContents())
            QVERIFY2(!before.contains(path) || before.at(path) == content, path.c_str());
        QCOMPARE(desk.run("undo @kb --stopped").status, 0);
        QVERIFY(desk.sandbox.storeContents() == before);
    }

    void whatLosesRowsNeedsConsent()
    {
        for (const auto& [fixture, code] : {std::pair("empty-manifest", "lance.manifest.newest-torn"),
                                            {"missing-fragment", "lance.data.lost"},
                                            {"missing-deletion-file", "lance.deletions.lost"}}) {
            const auto answer = LanceDesk(fixture).run("repair @kb --apply --stopped --choose "s + code);
            QCOMPARE(answer.status, 4);
            QCOMPARE(answer["lost"].toArray().size(), 1);
        }
    }

    void oldVersionsAreKeptByCountByAgeAndByTag()
    {
        LanceDesk desk("healthy-indexed");
        QCOMPARE(desk.run("repair @kb --choose lance.versions.old=0").status, 2);
        QCOMPARE(desk.run("repair @kb --choose lance.versions.old=soon").status, 2);
        QVERIFY(desk.apply("repair", "--choose lance.versions.old=5")["applied"].toBool());
        QCOMPARE(desk.versions(), "8 7 6 5 4 2 repair:1");
        const auto made = desk.inspect().generations.front().time.value();
        desk.clock.waited = std::chrono::milliseconds(desk.clock.now().msecsTo(made.addDays(2)));
        QVERIFY(!desk.apply("repair", "--choose lance.versions.old=3d")["applied"].toBool());
        QVERIFY(desk.apply("repair", "--choose lance.versions.old=1d --purge")["applied"].toBool());
        QCOMPARE(desk.run("inspect @kb").list("generations", "id"), "8 2");
        QVERIFY(std::ranges::all_of(desk.inspect().generations,
                                    [](const Generation& it) { return it.content.complete == true; }));
        QCOMPARE(desk.problems(), "");
    }

    void noFileGoesWhileAManifestThatNamesItStays_data()
    {
        QTest::addColumn<bool>("isDiskFull");
        QTest::newRow("with a journal") << false;
        QTest::newRow("on a full disk") << true;
    }
    void noFileGoesWhileAManifestThatNamesItStays()
    {
        QFETCH(bool, isDiskFull);
        LanceDesk desk("old-versions");
        desk.fileSystem.hook = [&](Request& request, const SystemCall& call) {
            if (isDiskFull && request.call == Call::MakeFolder)
                return failWith(ENOSPC);
            return request.path.ends_with(isDiskFull ? manifestOf(3) : "/2.before") && changesDisk(request.call)
                       ? failWith(EIO)
                       : call();
        };
        QVERIFY(desk.apply("repair", "--choose lance.versions.old --purge").status > 1);
        const auto generations = desk.inspect().generations;
        QCOMPARE(generations.size(), isDiskFull ? 15 : 17);
        QVERIFY(std::ranges::all_of(generations, [](const Generation& it) { return it.content.complete == true; }));
    }

    void oldVersionsGoOnAFullDisk()
    {
        LanceDesk desk("old-versions");
        desk.fileSystem.hook = [](Request& request, const SystemCall& call) {
            const bool needsRoom =
                request.call == Call::MakeFolder || request.call == Call::Create || request.call == Call::Write;
            return needsRoom ? failWith(ENOSPC) : call();
        };
        QVERIFY(desk.apply("repair", "--choose lance.versions.old")["message"].toString().contains("--purge"));
        QCOMPARE(desk.inspect().generations.size(), 17);
        desk.apply("repair", "--choose lance.versions.old --purge");
        QCOMPARE(desk.versions(), "17");
        QCOMPARE(desk.problems(), "");
        QCOMPARE(desk.exported().size(), 20);
    }

    void settingAsideReadsNoDataFile()
    {
        LanceDesk desk("healthy");
        desk.sandbox.write(notes + "data/huge.lance", "");
        std::filesystem::resize_file(desk.sandbox.path(notes + "data/huge.lance"), std::uintmax_t{1} << 40U);
        QCOMPARE(desk.apply("repair", "--purge").status, 0);
        QVERIFY(!desk.sandbox.exists(notes + "data/huge.lance"));
    }

    void onlyFilesOfTheOwnersNamesAreOrphans()
    {
        LanceDesk desk("healthy");
        for (const auto* path : {"data/README.txt", "data/blobs/a.lance", "notes.lance", "_indices/mine/a"})
            desk.sandbox.write(notes + path, "Mine");
        QCOMPARE(desk.problems(), "");
        desk.sandbox.write(notes + "_indices/0a1b2c3d-0000-4000-8000-000000000000/index.idx", "Unused");
        QCOMPARE(desk.run("repair @kb").list("steps", "action"), "set-aside-folder");
    }

    void nothingIsTouchedThatMayBeShared_data()
    {
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<QString>("file");
        QTest::newRow("an unknown flag") << QByteArray("\x50\x40") << "";
        QTest::newRow("the flag of base paths") << QByteArray("\x50\x10") << "";
        QTest::newRow("a base path") << QByteArray("\x92\x01\x04\x22\x02/x") << "";
        QTest::newRow("an unknown field of a fragment")
            << QByteArray("\x12\x0B\x08\x09\x12\x03\x0A\x01x\x20\x01\x50\x01") << "";
        QTest::newRow("a branch") << QByteArray() << "tree/trial/_versions/1.manifest";
        QTest::newRow("a detached version") << QByteArray() << "_versions/d123.manifest";
    }
    void nothingIsTouchedThatMayBeShared()
    {
        QFETCH(QByteArray, fields);
        QFETCH(QString, file);
        LanceDesk desk("killed-before-commit");
        desk.addToManifest(manifestOf(2), fields.toStdString());
        if (!file.isEmpty())
            desk.sandbox.write(notes + file.toStdString(), "Anything");
        const auto before = desk.sandbox.storeContents();
        QCOMPARE(desk.problems(), "");
        QCOMPARE(desk.finding("lance.table.read-only").count, 1);
        QCOMPARE(desk.apply("repair", "--choose lance.versions.old").status, 4);
        QCOMPARE(desk.apply("remove", "--item note-1").status, 4);
        QCOMPARE(desk.apply("promote", "3").status, 4);
        QVERIFY(desk.sandbox.storeContents() == before);
    }

    void aTableThatACloneUsesKeepsItsFiles()
    {
        LanceDesk desk("killed-before-commit");
        desk.sandbox.copyIn(tables::fixtures + "healthy-optimized/notes.lance", "kb/clone.lance");
        QCOMPARE(desk.problems(), "lance.file.orphan");
        desk.addToManifest(replaced(manifestOf(6), "notes", "clone"), "\x92\x01\x11\x22\x0F/kb/notes.lance");
        QCOMPARE(desk.problems(), "");
        QCOMPARE(desk.finding("lance.versions.old").repair, RepairClass::Refused);
    }

    void aTagHoldsItsVersionEvenIfEitherIsDamaged()
    {
        LanceDesk desk("healthy-indexed");
        const auto tag = notes + "_refs/tags/reviewed.json";
        const auto whole = desk.sandbox.read(tag);
        desk.sandbox.write(tag, "");
        QCOMPARE(desk.problems(), "lance.tag.broken");
        QCOMPARE(desk.finding("lance.versions.old").repair, RepairClass::Refused);
        desk.sandbox.write(tag, whole);
        desk.sandbox.write(manifestOf(2), "");
        QVERIFY(desk.finding("lance.manifest.old-torn").refusal.contains("tagged “reviewed”"));
    }

    void goingBackPassesOverVersionsThatLackRows()
    {
        LanceDesk desk("healthy");
        desk.sandbox.write(tables::dataFileOf(desk.sandbox, 1), "");
        desk.sandbox.write(manifestOf(4), "");
        QCOMPARE(desk.apply("repair", "--choose lance.manifest.newest-torn").status, 0);
        QCOMPARE(desk.exported().size(), 12);

        desk.sandbox.write(manifestOf(1), "");
        QCOMPARE(desk.apply("repair", "--choose lance.manifest.newest-torn").status, 0);
        QVERIFY(!desk.sandbox.exists("kb/notes.lance"));
        QCOMPARE(desk.run("undo @kb --stopped --format lance").status, 0);
        QVERIFY(desk.sandbox.exists(manifestOf(1)));
    }

    void severalLossesAreRepairedTogether()
    {
        LanceDesk desk("healthy-indexed");
        desk.sandbox.remove(tables::dataFileOf(desk.sandbox, 1));
        desk.sandbox.remove(notes + "_deletions");
        desk.sandbox.remove(notes + "_indices/2cfd7aed-3899-49ce-baad-066e210526d5/index.idx");
        const auto before = desk.sandbox.storeContents();
        QCOMPARE(desk.apply("remove", "--item note-25").status, 4);
        QCOMPARE(
            desk.apply("repair", "--choose lance.data.lost --choose lance.deletions.lost --choose lance.index.lost")
                .status,
            0);
        QCOMPARE(desk.exported().size(), 24);
        const auto inspection = desk.inspect();
        const auto fields = inspection.details->open(inspection, "notes").fields;
        QCOMPARE(std::ranges::find(fields, "Indices", &Document::Field::name)->value, "id_idx, text_idx");
        QCOMPARE(desk.run("undo @kb --stopped").status, 0);
        QVERIFY(desk.sandbox.storeContents() == before);
    }

    void aWholeVersionIsMadeLive()
    {
        LanceDesk desk("healthy");
        desk.addToManifest(manifestOf(2), "\xA2\x06\x07Unknown");
        QCOMPARE(desk.run("promote @kb 2")["lost"].toArray().size(), 8);
        QCOMPARE(desk.apply("promote", "notes.lance:2").status, 0);
        QCOMPARE(desk.exported().size(), 22);
        QVERIFY(desk.sandbox.read(manifestOf(5)).contains("Unknown"));
        QCOMPARE(desk.inspect().generations.front().time, desk.clock.now());
        QVERIFY(!desk.apply("promote", "5")["applied"].toBool());
        QCOMPARE(desk.apply("promote", "77").status, 2);
        QCOMPARE(LanceDesk("missing-fragment").apply("promote", "3").status, 4);
    }

    void rowsAreNeverWrittenBack()
    {
        LanceDesk desk("healthy");
        desk.run("checkpoint @kb");
        desk.apply("remove", "--item note-1");
        const auto answer = desk.apply("promote", "checkpoint:1");
        QCOMPARE(answer.status, 4);
        QVERIFY(answer["message"].toString().contains("Make one of the table's own versions live"));
    }

    void aRemovalWritesOnlyDeletionsAndAManifest()
    {
        LanceDesk desk("flawed");
        desk.setMode(manifestOf(2), 0640);
        desk.setMode(notes + "_versions", 0750);
        const auto preview = desk.run("repair @kb --choose record.duplicate");
        QCOMPARE(preview.list("lost"), "row@1.0 row@1.1");
        QCOMPARE(preview.list("steps", "action"), "create create");
        QVERIFY(desk.apply("repair", "--choose record.duplicate")["applied"].toBool());
        QCOMPARE(desk.exported().front()["id"], "note-0");
        QCOMPARE(desk.modeOf(manifestOf(3)) + ' ' + desk.modeOf(notes + "_deletions"), "640 750");

        // The other row with this id gets it back, and is no loss for that.
        const auto removal =
            cli::runCommand({"remove", desk.store.root, "--item", "row@0.2", "--json"}, desk.environment());
        QCOMPARE(removal.json["lost"], QJsonArray{"row@0.2"});
    }

    void aCommitInBetweenMakesItBackOff_data()
    {
        QTest::addColumn<QString>("before");
        QTest::newRow("before the deletion file") << ".staged";
        QTest::newRow("just before the manifest") << ".manifest";
    }
    void aCommitInBetweenMakesItBackOff()
    {
        QFETCH(QString, before);
        LanceDesk desk("healthy");
        Sandbox::Contents committed;
        desk.fileSystem.hook = [&](Request& request, const SystemCall& call) {
            if (committed.empty() && request.call == Call::Rename && request.path.ends_with(before.toStdString())) {
                tables::commitAgain(desk.sandbox);
                committed = desk.sandbox.storeContents();
            }
            return call();
        };
        QCOMPARE(desk.apply("remove", "--item note-1").status, 4);
        QVERIFY(desk.sandbox.storeContents().at(manifestOf(5)) == committed.at(manifestOf(5)));
        QCOMPARE(desk.exported().size(), 28);
        QCOMPARE(desk.problems(), "");
    }

    void aCommitOrATagStopsTheRemovalOfOldVersions_data()
    {
        QTest::addColumn<bool>("isTag");
        QTest::newRow("a commit") << false;
        QTest::newRow("a tag") << true;
    }
    void aCommitOrATagStopsTheRemovalOfOldVersions()
    {
        QFETCH(bool, isTag);
        LanceDesk desk("old-versions");
        bool hasWritten = false;
        desk.fileSystem.hook = [&](Request& request, const SystemCall& call) {
            if (request.call == Call::Rename && request.path.ends_with("/3.before") && !std::exchange(hasWritten, true))
                isTag ? desk.sandbox.write(notes + "_refs/tags/new.json", R"({"version":9})")
                      : void(tables::commitAgain(desk.sandbox));
            return call();
        };
        QCOMPARE(desk.apply("repair", "--choose lance.versions.old --purge").status, 4);
        QCOMPARE(desk.inspect().generations.size(), isTag ? 17 : 18);
        QCOMPARE(desk.problems(), "");
    }

    void whatTheOwnerHasBuiltOnIsNeverRolledBack()
    {
        LanceDesk desk("healthy");
        bool hasWritten = false;
        desk.fileSystem.hook = [&](Request&, const SystemCall& call) {
            if (desk.sandbox.exists(manifestOf(5)) && !std::exchange(hasWritten, true))
                tables::commitAgain(desk.sandbox);
            return call();
        };
        QVERIFY(desk.apply("remove", "--item note-1")["message"].toString().contains("except for 2 files"));
        QCOMPARE(desk.problems(), "");
        QCOMPARE(desk.exported().size(), 27);
    }

    void aCommitIsUndoneOnlyWhileNothingRestsOnIt_data()
    {
        QTest::addColumn<QString>("reason");
        for (const auto* reason : {"builds on the repair", "has been tagged", "has been removed"})
            QTest::newRow(reason) << reason;
    }
    void aCommitIsUndoneOnlyWhileNothingRestsOnIt()
    {
        QFETCH(QString, reason);
        LanceDesk desk("healthy");
        desk.apply("remove", "--item note-1");
        QVERIFY(desk.run("history @kb")["repairs"][0]["undoable"].toBool());
        if (reason.contains("builds"))
            tables::commitAgain(desk.sandbox);
        else if (reason.contains("tagged"))
            desk.sandbox.write(notes + "_refs/tags/new.json", R"({"version":5})");
        else
            desk.apply("repair", "--choose lance.versions.old --purge");
        const auto before = desk.sandbox.storeContents();
        const auto answer = desk.run("undo @kb --id 1 --stopped");
        QVERIFY2(answer.status == 4 && answer["message"].toString().contains(reason),
                 qPrintable(answer["message"].toString()));
        QVERIFY(desk.sandbox.storeContents() == before);
        QVERIFY(!desk.run("history @kb")["repairs"][0]["undoable"].toBool());
    }

    void aTornManifestNeverReturnsOverANewerOne()
    {
        LanceDesk desk("healthy");
        desk.sandbox.write(manifestOf(4), "");
        desk.sandbox.write(manifestOf(3), "");
        QCOMPARE(desk.apply("repair", "--choose lance.manifest.newest-torn").status, 0);
        QCOMPARE(tables::commitAgain(desk.sandbox), manifestOf(3));
        QCOMPARE(desk.run("undo @kb --stopped").status, 4);
        QCOMPARE(desk.problems(), "");
    }
};

const Suite<LanceRepairTest> lanceRepairSuite;

} // namespace bindery::test

#include "LanceRepairTest.moc"
