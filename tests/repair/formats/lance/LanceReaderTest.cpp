#include "model/discovery/Discovery.h"
#include "model/formats/lance/Compression.h"
#include "model/formats/lance/Fault.h"
#include "model/records/Retrieval.h"
#include "model/store/Headline.h"
#include "tests/repair/formats/lance/LanceDesk.h"

#include <random>

namespace bindery::test {

namespace fs = std::filesystem;
using namespace std::string_literals;
using tables::manifestOf;
using tables::notes;

class LanceReaderTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void eachFixtureGetsItsVerdict()
    {
        const auto lines = tables::linesOfTsv("expected.tsv");
        QCOMPARE(lines.size(), 24);
        for (const auto& cells : lines) {
            const auto answer = LanceDesk(cells[0]).run("inspect @kb");
            const auto textOf = [](const QJsonValue& value) { return value.toVariant().toString().toStdString(); };
            const std::vector found{cells[0], textOf(answer["verdict"]), textOf(answer["counts"]["items"]),
                                    textOf(answer["counts"]["failed"]), textOf(answer["reclaimable"]["files"])};
            QCOMPARE(found, cells);
        }
    }

    void anExportHasWhatTheOwnerServes()
    {
        const auto tables = tables::linesOfTsv("served.tsv");
        QCOMPARE(tables.size(), 25);
        for (const auto& cells : tables) {
            std::multiset<std::string> lines;
            for (const auto& record : LanceDesk(cells[0]).exported(cells[1]))
                lines.insert((record["id"].toString() + '\t' + record["document"].toString() + '\n').toStdString());
            QVERIFY2(sha256Hex({std::accumulate(lines.begin(), lines.end(), ""s)}) == cells[3],
                     (cells[0] + '/' + cells[1]).c_str());
        }
    }

    void vectorsAndFieldsAreDecodedInEveryFormat()
    {
        for (const auto* fixture : {"healthy", "healthy-format21", "healthy-format20", "healthy-legacy"}) {
            const auto vector = LanceDesk(fixture).exported().back()["embedding"].toArray();
            QCOMPARE((QJsonArray{vector[0], vector[1], vector[2], vector[3]}), (QJsonArray{29, 14.5, 1, 1}));
        }
        LanceDesk desk("encodings");
        for (int row = 0; const auto& record : desk.exported("short"))
            QCOMPARE(record["embedding"][0], row++ % 11 == 5 ? QJsonValue(QJsonValue::Undefined) : QJsonValue(row - 1));
        for (int row = 0; const auto& record : desk.exported("runs")) {
            const auto fields = record["metadata"].toObject();
            QCOMPARE(fields["shelf"], "Shelf " + QString::number(row / 300));
            QCOMPARE(fields["mark"].toString(), row > 900 ? "" : 'm' + QString::number(row % 4));
            QCOMPARE(fields.contains("same"), row++ % 2 == 0);
        }
    }

    void aColumnOfAnUnknownTypeIsLeftOutAloneAndNamed()
    {
        LanceDesk desk("types");
        const auto inspection = desk.inspect();
        QCOMPARE(verdictLabel(inspection), "Not fully checked");
        QCOMPARE(inspection.countItems(ItemState::Ok), 3);
        // The first two rows differ only in their list.
        QCOMPARE(desk.finding("record.duplicate").count, 0);
        QCOMPARE(desk.run("export @kb mixed @out").list("withoutFields"), "tags");
        QVERIFY(desk.sandbox.read("out").starts_with(
            R"({"id":"1","document":"The longer of two texts","uri":null,"metadata":{"done":true,"large":18446744073709551615,)"
            R"("other":[1.5,2.0],"payload.kind":"x","ratio":0.1,"small":-3,"title":"One"},"embedding":[0.5,-2.0]})"));
        QCOMPARE(desk.run("checkpoint @kb").status, 0);
        QVERIFY(desk.text("diff @kb --from checkpoint:1").contains("were not compared: tags."));
    }

