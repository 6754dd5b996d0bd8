// What every format owes, whoever wrote it. The numbers are those of the promises in docs/safety.md.

#include "model/discovery/Discovery.h"
#include "model/records/Stream.h"
#include "model/store/Formats.h"
#include "model/store/Headline.h"
#include "repair/examine/Versions.h"
#include "tests/contract/Specimen.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <filesystem>

namespace bindery::test {
namespace {

using cli::ExitStatus;

std::vector<Record> recordsIn(const Store& store)
{
    Progress progress;
    const auto version = readCurrent(store, progress).value();
    std::vector<Record> records;
    for (const auto& entry : version->entries) {
        if (entry.isItem)
            records.push_back(recordOf(*version, entry).value());
    }
    return records;
}

std::string collectionOf(const Record& record)
{
    return record.collection.empty() ? "default" : record.collection;
}

/// What the store serves, without the bytes that may differ when a database gets its rows back.
std::map<std::string, std::string> entriesIn(const Store& store)
{
    Progress progress;
    const auto version = readCurrent(store, progress).value();
    std::map<std::string, std::string> entries;
    for (const auto& entry : version->entries)
        entries[entry.key] = entry.hash.hex();
    return entries;
}

} // namespace

class FormatContract : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() { addEveryRegisteredFormat(); }

    void itIsFoundAndNamed()
    {
        QFETCH_GLOBAL(QString, format);
        Specimen specimen(format);
        QCOMPARE(&formatOf(specimen.store), findFormat(format.toStdString()));
        QVERIFY(specimen.sandbox.store(locationOf(specimen.store).substr(specimen.sandbox.path().size() + 1))
                == specimen.store);
        QCOMPARE(std::ranges::count(discoverBelow(specimen.sandbox.path(), specimen.progress)->stores, specimen.store),
                 1);
        const auto words = vocabularyOf(specimen.store);
        QVERIFY(!words.format.isEmpty() && !words.items.isEmpty() && !words.scope.isEmpty());
        const auto kinds = allFindingKinds();
        for (const auto& finding : specimen.examine(specimen.store).inspection.findings)
            QVERIFY2(std::ranges::count(kinds, finding.kind) > 0, finding.kind->code.begin());
    }

    void everyRecordIsListedAndOpens()
    {
        QFETCH_GLOBAL(QString, format);
        Specimen specimen(format);
        const auto inspection = specimen.examine(specimen.store).inspection;
        const auto records = recordsIn(specimen.store);
        QVERIFY(!records.empty());
        QVERIFY(std::ranges::is_sorted(inspection.items, std::less(), &Item::key));
        for (const auto& record : records) {
            QVERIFY2(inspection.findItem(record.key) != nullptr, record.key.c_str());
            const auto document = inspection.details->open(inspection, record.key);
            QCOMPARE(document.key, record.key);
            QVERIFY(!document.title.isEmpty());
        }
        for (const auto& extra : inspection.extraDocuments)
            QVERIFY2(!inspection.details->open(inspection, extra.key).title.isEmpty(), extra.key.c_str());
        QVERIFY(!inspection.details->open(inspection, "no/such record").problem.isEmpty());
    }

    void itsRecordsAreExportedAndSearched()
    {
        QFETCH_GLOBAL(QString, format);
        Specimen specimen(format);
        const auto records = recordsIn(specimen.store);
        const auto& first = records.front();
        const Sandbox elsewhere;
        specimen.run({"export", collectionOf(first), elsewhere.path("out.jsonl")});
        QSet<QString> exported;
        const auto lines = elsewhere.read("out.jsonl");
        for (const auto line : linesOf(lines))
            exported << QJsonDocument::fromJson(QByteArray::fromStdString(std::string(line)))["id"].toString();
        for (const auto& record : records)
            QCOMPARE(exported.contains(fromUtf8Lossy(record.id)), record.collection == first.collection);
        QCOMPARE(specimen.run({"export", "no such one", elsewhere.path("none.jsonl")}).status, ExitStatus::BadUsage);
        QVERIFY(!elsewhere.exists("none.jsonl"));

        const auto hits = specimen.run({"search", first.title}).json["hits"].toArray();
        QVERIFY(std::ranges::any_of(hits, [&](const QJsonValue& hit) { return hit["id"] == fromUtf8Lossy(first.id); }));
    }

