#include "tests/repair/formats/agentmemory/MemoryRig.h"

#include <QJsonObject>

namespace bindery::test::memory {

class MemoryScopesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aTrimmedTrailerIsPutBack();
    void onlyAWholeTextGetsItsTrailerBack_data();
    void onlyAWholeTextGetsItsTrailerBack();
    void indexFilesGetTheirTrailersBackWithoutAReset_data();
    void indexFilesGetTheirTrailersBackWithoutAReset();
    void theWholeRowsOfACutFileCanStayInTheStore();
    void theWordsOfRowsThatCannotBeReadAreNotReclaimed();
    void thePreviewQuotesWhatOnlyAFragmentHas();
    void aFragmentOfVectorsStaysWhileARowLacksOne();
    void anUpgradedStoreWithoutAProviderIsReclaimed();
    void anUpgradeExcusesNoLostManifestOfVectors();
    void sideDataThatOutweighsTheMemoriesIsNamed();
    void onlyRowsAboutSavingTheIndexLeaveTheAuditLog();
    void thePreviewSaysWhatEndsTheUndo();
};

namespace {

const std::string mend = "repair --apply --choose agentmemory.scope.damaged";
const std::string memoryScopePath = pathOf("mem:memories");

/// Rows of about a kilobyte each, with these members.
std::string manyRows(int count, const std::string& members)
{
    std::string rows;
    for (int row = 0; row < count; ++row)
        rows.append(row == 0 ? "\"" : ",\"")
            .append("row_" + std::to_string(row) + "\":{")
            .append(members)
            .append(R"("note":")" + std::string(1000, 'x') + "\"}");
    return rows;
}

} // namespace

void MemoryScopesTest::aTrimmedTrailerIsPutBack()
{
    MemoryRig rig("../faults/agentmemory-trailer-trimmed");
    const auto before = rig.contents();
    QCOMPARE(rig.finding("scope.damaged").cause, "trailer");
    COMPARE_EXIT(rig.run(mend), 0);
    QCOMPARE(rig.payloadOf("mem:insights"), R"({"i1":{"id":"i1","text":"glaze note"}})");
    COMPARE_EXIT(rig.run("undo"), 0);
    QVERIFY(rig.contents() == before);
}

void MemoryScopesTest::onlyAWholeTextGetsItsTrailerBack_data()
{
    QTest::addColumn<std::string>("bytes");
    QTest::addColumn<bool>("isWhole");
    const std::string text = R"({"mem_a":{"content":"k}ln"}})";
    const auto whole = wrapped(text);
    const auto row = [](const char* name, const std::string& bytes, bool isWhole) {
        QTest::newRow(name) << bytes << isWhole;
    };
    row("half a trailer", whole.substr(0, whole.size() - 3), true);
    row("a line feed added", whole + '\n', true);
    row("saved on Windows", bom + text + "\r\n", true);
    row("saved as UTF-8", replaced(whole, "\xFF", "\xEF\xBF\xBD"), true);
    row("edited in place", replaced(wrapped(replaced(text, "k}ln", "a longer text")), "a longer text", "k}ln"), true);
    row("zeros after it", text + std::string(4096, '\0'), true);
    row("cut", text.substr(0, text.size() - 1), false);
    row("a row after it", text + R"(,"b":1})", false);
    row("words after it", text + " remember to order more cobalt carbonate", false);
    row("not UTF-8", replaced(text, "k}", "\xE9"), false);
    row("a lone surrogate", replaced(text, "k}", "\\ud800"), false);
}

void MemoryScopesTest::onlyAWholeTextGetsItsTrailerBack()
{
    QFETCH(std::string, bytes);
    QFETCH(bool, isWhole);
    MemoryRig rig;
    rig.sandbox.write(memoryScopePath, bytes);
    rig.run(mend);
    QCOMPARE(rig.sandbox.read(memoryScopePath), isWhole ? wrapped(R"({"mem_a":{"content":"k}ln"}})") : bytes);
}

