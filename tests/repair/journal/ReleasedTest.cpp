#include "model/discovery/KnownStores.h"
#include "model/versions/Checkpoints.h"
#include "tests/repair/Desk.h"
#include "tests/support/Databases.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

namespace bindery::test {
namespace {

const QString release = BINDERY_SOURCE_DIR "/tests/fixtures/released/0.1.0/";
/// Where the stores lay when the fixtures were made.
const std::string madeIn = "/srv/demo";

std::string fixture(const QString& name)
{
    QFile file(release + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
}

bool unpack(const QString& archive, const Sandbox& sandbox)
{
    return QProcess::execute("tar",
                             {"--no-same-owner", "-xpzf", release + archive, "-C", escapedForDisplay(sandbox.path())})
           == 0;
}

/// Puts one of Bindery's own files in place, with its stores in the sandbox.
void install(const Desk& desk, const std::string& name)
{
    desk.data.write("bindery/" + name, fixture(escapedForDisplay(name)));
    runSql(desk.data.path("bindery/" + name), "UPDATE stores SET root = CAST(replace(CAST(root AS TEXT), '" + madeIn
                                                  + "', '" + desk.sandbox.path() + "') AS BLOB)");
}

/// Every member at any depth with its type, and the words that programs act on.
QSet<QString> namesIn(const QJsonValue& root)
{
    static const QStringList stableWords{"code", "format", "verdict", "state", "action", "kind", "role", "severity"};
    QSet<QString> names;
    for (QList<std::pair<QString, QJsonValue>> open{{{}, root}}; !open.isEmpty();) {
        const auto [path, value] = open.takeLast();
        if (!value.isNull())
            names << path + ':' + QString::number(value.type());
        if (stableWords.contains(path.section('.', -1)))
            names << path + '=' + value.toString();
        for (const QJsonValue element : value.toArray())
            open.emplaceBack(path + "[]", element);
        const auto object = value.toObject();
        for (auto member = object.begin(); member != object.end(); ++member)
            open.emplaceBack(path + '.' + member.key(), member.value());
    }
    return names;
}

} // namespace

class ReleasedTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void noFindingCodeHasDisappeared()
    {
        const auto codes = fixture("codes.txt");
        QVERIFY(linesOf(codes).size() > 100);
        for (const auto code : linesOf(codes))
            QVERIFY2(std::ranges::count(allFindingKinds(), code, &FindingKind::code) == 1,
                     qPrintable(escapedForDisplay(code)));
    }

    void everyCommandKeepsItsStatusAndMembers()
    {
        Desk desk;
        QVERIFY(unpack("demo.tar.gz", desk.sandbox));
        const auto log = fixture("commands.jsonl");
        QVERIFY(linesOf(log).size() > 80);
        for (const auto line : linesOf(log)) {
            const QJsonValue then = QJsonDocument::fromJson(QByteArray(line.begin(), std::ssize(line))).object();
            const auto words =
                then["words"].toVariant().toStringList().join(' ').replace(escapedForDisplay(madeIn), "@");
            // The changelog asks this of a script that edits the index of an OKF bundle, or that has a store whose
            // search graph lacks records. The released demo's has no links at all.
            const auto* choices = words.startsWith("repair @/catalogue")
                                      ? " --choose wiki.index.unlisted,wiki.index.dead"
                                  : words.startsWith("repair @/cookbook") ? " --choose vector.unreachable"
                                                                          : "";
            const auto now = desk.run(words.toStdString() + choices);
            const auto missing = namesIn(then["json"]) - namesIn(now.json);
            QVERIFY2(missing.isEmpty(), qPrintable(words + ": " + QStringList(missing.values()).join(' ')));
            QVERIFY2(now.status == then["status"].toInt(), qPrintable(words + ": " + now["message"].toString()));
        }
    }

