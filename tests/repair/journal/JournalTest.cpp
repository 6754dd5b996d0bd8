#include "tests/repair/Repairs.h"

#include <QFile>

#include <sys/stat.h>
#include <unistd.h>

namespace bindery::test {

class JournalTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void undoGoesBackOneRepairAtATime()
    {
        DamagedWiki wiki;
        COMPARE_STATUS(wiki.repair({.selection = {.only = {"wiki.temp.leftover"}}}), Status::Done);
        const auto between = wiki.sandbox.storeContents();
        QVERIFY(between != wiki.damaged);
        COMPARE_STATUS(wiki.repair(), Status::Done);
        COMPARE_STATUS(wiki.undo(), Status::Done);
        QVERIFY(wiki.sandbox.storeContents() == between);
        QCOMPARE(refusalOf(wiki.undo({.number = 2})), "undo.impossible");
        QCOMPARE(refusalOf(wiki.undo({.number = 3})), "undo.unknown");
        COMPARE_STATUS(wiki.undo(), Status::Done);
        QVERIFY(wiki.sandbox.storeContents() == wiki.damaged);
        COMPARE_STATUS(wiki.undo(), Status::NothingToDo);
    }

    void undoKeepsBothWhenAFileHasChanged()
    {
        DamagedWiki wiki;
        const auto index = wiki.sandbox.read(indexPath);
        COMPARE_STATUS(wiki.repair(), Status::Done);
        wiki.sandbox.write("kb/wiki/b.md", pkPage("b", {}, "Newer.\n"));
        const auto outcome = wiki.undo();
        COMPARE_STATUS(outcome, Status::Partial);
        QVERIFY(outcome.problems().join(' ').contains("0001/0.before"));
        QCOMPARE(wiki.sandbox.read("kb/wiki/b.md"), pkPage("b", {}, "Newer.\n"));
        QCOMPARE(wiki.sandbox.read(firstRecord + "/0.before"), bom + pkPage("b"));
        QCOMPARE(wiki.sandbox.read(indexPath), index);

        QCOMPARE(refusalOf(wiki.undo()), "undo.changed");
        wiki.sandbox.write("kb/wiki/b.md", pkPage("b"));
        COMPARE_STATUS(wiki.undo(), Status::Done);
        QVERIFY(wiki.sandbox.storeContents() == wiki.damaged);
    }

    void aDamagedBackupIsNotRestored()
    {
        DamagedWiki wiki;
        COMPARE_STATUS(wiki.repair(), Status::Done);
        wiki.sandbox.write(firstRecord + "/0.before", "rot");
        COMPARE_STATUS(wiki.undo(), Status::Partial);
        QCOMPARE(wiki.sandbox.read("kb/wiki/b.md"), pkPage("b"));
    }

    void aNameThatIsNotUtf8IsUndoneToo()
    {
        const Sandbox sandbox;
        Rig rig;
        const std::string path = "notes/caf\xE9 100%41.md";
        sandbox.write(path, "---\ntitle: a: b\n---\n");
        COMPARE_STATUS(rig.repair(sandbox.store("notes")), Status::Done);
        QCOMPARE(sandbox.read(path), "---\ntitle: \"a: b\"\n---\n");
        QVERIFY(sandbox.exists(".bindery/notes/0001/record.json"));
        COMPARE_STATUS(rig.undo(sandbox.store("notes")), Status::Done);
        QCOMPARE(sandbox.read(path), "---\ntitle: a: b\n---\n");
    }

    void purgeDeletesTheCopiesAndEndsUndo()
    {
        DamagedWiki wiki;
        const auto backups = wiki.sandbox.read("kb/wiki/b.md").size() + wiki.sandbox.read(indexPath).size();
        const auto repaired = wiki.repair();
        QCOMPARE(repaired.setAsideBytes, 7U);
        QCOMPARE(repaired.freedBytes, 0U);
        QCOMPARE(wiki.history().heldBytes(), backups + 7);
        QCOMPARE(wiki.purge().freedBytes, backups + 7);
        QCOMPARE(wiki.history().records.size(), 1U);
        QCOMPARE(refusalOf(wiki.undo()), "undo.impossible");
        COMPARE_STATUS(wiki.purge(), Status::NothingToDo);
        QVERIFY(wiki.sandbox.storeContents() == repairedContents());
    }

