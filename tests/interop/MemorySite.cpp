#include "tests/interop/MemorySite.h"

#include "tests/interop/Owners.h"

#include <QJsonDocument>
#include <QTest>

#include <filesystem>

namespace bindery::test::memory {
namespace {

namespace fs = std::filesystem;

/// What every script can use. No row has the word that byMeaning() asks for, so only a vector can find one.
const QString prelude = R"js(
    const remember = async (content) => (await call("mem::remember", { content })).memory.id;
    const observe = (sessionId, command) => call("mem::observe", { sessionId, project: "kiln", cwd: "/kiln",
        hookType: "post_tool_use", timestamp: new Date().toISOString(),
        data: { tool_name: "Bash", tool_input: { command }, tool_output: "ran " + command } });
    const search = async (query) => (await call("mem::smart-search", { query, limit: 100 })).results;
    const byMeaning = async () => (await search("xylophone")).map((hit) => hit.obsId).sort();
    const memories = () => call("state::list", { scope: "mem:memories" });
    const forget = async (word) =>
        call("mem::forget", { memoryId: (await memories()).find((row) => row.content.includes(word)).id });
)js";

} // namespace

Site::Site()
{
    sandbox.makeFolder("home");
    fileSystem.hook = [](FileSystem::Request& request, const std::function<long()>& systemCall) {
        return request.call == FileSystem::Call::Sync ? 0 : systemCall();
    };
}

QJsonObject Site::work(const Run& run) const
{
    const auto path = [&](std::string_view relative) { return QString::fromStdString(sandbox.path(relative)); };
    // Nothing of the user's environment reaches it, least of all a key for a real provider.
    QStringList variables{"-i",
                          "PATH=" + qEnvironmentVariable("PATH"),
                          "HOME=" + path("home"),
                          "STORE=" + path(storePath),
                          "REPORT=" + path("home/report.json"),
                          "SCRIPT=" + prelude + run.script,
                          "FAILKEY=" + run.failingKey};
    if (run.hasProvider)
        variables << "EMBEDDING_PROVIDER=openai" << "OPENAI_API_KEY_FOR_LLM=false"
                  << "OPENAI_EMBEDDING_API_KEY=none" << "OPENAI_EMBEDDING_BASE_URL=http://127.0.0.1:1"
                  << "OPENAI_EMBEDDING_DIMENSIONS=16";
    QProcess process;
    process.setWorkingDirectory(path("home"));
    process.setProcessChannelMode(QProcess::MergedChannels);
    startOwner(process, {"node", ownersFolder() + "/agentmemory/node_modules/@agentmemory/agentmemory/dist/index.mjs"},
               variables);
    if (!process.waitForFinished(120'000) || process.exitCode() != 0) {
        QTest::qFail(("agentmemory failed: " + process.readAll().right(2000)).constData(), __FILE__, __LINE__);
        return {};
    }
    return QJsonDocument::fromJson(QByteArray::fromStdString(sandbox.read("home/report.json"))).object();
}

Outcome Site::repair(const QString& choice)
{
    RepairRequest request{.acceptLoss = !choice.startsWith("generation.only-vectors")};
    if (!choice.isEmpty())
        request.selection.chosen = {
            {"agentmemory." + choice.section('=', 0, 0).toStdString(), choice.section('=', 1).toStdString()}};
    return Rig::repair(store, request);
}

QString Site::alarms()
{
    QStringList codes;
    for (const auto& finding : examine(store).inspection.findings) {
        if (finding.severity != Severity::Info)
            codes << escapedForDisplay(finding.kind->code).section('.', 1);
    }
    codes.sort();
    codes.removeDuplicates();
    return codes.join(' ');
}

std::string Site::liveScope(const char* manifestKey) const
{
    const auto root = QJsonDocument::fromJson(payloadOf(sandbox, rootScope).c_str());
    return root[manifestKey]["shards"][0]["scope"].toString().toStdString();
}

void Site::cut(const std::string& path, std::size_t bytes) const
{
    const auto whole = sandbox.read(path);
    sandbox.write(path, whole.substr(0, whole.size() - bytes));
}

void Site::leak(const QString& script) const
{
    fs::copy(store.root, sandbox.path("before"));
    work({script});
    for (const auto& entry : fs::directory_iterator(sandbox.path("before"))) {
        if (const auto name = entry.path().filename(); name.string().contains("idx_"))
            fs::copy(entry, store.root / name, fs::copy_options::skip_existing);
    }
}

} // namespace bindery::test::memory
