#include "tests/repair/Desk.h"
#include "tests/support/Collections.h"
#include "tests/support/Projects.h"
#include "tests/support/RagStores.h"

#include <QJsonArray>

namespace bindery::test {

class GoneStoreTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aStoreOfPlainFilesComesBack_data()
    {
        QTest::addColumn<std::string>("named");
        QTest::addColumn<std::string>("deleted");
        const auto add = [](const std::string& named, const std::string& deleted) {
            QTest::newRow((named + " without " + deleted).c_str()) << named << deleted;
        };
        add("team-wiki", "team-wiki/wiki");
        add("team-wiki", "team-wiki");
        add("catalogue", "catalogue");
        add("notes", "notes");
        add("agent-memory", "agent-memory/state_store.db");
        add("json", "json/data/index.json");
        add("json/data/index.json", "json");
    }
    void aStoreOfPlainFilesComesBack()
    {
        QFETCH(std::string, named);
        QFETCH(std::string, deleted);
        Desk desk;
        COMPARE_EXIT(desk.run("demo @"), 0);
        desk.sandbox.write("json/data/index.json", rag::storeOf({rag::document("a")}, {rag::chunk("a", 0)}));
        const auto items = desk.run("checkpoint @" + named)["items"].toInt();
        QVERIFY(items > 0);
        desk.sandbox.remove(deleted);
        const auto gone = desk.sandbox.contents();
        QVERIFY(desk.run("versions @" + named).list("versions", "id").contains("checkpoint:1"));
        QCOMPARE(desk.run("diff @" + named + " --from checkpoint:1")["removed"].toArray().size(), items);
        const auto preview = desk.run("promote @" + named + " checkpoint:1");
        COMPARE_EXIT(desk.run("promote @" + named + " checkpoint:1 --apply --stopped --plan 0"), 4);
        QVERIFY(desk.sandbox.contents() == gone);
        const auto restored = desk.run("promote @" + named + " checkpoint:1 --apply --stopped --plan "
                                       + preview["plan"].toString().toStdString());
        QVERIFY2(restored["applied"].toBool() && restored.status <= 1, qPrintable(restored["message"].toString()));
        const auto diff = desk.run("diff @" + named + " --from checkpoint:1");
        QCOMPARE(diff["unchanged"], items);
        // Only agentmemory's manifests stay away, since the shards that they name are gone.
        QCOMPARE(diff.status, named == "agent-memory" ? 1 : 0);
        COMPARE_EXIT(desk.run("undo @" + named + " --stopped"), 0);
    }

    void aDatabaseIsListedComparedAndExported()
    {
        Desk desk;
        collections::write(desk.sandbox, true);
        COMPARE_EXIT(desk.run("export @store log @before.jsonl"), 0);
        COMPARE_EXIT(desk.run("checkpoint @store"), 0);
        desk.sandbox.remove("store");
        QCOMPARE(desk.run("versions @store").list("versions", "id"), "checkpoint:1");
        QCOMPARE(desk.run("diff @store --from checkpoint:1")["removed"].toArray().size(), 10);
        QCOMPARE(desk.run("export @store log @after.jsonl")["records"], 10);
        QCOMPARE(desk.sandbox.read("after.jsonl"), desk.sandbox.read("before.jsonl"));
        COMPARE_EXIT(desk.run("export @store other @after.jsonl"), 2);
        const auto refused = desk.run("promote @store checkpoint:1 --apply --stopped");
        COMPARE_EXIT(refused, 4);
        QVERIFY(refused["message"].toString().contains("export"));
        QVERIFY(!desk.sandbox.exists("store"));
    }

    void anyVersionCanBeExported()
    {
        Desk desk;
        desk.sandbox.write("data/index.json",
                           rag::storeOf({rag::document("a")}, {rag::chunk("a", 0, "One"), rag::chunk("a", 1, "Two")}));
        COMPARE_EXIT(desk.run("checkpoint @data"), 0);
        desk.sandbox.remove("data");
        QCOMPARE(desk.run("export @data default @out.jsonl --from checkpoint:1")["records"], 2);
        QVERIFY(desk.sandbox.read("out.jsonl").contains(R"({"id":"a","chunk":1,"chunkId":"a-1","document":"Two",)"));
    }

    void itsBackupsCanBeErased_data()
    {
        QTest::addColumn<bool>("hasLabel");
        QTest::newRow("with a label") << true;
        QTest::newRow("without") << false;
    }
    void itsBackupsCanBeErased()
    {
        QFETCH(bool, hasLabel);
        Desk desk;
        desk.writeBroken("v/a.md", "secretword");
        desk.writeBroken("w/a.md");
        COMPARE_EXIT(desk.run("repair @v --apply"), 0);
        COMPARE_EXIT(desk.run("repair @w --apply"), 0);
        if (!hasLabel)
            desk.sandbox.remove(".bindery/v/store.json");
        desk.sandbox.remove("v");
        QVERIFY(desk.holdsAnywhere("secretword"));
        QVERIFY(desk.run("purge @v")["freedBytes"].toInt() > 0);
        QVERIFY(!desk.holdsAnywhere("secretword"));
        COMPARE_EXIT(desk.run("purge @v"), 2);
        QVERIFY(desk.run("undo @w")["applied"].toBool());
    }

    void keptListsAndErasesWhatANamesakeHides()
    {
        Desk desk;
        desk.writeBroken("v/a.md", "secretword");
        for (const auto* line : {"repair @v --apply", "checkpoint @v", "search @v secret"})
            COMPARE_EXIT(desk.run(line), 0);
        const auto goneIn = [](const memory::Answer& kept) {
            const auto copies = kept["copies"].toArray();
            return std::count_if(copies.begin(), copies.end(),
                                 [](const QJsonValue& copy) { return copy["gone"].toBool(); });
        };
        QCOMPARE(goneIn(desk.run("kept")), 0);
        desk.sandbox.remove("v");
        desk.writeSound("v/other.md");
        const auto kept = desk.run("kept");
        QCOMPARE(kept.list("copies", "kind"), "backups checkpoints search-index");
        QCOMPARE(goneIn(kept), 3);
        QCOMPARE(kept["copies"][1]["bytes"].toInteger(),
                 QFileInfo(escapedForDisplay(desk.data.path(OwnData::history))).size());

        const auto version = kept["copies"][1]["versions"][0]["id"].toString().toStdString();
        COMPARE_EXIT(desk.run("promote @back " + version + " --apply"), 0);
        QVERIFY(desk.sandbox.read("back/a.md").contains("secretword"));
        desk.sandbox.remove("back");
        COMPARE_EXIT(desk.run("kept --erase kept:0"), 2);
        for (const auto& id : desk.run("kept").list("copies", "id").split(' '))
            COMPARE_EXIT(desk.run("kept --erase " + id.toStdString()), 0);
        QCOMPARE(desk.run("kept").list("copies", "id"), "");
        QVERIFY(!desk.holdsAnywhere("secretword"));
        QVERIFY(desk.sandbox.exists("v/other.md"));
    }
};

const Suite<GoneStoreTest> goneStoreSuite;

} // namespace bindery::test

#include "GoneStoreTest.moc"
