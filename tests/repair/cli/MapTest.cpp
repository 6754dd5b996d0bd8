#include "model/codecs/sqlite/Database.h"
#include "model/versions/StoreCaches.h"
#include "tests/repair/SavedDesk.h"
#include "tests/support/Topics.h"
#include "tests/support/Wikis.h"

#include <QXmlStreamReader>

namespace bindery::test {
namespace {

struct MapDesk : Desk {
    explicit MapDesk(const std::vector<toy::Row>& rows = rowsOnThreeTopics())
        : store(toy::write(sandbox, "kb", rows))
    {
    }

    /// Takes a checkpoint, and then writes these.
    void changeTo(const std::vector<toy::Row>& rows)
    {
        run("checkpoint @kb");
        toy::write(sandbox, "kb", rows);
    }
    QString story(const std::string& sides = "@kb --from checkpoint:1")
    {
        return run("diff " + sides)["story"].toVariant().toStringList().join(' ');
    }
    /// The texts of the picture in a report. It fails the test unless that is well-formed.
    QString textsOfPicture(const std::string& command)
    {
        run(command + " --report @report.html");
        const auto html = QString::fromStdString(sandbox.read("report.html"));
        QXmlStreamReader reader(html.first(html.indexOf("</svg>") + 6).mid(html.indexOf("<svg")));
        QStringList texts;
        while (!reader.atEnd()) {
            if (reader.readNext() == QXmlStreamReader::Characters)
                texts << reader.text().toString();
        }
        texts.sort();
        return reader.hasError() || !html.contains("h0") ? "no picture" : texts.join('|');
    }

    Store store;
};

/// How many points have each value of a member.
QString tally(const memory::Answer& answer, const char* member)
{
    std::map<QString, int> counts;
    for (const auto& point : answer["points"].toArray())
        ++counts[point.toObject().value(member).toVariant().toString()];
    QStringList parts;
    for (const auto& [value, count] : counts)
        parts << value + ':' + QString::number(count);
    return parts.join(' ');
}

QString notesOf(const memory::Answer& answer)
{
    return answer["notes"].toVariant().toStringList().join(' ');
}

} // namespace

class MapTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void clustersAreNamedByTheirTellingWords()
    {
        MapDesk desk;
        const auto before = desk.sandbox.storeContents();
        const auto answer = desk.run("map @kb");
        QCOMPARE(answer.status, 0);
        QCOMPARE(tally(answer, "cluster"), "0:30 1:30 2:30");
        for (const auto& each : answer["points"].toArray()) {
            const auto point = each.toObject();
            QCOMPARE(answer["clusters"][point["cluster"].toInt()]["label"].toString(),
                     QStringList({"clay", "glaze", "kiln"}).at(point["id"].toString().mid(1).toInt() / 30));
        }
        QVERIFY(desk.sandbox.storeContents() == before);
    }

    void aClusterOfMostRecordsHasALabelToo()
    {
        auto rows = rowsOnThreeTopics();
        rows.resize(38);
        QCOMPARE(MapDesk(rows).run("map @kb")["clusters"][0]["label"].toString(), "clay");
    }

    void wordsAreFoundWithoutSpacesToo()
    {
        auto rows = rowsOnThreeTopics();
        for (std::size_t number = 0; number < rows.size(); ++number)
            rows[number].text = std::string("关于，") + std::array{"陶土", "釉料", "窑炉"}.at(number / 30);
        auto labels = MapDesk(rows).run("map @kb").list("clusters", "label").split(' ');
        labels.sort();
        QCOMPARE(labels.join(' '), "窑炉 釉料 陶土");
    }

    void aMapIsCachedListedAndForgotten()
    {
        MapDesk desk;
        const auto points = desk.run("map @kb")["points"];
        QCOMPARE(desk.run("kept").list("copies", "kind"), "maps");
        QVERIFY(!desk.data.holds("glaze"));
        const auto path = cachePath(desk.store, CacheKind::Maps);
        const auto written = std::filesystem::last_write_time(path) - std::chrono::hours(1);
        std::filesystem::last_write_time(path, written);
        QCOMPARE(desk.run("map @kb")["points"], points);
        QVERIFY(std::filesystem::last_write_time(path) == written);

        QCOMPARE(desk.run("forget @kb")["maps"].toBool(), true);
        QVERIFY(!std::filesystem::exists(path));
        QCOMPARE(desk.run("map @kb")["points"], points);
    }

