#include "model/Tr.h"
#include "model/formats/wiki/Checks.h"
#include "model/formats/wiki/Codes.h"
#include "model/io/Paths.h"
#include "model/io/Probes.h"

#include <algorithm>
#include <charconv>

namespace bindery::wiki {
namespace {

/// Takes apart ".<name>.<pid>.<more numbers>.tmp".
std::optional<TemporaryFile> parseTemporary(const std::string& path, std::string_view name, std::size_t numbers)
{
    auto rest = nameOf(path);
    const auto prefix = '.' + std::string(name) + '.';
    if (!rest.starts_with(prefix) || !rest.substr(prefix.size()).ends_with(".tmp"))
        return std::nullopt;
    const auto parts = split(rest.substr(prefix.size(), rest.size() - prefix.size() - 4), '.');
    if (parts.size() != numbers || !std::ranges::all_of(parts, isDigits))
        return std::nullopt;
    TemporaryFile file{path, joinPath(parentOf(path), name)};
    std::from_chars(parts.front().begin(), parts.front().end(), file.pid);
    file.writerIsAlive = processIsAlive(file.pid);
    return file;
}

LockReport probePkLock(const Checking& checking, const std::string& path)
{
    const auto name = escapedForDisplay(path);
    if (checking.context.holdsOwnerLock)
        return {LockState::Free, Tr::tr("Bindery holds pk's lock."), {Tr::tr("Bindery has locked %1.").arg(name)}};

    const auto file = checking.tree.openFile(path);
    if (!file && file.error().isAbsent())
        return {LockState::Free,
                Tr::tr("Nothing holds pk's index lock."),
                {Tr::tr("%1 does not exist.").arg(name),
                 Tr::tr("Older pk builds take no lock, and no build locks a page. Bindery therefore compares each file "
                        "again as it replaces it.")}};
    if (!file && file.error().number == EISDIR)
        return {LockState::Wedged,
                Tr::tr("pk can never take its lock, so it cannot update the index or the log."),
                {Tr::tr("%1 is a folder, and pk needs a file there.").arg(name)}};
    const auto probe = file ? probeFlock(file->get(), path) : std::unexpected(file.error());
    if (!probe)
        return {LockState::Unknown, Tr::tr("Bindery cannot tell whether pk is writing."), {probe.error().text()}};
    if (!probe->held)
        return {LockState::Free,
                Tr::tr("Nothing holds pk's index lock."),
                {Tr::tr("%1 exists, which is normal: pk never deletes it.").arg(name),
                 Tr::tr("A momentary shared lock on it was granted.")}};
    LockReport report{LockState::Held,
                      Tr::tr("Another program holds pk's index lock. A repair waits briefly for it, then refuses."),
                      {Tr::tr("A shared lock on %1 was refused.").arg(name)}};
    if (probe->holder)
        report.evidence << Tr::tr("The system names process %1 (%2) as the holder.")
                               .arg(QString::number(*probe->holder), escapedForDisplay(processName(*probe->holder)));
    return report;
}

} // namespace

void checkTemporaryFiles(const Checking& checking)
{
    auto& scan = checking.scan;
    const auto consider = [&](const std::string& path, std::string_view name, std::size_t numbers) {
        if (auto file = parseTemporary(path, name, numbers); file && checking.tree.has(path, FileKind::Regular))
            scan.temporaryFiles.push_back(std::move(*file));
    };
    for (const auto& path : scan.listing.otherPaths) {
        if (parentOf(path) == scan.bundle) {
            consider(path, indexName, 3);
            consider(path, logName, 3);
        }
    }
    for (const auto& scope : scan.snapshots) {
        for (const auto& path : scope.temporaryFiles)
            consider(path, "current", 2);
    }
    for (const auto& file : scan.temporaryFiles) {
        const auto message = file.writerIsAlive
                                 ? Tr::tr("Process %1 is running, and may be writing a new “%2” here.")
                                 : Tr::tr("Process %1 ended while writing a new “%2”, and pk never clears these up.");
        checking.report(
            {&kinds::leftover,
             file.writerIsAlive ? Severity::Info : Severity::Warning,
             file.path,
             {},
             message.arg(QString::number(file.pid), escapedForDisplay(nameOf(file.intendedPath))),
             file.writerIsAlive ? Tr::tr("Scan again once that process has ended.") : Tr::tr("Set it aside.")});
    }
}

void checkLock(const Checking& checking)
{
    auto& lock = checking.inspection.lock;
    if (checking.scan.dialect != Dialect::Pk) {
        lock = {
            LockState::Free,
            Tr::tr("This kind of store has no lock."),
            {Tr::tr(
                "Editors and OKF tools write without one, so Bindery compares each file again as it replaces it.")}};
        lock.isMoot = true;
        return;
    }
    const auto path = checking.scan.inBundle(lockName);
    lock = probePkLock(checking, path);
    if (lock.state == LockState::Wedged || lock.state == LockState::Unknown)
        checking.report({&kinds::lockProblem,
                         lock.state == LockState::Wedged ? Severity::Error : Severity::Warning,
                         path,
                         {},
                         lock.explanation + ' ' + lock.evidence.join(' '),
                         Tr::tr("Stop pk, then move it out of the wiki or make it a readable file.")});
}

} // namespace bindery::wiki
