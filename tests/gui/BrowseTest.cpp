#include "gui/common/CodeView.h"
#include "tests/gui/Driver.h"
#include "tests/gui/FakeDesktop.h"

#include <QBuffer>
#include <QDesktopServices>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QTextBlock>
#include <QTextBrowser>

namespace bindery::test {
namespace {

void writeVault(const Sandbox& sandbox)
{
    sandbox.write(
        "vault/Alpha.md",
        "---\ntype: Plan\ntags: [red]\n---\nSee [[Beta]], [gone](gone.md) and [web](https://example.org/).\n");
    sandbox.write("vault/Beta.md", "---\ntype: Idea\ntags: [red, blue]\n---\nThen [gamma](sub/Gamma.md).\n");
    sandbox.write("vault/sub/Gamma.md", "No frontmatter.\n");
    sandbox.makeFolder("vault/.obsidian");
}

void clickLink(Driver& driver, const QString& words)
{
    auto& preview = driver.get<QTextBrowser>("preview");
    auto cursor = preview.document()->find(words);
    QVERIFY(preview.isVisible() && !cursor.isNull());
    cursor.setPosition(cursor.selectionStart() + 1);
    QTest::mouseClick(preview.viewport(), Qt::LeftButton, {}, preview.cursorRect(cursor).center());
    driver.settle();
}

std::string redPng()
{
    QImage image(3, 2, QImage::Format_RGB32);
    image.fill(Qt::red);
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data().toStdString();
}

} // namespace

class BrowseTest : public QObject
{
    Q_OBJECT

public Q_SLOTS:
    void takeUrl(const QUrl& url) { m_opened << url; }

private Q_SLOTS:
    void init()
    {
        m_opened.clear();
        QDesktopServices::setUrlHandler("https", this, "takeUrl");
    }

    void cleanup() { QDesktopServices::unsetUrlHandler("https"); }

    void filtersNarrowTheTree()
    {
        Driver driver;
        writeVault(driver.sandbox);
        driver.open("vault");
        driver.trigger("find");
        QCOMPARE(driver.rows("items"), (QStringList{"Gamma|OK", "Alpha|OK", "Beta|OK"}));
        driver.type("textFilter", "SUB gam");
        QCOMPARE(driver.rows("items"), QStringList{"Gamma|OK"});
        driver.type("textFilter", "");
        driver.choose("tagFilter", "red");
        QCOMPARE(driver.rows("items"), (QStringList{"Alpha|OK", "Beta|OK"}));
        driver.choose("typeFilter", "Idea");
        QCOMPARE(driver.rows("items"), QStringList{"Beta|OK"});
        QCOMPARE(driver.text("documentTitle"), "Beta");
        driver.choose("showFilter", "Has broken links");
        QCOMPARE(driver.rows("items"), QStringList());
    }

    void theTreeCanBeSorted()
    {
        Driver driver;
        writeVault(driver.sandbox);
        driver.sandbox.write("vault/sub/Aleph.md", "Text.\n");
        driver.sandbox.write("vault/sub/Delta.md", "---\nnote: a: b\n---\n");
        driver.open("vault/Beta.md");
        const auto initials = [&] {
            QStringList starts;
            for (const auto& row : driver.rows("items"))
                starts << row.left(3);
            return starts.join(' ');
        };
        QCOMPARE(initials(), "Ale Del Gam Alp Bet");
        driver.choose("order", "Sort by name");
        QCOMPARE(initials(), "Ale Alp Bet Del Gam");
        driver.choose("order", "Problems first");
        QCOMPARE(initials(), "Del Alp Bet Ale Gam");
        QCOMPARE(driver.text("documentTitle"), "Beta");
    }

