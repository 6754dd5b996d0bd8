#include "model/discovery/Detection.h"
#include "model/discovery/Discovery.h"
#include "model/discovery/KnownStores.h"
#include "model/io/FileSource.h"
#include "model/io/LittleEndian.h"
#include "model/records/Stream.h"
#include "tests/repair/SavedDesk.h"
#include "tests/support/Collections.h"
#include "tests/support/RagStores.h"

namespace bindery::test {
namespace {

using namespace std::string_literals;

const std::vector<saved::Note> two{{"a", "Note 1: a kiln", {1, 0}}, {"b", "Note 2: a glaze", {2, 1}}};

QString formatsAt(const std::string& path)
{
    QStringList formats;
    for (const auto& store : detectStores(path).value_or(std::vector<Store>()))
        formats << escapedForDisplay(store.format + ':' + store.content);
    formats.sort();
    return formats.join(' ');
}

} // namespace

class FaissReaderTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void eachFixtureIsAsExpected_data() { SavedDesk::addExpectedRows("faiss"); }
    void eachFixtureIsAsExpected()
    {
        QFETCH(QString, fixture);
        SavedDesk desk(fixture.toStdString());
        QTEST(desk.summary(), "expected");
        QVERIFY(!fixture.contains("healthy") || desk.codes().isEmpty());
    }

    void eachKindOfIndexGivesEachTextItsVector()
    {
        for (const auto* fixture : {"healthy", "healthy-pydantic1", "healthy-hnsw", "healthy-ivf", "healthy-js"})
            QCOMPARE(SavedDesk("faiss/"s + fixture).pairing(), "30 right, 0 wrong");
        QCOMPARE(SavedDesk("faiss/killed-after-delete").pairing(), "8 right, 20 wrong");
        SavedDesk desk("faiss/healthy");
        desk.sandbox.write("kb/index.pkl", saved::pickleOf(two));
        const auto mapped = saved::indexHeader("IxM2", 2, 2) + saved::flatIndex({two[1].vector, two[0].vector});
        desk.sandbox.write("kb/index.faiss", mapped + littleEndian<std::uint64_t>({2, 1, 0}));
        QCOMPARE(desk.pairing(), "2 right, 0 wrong");
        desk.sandbox.write("kb/index.faiss", mapped + littleEndian<std::uint64_t>({2, 1}));
        QCOMPARE(desk.summary(), "corrupt 2 2 0");
    }

    void anUnknownKindOfIndexIsOnlyCounted()
    {
        SavedDesk desk("faiss/healthy");
        desk.sandbox.write("kb/index.faiss", saved::indexHeader("IxPq", 8, 30) + "codes");
        QCOMPARE(desk.run("inspect @kb")["headline"].toString(), "Not fully checked");
        VERIFY_CONTAINS(desk.finding("faiss.vectors.unmeasured").message, "IxPq");
        desk.sandbox.write("kb/index.faiss", saved::indexHeader("IxPq", 8, 29) + "codes");
        QCOMPARE(desk.problems(), "faiss.vectors.missing");
    }

    void objectsAreShownByName()
    {
        QString all;
        for (const auto& record : SavedDesk("faiss/healthy-rich-metadata").exported())
            all += QJsonDocument(record["metadata"].toObject()).toJson();
        for (const auto* name :
             {"datetime.date(", "pathlib.PosixPath(", "uuid.UUID(", "numpy._core.multiarray.scalar("})
            VERIFY_CONTAINS(all, name);
    }

    void eachForeignNameIsReportedWithItsOffset()
    {
        SavedDesk desk("faiss/foreign-call");
        const auto finding = desk.finding("faiss.pickle.name");
        VERIFY_CONTAINS(finding.message, "builtins.print");
        QCOMPARE(desk.sandbox.read("kb/index.pkl").at(finding.offset.value()), '\x93');
        QCOMPARE(desk.exported().size(), 20);
        // It is named also where the rest is not read, or not whole.
        desk.sandbox.write("kb/index.pkl", "cos\nsystem\n(S'true'\ntR.");
        VERIFY_CONTAINS(desk.whyUnreadable(), "os.system, which it names at byte 0");
        desk.sandbox.write("kb/index.pkl", "\x80\x04"
                                           "cos\nsystem\n(");
        QCOMPARE(desk.problems(), "faiss.documents.damaged faiss.pickle.name");
    }

