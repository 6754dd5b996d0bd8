#include "tests/repair/formats/agentmemory/MemoryRig.h"

#include <QJsonObject>

#include <filesystem>
#include <random>

namespace bindery::test::memory {

class MemoryVectorsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theOnlyVectorsOutlastTheSafeRepairsAndComeBack();
    void aGenerationIsHeldOnlyForAVectorThatIsNeeded_data();
    void aGenerationIsHeldOnlyForAVectorThatIsNeeded();
    void aMergeKeepsBothSidesAndLeavesTheDeletedOut();
    void settingThemAsideIsALossThatNoPurgeFollows();
    void aNewerGenerationGoesWithoutLossOnceItsVectorsAreMerged();
    void aMergeKeepsAnUnshardedIndexUnsharded();
    void aMergeReachesBucketsThroughTheirLog();
    void everyVectorOfALivingRowEndsUpLive();
    void aRestoreSaysWhichRowsComeBackWithoutAVector();
    void bucketsWithoutTheirCountAreFoundAndCounted();
    void aBucketBeyondTheCountMattersOnlyIfItsVectorsDoNotLoad();
    void moreVectorsThanTheCountAreNoFault();
    void aDamagedLogLeavesTheVectorsUnmeasuredUntilItIsMended();
    void onlyWhatCanBeMadeLiveIsOffered_data();
    void onlyWhatCanBeMadeLiveIsOffered();
    void incompleteGenerationsWithoutAManifestCanGo();
};

namespace {

using Ids = std::vector<std::string>;

const std::string decide = "repair --apply --choose agentmemory.generation.only-vectors";
const std::string recount = "repair --apply --choose agentmemory.index.uncounted-buckets";
const std::string pendingScope = "mem:index:vec-pending";

void removeGeneration(const MemoryRig& rig, const std::string& index, const std::string& id)
{
    for (std::size_t number = 0; rig.sandbox.exists(pathOf(shardOf(index, id, number))); ++number)
        rig.removeShard(index, id, number);
}

/// Gives the rig's two generations of vectors these ids, among the rows mem_a, obs_b and obs_c.
void setVectors(MemoryRig& rig, const Ids& orphan, const Ids& live, std::size_t orphanDimension = 4)
{
    writeRows(rig.sandbox, {"mem_a", "obs_b", "obs_c"});
    for (const auto& id : {oldVectors, liveVectors})
        removeGeneration(rig, "vectors", id);
    writeGeneration(rig.sandbox, "vectors", oldVectors, vectorText(orphan, orphanDimension));
    rig.vectors = writeGeneration(rig.sandbox, "vectors", liveVectors, vectorText(live));
    rig.writeRoot();
}

void writeBucket(const MemoryRig& rig, int number, const std::string& id, const std::string& more = {})
{
    writeScope(rig.sandbox, rootScope + ":vec:000" + std::to_string(number),
               '"' + id + R"(":{)" + more + R"("e":"AAAAAAAAAAAAAAAAAAAAAA==","id":")" + id + R"(","s":"ses_1"})");
}

/// Leaves a store of 0.9.30 whose one counted bucket has mem_a.
void migrate(MemoryRig& rig)
{
    removeGeneration(rig, "bm25", liveWords);
    removeGeneration(rig, "vectors", liveVectors);
    rig.words = rig.vectors = "";
    rig.writeRoot(R"("vectors:meta":{"bucketCount":1,"count":1,"savedAt":"2026-08-09T00:00:00.000Z","v":3})");
    writeBucket(rig, 0, "mem_a");
}

QString sorted(const QString& ids)
{
    auto list = ids.split(' ', Qt::SkipEmptyParts);
    list.sort();
    return list.join(' ');
}

} // namespace

void MemoryVectorsTest::theOnlyVectorsOutlastTheSafeRepairsAndComeBack()
{
    MemoryRig rig("../faults/agentmemory-only-vectors-in-orphan");
    const auto before = rig.contents();
    QCOMPARE(rig.alarms(), "generation.only-vectors");
    QCOMPARE(rig.finding("generation.only-vectors").count, 6U);
    COMPARE_EXIT(rig.run("repair --apply --purge"), 1);
    QVERIFY(rig.contents() == before);

    for (const auto* option : {"=promote", "=merge", ""}) {
        const auto answer = rig.run(decide + option);
        QVERIFY2(answer["applied"] == true, qPrintable(answer["message"].toString()));
        QCOMPARE(rig.loaded("vectors").split(' ').size(), 6);
        COMPARE_EXIT(rig.run("undo"), 0);
        QVERIFY(rig.contents() == before);
    }
    rig.run(decide);
    COMPARE_EXIT(rig.run("repair --apply --purge"), 0);
    QCOMPARE(rig.countFiles("%3Avectors%3A"), 1);
    QCOMPARE(rig.statistic("vectors"), 6);
}