    void aDamagedCacheIsReplacedAndANewerOneLeftAlone()
    {
        MapDesk desk;
        const auto points = desk.run("map @kb")["points"];
        const auto path = cachePath(desk.store, CacheKind::Maps);
        const auto ask = [&](const char* sql) { return Database::open(path, false).value()->integer(sql); };
        ask("UPDATE maps SET spots = zeroblob(length(spots))");
        QCOMPARE(desk.run("map @kb")["points"], points);
        std::ofstream(path) << std::string(5000, 'x');
        QCOMPARE(desk.run("map @kb")["points"], points);
        QCOMPARE(ask("SELECT count(*) FROM maps"), 1);
        ask("DELETE FROM maps");
        ask("PRAGMA user_version = 2");
        QCOMPARE(desk.run("map @kb")["points"], points);
        QCOMPARE(ask("SELECT count(*) FROM maps"), 0);
    }

    void oddVectorsGiveAPictureOrASentence_data()
    {
        QTest::addColumn<QString>("vectors");
        QTest::addColumn<int>("points");
        QTest::addColumn<QString>("notes");
        QTest::newRow("none") << ";" << 0 << "There is no vector to draw. Not on the map: 2 without a vector.";
        QTest::newRow("one") << "1,2" << 1 << "";
        QTest::newRow("three") << "1,0;0,1;1,1" << 3 << "";
        QTest::newRow("equal") << "1,2;1,2;1,2;1,2" << 4
                               << "All vectors are equal, so the map cannot tell the records apart.";
        QTest::newRow("zero") << "0,0;1,0" << 1 << "Not on the map: 1 with a vector of zeros.";
        QTest::newRow("not finite") << "nan,0;inf,1;1,0" << 1 << "Not on the map: 2 with a vector that is not finite.";
        QTest::newRow("huge") << "1e18,1e18;-1e19,1;1e-15,0;1,2;5,1;7e14,9e14" << 6 << "";
        QTest::newRow("mixed") << "1,0,0;1,0;0,1" << 2 << "Not on the map: 1 with other than 2 dimensions.";
    }
    void oddVectorsGiveAPictureOrASentence()
    {
        QFETCH(QString, vectors);
        std::vector<toy::Row> rows;
        for (const auto& vector : vectors.split(';'))
            rows.push_back({std::to_string(rows.size()), "Text", "a.md", vector.toStdString()});
        const auto answer = MapDesk(rows).run("map @kb");
        QCOMPARE(answer.status, 0);
        QTEST(notesOf(answer), "notes");
        std::set<std::pair<double, double>> places;
        for (const auto& each : answer["points"].toArray()) {
            const auto point = each.toObject();
            QVERIFY(std::isfinite(point["x"].toDouble(NAN) + point["y"].toDouble(NAN)));
            places.emplace(point["x"].toDouble(), point["y"].toDouble());
        }
        QTEST(static_cast<int>(places.size()), "points");
    }

    void whatCannotBeDrawnIsNamed()
    {
        MapDesk desk({{"a", "Clay"}, {"b", "Glaze", "b.md", "0,1", "other"}});
        QCOMPARE(desk.run("map @kb").status, 2);
        VERIFY_CONTAINS(desk.text("map @kb"), "notes, other");
        QCOMPARE(desk.run("map @kb --collection other").list("points", "id"), "b");
        QCOMPARE(desk.run("map @kb --collection other --from checkpoint:9").status, 2);
    }

    void aWikiIsDrawnByItsLinks()
    {
        Desk desk;
        for (int page = 0; page < 40; ++page)
            desk.writeSound("kb/" + std::to_string(page) + ".md",
                            "[[" + std::to_string((page + 2) % 40) + "]] [[" + std::to_string(page % 2) + "]]");
        std::map<int, std::set<int>> paritiesByCluster;
        for (const QJsonValue point : desk.run("map @kb")["points"].toArray())
            paritiesByCluster[point["cluster"].toInt()].insert(point["id"].toString().toInt() % 2);
        QVERIFY(paritiesByCluster.size() >= 2);
        for (const auto& [cluster, parities] : paritiesByCluster)
            QCOMPARE(parities.size(), 1U);
    }