    void aLongTextArrivesWholeAndAtItsLine()
    {
        QString text;
        for (int line = 1; line <= 5000; ++line)
            text += QString::number(line) + "\r\n";
        gui::CodeView view("Source", "source");
        view.setContent({text, {}, {{{4001}}}});
        view.showLine(2001);
        QVERIFY(view.blockCount() < 5000);
        QVERIFY(QTest::qWaitFor([&] { return view.toPlainText() == text.remove('\r'); }));
        QCOMPARE(view.textCursor().block().text(), "2001");
        QCOMPARE(view.extraSelections().at(0).cursor.selectedText().trimmed(), "4001");

        view.setContent({text});
        view.setContent({"short"});
        QCoreApplication::processEvents();
        QCOMPARE(view.toPlainText(), "short");
    }

    void aLongPreviewArrivesWholeWithItsLinks()
    {
        Driver driver;
        writeVault(driver.sandbox);
        driver.sandbox.write("vault/Long.md",
                             "[[Beta]]\n\n" + QByteArray("Some words.\n\n").repeated(4000).toStdString() + "Last.\n");
        driver.open("vault/Long.md");
        QVERIFY(driver.get<QTextBrowser>("preview").toPlainText().trimmed().endsWith("Last."));
        clickLink(driver, "Beta");
        QCOMPARE(driver.text("documentTitle"), "Beta");
    }

    void linksLeadOnAndBack()
    {
        Driver driver;
        writeVault(driver.sandbox);
        driver.open("vault/Alpha.md");
        QVERIFY(!driver.get<QAction>("back").isEnabled());
        clickLink(driver, "Beta");
        QCOMPARE(driver.text("documentTitle"), "Beta");
        QCOMPARE(driver.rows("fields"), (QStringList{"type|Idea", "tags|[red, blue]"}));
        QCOMPARE(driver.rows("links"), (QStringList{"Gamma|sub/Gamma.md|5", "Alpha|See Beta, gone and web.|5"}));
        clickLink(driver, "gamma");
        QCOMPARE(driver.text("documentTitle"), "Gamma");
        driver.trigger("back");
        driver.trigger("back");
        QCOMPARE(driver.text("documentTitle"), "Alpha");
        driver.trigger("forward");
        QCOMPARE(driver.text("documentTitle"), "Beta");
        QCOMPARE(driver.get<QAbstractItemView>("items").currentIndex().data().toString(), "Beta");

        driver.trigger("rescan");
        QCOMPARE(driver.get<QAbstractItemView>("items").currentIndex().data().toString(), "Beta");
        QVERIFY(driver.get<QAction>("forward").isEnabled());
    }

    void aWebLinkOpensOnlyAfterItsAddressIsShown()
    {
        Driver driver;
        writeVault(driver.sandbox);
        driver.open("vault/Alpha.md");
        clickLink(driver, "web");
        auto* box = driver.window.findChild<QMessageBox*>();
        QVERIFY(box != nullptr && box->text().contains("https://example.org/"));
        QVERIFY(m_opened.isEmpty());
        for (auto* button : box->buttons()) {
            if (box->buttonRole(button) == QMessageBox::AcceptRole)
                button->click();
        }
        QCOMPARE(m_opened, QList<QUrl>{QUrl("https://example.org/")});
    }

    void openInEditorHandsOverTheFile()
    {
        const FakeDesktop desktop;
        Driver driver;
        writeVault(driver.sandbox);
        driver.sandbox.write("vault/a #1.md", "Text.\n");
        driver.open("vault/a #1.md");
        driver.trigger("edit");
        QVERIFY(desktop.opens(driver.sandbox.path("vault/a #1.md")));
        QVERIFY(!driver.shows("news"));
        const FakeDesktop withoutEditor(3);
        driver.trigger("edit");
        QVERIFY(QTest::qWaitFor([&] { return driver.shows("news"); }));
        QVERIFY(driver.text("news").contains("could not open"));
    }

    void quickOpenGoesToATitle()
    {
        Driver driver;
        writeVault(driver.sandbox);
        driver.open("vault");
        driver.trigger("quickOpen");
        auto* editor = driver.get<QWidget>("quickOpenDialog").findChild<QLineEdit*>();
        // Return comes before the matches do.
        QTest::keyClicks(editor, "gam");
        QTest::keyClick(editor, Qt::Key_Return);
        driver.settle();
        QVERIFY(!driver.shows("quickOpenDialog") && driver.shows("documentTitle"));
        QCOMPARE(driver.text("documentTitle"), "Gamma");
    }

