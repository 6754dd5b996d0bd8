#include "tests/repair/formats/agentmemory/MemoryRig.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <filesystem>

namespace bindery::test::memory {
namespace {

constexpr int anHour = 3600;

} // namespace

QString Answer::list(const char* name, const char* member) const
{
    QStringList all;
    for (const auto element : json[name].toArray())
        all << (member != nullptr ? element.toObject().value(member).toString() : element.toString());
    return all.join(' ');
}

MemoryRig::MemoryRig(const std::string& fixture)
    : store(fixture.empty() ? storeIn(sandbox) : copyFixture(sandbox, fixture))
{
    fileSystem.hook = skipSyncs;
    if (!fixture.empty())
        return;
    writeRows(sandbox, {"mem_a", "obs_b"});
    writeGeneration(sandbox, "bm25", oldWords, bm25Text({"mem_a", "mem_gone"}));
    writeGeneration(sandbox, "vectors", oldVectors, vectorText({"mem_a", "mem_gone"}));
    words = writeGeneration(sandbox, "bm25", liveWords, bm25Text({"mem_a", "obs_b"}));
    vectors = writeGeneration(sandbox, "vectors", liveVectors, vectorText({"mem_a", "obs_b"}));
    writeRoot();
}

Answer MemoryRig::run(const std::string& line)
{
    if (!keepsTimes)
        setAges(anHour);
    std::vector<std::string> arguments;
    for (const auto& word : QByteArray::fromStdString(line + " --json").split(' '))
        arguments.push_back(word.toStdString());
    arguments.insert(arguments.begin() + 1, store.root);
    const auto reply = cli::runCommand(arguments, environment());
    return {static_cast<int>(reply.status), reply.json};
}

Outcome MemoryRig::repair(const RepairRequest& request)
{
    if (!keepsTimes)
        setAges(anHour);
    return Rig::repair(store, request);
}

Outcome MemoryRig::undo(const UndoRequest& request)
{
    if (!keepsTimes)
        setAges(anHour);
    return Rig::undo(store, request);
}

QString MemoryRig::alarms()
{
    QStringList codes;
    for (const auto& found : examine(store).inspection.findings) {
        if (found.severity != Severity::Info)
            codes << escapedForDisplay(found.kind->code).section('.', 1);
    }
    codes.sort();
    codes.removeDuplicates();
    return codes.join(' ');
}

Finding MemoryRig::finding(const std::string& code)
{
    for (const auto& found : examine(store).inspection.findings) {
        if (found.kind->code == "agentmemory." + code)
            return found;
    }
    return {.count = 0};
}

int MemoryRig::statistic(std::string_view id)
{
    const auto statistics = examine(store).inspection.statistics;
    const auto found = std::ranges::find(statistics, id, &Statistic::id);
    return found != statistics.end() && found->value ? static_cast<int>(*found->value) : -1;
}

void MemoryRig::writeRoot(const std::string& more) const
{
    std::string members;
    for (const auto& member : {words.empty() ? "" : R"("data:manifest":)" + words,
                               vectors.empty() ? "" : R"("vectors:manifest":)" + vectors, more})
        members.append(members.empty() || member.empty() ? "" : ",").append(member);
    writeScope(sandbox, rootScope, members);
}

void MemoryRig::writeNewer() const
{
    writeRows(sandbox, {"mem_a", "obs_b", "obs_c"});
    writeGeneration(sandbox, "bm25", newWords, bm25Text({"mem_a", "obs_b", "obs_c"}));
}

void MemoryRig::removeShard(const std::string& index, const std::string& generation, std::size_t number) const
{
    sandbox.remove(pathOf(shardOf(index, generation, number)));
}

void MemoryRig::cut(const std::string& path, std::size_t size) const
{
    sandbox.write(path, sandbox.read(path).substr(0, size));
}

void MemoryRig::setAge(const std::string& path, int seconds) const
{
    const std::array times{timespec{0, UTIME_OMIT}, timespec{clock.now().toSecsSinceEpoch() - seconds, 0}};
    if (::utimensat(AT_FDCWD, sandbox.path(path).c_str(), times.data(), AT_SYMLINK_NOFOLLOW) != 0)
        qFatal("The time of %s could not be set", path.c_str());
}

void MemoryRig::setAges(int seconds) const
{
    for (const auto& entry : std::filesystem::directory_iterator(store.root))
        setAge(storePath + '/' + entry.path().filename().string(), seconds);
}

int MemoryRig::countFiles(const std::string& part) const
{
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator(store.root))
        count += entry.path().filename().string().contains(part) ? 1 : 0;
    return count;
}

std::string ledgerOf(const std::vector<std::string>& scopes)
{
    std::string shards;
    for (const auto& scope : scopes)
        shards.append(shards.empty() ? "" : ",").append(R"({"key":"data","scope":")").append(scope).append("\"}");
    return R"({"generations":[{"generation":")" + oldWords + R"(","shards":[)" + shards + R"(]}],"v":1})";
}

std::string dangerousLedger()
{
    return R"("data:manifest:gc":)" + ledgerOf({shardOf("bm25", oldWords, 0), "mem:memories"});
}

Sandbox::Contents without(Sandbox::Contents contents, const std::vector<std::string>& nameParts)
{
    for (const auto& part : nameParts)
        std::erase_if(contents, [&](const auto& entry) { return entry.first.contains(part); });
    return contents;
}

long skipSyncs(Request& request, const SystemCall& systemCall)
{
    return request.call == Call::Sync ? 0 : systemCall();
}

long fullDisk(Request& request, const SystemCall& systemCall)
{
    return changesDisk(request.call) && request.call != Call::Remove ? failWith(ENOSPC) : systemCall();
}

} // namespace bindery::test::memory