    void twoVersionsShareOneMapAndAStory()
    {
        MapDesk desk;
        auto rows = rowsOnThreeTopics();
        rows.resize(60);
        rows[0].text += ", revised";
        rows[1].vector = rows[40].vector;
        rows[2].id = "renamed";
        rows.erase(rows.begin() + 3);
        rows.push_back({"new", "Something else", "wheel.md", "1,1,1,1,1,1"});
        desk.changeTo(rows);
        QCOMPARE(desk.story(), "kiln.md is gone (30 records). clay.md has lost 1 record. 1 unchanged text has another "
                               "vector. wheel.md is new (1 record). 1 text was edited. 1 record has a new id.");
        const auto answer = desk.run("map @kb --from checkpoint:1");
        QCOMPARE(tally(answer, "change"), "added:1 edited:1 moved:1 removed:31 same:57");
        const auto points = answer["points"].toArray();
        QCOMPARE(std::ranges::count_if(points.toVariantList(),
                                       [](const QVariant& it) { return it.toMap().contains("from"); }),
                 1);
        VERIFY_CONTAINS(desk.textsOfPicture("diff @kb --from checkpoint:1"), "Removed (31)|Unchanged (57)|clay");
        desk.textsOfPicture("diff @kb --from checkpoint:1 --no-text");
        QVERIFY(!desk.sandbox.read("report.html").contains("kiln"));
    }

    void anotherModelIsJudgedByTheNeighboursKept()
    {
        MapDesk desk;
        auto rows = rowsOnThreeTopics();
        // More dimensions that say nothing, and one record that has changed its subject.
        rows[0].vector = "0.1,0.2,4.1,0.3,0.1,0.2";
        for (auto& row : rows)
            row.vector += ",0,0";
        rows.pop_back();
        desk.changeTo(rows);
        QCOMPARE(desk.story(), "kiln.md has lost 1 record. Every vector changed: 6 to 8 dimensions.");
        const auto answer = desk.run("map @kb --from checkpoint:1");
        QCOMPARE(tally(answer, "change"), "removed:1 same:89");
        VERIFY_CONTAINS(tally(answer, "neighboursKept"), ":1 0:1 10:");
        VERIFY_CONTAINS(desk.text("map @kb --from checkpoint:1"), "These kept the fewest:\n      0  r0  About");

        toy::write(desk.sandbox, "kb", rowsOnThreeTopics(6, 3));
        QCOMPARE(desk.story(), "Every vector changed.");
        VERIFY_CONTAINS(notesOf(desk.run("map @kb --from checkpoint:1")), "The model has changed");
    }

    void aReportHasThePictureAndCanLeaveOutItsWords()
    {
        MapDesk desk;
        for (const std::string command : {"map @kb", "inspect @kb"}) {
            QCOMPARE(desk.textsOfPicture(command), "clay|glaze|kiln");
            QCOMPARE(desk.textsOfPicture(command + " --no-text"), "");
            QVERIFY(!desk.sandbox.read("report.html").contains("glaze"));
        }
    }

    void theDemoAndTheSamplesTellTheirStories()
    {
        MapDesk desk;
        desk.run("demo @demo");
        QCOMPARE(desk.story("@demo/handbook-last-week @demo/handbook"),
                 "people/hiring.md is gone (70 records). office/pets.md is new (60 records). galley/hygiene.md has "
                 "gained 40 records. 20 texts were edited. 110 records have new ids.");
        REQUIRE_SAMPLES();
        desk.sandbox.copyIn(okfSample("../retrieval/rebuilt"), "days");
        QCOMPARE(desk.story("@days/monday @days/tuesday"),
                 "docs/hiring.md is gone (7 records). docs/garden.md is new "
                 "(4 records). 2 texts were edited. 33 records have new ids.");
        VERIFY_CONTAINS(desk.story("@days/monday @days/other-model"), "Every vector changed: 24 to 40 dimensions.");
    }
};

const Suite<MapTest> mapSuite;

} // namespace bindery::test

#include "MapTest.moc"
