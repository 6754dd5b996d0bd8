#include "tests/repair/formats/agentmemory/MemoryRig.h"

#include <QRegularExpression>

#include <filesystem>

namespace bindery::test::memory {
namespace {

const QString current = "mem_a obs_b";
const QString older = "mem_a mem_gone";
const QString newer = "mem_a obs_b obs_c";
const QString rootName = QString::fromStdString(fileOf(rootScope));
const std::string memoriesPath = pathOf("mem:memories");

/// The command for these choices, which lack the prefix of their codes.
std::string choose(const std::vector<std::string>& choices)
{
    std::string line = "repair";
    for (const auto& choice : choices)
        line.append(" --choose agentmemory.").append(choice);
    return line;
}

Setup all(const std::vector<Setup>& setups)
{
    return [=](MemoryRig& rig) {
        for (const auto& setup : setups)
            setup(rig);
    };
}

Setup breaking(const std::string& index, const std::string& generation)
{
    return [=](MemoryRig& rig) { rig.removeShard(index, generation, 1); };
}

Setup withRoot(const std::string& more)
{
    return [=](MemoryRig& rig) { rig.writeRoot(more); };
}

Setup writing(const std::string& path, const std::string& bytes)
{
    return [=](MemoryRig& rig) { rig.sandbox.write(path, bytes); };
}

Setup removing(const std::string& path)
{
    return [=](MemoryRig& rig) { rig.sandbox.remove(path); };
}

Setup cutting(const std::string& path, std::size_t size)
{
    return [=](MemoryRig& rig) { rig.cut(path, size); };
}

/// Turns a file into a finished write that never took effect.
Setup unfinishing(const std::string& path)
{
    return [=](MemoryRig& rig) { std::filesystem::rename(rig.sandbox.path(path), rig.sandbox.path(path + ".tmp")); };
}

Setup auditing(const std::string& words, const std::string& vectors)
{
    const auto row = [](const std::string& key, const std::string& generation) {
        return "\"aud_" + generation + "\":{\"details\":{\"action\":\"manifest_publish\",\"generation\":\"" + generation
               + R"(","manifestKey":")" + key
               + "\",\"result\":\"committed\"},\"timestamp\":\"2026-08-05T09:00:00.000Z\"}";
    };
    return writing(pathOf("mem:audit"),
                   wrapped('{' + row("data:manifest", words) + ',' + row("vectors:manifest", vectors) + '}'));
}

void nothing(MemoryRig& /*rig*/) {}

void cutLastBrace(MemoryRig& rig)
{
    rig.cut(rootPath, rig.payloadOf(rootScope).size() - 1);
}

const Setup withNewer = &MemoryRig::writeNewer;
const Setup brokenWords = breaking("bm25", liveWords);
const Setup brokenVectors = breaking("vectors", liveVectors);
const Setup hopelessWords = all({brokenWords, breaking("bm25", oldWords)});
const Setup hopelessVectors = all({brokenVectors, breaking("vectors", oldVectors)});
const Setup cutRoot = cutting(rootPath, 30);
const Setup aBucket = writing(pathOf(rootScope + ":vec:0000"), wrapped(R"({"mem_a":{"e":"AAAAAA==","id":"mem_a"}})"));

} // namespace

class MemoryChoiceTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aChoiceDoesWhatItSaysAndCanBeUndone_data()
    {
        QTest::addColumn<Setup>("setup");
        QTest::addColumn<std::string>("command");
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("vectors");
        QTest::addColumn<QString>("lost");
        QTest::addColumn<QString>("returning");
        // `lost` is one of the losses, or empty if there are none.
        const auto row = [](const char* name, const Setup& setup, const std::string& command, const QString& words,
                            const QString& vectors, const QString& lost = {}, const QString& returning = {}) {
            QTest::newRow(name) << setup << command << words << vectors << lost << returning;
        };
        row("BM25 back", nothing, "promote " + oldWords, older, current, "obs_b", "mem_gone");
        row("vectors back", nothing, "promote vectors:" + oldVectors, current, older, "obs_b", "mem_gone");
        row("forward", withNewer, "promote " + newWords, newer, current);
        row("by a shard's name", withNewer, "promote " + fileOf(shardOf("bm25", newWords, 1)), newer, current);
        row(
            "forward to other words",
            [](MemoryRig& rig) {
                writeGeneration(rig.sandbox, "bm25", newWords, bm25Text({"mem_a", "obs_b"}, "clay"));
            },
            "promote " + newWords, current, current, "mem_a");
        row("newer made live", withNewer, choose({"generation.newer=promote"}), newer, current);
        row("newer set aside", withNewer, choose({"generation.newer=set-aside"}), current, current);
        row("broken BM25", brokenWords, choose({"index.broken"}), older, current, "obs_b", "mem_gone");
        row("broken vectors", brokenVectors, choose({"index.broken"}), current, older, "obs_b", "mem_gone");
        row("both broken", all({brokenWords, brokenVectors}), choose({"index.broken"}), older, older, "obs_b",
            "mem_gone");
        row("broken takes the newest", all({brokenWords, withNewer}), choose({"index.broken"}), newer, current,
            "data:manifest");
        row("broken takes the option", all({brokenWords, withNewer}), choose({"index.broken=" + oldWords}), older,
            current, "obs_b", "mem_gone");
        row("the first of two rivals decides", all({brokenWords, withNewer}),
            choose({"index.broken=" + oldWords, "generation.newer=promote"}), older, current, "obs_b", "mem_gone");