void MemoryVectorsTest::aGenerationIsHeldOnlyForAVectorThatIsNeeded_data()
{
    QTest::addColumn<Setup>("setup");
    QTest::addColumn<bool>("isHeld");
    const auto row = [](const char* name, bool isHeld, const Setup& change) {
        QTest::newRow(name) << Setup([=](MemoryRig& rig) {
            setVectors(rig, {"mem_a", "obs_b"}, {"obs_b"});
            change(rig);
        }) << isHeld;
    };
    const auto memories = pathOf("mem:memories");
    const auto shard = [](std::size_t number) { return pathOf(shardOf("vectors", oldVectors, number)); };
    row("the live index is short", true, [](MemoryRig&) {});
    row("the live index has it", false, [](MemoryRig& rig) { setVectors(rig, {"mem_a"}, {"mem_a"}); });
    row("the row was deleted", false, [=](MemoryRig& rig) { rig.sandbox.remove(memories); });
    row("the row was superseded", false, [](MemoryRig& rig) {
        writeScope(rig.sandbox, "mem:memories", R"("mem_a":{"content":"a","isLatest":false,"title":"a"})");
    });
    row("its session is not listed", true, [](MemoryRig& rig) {
        setVectors(rig, {"obs_b"}, {"mem_a"});
        rig.sandbox.remove(pathOf("mem:sessions"));
    });
    row("the worker would pass over the live copy", true, [](MemoryRig& rig) {
        rig.vectors = writeGeneration(rig.sandbox, "vectors", liveVectors,
                                      replaced(vectorText({"mem_a", "obs_b"}), "\"ses_1\"", "null"));
        rig.writeRoot();
    });
    row("the last shard is gone", true, [=](MemoryRig& rig) { rig.sandbox.remove(shard(1)); });
    row("a shard is cut after it", true, [=](MemoryRig& rig) { rig.cut(shard(0), 105); });
    row("a shard is cut within it", false, [=](MemoryRig& rig) { rig.cut(shard(0), 50); });
    row("its own shard is gone", false, [=](MemoryRig& rig) { rig.sandbox.remove(shard(0)); });
    row("it spans two shards that lack their trailers", true, [=](MemoryRig& rig) {
        setVectors(rig, {"mem_a", "obs_b"}, {"mem_a"});
        for (const auto number : {0U, 1U})
            rig.cut(shard(number), rig.sandbox.read(shard(number)).size() - 8);
    });
    row("a shard cannot be read", true, [=](MemoryRig& rig) {
        rig.sandbox.remove(shard(0));
        std::filesystem::create_symlink("elsewhere", rig.sandbox.path(shard(0)));
    });
    row("the row may be in a damaged file", true, [=](MemoryRig& rig) { rig.cut(memories, 20); });
    row("the row is in an unfinished write", true, [=](MemoryRig& rig) {
        std::filesystem::rename(rig.sandbox.path(memories), rig.sandbox.path(memories + ".tmp"));
    });
    row("it has another size", true, [](MemoryRig& rig) { setVectors(rig, {"mem_a"}, {"obs_b"}, 8); });
    row("a later orphan keeps it", false,
        [](MemoryRig& rig) { writeGeneration(rig.sandbox, "vectors", generationId(3), vectorText({"mem_a"})); });
    row("a later orphan has it in another size", true,
        [](MemoryRig& rig) { writeGeneration(rig.sandbox, "vectors", generationId(3), vectorText({"mem_a"}, 8)); });
}

void MemoryVectorsTest::aGenerationIsHeldOnlyForAVectorThatIsNeeded()
{
    QFETCH(Setup, setup);
    QFETCH(bool, isHeld);
    MemoryRig rig;
    setup(rig);
    const auto files = rig.countFiles(oldVectors);
    QVERIFY(files > 0);
    rig.repair({.purge = true});
    QCOMPARE(rig.countFiles(oldVectors), isHeld ? files : 0);
}

