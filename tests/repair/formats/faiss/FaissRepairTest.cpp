#include "model/io/LittleEndian.h"
#include "tests/repair/SavedDesk.h"

namespace bindery::test {
namespace {

using namespace std::string_literals;
using saved::Note;

std::vector<Note> notes(int count)
{
    std::vector<Note> all;
    for (int number = 1; number <= count; ++number)
        all.push_back({"n" + std::to_string(number),
                       "Note " + std::to_string(number) + ": a kiln",
                       {static_cast<float>(number), 1}});
    return all;
}

/// The documents, beside vectors that start with these numbers.
void write(const SavedDesk& desk, const std::vector<Note>& documents, const Vector& starts)
{
    std::vector<Vector> vectors;
    for (const auto start : starts)
        vectors.push_back({start, 1});
    desk.sandbox.write("kb/index.pkl", saved::pickleOf(documents));
    desk.sandbox.write("kb/index.faiss", saved::flatIndex(vectors));
}

} // namespace

class FaissRepairTest : public QObject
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
        add("killed-after-add", "faiss.vectors.surplus", 30);
        add("refused-add", "faiss.vectors.surplus", 38);
        add("missing-documents", "faiss.document.lost", 28);
        add("map-with-gaps", "faiss.map.gaps", 28);
        add("ivf-after-delete", "faiss.labels.mismatch", 28);
        add("torn-index", "faiss.vectors.damaged", 20);
        add("torn-pickle", "faiss.documents.damaged", 19);
        add("js-repeated-id", "faiss.id.repeated", 32);
        add("js-torn-docstore", "faiss.documents.damaged", 15);
    }
    void eachRepairCuresAndIsUndone()
    {
        QFETCH(QString, fixture);
        QFETCH(QString, choice);
        QFETCH(int, right);
        SavedDesk("faiss/" + fixture.toStdString()).verifyCureAndUndo(choice, right);
    }

    void whatCannotBeToldIsRefused()
    {
        for (const auto* fixture : {"killed-after-delete", "empty-pickle", "missing-pickle"})
            QCOMPARE(SavedDesk("faiss/"s + fixture).inspect().findings.at(0).repair, RepairClass::Refused);
        SavedDesk desk("faiss/healthy");
        // One stray vector repeats another, and nobody knows which is the second.
        write(desk, notes(4), {1, 2, 1, 9, 3, 4});
        QCOMPARE(desk.finding("faiss.vectors.surplus").repair, RepairClass::Refused);
        write(desk, notes(4), {1, 2, 1, 2, 3, 4});
        QCOMPARE(desk.finding("faiss.vectors.surplus").repair, RepairClass::Choice);
        VERIFY_CONTAINS(desk.apply("remove", "--item n1")["message"].toString(), "do not fit together");
        // The cut file of vectors is from a later save.
        write(desk, notes(4), {1, 2, 3, 4, 5});
        saved::cut(desk.sandbox, "kb/index.faiss", 65);
        QCOMPARE(desk.finding("faiss.vectors.damaged").repair, RepairClass::Refused);
        // All documents are whole, and they are fewer than the vectors.
        write(desk, notes(4), {1, 2, 3, 4, 5});
        saved::cut(desk.sandbox, "kb/index.pkl", desk.sandbox.read("kb/index.pkl").size() - 5);
        QCOMPARE(desk.finding("faiss.documents.damaged").repair, RepairClass::Refused);
        // An add after a gap has taken over the entry of another document.
        write(desk, notes(3), {1, 2, 3, 4});
        desk.edit("kb/index.pkl", [](std::string& bytes) {
            bytes.replace(bytes.rfind('J' + littleEndian({0})), 5, 'J' + littleEndian({3}));
        });
        QCOMPARE(desk.finding("faiss.map.gaps").repair, RepairClass::Refused);
        for (const auto* fixture : {"faiss/healthy-hnsw", "faiss/healthy-ivf"})
            VERIFY_CONTAINS(SavedDesk(fixture).apply("remove", "--item note-1")["message"].toString(),
                            "only flat indexes");
    }

    void eachRefusalNamesItsCause()
    {
        SavedDesk desk("faiss/torn-pickle");
        saved::cut(desk.sandbox, "kb/index.faiss", 200);
        VERIFY_CONTAINS(desk.whyRefused("faiss.vectors.damaged"), "damaged too");
        write(desk, notes(4), {1, 2, 3, 4});
        saved::cut(desk.sandbox, "kb/index.faiss", 47);
        VERIFY_CONTAINS(desk.whyRefused("faiss.vectors.damaged"), "No vector is whole");

        write(desk, notes(4), {1, 2, 3, 4});
        desk.run("checkpoint @kb");
        write(desk, notes(4), {1, 3, 4, 2, 9});
        VERIFY_CONTAINS(desk.whyRefused("faiss.vectors.surplus"), "old vectors back");

        SavedDesk lost("faiss/missing-documents");
        lost.sandbox.write("kb/index.faiss", saved::flatIndex(std::vector(20, Vector{1, 2})));
        VERIFY_CONTAINS(lost.whyRefused("faiss.document.lost"), "do not fit together");

        // A second delete has left two vectors with one label.
        SavedDesk twice("faiss/ivf-after-delete");
        twice.edit("kb/index.faiss", [](std::string& bytes) {
            bytes.replace(bytes.rfind(littleEndian({std::int64_t{29}})), 8, littleEndian({std::int64_t{28}}));
        });
        VERIFY_CONTAINS(twice.whyRefused("faiss.labels.mismatch"), "which vector is whose");
    }

    void noMendTurnsAGraphIntoAFlatIndex()
    {
        const auto reasonFor = [](const std::string& fixture, std::string_view code, std::size_t lostBytes = 0) {
            SavedDesk desk("faiss/" + fixture);
            saved::copy(desk.sandbox, "faiss/healthy-hnsw", "graph");
            const auto graph = desk.sandbox.read("graph/index.faiss");
            desk.sandbox.write("kb/index.faiss", graph.substr(0, graph.size() - lostBytes));
            return desk.whyRefused(code);
        };
        VERIFY_CONTAINS(reasonFor("healthy", "faiss.vectors.damaged", 40), "only flat indexes");
        VERIFY_CONTAINS(reasonFor("torn-pickle", "faiss.documents.damaged"), "only flat indexes");
        VERIFY_CONTAINS(reasonFor("ivf-after-delete", "faiss.vectors.surplus"), "only flat indexes");
        VERIFY_CONTAINS(reasonFor("map-with-gaps", "faiss.map.gaps"), "only flat indexes");
        VERIFY_CONTAINS(reasonFor("missing-documents", "faiss.document.lost"), "only flat indexes");
    }

    void anyCutKeepsOnlyRightPairs()
    {
        for (const auto& [fixture, file] : {std::pair("healthy", "index.pkl"), {"healthy-js", "docstore.json"}}) {
            SavedDesk desk("faiss/"s + fixture);
            const auto bytes = desk.sandbox.read("kb/"s + file);
            for (std::size_t size = 600; size < bytes.size(); size += size + 260 < bytes.size() ? 331 : 9) {
                desk.sandbox.copyIn(saved::fixtures + "faiss/" + fixture, "kb" + std::to_string(size));
                desk.store = desk.sandbox.store("kb" + std::to_string(size));
                desk.sandbox.write("kb" + std::to_string(size) + '/' + file, bytes.substr(0, size));
                COMPARE_STATUS(desk.repair(desk.store, {.selection = {.chosen = {{"faiss.documents.damaged"}}},
                                                        .acceptLoss = true,
                                                        .ownerStopped = true}),
                               Status::Done);
                VERIFY_CONTAINS(desk.pairing(), " right, 0 wrong");
                QVERIFY(size + 100 < bytes.size() || desk.pairing().startsWith("30 "));
            }
        }
    }

    void aFullDiskCutsBothFiles()
    {
        SavedDesk desk("faiss/torn-pickle");
        saved::cut(desk.sandbox, "kb/index.faiss", 45 + (32 * 10) + 5);
        VERIFY_APPLIED(desk.apply("repair", "--choose faiss.documents.damaged"));
        QCOMPARE(desk.pairing(), "10 right, 0 wrong");
        QCOMPARE(desk.codes(), "");
    }

    void aRemovalLeavesNothingOfItsRecordAndAllOfTheRest()
    {
        for (const auto* fixture : {"faiss/healthy-rich-metadata", "faiss/healthy-pydantic1", "faiss/healthy-js"}) {
            SavedDesk desk(fixture);
            auto records = desk.exported();
            // The others refer to the names and texts that the first one spells out.
            VERIFY_APPLIED(desk.apply("remove", "--item " + records.front()["id"].toString().toStdString()));
            records.erase(records.begin());
            QCOMPARE(desk.exported(), records);
            QVERIFY(std::ranges::none_of(desk.sandbox.storeContents(),
                                         [](const auto& file) { return file.second.contains("Note 0:"); }));
        }
    }

    void aVersionComesBackWithItsObjects()
    {
        for (const auto* fixture : {"faiss/healthy-rich-metadata", "faiss/healthy-js", "faiss/healthy-inner-product"}) {
            SavedDesk desk(fixture);
            desk.run("checkpoint @kb");
            const auto hasChanged = [&] {
                return !desk.run("diff @kb --from checkpoint:1")["changes"].toArray().isEmpty();
            };
            const auto records = desk.exported();
            VERIFY_APPLIED(desk.apply("remove", "--item " + records.front()["id"].toString().toStdString()));
            QCOMPARE(desk.problems(), "");
            VERIFY_APPLIED(desk.apply("promote", "checkpoint:1 --missing"));
            QCOMPARE(desk.exported().back(), records.front());
            for (const auto size : {500U, 10U}) {
                saved::cut(desk.sandbox, "kb/" + desk.store.content, size);
                QVERIFY(!desk.apply("remove", "--item " + records.back()["id"].toString().toStdString())["applied"]
                             .toBool());
                VERIFY_APPLIED(desk.apply("promote", "checkpoint:1"));
                QVERIFY(!hasChanged());
            }
            QCOMPARE(desk.codes(), "");
            std::filesystem::remove_all(desk.sandbox.path("kb"));
            const RepairRequest revival{.selection = {.version = "checkpoint:1"}, .ownerStopped = true};
            COMPARE_STATUS(desk.repair(desk.store, revival), Status::Done);
            QVERIFY(!hasChanged());
        }
    }

    void nothingComesBackThatDoesNotFit()
    {
        SavedDesk desk("faiss/healthy");
        const auto reasonFor = [&](const std::string& fixture) {
            saved::copy(desk.sandbox, "faiss/" + fixture, fixture);
            return desk.apply("promote", '@' + fixture)["message"].toString();
        };
        VERIFY_CONTAINS(reasonFor("foreign-call"), "builtins.print");
        VERIFY_CONTAINS(reasonFor("healthy-js"), "LangChain.js");
        saved::writeFaiss(desk.sandbox, "small", notes(2));
        VERIFY_CONTAINS(desk.apply("promote", "@small --missing")["message"].toString(), "other dimensions");
        VERIFY_APPLIED(desk.apply("promote", "@small"));
        QCOMPARE(desk.pairing(), "2 right, 0 wrong");
    }

    void aCheckpointShowsAndMendsAShift()
    {
        for (const auto* fixture : {"killed-after-update", "killed-after-delete"}) {
            SavedDesk desk("faiss/healthy");
            desk.run("checkpoint @kb");
            QCOMPARE(desk.codes(), "");
            saved::copy(desk.sandbox, "faiss/"s + fixture, "killed");
            desk.sandbox.write("kb/index.faiss", desk.sandbox.read("killed/index.faiss"));
            QVERIFY(desk.finding("faiss.pairing.changed").count >= 20);
            VERIFY_APPLIED(desk.apply("repair", "--choose faiss.pairing.changed"));
            QCOMPARE(desk.pairing(), "30 right, 0 wrong");
            QCOMPARE(desk.codes(), "");
        }
    }

    void onlyAShiftIsCalledOne()
    {
        SavedDesk desk("faiss/healthy");
        write(desk, notes(4), {1, 2, 3, 4});
        desk.run("checkpoint @kb");
        // Another model has embedded them all.
        write(desk, notes(4), {11, 12, 13, 14});
        QCOMPARE(desk.codes(), "");
        // The fifth is newer than the checkpoint, so nobody has its vector.
        write(desk, notes(5), {1, 3, 4, 5, 2});
        VERIFY_APPLIED(desk.apply("repair", "--choose faiss.pairing.changed"));
        QCOMPARE(desk.pairing(), "4 right, 0 wrong");
        QCOMPARE(desk.finding("faiss.document.unlisted").items, std::vector<std::string>{"n5"});
        VERIFY_APPLIED(desk.apply("remove", "--item n5"));
        QCOMPARE(desk.codes(), "");
    }

    void twoMendsShareOneWrite()
    {
        SavedDesk desk("faiss/js-repeated-id");
        desk.edit("kb/docstore.json", [](std::string& bytes) { bytes.erase(2, bytes.find("[\"note-1\"") - 2); });
        VERIFY_APPLIED(desk.apply("repair", "--choose faiss.id.repeated --choose faiss.document.lost"));
        QCOMPARE(desk.pairing(), "31 right, 0 wrong");
        QCOMPARE(desk.codes(), "");
    }

    void aSaveDuringTheRepairStopsIt()
    {
        SavedDesk desk("faiss/healthy");
        // Only the file of documents changes, so nothing but the look for the owner can notice the other.
        write(desk, notes(3), {1, 2, 3});
        desk.edit("kb/index.pkl", [](std::string& bytes) { bytes.pop_back(); });
        const auto before = desk.sandbox.read("kb/index.pkl");
        desk.fileSystem.hook = [&](Request& request, const SystemCall& call) {
            if (request.call == Call::Rename && !desk.sandbox.read("kb/index.faiss").ends_with("saved"))
                desk.edit("kb/index.faiss", [](std::string& bytes) { bytes += "saved"; });
            return call();
        };
        VERIFY_CONTAINS(desk.apply("repair", "--choose faiss.documents.damaged")["message"].toString(),
                        "has just written");
        QCOMPARE(desk.sandbox.read("kb/index.pkl"), before);
    }
};

const Suite<FaissRepairTest> faissRepairSuite;

} // namespace bindery::test

#include "FaissRepairTest.moc"
