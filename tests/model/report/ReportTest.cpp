#include "model/report/ReportFile.h"
#include "tests/model/versions/Contents.h"
#include "tests/support/MemoryStores.h"
#include "tests/support/RagStores.h"

#include <QJsonDocument>

namespace bindery::test {
namespace {

std::string titled(const std::string& id, const std::string& title, const std::string& body = "Text.\n")
{
    return replaced(pkPage(id, {}, body), "title: " + id, "title: '" + title + '\'');
}

Report reportOnLosing(const std::string& title)
{
    return reportOn(diffOf(wikiOf({{"a", titled("a", title)}}), wikiOf({})), {});
}

/// In every form. Whatever is a path says PATH, and whatever the user wrote says WORDS.
QByteArray everythingReported(Omissions omissions)
{
    const Sandbox sandbox;
    sandbox.write("PATH/wiki/PATH-a.md", titled("PATH-a", "WORDS", "WORDS [link](/PATH-gone.md)\n"));
    sandbox.write("PATH/wiki/PATH-b.md", pkPage("PATH-b", "WORDS: [\n"));
    sandbox.write("PATH/wiki/index.md", pkIndex(pkLine("PATH-c")));
    sandbox.write("notes/PATH-folder/PATH-untitled.md", "WORDS\n");
    sandbox.write(rag::storePath, rag::storeOf({rag::document("a", "PATH.md")}, {rag::chunk("a", 0, "WORDS")}));
    memory::writeScope(sandbox, "mem:profiles", R"("/PATH":{"note":"WORDS"})");
    QByteArray all;
    for (const auto& store : {Store{"pk", sandbox.path("PATH"), "wiki"}, Store{"markdown", sandbox.path("notes"), ""},
                              rag::storeIn(sandbox), memory::storeIn(sandbox)}) {
        const auto diff = diffOf(contentsOfVersion(store), std::make_shared<VersionContents>(VersionContents{store}));
        for (const auto form : {ReportForm::Html, ReportForm::Json, ReportForm::Csv})
            all += render(reportOn(inspect(store), omissions), form) + render(reportOn(diff, omissions), form);
    }
    return all.replace(sandbox.path().c_str(), "PATH");
}

} // namespace

class ReportTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void markupStaysText()
    {
        const auto report = reportOnLosing("<script>%1</script> & <img src=x>");
        const auto html = render(report, ReportForm::Html);
        QVERIFY(html.contains("&lt;script&gt;%1&lt;/script&gt; &amp; &lt;img src=x&gt;"));
        QVERIFY(!html.contains("<script") && !html.contains("<img"));
        const auto json = QJsonDocument::fromJson(render(report, ReportForm::Json));
        QCOMPARE(json["changes"][0]["title"], "<script>%1</script> & <img src=x>");
    }

    void formulasStayText()
    {
        for (const std::string title : {"=1+1", "+1", "-1", "@SUM(A1)", "＝1"})
            QVERIFY2(render(reportOnLosing(title), ReportForm::Csv).toStdString().contains(",\"'" + title + "\","),
                     title.c_str());
        QVERIFY(render(reportOnLosing("a \"b\", c=1"), ReportForm::Csv).contains(",\"a \"\"b\"\", c=1\","));
    }

    void omissionsLeakNothing()
    {
        const auto whole = everythingReported({});
        QVERIFY(whole.contains("PATH") && whole.contains("WORDS"));
        const auto pathless = everythingReported({.paths = true});
        QVERIFY2(!pathless.contains("PATH"), pathless.mid(pathless.indexOf("PATH") - 80, 160));
        QVERIFY(pathless.contains("WORDS"));
        const auto textless = everythingReported({.text = true});
        QVERIFY(!textless.contains("WORDS") && !textless.contains("PATH"));
        QVERIFY(textless.contains("wiki.page.unparseable") && textless.contains("removed"));
    }

    void aReportIsNeverSavedIntoTheStore()
    {
        const Sandbox sandbox;
        writePkWiki(sandbox, "kb", {"a"});
        const auto snapshot = snapshotPath("kb", writeSnapshot(sandbox, "kb", {{"a", "Text.\n"}}));
        std::filesystem::create_symlink("kb/wiki/a.md", sandbox.path("link.html"));
        const auto store = sandbox.store("kb");
        const auto report = reportOn(inspect(store), {});
        const auto before = sandbox.contents();
        for (const auto& path :
             std::vector<std::string>{"kb/wiki/r.html", snapshot, "link.html", "r.txt", "none/r.csv"})
            QVERIFY2(!saveReport(report, sandbox.path(path), store), path.c_str());
        QCOMPARE(sandbox.contents(), before);
        QVERIFY(saveReport(report, sandbox.path("kb/r.HTML"), store));
        QVERIFY(sandbox.read("kb/r.HTML").starts_with("<!DOCTYPE html>"));
    }
};

const Suite<ReportTest> reportSuite;

} // namespace bindery::test

#include "ReportTest.moc"
