#include "model/versions/Checkpoints.h"
#include "tests/gui/Driver.h"
#include "tests/support/OwnData.h"
#include "tests/support/RagStores.h"

#include <QAction>
#include <QMenu>
#include <QMessageBox>

namespace bindery::test {

/// What Bindery keeps of a store, and what the window makes of one that has changed, moved or gone.
class KeptTest : public QObject
{
    Q_OBJECT

    static void repairAndCheckpoint(Driver& driver)
    {
        for (const std::string name : {"a", "b"})
            driver.sandbox.write("notes/" + name + ".md", "---\ntitle: A: b\n---\n\nsecretword\n");
        driver.rig.repair(driver.sandbox.store("notes"));
        driver.open("notes");
        driver.trigger("checkpoint");
    }

private Q_SLOTS:
    void storageShowsAndErasesEachCopy()
    {
        const OwnData data;
        Driver driver;
        repairAndCheckpoint(driver);
        driver.trigger("showSearch");
        driver.trigger("showStorage");
        QVERIFY(driver.text("keptBar").contains("Bindery keeps another"));
        for (const auto* button : {"erase-search-index", "erase-checkpoints", "erase-backups"}) {
            driver.click(button);
            driver.click("confirm");
            QVERIFY2(!driver.shows(button), button);
        }
        QVERIFY(driver.text("keptBar").contains("no copy"));
        QVERIFY(!data.holds("secretword"));
        QVERIFY(!driver.sandbox.exists(".bindery/notes/0001/0.before"));
    }

    void aStoreThatIsGoneOpensAndComesBack()
    {
        const OwnData data;
        Driver driver;
        repairAndCheckpoint(driver);
        driver.trigger("close");
        const auto before = driver.sandbox.storeContents();
        driver.sandbox.remove("notes");
        driver.trigger("keptCopies");
        const auto rows = driver.rows("keptCopies");
        QCOMPARE(rows.filter("notes (no longer there)").size(), 2);
        auto& view = driver.get<QAbstractItemView>("keptCopies");
        view.setCurrentIndex(view.model()->index(1, 0));
        driver.click("openKept");
        QCOMPARE(driver.text("verdict"), "Absent");
        driver.trigger("showCompare");
        driver.click("promoteVersion");
        driver.click("apply");
        QVERIFY(driver.sandbox.storeContents() == before);
        QCOMPARE(driver.window.session().inspection()->verdict(), Verdict::Healthy);
    }

    void undoOffersOnlyWhatItCanRestore()
    {
        const OwnData data;
        Driver driver;
        repairAndCheckpoint(driver);
        driver.sandbox.write("notes/a.md", "Edited since, and longer than it was before.\n");
        driver.trigger("undo");
        QCOMPARE(driver.text("confirm").remove('&'), "Restore 1 File");
        auto* box = driver.window.findChild<QMessageBox*>();
        QVERIFY(box->text().endsWith("stay as they are:\n\na.md"));
        box->reject();
        driver.sandbox.write("notes/b.md", "Edited since, and longer than it was before.\n");
        driver.trigger("rescan");
        QVERIFY(!driver.get<QAction>("undo").isEnabled());
    }

    void aRecentStoreIsTheVeryFile()
    {
        Driver driver;
        for (const std::string name : {"one", "two"}) {
            driver.sandbox.write("data/" + name + ".json", rag::storeOf({rag::document(name)}, {rag::chunk(name, 0)}));
            driver.open("data/" + name + ".json");
        }
        driver.trigger("close");
        auto& view = driver.get<QAbstractItemView>("recentStores");
        Q_EMIT view.activated(view.model()->index(1, 0));
        driver.settle();
        QCOMPARE(driver.window.session().inspection()->store.content, "one.json");
    }

    void theSettingsOfARelease()
    {
        const Sandbox folder;
        QVERIFY(QDir().mkpath(escapedForDisplay(folder.path("bindery"))));
        QVERIFY(QFile::copy(BINDERY_SOURCE_DIR "/tests/fixtures/released/0.1.0/bindery.ini",
                            escapedForDisplay(folder.path("bindery/bindery.ini"))));
        const auto usual =
            QFileInfo(QSettings(QSettings::IniFormat, QSettings::UserScope, "bindery").fileName()).path();
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, escapedForDisplay(folder.path()));
        const gui::Settings settings;
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, usual);
        QCOMPARE(settings.appearance(), gui::Appearance::Dark);
        QCOMPARE(settings.takesCheckpoints(), std::optional(false));
        QCOMPARE(settings.recentStores().at(0).location, "/srv/demo/team-wiki");
        QCOMPARE(settings.layout("changesColumns"), R"({"descending":false,"sort":-1})");
    }
};

const Suite<KeptTest> keptSuite;

} // namespace bindery::test

#include "KeptTest.moc"
