#include "model/formats/chroma/IdMap.h"
#include "model/formats/chroma/Scan.h"
#include "tests/repair/formats/chroma/ChromaRig.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <fcntl.h>

namespace bindery::test {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;
using namespace chroma;

template <typename Number>
QJsonValue number(Number value)
{
    return static_cast<qint64>(value);
}

template <typename Number>
QJsonValue numberOr(const std::optional<Number>& value, const QJsonValue& otherwise = {})
{
    return value ? number(*value) : otherwise;
}

QJsonArray listOf(const std::vector<std::int64_t>& ids)
{
    QJsonArray list;
    std::ranges::transform(ids, std::back_inserter(list), number<std::int64_t>);
    return list;
}

QJsonObject statisticsOf(const CollectionRow& collection)
{
    const auto& folder = collection.folder;
    QJsonObject statistics{{"database", escapedForDisplay(collection.database)},
                           {"name", escapedForDisplay(collection.name)},
                           {"dimension", numberOr(collection.expected.dimension)},
                           {"records", number(collection.records.size())},
                           {"vector_segment", escapedForDisplay(collection.vectorSegment)},
                           {"folder_exists", folder.stamp.has_value()},
                           {"metadata_watermark", numberOr(collection.metadataWatermark)},
                           {"vector_watermark", numberOr(collection.vectorWatermark)},
                           {"queue_rows", number(collection.queueRows)},
                           {"queue_prunable", number(collection.prunableRows)},
                           {"records_without_vector", numberOr(collection.missingVectors, "unknown")}};
    if (folder.stamp) {
        statistics["header_count"] = folder.header ? number(folder.header->count) : "unreadable";
        statistics["pickle_ids"] = numberOr(folder.idCount, collection.missingVectors ? QJsonValue() : "unreadable");
    }
    if (folder.deletedSlots)
        statistics["deleted_slots"] = number(*folder.deletedSlots);
    if (folder.hasValidLinks)
        statistics["link_lists_valid"] = *folder.hasValidLinks;
    return statistics;
}

/// In the shape of the samples' expected.json.
QJsonObject statisticsOf(const Scan& scan)
{
    const auto& contents = scan.contents;
    QJsonObject migrations;
    for (const auto& [kind, version] : contents.migrations)
        migrations[escapedForDisplay(kind)] = number(version);
    QJsonArray all;
    for (const auto& collection : contents.collections)
        all.append(statisticsOf(collection));
    QJsonObject orphans;
    for (const auto& [name, stamp, doubt] : scan.orphans)
        orphans[escapedForDisplay(name)] = number(stamp.value().bytes());
    const auto& drift = contents.drift.value();
    return {{"migrations", migrations},
            {"page_count", number(scan.health.pages)},
            {"freelist_count", number(scan.health.freePages)},
            {"automatically_purge", contents.prunesItself.value()},
            {"queue_rows", number(contents.queueRows)},
            {"queue_max_seq_id", numberOr(contents.lastSequence)},
            {"collections", all},
            {"orphan_folders", orphans},
            {"fts", QJsonObject{{"missing", listOf(drift.missing)},
                                {"extra", listOf(drift.extra)},
                                {"different", listOf(drift.different)}}},
            {"orphan_array_rows", number(contents.orphanListRows.size())}};
}

std::string queueRow(int operation, const std::string& id, const std::string& vector = "NULL")
{
    return "INSERT INTO embeddings_queue SELECT NULL, " + std::to_string(operation) + ", topic, '" + id + "', " + vector
           + ", encoding, '{}' FROM embeddings_queue LIMIT 1;";
}

/// The vector (2, 2).
const std::string otherVector = "x'0000004000000040'";
const std::string applied =
    "UPDATE max_seq_id SET seq_id = (SELECT max(seq_id) FROM embeddings_queue) WHERE seq_id >= 10;";

} // namespace

class ChromaReaderTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theSamplesHaveTheirExpectedFigures_data()
    {
        QTest::addColumn<QString>("codes");
        for (const auto* sample : {"healthy", "healthy-1.2.1", "free-pages", "fts-nul-byte"})
            QTest::newRow(sample) << "";
        QTest::newRow("fts-drift") << "search.drift";
        QTest::newRow("hot-journal") << "sqlite.journal.hot";
        QTest::newRow("missing-segment") << "folder.missing record.no-vector";
        QTest::newRow("orphan-segments") << "folder.orphan metadata.orphan-lists";
        QTest::newRow("queue-backlog") << "queue.backlog";
        QTest::newRow("queue-emptied") << "watermark.above-queue";
        QTest::newRow("torn-header-replayable") << "folder.torn queue.backlog";
        QTest::newRow("torn-pickle") << "folder.torn record.no-vector";
    }
    void theSamplesHaveTheirExpectedFigures()
    {
        REQUIRE_SAMPLES();
        ChromaRig rig(QTest::currentDataTag());
        const auto contents = rig.sandbox.contents();
        if (!scanOf(rig.inspect()).contents.schema.has("embedding_metadata_array"))
            rig.expected["orphan_array_rows"] = 0;
        QCOMPARE(statisticsOf(scanOf(rig.inspect())), rig.expected);
        QTEST(rig.codes(), "codes");
        QCOMPARE(rig.run("inspect @/store --deep")["figures"]["searchFaults"].isDouble(), true);
        QCOMPARE(rig.run("search @/store nothing").status, 0);
        QVERIFY(rig.run("repair @/store").status < 2);
        QVERIFY(rig.sandbox.contents() == contents);
    }

    void theHealthySampleHasItsVectorsAndValues()
    {
        REQUIRE_SAMPLES();
        ChromaRig rig("healthy");
        QCOMPARE(rig.run("export @/store notes @/notes.jsonl")["records"], 6);
        const auto text = rig.sandbox.read("notes.jsonl");
        QCOMPARE(
            std::string(linesOf(text).at(1)),
            R"({"id":"doc-001","document":"Note 1: barley goes well with iceberg.","uri":null,"metadata":{"chunk":1,"draft":false,)"
            R"("score":0.25,"source":"notes/barley.md"},"embedding":[1.0,0.5,1.0,1.0]})");
        QVERIFY(linesOf(text).at(5).starts_with(
            R"({"id":"no-text","document":null,"uri":"photos/shelf.png","metadata":{"tags":["jar","lid"]})"));
        // Under cosine the folder has it scaled to length 1.
        rig.run("export @/store recipes @/recipes.jsonl");
        const auto line = QByteArray::fromStdString(std::string(linesOf(rig.sandbox.read("recipes.jsonl")).at(1)));
        const auto record = QJsonDocument::fromJson(line).object();
        QCOMPARE(record["metadata"]["chunk"], 99);
        QVERIFY(std::abs(record["embedding"][0].toDouble() - 4) < 1e-5);
    }

    void aLostFolderNamesItsRecords()
    {
        REQUIRE_SAMPLES();
        ChromaRig rig("missing-segment");
        QCOMPARE(rig.finding("chroma.record.no-vector").count, 17);
        QVERIFY(keysWith(rig.inspect(), "no-vector").startsWith("recipes/doc-000 recipes/doc-004"));
        // The queue row at the watermark still has one that Chroma would not replay.
        QCOMPARE(rig.run("export @/store recipes @/out")["withoutVector"], 16);
    }

    void anyOfItsPathsFindsTheStore()
    {
        const ChromaRig rig;
        for (const auto& path :
             {""s, "store"s, collections::databasePath, collections::folderPath(), ChromaRig::file("header.bin")})
            QVERIFY2(rig.sandbox.store(path) == rig.store, path.c_str());
    }

    void theQueueIsReplayedAsChromaWould_data()
    {
        QTest::addColumn<std::string>("script");
        QTest::addColumn<QString>("codes");
        QTest::addColumn<std::string>("vector");
        const std::string forget =
            "DELETE FROM embeddings WHERE embedding_id = 'r1'; DELETE FROM embedding_metadata WHERE id = 2;"
            "DELETE FROM embedding_fulltext_search WHERE rowid = 2;";
        QTest::newRow("a folder that lags") << ""s << "" << "[1.0,1.0]"s;
        QTest::newRow("adding an id again") << queueRow(0, "r1", otherVector) + applied << "" << "[1.0,1.0]"s;
        QTest::newRow("an update") << queueRow(1, "r1", otherVector) + applied << "" << "[2.0,2.0]"s;
        QTest::newRow("adding after an update")
            << queueRow(2, "r1", "x'0000803f0000803f'") + queueRow(1, "r1", "x'0000803f0000803f'")
                   + queueRow(0, "r1", otherVector) + applied
                   + "UPDATE embeddings SET seq_id = 13; UPDATE max_seq_id SET seq_id = 13; DELETE FROM embeddings "
                     "WHERE id > 8;"
                     "DELETE FROM embedding_metadata WHERE id > 8; DELETE FROM embedding_fulltext_search WHERE rowid > "
                     "8;"
                     "INSERT INTO embeddings_queue (seq_id) VALUES (1), (2), (3), (4), (5), (6), (7)"
            << "" << "[1.0,1.0]"s;
        QTest::newRow("an update of metadata") << queueRow(1, "r1") + applied << "" << "[1.0,1.0]"s;
        QTest::newRow("updating and deleting nothing")
            << queueRow(1, "x", otherVector) + queueRow(3, "y") + applied << "" << "[1.0,1.0]"s;
        QTest::newRow("a delete") << queueRow(3, "r1") + forget + applied << "" << "[2.0,1.0]"s;
        QTest::newRow("tables that lag") << queueRow(3, "r1") + queueRow(0, "new", otherVector) << "" << "[2.0,1.0]"s;
        QTest::newRow("a vector without a record") << forget << "folder.out-of-step" << "[2.0,1.0]"s;
        QTest::newRow("a record without a vector")
            << queueRow(3, "r1") + applied << "folder.out-of-step record.no-vector" << "null"s;
    }
    void theQueueIsReplayedAsChromaWould()
    {
        QFETCH(std::string, script);
        QFETCH(std::string, vector);
        ChromaRig rig;
        rig.sql(script);
        QTEST(rig.codes(), "codes");
        QVERIFY(linesOf(rig.records()).at(1).ends_with(vector + '}'));
    }

    void damageToTheFolderIsNamed_data()
    {
        QTest::addColumn<std::string>("file");
        QTest::addColumn<qint64>("offset");
        QTest::addColumn<std::string>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<int>("lost");
        const auto row = [](const char* name, std::string_view file, qint64 offset, const std::string& bytes,
                            const char* cause,
                            int lost) { QTest::newRow(name) << std::string(file) << offset << bytes << cause << lost; };
        row("a cut header", files::header, 40, "", "has 40 of its 100", 0);
        row("an absurd count", files::header, 20, std::string(8, '\x7F'), "counts", 0);
        row("an absurd count with room for it", files::header, 12, "\0\0\0\x70\0\0\0\0\0\0\0\x70"s, "the header needs",
            0);
        row("an absurd slot", files::header, 28, std::string(8, '\xFF'), "do not fit", 0);
        row("no entry", files::header, 56, "\x08", "entry", 0);
        row("cut data", files::data, qint64{148} * 3, "", "the header needs", 4);
        row("a wrong label", files::data, 140, "\x63", "labels", 1);
        row("a repeated label", files::data, 140, "\x02", "Slot 1", 6);
        row("too many neighbours", files::data, 0, "\x21", "links to slots", 0);
        row("a neighbour that is none", files::data, 0, "\x01\0\0\0\x08"s, "links to slots", 0);
        row("cut lengths", files::lengths, 4, "", "the header needs", 0);
        row("emptied links", files::links, 0, "", "breaks off", 0);
        row("bad links", files::links, 0, "\x01", "impossible length", 0);
        row("runaway links", files::links, qint64{4} << 40, "", "has grown to", 0);
        row("a cut id map", files::idMap, 30, "", "breaks off", 7);
        row("no id map", files::idMap, -1, "", "is missing", 7);
        row("no data", files::data, -1, "", "is missing", 7);
    }
    void damageToTheFolderIsNamed()
    {
        QFETCH(std::string, file);
        QFETCH(qint64, offset);
        QFETCH(std::string, bytes);
        QFETCH(QString, cause);
        QFETCH(int, lost);
        ChromaRig rig;
        if (offset < 0)
            rig.sandbox.remove(ChromaRig::file(file));
        else if (bytes.empty())
            rig.resize(file, static_cast<std::uint64_t>(offset));
        else
            rig.overwrite(file, static_cast<std::size_t>(offset), bytes);
        const auto finding = rig.finding("chroma.folder.torn");
        QVERIFY2(finding.message.contains(cause), qPrintable(finding.message));
        const bool areVectorsWhole = lost == 0 && cause != "has grown to" && (file != files::header || offset != 12);
        QCOMPARE(finding.repair, areVectorsWhole ? RepairClass::Choice : RepairClass::Refused);
        // Without an id map Chroma takes the folder for empty, and does not replay the row at the watermark either.
        QCOMPARE(statisticOf(rig.inspect(), "withoutVector"), lost + (offset < 0 && file == files::idMap ? 1 : 0));
        QCOMPARE(rig.run("export @/store log @/out")["withoutVector"], lost);
    }

    void aWriteThatChangesNothingIsNotPending()
    {
        ChromaRig rig;
        rig.sql(queueRow(3, "nothing"));
        QVERIFY(rig.inspect().findings.empty());
        rig.sql(queueRow(3, "r1"));
        QCOMPARE(rig.finding("chroma.queue.pending").count, 1);
    }

    void aPickleIsOnlyData_data()
    {
        QTest::addColumn<std::string>("pickle");
        QTest::addColumn<int>("error");
        const auto start = "\x80\x03}(X\x0B\0\0\0id_to_label}"s;
        constexpr int damaged = -1;
        QTest::newRow("empty") << start + "u." << 0;
        QTest::newRow("in batches") << start
                                           + "(X\x01\0\0\0"
                                             "aJ\x01\0\0\0u(X\x01\0\0\0bJ\x02\0\0\0uu."s
                                    << 0;
        QTest::newRow("a call") << "cos\nsystem\n(S'true'\ntR."s << ENOTSUP;
        QTest::newRow("a huge text") << start + "(X\xFF\xFF\xFF\xFF" << damaged;
        QTest::newRow("no mark") << "}u."s << damaged;
        QTest::newRow("no id map") << "}."s << damaged;
        QTest::newRow("a label that is none") << start + "(X\x01\0\0\0aNuu."s << damaged;
        QTest::newRow("endless nesting") << std::string(100'000, '(') << EFBIG;
    }
    void aPickleIsOnlyData()
    {
        QFETCH(std::string, pickle);
        const auto ids = IdMap::read(pickle);
        const auto error = ids ? Error() : ids.error();
        QTEST(error.kind == Error::Kind::Damaged ? -1 : error.number, "error");
    }

    void whatCannotBeCheckedIsNotCalledTorn_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("pickle") << "does not read";
        QTest::newRow("permission") << "denied";
        QTest::newRow("link") << "a link";
    }
    void whatCannotBeCheckedIsNotCalledTorn()
    {
        QFETCH(QString, cause);
        ChromaRig rig(false);
        const std::string_view how = QTest::currentDataTag();
        const auto folder = rig.sandbox.path(collections::folderPath());
        rig.resize(files::header, 40);
        const AsOrdinaryUser user(rig.sandbox);
        if (how == "pickle")
            rig.overwrite(files::idMap, 2, "S");
        else if (how == "permission")
            fs::permissions(rig.sandbox.path(ChromaRig::file(files::idMap)), fs::perms::none);
        if (how == "link") {
            fs::rename(folder, rig.sandbox.path("elsewhere"));
            fs::create_directory_symlink(rig.sandbox.path("elsewhere"), folder);
        }
        QCOMPARE(rig.codes(), "folder.unmeasured");
        QVERIFY(rig.finding("chroma.folder.unmeasured").message.contains(cause));
        QCOMPARE(rig.inspect().countItems(ItemState::Unmeasured), 10);
        COMPARE_STATUS(rig.repairWith("folder.torn queue.backlog"), Status::NothingToDo);
    }

    void aSegmentIdCannotLeadOutOfTheStore()
    {
        ChromaRig rig;
        rig.sql("UPDATE segments SET id = '../elsewhere' WHERE scope = 'VECTOR'");
        QCOMPARE(rig.codes(), "collection.incomplete folder.orphan");
        QCOMPARE(rig.finding("chroma.folder.orphan").repair, RepairClass::Refused);
    }

    void aNulInADocumentIsKept()
    {
        ChromaRig rig;
        rig.sql("UPDATE embedding_metadata SET string_value = 'a' || char(0) || 'b' WHERE id = 1 AND key = "
                "'chroma:document';"
                "UPDATE embedding_fulltext_search SET string_value = 'a' || char(0) || 'b' WHERE rowid = 1");
        QCOMPARE(rig.codes(), "");
        QCOMPARE(rig.finding("chroma.document.nul").repair, RepairClass::None);
        QVERIFY(rig.records().starts_with(R"(log {"id":"r0","document":"a\u0000b")"));
        rig.sql("UPDATE embedding_fulltext_search SET string_value = 'a' || char(0) || 'c' WHERE rowid = 1");
        QCOMPARE(rig.codes(), "search.only-copy");
    }

    void anEmptySearchRowWithoutADocumentIsTolerated()
    {
        ChromaRig rig;
        rig.sql("DELETE FROM embedding_metadata WHERE id = 1; UPDATE embedding_fulltext_search SET string_value = '' "
                "WHERE rowid = 1");
        QCOMPARE(rig.codes(), "");
    }

    void aProcessWithAFileOpenHoldsTheStore_data()
    {
        QTest::addColumn<std::string>("path");
        QTest::newRow("the database") << collections::databasePath;
        QTest::newRow("a vector file") << ChromaRig::file(files::data);
    }
    void aProcessWithAFileOpenHoldsTheStore()
    {
        QFETCH(std::string, path);
        ChromaRig rig;
        collections::addOrphan(rig.sandbox);
        Bystander client(
            [&] { return std::make_shared<Descriptor>(::open(rig.sandbox.path(path).c_str(), O_RDONLY)); });
        QCOMPARE(rig.inspect().lock.state, LockState::Held);
        QVERIFY(rig.inspect().lock.evidence.first().contains(escapedForDisplay(client.pid())));
        QCOMPARE(refusalOf(rig.repairWith()), "lock.held");
        client.kill();
        QCOMPARE(rig.inspect().lock.state, LockState::Unknown);
        QCOMPARE(refusalOf(rig.repair()), "lock.unknown");
        COMPARE_STATUS(rig.repairWith(), Status::Done);
        QCOMPARE(refusalOf(rig.undo()), "lock.unknown");
    }

    void aRecordOpensWithItsNeighbours()
    {
        ChromaRig rig;
        const auto inspection = rig.inspect();
        const auto document = inspection.details->open(inspection, "log/r7");
        QCOMPARE(document.source, "Entry number 7");
        QCOMPARE(document.fields.at(0).value, "log.md");
        QVERIFY(document.fields.at(1).value.startsWith("2 dimensions, length 7.07"));
        QCOMPARE(document.links.at(0).target + document.links.at(1).target + document.links.at(2).target,
                 "log/r6log/r8log/r5");
        QCOMPARE(document.links.at(2).note, "Distance 4");
    }

    void theFirstRowsComeWithoutAnyCheck()
    {
        ChromaRig rig;
        rig.resize(files::header, 40);
        const auto outline = formatOf(rig.store).outline(rig.store).value();
        QCOMPARE(outline.countItems(ItemState::Unmeasured), 10);
        QVERIFY(outline.findings.empty());
        QCOMPARE(outline.details->open(outline, "log/r3").source, "Entry number 3");
    }

    void collectionsOfOtherDatabasesAreKeptApart()
    {
        ChromaRig rig;
        rig.sql(
            "INSERT INTO databases VALUES ('1', 'a/b', 'default_tenant'); UPDATE collections SET database_id = '1'");
        QCOMPARE(rig.inspect().items.front().key, "log@a%2Fb/r0");
        QCOMPARE(rig.run("export @/store log@a%2Fb @/out")["records"], 10);
        QVERIFY(rig.run("export @/store log @/out")["message"].toString().endsWith("The store has: log@a%2Fb."));
        QCOMPARE(rig.run("export @/store log@a%2Fb @/store/out").status, 2);
    }

    void versionsAreComparedByContent()
    {
        ChromaRig rig;
        QCOMPARE(rig.run("checkpoint @/store")["items"], 10);
        QCOMPARE(rig.run("search @/store 7").list("hits", "id"), "r7");
        rig.sql(queueRow(1, "r1", otherVector) + queueRow(3, "r2") + applied + "DELETE FROM embeddings WHERE id = 3");
        const auto diff = rig.run("diff @/store --from checkpoint:1");
        QCOMPARE(diff.list("removed") + ' ' + diff.list("changed"), "r2 r1");
        QCOMPARE(rig.finding("history.vanished").count, 1);
        rig.resize(files::idMap, 30);
        QCOMPARE(rig.run("diff @/store --from checkpoint:1").status, 3);
        QCOMPARE(rig.run("checkpoint @/store").status, 3);
    }
};

const Suite<ChromaReaderTest> chromaReaderSuite;

} // namespace bindery::test

#include "ChromaReaderTest.moc"
