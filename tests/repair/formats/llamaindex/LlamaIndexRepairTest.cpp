#include "tests/repair/SavedDesk.h"

namespace bindery::test {
namespace {

using namespace std::string_literals;

const std::string vectorStorePath = "kb/default__vector_store.json";

QJsonObject jsonIn(const SavedDesk& desk, const std::string& path)
{
    return QJsonDocument::fromJson(desk.sandbox.read(path).c_str()).object();
}

QString hashOf(const SavedDesk& desk, const QString& source)
{
    return QJsonValue(jsonIn(desk, "kb/docstore.json"))["docstore/metadata"][source]["doc_hash"].toString();
}

} // namespace

class LlamaIndexRepairTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void eachRepairCuresAndIsUndone_data()
    {
        QTest::addColumn<QString>("fixture");
        QTest::addColumn<QString>("choice");
        QTest::addColumn<int>("right");
        QTest::addColumn<QString>("left");
        const auto add = [](const char* fixture, const char* choice, int right, const char* left = "") {
            QTest::addRow("%s %s", fixture, choice) << fixture << choice << right << left;
        };
        add("leftover-nodes", "llamaindex.source.unlisted", 21);
        add("killed-after-docstore", "llamaindex.source.unlisted", 24);
        add("killed-before-vectors", "llamaindex.vector.missing", 24, "llamaindex.source.awaiting");
        add("killed-before-vectors", "llamaindex.vector.missing=remove", 24);
        add("killed-deleting", "", 21);
        add("deleted-from-docstore", "llamaindex.node.lost", 21);
        add("rebuilt-in-place", "llamaindex.index.repeated", 24);
        add("rebuilt-in-place", "llamaindex.index.repeated=oldest", 24);
        add("mixed-dimensions", "llamaindex.vector.dimensions", 24, "llamaindex.source.awaiting");
        add("mixed-dimensions", "llamaindex.vector.dimensions=remove", 24);
        add("torn-docstore", "llamaindex.docstore.damaged", 9);
        add("torn-vectors", "", 24);
    }
    void eachRepairCuresAndIsUndone()
    {
        QFETCH(QString, fixture);
        QFETCH(QString, choice);
        QFETCH(int, right);
        SavedDesk("llamaindex/" + fixture.toStdString()).verifyCureAndUndo(choice, right);
    }

    void theMapsOfACutVectorFileComeBackAsTheOwnerWroteThem()
    {
        SavedDesk desk("llamaindex/healthy");
        const auto whole = jsonIn(desk, vectorStorePath);
        saved::cut(desk.sandbox, vectorStorePath, desk.sandbox.read(vectorStorePath).find("text_id_to") + 100);
        VERIFY_APPLIED(desk.apply("repair"));
        QCOMPARE(jsonIn(desk, vectorStorePath), whole);
    }

    void whatIsSafeOnlySometimesIsOtherwiseAChoice()
    {
        SavedDesk desk("llamaindex/healthy");
        saved::cut(desk.sandbox, vectorStorePath, 1000);
        QCOMPARE(desk.finding("llamaindex.vectors.damaged").repair, RepairClass::Choice);
        VERIFY_APPLIED(desk.apply("repair", "--choose llamaindex.vectors.damaged"));
        QCOMPARE(desk.codes(), "llamaindex.source.awaiting");
        QCOMPARE(hashOf(desk, "doc-8"), "needs-refresh");
        QVERIFY(hashOf(desk, "doc-0") != "needs-refresh");

        // Their nodes are still there, so the vectors were not deleted.
        SavedDesk unlisted("llamaindex/healthy");
        unlisted.edit("kb/index_store.json", [](std::string& bytes) { bytes.erase(bytes.find("\\\"a4bd47a6"), 84); });
        QCOMPARE(unlisted.finding("llamaindex.vector.stray").repair, RepairClass::Choice);
        SavedDesk emptied("llamaindex/healthy-vectors-elsewhere");
        emptied.sandbox.write(vectorStorePath, unlisted.sandbox.read(vectorStorePath));
        QCOMPARE(emptied.finding("llamaindex.vector.stray").repair, RepairClass::Choice);

        SavedDesk graph("llamaindex/healthy");
        graph.sandbox.write("kb/graph_store.json", "{\"graph_d");
        QCOMPARE(graph.finding("llamaindex.graph.damaged").repair, RepairClass::Choice);
        graph.sandbox.write("kb/graph_store.json", "");
        VERIFY_APPLIED(graph.apply("repair"));
        QCOMPARE(graph.codes(), "");
    }