    void anUnknownEncodingIsNoDamage()
    {
        LanceDesk desk("healthy");
        desk.edit(tables::dataFileOf(desk.sandbox, 1),
                  [](std::string& bytes) { bytes[bytes.rfind("PageLayout")] = 'C'; });
        QCOMPARE(desk.problems(), "");
        QVERIFY(desk.finding("lance.column.unmeasured").message.contains("“vector”"));
        const auto records = desk.exported();
        QCOMPARE(std::ranges::count_if(records, [](const QJsonObject& it) { return it["embedding"].isNull(); }), 10);
        QCOMPARE(std::ranges::count_if(records, [](const QJsonObject& it) { return it["document"].isString(); }), 28);
    }

    void aRepeatedIdGivesWayToTheAddress()
    {
        LanceDesk desk("flawed");
        const auto records = desk.exported();
        QCOMPARE(records[2]["id"], "row@0.2");
        QCOMPARE(records[2]["metadata"]["id"], "note-2");
        QCOMPARE(records[3]["id"], "note-3");
        QCOMPARE(desk.finding("record.duplicate").items, (std::vector{"row@1.0"s, "row@1.1"s}));
    }

    void aVersionHasItsTimeRowsTagsAndOwnBytes()
    {
        LanceDesk desk("healthy-indexed");
        const auto answer = desk.run("inspect @kb");
        QCOMPARE(answer.list("generations", "role"), "live old old old old old old old");
        const auto second = answer["generations"][6];
        QCOMPARE(second["tags"], QJsonArray{"reviewed"});
        QCOMPARE(second["documents"], 22);
        QCOMPARE(second["bytes"], 522 + 124);
        QVERIFY(second["time"].toString().startsWith("2026-12-29T04:45:1"));
        QCOMPARE(answer["oldVersionBytes"], 6804);
        QCOMPARE(desk.run("discover @")["stores"][0]["oldVersionBytes"], 6804);
    }

    void versionsAreComparedWithoutWhatTheyShare()
    {
        LanceDesk desk("healthy");
        QCOMPARE(desk.run("diff @kb --from 2 --to 3").list("removed"), "note-3 note-7");
        // Any look into this fragment would show as a gap.
        desk.sandbox.write(tables::dataFileOf(desk.sandbox, 1), "Garbled");
        const auto answer = desk.run("diff @kb --from notes.lance:2");
        QCOMPARE(answer["gaps"], QJsonArray());
        QCOMPARE(answer["added"].toArray().size(), 8);
        QVERIFY(desk.text("diff @kb --from 2").contains("Removed: 2. Added: 8. Unchanged: 20."));
        QCOMPARE(desk.run("diff @kb --from 1 --to 2")["gaps"].toArray().size(), 1);
    }

    void anUpsertIsAChangeAndACompactionIsNone()
    {
        LanceDesk desk("old-versions");
        QVERIFY(desk.text("diff @kb --from 1 --to 2").contains("Changed: 1. Unchanged: 19."));
        QVERIFY(desk.text("diff @kb --from 15").contains("The two versions hold the same."));
    }

    void aRecordOpensWithItsNeighbours()
    {
        const auto ofDeletedStore = LanceDesk("healthy").inspect();
        LanceDesk desk("healthy");
        const auto opened = desk.inspect();
        const auto document = opened.details->open(opened, "notes/note-4");
        QVERIFY(document.source.startsWith("Note 4"));
        QCOMPARE(document.links.size(), 10);
        QCOMPARE(document.links.front().target, "notes/note-5");
        QVERIFY(!ofDeletedStore.details->open(ofDeletedStore, "notes/note-4").problem.isEmpty());
    }

    void aQuerySaysWhetherTheOwnerMayAnswerOtherwise()
    {
        const auto summaryOf = [](const std::string& fixture) {
            LanceDesk desk(fixture);
            return retrieve(desk.inspect(), {.item = "note-4"}, desk.progress).value().summary();
        };
        QVERIFY(summaryOf("healthy").contains("does the same"));
        QVERIFY(summaryOf("healthy-indexed").contains("may use an index"));
    }

