#include "gui/common/Images.h"
#include "tests/gui/Driver.h"
#include "tests/support/Commits.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace bindery::test {
namespace {

void writeNotes(const Sandbox& sandbox)
{
    sandbox.makeFolder("vault/.obsidian");
    sandbox.write("vault/Kiln.md", "A cone.\n\nSee [[Glaze]].\n\nThe last cone bends.\n");
    sandbox.write("vault/Glaze.md", "Pay \u202Eevil\u202C now.\n");
    sandbox.write("vault/Moon.md", "Alone.\n");
}

std::string svgOf(const std::string& content)
{
    return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' width='4' height='4'>"
           "<rect width='4' height='4' fill='#00f'/>"
           + content + "</svg>";
}

bool savePicture(const std::string& path, Qt::GlobalColor colour)
{
    QImage image(4, 4, QImage::Format_RGB32);
    image.fill(colour);
    return image.save(fromUtf8Lossy(path));
}

} // namespace

class NotesWindowTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anSvgIsDrawnWithoutTheFilesThatItNames()
    {
        const Sandbox sandbox;
        QVERIFY(savePicture(sandbox.path("red.png"), Qt::red));
        const auto colourWith = [](const std::string& url) {
            return gui::decodeImage(svgOf("<image width='4' height='4' xlink:href='" + url + "'/>"), Qt::black)
                .pixelColor(2, 2);
        };
        QCOMPARE(colourWith(sandbox.path("red.png")), QColor(Qt::blue));
        const auto inlined = QByteArray::fromStdString(sandbox.read("red.png")).toBase64().toStdString();
        QCOMPARE(colourWith("data:image/png;base64," + inlined), QColor(Qt::red));
    }

    void findInPageStepsThroughItsMatches()
    {
        Driver driver;
        writeNotes(driver.sandbox);
        driver.open("vault/Kiln.md");
        driver.trigger("findInPage");
        driver.type("findText", "CONE");
        QCOMPARE(driver.text("findCount"), "1 of 2");
        QTest::keyClick(&driver.get<QLineEdit>("findText"), Qt::Key_Return);
        QCOMPARE(driver.text("findCount"), "2 of 2");
        driver.type("findText", "wheel");
        QCOMPARE(driver.text("findCount"), "Not found");
    }

    void aHitOpensAtItsMatch()
    {
        Driver driver;
        writeNotes(driver.sandbox);
        driver.open("vault");
        driver.trigger("showSearch");
        driver.type("query", "\"cone bends\"");
        QTest::keyClick(&driver.get<QLineEdit>("query"), Qt::Key_Return);
        driver.settle();
        const auto& source = driver.get<QPlainTextEdit>("source");
        QVERIFY(source.isVisible());
        QCOMPARE(source.textCursor().blockNumber(), 4);
        QVERIFY(std::ranges::any_of(source.extraSelections(),
                                    [](const auto& it) { return it.cursor.selectedText() == "cone bends"; }));
    }

    void theSourceShowsAnOverrideOfDirection()
    {
        Driver driver;
        writeNotes(driver.sandbox);
        driver.open("vault/Glaze.md");
        QCOMPARE(driver.text("source"), "Pay ⟨U+202E⟩evil⟨U+202C⟩ now.\n");
    }

    void theMapShowsPagesByTheirLinks()
    {
        Driver driver;
        writeNotes(driver.sandbox);
        driver.open("vault");
        driver.trigger("showMap");
        QVERIFY(driver.shows("linkMap"));
        driver.type("linkMapFilter", "kiln");
        QCOMPARE(driver.rows("linkedPages"), QStringList{"Glaze"});
    }

    void aCleanCheckoutComparesItsLastCommit()
    {
        Driver driver;
        writeNotes(driver.sandbox);
        for (int number = 0; number < 8; ++number) {
            driver.sandbox.write("vault/Moon.md", std::to_string(number));
            QVERIFY(savePicture(driver.sandbox.path("vault/cone.png"), Qt::red));
            QVERIFY(commitAll(driver.sandbox, number == 2 ? "Odd one" : "Daily"));
        }
        QVERIFY(savePicture(driver.sandbox.path("vault/cone.png"), Qt::blue));
        QVERIFY(commitAll(driver.sandbox, "Repaint"));
        driver.open("vault");
        driver.trigger("showCompare");
        QCOMPARE(driver.rows("changes").size(), 1);
        QVERIFY(driver.rows("changes").first().contains("cone.png"));
        QVERIFY(driver.shows("imagePair"));
        const auto& versions = driver.get<QComboBox>("toVersion");
        const int unfiltered = versions.count();
        driver.type("versionFilter", "odd test");
        QCOMPARE(versions.count(), unfiltered - 8);
    }
};

const Suite<NotesWindowTest> notesWindowSuite;

} // namespace bindery::test

#include "NotesWindowTest.moc"