void MemoryScopesTest::indexFilesGetTheirTrailersBackWithoutAReset_data()
{
    QTest::addColumn<std::string>("path");
    QTest::addColumn<std::string>("command");
    QTest::newRow("the root") << rootPath << std::string("repair --apply --choose agentmemory.root.unreadable");
    QTest::newRow("a live shard") << pathOf(shardOf("vectors", liveVectors, 0)) << mend;
}

void MemoryScopesTest::indexFilesGetTheirTrailersBackWithoutAReset()
{
    QFETCH(std::string, path);
    QFETCH(std::string, command);
    MemoryRig rig;
    COMPARE_EXIT(rig.run("repair --apply --purge"), 0);
    const auto sound = rig.contents();
    rig.cut(path, rig.sandbox.read(path).size() - 8);
    QCOMPARE(rig.run("repair --apply --accept-loss --choose agentmemory.index.hopeless")["applied"], false);
    COMPARE_EXIT(rig.run(command), 0);
    QVERIFY(rig.contents() == sound);
}

void MemoryScopesTest::theWholeRowsOfACutFileCanStayInTheStore()
{
    MemoryRig rig;
    COMPARE_EXIT(rig.run("repair --apply"), 0);
    rig.sandbox.write(memoryScopePath, R"({"mem_a":{"content":"kiln"},"mem_b":{"content":"order cobal)");
    const auto before = rig.contents();
    const auto plan =
        makePlan(rig.examine(rig.store).inspection, {}, {.chosen = {{"agentmemory.scope.damaged", "keep-rows"}}});
    QVERIFY(plan.repairs.front().details.join(' ').contains("order cobal"));
    QCOMPARE(rig.run(mend + "=keep-rows").list("refusals", "code"), "loss.not-accepted");
    COMPARE_EXIT(rig.run(mend + "=keep-rows --accept-loss"), 0);
    QCOMPARE(rig.payloadOf("mem:memories"), R"({"mem_a":{"content":"kiln"}})");
    COMPARE_EXIT(rig.run("undo"), 0);
    QVERIFY(rig.contents() == before);
}

void MemoryScopesTest::theWordsOfRowsThatCannotBeReadAreNotReclaimed()
{
    MemoryRig rig;
    const auto whole = rig.sandbox.read(memoryScopePath);
    rig.cut(memoryScopePath, 20);
    rig.repair({.purge = true});
    QCOMPARE(rig.countFiles(oldWords), 3);
    rig.sandbox.write(memoryScopePath, whole);
    COMPARE_EXIT(rig.run("repair --apply"), 0);
}

void MemoryScopesTest::thePreviewQuotesWhatOnlyAFragmentHas()
{
    MemoryRig rig;
    rig.sandbox.write(memoryScopePath + ".tmp",
                      R"({"mem_b":{"content":"wax the feet"},"mem_c":{"content":"order cobal)");
    const auto details = rig.preview(rig.store).repairs.front().details.join(' ');
    QVERIFY2(details.contains("wax the feet") && details.contains("order cobal"), qPrintable(details));
}

void MemoryScopesTest::aFragmentOfVectorsStaysWhileARowLacksOne()
{
    MemoryRig rig;
    const auto path = pathOf(shardOf("vectors", generationId(9), 0)) + ".tmp";
    rig.sandbox.write(path, R"({"data":)" + memory::quoted(vectorText({"obs_c", "obs_d"})).substr(0, 110));
    QCOMPARE(rig.finding("temporary.torn").repair, RepairClass::Safe);
    writeRows(rig.sandbox, {"mem_a", "obs_b", "obs_c"});
    QCOMPARE(rig.finding("temporary.torn").repair, RepairClass::Choice);
}