    void anyPathOfATableMeansItsStore()
    {
        LanceDesk desk("healthy-branch");
        for (const auto& path : {"kb"s, "kb/notes.lance"s, notes + "data", manifestOf(6), ""s})
            QVERIFY2(desk.sandbox.store(path) == desk.store, path.c_str());
        desk.sandbox.copyIn(tables::fixtures + "healthy/notes.lance", "kb/__manifest");
        QCOMPARE(discoverBelow(desk.sandbox.path(), desk.progress)->stores, std::vector{desk.store});

        desk.sandbox.copyIn(tables::fixtures + "healthy/notes.lance", "dataset");
        QCOMPARE(desk.run("inspect @dataset")["counts"]["items"], 28);
        QCOMPARE(desk.run("export @dataset dataset @out")["records"], 28);
        desk.sandbox.copyIn(tables::fixtures + "healthy", "project/output/lancedb");
        QCOMPARE(desk.sandbox.store("project").root, desk.sandbox.path("project/output/lancedb"));
        const auto usual = discoverInUsualPlaces({desk.sandbox.path("project")}, desk.progress).stores;
        QCOMPARE(std::ranges::count(usual, desk.sandbox.store("project"), {}), 1);
    }

    void aGarbledFileIsNamed_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("cause");
        QTest::newRow("a text") << "Note 12" << QByteArray("\xFF") << "a text in it is not UTF-8";
        QTest::newRow("the tail") << "LANC" << QByteArray(4, '\0') << "its end is overwritten";
    }
    void aGarbledFileIsNamed()
    {
        QFETCH(QString, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, cause);
        LanceDesk desk("healthy");
        const auto path = tables::dataFileOf(desk.sandbox, 1);
        desk.edit(path, [&](std::string& bytes) {
            bytes.replace(bytes.rfind(from.toStdString()), static_cast<std::size_t>(to.size()), to.toStdString());
        });
        const auto finding = desk.finding("lance.data.lost");
        QCOMPARE("kb/" + finding.path, path);
        QVERIFY2(finding.message.contains(cause), qPrintable(finding.message));
        QCOMPARE(desk.inspect().countItems(ItemState::Failed), 10);
        QCOMPARE(desk.finding("lance.versions.old").repair, RepairClass::Refused);
        QCOMPARE(desk.exported().size(), 18);
    }

    /// A changed value cannot be seen, since Lance has no checksums. A lost row always can.
    void noGarblingLosesARowUnseen()
    {
        std::mt19937 random(1);
        for (const auto* fixture : {"healthy", "healthy-format20", "healthy-legacy"}) {
            LanceDesk desk(fixture);
            for (const auto& [path, content] : desk.sandbox.contents()) {
                if (!fs::is_regular_file(desk.sandbox.path(path)))
                    continue;
                const auto whole = desk.sandbox.read(path);
                for (int round = 0; round < 20; ++round) {
                    const auto at = random() % whole.size();
                    const auto size = std::min<std::size_t>(16, whole.size() - at);
                    desk.sandbox.write(path, round % 4 == 0 ? whole.substr(0, at)
                                                            : std::string(whole).replace(at, size, size, '\xFF'));
                    const auto inspection = desk.inspect();
                    QVERIFY2(inspection.countItems(ItemState::Ok) == 28 || verdictLabel(inspection) != "Healthy",
                             (path + ' ' + std::to_string(at)).c_str());
                }
                desk.sandbox.write(path, whole);
            }
        }
    }

    void aCompressedBufferCannotExhaustMemory()
    {
        lance::Budget budget;
        lance::Arena arena(budget);
        const auto claiming = [&](const std::string& size) {
            return lance::attempt({}, [&] { decompress(lance::Scheme::Zstandard, size + "frame", arena); }).error();
        };
        QCOMPARE(claiming("\0\0\0\0\1\0\0\0"s).number, EFBIG);
        QCOMPARE(claiming("\1\0\0\0\0\0\0\0"s).kind, Error::Kind::Damaged);
    }

    void aMissingFolderIsTheLossOfItsFiles()
    {
        LanceDesk desk("healthy");
        desk.sandbox.remove(notes + "data");
        QCOMPARE(desk.problems(), "lance.data.lost");
        QCOMPARE(desk.finding("lance.data.lost").repair, RepairClass::Choice);
    }

    void theCountsOfAnEarlyWriterAreNotTrusted()
    {
        LanceDesk desk("healthy-legacy");
        // The first fragment has 12 rows. The writer's name is field 13, which this turns into field 5.
        desk.edit(notes + "_versions/4.manifest",
                  [](std::string& bytes) { bytes = replaced(bytes, "\x20\x0C", "\x20\x0A"); });
        QCOMPARE(desk.problems(), "lance.data.lost");
        desk.edit(notes + "_versions/4.manifest", [](std::string& bytes) { bytes[bytes.rfind("lance") - 4] = 0x2A; });
        QCOMPARE(desk.problems(), "");
        QVERIFY(desk.finding("lance.table.unmeasured").message.contains("early Lance"));
    }

    void aLostVersionShowsWithoutTheHintToo()
    {
        LanceDesk desk("healthy-format20");
        desk.sandbox.remove(notes + "_versions/4.manifest");
        QCOMPARE(desk.problems(), "lance.file.orphan");
        QCOMPARE(desk.finding("lance.file.orphan").repair, RepairClass::Choice);
        desk.sandbox.write(notes + "_versions/4.manifest#1", "Staged");
        QCOMPARE(desk.finding("lance.file.orphan").repair, RepairClass::Safe);
        desk.sandbox.remove(notes + "_versions/3.manifest");
        QCOMPARE(desk.problems(), "lance.manifest.lost");

        LanceDesk legacy("healthy-legacy");
        legacy.sandbox.remove(notes + "_versions/4.manifest");
        QCOMPARE(legacy.problems(), "lance.manifest.lost");
    }

    void bothNamingsAreOnlyReported()
    {
        LanceDesk desk("healthy");
        desk.sandbox.write(notes + "_versions/4.manifest", desk.sandbox.read(manifestOf(4)));
        QCOMPARE(desk.problems(), "lance.manifest.mixed-names");
        QCOMPARE(desk.inspect().verdict(), Verdict::Corrupt);
        QVERIFY(!desk.apply("repair", "--choose lance.versions.old")["applied"].toBool());
    }

    void noLinkIsFollowedOrTakenForALoss_data()
    {
        QTest::addColumn<QString>("path");
        for (const auto* path : {"", "/data", "/_versions", "/_deletions"})
            QTest::newRow(*path == 0 ? "the table" : path) << "kb/notes.lance" + QString(path);
    }
    void noLinkIsFollowedOrTakenForALoss()
    {
        QFETCH(QString, path);
        LanceDesk desk("killed-before-commit");
        desk.move(path.toStdString(), "outside");
        fs::create_symlink(desk.sandbox.path("outside"), desk.sandbox.path(path.toStdString()));
        QCOMPARE(desk.problems(), "lance.table.unmeasured");
        QCOMPARE(desk.inspect().countItems(ItemState::Ok), 0);
        QVERIFY(desk.examine(desk.store).offers.isEmpty());
        QVERIFY(desk.run("export @kb notes @out --format lance").status != 0);
    }

    void aFileNameCannotLeadOutOfTheTable()
    {
        LanceDesk desk("healthy-optimized");
        const auto path = tables::dataFileOf(desk.sandbox, 0);
        const auto name = path.substr(path.rfind('/') + 1);
        const auto outside = "../../../" + name.substr(9);
        desk.move(path, name.substr(9));
        desk.edit(manifestOf(6), [&](std::string& bytes) { bytes = replaced(bytes, name, outside); });
        QCOMPARE(desk.inspect().countItems(ItemState::Unmeasured), 28);
        QCOMPARE(desk.finding("lance.table.read-only").count, 1);
        QCOMPARE(desk.exported().size(), 0);
    }
};

const Suite<LanceReaderTest> lanceReaderSuite;

} // namespace bindery::test

#include "LanceReaderTest.moc"
