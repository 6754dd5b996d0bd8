#include "model/formats/chroma/Scan.h"
#include "model/records/GraphChecks.h"
#include "tests/repair/formats/chroma/ChromaRig.h"

#include <QJsonDocument>

#include <numeric>

namespace bindery::test {
namespace {

using namespace std::string_literals;
using namespace chroma;

const std::string rebuild = "repair @/store --choose vector.missed --apply --stopped";

QString sortedList(const QJsonValue& ids)
{
    auto list = ids.toVariant().toStringList();
    list.sort();
    return list.join(' ');
}

QString itemsOf(ChromaRig& rig, std::string_view code)
{
    QStringList ids;
    for (const auto& id : rig.finding(code).items)
        ids << fromUtf8Lossy(id);
    return ids.join(' ');
}

struct RetrievalSample : ChromaRig {
    explicit RetrievalSample(const std::string& name)
    {
        sandbox.remove("store");
        sandbox.copyIn(okfSample("../retrieval/" + name), "store");
        QFile file(QString::fromStdString(okfSample("../retrieval/expected.json")));
        if (file.open(QIODevice::ReadOnly))
            expected = QJsonDocument::fromJson(file.readAll())[QString::fromStdString(name)].toObject();
    }
};

} // namespace

class ChromaGraphTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theChurnedSampleHidesWhatChromaMisses()
    {
        REQUIRE_SAMPLES();
        RetrievalSample rig("churned");
        QCOMPARE(rig.run("inspect @/store")["counts"]["items"], rig.expected["records"]);
        QCOMPARE(itemsOf(rig, "vector.missed"), sortedList(rig.expected["hidden"]));
        QCOMPARE(itemsOf(rig, "vector.unreachable"), "r1374");
        QCOMPARE(rig.inspect().countItems(ItemState::Failed), 1);
        QCOMPARE(rig.run("nearest @/store --item r1374 --expect r1374")["expected"]["cause"], "unreachable");
        const auto answer = rig.run("nearest @/store --item r248 --expect r248");
        QCOMPARE(answer["expected"]["cause"], "missed");
        QCOMPARE(answer["expected"]["rank"], 1);
        QCOMPARE(answer["ownerHits"][0]["id"], answer["hits"][1]["id"]);

        const auto records = rig.records();
        COMPARE_EXIT(rig.run(rebuild), 0);
        QVERIFY(rig.inspect().findings.empty());
        QCOMPARE(rig.records(), records);
    }

    void theReingestedSampleHasItsFlaws()
    {
        REQUIRE_SAMPLES();
        RetrievalSample rig("reingested");
        QCOMPARE(rig.run("inspect @/store")["counts"]["items"], rig.expected["records"]);
        QCOMPARE(rig.finding("record.duplicate").count, rig.expected["surplus_copies"].toInt());
        QCOMPARE(itemsOf(rig, "record.blank"), sortedList(rig.expected["blank"]));
        QCOMPARE(itemsOf(rig, "vector.zero"), sortedList(rig.expected["zero"]));
        QCOMPARE(itemsOf(rig, "vector.shared"), sortedList(rig.expected["shared_vector"]));
        QCOMPARE(rig.inspect().findings.size(), 4);
    }

    void theSoundSamplesGetNoFalseFinding()
    {
        REQUIRE_SAMPLES();
        for (const auto* name :
             {"rebuilt/monday", "rebuilt/tuesday", "rebuilt/other-model", "../chroma-old/docs-10-5-2"})
            QVERIFY2(RetrievalSample(name).inspect().findings.empty(), name);
        // Its author added the paper's 13 pages four times.
        RetrievalSample paper("../chroma-old/paper-4-3-1");
        QCOMPARE(paper.query("SELECT count(*) - count(DISTINCT metadata || hex(vector)) FROM embeddings_queue"), "39");
        QCOMPARE(paper.finding("record.duplicate").count, 39);
        QCOMPARE(paper.inspect().findings.size(), 1);
    }