        row("reset BM25", hopelessWords, choose({"index.hopeless"}), "absent", current, "mem_a");
        row("reset vectors", hopelessVectors, choose({"index.hopeless"}), "absent", "absent", "obs_b");
        row("reset both", all({hopelessWords, hopelessVectors}), choose({"index.hopeless"}), "absent", "absent",
            "mem_a");
        row("a reset does not cancel a rollback", all({brokenWords, hopelessVectors}),
            choose({"index.broken", "index.hopeless"}), older, "broken", "obs_b", "mem_gone");
        row("a promotion does not cancel a reset", all({hopelessVectors, withNewer}),
            choose({"index.hopeless", "generation.newer=promote"}), "absent", "absent", "obs_b");
        row("a ledger, a rollback and a roll forward", all({withRoot(dangerousLedger()), brokenVectors, withNewer}),
            choose({"ledger.dangerous", "index.broken", "generation.newer=promote"}), newer, older, "obs_b",
            "mem_gone");

        const auto rebuild = choose({"root.unreadable"});
        row("a cut root, by the audit log", all({cutRoot, withNewer, auditing(liveWords, oldVectors)}), rebuild,
            current, older, rootName, "mem_gone");
        row("a cut root, by options", cutRoot,
            choose({"root.unreadable=" + liveWords, "root.unreadable=" + liveVectors}), current, current, rootName);
        row("whole manifests beat the audit log", all({cutLastBrace, auditing(oldWords, oldVectors)}), rebuild, current,
            current, rootName);
        row("a cut root that hides broken vectors", all({hopelessVectors, cutLastBrace}), rebuild, current, "broken",
            rootName);
        row("a cut root and nothing complete", all({hopelessWords, hopelessVectors, cutRoot}), rebuild, "absent",
            "absent", rootName);
        row("no root file", all({removing(rootPath), auditing(liveWords, liveVectors)}),
            choose({"generation.unclaimed"}), current, current);

