#include "tests/support/SavedStores.h"
#include "model/versions/Checkpoints.h"
#include "repair/examine/Versions.h"
#include "tests/interop/Owners.h"
#include "tests/support/OwnData.h"
#include "tests/support/Suite.h"

#include <QFile>

namespace bindery::test {
namespace {

using Status = Outcome::Status;

const QString newestPython = "python";
const QString oldLangChain = "langchain-old";

/// Python starts slowly, so each call serves many folders.
struct RealOwner : Rig {
    /// A line for each of the folders, or why it failed.
    QStringList run(const QString& action, const QStringList& folders, const QString& installation = newestPython) const
    {
        QStringList command{ownersFolder() + '/' + installation + "/bin/python", "-B",
                            BINDERY_SOURCE_DIR "/tests/interop/" + format + "_store.py", action};
        for (const auto& folder : folders)
            command << QString::fromStdString(sandbox.path(folder.toStdString()));
        QProcess process;
        startOwner(process, command,
                   {"LANGSMITH_TRACING=false", "LLAMA_INDEX_CACHE_DIR=" + QString::fromStdString(data.path())});
        if (!process.waitForFinished(300'000) || process.exitStatus() != QProcess::NormalExit
            || process.exitCode() != 0)
            return {"Failed: " + process.readAllStandardError().right(1500)};
        auto lines = QString(process.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts);
        lines.removeIf([](const QString& line) { return line.startsWith("LLM is explicitly disabled"); });
        return lines;
    }

    Store copy(const QString& fixture, const QString& folder = {}) const
    {
        return saved::copy(sandbox, (format + '/' + fixture).toStdString(),
                           (folder.isEmpty() ? fixture : folder).toStdString());
    }

    /// "" if it was done, and otherwise its message.
    QString apply(const QString& folder, Selection selection)
    {
        const auto outcome = repair(sandbox.store(folder.toStdString()),
                                    {.selection = std::move(selection), .acceptLoss = true, .ownerStopped = true});
        return outcome.status == Status::Done ? QString() : folder + ": " + outcome.message;
    }

    Inspection inspect(const QString& folder) { return examine(sandbox.store(folder.toStdString())).inspection; }

    QString findings(const QString& folder)
    {
        const auto inspection = inspect(folder);
        QStringList codes(inspection.unreadable ? 1 : 0, inspection.unreadable.value_or(""));
        for (const auto& finding : inspection.findings)
            codes << escapedForDisplay(finding.kind->code);
        return codes.join(' ');
    }

    /// Copies the store after each rename of a repair and of its undo. Returns the names of the copies.
    QStringList statesOf(const QString& folder, const Selection& selection)
    {
        QStringList copies;
        const auto store = sandbox.store(folder.toStdString());
        fileSystem.hook = [&](FileSystem::Request& request, const std::function<long()>& call) {
            const auto result = call();
            const auto error = errno;
            if (request.call == FileSystem::Call::Rename) {
                copies << folder + QString::number(copies.size());
                sandbox.copyIn(store.root, copies.last().toStdString());
            }
            errno = error;
            return result;
        };
        const bool isDone =
            apply(folder, selection).isEmpty() && undo(store, {.ownerStopped = true}).status == Status::Done;
        fileSystem.hook = nullptr;
        return isDone ? copies : QStringList();
    }

    QString format;
    OwnData data;
    Sandbox sandbox;
};

struct Repaired {
    const char* fixture;
    const char* code;
    int before;
    int after;
};

/// After each repair the owner must find each document and go on writing.
void checkRepairs(RealOwner& real, const std::vector<Repaired>& cases, const QString& prefix = {})
{
    QStringList folders;
    QStringList expected;
    for (const auto& [fixture, code, before, after] : cases) {
        if (!real.sandbox.exists(fixture))
            real.copy(fixture);
        folders << fixture;
        expected << QString("%1 right, 0 wrong then %2 right, 0 wrong").arg(before).arg(after);
        QCOMPARE(real.apply(fixture, {.chosen = {{code}}}), "");
    }
    QCOMPARE(real.run(prefix + "use", folders), expected);
}

QString distinct(QStringList lines)
{
    lines.removeDuplicates();
    lines.sort();
    return lines.join("; ");
}

} // namespace

/// The real LangChain and LlamaIndex are the oracles of these tests.
class SavedStoresTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        if (!QFile::exists(ownersFolder() + '/' + newestPython))
            QSKIP("Run tests/interop/install-python FOLDER, and set BINDERY_OWNERS to that folder");
    }