    void aRepairPurgesOnlyItsOwnProvenOrphans()
    {
        DamagedWiki wiki;
        wiki.sandbox.write("kb/wiki/.index.md.4200002.1.0.tmp", pkIndex(pkLine("elsewhere")));
        auto request = choosing("wiki.temp.leftover");
        request.purge = true;
        auto expected = wiki.sandbox.storeContents();
        const auto outcome = wiki.repair(request);
        COMPARE_STATUS(outcome, Status::Done);
        QCOMPARE(outcome.freedBytes, 7U);
        QCOMPARE(outcome.setAsideBytes, pkIndex(pkLine("elsewhere")).size());
        COMPARE_STATUS(wiki.undo(), Status::Partial);
        expected.erase(leftoverPath);
        QVERIFY(wiki.sandbox.storeContents() == expected);
    }

    void aPurgedOrphanDoesNotBlockEarlierUndos()
    {
        DamagedWiki wiki;
        COMPARE_STATUS(wiki.repair({.selection = {.only = {"wiki.page.unparseable"}}}), Status::Done);
        COMPARE_STATUS(wiki.repair({.purge = true}), Status::Done);
        COMPARE_STATUS(wiki.undo(), Status::Partial);
        COMPARE_STATUS(wiki.undo(), Status::Done);
        QCOMPARE(wiki.sandbox.read("kb/wiki/b.md"), bom + pkPage("b"));
    }

    void theRecordsArePrivateAndIgnoreThemselves_data()
    {
        QTest::addColumn<bool>("existed");
        QTest::newRow("new") << false;
        QTest::newRow("copied with a wider mode") << true;
    }
    void theRecordsArePrivateAndIgnoreThemselves()
    {
        QFETCH(bool, existed);
        DamagedWiki wiki;
        if (existed) {
            wiki.sandbox.makeFolder("kb/.bindery");
            QCOMPARE(::chmod(wiki.sandbox.path("kb/.bindery").c_str(), 0755), 0);
        }
        COMPARE_STATUS(wiki.repair(), Status::Done);
        QCOMPARE(wiki.sandbox.contents().at("kb/.bindery"), std::to_string(0700) + ':');
        QCOMPARE(wiki.sandbox.read("kb/.bindery/.gitignore"), "*\n");
    }

    void withNoPlaceForRecordsNothingIsRepaired()
    {
        DamagedWiki wiki;
        const AsOrdinaryUser user(wiki.sandbox);
        // The lock file is there already, so only the records lack a place.
        wiki.sandbox.write(lockPath, "");
        for (const auto& folder : {wiki.store.root, locationOf(wiki.store)})
            QCOMPARE(::chmod(folder.c_str(), 0555), 0);
        const auto before = wiki.sandbox.storeContents();
        QCOMPARE(refusalOf(wiki.repair()), "journal.no-place");
        QVERIFY(wiki.sandbox.storeContents() == before);
    }

    void recordsThatCannotBeReadAreNotAnEmptyHistory()
    {
        DamagedWiki wiki;
        wiki.sandbox.makeFolder("kb/.bindery");
        const AsOrdinaryUser user(wiki.sandbox);
        QCOMPARE(::chmod(wiki.sandbox.path("kb/.bindery").c_str(), 0), 0);
        COMPARE_STATUS(wiki.repair(), Status::Failed);
        for (const auto* command : {"repair", "undo", "history", "purge"})
            QCOMPARE(static_cast<int>(wiki.run({command}).status), 3);
        QVERIFY(wiki.sandbox.storeContents() == wiki.damaged);
    }

    void aNewerRecordStopsEveryChange()
    {
        DamagedWiki wiki;
        wiki.sandbox.write(firstRecord + "/record.json", "{\"version\": 99}");
        wiki.sandbox.write(firstRecord + "/0.before", "theirs");
        for (const auto& outcome : {wiki.repair(), wiki.undo(), wiki.purge()})
            QCOMPARE(refusalOf(outcome), "journal.newer");
        QVERIFY(wiki.sandbox.storeContents() == wiki.damaged);
        QCOMPARE(wiki.sandbox.read(firstRecord + "/0.before"), "theirs");
    }

