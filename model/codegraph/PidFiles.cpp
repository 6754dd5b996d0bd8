#include "model/codegraph/PidFiles.h"

#include "model/Tr.h"
#include "model/io/JsonText.h"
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

void judgeLiving(PidFile& file, std::int64_t pid)
{
    constexpr qint64 slackSeconds = 5;
    const auto process = describeProcess(pid);
    const auto started = process.startTime();
    file.state = LockState::Held;
    file.mayBeReused = started && file.modified.secsTo(*started) > slackSeconds;
    file.isIndexer = !file.mayBeReused && !process.arguments.empty() && !process.name.starts_with("bindery");
    file.evidence = (file.mayBeReused ? Tr::tr("Process %1 (%2) is running, but started after this file was written.")
                                      : Tr::tr("Process %1 (%2) is running."))
                        .arg(QString::number(pid), process.name.empty() ? Tr::tr("not visible") : shown(process.name));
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

PidFile lookAtPidFile(const Tree& root, const std::string& path, const QDateTime& now, bool mayBeOurs)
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
    if (file.pid == ::getpid() && mayBeOurs) {
        file.state = LockState::Free;
        file.evidence = Tr::tr("Bindery holds it.");
    } else if (file.pid && file.pid != ::getpid() && processIsAlive(*file.pid)) {
        judgeLiving(file, *file.pid);
    } else if (isOnNetworkFileSystem(root.root())) {
        file.state = LockState::Unknown;
        file.evidence = Tr::tr("It is on a network file system, so its process may run on another machine.");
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

Locks Locks::look(const Tree& root, const Layout& layout, const QDateTime& now, bool areOurs)
{
    Locks locks{.connected = findHolders({joinPath(root.root(), layout.database)})};
    for (const auto name : pidFileNames) {
        if (layout.hasProject())
            locks.files.push_back(lookAtPidFile(root, joinPath(layout.folder, name), now, areOurs));
    }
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
            report.evidence << Tr::tr("%1: %2").arg(shown(nameOf(file.path)), file.evidence);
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
    if (std::ranges::any_of(files, &PidFile::mayBeReused))
        report.advice << Tr::tr(
            "If that process has nothing to do with CodeGraph, its number was used again. Delete the "
            "file that names it.");
    return report;
}

} // namespace bindery::codegraph
