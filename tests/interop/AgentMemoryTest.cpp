#include "model/versions/Checkpoints.h"
#include "repair/examine/Versions.h"
#include "tests/interop/MemorySite.h"
#include "tests/interop/Owners.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <filesystem>

namespace bindery::test::memory {

class AgentMemoryTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init();
    void itWorksOnWhatWeRepaired_data();
    void itWorksOnWhatWeRepaired();
    void withoutTheRepairItFindsNothingByMeaning();
    void itLoadsAMergedIndexOfSeveralShards();
    void aRestoredMemoryIsFoundAsThePreviewSays();
    void thePreviewSaysWhetherARunEndsTheUndo_data();
    void thePreviewSaysWhetherARunEndsTheUndo();
    void ordinaryWorkRaisesNoAlarm_data();
    void ordinaryWorkRaisesNoAlarm();

private:
    std::optional<Site> m_first;
    std::optional<Site> m_site;
};

namespace {

namespace fs = std::filesystem;
using Status = Outcome::Status;

const QString firstDay = R"js(
    await remember("Bisque firing stops at cone four");
    await remember("The thermocouple drifts when wet 湿 𠮷");
    await remember("Marmalade glaze needs three coats");
    await observe("ses_1", "calibrate relay");
    await observe("ses_1", "log ramp rates");
)js";
constexpr int firstRows = 5;

using Damage = std::function<void(Site&)>;

const std::string memoriesPath = pathOf("mem:memories");
const std::string rootPath = pathOf(rootScope);

void leakOnce(Site& site)
{
    site.leak("");
}

void loseVectors(Site& site)
{
    site.work({.failingKey = "vectors:manifest"});
}

/// Leaves the files of a later save, under the root scope of the one before it.
void stopBeforeTheManifest(Site& site)
{
    const auto root = site.sandbox.read(rootPath);
    site.leak(R"(await remember("Soak for twenty minutes"))");
    site.sandbox.write(rootPath, root);
}

} // namespace

void AgentMemoryTest::init()
{
    if (ownersFolder().isEmpty())
        QSKIP("Run tests/interop/install FOLDER, and set BINDERY_OWNERS to that folder");
    if (!m_first)
        m_first.emplace().work({firstDay});
    m_site.emplace().sandbox.makeFolder("data");
    m_site->sandbox.copyIn(m_first->store.root, storePath);
}

void AgentMemoryTest::itWorksOnWhatWeRepaired_data()
{
    QTest::addColumn<Damage>("damage");
    QTest::addColumn<QString>("alarms");
    QTest::addColumn<QStringList>("choices");
    QTest::addColumn<int>("rows");
    QTest::addColumn<int>("embeddedAgain");
    const auto row = [](const char* name, const Damage& damage, const QString& alarms, const QStringList& choices,
                        int rows = firstRows, int embeddedAgain = 0) {
        QTest::newRow(name) << damage << alarms << choices << rows << embeddedAgain;
    };
    row("orphans", leakOnce, "generation.orphan", {});
    row("an empty vector index, merged", loseVectors, "generation.only-vectors", {"generation.only-vectors"});
    row("an empty vector index, replaced", loseVectors, "generation.only-vectors",
        {"generation.only-vectors=promote", "generation.newer=set-aside"});
    row("each generation has vectors of its own",
        [](Site& site) {
            site.work({R"(await remember("Soak for twenty minutes"); await forget("Marmalade"))", "vectors:manifest"});
        },
        "generation.only-vectors generation.orphan", {"generation.only-vectors"});
    row("a save without its manifest", stopBeforeTheManifest, "generation.newer generation.only-vectors",
        {"generation.newer=promote"}, firstRows + 1);
    row("broken indexes",
        [](Site& site) {
            leakOnce(site);
            for (const auto* key : {"data:manifest", "vectors:manifest"})
                site.sandbox.remove(pathOf(site.liveScope(key)));
        },
        "generation.orphan index.broken", {"index.broken"});
    row(
        "hopeless vectors", [](Site& site) { site.sandbox.remove(pathOf(site.liveScope("vectors:manifest"))); },
        "index.hopeless", {"index.hopeless"}, firstRows, firstRows);
    row("a cut root", [](Site& site) { site.cut(rootPath, 300); }, "root.unreadable", {"root.unreadable"});
    row("no root", [](Site& site) { site.sandbox.remove(rootPath); }, "generation.unclaimed", {"generation.unclaimed"});
    row("every trailer trimmed",
        [](Site& site) {
            for (const auto& entry : fs::directory_iterator(site.store.root))
                site.cut(storePath + '/' + entry.path().filename().string(), 8);
        },
        "root.unreadable scope.damaged", {"scope.damaged"});
    row(
        "cut observations", [](Site& site) { site.cut(pathOf("mem:obs:ses_1"), 40); }, "scope.damaged",
        {"scope.damaged=keep-rows"}, firstRows - 1);
    row("unfinished writes",
        [](Site& site) {
            fs::rename(site.sandbox.path(memoriesPath), site.sandbox.path(memoriesPath + ".tmp"));
            site.sandbox.write(rootPath + ".tmp", site.sandbox.read(rootPath).substr(0, 50));
        },
        "temporary.complete temporary.torn", {"temporary.complete=promote"});
    row("a dangerous ledger",
        [](Site& site) {
            const auto root = payloadOf(site.sandbox, rootScope);
            writeScope(site.sandbox, rootScope,
                       root.substr(1, root.size() - 2) + R"(,"data:manifest:gc":{"generations":[{"generation":"x",)"
                           + R"("shards":[{"key":"data","scope":"mem:memories"}]}],"v":1})");
        },
        "ledger.dangerous", {"ledger.dangerous"});
    row("a bloated audit log",
        [](Site& site) {
            auto rows = payloadOf(site.sandbox, "mem:audit");
            rows.back() = ',';
            writeScope(site.sandbox, "mem:audit",
                       rows.substr(1) + R"("aud_x":{"operation":"index_persist","targetIds":[")"
                           + std::string(2'000'000, 'x') + "\"]}");
        },
        "", {"scope.bloated"});
}