    void aGraphOfLoopsIsRebuiltAndTheOldOneComesBack()
    {
        ChromaRig rig;
        const auto records = rig.records();
        collections::loopEveryLink(rig.sandbox);
        const auto contents = rig.sandbox.storeContents();
        QCOMPARE(rig.codes(), "vector.unreachable");
        QVERIFY(rig.finding("vector.unreachable").message.contains("8 slots loop back"));
        QCOMPARE(itemsOf(rig, "vector.missed"), itemsOf(rig, "vector.unreachable"));
        COMPARE_STATUS(rig.repairWith(), Status::NothingToDo);

        const auto preview = rig.run("repair @/store --choose vector.missed");
        QCOMPARE(preview.list("lost"), "");
        QVERIFY(preview.list("steps", "path").endsWith("header.bin"));
        COMPARE_EXIT(rig.run(rebuild + " --plan " + preview["plan"].toString().toStdString()), 0);
        QVERIFY(rig.inspect().findings.empty());
        QCOMPARE(rig.records(), records);
        COMPARE_EXIT(rig.run("undo @/store --stopped"), 0);
        QVERIFY(rig.sandbox.storeContents() == contents);
    }

    void aGraphThatChromaDoesNotUseHidesNothing()
    {
        // Of 10 records, with 2 deleted slots a sixth is deleted, and with 3 more than a fifth.
        for (const std::uint64_t deleted : {2U, 3U}) {
            ChromaRig rig;
            collections::loopEveryLink(rig.sandbox);
            collections::addDeletedSlots(rig.sandbox, deleted);
            QCOMPARE(rig.codes(), deleted == 2 ? "vector.unreachable" : "");
            QCOMPARE(rig.run("nearest @/store --item r5 --expect r5")["expected"]["cause"] == "returned", deleted == 3);
        }
    }

    void aTornGraphIsRebuiltFromItsVectors_data()
    {
        QTest::addColumn<std::string>("file");
        QTest::addColumn<std::string>("content");
        QTest::newRow("a cut header") << std::string(files::header) << "cut"s;
        QTest::newRow("no header") << std::string(files::header) << "-"s;
        QTest::newRow("emptied links") << std::string(files::links) << ""s;
        QTest::newRow("no links") << std::string(files::links) << "-"s;
        QTest::newRow("lengths without a meaning") << std::string(files::lengths) << ""s;
    }
    void aTornGraphIsRebuiltFromItsVectors()
    {
        QFETCH(std::string, file);
        QFETCH(std::string, content);
        ChromaRig rig;
        const auto records = rig.records();
        if (content == "-")
            rig.sandbox.remove(ChromaRig::file(file));
        else
            rig.sandbox.write(ChromaRig::file(file), content);
        const auto contents = rig.sandbox.storeContents();
        QCOMPARE(rig.codes(), "folder.torn");
        QVERIFY(rig.run("nearest @/store --item r1")["message"].toString().contains("graph cannot be searched"));
        COMPARE_STATUS(rig.repairWith("folder.torn"), Status::Done);
        QVERIFY(rig.inspect().findings.empty());
        QCOMPARE(rig.records(), records);
        COMPARE_EXIT(rig.run("undo @/store --stopped"), 0);
        QVERIFY(rig.sandbox.storeContents() == contents);
    }

    void linksOfAnUpperLevelAreCheckedToo()
    {
        ChromaRig rig;
        const auto withUpperLink = [&](char target) {
            rig.overwrite(files::header, 52, "\x01\0\0\0\0\0\0\0"s);
            auto links = "\x44\0\0\0\x01\0\0\0"s + target;
            links.resize(4 + 68 + (7 * 4));
            rig.sandbox.write(ChromaRig::file(files::links), links);
            return findingsOf(rig.inspect(), "chroma.folder.torn");
        };
        QVERIFY(withUpperLink(0).empty());
        QVERIFY(withUpperLink(3).at(0).message.contains("not on its level"));
        QVERIFY(withUpperLink(8).at(0).message.contains("do not exist"));
    }

    void noGraphIsBuiltOverVectorsInDoubt()
    {
        const auto refusalAfter = [](const std::function<void(ChromaRig&)>& damage) {
            ChromaRig rig;
            rig.resize(files::links, 0);
            damage(rig);
            const auto contents = rig.sandbox.storeContents();
            rig.repairWith("folder.torn");
            return rig.sandbox.storeContents() == contents ? rig.finding("chroma.folder.torn").refusal : "changed";
        };
        QVERIFY(
            refusalAfter([](ChromaRig& rig) { rig.overwrite(files::data, 140, "\x63"); }).contains("do not all agree"));
        QVERIFY(refusalAfter([](ChromaRig& rig) {
                    rig.sql("DELETE FROM embeddings WHERE id = 2");
                }).contains("do not all agree"));
        QVERIFY(refusalAfter([](ChromaRig& rig) { rig.resize(files::links, std::uint64_t{2} << 30U); }).size() > 0);
    }