void MemoryScopesTest::anUpgradedStoreWithoutAProviderIsReclaimed()
{
    MemoryRig rig("../faults/agentmemory-upgraded-no-provider");
    const auto before = rig.contents();
    QCOMPARE(rig.alarms(), "generation.orphan");
    COMPARE_EXIT(rig.run("promote idx_my83ug9w_7d1c73e6c4ca"), 4);
    COMPARE_EXIT(rig.run("repair --apply"), 0);
    QVERIFY(rig.contents() == without(before, {"idx_my"}));
    COMPARE_EXIT(rig.run("undo"), 0);

    for (const auto* scope : {"mem:audit:months", "mem:idx:project-sessions"})
        rig.sandbox.remove(pathOf(scope));
    QCOMPARE(rig.alarms(), "generation.unclaimed");
}

void MemoryScopesTest::anUpgradeExcusesNoLostManifestOfVectors()
{
    MemoryRig rig;
    writeScope(rig.sandbox, "mem:capture:inbox", R"("a":1)");
    rig.sandbox.remove(rootPath);
    QCOMPARE(rig.alarms(), "generation.unclaimed");
    QCOMPARE(rig.run("repair --apply")["applied"], false);
}

void MemoryScopesTest::sideDataThatOutweighsTheMemoriesIsNamed()
{
    MemoryRig rig;
    COMPARE_EXIT(rig.run("repair --apply"), 0);
    writeScope(rig.sandbox, "mem:audit", manyRows(670, R"("operation":"forget",)"));
    QCOMPARE(rig.finding("scope.bloated").count, 0U);
    writeScope(rig.sandbox, "mem:graph:nodes", manyRows(300, ""));
    writeScope(rig.sandbox, "mem:graph:edges", manyRows(300, ""));
    const auto finding = rig.finding("scope.bloated");
    QVERIFY2(finding.message.startsWith("99 percent of the store is the audit log ("), qPrintable(finding.message));
    QVERIFY(finding.message.contains(" and the knowledge graph ("));
    QCOMPARE(finding.severity, Severity::Info);
    QCOMPARE(finding.repair, RepairClass::None);
    writeScope(rig.sandbox, "mem:obs:ses_1", manyRows(700, ""));
    QCOMPARE(rig.finding("scope.bloated").count, 0U);
}

void MemoryScopesTest::onlyRowsAboutSavingTheIndexLeaveTheAuditLog()
{
    MemoryRig rig;
    COMPARE_EXIT(rig.run("repair --apply"), 0);
    const std::string published =
        R"({"details":{"action":"manifest_publish","manifestKey":"data:manifest"},"operation":"index_persist"})";
    const auto kept = R"("aud_2":)" + published + R"(,"aud_3":{"operation":"forget","why":"index_persist"})";
    writeScope(rig.sandbox, "mem:audit",
               R"("aud_1":)" + published + ',' + kept + ',' + manyRows(1100, R"("operation":"index_persist",)"));
    const auto before = rig.contents();
    QCOMPARE(rig.run("repair --apply")["applied"], false);
    COMPARE_EXIT(rig.run("repair --apply --accept-loss --choose agentmemory.scope.bloated"), 0);
    QCOMPARE(rig.payloadOf("mem:audit"), '{' + kept + '}');
    COMPARE_EXIT(rig.run("undo"), 0);
    QVERIFY(rig.contents() == before);
}

void MemoryScopesTest::thePreviewSaysWhatEndsTheUndo()
{
    MemoryRig rig;
    const auto detailsFor = [&](const Selection& selection) {
        return makePlan(rig.examine(rig.store).inspection, {}, selection).repairs.front().details.join(' ');
    };
    QVERIFY(!detailsFor({}).contains("undo"));
    QVERIFY(detailsFor({.version = oldWords}).contains("Starting agentmemory ends the undo"));
    rig.sandbox.write(memoryScopePath, rig.payloadOf("mem:memories"));
    QVERIFY(detailsFor({}).contains("undone until agentmemory next writes"));
}

const Suite<MemoryScopesTest> memoryScopesSuite;

} // namespace bindery::test::memory

#include "MemoryScopesTest.moc"