    void noCutPassesForAStore()
    {
        for (const auto& [fixture, file] : {std::pair("healthy", "index.pkl"),
                                            {"healthy", "index.faiss"},
                                            {"healthy-ivf", "index.faiss"},
                                            {"healthy-hnsw", "index.faiss"},
                                            {"healthy-js", "docstore.json"}}) {
            SavedDesk desk("faiss/"s + fixture);
            const auto bytes = desk.sandbox.read("kb/"s + file);
            for (std::size_t size = 0; size < bytes.size(); size += size + 150 < bytes.size() ? 37 : 1) {
                desk.sandbox.write("kb/"s + file, bytes.substr(0, size));
                QVERIFY2(desk.inspect().verdict() == Verdict::Corrupt,
                         qPrintable(QString("%1 %2").arg(file).arg(size)));
            }
            desk.sandbox.remove("kb/"s + file);
            QCOMPARE(desk.run("inspect @kb")["verdict"].toString(), "corrupt");
        }
    }

    void whatIsNotReadIsNamed()
    {
        SavedDesk desk("faiss/healthy");
        desk.sandbox.write("kb/index.pkl", "\x80\x04}}\x86.");
        VERIFY_CONTAINS(desk.whyUnreadable(), "not a LangChain store");
        desk.sandbox.write("kb/index.pkl", "version https://git-lfs.github.com/spec/v1\n");
        VERIFY_CONTAINS(desk.whyUnreadable(), "git lfs pull");
        desk.sandbox.write("kb/index.pkl", saved::pickleOf({two[0], two[0]}));
        VERIFY_CONTAINS(desk.whyUnreadable(), "Two documents have the id");
        desk.sandbox.write("kb/index.pkl", std::string(500, '\0'));
        QCOMPARE(desk.summary(), "corrupt 0 0 0");
        SavedDesk other("faiss/healthy-js");
        other.sandbox.write("kb/docstore.json", R"([{"text": "A kiln"}])");
        VERIFY_CONTAINS(other.whyUnreadable(), "not a LangChain store");
    }

    void cyclicAndSharedValuesAreBounded()
    {
        SavedDesk desk("faiss/healthy");
        saved::writeFaiss(desk.sandbox, "kb", two);
        desk.sandbox.write("kb/index.pkl", saved::pickleOf(two, "\x8c\x01l]q\0h\0a"s));
        QCOMPARE(desk.exported().at(0).value("metadata")["l"].toArray(), QJsonArray{"…"});
        VERIFY_APPLIED(desk.apply("remove", "--item a"));
        QCOMPARE(desk.exported().at(0).value("metadata")["l"].toArray(), QJsonArray{"…"});

        // Each level holds the one before it twice.
        auto doubling = "\x8c\x01l]q\0"s;
        for (int level = 0; level < 60; ++level)
            doubling += "h\0\x86q\0"s;
        desk.sandbox.write("kb/index.pkl", saved::pickleOf({two[0]}, doubling));
        QCOMPARE(desk.summary(), "healthy 1 0 0");
        std::vector<saved::Note> many(1000, two[0]);
        auto bytes = saved::pickleOf(many, "\x8c\x01lh\0"s);
        bytes.replace(bytes.find("h\0"s), 2, 'X' + littleEndian({1U << 20U}) + std::string(1U << 20U, 'x') + "q\0"s);
        desk.sandbox.write("kb/index.pkl", bytes);
        VERIFY_CONTAINS(desk.whyUnreadable(), "more values than Bindery reads");
    }

