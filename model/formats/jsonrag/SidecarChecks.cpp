#include "model/Tr.h"
#include "model/formats/jsonrag/Checks.h"
#include "model/formats/jsonrag/Codes.h"
#include "model/formats/jsonrag/Names.h"
#include "model/io/Paths.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <algorithm>

namespace bindery::jsonrag {
namespace {

using Kind = Sidecar::Kind;

Finding& reportPath(const Checking& checking, const FindingKind& kind, Severity severity, const std::string& path,
                    QString message, QString remedy)
{
    auto& finding = checking.report(kind, severity, std::move(message), std::move(remedy));
    finding.path = path;
    finding.key = fileKey(path);
    return finding;
}

void checkLock(const Checking& checking, const LockStatus& look)
{
    if (look.state == LockState::Stale)
        reportPath(checking, kinds::staleLock, Severity::Warning, look.name,
                   Tr::tr("The program that held this lock died. %1").arg(look.reason),
                   Tr::tr("Clear it. Any temporary file in it is kept."));
    else if (look.state == LockState::Wedged)
        reportPath(checking, kinds::wedgedLock, Severity::Error, look.name,
                   Tr::tr("veryfront can never take this lock again, so even its reads fail. %1").arg(look.reason),
                   Tr::tr("Move it out of the way, with all that it holds."))
            .cause = look.cause;
    else if (look.state == LockState::Unknown)
        reportPath(checking, kinds::unknownLock, Severity::Warning, look.name, look.reason,
                   Tr::tr("Make it readable, then scan again."));
}

/// The application may run as another user, so a folder that merely is not ours is not reported. One that nobody can
/// write to is a note, since that is how people protect a copy or hand a volume to an inspector.
void checkFolder(const Checking& checking)
{
    auto& scan = checking.scan;
    const auto& root = scan.tree.root();
    if (::faccessat(AT_FDCWD, root.c_str(), W_OK | X_OK, AT_EACCESS) != 0)
        scan.writeError = Error::system(errno, root);
    struct stat folder{};
    struct statvfs disk{};
    const bool isMountedReadOnly = ::statvfs(root.c_str(), &disk) == 0 && (disk.f_flag & ST_RDONLY) != 0;
    scan.isFolderReadOnly = isMountedReadOnly || (::stat(root.c_str(), &folder) == 0 && (folder.st_mode & 0222U) == 0);
    if (scan.isFolderReadOnly)
        checking
            .report(kinds::unwritable, Severity::Info,
                    Tr::tr("veryfront creates its lock in the store's folder even to read, so from release 0.1.1190 "
                           "every request fails. Older releases fail at every save."),
                    isMountedReadOnly ? Tr::tr("Mount it for writing, unless this is only a copy.")
                                      : Tr::tr("Let the application's user write to the folder, unless this is only a "
                                               "copy."))
            .cause = isMountedReadOnly ? "mount" : "mode";
}

bool isOwnWrite(const Checking& checking, const Sidecar& sidecar)
{
    const auto [first, last] = checking.context.ownWrites.equal_range(checking.scan.name);
    return sidecar.reading
           && std::any_of(first, last, [&](const auto& own) { return own.second == sidecar.reading->hash; });
}

Result<> findSidecars(const Checking& checking)
{
    auto& scan = checking.scan;
    const auto add = [&](const std::string& path, Kind kind) {
        if (const auto status = scan.tree.status(path);
            status && (status->kind == FileKind::Regular || kind == Kind::OldTemporary))
            scan.sidecars.push_back({path, kind, *status});
    };
    const auto entries = scan.tree.list("");
    for (const auto& entry : entries.value_or(std::vector<FolderEntry>())) {
        if (isOldTemporary(entry.name, scan.name))
            add(entry.name, Kind::OldTemporary);
        else if (isNamedLikeBackup(entry.name, scan.name))
            add(entry.name, Kind::Backup);
    }
    // What lies in a held lock is still being written.
    for (const auto* look : {&scan.lock, &scan.recovery}) {
        for (const auto& entry : look->entries) {
            if (look->isDead() && entry.role == LockEntry::Role::Temporary)
                add(joinPath(look->name, entry.name), Kind::InLock);
        }
    }
    for (const auto& path : checking.context.keptFiles)
        add(path, Kind::Kept);
    std::ranges::sort(scan.sidecars, std::less(), [](const Sidecar& sidecar) {
        return std::pair(-sidecar.status.modified, std::string_view(sidecar.path));
    });
    BINDERY_TRY(entries);
    return {};
}

void checkTemporary(const Checking& checking, const Sidecar& sidecar)
{
    const bool isOld = sidecar.kind == Kind::OldTemporary;
    if (!sidecar.reading && isOld && sidecar.status.kind != FileKind::Regular)
        reportPath(
            checking, kinds::oddTemporary, Severity::Error, sidecar.path,
            Tr::tr("This has the name of a temporary file and is no plain file, so every request to veryfront fails."),
            Tr::tr("Move it out of the way."))
            .cause = "not-file";
    else if (!sidecar.reading)
        reportPath(checking, kinds::oddTemporary, Severity::Warning, sidecar.path, Tr::tr("%1.").arg(sidecar.problem),
                   Tr::tr("Make it readable, then scan again."));
    else if (sidecar.isValid())
        reportPath(checking, kinds::wholeTemporary, Severity::Warning, sidecar.path,
                   (checking.scan.isUsable() ? Tr::tr("This is a whole store with %n document(s): an update that was "
                                                      "never published, and that nobody was told had succeeded. "
                                                      "veryfront's next request deletes it.",
                                                      nullptr, plural(sidecar.reading->documents))
                                             : Tr::tr("This is a whole store with %n document(s), and may be the only "
                                                      "one. veryfront's next request deletes it.",
                                                      nullptr, plural(sidecar.reading->documents))),
                   isOld ? Tr::tr("Put it in place, or set it aside.")
                         : Tr::tr("Put it in place. Clearing the lock keeps it for later."));
    else if (isOld)
        reportPath(checking, kinds::tornTemporary, Severity::Warning, sidecar.path,
                   Tr::tr("A writer stopped in the middle of this file."), Tr::tr("Set it aside."));
}

void checkBackups(const Checking& checking)
{
    const auto& scan = checking.scan;
    const auto count = static_cast<std::size_t>(std::ranges::count_if(scan.sidecars, [](const Sidecar& sidecar) {
        return (sidecar.kind == Kind::Backup || sidecar.kind == Kind::Kept) && sidecar.isValid();
    }));
    if (!scan.isUsable() && count > 0)
        checking
            .report(
                kinds::backup, Severity::Warning,
                Tr::tr("The store cannot be used, and %n whole copy(ies) of it were found.", nullptr, plural(count)),
                Tr::tr("Put one in place. The preview shows what it lacks."))
            .count = count;
}

void describeSidecar(const Checking& checking, const Sidecar& sidecar)
{
    const bool isTemporary = sidecar.kind == Kind::OldTemporary || sidecar.kind == Kind::InLock;
    auto role = isTemporary ? GenerationRole::Undetermined : GenerationRole::Fallback;
    if (isTemporary && sidecar.reading)
        role = sidecar.isValid() ? GenerationRole::Newer : GenerationRole::Orphan;
    const auto group = sidecar.kind == Kind::Backup ? Tr::tr("Backup") : Tr::tr("Update");
    const bool isUnread = !sidecar.reading && sidecar.problem.isEmpty();
    auto& inspection = checking.inspection;
    inspection.generations.push_back({sidecar.path,
                                      group,
                                      role,
                                      1,
                                      sidecar.status.size,
                                      sidecar.summary(),
                                      "store",
                                      QDateTime::fromMSecsSinceEpoch(sidecar.status.modified, Qt::UTC),
                                      {sidecar.path},
                                      isUnread,
                                      isUnread || sidecar.isValid()});
    inspection.extraDocuments.push_back({fileKey(sidecar.path), escapedForDisplay(sidecar.path)});
    if (sidecar.kind == Kind::OldTemporary)
        inspection.lock.parts.push_back({Tr::tr("Temporary file"), sidecar.path, *inspection.generations.back().time,
                                         sizeText(sidecar.status.size)});
}

} // namespace

void checkSidecars(const Checking& checking)
{
    auto& scan = checking.scan;
    scan.lock = checking.context.holdsOwnerLock ? LockStatus{lockNameOf(scan.name)}
                                                : lookAtLock(scan.tree, lockNameOf(scan.name), scan.time);
    scan.recovery = lookAtLock(scan.tree, recoveryNameOf(scan.name), scan.time);
    checking.inspection.lock = reportLocks(scan.lock, scan.recovery);
    checkFolder(checking);
    checkLock(checking, scan.recovery);
    checkLock(checking, scan.lock);
    if (const auto found = findSidecars(checking); !found)
        checking.report(kinds::oddTemporary, Severity::Warning,
                        Tr::tr("The store's folder cannot be listed. %1.").arg(found.error().cause),
                        Tr::tr("Make it readable, then scan again."));
    for (auto& sidecar : scan.sidecars) {
        const bool isTemporary = sidecar.kind == Kind::OldTemporary || sidecar.kind == Kind::InLock;
        if (checking.context.progress.cancelled())
            return;
        if (isTemporary || !scan.isUsable())
            sidecar.read(scan.tree);
        sidecar.isOwnWrite = isOwnWrite(checking, sidecar);
        if (isTemporary)
            checkTemporary(checking, sidecar);
        describeSidecar(checking, sidecar);
    }
    checkBackups(checking);
}

} // namespace bindery::jsonrag
