#include "model/discovery/Detection.h"
#include "model/formats/agentmemory/Scan.h"
#include "model/formats/agentmemory/Wrapper.h"
#include "tests/model/formats/agentmemory/Memories.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace bindery::test::memory {
namespace {

std::string fixtureBytes(const std::string& relative)
{
    QFile file(QString::fromStdString(fixturePath(relative)));
    if (!file.open(QIODevice::ReadOnly))
        qFatal("No fixture %s", relative.c_str());
    return file.readAll().toStdString();
}

QJsonObject expectedOf(const std::string& name)
{
    return QJsonDocument::fromJson(QByteArray::fromStdString(fixtureBytes(name + "/expected.json"))).object();
}

template <typename Number>
qint64 number(Number value)
{
    return static_cast<qint64>(value);
}

QString joined(const QJsonValue& list)
{
    return list.toVariant().toStringList().join(' ');
}

QString fieldOf(const Document& document, const QString& name)
{
    const auto found = std::ranges::find(document.fields, name, &Document::Field::name);
    return found == document.fields.end() ? QString() : found->value;
}

void compareIds(const Inspection& inspection, const Generation& generation, const QJsonObject& expected)
{
    const auto& scan = agentmemory::scanOf(inspection);
    Progress progress;
    const auto content = scan.contentOf(*scan.findGeneration(generation.key()), agentmemory::Depth::Words, progress);
    QStringList stale;
    for (const auto& document : content->documents) {
        if (scan.isDeleted(document.id))
            stale << escapedForDisplay(document.id);
    }
    QCOMPARE(stale.join(' '), joined(expected["idsWithoutSourceRow"]));
    QStringList unindexed;
    for (const auto& item : inspection.items) {
        if (!content->holds(item.id))
            unindexed << escapedForDisplay(item.id);
    }
    unindexed.sort();
    QCOMPARE(unindexed.join(' '), joined(expected["sourceRowsNotIndexed"]));
    if (generation.role == GenerationRole::Live)
        QCOMPARE(idsWith(inspection, generation.groupId == "bm25" ? "not-in-bm25" : "no-vector"), unindexed.join(' '));
    QCOMPARE(number(std::reduce(content->lengths.begin(), content->lengths.end())), expected["utf16Units"].toInteger());
    QCOMPARE(content->dimensions.empty() ? QString() : QString::number(*content->dimensions.begin()),
             joined(expected["dimensions"]));
}

void compareGeneration(const Examination& examination, const Generation& generation, const QJsonObject& expected)
{
    QCOMPARE(escapedForDisplay(generation.id), expected["generation"].toString());
    QCOMPARE(escapedForDisplay(generation.groupId), expected["index"].toString());
    QCOMPARE(generation.time.value_or(QDateTime()).toString(Qt::ISODateWithMs), expected["time"].toString());
    QCOMPARE(idOf(generation.role), expected["role"].toString());
    QCOMPARE(number(generation.files), expected["files"].toInteger());
    QCOMPARE(number(generation.bytes), expected["bytes"].toInteger());
    const auto reclaims = examination.offers.reclaims();
    for (const auto& path : generation.paths)
        QCOMPARE(std::ranges::count(reclaims, path, &Offer::Reclaim::path) == 1, expected["reclaim"].toBool());

    Progress progress;
    const auto content = examination.inspection.details->measure(generation, progress);
    QVERIFY(content.complete.has_value());
    QCOMPARE(*content.complete, expected["complete"].toBool());
    QCOMPARE(content.documents ? number(*content.documents) : -1, expected["documents"].toInteger(-1));
    if (*content.complete)
        compareIds(examination.inspection, generation, expected);
}

QStringList layoutOf(const Inspection& inspection, bool withRoles)
{
    QStringList lines;
    for (const auto& each : inspection.generations)
        lines << QString("%1 %2 %3 %4")
                     .arg(escapedForDisplay(each.key()), withRoles ? idOf(each.role) : "")
                     .arg(each.files)
                     .arg(each.bytes);
    for (const auto& part : inspection.storage)
        lines << QString("%1 %2 %3").arg(part.label).arg(part.files).arg(part.bytes);
    return lines;
}

} // namespace

class MemorySamplesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void reproducesTheExpectedFacts_data()
    {
        QTest::addColumn<QString>("alarms");
        QTest::newRow("healthy") << "";
        QTest::newRow("legacy-unsharded") << "";
        QTest::newRow("orphans") << "generation.orphan";
        QTest::newRow("ledger") << "generation.orphan";
        QTest::newRow("buckets-v3") << "generation.orphan";
        QTest::newRow("manifest-unreadable") << "root.unreadable damaged";
        QTest::newRow("missing-shard") << "generation.orphan; index.broken missing-shard";
        QTest::newRow("newer-than-manifest") << "generation.newer complete";
        QTest::newRow("torn-shutdown") << "generation.newer incomplete; index.hopeless missing-shard; temporary.torn";
    }

    void reproducesTheExpectedFacts()
    {
        const Sandbox sandbox;
        const auto expected = expectedOf(QTest::currentDataTag());
        const auto store = copyFixture(sandbox, QTest::currentDataTag());
        const auto before = sandbox.contents();
        const auto examination = Rig().examine(store);
        const auto& inspection = examination.inspection;
        QTEST(alarmsOf(inspection), "alarms");
        QCOMPARE(statisticOf(inspection, "sessions"), expected["sessions"].toArray().size());
        QCOMPARE(statisticOf(inspection, "observations"), expected["observations"].toInt());
        QCOMPARE(statisticOf(inspection, "memories"), expected["memories"].toInt());
        QCOMPARE(number(inspection.countItems(ItemState::Ok)),
                 expected["observations"].toInt() + expected["memories"].toInt());

        const auto generations = expected["generations"].toArray();
        QCOMPARE(number(inspection.generations.size()), generations.size());
        std::size_t files = 0;
        std::uint64_t bytes = 0;
        for (qsizetype at = 0; const auto& generation : inspection.generations) {
            compareGeneration(examination, generation, generations[at++].toObject());
            files += generation.files;
            bytes += generation.bytes;
        }
        for (const auto& part : inspection.storage) {
            files += part.files;
            bytes += part.bytes;
        }
        QCOMPARE(number(files), expected["files"].toInteger());
        QCOMPARE(number(bytes), expected["bytes"].toInteger());

        const auto [reclaimableFiles, reclaimableBytes] = examination.reclaimable();
        QCOMPARE(number(reclaimableFiles), expected["reclaimable"]["files"].toInteger());
        QCOMPARE(number(reclaimableBytes), expected["reclaimable"]["bytes"].toInteger());

        for (const auto& item : inspection.items)
            QCOMPARE(open(inspection, item.key).problem, "");
        for (const auto& extraDocument : inspection.extraDocuments)
            QVERIFY(!open(inspection, extraDocument.key).source.isEmpty() || !extraDocument.collection.empty());
        QVERIFY(sandbox.contents() == before);
    }

    void outlineAgreesWithTheInspection_data() { reproducesTheExpectedFacts_data(); }

    void outlineAgreesWithTheInspection()
    {
        const Sandbox sandbox;
        const std::string name = QTest::currentDataTag();
        const auto store = copyFixture(sandbox, name);
        const auto outline = formatOf(store).outline(store);
        QVERIFY(outline && outline->isPartial());
        // Buckets prove an orphan only once they have been read.
        const bool knowsRoles = name != "buckets-v3";
        QCOMPARE(layoutOf(*outline, knowsRoles), layoutOf(inspect(store), knowsRoles));
        for (const auto& generation : outline->generations) {
            QVERIFY(!generation.content.documents && generation.content.complete != true);
            QVERIFY(knowsRoles || generation.role == GenerationRole::Undetermined);
        }
    }

    void parsesNoOrphanUnasked()
    {
        const Sandbox sandbox;
        const auto inspection = Rig().examine(copyFixture(sandbox, "orphans")).inspection;
        const auto& orphan = inspection.generations.front();
        QVERIFY(orphan.awaitsMeasuring && !orphan.content.complete && !orphan.content.documents);
        QVERIFY(orphan.content.note.contains("1 deleted memory"));
        QVERIFY(findingOf(inspection, "generation.deleted-memories").message.contains("mem_msbkkopx_3bb2e8e8a02c"));
        // Had it been parsed and remembered, this damage would go unseen.
        sandbox.write(storePath + '/' + orphan.paths.back(), "");
        const auto& scan = agentmemory::scanOf(inspection);
        Progress progress;
        QVERIFY(scan.contentOf(*scan.findGeneration(orphan.key()), agentmemory::Depth::Ids, progress)->problem);
    }

    void givesTheEnginesVerdict_data()
    {
        QTest::addColumn<bool>("loads");
        QTest::addColumn<bool>("isCanonical");
        const auto cases = expectedOf("wrapper-cases");
        QCOMPARE(cases.size(), 31);
        for (const auto& name : cases.keys())
            QTest::newRow(qPrintable(name)) << cases[name]["engineLoads"].toBool() << cases[name]["canonical"].toBool();
    }

    void givesTheEnginesVerdict()
    {
        QFETCH(bool, loads);
        QFETCH(bool, isCanonical);
        const std::string name = QTest::currentDataTag();
        const auto bytes = fixtureBytes("wrapper-cases/files/" + name);
        const auto rows = agentmemory::decodeScope(bytes);
        QCOMPARE(rows.has_value(), loads);
        // These have the engine's wrapper around text that it would spell otherwise. Only wrappers are judged.
        const bool hasOddText =
            name == "odd-whitespace.bin" || name == "odd-duplicate-key.bin" || name == "odd-escaped-pair.bin";
        const bool hasUsualWrapper = isCanonical || hasOddText;
        QCOMPARE(loads && agentmemory::isCanonical(bytes, *agentmemory::unwrap(bytes)), hasUsualWrapper);
        if (isCanonical)
            QCOMPARE(agentmemory::wrap(rows->text()), bytes);

        const Sandbox sandbox;
        sandbox.write(pathOf("mem:lessons"), bytes);
        const auto* loadable = hasUsualWrapper ? "" : "scope.non-canonical wrapper";
        const std::set<std::string> wholeTexts{
            "bad-bom.bin",        "bad-length-past-end.bin",   "bad-no-padding.bin",      "bad-offset-before-start.bin",
            "bad-plain-json.bin", "bad-short-out-of-line.bin", "bad-trailing-newline.bin"};
        const auto* rejected = wholeTexts.contains(name) ? "scope.damaged trailer" : "scope.damaged";
        QCOMPARE(codesOf(inspect(storeIn(sandbox)), [](const Finding&) { return true; }), loads ? loadable : rejected);
    }

    void wrapsAsTheEngineDoes_data()
    {
        QTest::addColumn<int>("size");
        QTest::addColumn<QString>("trailer");
        QTest::newRow("2") << 8 << "7b7dffffffffffff";
        QTest::newRow("9") << 20 << "89000000f4ffffff";
        QTest::newRow("63") << 72 << "bf000000c0ffffff";
        QTest::newRow("64") << 72 << "80010000c0ffffff";
        QTest::newRow("8000") << 8008 << "807d0000c0e0ffff";
        QTest::newRow("2000011") << 2000020 << "8b127a00747be1ff";
    }

    void wrapsAsTheEngineDoes()
    {
        const auto payload = '{' + std::string(std::stoul(QTest::currentDataTag()) - 2, ' ') + '}';
        const auto bytes = agentmemory::wrap(payload);
        QTEST(static_cast<int>(bytes.size()), "size");
        QTEST(QString(QByteArray::fromStdString(bytes).right(8).toHex()), "trailer");
        QVERIFY(agentmemory::unwrap(bytes) == payload);
    }

    void spellsFileNames()
    {
        using agentmemory::scopeOfFile;
        QCOMPARE(agentmemory::fileNameOf("esc é/~*"), "esc%20%C3%A9%2F%7E%2A.bin");
        for (int code = 0; code < 128; ++code) {
            const auto scope = std::string("a") + static_cast<char>(code) + "41";
            QCOMPARE(agentmemory::fileNameOf(scope), fileOf(scope));
            QVERIFY(scopeOfFile(fileOf(scope)) == scope);
        }
        QVERIFY(scopeOfFile("mem%3ahealth.bin") == "mem:health");
        QVERIFY(scopeOfFile("mem:health.bin") == "mem:health");
        for (const auto* name : {"a%.bin", "a%4.bin", "a%zz.bin", "a%FF.bin", "a.BIN", "a.bin.tmp", "a", ".bin"})
            QVERIFY2(!scopeOfFile(name), name);
    }

    void sortsRowsIntoFacets()
    {
        const Sandbox sandbox;
        writeRows(sandbox, {});
        writeScope(
            sandbox, "mem:memories",
            R"("mem_a":{"concepts":["glaze"],"content":"<b>hot</b>","sessionIds":["ses_1"],"title":"Cone 6"},)"
            R"("mem_b":{"content":"x","title":"x"},"mem_old":{"content":"x","isLatest":false,"title":"x"},"mem_odd":7)");
        writeScope(sandbox, "mem:obs:ses_1",
                   R"("obs_a":{"narrative":"x","title":"x"},"obs_raw":{"hookType":"stop","raw":{}})");
        writeScope(sandbox, "mem:obs:ses_gone", R"("obs_lost":{"narrative":"x","title":"x"})");
        writeScope(sandbox, rootScope,
                   R"("data":)" + memory::quoted(bm25Text({"mem_a", "obs_a"})) + R"(,"vectors":)"
                       + memory::quoted(vectorText({"mem_b"})));
        const auto inspection = inspect(storeIn(sandbox));
        QCOMPARE(alarmsOf(inspection), "row.malformed");
        QCOMPARE(inspection.countItems(ItemState::Failed), 1U);
        QCOMPARE(idsWith(inspection, "in-bm25"), "mem_a obs_a");
        QCOMPARE(idsWith(inspection, "not-in-bm25"), "mem_b");
        QCOMPARE(idsWith(inspection, "has-vector"), "mem_b");
        QCOMPARE(idsWith(inspection, "no-vector"), "mem_a obs_a");
        QCOMPARE(idsWith(inspection, "no-session"), "obs_lost");
        QCOMPARE(idsWith(inspection, "uncompressed"), "obs_raw");

        const auto key = fileOf("mem:memories") + "/mem_a";
        QVERIFY(inspection.findItem(key)->tags == std::vector<std::string>{"glaze"});
        const auto document = open(inspection, key);
        QCOMPARE(document.title, "Cone 6");
        QCOMPARE(fieldOf(document, "In BM25"), "Yes");
        QCOMPARE(fieldOf(document, "Has a vector"), "No");
        QVERIFY(document.previewHtml.contains("&lt;b&gt;hot"));
        QCOMPARE(document.links.size(), 1U);
        QCOMPARE(open(inspection, document.links.front().target).links.size(), 2U);
        for (const auto& absent : {key + "x", std::string("../state_store.db"), std::string("/")})
            QVERIFY(!open(inspection, absent).problem.isEmpty());
    }

    void keepsUnreadableApartFromEmpty()
    {
        const Sandbox sandbox;
        writeRows(sandbox, {"mem_a", "mem_b", "obs_a"});
        const auto bare = inspect(storeIn(sandbox));
        QCOMPARE(alarmsOf(bare), "");
        QCOMPARE(fieldOf(open(bare, bare.items.front().key), "In BM25"), "The store keeps no such index");

        sandbox.write(pathOf("mem:memories"), sandbox.read(pathOf("mem:memories")).substr(0, 100));
        for (const auto& scope : {rootScope, std::string("mem:sessions"), std::string("mem:obs:ses_2")})
            sandbox.write(pathOf(scope), "");
        const auto inspection = inspect(storeIn(sandbox));
        QCOMPARE(keysOf(inspection), "mem%3Amemories.bin/mem_a mem%3Aobs%3Ases_1.bin/obs_a mem%3Aobs%3Ases_2.bin");
        QCOMPARE(inspection.countItems(ItemState::Failed), 2U);
        QCOMPARE(inspection.facetBit("not-in-bm25") | inspection.facetBit("no-session"), 0U);
        QCOMPARE(statisticOf(inspection, "observations"), -1);
        const auto document = open(inspection, inspection.items.front().key);
        QVERIFY(document.source.contains("kiln") && !document.problem.isEmpty());
        QVERIFY(fieldOf(document, "In BM25").startsWith("Not known"));
    }

    void detectsStores_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("opened");
        QTest::addColumn<bool>("isSound");
        QTest::addColumn<bool>("isFound");
        const QString file = "/mem%3Asessions.bin";
        const QString usual = "data/state_store.db";
        for (const auto* opened :
             {"data/state_store.db", "data/state_store.db/mem%3Asessions.bin", "data", "data/iii-config.yaml", "."})
            QTest::addRow("opened at %s", opened) << usual + file << opened << true << true;
        for (const auto* place : {".agentmemory", ".agentmemory/data", ".local/share/agentmemory",
                                  ".local/share/agentmemory/instance-2", "project/data"})
            QTest::addRow("in %s", place) << QString(place) + "/state_store.db" + file << "." << true << true;
        QTest::newRow("renamed") << "copy" + file << "copy" << true << true;
        QTest::newRow("damaged") << usual + file << usual << false << true;
        QTest::newRow("renamed and damaged") << "copy" + file << "copy" << false << false;
        QTest::newRow("another application") << usual + "/todo%3Aitems.bin" << usual << true << false;
        QTest::newRow("stream store") << "s/stream%3Amem-live%3Aa.bin" << "s" << true << false;
    }

    void detectsStores()
    {
        QFETCH(QString, file);
        QFETCH(QString, opened);
        QFETCH(bool, isSound);
        QFETCH(bool, isFound);
        const Sandbox sandbox;
        sandbox.write(file.toStdString(), isSound ? wrapped("{}") : "x");
        sandbox.write("data/iii-config.yaml", "");
        const auto stores = detectStores(sandbox.path(opened.toStdString()), "agentmemory");
        QVERIFY(stores);
        QCOMPARE(stores->size(), isFound ? 1U : 0U);
        if (isFound)
            QCOMPARE(stores->front().root, sandbox.path(file.section('/', 0, -2).toStdString()));
    }
};

const Suite<MemorySamplesTest> memorySamplesSuite;

} // namespace bindery::test::memory

#include "MemorySamplesTest.moc"