void AgentMemoryTest::itWorksOnWhatWeRepaired()
{
    QFETCH(const Damage, damage);
    QFETCH(const QStringList, choices);
    QFETCH(const int, rows);
    auto& site = *m_site;
    damage(site);
    QTEST(site.alarms(), "alarms");
    // The safe repairs come first, and for good, so that nothing they take can help the others.
    site.Rig::repair(site.store, {.purge = true});
    for (const auto& choice : choices) {
        const auto outcome = site.repair(choice);
        QVERIFY2(outcome.status == Status::Done, qPrintable(outcome.message));
    }
    site.Rig::repair(site.store, {.purge = true});

    const auto report = site.work({R"js(
        const found = await byMeaning();
        const best = (await search("thermocouple"))[0].title;
        return { found, best, added: await remember("Vent the studio overnight") };
    )js"});
    const auto value = report["value"].toObject();
    QCOMPARE(report["skipped"].toArray(), QJsonArray());
    QTEST(report["embeddedAtStart"].toInt(-1), "embeddedAgain");
    QCOMPARE(value["found"].toArray().size(), rows);
    QCOMPARE(value["best"].toString(), "The thermocouple drifts when wet 湿 𠮷");
    for (const auto* index : {"bm25", "vectors"})
        QVERIFY(loaded(site.sandbox, index).split(' ').contains(value["added"].toString()));
    site.repair();
    QCOMPARE(site.alarms(), "");
}

void AgentMemoryTest::withoutTheRepairItFindsNothingByMeaning()
{
    loseVectors(*m_site);
    const auto report = m_site->work({"return (await byMeaning()).length"});
    QCOMPARE(report["value"].toInt(-1), 0);
    QCOMPARE(report["embedded"].toInt(-1), 0);
}

void AgentMemoryTest::itLoadsAMergedIndexOfSeveralShards()
{
    // Each entry carries its session, so a long name fills a shard, and puts a wide character where it is cut.
    auto& site = *m_site;
    site.work({R"(await remember("Soak for twenty minutes"))", "vectors:manifest"});
    const auto scope = site.liveScope("vectors:manifest");
    auto text = QJsonDocument::fromJson(payloadOf(site.sandbox, scope).c_str())["data"].toString();
    const auto length = [&] { return "\"chars\":" + std::to_string(text.size()) + ','; };
    const auto oldLength = length();
    text.replace("\"memory\"", '"' + QString("湿𠮷").repeated(300'000) + '"');
    writeScope(site.sandbox, scope, "\"data\":" + memory::quoted(text.toStdString()));
    site.sandbox.write(rootPath, wrapped(replaced(payloadOf(site.sandbox, rootScope), oldLength, length())));
    QCOMPARE(site.repair("generation.only-vectors").status, Status::Done);
    QVERIFY(payloadOf(site.sandbox, rootScope).contains(":00001"));
    QCOMPARE(site.work({"return (await byMeaning()).length"})["value"].toInt(), firstRows + 1);
}

void AgentMemoryTest::aRestoredMemoryIsFoundAsThePreviewSays()
{
    auto& site = *m_site;
    QVERIFY(takeCheckpoint(*readCurrent(site.store, site.progress).value(), site.clock.now(), site.progress));
    site.work({R"(await forget("Marmalade"))"});
    const Selection restore{.version = "checkpoint:1", .onlyMissing = true};
    const auto partial = makePlan(site.examine(site.store).inspection, {}, restore).partial();
    QCOMPARE(partial.size(), 1U);
    QCOMPARE(site.Rig::repair(site.store, {.selection = restore}).status, Status::Done);
    const auto value = site.work({R"js(
        return { found: await byMeaning(), byWord: (await search("marmalade")).map((hit) => hit.obsId) };
    )js"})["value"]
                           .toObject();
    QCOMPARE(value["found"].toArray().size(), firstRows - 1);
    QVERIFY(!value["found"].toArray().contains(escapedForDisplay(partial.front().id)));
    QVERIFY(value["byWord"].toArray().contains(escapedForDisplay(partial.front().id)));
}

void AgentMemoryTest::thePreviewSaysWhetherARunEndsTheUndo_data()
{
    QTest::addColumn<Damage>("damage");
    QTest::addColumn<std::string>("code");
    QTest::addColumn<bool>("endsUndo");
    QTest::newRow("reclaiming") << Damage(leakOnce) << std::string("agentmemory.generation.orphan") << false;
    QTest::newRow("a manifest") << Damage(loseVectors) << std::string("agentmemory.generation.only-vectors") << true;
    const auto trimming = [](const char* scope) -> Damage { return [=](Site& site) { site.cut(pathOf(scope), 8); }; };
    QTest::newRow("memories") << trimming("mem:memories") << std::string("agentmemory.scope.damaged") << false;
    QTest::newRow("the audit log") << trimming("mem:audit") << std::string("agentmemory.scope.damaged") << true;
}

void AgentMemoryTest::thePreviewSaysWhetherARunEndsTheUndo()
{
    QFETCH(const Damage, damage);
    QFETCH(const std::string, code);
    QFETCH(const bool, endsUndo);
    auto& site = *m_site;
    damage(site);
    const Selection selection{.chosen = {{code, ""}}};
    const auto plan = makePlan(site.examine(site.store).inspection, {}, selection);
    QCOMPARE(plan.repairs.front().details.join(' ').contains("ends the undo"), endsUndo);
    QCOMPARE(site.Rig::repair(site.store, {.selection = selection}).status, Status::Done);
    site.work({});
    QCOMPARE(site.undo(site.store).status, endsUndo ? Status::Refused : Status::Done);
    QCOMPARE(loaded(site.sandbox, "vectors").split(' ').size(), firstRows);
}

void AgentMemoryTest::ordinaryWorkRaisesNoAlarm_data()
{
    QTest::addColumn<int>("seed");
    QTest::addColumn<bool>("hasProvider");
    QTest::newRow("with vectors") << 1 << true;
    QTest::newRow("with vectors, again") << 2 << true;
    QTest::newRow("without a provider") << 3 << false;
}

void AgentMemoryTest::ordinaryWorkRaisesNoAlarm()
{
    QFETCH(const int, seed);
    QFETCH(const bool, hasProvider);
    const QString day = R"js(
        let state = %1;
        const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
        const words = "kiln glaze cone relay ramp soak vent shelf clay slip 釉薬 \"quoted\" back\\slash".split(" ");
        const phrase = () => Array.from({ length: 6 }, () => words[below(words.length)] + below(50)).join(" ");
        for (let step = 0; step < 40; ++step) {
            const session = "ses_" + below(3);
            const known = await memories();
            const some = known[below(known.length || 1)];
            const kind = some ? below(9) : 0;
            if (kind < 2) await remember(phrase());
            else if (kind < 5) await observe(session, phrase());
            else if (kind === 5) await remember(some.content + " again");
            else if (kind === 6) await call("mem::forget", { memoryId: some.id });
            else if (kind === 7) await search(phrase());
            else await call(below(2) ? "mem::forget" : "event::session::stopped", { sessionId: session });
        }
    )js";
    Site site;
    site.work({day.arg(seed * 7919), {}, hasProvider});
    QCOMPARE(site.alarms(), "");
    // What later work deletes or replaces must not pass for vectors that were lost.
    site.work({day.arg(seed * 104'729), {}, hasProvider});
    QCOMPARE(site.alarms(), "");
    if (!hasProvider)
        return;
    site.leak(day.arg(seed * 1009));
    QVERIFY(payloadOf(site.sandbox, "mem:memories").contains("\"isLatest\":false"));
    QVERIFY(!site.alarms().contains("only-vectors"));
    site.repair();
    QCOMPARE(site.alarms(), "");
}

const Suite<AgentMemoryTest> agentMemorySuite;

} // namespace bindery::test::memory

#include "AgentMemoryTest.moc"
