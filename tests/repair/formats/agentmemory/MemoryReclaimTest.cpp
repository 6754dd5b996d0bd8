#include "repair/examine/StorageMap.h"
#include "tests/repair/formats/agentmemory/MemoryRig.h"

#include <QJsonDocument>

#include <filesystem>

namespace bindery::test::memory {
namespace {

QJsonDocument expectedOf(const std::string& fixture)
{
    QFile file(QString::fromStdString(fixturePath(fixture + "/expected.json")));
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()) : QJsonDocument();
}

/// The generations that a fixture marks for reclaiming.
struct Marked {
    explicit Marked(const std::string& fixture)
    {
        for (const auto entry : expectedOf(fixture)["generations"].toArray()) {
            const QJsonValue generation = entry;
            if (!generation["reclaim"].toBool())
                continue;
            ids.push_back(generation["generation"].toString().toStdString());
            files += generation["files"].toInt();
            bytes += generation["bytes"].toInt();
        }
    }

    std::vector<std::string> ids;
    int files = 0;
    int bytes = 0;
};

void addFixtures()
{
    QTest::addColumn<std::string>("fixture");
    for (const auto* name : {"healthy", "orphans", "manifest-unreadable", "missing-shard", "newer-than-manifest",
                             "torn-shutdown", "ledger", "legacy-unsharded", "buckets-v3"})
        QTest::newRow(name) << std::string(name);
}

/// Replaces a piece of the BM25 manifest.
Setup editing(const std::string& from, const std::string& to)
{
    return [=](MemoryRig& rig) {
        rig.words.replace(rig.words.find(from), from.size(), to);
        rig.writeRoot();
    };
}

Setup adding(const std::string& members)
{
    return [=](MemoryRig& rig) { rig.writeRoot(members); };
}

Setup replacingManifests(const std::string& members)
{
    return [=](MemoryRig& rig) { writeScope(rig.sandbox, rootScope, members); };
}

Setup buckets(int count)
{
    return [=](MemoryRig& rig) {
        writeScope(rig.sandbox, rootScope + ":vec:0000", R"("mem_a":{"e":"AAAAAA==","id":"mem_a","s":"ses_1"})");
        writeScope(rig.sandbox, rootScope,
                   R"("vectors:meta":{"bucketCount":1,"count":)" + std::to_string(count)
                       + R"(,"savedAt":"2026-08-03T09:00:00.000Z","v":3})");
    };
}

} // namespace

class MemoryReclaimTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void takesExactlyWhatIsMarked_data() { addFixtures(); }
    void takesExactlyWhatIsMarked()
    {
        QFETCH(std::string, fixture);
        MemoryRig rig(fixture);
        const Marked marked(fixture);
        const auto before = rig.sandbox.contents();
        QCOMPARE(rig.run("inspect")["reclaimable"].toObject(),
                 (QJsonObject{{"files", marked.files}, {"bytes", marked.bytes}}));
        QCOMPARE(rig.run("repair")["steps"].toArray().size(), marked.files);
        QVERIFY(rig.sandbox.contents() == before);

        const auto answer = rig.run("repair --apply");
        QCOMPARE(answer["setAsideBytes"], marked.bytes);
        QCOMPARE(answer["freedBytes"], 0);
        QVERIFY(rig.contents() == without(before, marked.ids));
        COMPARE_STATUS(rig.repair(), Status::NothingToDo);
        QCOMPARE(rig.history().records.size(), marked.files > 0 ? 1U : 0U);
        QCOMPARE(static_cast<int>(rig.history().heldBytes()), marked.bytes);
        COMPARE_EXIT(rig.run("undo"), 0);
        QVERIFY(rig.contents() == before);
    }

    void purgeDeletesExactlyWhatIsMarked_data() { addFixtures(); }
    void purgeDeletesExactlyWhatIsMarked()
    {
        QFETCH(std::string, fixture);
        MemoryRig rig(fixture);
        const Marked marked(fixture);
        const auto after = without(rig.contents(), marked.ids);
        const auto answer = rig.run("repair --apply --purge");
        QCOMPARE(answer["freedBytes"], marked.bytes);
        QCOMPARE(answer["setAsideBytes"], 0);
        QCOMPARE(rig.history().heldBytes(), 0U);
        COMPARE_EXIT(rig.run("undo"), marked.files > 0 ? 4 : 0);
        QVERIFY(rig.contents() == after);
    }

    void theSharesAddUp_data() { addFixtures(); }
    void theSharesAddUp()
    {
        QFETCH(std::string, fixture);
        MemoryRig rig(fixture);
        const auto map = StorageMap::of(rig.examine(rig.store));
        QVERIFY(map.isDecided);
        QCOMPARE(static_cast<int>(map.bytes()), expectedOf(fixture)["bytes"].toInt());
        QCOMPARE(static_cast<int>(map.bytesOf(Share::Reclaimable)), Marked(fixture).bytes);
        std::size_t files = 0;
        for (const auto& tile : map.tiles)
            files += tile.files;
        QCOMPARE(static_cast<int>(files), expectedOf(fixture)["files"].toInt());
    }

    void whatIsHeldBackSaysWhy_data()
    {
        QTest::addColumn<std::string>("fixture");
        QTest::addColumn<std::string>("code");
        QTest::addColumn<QString>("remedy");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* fixture, const char* code, const char* remedy, const char* reason) {
            QTest::newRow(fixture) << std::string(fixture) << std::string(code) << remedy << reason;
        };
        row("manifest-unreadable", "agentmemory.root.unreadable", "Put the trailer back", "looks like any orphan");
        row("missing-shard", "agentmemory.index.broken", "Make a complete generation live", "only whole copy");
        row("newer-than-manifest", "agentmemory.generation.newer", "Make it the live one", "");
        row("torn-shutdown", "agentmemory.index.hopeless", "reset the index", "Repair that index first");
    }
    void whatIsHeldBackSaysWhy()
    {
        QFETCH(std::string, fixture);
        QFETCH(std::string, code);
        QFETCH(QString, remedy);
        QFETCH(QString, reason);
        MemoryRig rig(fixture);
        const auto answer = rig.run("repair --apply");
        COMPARE_EXIT(answer, 1);
        QCOMPARE(answer["applied"], false);
        QCOMPARE(answer.list("refusals", "message").isEmpty(), reason.isEmpty());
        QVERIFY(answer.list("refusals", "message").contains(reason));
        const auto findings = findingsOf(rig.examine(rig.store).inspection, code);
        QCOMPARE(findings.size(), 1U);
        QCOMPARE(findings[0].repair, RepairClass::Choice);
        QVERIFY2(findings[0].remedy.contains(remedy), qPrintable(findings[0].remedy));
    }

    void eachIndexIsDecidedByItself_data()
    {
        QTest::addColumn<Setup>("setup");
        QTest::addColumn<bool>("wordsGo");
        QTest::addColumn<bool>("vectorsGo");
        const auto row = [](const char* name, bool wordsGo, bool vectorsGo, const Setup& setup) {
            QTest::newRow(name) << setup << wordsGo << vectorsGo;
        };
        const auto generation = "\"generation\":\"" + liveWords + "\",";
        row("both sound", true, true, adding(""));
        row("a manifest without an id", true, true, editing(generation, ""));
        row("an empty id", false, true, editing(generation, R"("generation":"",)"));
        row("an id that is a number", false, true, editing(generation, R"("generation":7,)"));
        row("an id that names the orphan", false, true, editing(generation, "\"generation\":\"" + oldWords + "\","));
        row("another version", false, true, editing(R"("v":1)", R"("v":5)"));
        row("an unknown field", false, true, editing(R"("v":1)", R"("v":1,"w":1)"));
        row("a foreign scope", false, true, editing(shardOf("bm25", liveWords, 0), "mem:memories"));
        row("the other manifest names it", false, false, editing(R"("v":1)", "\"v\":1,\"w\":\"" + oldVectors + '"'));
        row("a fallback", false, true, [](MemoryRig& rig) {
            const auto old = writeGeneration(rig.sandbox, "bm25", oldWords, bm25Text({"mem_a", "mem_gone"}));
            editing(R"("v":1)", R"("v":1,"previous":)" + old)(rig);
        });
        row("an unknown root key", false, false, adding(R"("later":1)"));
        row("a known root key", true, true, adding(R"("legacy:sweep":{"v":1})"));
        row("a clean ledger", true, true, adding(R"("data:manifest:gc":)" + ledgerOf({shardOf("bm25", oldWords, 0)})));
        row("a dangerous ledger", false, true, adding(dangerousLedger()));
        row("a ledger of another version", true, false, adding(R"("vectors:manifest:gc":{"generations":[],"v":2})"));
        row("a live shard is missing", true, false, [](MemoryRig& rig) { rig.removeShard("vectors", liveVectors, 1); });
        row("a live shard is cut", false, true,
            [](MemoryRig& rig) { rig.cut(pathOf(shardOf("bm25", liveWords, 1)), 40); });
        row("a live shard is a link", false, true, [](MemoryRig& rig) {
            const auto path = rig.sandbox.path(pathOf(shardOf("bm25", liveWords, 1)));
            std::filesystem::rename(path, rig.sandbox.path("shard"));
            std::filesystem::create_symlink(rig.sandbox.path("shard"), path);
        });
        row("the live text does not parse", false, true, [](MemoryRig& rig) {
            rig.words = writeGeneration(rig.sandbox, "bm25", liveWords, std::string(300, '['));
            rig.writeRoot();
        });
        row("no root file", false, false, [](MemoryRig& rig) { rig.sandbox.remove(rootPath); });
        row("an empty root file", false, false, [](MemoryRig& rig) { rig.cut(rootPath, 0); });
        row("two root files", false, false, [](MemoryRig& rig) {
            rig.sandbox.write(storePath + "/mem%3aindex%3abm25.bin", rig.sandbox.read(rootPath));
        });
        row("a pending root names it", false, true, [](MemoryRig& rig) {
            const auto old = writeGeneration(rig.sandbox, "bm25", oldWords, bm25Text({"mem_a", "mem_gone"}));
            rig.sandbox.write(rootPath + ".tmp", wrapped(R"({"data:manifest":)" + old + '}'));
        });
        row("an unsharded successor", true, false, replacingManifests(R"("data":)" + memory::quoted(bm25Text({}))));
        row("a broken unsharded successor", false, false, replacingManifests("\"data\":\"{\""));
        row("complete buckets", true, true, buckets(1));
        row("incomplete buckets", false, false, buckets(2));
    }
    void eachIndexIsDecidedByItself()
    {
        QFETCH(Setup, setup);
        QFETCH(bool, wordsGo);
        QFETCH(bool, vectorsGo);
        MemoryRig rig;
        setup(rig);
        const auto others = without(rig.contents(), {oldWords, oldVectors, liveWords});
        COMPARE_STATUS(rig.repair({.purge = true}), wordsGo || vectorsGo ? Status::Done : Status::NothingToDo);
        QCOMPARE(rig.countFiles(oldWords), wordsGo ? 0 : 3);
        QCOMPARE(rig.countFiles(oldVectors), vectorsGo ? 0 : 2);
        QVERIFY(without(rig.contents(), {oldWords, oldVectors, liveWords}) == others);
    }

    void onlyPlainShardsGo_data()
    {
        QTest::addColumn<std::string>("name");
        QTest::addColumn<std::string>("bytes");
        QTest::addColumn<bool>("goes");
        const auto shard = wrapped(R"({"data":"text"})");
        const auto row = [&](const char* name, const std::string& generation, bool goes) {
            QTest::newRow(name) << fileOf(shardOf("bm25", generation, 0)) << shard << goes;
        };
        row("older", generationId(2), true);
        row("of the same millisecond", generationId(5, 'f'), true);
        row("newer", generationId(6), false);
        row("a pre-release id", "msbkkoq6-" + std::string(32, 'c'), true);
        row("a bank", "bank-a", false);
        const auto name = fileOf(shardOf("bm25", oldWords, 7));
        QTest::newRow("damaged") << name << shard.substr(0, 11) << true;
        QTest::newRow("with another key") << name << wrapped(R"({"data":"text","note":1})") << false;
        QTest::newRow("misspelt") << "mem%3a" + name.substr(6) << shard << false;
        QTest::newRow("with another ending") << name + ".bak" << shard << false;
        QTest::newRow("hashed buckets") << fileOf(rootScope + ":vectors:v2") << shard << false;
    }
    void onlyPlainShardsGo()
    {
        QFETCH(std::string, name);
        QFETCH(std::string, bytes);
        QFETCH(bool, goes);
        MemoryRig rig;
        const auto after = without(rig.contents(), {oldWords, oldVectors});
        rig.sandbox.write(storePath + '/' + name, bytes);
        COMPARE_STATUS(rig.repair({.purge = true}), Status::Done);
        QCOMPARE(rig.sandbox.exists(storePath + '/' + name), !goes);
        QVERIFY(without(rig.contents(), {name}) == after);
    }

    void aLinkNamedLikeAShardStays()
    {
        MemoryRig rig;
        const auto link = pathOf(shardOf("bm25", oldWords, 7));
        std::filesystem::create_symlink(fileOf("mem:memories"), rig.sandbox.path(link));
        COMPARE_STATUS(rig.repair({.purge = true}), Status::Done);
        QCOMPARE(rig.countFiles(oldWords), 1);
        QVERIFY(rig.sandbox.read(link).contains("mem_a"));
    }

    void aFailedRemovalIsRecordedAndRetried_data()
    {
        QTest::addColumn<std::string>("failing");
        QTest::addColumn<int>("left");
        QTest::addColumn<int>("status");
        QTest::newRow("one") << std::string("/1.before") << 1 << 5;
        QTest::newRow("all") << std::string(".before") << 13 << 3;
    }
    void aFailedRemovalIsRecordedAndRetried()
    {
        QFETCH(std::string, failing);
        QFETCH(int, left);
        QFETCH(int, status);
        MemoryRig rig("orphans");
        const auto before = rig.contents();
        rig.fileSystem.hook = [&](Request& request, const SystemCall& systemCall) {
            return request.call == Call::Rename && request.path.ends_with(failing) ? failWith(EACCES)
                                                                                   : skipSyncs(request, systemCall);
        };
        COMPARE_EXIT(rig.run("repair --apply"), status);
        const auto records = rig.history().records;
        QCOMPARE(records.size(), 1U);
        QCOMPARE(records[0].steps.size(), 13U);
        QCOMPARE(std::ranges::count_if(records[0].steps,
                                       [](const auto& entry) { return entry.skipped && !entry.problem.isEmpty(); }),
                 left);
        QCOMPARE(rig.run("inspect")["reclaimable"]["files"], left);

        rig.fileSystem.hook = skipSyncs;
        const auto retried = rig.run("repair --apply");
        COMPARE_EXIT(retried, 0);
        QCOMPARE(retried["steps"].toArray().size(), left);
        QCOMPARE(rig.history().records.size(), 2U);
        COMPARE_EXIT(rig.run("undo"), 0);
        COMPARE_EXIT(rig.run("undo"), 0);
        QVERIFY(rig.contents() == before);
    }

    void aFullDiskIsFreedOnlyByAPurge_data()
    {
        QTest::addColumn<bool>("purge");
        QTest::addColumn<QString>("room");
        for (const auto* room : {"never", "after a deletion", "for all but moving"}) {
            QTest::addRow("purge, room %s", room) << true << room;
            QTest::addRow("no purge, room %s", room) << false << room;
        }
    }
    void aFullDiskIsFreedOnlyByAPurge()
    {
        QFETCH(bool, purge);
        QFETCH(QString, room);
        MemoryRig rig("orphans");
        const Marked marked("orphans");
        const auto before = rig.contents();
        bool hasRoom = false;
        rig.fileSystem.hook = [&](Request& request, const SystemCall& systemCall) {
            if (room == "for all but moving")
                hasRoom = request.call != Call::Rename || !request.path.ends_with(".before");
            else if (room != "never" && request.call == Call::Remove && request.path.ends_with(".bin"))
                hasRoom = true;
            return hasRoom ? skipSyncs(request, systemCall) : fullDisk(request, systemCall);
        };
        const auto answer = rig.run(purge ? "repair --apply --purge" : "repair --apply");
        COMPARE_EXIT(answer, purge ? 0 : 3);
        QCOMPARE(answer["freedBytes"], purge ? marked.bytes : 0);
        QVERIFY(rig.contents() == (purge ? without(before, marked.ids) : before));
        QCOMPARE(rig.history().records.size(), room == "for all but moving" || (purge && room != "never") ? 1U : 0U);
    }

    void aDigestHoldsOnlyForItsPlan_data()
    {
        QTest::addColumn<Setup>("change");
        QTest::addColumn<int>("status");
        const auto row = [](const char* name, int status, const Setup& change) {
            QTest::newRow(name) << change << status;
        };
        const auto writing = [](const std::string& scope) -> Setup {
            return [=](MemoryRig& rig) { writeScope(rig.sandbox, scope, R"("data":"other")"); };
        };
        row("the same bytes again", 0, adding(""));
        row("an orphan changed", 4, writing(shardOf("bm25", oldWords, 0)));
        row("an orphan came", 4, writing(shardOf("bm25", generationId(2), 0)));
        row("the live index broke", 4, writing(shardOf("bm25", liveWords, 0)));
        row("an orphan became live", 4, [](MemoryRig& rig) {
            rig.words = writeGeneration(rig.sandbox, "bm25", oldWords, bm25Text({"mem_a", "mem_gone"}));
            rig.writeRoot();
        });
    }
    void aDigestHoldsOnlyForItsPlan()
    {
        QFETCH(Setup, change);
        QFETCH(int, status);
        MemoryRig rig;
        const auto digest = rig.run("repair")["plan"].toString().toStdString();
        change(rig);
        const auto before = rig.sandbox.contents();
        if (status != 0)
            QCOMPARE(refusalOf(rig.repair({.digest = digest})), "store.changed");
        COMPARE_EXIT(rig.run("repair --apply --plan " + digest), status);
        QCOMPARE(rig.sandbox.contents() == before, status != 0);
    }

    void versionsParsesOrphansOnlyOnRequest()
    {
        MemoryRig rig;
        const auto before = rig.sandbox.contents();
        const auto quick = rig.run("versions");
        COMPARE_EXIT(quick, 0);
        QCOMPARE(quick.list("versions", "role"), "orphan live orphan live");
        QCOMPARE(quick.list("versions", "index"), "bm25 bm25 vectors vectors");
        QCOMPARE(quick["versions"][0]["id"].toString().toStdString(), oldWords);
        QVERIFY(quick["versions"][0]["documents"].isNull());
        QCOMPARE(rig.run("versions --deep")["versions"][0]["documents"], 2);
        QVERIFY(rig.run("inspect")["generations"][0]["complete"].isNull());
        QCOMPARE(rig.run("inspect --deep")["generations"][0]["complete"], true);
        QVERIFY(rig.sandbox.contents() == before);
        QCOMPARE(MemoryRig("buckets-v3").run("versions").list("versions", "role"), "orphan orphan orphan orphan");
    }

    void theDemoStoreCanBeReclaimedAtOnce()
    {
        const Sandbox sandbox;
        Rig rig;
        const auto run = [&](const std::vector<std::string>& words) {
            return cli::runCommand(words, rig.environment());
        };
        QCOMPARE(run({"demo", sandbox.path()}).status, cli::ExitStatus::Done);
        const auto path = sandbox.path("agent-memory");
        QCOMPARE(run({"inspect", path}).status, cli::ExitStatus::ProblemsRemain);
        const auto reply = run({"repair", path, "--apply"});
        QVERIFY2(reply.status == cli::ExitStatus::Done, qPrintable(reply.error));
        QVERIFY(reply.json["setAsideBytes"].toInt() > 0);
    }
};

const Suite<MemoryReclaimTest> memoryReclaimSuite;

} // namespace bindery::test::memory

#include "MemoryReclaimTest.moc"