    void promise1LookingChangesNothing()
    {
        QFETCH_GLOBAL(QString, format);
        Specimen specimen(format);
        const Sandbox elsewhere;
        const auto before = specimen.state();
        const std::vector<std::vector<std::string>> lines{
            {"inspect", "--items", "--deep"},
            {"repair"},
            {"versions", "--deep"},
            {"checkpoint"},
            {"diff", "--from", "checkpoint:1"},
            {"promote", "checkpoint:1"},
            {"search", "the"},
            {"export", collectionOf(recordsIn(specimen.store).front()), elsewhere.path("out.jsonl")},
            {"history"}};
        for (const auto& words : lines) {
            const auto reply = specimen.run(words);
            QVERIFY2(reply.status != ExitStatus::BadUsage, qPrintable(reply.error));
            QVERIFY2(specimen.state() == before, words.front().c_str());
        }
        QCOMPARE(specimen.run({"diff", "--from", "checkpoint:1"}).json["changes"].toArray(), QJsonArray());
    }

    void promise2UnreadableIsNotEmpty()
    {
        QFETCH_GLOBAL(QString, format);
        Specimen specimen(format);
        const auto items = specimen.examine(specimen.store).inspection.items.size();
        const AsOrdinaryUser user(specimen.sandbox);
        QCOMPARE(specimen.run({"checkpoint"}).status, ExitStatus::Done);
        for (const auto& file : specimen.files()) {
            const auto path = specimen.sandbox.path(file);
            const auto mode = std::filesystem::status(path).permissions();
            std::filesystem::permissions(path, std::filesystem::perms::none);
            const auto inspection = specimen.examine(specimen.store).inspection;
            QVERIFY2(inspection.items.size() == items || verdictLabel(inspection) != "Healthy", file.c_str());
            QVERIFY2(specimen.run({"diff", "--from", "checkpoint:1"}).json["removed"].toArray().isEmpty(),
                     file.c_str());
            std::filesystem::permissions(path, mode);
        }
    }

    void promise2ACancelledScanLicensesNothing()
    {
        QFETCH_GLOBAL(QString, format);
        Specimen specimen(format);
        specimen.progress.cancel();
        const auto inspection = specimen.examine(specimen.store).inspection;
        QVERIFY(inspection.cancelled);
        QCOMPARE(verdictLabel(inspection), "Not fully checked");
        const auto plan = makePlan(inspection, {}, {});
        QVERIFY(plan.isEmpty() && !plan.blockers.empty());
    }

    void promises3And8ThePreviewRunsAndIsUndone()
    {
        QFETCH_GLOBAL(QString, format);
        Specimen specimen(format);
        const auto files = specimen.sandbox.storeContents();
        const auto entries = entriesIn(specimen.store);
        const auto preview = specimen.run({"repair"}).json;
        const auto other = specimen.run({"repair", "--apply", "--stopped", "--plan", "another"});
        QVERIFY(!other.json["applied"].toBool());
        QVERIFY(specimen.sandbox.storeContents() == files);

        const auto applied =
            specimen.run({"repair", "--apply", "--stopped", "--plan", preview["plan"].toString().toStdString()});
        const bool hasSteps = !preview["steps"].toArray().isEmpty();
        QVERIFY2(applied.json["applied"].toBool() == hasSteps, qPrintable(applied.error));
        QCOMPARE(preview["lost"].toArray(), QJsonArray());
        if (hasSteps)
            specimen.run({"undo", "--stopped"});
        QVERIFY(entriesIn(specimen.store) == entries);
    }

    void promise10NoLossSinceACheckpointIsHealthy()
    {
        QFETCH_GLOBAL(QString, format);
        Specimen specimen(format);
        specimen.run({"repair", "--apply", "--stopped", "--purge"});
        specimen.run({"purge"});
        QCOMPARE(specimen.run({"checkpoint"}).status, ExitStatus::Done);
        const auto items = specimen.examine(specimen.store).inspection.countItems(ItemState::Ok);
        int harmful = 0;
        for (const auto& file : specimen.files()) {
            const auto bytes = specimen.sandbox.read(file);
            for (const auto& damaged :
                 {std::string(), bytes.substr(0, bytes.size() / 2), std::string(bytes.size(), '\0')}) {
                specimen.sandbox.write(file, damaged);
                const auto inspection = specimen.examine(specimen.store).inspection;
                const bool hasLost = inspection.unreadable || inspection.countItems(ItemState::Ok) < items;
                harmful += hasLost ? 1 : 0;
                QVERIFY2(!hasLost || verdictLabel(inspection) != "Healthy", file.c_str());
            }
            specimen.sandbox.write(file, bytes);
        }
        QVERIFY(harmful > 0);
    }
};

const Suite<FormatContract> formatContractSuite;

} // namespace bindery::test

#include "FormatContract.moc"
