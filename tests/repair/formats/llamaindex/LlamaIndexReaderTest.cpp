#include "model/discovery/Discovery.h"
#include "tests/repair/SavedDesk.h"

#include <cmath>

namespace bindery::test {
namespace {

using namespace std::string_literals;

const std::string vectors = "kb/default__vector_store.json";

} // namespace

class LlamaIndexReaderTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void eachFixtureIsAsExpected_data() { SavedDesk::addExpectedRows("llamaindex"); }
    void eachFixtureIsAsExpected()
    {
        QFETCH(QString, fixture);
        SavedDesk desk(fixture.toStdString());
        QTEST(desk.summary(), "expected");
        QVERIFY(!fixture.contains("healthy") || desk.run("inspect @kb")["headline"] == "Healthy");
    }

    void eachTextHasItsVector()
    {
        for (const auto* fixture : {"healthy", "healthy-legacy", "healthy-faiss", "healthy-two-indexes"})
            QCOMPARE(SavedDesk("llamaindex/"s + fixture).pairing(), "24 right, 0 wrong");
        QCOMPARE(SavedDesk("llamaindex/healthy-typescript").pairing(), "20 right, 0 wrong");
    }

    void aNumberThatIsNotFiniteIsABadVectorAndNoBadFile()
    {
        SavedDesk desk("llamaindex/healthy");
        saved::writeLlamaIndex(
            desk.sandbox, "kb",
            {{"a", "A kiln", {NAN, 1}}, {"b", "A glaze", {-INFINITY, INFINITY}}, {"c", "A wheel", {1, 2}}},
            R"(, "page": NaN, "row": [1, NaN])");
        QCOMPARE(desk.summary(), "damaged 3 2 0");
        QCOMPARE(desk.codes(), "vector.not-finite");
        QCOMPARE(desk.exported().at(0).value("metadata")["row"].toString(), "[1, NaN]");
        VERIFY_APPLIED(desk.apply("repair", "--choose vector.not-finite"));
        QCOMPARE(desk.summary(), "healthy 1 0 0");
    }

    void noCutPassesForAStore()
    {
        for (const auto& [fixture, file] : {std::pair("healthy", "docstore.json"),
                                            {"healthy", "index_store.json"},
                                            {"healthy", "graph_store.json"},
                                            {"healthy", "default__vector_store.json"},
                                            {"healthy-faiss", "default__vector_store.json"},
                                            {"healthy-typescript", "doc_store.json"}}) {
            SavedDesk desk("llamaindex/"s + fixture);
            const auto bytes = desk.sandbox.read("kb/"s + file);
            for (std::size_t size = 0; size < bytes.size();
                 size += size < 5 || size + 5 > bytes.size() ? 1 : (bytes.size() / 23) + 1) {
                desk.sandbox.write("kb/"s + file, bytes.substr(0, size));
                QVERIFY2(desk.inspect().verdict() == Verdict::Corrupt,
                         qPrintable(QString("%1 %2").arg(file).arg(size)));
            }
        }
    }

    void aMissingFileIsNamed()
    {
        for (const auto& [file, code] : {std::pair("docstore.json", "llamaindex.docstore.damaged"),
                                         {"index_store.json", "llamaindex.indexes.damaged"},
                                         {"default__vector_store.json", "llamaindex.unmeasured"},
                                         {"image__vector_store.json", ""}}) {
            SavedDesk desk("llamaindex/healthy");
            desk.sandbox.remove("kb/"s + file);
            QCOMPARE(desk.codes(), code);
            QCOMPARE(discoverBelow(desk.sandbox.path(), desk.progress)->stores, std::vector{desk.store});
        }
        const Sandbox alone;
        alone.write("pipeline/docstore.json", R"({"docstore/data": {}})");
        Progress progress;
        QVERIFY(discoverBelow(alone.path(), progress)->stores.empty());
    }

