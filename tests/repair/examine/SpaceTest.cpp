#include "model/discovery/Detection.h"
#include "repair/demo/Demo.h"
#include "repair/examine/StorageMap.h"
#include "tests/repair/formats/chroma/ChromaRig.h"

#include <QScopeGuard>

#include <sys/mount.h>

#include <sched.h>

namespace bindery::test {
namespace {

namespace fs = std::filesystem;

/// What no preview counts: the files that are made once for all of a store's records.
constexpr qint64 bookkeeping = 2000;

qint64 sizeOf(const Sandbox& sandbox)
{
    std::uintmax_t bytes = 0;
    for (const auto& entry : fs::recursive_directory_iterator(sandbox.path()))
        bytes += entry.is_regular_file() && !entry.is_symlink() ? entry.file_size() : 0;
    return static_cast<qint64>(bytes);
}

/// The store, its records and the data folder.
qint64 sizeOf(const DatabaseRig& rig)
{
    return sizeOf(rig.sandbox) + sizeOf(rig.data);
}

/// Previews `command`, applies it, and describes each figure that the disk then contradicts.
QString findUntruths(DatabaseRig& rig, const std::string& command, bool purges)
{
    const auto before = sizeOf(rig);
    const auto preview = rig.run(command);
    const auto foretold = preview["forecast"][purges ? "spaceChangeWithPurge" : "spaceChange"].toInteger();
    if (preview["forecast"]["measured"] != true || sizeOf(rig) != before)
        return "No sound preview: " + preview["message"].toString() + preview.list("notes");
    const auto outcome = rig.run(command + " --apply --stopped --accept-loss" + (purges ? " --purge" : ""));
    const auto change = sizeOf(rig) - before;
    if (outcome["applied"] != true)
        return "Not applied: " + outcome["message"].toString();
    if (std::abs(change - foretold) > bookkeeping
        || std::abs(change - outcome["spaceChange"].toInteger()) > bookkeeping)
        return QString("Foretold %1, reported %2, and was %3")
            .arg(foretold)
            .arg(outcome["spaceChange"].toInteger())
            .arg(change);
    return {};
}

void addStoresIn(const std::string& folder)
{
    std::set<std::string> paths;
    for (const auto& entry : fs::directory_iterator(folder)) {
        if (entry.is_directory())
            paths.insert(entry.path());
    }
    for (const auto& path : paths)
        QTest::newRow(joinPath(nameOf(folder), nameOf(path)).c_str()) << path;
}

/// Fills the sandbox with a copy of `source`, or with the demo stores, and returns the stores in it.
std::vector<std::string> fill(DatabaseRig& rig, const std::string& source)
{
    if (source.empty())
        return writeDemoStores(rig.fileSystem, rig.sandbox.path("demo")).value();
    if (nameOf(parentOf(source)) == "codegraph") {
        project::copySample(rig.sandbox, nameOf(source));
        return {rig.sandbox.path("project")};
    }
    rig.sandbox.copyIn(source, "copy");
    for (const auto* inner : {"copy/store", "copy/db"}) {
        if (rig.sandbox.exists(inner))
            return {rig.sandbox.path(inner)};
    }
    return {rig.sandbox.path("copy")};
}

/// A writer that never wrote its log into the database, and was killed.
void leaveLargeLog(const ProjectRig& rig)
{
    std::string script = "PRAGMA wal_autocheckpoint = 0;";
    for (int count = 0; count < 1000; ++count)
        script += "UPDATE files SET indexed_at = indexed_at + 1;";
    Bystander(rig.database(), script).kill();
}

} // namespace

class SpaceTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void thePreviewIsWhatHappens_data()
    {
        QTest::addColumn<std::string>("source");
        QTest::newRow("demo") << std::string();
        for (const auto& format : fs::directory_iterator(BINDERY_SOURCE_DIR "/tests/fixtures")) {
            if (format.is_directory())
                addStoresIn(format.path());
        }
    }
    void thePreviewIsWhatHappens()
    {
        QFETCH(std::string, source);
        for (const std::string choice : {"", " --choose chroma.queue.backlog"}) {
            for (const bool purges : {true, false}) {
                if (!choice.empty() && !source.empty() && !source.contains("chroma"))
                    continue;
                DatabaseRig rig;
                for (const auto& path : fill(rig, source)) {
                    const auto found = rig.run("inspect " + path);
                    const auto preview = rig.run(std::string("repair ").append(path).append(choice));
                    if (!preview.json.contains("forecast") || found["lock"]["state"] == "held"
                        || (!choice.empty() && !found.list("findings", "code").contains("chroma.queue.backlog")))
                        continue;
                    const auto before = sizeOf(rig);
                    QCOMPARE(findUntruths(rig, std::string("repair ").append(path).append(choice), purges), "");
                    // Once all is purged, at least what was called reclaimable is free, apart from what a repair wrote.
                    const auto record = static_cast<qint64>(
                        readHistory(rig.fileSystem, detectStores(path)->at(0)).records.back().toJson().size());
                    rig.run("purge " + path);
                    const auto reclaimable = found["reclaimable"]["bytes"].toInteger();
                    QVERIFY2(reclaimable == 0 || before - sizeOf(rig) >= reclaimable - record - bookkeeping,
                             qPrintable(QString("%1 of %2").arg(before - sizeOf(rig)).arg(reclaimable)));
                    m_repaired.insert(found["format"].toString());
                }
            }
        }
    }
    void everyFormatWasAmongThem()
    {
        if (m_repaired.size() < 2)
            QSKIP("This sums up the test before it");
        QVERIFY(std::ranges::includes(m_repaired,
                                      std::set<QString>{"agentmemory", "chroma", "codegraph", "json-rag", "pk"}));
    }