    void whatCannotBeMendedIsRefused()
    {
        QCOMPARE(SavedDesk("llamaindex/faiss-killed-before-vectors").finding("llamaindex.vector.missing").repair,
                 RepairClass::Refused);
        for (const auto& [fixture, file] : {std::pair("healthy", "docstore.json"),
                                            {"healthy-faiss", "index_store.json"},
                                            {"healthy-faiss", "default__vector_store.json"},
                                            {"healthy-typescript", "vector_store.json"}}) {
            SavedDesk desk("llamaindex/"s + fixture);
            desk.sandbox.write("kb/"s + file, "");
            QCOMPARE(desk.inspect().findings.at(0).repair, RepairClass::Refused);
        }
        VERIFY_CONTAINS(
            SavedDesk("llamaindex/healthy-typescript").apply("remove", "--source 0.md")["message"].toString(),
            "only reads");
        SavedDesk elsewhere("llamaindex/healthy");
        elsewhere.sandbox.remove(vectorStorePath);
        VERIFY_CONTAINS(elsewhere.apply("remove", "--source 0.md")["message"].toString(), "not in this folder");
    }

    void nothingIsRemovedThatAnotherFileMayName()
    {
        const auto addGraph = [](std::string& bytes) {
            bytes.insert(bytes.find('{', 1) + 1, "\"g\": {\"__type__\": \"kg\", \"__data__\": \"{}\"}, ");
        };
        SavedDesk desk("llamaindex/leftover-nodes");
        desk.edit("kb/index_store.json", addGraph);
        VERIFY_CONTAINS(desk.apply("remove", "--source 2.md")["message"].toString(), "may name these nodes");
        desk.sandbox.write("kb/graph_store.json", "");
        VERIFY_CONTAINS(desk.whyRefused("llamaindex.graph.damaged"), "may keep its graph");

        SavedDesk lost("llamaindex/deleted-from-docstore");
        const auto indexes = lost.sandbox.read("kb/index_store.json");
        lost.edit("kb/index_store.json", addGraph);
        VERIFY_CONTAINS(lost.whyRefused("llamaindex.node.lost"), "may name these nodes");
        lost.sandbox.write("kb/index_store.json", indexes);
        saved::cut(lost.sandbox, vectorStorePath, 3000);
        VERIFY_CONTAINS(lost.whyRefused("llamaindex.node.lost"), "Repair that first");
        VERIFY_CONTAINS(lost.apply("remove", "--source 0.md")["message"].toString(), "Repair that first");

        SavedDesk healthy("llamaindex/healthy");
        saved::copy(healthy.sandbox, "llamaindex/healthy-typescript", "other");
        VERIFY_CONTAINS(healthy.apply("promote", "@other")["message"].toString(), "does not have all");
    }

    void aFullDiskIsMendedFileByFile()
    {
        SavedDesk desk("llamaindex/torn-docstore");
        saved::cut(desk.sandbox, vectorStorePath, 3000);
        saved::cut(desk.sandbox, "kb/index_store.json", 500);
        QCOMPARE(desk.finding("llamaindex.indexes.damaged").repair, RepairClass::Refused);
        for (const auto* code : {"docstore", "vectors", "indexes"})
            VERIFY_APPLIED(desk.apply("repair", "--choose llamaindex."s + code + ".damaged"));
        VERIFY_APPLIED(desk.apply("repair"));
        QCOMPARE(desk.summary(), "healthy 9 0 0");
        QCOMPARE(desk.pairing(), "9 right, 0 wrong");
        QCOMPARE(hashOf(desk, "doc-7"), "");
    }