    void langChainFindsEachDocumentOfARepairedStoreAndWritesOn()
    {
        RealOwner real{.format = "faiss"};
        real.copy("healthy", "shifted");
        QVERIFY(takeCheckpoint(*readCurrent(real.sandbox.store("shifted"), real.progress).value(), real.clock.now(),
                               real.progress));
        real.copy("killed-after-update");
        real.sandbox.write("shifted/index.faiss", real.sandbox.read("killed-after-update/index.faiss"));
        QCOMPARE(real.run("pairs", {"shifted"}), QStringList{"8 right, 22 wrong"});
        checkRepairs(real, {{"killed-after-add", "faiss.vectors.surplus", 30, 31},
                            {"refused-add", "faiss.vectors.surplus", 38, 39},
                            {"missing-documents", "faiss.document.lost", 28, 29},
                            {"map-with-gaps", "faiss.map.gaps", 28, 29},
                            {"ivf-after-delete", "faiss.labels.mismatch", 28, 30},
                            {"torn-index", "faiss.vectors.damaged", 20, 21},
                            {"torn-pickle", "faiss.documents.damaged", 19, 20},
                            {"shifted", "faiss.pairing.changed", 30, 31}});
        for (const auto* folder : {"refused-add", "ivf-after-delete", "torn-pickle"})
            QCOMPARE(real.findings(folder), "");
    }

    void langChainHasTheSameValuesAfterARemovalAndARestore()
    {
        for (const auto& [fixture, installation] :
             {std::pair("healthy-rich-metadata", newestPython), {"healthy-pydantic1", oldLangChain}}) {
            RealOwner real{.format = "faiss"};
            for (const auto* folder : {"whole", "less", "again"})
                real.copy(fixture, folder);
            const Selection removal{.removed = {real.inspect("whole").items.front().key}};
            QCOMPARE(real.apply("less", removal), "");
            real.sandbox.write("again/index.pkl", "");
            QCOMPARE(real.apply("again", {.version = real.sandbox.path("whole")}), "");
            const auto lines = real.run("values", {"whole", "again", "less"}, installation);
            const auto whole = lines.first((lines.size() + 1) / 3);
            QVERIFY2(whole.size() >= 30, qPrintable(lines.first()));
            QCOMPARE(lines, whole + whole + whole.sliced(1));
        }
    }

    void langChainsOwnWorkRaisesNoAlarm()
    {
        const auto seeds = std::max(qEnvironmentVariableIntValue("BINDERY_SAVED_SEEDS"), 3);
        for (int seed = 0; seed < seeds; ++seed) {
            RealOwner real{.format = "faiss"};
            const auto& installation = seed % 2 == 0 ? newestPython : oldLangChain;
            const auto count = real.run(QString("work:%1").arg(seed), {"kb"}, installation).first();
            QCOMPARE(QString::number(real.inspect("kb").countItems(ItemState::Ok)), count);
            QCOMPARE(real.findings("kb"), "");
            // Python closes a batch of documents at each thousand.
            real.sandbox.copyIn(real.sandbox.path("kb"), "cut");
            saved::cut(real.sandbox, "cut/index.pkl", real.sandbox.read("kb/index.pkl").size() * 4 / 5);
            if (seed % 3 == 2)
                continue;
            QCOMPARE(real.apply("cut", {.chosen = {{"faiss.documents.damaged"}}}), "");
            const auto kept = real.inspect("cut").items.size();
            QVERIFY(kept > count.toULong() / 2);
            QCOMPARE(real.run("pairs", {"cut"}, installation), QStringList{QString("%1 right, 0 wrong").arg(kept)});
        }
    }

    void atNoPointDoesAnOwnerPairATextWithAnothersVector()
    {
        RealOwner langChain{.format = "faiss"};
        langChain.copy("healthy", "kb");
        QCOMPARE(distinct(langChain.run("pairs", langChain.statesOf("kb", {.removed = {"note-0"}}))),
                 "29 right, 0 wrong; 30 right, 0 wrong; fails");
        RealOwner llamaIndex{.format = "llamaindex"};
        llamaIndex.copy("healthy-faiss", "kb");
        const auto states = llamaIndex.statesOf("kb", {.removed = {"68569b75-546f-4645-a519-0a212713e051"}});
        QCOMPARE(distinct(llamaIndex.run("faiss_pairs", states)), "23 right, 0 wrong; 24 right, 0 wrong; fails");
    }