void MemoryVectorsTest::aMergeKeepsBothSidesAndLeavesTheDeletedOut()
{
    MemoryRig rig;
    setVectors(rig, {"mem_gone", "mem_a"}, {"obs_b"});
    writeGeneration(rig.sandbox, "vectors", generationId(3), vectorText({"obs_c", "obs_b"}));
    rig.removeShard("vectors", generationId(3), 1);
    std::filesystem::permissions(rig.sandbox.path(rootPath), std::filesystem::perms(0640));
    QVERIFY(rig.run(decide + "=promote")["message"].toString().contains("On offer: merge, set-aside."));
    const auto answer = rig.run(decide);
    QCOMPARE(answer["applied"], true);
    QCOMPARE(answer.list("lost") + answer.list("returning"), "");
    QCOMPARE(rig.loaded("vectors"), "obs_b mem_a obs_c");
    for (const auto& name : answer.list("steps", "path").split(' ')) {
        if (name.contains("%3Avectors%3A"))
            QCOMPARE(std::filesystem::status(rig.store.root + '/' + name.toStdString()).permissions(),
                     std::filesystem::perms(0640));
    }
    COMPARE_EXIT(rig.run("repair --apply"), 0);
}

void MemoryVectorsTest::settingThemAsideIsALossThatNoPurgeFollows()
{
    MemoryRig rig;
    setVectors(rig, {"mem_a"}, {"obs_b"}, 8);
    COMPARE_STATUS(rig.repair(), Status::Done);
    const auto before = rig.contents();
    QCOMPARE(rig.finding("generation.only-vectors").cause, "other-size");
    QVERIFY(rig.run(decide)["message"].toString().contains("On offer: set-aside."));
    const auto refused = rig.run(decide + "=set-aside");
    QCOMPARE(refused.list("refusals", "code"), "loss.not-accepted");
    QCOMPARE(refused.list("lost"), "mem_a");
    COMPARE_EXIT(rig.run(decide + "=set-aside --accept-loss --purge"), 0);
    COMPARE_EXIT(rig.run("undo"), 0);
    QVERIFY(rig.contents() == before);
}

void MemoryVectorsTest::aNewerGenerationGoesWithoutLossOnceItsVectorsAreMerged()
{
    MemoryRig rig;
    rig.writeNewer();
    writeGeneration(rig.sandbox, "vectors", generationId(9, 'b'), vectorText({"obs_c", "mem_a"}));
    rig.removeShard("vectors", generationId(9, 'b'), 1);
    const std::string setAside = " --choose agentmemory.generation.newer=set-aside";
    QCOMPARE(rig.run("repair" + setAside).list("lost"), "obs_c");
    QCOMPARE(rig.run(decide + setAside)["applied"], true);
    QCOMPARE(rig.loaded("vectors"), "mem_a obs_b obs_c");
    COMPARE_EXIT(rig.run("repair --apply"), 0);
}

void MemoryVectorsTest::aMergeKeepsAnUnshardedIndexUnsharded()
{
    MemoryRig rig;
    setVectors(rig, {"mem_a"}, {});
    removeGeneration(rig, "vectors", liveVectors);
    rig.vectors = "";
    rig.writeRoot(R"("vectors":)" + memory::quoted(vectorText({"obs_b"})));
    QCOMPARE(rig.run(decide)["applied"], true);
    QVERIFY(rig.payloadOf(rootScope).ends_with(R"("vectors":)" + memory::quoted(vectorText({"obs_b", "mem_a"})) + '}'));
}

void MemoryVectorsTest::aMergeReachesBucketsThroughTheirLog()
{
    MemoryRig rig;
    setVectors(rig, {"obs_b"}, {});
    migrate(rig);
    const std::string logged = R"("obs_x":{"id":"obs_x","q":1785661200942000,"t":1})";
    writeScope(rig.sandbox, pendingScope, logged);
    QCOMPARE(rig.run(decide)["applied"], true);
    QCOMPARE(rig.payloadOf(pendingScope), '{' + logged + R"(,"obs_b":{"e":"ALoFRwC6BUcAugVHALoFRw==","id":"obs_b",)"
                                              + R"("k":"observation","q":1785661200942001,"s":"ses_1"}})");
    COMPARE_EXIT(rig.run("repair --apply"), 0);
}