    void itsRepairsUndo_data()
    {
        QTest::addColumn<std::string>("store");
        QTest::addColumn<std::string>("database");
        for (const std::string store : {"team-wiki", "catalogue", "notes", "agent-memory", "help-desk"})
            QTest::newRow(store.c_str()) << store << std::string();
        QTest::newRow("cookbook") << std::string("cookbook") << std::string("cookbook/chroma.sqlite3");
        QTest::newRow("web-shop") << std::string("web-shop") << std::string("web-shop/.codegraph/codegraph.db");
    }
    void itsRepairsUndo()
    {
        QFETCH(std::string, store);
        QFETCH(std::string, database);
        Desk desk;
        const Sandbox original;
        QVERIFY(unpack("repaired.tar.gz", desk.sandbox) && unpack("demo.tar.gz", original));
        const auto filesOf = [&](const Sandbox& sandbox) {
            auto files = sandbox.storeContents();
            // A lock never comes back, and a database does so row for row.
            std::erase_if(files, [&](const auto& file) {
                return !file.first.starts_with(store) || file.first.contains(".lock");
            });
            if (!database.empty())
                files[database] = dump(sandbox.path(database)).toStdString();
            return files;
        };
        QVERIFY(filesOf(desk.sandbox) != filesOf(original));
        QVERIFY(desk.run("history @" + store)["repairs"].toArray().last()["undoable"].toBool());
        COMPARE_EXIT(desk.run("undo @" + store + " --stopped"), 0);
        QVERIFY(filesOf(desk.sandbox) == filesOf(original));
    }

    void itsRepairFollowsARename()
    {
        Desk desk;
        QVERIFY(unpack("repaired.tar.gz", desk.sandbox));
        desk.move("notes", "jottings");
        QVERIFY(desk.run("undo @jottings")["applied"].toBool());
        COMPARE_EXIT(desk.run("inspect @jottings"), 1);
    }

    void itsCheckpointsOpenAndFollowARename()
    {
        Desk desk;
        QVERIFY(unpack("demo.tar.gz", desk.sandbox));
        install(desk, "history.sqlite");
        for (const std::string store : {"team-wiki", "catalogue", "notes", "agent-memory", "cookbook", "web-shop"}) {
            QVERIFY(desk.run("versions @" + store).list("versions", "id").contains("checkpoint:1"));
            desk.move(store, "new-" + store);
            const auto diff = desk.run("diff @new-" + store + " --from checkpoint:1");
            COMPARE_EXIT(diff, 0);
            QVERIFY(diff["unchanged"].toInt() > 0);
        }
        QVERIFY(desk.run("diff @help-desk --from checkpoint:1")["unchanged"].toInt() > 0);
        QCOMPARE(query(checkpointsPath(), "PRAGMA user_version"), "3");
        QCOMPARE(desk.run("checkpoint @new-team-wiki")["id"], "checkpoint:2");
    }

    void checkpointsOfTwoFormatsInOneFolderAreToldApart()
    {
        Desk desk;
        QVERIFY(unpack("demo.tar.gz", desk.sandbox));
        install(desk, "history.sqlite");
        desk.sandbox.copyIn(desk.sandbox.path("notes"), "cookbook");
        // This is what the release made of a checkpoint of the records, and then one of the pages.
        runSql(checkpointsPath(), R"(
            CREATE TEMP VIEW ids AS SELECT (SELECT id FROM stores WHERE format = 'chroma') AS records,
                (SELECT id FROM stores WHERE format = 'markdown') AS pages;
            UPDATE entries SET until = 2 WHERE store = (SELECT records FROM ids);
            UPDATE entries SET store = (SELECT records FROM ids), since = 2 WHERE store = (SELECT pages FROM ids);
            UPDATE checkpoints SET store = (SELECT records FROM ids), number = 2 WHERE store = (SELECT pages FROM ids);
            DELETE FROM stores WHERE format = 'markdown'; UPDATE stores SET format = 'markdown' WHERE format = 'chroma')");
        COMPARE_EXIT(desk.run("diff @cookbook --format chroma --from checkpoint:1"), 0);
        COMPARE_EXIT(desk.run("diff @cookbook --format markdown --from checkpoint:2"), 0);
        COMPARE_EXIT(desk.run("diff @cookbook --format markdown --from checkpoint:1"), 2);
    }

    void itsListOfStoresOpens()
    {
        const Desk desk;
        install(desk, "stores.sqlite");
        const auto stores = knownStores();
        QCOMPARE(stores.size(), 7U);
        QCOMPARE(std::ranges::count(stores, Store{"pk", desk.sandbox.path("team-wiki"), "wiki"}), 1);
    }
};

const Suite<ReleasedTest> releasedSuite;

} // namespace bindery::test

#include "ReleasedTest.moc"