    void llamaIndexFindsEachNodeOfARepairedStoreAndWritesOn()
    {
        RealOwner real{.format = "llamaindex"};
        const auto cut = [&](const char* fixture, const std::string& folder, const char* file, std::size_t size) {
            real.copy(fixture, QString::fromStdString(folder));
            saved::cut(real.sandbox, folder + '/' + file, size);
        };
        cut("healthy", "cut-indexes", "index_store.json", 900);
        cut("healthy", "empty-graph", "graph_store.json", 0);
        checkRepairs(real, {{"leftover-nodes", "llamaindex.source.unlisted", 21, 24},
                            {"killed-after-docstore", "llamaindex.source.unlisted", 24, 27},
                            {"killed-before-vectors", "llamaindex.vector.missing", 24, 27},
                            {"killed-deleting", "llamaindex.vector.stray", 21, 24},
                            {"deleted-from-docstore", "llamaindex.node.lost", 21, 24},
                            {"rebuilt-in-place", "llamaindex.index.repeated", 24, 27},
                            {"mixed-dimensions", "llamaindex.vector.dimensions", 24, 27},
                            {"torn-docstore", "llamaindex.docstore.damaged", 9, 12},
                            {"torn-vectors", "llamaindex.vectors.damaged", 24, 27},
                            {"cut-indexes", "llamaindex.indexes.damaged", 24, 27},
                            {"empty-graph", "llamaindex.graph.damaged", 24, 27}});
        cut("healthy-faiss", "cut-faiss", "default__vector_store.json", 400);
        cut("healthy-faiss", "cut-faiss-docstore", "docstore.json", 15'000);
        checkRepairs(real,
                     {{"cut-faiss", "llamaindex.vectors.damaged", 11, 14},
                      {"cut-faiss-docstore", "llamaindex.docstore.damaged", 9, 12}},
                     "faiss_");
    }

    void aRefreshBringsBackWhatARepairMarkedOrRemoved()
    {
        RealOwner real{.format = "llamaindex"};
        QCOMPARE(real.run("killed:1", {"first", "unrepaired"}), QStringList());
        QCOMPARE(real.run("killed:2", {"second"}), QStringList());
        QCOMPARE(real.run("killed:3", {"whole"}), QStringList());
        QCOMPARE(real.apply("first", {.chosen = {{"llamaindex.source.unlisted"}}}), "");
        QCOMPARE(real.apply("second", {.chosen = {{"llamaindex.vector.missing"}}}), "");
        for (const auto* folder : {"nodes", "vectors", "restored"})
            real.sandbox.copyIn(real.sandbox.path("whole"), folder);
        saved::cut(real.sandbox, "nodes/docstore.json", real.sandbox.read("whole/docstore.json").size() / 2);
        saved::cut(real.sandbox, "vectors/default__vector_store.json", 1000);
        real.sandbox.write("restored/docstore.json", "");
        QCOMPARE(real.apply("nodes", {.chosen = {{"llamaindex.docstore.damaged"}}}), "");
        QCOMPARE(real.apply("vectors", {.chosen = {{"llamaindex.vectors.damaged"}}}), "");
        QCOMPARE(real.apply("restored", {.version = real.sandbox.path("whole")}), "");
        const QStringList repaired{"first", "second", "nodes", "vectors", "restored"};
        QCOMPARE(real.run("refresh", QStringList{"unrepaired"} + repaired),
                 QStringList{"24 right, 0 wrong"} + QStringList(5, "30 right, 0 wrong"));
        for (const auto& folder : repaired)
            QCOMPARE(real.findings(folder), "");
    }

    void llamaIndexsOwnWorkRaisesNoAlarm()
    {
        RealOwner real{.format = "llamaindex"};
        const auto seeds = std::max(qEnvironmentVariableIntValue("BINDERY_SAVED_SEEDS"), 3);
        for (int seed = 0; seed < seeds; ++seed) {
            const auto folder = QString::number(seed);
            const auto found = real.run("work:" + folder, {folder}).first();
            QCOMPARE(QString("%1 right, 0 wrong").arg(saved::pairsIn(real.sandbox.store(folder.toStdString())).size()),
                     found);
            QCOMPARE(real.findings(folder).remove("llamaindex.source.unlisted"), "");
        }
        QCOMPARE(real.run("hierarchy", {"tree"}), QStringList());
        QCOMPARE(real.inspect("tree").items.size(), 6);
        QCOMPARE(real.findings("tree"), "");
    }
};

const Suite<SavedStoresTest> savedStoresSuite;

} // namespace bindery::test

#include "SavedStoresTest.moc"