        const auto putInPlace = choose({"temporary.complete=promote"});
        row("a pending live shard", unfinishing(pathOf(shardOf("bm25", liveWords, 1))), putInPlace, current, current);
        row("a pending shard of the only spare", all({brokenWords, unfinishing(pathOf(shardOf("bm25", oldWords, 1)))}),
            putInPlace, "broken", current);
        row("a pending root", unfinishing(rootPath), putInPlace, current, current);
        row(
            "a pending root without vectors",
            [](MemoryRig& rig) {
                rig.sandbox.write(rootPath + ".tmp", wrapped(R"({"data:manifest":)" + rig.words + '}'));
            },
            putInPlace, current, "absent", "obs_b");
        row("a pending root without an unknown key", all({unfinishing(rootPath), withRoot(R"("later":1)")}), putInPlace,
            current, current, "later");
    }
    void aChoiceDoesWhatItSaysAndCanBeUndone()
    {
        QFETCH(Setup, setup);
        QFETCH(std::string, command);
        QFETCH(QString, lost);
        MemoryRig rig;
        setup(rig);
        const auto before = rig.sandbox.contents();
        const auto preview = rig.run(command);
        QVERIFY2(preview.status <= 1, qPrintable(preview["message"].toString()));
        QVERIFY2(preview.list("lost").split(' ').contains(lost), qPrintable(preview.list("lost")));
        QTEST(preview.list("returning"), "returning");
        if (!lost.isEmpty()) {
            const auto refused = rig.run(command + " --apply");
            COMPARE_EXIT(refused, 4);
            QCOMPARE(refused["refusals"][0]["code"], "loss.not-accepted");
            command += " --accept-loss";
        }
        QVERIFY(rig.sandbox.contents() == before);

        const auto answer = rig.run(command + " --apply --plan " + preview["plan"].toString().toStdString());
        QVERIFY2(answer.status <= 1 && answer["applied"] == true, qPrintable(answer["message"].toString()));
        QTEST(rig.loaded("bm25"), "words");
        QTEST(rig.loaded("vectors"), "vectors");
        QVERIFY(answer.list("steps", "path").count(QRegularExpression("bm25\\.bin( |$)")) <= 1);
        QVERIFY(without(rig.contents(), {"index"}) == without(before, {"index"}));
        QVERIFY(rig.countFiles(liveWords) >= 2 && rig.countFiles(liveVectors) >= 1);
        COMPARE_EXIT(rig.run("undo"), 0);
        QVERIFY(rig.contents() == before);
    }

    void aRefusalChangesNothing_data()
    {
        QTest::addColumn<Setup>("setup");
        QTest::addColumn<std::string>("command");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* name, const Setup& setup, const std::string& command, int status,
                            const char* reason) { QTest::newRow(name) << setup << command << status << reason; };
        const auto back = "promote " + oldWords;
        row("an unknown id", nothing, "promote idx_none", 2, "no generation");
        row("a shard of another store", nothing, "promote /elsewhere/" + fileOf(shardOf("bm25", oldWords, 0)), 2,
            "no generation");
        row(
            "an id in both indexes",
            [](MemoryRig& rig) { writeGeneration(rig.sandbox, "vectors", oldWords, vectorText({"mem_a"})); }, back, 2,
            "Both indexes");
        row("a gap", breaking("bm25", oldWords), back, 4, "not complete");
        row("no last shard", removing(pathOf(shardOf("bm25", oldWords, 2))), back, 4, "not complete");
        row(
            "another vector size",
            [](MemoryRig& rig) { writeGeneration(rig.sandbox, "vectors", oldVectors, vectorText({"mem_a", "b"}, 8)); },
            "promote " + oldVectors, 4, "refuse to start");
        const std::string meta = R"("vectors:meta":{"bucketCount":1,"count":1,"v":3})";
        row("buckets", all({aBucket, writing(rootPath, wrapped('{' + meta + '}'))}), back, 4, "buckets");
        row("buckets and a cut root", all({aBucket, cutRoot}), "promote " + oldVectors, 4, "buckets");
        row("buckets and no root", all({aBucket, removing(rootPath)}), "promote " + oldVectors, 4, "buckets");
        row("an invalid manifest", writing(rootPath, wrapped(R"({"data:manifest":{"shards":[],"v":1}})")), back, 4,
            "lists no shards");
        row("an unknown root key", withRoot(R"("later":1)"), back, 4, "does not know");
        row("an unknown key in a cut root", all({withRoot(R"("later":{})"), cutLastBrace}), back, 4, "does not know");
        row("two root files", writing(storePath + "/mem%3aindex%3abm25.bin", wrapped("{}")), back, 4, "may be sound");