    void aDamagedRecordIsReportedAndLeftAlone_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::newRow("not JSON") << "\"steps\"" << "steps";
        QTest::newRow("unknown state") << "\"applied\"" << "\"done\"";
        QTest::newRow("unknown action") << "\"replace\"" << "\"run\"";
        QTest::newRow("parent path") << "\"wiki/b.md\"" << "\"../outside.md\"";
        QTest::newRow("encoded parent path") << "\"wiki/b.md\"" << "\"wiki/%2E%2E/%2E%2E/outside.md\"";
        QTest::newRow("path cut by a NUL") << "\"wiki/b.md\"" << "\"..%00/outside.md\"";
        QTest::newRow("absolute path") << "\"wiki/b.md\"" << "\"/outside.md\"";
    }
    void aDamagedRecordIsReportedAndLeftAlone()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        DamagedWiki wiki;
        wiki.sandbox.write("outside.md", pkPage("b"));
        COMPARE_STATUS(wiki.repair(), Status::Done);
        const auto path = firstRecord + "/record.json";
        wiki.sandbox.write(path, QString::fromStdString(wiki.sandbox.read(path)).replace(from, to).toStdString());
        const auto before = wiki.sandbox.contents();
        QCOMPARE(problemCodes(wiki.examine().inspection), "journal.unreadable");
        QCOMPARE(refusalOf(wiki.undo()), "undo.impossible");
        COMPARE_STATUS(wiki.purge(), Status::NothingToDo);
        QVERIFY(wiki.sandbox.contents() == before);
    }

    void aVersion1RecordStillUndoes()
    {
        QFile fixture(BINDERY_SOURCE_DIR "/tests/repair/journal/record-v1.json");
        QVERIFY(fixture.open(QIODevice::ReadOnly));
        const Sandbox sandbox;
        Rig rig;
        sandbox.write("notes/a.md", "---\ntitle: \"a: b\"\n---\n");
        sandbox.write(".bindery/notes/0001/0.before", "---\ntitle: a: b\n---\n");
        sandbox.write(".bindery/notes/0001/record.json", fixture.readAll().toStdString());
        const auto record = readHistory(rig.fileSystem, sandbox.store("notes")).records.at(0);
        QCOMPARE(record.stateId(), "applied");
        QCOMPARE(record.summary(), "Fix a.md");
        QVERIFY(record.time.isValid());
        COMPARE_STATUS(rig.undo(sandbox.store("notes")), Status::Done);
        QCOMPARE(sandbox.read("notes/a.md"), "---\ntitle: a: b\n---\n");
    }

    void aFindingThatCameBackNamesTheLikelyWriter_data()
    {
        QTest::addColumn<std::string>("path");
        QTest::addColumn<std::string>("damage");
        QTest::addColumn<std::string>("code");
        QTest::addColumn<QString>("writer");
        const auto index = pkIndex(pkLine("a") + pkLine("b"));
        const std::string unlisted = "wiki.index.unlisted";
        QTest::newRow("1.9") << indexPath << index << unlisted << "pk 1.9";
        QTest::newRow("1.8") << indexPath << index.substr(index.find('#')) << unlisted << "pk 1.8";
        QTest::newRow("merge") << indexPath << index + pkLine("b") << std::string("wiki.index.repeated") << "git";
        QTest::newRow("editor") << std::string("kb/wiki/b.md") << bom + pkPage("b")
                                << std::string("wiki.page.unparseable") << "editor";
    }
    void aFindingThatCameBackNamesTheLikelyWriter()
    {
        QFETCH(std::string, path);
        QFETCH(std::string, damage);
        QFETCH(std::string, code);
        QFETCH(QString, writer);
        DamagedWiki wiki;
        const auto recurrence = [&] { return findingsOf(wiki.examine().inspection, code).at(0).recurrence; };
        wiki.sandbox.write(path, damage);
        QCOMPARE(recurrence(), "");
        COMPARE_STATUS(wiki.repair(), Status::Done);
        COMPARE_STATUS(wiki.undo(), Status::Done);
        QCOMPARE(recurrence(), "");
        COMPARE_STATUS(wiki.repair(), Status::Done);
        wiki.sandbox.write(path, damage);
        QVERIFY2(recurrence().contains("come back") && recurrence().contains(writer), qPrintable(recurrence()));
    }
};

const Suite<JournalTest> journalSuite;

} // namespace bindery::test

#include "JournalTest.moc"
