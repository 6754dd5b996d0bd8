// The loss gate does not rest on the planners: these plans declare no loss at all.

#include "tests/support/Suite.h"

#include "model/io/FolderStamp.h"
#include "model/io/Paths.h"
#include "repair/examine/PlanGate.h"
#include "tests/repair/formats/agentmemory/MemoryRig.h"
#include "tests/support/Collections.h"
#include "tests/support/RagStores.h"
#include "tests/support/ToyFormat.h"

namespace bindery::test {
namespace {

QString lostBy(const Store& store, std::vector<Step> steps)
{
    Plan plan;
    plan.repairs.push_back({.selected = true, .steps = std::move(steps)});
    gatePlan(store, plan);
    QStringList ids;
    for (const auto& loss : plan.losses())
        ids << escapedForDisplay(loss.id);
    return ids.join(' ');
}

Step settingAside(const std::string& path)
{
    return Step::setAside(path, ContentHash(), 0, true);
}

} // namespace

class GateTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aFileThatIsSetAside()
    {
        const Sandbox sandbox;
        writePkWiki(sandbox, "kb", {"a", "b"});
        sandbox.write("kb/wiki/.a.md.tmp", "Left over");
        QCOMPARE(lostBy(sandbox.store("kb"), {settingAside("wiki/b.md")}), "b");
        QCOMPARE(lostBy(sandbox.store("kb"), {settingAside("wiki/.a.md.tmp")}), "");

        sandbox.write(rag::storePath, rag::storeOf({rag::document("a")}, {rag::chunk("a", 0)}));
        QCOMPARE(lostBy(rag::storeIn(sandbox), {settingAside("index.json")}), "a");
    }

    void aShardThatIsSetAside()
    {
        const memory::MemoryRig rig;
        const auto shardOf = [](const std::string& generation) {
            return settingAside(memory::fileOf(memory::shardOf("vectors", generation, 0)));
        };
        QCOMPARE(lostBy(rig.store, {shardOf(memory::liveVectors)}), "mem_a obs_b");
        QCOMPARE(lostBy(rig.store, {shardOf(memory::oldVectors)}), "");
    }

    void aFolderThatIsSetAside()
    {
        const Sandbox sandbox;
        const auto store = collections::write(sandbox, true);
        const auto orphan = collections::addOrphan(sandbox);
        const std::string live(nameOf(collections::folderPath()));
        QCOMPARE(lostBy(store, {Step::setAside(live, FolderStamp(), true)}), "r0 r1 r2 r3 r4 r5 r6");
        QCOMPARE(lostBy(store, {Step::setAside(orphan, FolderStamp(), true)}), "");
    }

    void anEditOfADatabase()
    {
        const Sandbox sandbox;
        const auto store = collections::write(sandbox, false);
        const auto before = sandbox.contents();
        const auto lostByRunning = [&](const std::string& sql) {
            return lostBy(store, {Step::database("chroma.sqlite3", {{sql}})});
        };
        QCOMPARE(lostByRunning("DELETE FROM embeddings WHERE embedding_id = 'r2'"), "r2");
        QCOMPARE(lostByRunning("DELETE FROM embedding_metadata WHERE id = 4 AND key = 'source'"), "r3");
        QCOMPARE(lostByRunning("DELETE FROM embeddings_queue"), "r8 r9");
        QCOMPARE(lostByRunning("DELETE FROM embeddings_queue WHERE seq_id < 8"), "");
        QCOMPARE(lostByRunning("DELETE FROM no_such_table"), "store");
        QVERIFY(sandbox.contents() == before);
    }

    void aWriteOfAFormatThatSalvagesNothing()
    {
        const Sandbox sandbox;
        const auto store = toy::write(sandbox, "toys", {{"a", "One"}, {"b", "Two"}});
        const auto old = sandbox.read("toys/toy.tsv");
        const auto firstLine = old.substr(0, old.find('\n') + 1);
        QCOMPARE(lostBy(store, {Step::write("toy.tsv", old, firstLine)}), "b");
        QCOMPARE(lostBy(store, {Step::write("toy.tsv", old, old + replaced(firstLine, "\ta\t", "\tc\t"))}), "");

        auto streamed = Step::write("toy.tsv", old, firstLine);
        streamed.get<WriteFile>().content = WriteFile::Streamed{[&](const Sink& sink) { return sink(firstLine); }};
        QCOMPARE(lostBy(store, {streamed}), "b");
    }
};

const Suite<GateTest> gateSuite;

} // namespace bindery::test

#include "GateTest.moc"