    void thePreviewShowsOnlyTheStoresOwnImages()
    {
        Driver driver;
        const auto outside = driver.sandbox.path("outside.png");
        driver.sandbox.write("outside.png", redPng());
        driver.sandbox.write("notes/own.png", redPng());
        driver.sandbox.write("notes/a.md", "![](own.png) ![](../outside.png) ![](file://" + outside + ") <img src=\""
                                               + outside + "\">\n");
        driver.open("notes/a.md");
        auto& preview = driver.get<QTextBrowser>("preview");
        QCOMPARE(preview.toPlainText().count(QChar::ObjectReplacementCharacter), 1);
        const auto image = [&](const QUrl& url) {
            return preview.document()->resource(QTextDocument::ImageResource, url).value<QImage>().size();
        };
        QCOMPARE(image(QUrl("image:0")), QSize(3, 2));
        QVERIFY(image(QUrl::fromLocalFile(QString::fromStdString(outside))) != QSize(3, 2));
    }

    void markupInATitleStaysText()
    {
        Driver driver;
        driver.sandbox.write("notes/a.md", "---\ntitle: <b>bold</b>\n---\n");
        driver.open("notes/a.md");
        const auto index = driver.get<QAbstractItemView>("items").currentIndex();
        QCOMPARE(index.data(Qt::ToolTipRole).toString(), "<p>&lt;b&gt;bold&lt;/b&gt;</p>");
        for (const auto* label : driver.window.findChildren<QLabel*>())
            QVERIFY2(label->textFormat() == Qt::PlainText || label->text().isEmpty(), qPrintable(label->text()));
        QCOMPARE(driver.text("documentTitle"), "<b>bold</b>");
    }

    void aFindingLeadsToItsLine()
    {
        Driver driver;
        writePkWiki(driver.sandbox, "kb", {"a"});
        driver.sandbox.write("kb/wiki/index.md", pkIndex(pkLine("a") + pkLine("gone")));
        driver.open("kb");
        driver.trigger("showProblems");
        QCOMPARE(driver.rows("findings").first(),
                 "“gone.md” is listed, but there is no such page.|wiki/index.md:10|Safe");
        driver.click("showFinding");
        QCOMPARE(driver.text("documentTitle"), "Index");
        QCOMPARE(driver.get<QPlainTextEdit>("source").textCursor().block().text(), "* [gone](/gone.md)");
    }

    void theLogReadsAsTextWithLinks()
    {
        Driver driver;
        writePkWiki(driver.sandbox, "kb", {"first", "second"});
        driver.sandbox.write("kb/wiki/log.md", "# Update Log\n\n## 2026-09-21\n* **Creation**: [second](/second.md)\n");
        driver.open("kb");
        driver.trigger("showPages");
        auto& tree = driver.get<QAbstractItemView>("items");
        tree.setCurrentIndex(tree.model()->index(1, 0, tree.model()->index(1, 0)));
        driver.settle();
        QCOMPARE(driver.text("preview").trimmed(), "Update Log\n2026-09-21\nCreation: second");
        clickLink(driver, "second");
        QCOMPARE(driver.text("documentTitle"), "second");
    }

    void aCutPageOffersItsSnapshotCopy()
    {
        Driver driver;
        writePkWiki(driver.sandbox, "kb", {"a"});
        driver.sandbox.write(pointerPath("kb"),
                             writeSnapshot(driver.sandbox, "kb", {{"a", "What it said.\n"}}) + "\n\n");
        driver.sandbox.write("kb/wiki/a.md", cutPkPage("a"));
        driver.open("kb");
        QVERIFY(driver.rows("generations").first().startsWith("Live|"));
        driver.trigger("showPages");
        QVERIFY(driver.text("copies").contains("What it said."));
    }

private:
    QList<QUrl> m_opened;
};

const Suite<BrowseTest> browseSuite;

} // namespace bindery::test

#include "BrowseTest.moc"
