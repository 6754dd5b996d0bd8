#include "model/formats/codegraph/PidFiles.h"

#include "model/Tr.h"
#include "model/codecs/JsonText.h"
#include "model/io/Paths.h"
#include "model/io/Probes.h"

#include <algorithm>

namespace bindery::codegraph {
namespace {

/// A bare number, or the member "pid". CodeGraph reads the number as far as it goes.
std::optional<std::int64_t> pidIn(std::string_view content)
{
    const auto object = json::object(content);
    const auto text = object ? (*object)["pid"] : trimmed(content);
    const auto pid = json::count(text.substr(0, text.find_first_not_of("0123456789")));
    return pid && *pid > 0 ? std::optional(static_cast<std::int64_t>(*pid)) : std::nullopt;
}

/// Whether the process seems to have started after both the file's time and the time that the file records.
bool isYoungerThan(const Process& process, const PidFile& file)
{
    constexpr qint64 slackSeconds = 5;
    const auto recorded = json::count(json::object(file.content).value_or(json::Object())["startedAt"]);
    const auto written = std::max(file.modified.toSecsSinceEpoch(), static_cast<qint64>(recorded.value_or(0) / 1000));
    const auto started = process.startTime();
    return started && started->toSecsSinceEpoch() - written > slackSeconds;
}

bool runsJavaScript(const Process& process)
{
    return std::ranges::any_of(std::array{"node", "nodejs", "bun", "deno"},
                               [&](const char* runtime) { return process.runs(runtime); });
}

bool mentionsCodeGraph(const Process& process)
{
    return std::ranges::any_of(process.arguments, [](const auto& word) { return word.contains("codegraph"); });
}

/// CodeGraph is a JavaScript program and library, and Bindery writes the same files.
bool mayWriteLockFiles(const Process& process)
{
    return process.arguments.empty() || process.name.starts_with("bindery") || runsJavaScript(process)
           || mentionsCodeGraph(process);
}

/// A daemon does not have the database open all the time.
bool isCodeGraphOf(const Process& process, const std::string& project)
{
    return runsJavaScript(process) && mentionsCodeGraph(process)
           && (std::ranges::count(process.arguments, project) > 0 || isSameFile(process.pathTo(""), project) == true);
}

QString naming(const QString& sentence, const Process& process)
{
    return sentence.arg(QString::number(process.pid),
                        process.name.empty() ? Tr::tr("not visible") : escapedForDisplay(process.name));
}

void markHeld(PidFile& file, const Process& process)
{
    file.state = LockState::Held;
    file.mayBeReused = false;
    file.isIndexer = !process.arguments.empty() && !process.name.starts_with("bindery");
    file.evidence = naming(Tr::tr("Process %1 (%2) is running."), process);
}

/// A clock that jumps ahead, as a virtual machine's does after a sleep, makes every process seem younger than its
/// files. So its age alone proves nothing against a process that could have written this one.
void judgeYounger(PidFile& file, const Process& process)
{
    file.mayBeReused = mayWriteLockFiles(process);
    file.state = file.mayBeReused ? LockState::Unknown : LockState::Stale;
    file.evidence =
        naming(file.mayBeReused ? Tr::tr("Process %1 (%2) started after this file was written. Either its number was "
                                         "used again, or the clock has jumped.")
                                : Tr::tr("Process %1 (%2) is another program, which started after this file was "
                                         "written. Its number was used again."),
               process);
}

/// A lock on the database outweighs what a number in a file suggests.
void weighConnections(Locks& locks, const std::string& database)
{
    const bool hasUnseenUser = locks.connected.empty() && std::ranges::any_of(locks.files, &PidFile::isClearable)
                               && isLockedByAnother(database);
    for (auto& file : locks.files) {
        if (!file.isClearable())
            continue;
        const auto named = std::ranges::find(locks.connected, file.pid,
                                             [](const Holder& holder) { return std::optional(holder.process.pid); });
        if (named != locks.connected.end()) {
            markHeld(file, named->process);
        } else if (hasUnseenUser) {
            file.state = LockState::Held;
            file.mayBeReused = false;
            file.evidence = Tr::tr("A program that Bindery cannot see has the database locked. It may be in a "
                                   "container, where process numbers differ.");
        }
    }
}

QString roleOf(std::string_view name)
{
    if (name == lockName)
        return Tr::tr("Index or sync run");
    if (name == writerPidName)
        return Tr::tr("Watcher or rebuild");
    return name == rebuildPidName ? Tr::tr("Full rebuild") : Tr::tr("Daemon");
}

} // namespace

PidFile lookAtPidFile(const ReadOnlyTree& root, const std::string& path, const QDateTime& now, bool mayBeOurs)
{
    constexpr std::size_t mostBytes = 65536;
    // Between creating such a file and writing to it, its owner is alive and the file says nothing.
    constexpr qint64 secondsToWrite = 10;
    PidFile file{.path = path};
    const auto status = root.status(path);
    const auto opened = status ? root.openFile(path) : std::unexpected(status.error());
    auto content = opened ? readOpenFile(opened->get(), path, mostBytes) : std::unexpected(opened.error());
    if (!content) {
        file.state = content.error().isAbsent() ? LockState::Free : LockState::Unknown;
        file.evidence =
            content.error().isAbsent() ? Tr::tr("It does not exist.") : Tr::tr("%1.").arg(content.error().cause);
        return file;
    }
    file.content = std::move(*content);
    file.modified = QDateTime::fromMSecsSinceEpoch(status->modified, Qt::UTC);
    file.pid = pidIn(file.content);
    file.state = LockState::Stale;
    const bool exists = file.pid && file.pid != ::getpid() && processIsAlive(*file.pid);
    const auto process = exists ? describeProcess(*file.pid) : Process();
    const bool isRunning = exists && !process.hasEnded();
    if (file.pid == ::getpid() && mayBeOurs) {
        file.state = LockState::Free;
        file.evidence = Tr::tr("Bindery holds it.");
    } else if (isRunning && (!isYoungerThan(process, file) || isCodeGraphOf(process, root.root()))) {
        markHeld(file, process);
    } else if (isOnNetworkFileSystem(root.root())) {
        file.state = LockState::Unknown;
        file.evidence = Tr::tr("It is on a network file system, so its process may run on another machine.");
    } else if (isRunning) {
        judgeYounger(file, process);
    } else if (file.pid) {
        file.evidence = Tr::tr("Process %1 no longer exists.").arg(*file.pid);
    } else if (std::abs(file.modified.secsTo(now)) < secondsToWrite) {
        file.state = LockState::Unknown;
        file.evidence = Tr::tr("It names no process, and may be being written right now.");
    } else {
        file.evidence = Tr::tr("It names no process.");
    }
    return file;
}

Locks Locks::look(const ReadOnlyTree& root, const Layout& layout, const QDateTime& now, bool areOurs)
{
    const auto database = joinPath(root.root(), layout.database);
    Locks locks{.connected = findHolders({database})};
    for (const auto name : pidFileNames) {
        if (layout.hasProject())
            locks.files.push_back(lookAtPidFile(root, joinPath(layout.folder, name), now, areOurs));
    }
    weighConnections(locks, database);
    return locks;
}

LockState Locks::state() const
{
    for (const auto worst : {LockState::Held, LockState::Unknown, LockState::Stale}) {
        if (std::ranges::count(files, worst, &PidFile::state) > 0 || !connected.empty())
            return worst;
    }
    return LockState::Free;
}

bool Locks::hasIndexer() const
{
    return std::ranges::any_of(files, &PidFile::isIndexer);
}

LockReport Locks::report() const
{
    LockReport report{state(), Tr::tr("No CodeGraph process is using this index.")};
    for (const auto& file : files) {
        report.parts.push_back({roleOf(nameOf(file.path)), file.path, file.modified, file.evidence});
        if (file.state != LockState::Free)
            report.evidence << Tr::tr("%1: %2").arg(escapedForDisplay(nameOf(file.path)), file.evidence);
    }
    report.evidence << describeHolders(connected);
    if (report.state == LockState::Stale) {
        report.explanation = Tr::tr("A CodeGraph process died and left its lock files behind.");
    } else if (report.state == LockState::Unknown) {
        report.explanation = Tr::tr("One of CodeGraph's lock files cannot be judged.");
    } else if (report.state == LockState::Held) {
        report.explanation = Tr::tr("A running program is using this index.");
        report.advice << Tr::tr(
            "Close the editors and agents that use CodeGraph in this project, and stop its daemon.");
    }
    return report;
}

} // namespace bindery::codegraph