        // The other index would be reclaimed otherwise.
        const std::string alone = " --only agentmemory.temporary.torn";
        const auto reset = choose({"index.hopeless"}) + alone;
        for (const auto* scope : {"mem:memories", "mem:obs:ses_1", "mem:sessions"})
            row(scope, all({hopelessWords, cutting(pathOf(scope), 20)}), reset, 4, "Restore it first");
        row("nothing suggests a generation", cutRoot, choose({"root.unreadable"}), 2, "Choose an option");
        row("a newer one needs an option", withNewer, choose({"generation.newer"}), 2, "Choose an option");
        row("an incomplete newer one", all({withNewer, breaking("bm25", newWords)}),
            choose({"generation.newer=promote"}), 2, "On offer: set-aside.");
        row("a newer one beside a broken one", all({withNewer, brokenWords}), choose({"generation.newer=set-aside"}), 2,
            "On offer: promote.");
        row("the only copy", unfinishing(memoriesPath), choose({"temporary.complete=set-aside"}), 2,
            "On offer: promote.");
        row("orphans of a broken index", all({brokenWords, brokenVectors}),
            "repair --only agentmemory.generation.orphan", 4, "only whole copy");
        row(
            "a pending root that names nothing on disk",
            [](MemoryRig& rig) {
                const Sandbox elsewhere;
                const auto words = writeGeneration(elsewhere, "bm25", newWords, bm25Text({"mem_a"}));
                rig.sandbox.write(rootPath + ".tmp", wrapped(R"({"data:manifest":)" + words + '}'));
            },
            choose({"temporary.complete=promote"}), 2, "On offer: set-aside.");
    }
    void aRefusalChangesNothing()
    {
        QFETCH(Setup, setup);
        QFETCH(std::string, command);
        QFETCH(int, status);
        QFETCH(QString, reason);
        MemoryRig rig;
        setup(rig);
        const auto before = rig.contents();
        const auto answer = rig.run(command + " --apply --accept-loss");
        COMPARE_EXIT(answer, status);
        QCOMPARE(answer["applied"], false);
        QVERIFY2(answer["message"].toString().contains(reason), qPrintable(answer["message"].toString()));
        QVERIFY(rig.contents() == before);
    }

    void theFixturesCanBeRepaired_data()
    {
        QTest::addColumn<std::string>("fixture");
        QTest::addColumn<std::string>("command");
        QTest::addColumn<int>("documents");
        const auto row = [](const char* fixture, const std::string& command, int documents) {
            QTest::addRow("%s, %d", fixture, documents) << std::string(fixture) << command << documents;
        };
        row("orphans", "promote idx_msbkkoq6_50d847309454", 10);
        row("ledger", "promote idx_msbkkoq6_50d847309454", 10);
        row("manifest-unreadable", choose({"root.unreadable"}), 15);
        row("manifest-unreadable",
            choose({"root.unreadable=idx_msbkkoq6_50d847309454", "root.unreadable=idx_msn8o5g6_003d88320954"}), 10);
        row("missing-shard", choose({"index.broken"}), 10);
        row("newer-than-manifest", choose({"generation.newer=promote"}), 13);
        row("torn-shutdown", choose({"index.hopeless"}), 0);
    }
    void theFixturesCanBeRepaired()
    {
        QFETCH(std::string, fixture);
        QFETCH(std::string, command);
        QFETCH(int, documents);
        MemoryRig rig(fixture);
        const auto before = rig.contents();
        QCOMPARE(rig.run(command + " --apply --accept-loss")["applied"], true);
        QCOMPARE(rig.loaded("bm25").count(QRegularExpression("(mem|obs)_")), documents);
        QVERIFY(rig.loaded("vectors").contains("obs_"));
        QVERIFY(without(rig.contents(), {rootPath}) == without(before, {rootPath}));
        COMPARE_EXIT(rig.run("undo"), 0);
        QVERIFY(rig.contents() == before);
    }

    void rebuiltManifestsAreThoseThatTheWorkerWrote()
    {
        MemoryRig rig("orphans");
        const auto original = rig.sandbox.read(rootPath);
        rig.cut(rootPath, 100);
        const auto answer = rig.run(choose({"root.unreadable"}) + " --apply --accept-loss");
        QCOMPARE(answer.list("steps", "path"), rootName);
        QVERIFY(answer.list("notes").isEmpty());
        QCOMPARE(rig.sandbox.read(rootPath), original);
    }

    void restoringOneManifestWarnsOfTheOther()
    {
        MemoryRig rig;
        QVERIFY(rig.run("promote " + oldWords).list("notes").isEmpty());
        rig.cut(rootPath, 30);
        for (const auto& command : {"promote " + liveWords, choose({"root.unreadable=" + liveWords})})
            QVERIFY(rig.run(command).list("notes").contains("the other live too"));
    }

    void otherRootKeysKeepTheirBytes()
    {
        MemoryRig rig;
        const std::string first = "\"legacy:sweep\":{\"z\":1.50,\"at\":1e3,\"s\":\"\\u00e9\\/\"},\"data:manifest\":";
        const auto last = R"(,"vectors:backfill":12345678901234567890,"vectors:manifest":)" + rig.vectors;
        writeScope(rig.sandbox, rootScope, first + rig.words + last);
        std::filesystem::permissions(rig.sandbox.path(rootPath), std::filesystem::perms(0640));
        const auto manifest = writeGeneration(rig.sandbox, "bm25", oldWords, bm25Text({"mem_a", "mem_gone"}));
        const auto answer = rig.run("promote " + oldWords + " --apply --accept-loss");
        COMPARE_EXIT(answer, 1);
        QCOMPARE(answer.list("lost"), "obs_b");
        QCOMPARE(rig.payloadOf(rootScope), '{' + first + manifest + last + '}');
        QCOMPARE(std::filesystem::status(rig.sandbox.path(rootPath)).permissions(), std::filesystem::perms(0640));
    }

    void promotingTheLiveGenerationDoesNothing()
    {
        MemoryRig rig;
        const auto before = rig.sandbox.contents();
        QVERIFY(rig.run("promote " + liveWords + " --apply").list("notes").contains("already"));
        QVERIFY(rig.sandbox.contents() == before);
    }

    void aDigestCoversWhatWouldReturn()
    {
        MemoryRig rig;
        rig.writeNewer();
        const auto digest = rig.run("promote " + newWords)["plan"].toString().toStdString();
        writeRows(rig.sandbox, {"mem_a", "obs_b"});
        COMPARE_EXIT(rig.run("promote " + newWords + " --apply --plan " + digest), 4);
        QCOMPARE(rig.loaded("bm25"), current);
    }

    void onlyTheDangerousItemsLeaveALedger()
    {
        MemoryRig rig;
        const auto own = shardOf("bm25", oldWords, 0);
        rig.writeRoot(R"("data:manifest:gc":)" + ledgerOf({own}));
        const auto clean = rig.sandbox.read(rootPath);
        rig.writeRoot(R"("data:manifest:gc":)" + ledgerOf({"mem:memories", own, shardOf("bm25", liveWords, 0)}));
        const auto before = rig.contents();
        COMPARE_EXIT(rig.run(choose({"ledger.dangerous"}) + " --apply"), 1);
        QCOMPARE(rig.sandbox.read(rootPath), clean);
        QCOMPARE(rig.countFiles(oldWords), 3);
        COMPARE_EXIT(rig.run("repair --apply"), 0);
        COMPARE_EXIT(rig.run("undo"), 0);
        COMPARE_EXIT(rig.run("undo"), 0);
        QVERIFY(rig.contents() == before);
    }

    void aFragmentGoesUnaskedOnlyIfItHasNothingOfItsOwn_data()
    {
        QTest::addColumn<Setup>("setup");
        QTest::addColumn<std::string>("fragment");
        QTest::addColumn<bool>("isSafe");
        const auto row = [](const char* name, const Setup& setup, const std::string& fragment, bool isSafe) {
            QTest::newRow(name) << setup << fragment << isSafe;
        };
        const std::string start = "{\"mem_a\":{\"content\":\"ki";
        row("empty", nothing, "", true);
        row("part of a row", nothing, start, true);
        row("a known row", nothing,
            "{\"mem_a\":{\"content\":\"kiln\",\"id\":\"mem_a\",\"isLatest\":true,\"title\":\"mem_a\"},\"m", true);
        row("part of a row of its own", nothing, "{\"mem_new\":{\"content\":\"order cobal", false);
        row("words after a hole", nothing, start + std::string(9, '\0') + "order cobalt", false);
        row("zeros after a known part", nothing, start + std::string(9, '\0'), true);
        row("a row of its own", nothing, "{\"mem_new\":{\"content\":\"glaze\"},\"m", false);
        row("another version of a row", nothing, "{\"mem_a\":{\"content\":\"glaze\"},\"m", false);
        row("beside a broken index", brokenWords, start, false);
        row("without a real file", removing(memoriesPath), start, false);
        row("beside a damaged file", cutting(memoriesPath, 4), start, false);
    }
    void aFragmentGoesUnaskedOnlyIfItHasNothingOfItsOwn()
    {
        QFETCH(Setup, setup);
        QFETCH(std::string, fragment);
        QFETCH(bool, isSafe);
        MemoryRig rig;
        setup(rig);
        rig.sandbox.write(memoriesPath + ".tmp", fragment);
        rig.repair({.purge = true});
        QCOMPARE(rig.countFiles(".tmp"), isSafe ? 0 : 1);
        if (isSafe)
            return;
        const auto before = rig.contents();
        QCOMPARE(rig.run(choose({"temporary.torn"}) + " --apply --purge")["freedBytes"], 0);
        QCOMPARE(rig.countFiles(".tmp"), 0);
        COMPARE_EXIT(rig.run("undo"), 0);
        QVERIFY(rig.contents() == before);
    }

    void aFinishedWriteIsTheUsersToDecide_data()
    {
        QTest::addColumn<Setup>("setup");
        QTest::addColumn<bool>("promotes");
        QTest::addColumn<QString>("lost");
        QTest::newRow("set aside") << Setup(nothing) << false << "";
        QTest::newRow("over other rows") << Setup(nothing) << true << "mem_a";
        QTest::newRow("over a damaged file") << cutting(memoriesPath, 20) << true << "mem%3Amemories.bin";
        QTest::newRow("as the only copy") << removing(memoriesPath) << true << "";
    }
    void aFinishedWriteIsTheUsersToDecide()
    {
        QFETCH(Setup, setup);
        QFETCH(bool, promotes);
        MemoryRig rig;
        COMPARE_STATUS(rig.repair(), Status::Done);
        const auto pending = wrapped(R"({"mem_new":{"content":"glaze"}})");
        rig.sandbox.write(memoriesPath + ".tmp", pending);
        for (const auto& path : {memoriesPath, memoriesPath + ".tmp"})
            std::filesystem::permissions(rig.sandbox.path(path), std::filesystem::perms(0600));
        setup(rig);
        COMPARE_STATUS(rig.repair(), Status::NothingToDo);
        const auto before = rig.contents();
        const auto real = rig.sandbox.read(memoriesPath);
        const auto answer = rig.run(choose({promotes ? "temporary.complete=promote" : "temporary.complete=set-aside"})
                                    + " --apply --accept-loss --purge");
        COMPARE_EXIT(answer, 0);
        QTEST(answer.list("lost"), "lost");
        QCOMPARE(rig.sandbox.read(memoriesPath), promotes ? pending : real);
        QCOMPARE(std::filesystem::status(rig.sandbox.path(memoriesPath)).permissions(), std::filesystem::perms(0600));
        QCOMPARE(rig.countFiles(".tmp"), 0);
        COMPARE_EXIT(rig.run("undo"), 0);
        QVERIFY(rig.contents() == before);
    }

    void theWholeRowsOfACutFileAreExported()
    {
        MemoryRig rig;
        const std::string damaged = "{\"mem_a\":{\"content\":\"kiln\"},\"mem_b\":{\"content\":\"gla";
        COMPARE_STATUS(rig.repair(), Status::Done);
        rig.sandbox.write(memoriesPath, damaged);
        const auto before = rig.contents();
        const auto command = choose({"scope.damaged"}) + " --apply";
        const auto answer = rig.run(command);
        COMPARE_EXIT(answer, 1);
        QCOMPARE(answer.list("steps", "action"), "create create");
        const auto written = [&](int step) {
            return rig.sandbox.read(storePath + '/' + answer["steps"][step]["path"].toString().toStdString());
        };
        QCOMPARE(written(0), std::string(R"({"mem_a":{"content":"kiln"}})") + '\n');
        QCOMPARE(written(1), damaged);
        QVERIFY(without(rig.contents(), {".salvaged.json", ".damaged"}) == before);
        QCOMPARE(rig.run(command)["applied"], false);
        COMPARE_EXIT(rig.run("undo"), 0);
        QVERIFY(rig.contents() == before);
    }

    void undoNeverPointsAtReclaimedShards_data()
    {
        QTest::addColumn<bool>("purge");
        QTest::newRow("set aside") << false;
        QTest::newRow("purged") << true;
    }
    void undoNeverPointsAtReclaimedShards()
    {
        QFETCH(bool, purge);
        MemoryRig rig;
        rig.writeNewer();
        const auto before = rig.contents();
        COMPARE_EXIT(rig.run("promote " + newWords + " --apply"), 1);
        COMPARE_STATUS(rig.repair({.purge = purge}), Status::Done);
        QCOMPARE(refusalOf(rig.undo({.number = 1})), "undo.depends");

        bool hasFailed = false;
        rig.fileSystem.hook = [&](Request& request, const SystemCall& systemCall) {
            const bool fails = request.call == Call::Read && request.path.ends_with("0001/0.before");
            return fails && !std::exchange(hasFailed, true) ? failWith(EIO) : skipSyncs(request, systemCall);
        };
        COMPARE_STATUS(rig.undo({.number = 1}), Status::Failed);
        QCOMPARE(rig.loaded("bm25"), newer);
        COMPARE_EXIT(rig.run("undo"), purge ? 4 : 0);
        COMPARE_EXIT(rig.run("undo --id 1"), purge ? 4 : 0);
        QCOMPARE(rig.contents() == before, !purge);
    }

    void undoNeverTakesAShardFromTheLiveIndex()
    {
        MemoryRig rig;
        rig.writeNewer();
        unfinishing(pathOf(shardOf("bm25", newWords, 1)))(rig);
        const auto before = rig.contents();
        COMPARE_EXIT(rig.run(choose({"temporary.complete=promote"}) + " --apply"), 1);
        COMPARE_EXIT(rig.run("promote " + newWords + " --apply"), 1);
        QCOMPARE(refusalOf(rig.undo({.number = 1})), "undo.depends");
        QCOMPARE(rig.loaded("bm25"), newer);
        COMPARE_EXIT(rig.run("undo"), 0);
        COMPARE_EXIT(rig.run("undo"), 0);
        QVERIFY(rig.contents() == before);
    }

    void undoKeepsAManifestThatTheWorkerSavedSince()
    {
        MemoryRig rig;
        COMPARE_EXIT(rig.run("promote " + oldWords + " --apply --accept-loss"), 1);
        rig.words = writeGeneration(rig.sandbox, "bm25", newWords, bm25Text({"obs_b"}));
        rig.writeRoot();
        QCOMPARE(refusalOf(rig.undo()), "undo.changed");
        QCOMPARE(rig.loaded("bm25"), "obs_b");
    }
};

const Suite<MemoryChoiceTest> memoryChoiceSuite;

} // namespace bindery::test::memory

#include "MemoryChoiceTest.moc"
