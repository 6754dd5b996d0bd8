#include "model/store/Headline.h"
#include "model/formats/wiki/Codes.h"
#include "tests/repair/Desk.h"
#include "tests/support/Wikis.h"

#include <QJsonArray>

namespace bindery::test {

class HeadlineTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void itFollowsTheWorstCategory()
    {
        namespace kinds = wiki::kinds;
        Inspection inspection{{"pk", "/kb", "wiki"}};
        const auto after = [&](const FindingKind& kind, Severity severity) {
            inspection.findings.push_back({&kind, severity});
            return verdictLabel(inspection);
        };
        QCOMPARE(verdictLabel(inspection), "Healthy");
        QCOMPARE(verdictSentence(inspection), "Nothing is wrong with this store.");
        QCOMPARE(after(kinds::field, Severity::Info), "Healthy");
        QVERIFY(verdictSentence(inspection).startsWith("No fault was found."));
        QCOMPARE(after(kinds::linkedFolder, Severity::Info), "Not fully checked");
        QVERIFY(scopeSentence(inspection).contains("could not be checked"));
        QCOMPARE(after(kinds::leftover, Severity::Warning), "Has leftovers");
        QCOMPARE(inspection.verdict(), Verdict::Damaged);
        QCOMPARE(after(kinds::staleSnapshot, Severity::Warning), "Out of date");
        QCOMPARE(after(kinds::brokenLink, Severity::Info), "Has flaws");
        QVERIFY(verdictSentence(inspection).startsWith("1 link leads nowhere."));
        QCOMPARE(after(kinds::unparseable, Severity::Info), "Has flaws");
        QCOMPARE(after(kinds::unparseable, Severity::Error), "Damaged");
        inspection.cancelled = true;
        QCOMPARE(verdictLabel(inspection), "Not fully checked");
        QVERIFY(scopeSentence(inspection).contains("did not finish"));
    }

    void notesAreNamedAndTheVerdictStays()
    {
        Desk desk;
        desk.writeSound("v/a.md", "[gone](gone.md)");
        const auto answer = desk.run("inspect @v");
        COMPARE_EXIT(answer, 0);
        QCOMPARE(answer["verdict"], "healthy");
        QCOMPARE(answer["category"], "quality");
        QCOMPARE(answer["findings"][0]["category"], "quality");
        const auto text = desk.text("inspect @v");
        QVERIFY2(text.contains("Has flaws: No damage was found. 1 link") && text.contains("does not check"),
                 qPrintable(text));
    }

    void aPageThatLostItsTextIsFoundAndRestored_data()
    {
        QTest::addColumn<std::string>("left");
        QTest::addColumn<QString>("severity");
        const auto whole = Desk::page("title: A", "The first line of the page.\nThe second line.");
        QTest::newRow("emptied") << std::string() << "warning";
        QTest::newRow("a line break") << std::string("\n") << "warning";
        QTest::newRow("only its head") << std::string("---\ntitle: A\n---\n") << "warning";
        QTest::newRow("cut in a word") << whole.substr(0, whole.size() - 4) << "warning";
        QTest::newRow("its last line deleted") << Desk::page("title: A", "The first line of the page.") << "info";
        QTest::newRow("edited") << Desk::page("title: A", "Shorter.") << "";
        QTest::newRow("without its last line break") << whole.substr(0, whole.size() - 1) << "";
    }
    void aPageThatLostItsTextIsFoundAndRestored()
    {
        QFETCH(std::string, left);
        QFETCH(QString, severity);
        Desk desk;
        desk.writeSound("v/a.md", "The first line of the page.\nThe second line.");
        desk.sandbox.write("v/always-empty.md", "");
        const auto whole = desk.sandbox.read("v/a.md");
        COMPARE_EXIT(desk.run("checkpoint @v"), 0);
        desk.sandbox.write("v/a.md", left);
        const auto found = desk.run("inspect @v");
        QCOMPARE(found.list("findings", "code"), severity.isEmpty() ? "" : "history.cut-short");
        QCOMPARE(found.list("findings", "severity"), severity);
        COMPARE_EXIT(desk.run("promote @v checkpoint:1 --missing --apply"), 0);
        QCOMPARE(desk.sandbox.read("v/a.md"), severity.isEmpty() ? left : whole);
    }
};

const Suite<HeadlineTest> headlineSuite;

} // namespace bindery::test

#include "HeadlineTest.moc"