    void aRemovalLeavesAllOtherBytes()
    {
        SavedDesk desk("llamaindex/healthy");
        const auto before = desk.sandbox.storeContents();
        VERIFY_APPLIED(desk.apply("remove", "--source 1.md"));
        QCOMPARE(desk.pairing(), "21 right, 0 wrong");
        for (const auto& path : {vectorStorePath, "kb/docstore.json"s}) {
            const auto bytes = desk.sandbox.read(path);
            QVERIFY(!bytes.contains("doc-1"));
            // What is left is a subsequence of what there was.
            std::size_t at = 0;
            for (const char byte : before.at(path))
                at += at < bytes.size() && bytes[at] == byte ? 1U : 0U;
            QCOMPARE(at, bytes.size());
        }
    }

    void aVersionComesBack()
    {
        for (const auto* fixture : {"healthy", "healthy-faiss", "healthy-two-indexes", "healthy-summary"}) {
            SavedDesk desk("llamaindex/"s + fixture);
            const auto docstore = jsonIn(desk, "kb/docstore.json");
            const auto pairs = saved::pairsIn(desk.store);
            const auto codes = desk.codes();
            desk.run("checkpoint @kb");
            const auto verifySame = [&] {
                QCOMPARE(saved::pairsIn(desk.store), pairs);
                QCOMPARE(jsonIn(desk, "kb/docstore.json"), docstore);
                QCOMPARE(desk.codes(), codes);
            };
            VERIFY_APPLIED(desk.apply("remove", "--source 1.md"));
            VERIFY_CONTAINS(desk.pairing(), " right, 0 wrong");
            VERIFY_APPLIED(desk.apply("promote", "checkpoint:1 --missing"));
            verifySame();
            for (const auto& path : {"kb/docstore.json"s, "kb/index_store.json"s, vectorStorePath}) {
                for (const auto tenths : {0U, 9U}) {
                    if (path == vectorStorePath && desk.sandbox.read(path).size() < 100)
                        continue;
                    saved::cut(desk.sandbox, path, desk.sandbox.read(path).size() * tenths / 10);
                    VERIFY_APPLIED(desk.apply("promote", "checkpoint:1"));
                    verifySame();
                }
            }
            std::filesystem::remove_all(desk.sandbox.path("kb"));
            COMPARE_STATUS(desk.repair(desk.store, {.selection = {.version = "checkpoint:1"}, .ownerStopped = true}),
                           Status::Done);
            verifySame();
        }
    }

    void anotherBuildTakesThePlaceOfAllIndexes()
    {
        SavedDesk desk("llamaindex/rebuilt-in-place");
        const auto other = saved::copy(desk.sandbox, "llamaindex/healthy", "other");
        saved::copy(desk.sandbox, "llamaindex/healthy-faiss", "faiss");
        VERIFY_CONTAINS(desk.apply("promote", "@faiss")["message"].toString(), "in another way");
        VERIFY_APPLIED(desk.apply("promote", "@other"));
        QCOMPARE(saved::pairsIn(desk.store), saved::pairsIn(other));
        QCOMPARE(desk.codes(), "");
    }

    void aFlatIndexIsNumberedAnew()
    {
        SavedDesk cut("llamaindex/healthy-faiss");
        saved::cut(cut.sandbox, vectorStorePath, 45 + (32 * 10) + 5);
        VERIFY_APPLIED(cut.apply("repair", "--choose llamaindex.vectors.damaged"));
        QCOMPARE(cut.summary(), "healthy 10 0 0");
        SavedDesk killed("llamaindex/faiss-killed-before-vectors");
        killed.run("checkpoint @kb");
        VERIFY_APPLIED(killed.apply("remove", "--source 2.md"));
        QCOMPARE(killed.pairing(), "21 right, 0 wrong");
        VERIFY_CONTAINS(killed.apply("promote", "checkpoint:1 --missing")["message"].toString(),
                        "would get those that are restored");
        VERIFY_APPLIED(killed.apply("remove", "--source 8.md --source 9.md"));
        QCOMPARE(killed.problems(), "");
    }
};

const Suite<LlamaIndexRepairTest> llamaIndexRepairSuite;

} // namespace bindery::test

#include "LlamaIndexRepairTest.moc"