    void underCosineTheLengthsMustBeThere()
    {
        ChromaRig rig;
        rig.sql("UPDATE collections SET config_json_str = replace(config_json_str, 'l2', 'cosine')");
        rig.resize(files::lengths, 8);
        QVERIFY(rig.finding("chroma.folder.torn").refusal.contains("lengths of some vectors"));
    }

    void deletedVectorsAreFreedAsThePreviewSays()
    {
        ChromaRig rig;
        const auto records = rig.records();
        collections::addDeletedSlots(rig.sandbox, 1000);
        QCOMPARE(rig.finding("chroma.folder.deleted-slots").repair, RepairClass::Choice);
        const auto promised = rig.run("repair @/store --choose chroma.folder.deleted-slots")["forecast"];
        const auto bytes = [&] {
            std::int64_t total = 0;
            for (const auto& entry : std::filesystem::recursive_directory_iterator(rig.sandbox.path()))
                total += entry.is_regular_file() ? static_cast<std::int64_t>(entry.file_size()) : 0;
            return total;
        };
        const auto before = bytes();
        QVERIFY(promised["spaceChange"].toInt() > 0);
        COMPARE_EXIT(rig.run(rebuild + " --purge"), 0);
        QVERIFY(bytes() < before - 140'000);
        QVERIFY(std::abs(bytes() - before - promised["spaceChangeWithPurge"].toInt()) < 1000);
        QCOMPARE(rig.records(), records);
        COMPARE_EXIT(rig.run("undo @/store --stopped"), 4);
    }

    void theVersionBeforeARebuildCanBeRead()
    {
        ChromaRig rig;
        collections::addDeletedSlots(rig.sandbox, 100);
        COMPARE_EXIT(rig.run(rebuild), 0);
        const auto diff = rig.run("diff @/store --from repair:1");
        COMPARE_EXIT(diff, 0);
        QCOMPARE(diff["unchanged"], 10);
    }

    void aCancelledRebuildChangesNothing()
    {
        ChromaRig rig;
        collections::loopEveryLink(rig.sandbox);
        const auto inspection = rig.inspect();
        rig.progress.cancel();
        const auto plan = makePlan(inspection, {}, {.chosen = {{"vector.missed"}}}, &rig.progress);
        QCOMPARE(findRefusal(plan, {}).value().code(), "cancelled");
    }

    void theFirstVerdictSaysWhatIsStillToCome()
    {
        ChromaRig rig;
        collections::loopEveryLink(rig.sandbox);
        auto environment = rig.environment();
        environment.defersGraphSearch = true;
        const auto first = examine(rig.store, environment);
        QVERIFY(first.inspection.awaitsGraphSearch());
        QCOMPARE(first.inspection.findings.size(), 1);
        const auto second = withGraphSearch(first, environment).value();
        QCOMPARE(findingsOf(second.inspection, "vector.missed").at(0).repairId, first.offers.all.at(0).id);
        rig.progress.cancel();
        QVERIFY(!withGraphSearch(first, environment));
    }

    void aLargeGraphIsSearchedForASampleThatIsStatedAsOne()
    {
        SearchGraph graph{std::vector<SearchGraph::Node>(20'001)};
        graph.nodes[0].lowest.resize(graph.nodes.size());
        std::iota(graph.nodes[0].lowest.begin(), graph.nodes[0].lowest.end(), 0);
        StoredGraph stored{graph, {}, {.message = "%1"}};
        for (Slot slot = 0; slot < 20'000; ++slot)
            stored.members.push_back({slot, slot});
        QCOMPARE(stored.slotsToSearchFor(false).size(), 20'000);
        stored.members.push_back({20'000, 20'000});
        QCOMPARE(stored.slotsToSearchFor(true).size(), 20'001);
        const auto sample = stored.slotsToSearchFor(false);
        QCOMPARE(sample.size(), 2000);
        QCOMPARE(stored.slotsToSearchFor(false), sample);

        Inspection inspection{.items = std::vector<Item>(20'001)};
        stored.walk(inspection);
        stored.reportMissed(inspection, std::span(sample).first(3), sample.size());
        QCOMPARE(inspection.findings.at(0).count, 3);
        QVERIFY(inspection.findings.at(0).message.contains("Only a sample"));
        QVERIFY(inspection.findings.at(0).message.contains("about 30 in all"));
    }
};

const Suite<ChromaGraphTest> chromaGraphSuite;

} // namespace bindery::test

#include "ChromaGraphTest.moc"
