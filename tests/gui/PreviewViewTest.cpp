#include "gui/items/PreviewView.h"
#include "tests/support/Suite.h"

namespace bindery::test {

class PreviewViewTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void onlyAHugeWordGetsPlacesToBreak()
    {
        gui::PreviewView view([](std::size_t) {});
        view.show();
        view.setContent("<p>" + QString("word ").repeated(1000) + "</p>", {});
        QCOMPARE(view.toPlainText().count(QChar(0x200B)), 0);
        view.setContent("<p>" + QString("<b>a</b>&lt;").repeated(1250) + "</p>", {});
        QCOMPARE(view.toPlainText().count(QChar(0x200B)), 2);
        QCOMPARE(view.toPlainText().remove(QChar(0x200B)), QString("a<").repeated(1250));
    }
};

const Suite<PreviewViewTest> previewViewSuite;

} // namespace bindery::test

#include "PreviewViewTest.moc"