void MemoryVectorsTest::everyVectorOfALivingRowEndsUpLive()
{
    constexpr int rounds = 12;
    std::seed_seq seed{14};
    std::mt19937 random(seed);
    for (int round = 0; round < rounds; ++round) {
        const auto pick = [&] {
            Ids ids;
            for (const auto* id : {"mem_a", "mem_b", "mem_c", "obs_d", "obs_e", "obs_f"}) {
                if (random() % 2 == 0)
                    ids.emplace_back(id);
            }
            return ids;
        };
        MemoryRig rig;
        auto rows = pick();
        rows.insert(rows.end(), {"mem_z", "obs_z"});
        const auto live = pick();
        setVectors(rig, {}, live);
        writeRows(rig.sandbox, rows);
        std::set expected(live.begin(), live.end());
        for (const auto day : {2, 3, 4}) {
            const auto ids = pick();
            writeGeneration(rig.sandbox, "vectors", generationId(day), vectorText(ids));
            std::ranges::copy_if(ids, std::inserter(expected, expected.end()),
                                 [&](const std::string& id) { return std::ranges::count(rows, id) > 0; });
        }
        rig.run("repair --apply --purge");
        rig.run(decide);
        COMPARE_EXIT(rig.run("repair --apply --purge"), 0);
        QStringList wanted;
        std::ranges::transform(expected, std::back_inserter(wanted), QString::fromStdString);
        QCOMPARE(sorted(rig.loaded("vectors")), wanted.join(' '));
    }
}

void MemoryVectorsTest::aRestoreSaysWhichRowsComeBackWithoutAVector()
{
    MemoryRig rig;
    writeRows(rig.sandbox, {"mem_a", "mem_gone", "mem_never", "obs_b"});
    COMPARE_EXIT(rig.run("checkpoint"), 0);
    rig.sandbox.remove(pathOf("mem:memories"));
    const Selection restore{.version = "checkpoint:1", .onlyMissing = true};
    const auto plan = makePlan(rig.examine(rig.store).inspection, rig.history(), restore);
    const auto partial = plan.partial();
    QCOMPARE(partial.size(), 2U);
    QCOMPARE(escapedForDisplay(partial[0].id) + ' ' + partial[0].reason,
             "mem_gone Its vector is only in an unused generation.");
    QCOMPARE(escapedForDisplay(partial[1].id) + ' ' + partial[1].reason, "mem_never It comes back without its vector.");
    QVERIFY(plan.repairs.front().details.join(' ').contains("without a vector, such as mem_gone"));
    COMPARE_STATUS(rig.repair({.selection = restore}), Status::Done);
    QCOMPARE(rig.run(decide)["applied"], true);
    QCOMPARE(rig.loaded("vectors"), "mem_a obs_b mem_gone");
}

void MemoryVectorsTest::bucketsWithoutTheirCountAreFoundAndCounted()
{
    MemoryRig rig("../faults/agentmemory-buckets-no-meta");
    const auto before = rig.contents();
    QCOMPARE(rig.alarms(), "index.uncounted-buckets");
    COMPARE_EXIT(rig.run(recount), 0);
    QCOMPARE(rig.payloadOf(rootScope), R"({"vectors:meta":{"bucketCount":1,"count":6,"v":3}})");
    QCOMPARE(rig.statistic("vectors"), 6);
    COMPARE_EXIT(rig.run("undo"), 0);
    QVERIFY(rig.contents() == before);

    rig.sandbox.write(rootPath, R"({"vectors:meta":{"bucketCo)");
    COMPARE_EXIT(rig.run("repair --apply --accept-loss --choose agentmemory.root.unreadable"), 0);
    QCOMPARE(rig.statistic("vectors"), 6);
}

void MemoryVectorsTest::aBucketBeyondTheCountMattersOnlyIfItsVectorsDoNotLoad()
{
    MemoryRig rig;
    migrate(rig);
    COMPARE_EXIT(rig.run("repair --apply"), 0);
    writeBucket(rig, 2, "mem_gone");
    QCOMPARE(rig.alarms(), "");
    writeBucket(rig, 1, "obs_b");
    writeScope(rig.sandbox, pendingScope, R"("obs_b":{"e":"AAAAAA==","id":"obs_b","q":1})");
    QCOMPARE(rig.alarms(), "");
    rig.sandbox.remove(pathOf(pendingScope));
    QCOMPARE(rig.alarms(), "index.uncounted-buckets");

    writeBucket(rig, 1, "obs_b", R"("c":"f16",)");
    COMPARE_EXIT(rig.run(recount), 4);
    writeBucket(rig, 1, "obs_b");
    const auto answer = rig.run(recount);
    COMPARE_EXIT(answer, 0);
    QCOMPARE(answer.list("returning"), "mem_gone");
    QCOMPARE(rig.payloadOf(rootScope),
             R"({"vectors:meta":{"bucketCount":3,"count":3,"savedAt":"2026-08-09T00:00:00.000Z","v":3}})");
}

