#include "tests/model/Inspecting.h"

#include <filesystem>

namespace bindery::test {

class RescanTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void onlyAChangedPageIsParsedAgain()
    {
        const Sandbox sandbox;
        writePkWiki(sandbox, "kb", {"a", "b", "c", "d"});
        sandbox.write("kb/wiki/a.md", pkPage("a", {}, "See [d](/d.md).\n"));
        sandbox.write("kb/wiki/c.md", "---\ntitle: a: b\n---\n");
        const auto first = inspectPk(sandbox);
        QCOMPARE(wiki::scanOf(first).parsedPages, 4U);

        // Neither its size nor its time gives the change away.
        const auto time = std::filesystem::last_write_time(sandbox.path("kb/wiki/b.md"));
        sandbox.write("kb/wiki/b.md", replaced(sandbox.read("kb/wiki/b.md"), "title: ", "title:["));
        std::filesystem::last_write_time(sandbox.path("kb/wiki/b.md"), time);
        std::filesystem::remove(sandbox.path("kb/wiki/d.md"));
        Progress progress;
        const FakeClock clock;
        const auto second =
            formatOf(first.store).inspect(first.store, {.progress = progress, .clock = clock, .earlier = &first});
        QCOMPARE(wiki::scanOf(second).parsedPages, 1U);
        QVERIFY(problemsOf(second).contains("b.md"));
        const auto afresh = inspectPk(sandbox);
        QCOMPARE(problemsOf(second), problemsOf(afresh));
        QCOMPARE(keysWith(second, "broken-links"), "wiki/a.md");
    }
};

const Suite<RescanTest> rescanSuite;

} // namespace bindery::test

#include "RescanTest.moc"