    void aFileThatIsBeingSavedIsNotCalledDamaged()
    {
        SavedDesk desk("faiss/healthy");
        const auto inspection = desk.inspect();
        RecordVisitor saving([&](const Collection&, const Record&) { saved::cut(desk.sandbox, "kb/index.pkl", 100); });
        const auto read = readRecords(desk.store, filesOnDisk(desk.store.root).value(), saving, desk.progress);
        VERIFY_CONTAINS(read ? "" : read.error().text(), "has just written");
        VERIFY_CONTAINS(inspection.details->open(inspection, "note-0").problem, "has just written");
    }

    void anExportSaysThatVectorsAreOutOfStep()
    {
        VERIFY_CONTAINS(SavedDesk("faiss/killed-after-delete").text("export @kb default @out"), "out of step");
        QVERIFY(!SavedDesk("faiss/killed-after-add").text("export @kb default @out").contains("out of step"));
        VERIFY_CONTAINS(SavedDesk("faiss/killed-after-update").run("inspect @kb")["scope"].toString(),
                        "only against a checkpoint");
    }

    void pairsAreFound()
    {
        SavedDesk desk("faiss/healthy");
        const auto& sandbox = desk.sandbox;
        sandbox.copyIn(saved::fixtures + "faiss/healthy-inner-product", "kb");
        QCOMPARE(formatsAt(sandbox.path("kb")), "faiss:index.faiss faiss:manuals.faiss");
        QCOMPARE(formatsAt(sandbox.path("kb/manuals.pkl")), "faiss:manuals.faiss");
        saved::copy(sandbox, "faiss/healthy-js", "app/vectorstore/db_faiss");
        QCOMPARE(formatsAt(sandbox.path("app")), "faiss:faiss.index");
        // Other programs keep FAISS indexes too, and any program pickles.
        sandbox.write("other/index.faiss", sandbox.read("kb/index.faiss"));
        sandbox.write("other/chunks.json", "[]");
        sandbox.write("mem0/mem0.faiss", sandbox.read("kb/index.faiss"));
        sandbox.write("mem0/mem0.pkl", "\x80\x04}(" + std::string(200, 'N') + "u.");
        sandbox.write("model/weights.pkl", "\x80\x04N.");
        QCOMPARE(discoverBelow(sandbox.path(), desk.progress)->stores.size(), 3);
        VERIFY_CONTAINS(desk.text("inspect @other"), "belong to another program");
        VERIFY_CONTAINS(desk.text("inspect @mem0"), "not a LangChain store");
        QCOMPARE(formatsAt(sandbox.path("model")), "");
        QCOMPARE(desk.run("export @kb/index.faiss default @kb/index.pkl").status, 2);
    }

    void storesInOneFolderHaveTheirOwnRepairs()
    {
        SavedDesk desk("faiss/killed-after-add");
        desk.sandbox.copyIn(saved::fixtures + "llamaindex/killed-deleting", "kb");
        desk.sandbox.write("kb/index.json", rag::storeOf({rag::document("a")}, {rag::chunk("a", 0)}));
        collections::write(desk.sandbox, true);
        desk.sandbox.copyIn(desk.sandbox.path("store"), "kb");
        QCOMPARE(formatsAt(desk.sandbox.path("kb")), "chroma: faiss:index.faiss json-rag:index.json llamaindex:");
        VERIFY_APPLIED(desk.apply("repair", "--format faiss --choose faiss.vectors.surplus"));
        VERIFY_APPLIED(desk.apply("repair", "--format llamaindex"));
        QVERIFY(!desk.run("undo @kb --stopped --format chroma")["applied"].toBool());
        QCOMPARE(desk.run("undo @kb --stopped --format faiss").status, 0);
        QCOMPARE(desk.run("inspect @kb --format faiss")["verdict"].toString(), "damaged");
        QCOMPARE(desk.run("inspect @kb --format llamaindex")["verdict"].toString(), "healthy");
        // Both stores that are the folder itself are remembered.
        QVERIFY(rememberStores(detectStores(desk.sandbox.path("kb")).value()));
        const auto known = discoverInUsualPlaces({}, desk.progress).stores;
        QCOMPARE(known.size(), 4);
    }
};

const Suite<FaissReaderTest> faissReaderSuite;

} // namespace bindery::test

#include "FaissReaderTest.moc"