void MemoryVectorsTest::moreVectorsThanTheCountAreNoFault()
{
    MemoryRig rig("../faults/agentmemory-buckets-surplus");
    QCOMPARE(rig.alarms(), "");
    QCOMPARE(rig.statistic("vectors"), 6);
}

void MemoryVectorsTest::aDamagedLogLeavesTheVectorsUnmeasuredUntilItIsMended()
{
    MemoryRig rig;
    migrate(rig);
    rig.sandbox.write(pathOf(pendingScope), R"({"obs_b":{"e":"AAAAAA==","id":"obs_b","q":1},"mem_a":{"id)");
    QCOMPARE(rig.statistic("vectors"), -1);
    QCOMPARE(rig.alarms(), "index.unchecked scope.damaged");
    QCOMPARE(rig.run("repair --apply")["applied"], false);
    rig.run("repair --apply --accept-loss --choose agentmemory.scope.damaged=keep-rows");
    QCOMPARE(rig.statistic("vectors"), 2);
}

void MemoryVectorsTest::onlyWhatCanBeMadeLiveIsOffered_data()
{
    QTest::addColumn<Setup>("setup");
    QTest::addColumn<bool>("isOffered");
    const auto row = [](const char* name, bool isOffered, const Setup& setup) {
        QTest::newRow(name) << setup << isOffered;
    };
    const auto shard = pathOf(shardOf("vectors", oldVectors, 1));
    row("a sound store", true, [](MemoryRig&) {});
    row("no root", true, [](MemoryRig& rig) { rig.sandbox.remove(rootPath); });
    row("a cut root", true, [](MemoryRig& rig) { rig.cut(rootPath, 30); });
    row("no root, and buckets", false, [](MemoryRig& rig) {
        migrate(rig);
        rig.sandbox.remove(rootPath);
    });
    row("a cut root, and buckets", false, [](MemoryRig& rig) {
        migrate(rig);
        rig.cut(rootPath, 30);
    });
    row("a cut root with an unknown key", false,
        [](MemoryRig& rig) { rig.sandbox.write(rootPath, R"({"later":{},"data:man)"); });
    row("another size", false, [](MemoryRig& rig) { setVectors(rig, {"mem_a"}, {"mem_a"}, 8); });
    row("a damaged shard", false, [=](MemoryRig& rig) { rig.cut(shard, 20); });
    row("a shard that is a link", false, [=](MemoryRig& rig) {
        rig.sandbox.remove(shard);
        std::filesystem::create_symlink("elsewhere", rig.sandbox.path(shard));
    });
}

void MemoryVectorsTest::onlyWhatCanBeMadeLiveIsOffered()
{
    QFETCH(Setup, setup);
    QFETCH(bool, isOffered);
    MemoryRig rig;
    setup(rig);
    const auto inspection = rig.examine(rig.store).inspection;
    QCOMPARE(std::ranges::find(inspection.generations, oldVectors, &Generation::id)->promotable, isOffered);
    QCOMPARE(makePlan(inspection, {}, {.version = oldVectors}).blockers.empty(), isOffered);
}

void MemoryVectorsTest::incompleteGenerationsWithoutAManifestCanGo()
{
    MemoryRig rig;
    removeGeneration(rig, "vectors", liveVectors);
    rig.removeShard("vectors", oldVectors, 1);
    rig.vectors = "";
    rig.writeRoot();
    const auto answer = rig.run("repair --apply --accept-loss --choose agentmemory.generation.unclaimed=set-aside");
    COMPARE_EXIT(answer, 0);
    QCOMPARE(answer.list("lost"), "mem_a");
}

const Suite<MemoryVectorsTest> memoryVectorsSuite;

} // namespace bindery::test::memory

#include "MemoryVectorsTest.moc"