    void thePreviewIsWhatHappensToTheSamples_data()
    {
        REQUIRE_SAMPLES();
        QTest::addColumn<std::string>("source");
        for (const auto* format : {"agentmemory", "chroma", "chroma-old", "codegraph", "faults", "json-rag", "okf"})
            addStoresIn(joinPath(parentOf(okfSample("")), format));
    }
    void thePreviewIsWhatHappensToTheSamples() { thePreviewIsWhatHappens(); }

    void aRestorationIsForetoldToo()
    {
        for (const std::string script :
             {"DELETE FROM embeddings WHERE id = 9; DELETE FROM embeddings_queue WHERE seq_id = 9",
              "UPDATE embedding_metadata SET key = 'origin' WHERE key = 'source'"}) {
            ChromaRig rig;
            rig.run("checkpoint @/store");
            rig.sql(script);
            QCOMPARE(findUntruths(rig, "promote @/store checkpoint:1", false), "");
        }
    }

    void prunedRowsAreFreeOnlyOnceTheyArePurged()
    {
        for (const bool purges : {false, true}) {
            ChromaRig rig(false);
            rig.sql(
                "UPDATE embeddings_queue SET metadata = json_object('pad', hex(zeroblob(100000))) WHERE seq_id < 8");
            const auto rows = rig.dump();
            const std::string command = "repair @/store --choose chroma.queue.backlog";
            const auto forecast = rig.run(command)["forecast"];
            QVERIFY(std::abs(forecast["spaceChange"].toInteger()) < 30'000);
            QVERIFY(forecast["spaceChangeWithPurge"].toInteger() < -1'350'000);
            const auto text =
                cli::runCommand({"repair", rig.store.root, "--choose", "chroma.queue.backlog"}, rig.environment()).text;
            QVERIFY(text.join(' ').contains("With --purge it will take 1.4 MB less"));
            QCOMPARE(findUntruths(rig, command, purges), "");
            QCOMPARE(refusalOf(rig.undo({.ownerStopped = true})), purges ? "undo.impossible" : "");
            QVERIFY((rig.dump() == rows) != purges);
        }
    }

    void rowsThatAFolderNeedsOutliveAPurge()
    {
        Plan plan;
        auto prune = Step::database("a.db", {{"DELETE FROM queue"}});
        prune.get<EditDatabase>().vacuums = true;
        plan.repairs.push_back({.selected = true, .steps = {prune}});
        QVERIFY(plan.purgeDeletesRows());
        plan.repairs.push_back({.selected = true, .steps = {Step{SetAside{.isFolder = true, .needsOldRows = true}}}});
        QVERIFY(!plan.purgeDeletesRows());
    }

    void withoutACopyTheFiguresAreCalledEstimates()
    {
        ProjectRig rig;
        rig.sql("CREATE TABLE junk AS SELECT zeroblob(900000); DROP TABLE junk");
        const auto restore = qScopeGuard([earlier = QDir::tempPath()] { qputenv("TMPDIR", earlier.toLocal8Bit()); });
        qputenv("TMPDIR", rig.sandbox.path("project/a.py").c_str());
        const auto preview = rig.run("repair @/project");
        QCOMPARE(preview["forecast"]["measured"], false);
        QVERIFY(preview.list("notes").contains("estimates"));
        QVERIFY(preview["forecast"]["spaceChange"].toInteger() < -800'000);
    }

    void aLargeLogIsReclaimableAndNeedsNoRoom()
    {
        ProjectRig rig;
        leaveLargeLog(rig);
        const auto rows = rig.dump();
        const auto log = fs::file_size(rig.database() + "-wal");
        const auto examination = rig.examine(rig.store);
        QCOMPARE(examination.reclaimable().second, log);
        QCOMPARE(StorageMap::of(examination).bytesOf(Share::Reclaimable), log);
        rig.fileSystem.hook = [](Request& request, const SystemCall& systemCall) {
            return request.call == Call::Space ? 1000 : memory::skipSyncs(request, systemCall);
        };
        QCOMPARE(findUntruths(rig, "repair @/project", false), "");
        QVERIFY(!fs::exists(rig.database() + "-wal"));
        QCOMPARE(rig.dump(), rows);
    }

    void aLogIsSettledWhereNoRecordFits()
    {
        ProjectRig rig;
        leaveLargeLog(rig);
        const auto rows = rig.dump();
        rig.fileSystem.hook = memory::fullDisk;
        QVERIFY(rig.repair().status != Status::Done && fs::exists(rig.database() + "-wal"));
        QVERIFY(rig.repair({.purge = true}).freedBytes > 4'000'000);
        QVERIFY(!fs::exists(rig.database() + "-wal"));
        QCOMPARE(rig.dump(), rows);
    }

    void anEditThatAFullDiskStopsLeavesAReadableRecord()
    {
        ProjectRig rig;
        project::editUnnoticed(rig.sandbox);
        leaveLargeLog(rig);
        rig.fileSystem.hook = [&](Request& request, const SystemCall& systemCall) {
            std::error_code absent;
            const bool isFull = fs::file_size(rig.database() + "-wal", absent) > 0 && !absent;
            return isFull ? memory::fullDisk(request, systemCall) : memory::skipSyncs(request, systemCall);
        };
        COMPARE_STATUS(rig.repair({.purge = true}), Status::Partial);
        rig.fileSystem.hook = memory::skipSyncs;
        QCOMPARE(rig.run("history @/project").list("repairs", "state"), "applied");
        COMPARE_STATUS(rig.repair(), Status::Done);
    }

    void aHotJournalIsCopiedUnlessPurged()
    {
        for (const bool purges : {false, true}) {
            ChromaRig rig;
            Bystander(
                rig.database(),
                "PRAGMA cache_size = 1; BEGIN; DELETE FROM embeddings; CREATE TABLE junk AS SELECT zeroblob(90000)")
                .kill();
            QCOMPARE(rig.run("inspect @/store")["reclaimable"]["bytes"], 0);
            QCOMPARE(findUntruths(rig, "repair @/store", purges), "");
            QCOMPARE(rig.sandbox.exists(".bindery/store/0001/0.before-journal"), !purges);
            QCOMPARE(rig.query("SELECT count(*) FROM embeddings"), "10");
        }
    }

    /// The store and `$TMPDIR` share a real file system, which is too small for a copy of the log.
    void aLogIsSettledOnARealFullDisk()
    {
        ProjectRig rig;
        leaveLargeLog(rig);
        rig.sandbox.remove(project::databasePath + "-shm");
        rig.sandbox.makeFolder("disk");
        const auto disk = rig.sandbox.path("disk");
        const Bystander child([&] {
            if (::unshare(CLONE_NEWNS) != 0 || ::mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) != 0
                || ::mount("tmpfs", disk.c_str(), "tmpfs", 0, "size=5m") != 0)
                return nullptr;
            fs::copy(rig.sandbox.path("project"), disk + "/project", fs::copy_options::recursive);
            qputenv("TMPDIR", disk.c_str());
            const auto answer = rig.run("repair @/disk/project --apply");
            rig.sandbox.write("result", answer["message"].toString().toStdString());
            if (fs::space(disk).available > 4'000'000)
                fs::copy(disk + '/' + project::databasePath, rig.sandbox.path("settled.db"));
            return nullptr;
        });
        if (!rig.sandbox.exists("result"))
            QSKIP("Mounting a small file system needs privileges");
        QVERIFY2(rig.sandbox.exists("settled.db"), rig.sandbox.read("result").c_str());
        QCOMPARE(dump(rig.sandbox.path("settled.db")), rig.dump());
    }

private:
    std::set<QString> m_repaired;
};

const Suite<SpaceTest> spaceSuite;

} // namespace bindery::test

#include "SpaceTest.moc"