    void aFileAsPeopleSaveItReadsTheSameOrIsNamed()
    {
        SavedDesk desk("llamaindex/healthy");
        const auto pairs = saved::pairsIn(desk.store);
        for (const auto& file : {vectors, "kb/docstore.json"s, "kb/index_store.json"s})
            desk.edit(file, [](std::string& bytes) {
                bytes = QJsonDocument::fromJson(bytes.c_str()).toJson().replace('\n', "\r\n").toStdString();
                bytes.insert(0, bom);
            });
        QCOMPARE(saved::pairsIn(desk.store), pairs);
        VERIFY_APPLIED(desk.apply("remove", "--source 0.md"));
        QCOMPARE(desk.summary(), "healthy 21 0 0");
        desk.sandbox.write("kb/docstore.json", "\xFF\xFE{\0}\0"s);
        VERIFY_CONTAINS(desk.whyUnreadable(), "UTF-16");
        desk.sandbox.write("kb/docstore.json", R"({"mine/data": {"a": {}}})");
        VERIFY_CONTAINS(desk.whyUnreadable(), "mine/data");
    }

    void anIndexOfAnotherKindLeavesNothingToBeCalledUnused()
    {
        SavedDesk desk("llamaindex/killed-deleting");
        desk.edit("kb/index_store.json", [](std::string& bytes) {
            bytes.insert(bytes.size() - 2, R"(, "graph": {"__type__": "simple_lpg", "__data__": "{}"})");
        });
        QCOMPARE(desk.codes(), "llamaindex.unmeasured llamaindex.index.several");
        VERIFY_CONTAINS(desk.apply("remove", "--source 0.md")["message"].toString(), "does not read");
        desk.sandbox.write("kb/graph_store.json", "");
        QCOMPARE(desk.finding("llamaindex.graph.damaged").repair, RepairClass::Refused);
    }

    void aSourceInTheProjectIsComparedByContent()
    {
        SavedDesk desk("llamaindex/healthy");
        const auto freshness = [&](const std::string& path, const std::string& metadata = {}) {
            saved::writeLlamaIndex(
                desk.sandbox, "app/storage",
                {{"a", "The kiln is hot.", {1, 0}, path}, {"b", "is hot. Celadon is green.", {0, 1}, path}}, metadata);
            return desk.run("inspect @app --items")["items"][0]["freshness"].toString();
        };
        const auto text = "The kiln is hot.\r\n\r\nCeladon is green.\r\n"s;
        for (const auto* path : {"app/data/a.txt", "app/data/a.pdf", "secret.txt"})
            desk.sandbox.write(path, text);
        for (const auto& path : {"data/a.txt"s, "data\\a.txt"s, desk.sandbox.path("app/data/a.txt")})
            QCOMPARE(freshness(path), "fresh");
        for (const auto& path : {"../secret.txt"s, desk.sandbox.path("secret.txt"), "elsewhere/a.txt"s})
            QCOMPARE(freshness(path), "unknown");
        QCOMPARE(freshness("data/b.txt"), "missing");
        QCOMPARE(desk.run("inspect @app").list("findings", "code"), "llamaindex.source.gone");

        const auto size = R"(, "file_size": )" + std::to_string(text.size());
        for (const auto* path : {"app/data/a.txt", "app/data/a.pdf"})
            desk.sandbox.write(path, replaced(text, "green", "brown"));
        QCOMPARE(freshness("data/a.txt", size), "stale");
        QCOMPARE(desk.run("inspect @app")["headline"].toString(), "Out of date");
        // The text of a PDF is not its bytes.
        QCOMPARE(freshness("data/a.pdf", size), "unknown");
        desk.sandbox.write("app/data/a.txt", text + "So is jade.");
        QCOMPARE(freshness("data/a.txt", size), "stale");
        // The file is as it was, and one of its nodes was removed.
        QCOMPARE(freshness("data/a.txt", R"(, "file_size": )" + std::to_string(text.size() + 11)), "unknown");
    }
};

const Suite<LlamaIndexReaderTest> llamaIndexReaderSuite;

} // namespace bindery::test

#include "LlamaIndexReaderTest.moc"
