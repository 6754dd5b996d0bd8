#include "repair/journal/RecordsFolder.h"

#include "model/Tr.h"
#include "model/codecs/sqlite/Database.h"
#include "model/io/FileIdentity.h"
#include "model/io/Paths.h"
#include "model/io/Text.h"
#include "model/versions/Whereabouts.h"
#include "repair/journal/UnlabelledRecords.h"

#include <algorithm>
#include <fcntl.h>
#include <filesystem>

namespace bindery {
namespace {

/// The name of a store's own records in a home that lies inside it.
const std::string insideName = "~self";

/// A `.bindery` folder, which need not exist.
struct Home {
    std::string path;
    bool isInside = false;
};

/// The store whose records are wanted. It need not exist.
struct Subject {
    std::string location;
    FileIdentity identity;
    uid_t owner = 0;
    std::uint64_t mount = 0;
    /// In the order of preference.
    std::vector<Home> homes;

    static Result<Subject> at(const std::string& location)
    {
        const auto identity = FileIdentity::at(location);
        if (!identity && !identity.error().leadsNowhere())
            return std::unexpected(identity.error());
        Subject subject{location, identity.value_or(FileIdentity()), ::geteuid()};
        const std::string parent(parentOf(location));
        const auto& folder = subject.identity.isFolder ? location : parent;
        struct stat status{};
        if (::stat(folder.c_str(), &status) == 0)
            subject.owner = status.st_uid;
        else if (errno != ENOENT && errno != ENOTDIR)
            return systemFailure(folder);
        subject.mount = FileIdentity::at(folder).value_or(subject.identity).mount;
        const std::string shared(recordsFolderName);
        for (const auto& name :
             {shared, shared + '-' + std::to_string(::geteuid() == 0 ? subject.owner : ::geteuid())}) {
            if (parent != location)
                subject.homes.push_back({joinPath(parent, name)});
            if (subject.identity.isFolder)
                subject.homes.push_back({joinPath(location, name), true});
        }
        return subject;
    }
};

/// EEXIST if it is not ours to use. The store's parent may be a shared place such as /tmp, where another user has
/// records of their own, and anyone could have planted some.
Result<WritableFolder> openHome(FileSystem& fileSystem, const std::string& path, uid_t owner)
{
    const auto taken = failure(path, Tr::tr("It is a link, or belongs to another user"), EEXIST);
    struct stat status{};
    // The folder above it may be one that can be entered and not listed.
    FileSystem::Request request{FileSystem::Call::Status, path};
    if (fileSystem.perform(request, [&] { return ::lstat(path.c_str(), &status); }) != 0)
        return errno == ENOTDIR ? std::unexpected(Error::system(ENOENT, path)) : systemFailure(path);
    const auto isTrusted = [&] {
        return S_ISDIR(status.st_mode) && (status.st_uid == owner || status.st_uid == ::geteuid());
    };
    if (!isTrusted())
        return taken;
    auto home = WritableFolder::open(fileSystem, path);
    // No folder's mode keeps root out, so for root a refusal is an error.
    if (!home && home.error().number == EACCES && status.st_uid != ::geteuid() && ::geteuid() != 0)
        return taken;
    const auto opened = home ? home->status() : std::unexpected(home.error());
    BINDERY_TRY(opened);
    status = *opened;
    return isTrusted() ? std::move(home) : taken;
}

bool isNoHome(const Error& error)
{
    return error.isAbsent() || error.number == EEXIST;
}

/// No file could be moved between the two, as when the store is reached through a bind mount.
bool isOnOtherMount(const std::string& path, const Subject& subject)
{
    const auto identity = FileIdentity::at(path);
    return identity && identity->mount != subject.mount;
}

/// Links from the identities of stores to their records, which find them once a store has left their side.
const std::string links = "records/";

Result<bool> belongs(const WritableFolder& records, const Subject& subject, bool isBeside)
{
    const auto label = readLabel(records);
    BINDERY_TRY(label);
    if (!*label)
        return isBeside ? unlabelledRecordsFit(records, subject.location, subject.identity) : false;
    const bool isNewer = (*label)->version > RecordsLabel::formatVersion;
    if (isNewer && nameOf(records.path()) == nameOf(subject.location))
        return failure(records.path(), Tr::tr("A newer Bindery wrote it, so this one leaves it alone"), ENOTSUP);
    const auto fits = (*label)->fits(subject.location, records.path(), isBeside);
    if (fits == true && (*label)->identity == subject.identity.id && locationOf((*label)->store) != subject.location) {
        noteSighting(subject.identity.id, subject.location);
        setOwnLink(links + subject.identity.id, records.path());
    }
    return fits;
}

/// ENOENT if none of the folders in it is the store's.
Result<WritableFolder> findBeside(const WritableFolder& home, const Subject& subject)
{
    auto entries = home.list();
    BINDERY_TRY(entries);
    const auto name = nameOf(subject.location);
    // Of several that once had this name, the latest has the highest number.
    std::ranges::sort(*entries, std::greater(), [&](const FolderEntry& entry) {
        return std::tuple(entry.name.starts_with(name), entry.name.size(), std::string_view(entry.name));
    });
    for (const auto& entry : *entries) {
        if ((entry.kind != FileKind::Folder && entry.name != name) || entry.name == insideName)
            continue;
        auto records = home.descend(entry.name);
        // Those of another store that are closed to this user say nothing about this one.
        if (!records && records.error().number == EACCES && !entry.name.starts_with(name))
            continue;
        const auto isOurs = records ? belongs(*records, subject, true) : std::unexpected(records.error());
        BINDERY_TRY(isOurs);
        if (*isOurs)
            return records;
    }
    return std::unexpected(Error::system(ENOENT, home.path()));
}

Result<WritableFolder> findByLink(FileSystem& fileSystem, const Subject& subject)
{
    const auto none = std::unexpected(Error::system(ENOENT, subject.location));
    const auto path = subject.identity.id.empty() ? "" : ownLinkTarget(links + subject.identity.id);
    if (path.empty() || isOnOtherMount(path, subject))
        return none;
    const auto home = openHome(fileSystem, std::string(parentOf(path)), subject.owner);
    if (!home && isNoHome(home.error()))
        return none;
    auto records = home ? home->descend(nameOf(path)) : std::unexpected(home.error());
    const auto isOurs = records ? belongs(*records, subject, false) : std::unexpected(records.error());
    BINDERY_TRY(isOurs);
    return *isOurs ? std::move(records) : none;
}

Result<WritableFolder> find(FileSystem& fileSystem, const Subject& subject)
{
    for (const auto& [path, isInside] : subject.homes) {
        const auto home = openHome(fileSystem, path, subject.owner);
        if (home ? isOnOtherMount(path, subject) : isNoHome(home.error()))
            continue;
        BINDERY_TRY(home);
        if (auto records = isInside ? home->descend(insideName) : findBeside(*home, subject);
            records || !records.error().isAbsent())
            return records;
    }
    return findByLink(fileSystem, subject);
}

/// Each step is a rename between the store and its records.
Result<> checkUsable(const std::string& folder, const Subject& subject)
{
    const auto identity = FileIdentity::at(folder);
    BINDERY_TRY(identity);
    if (identity->mount != subject.mount)
        return failure(folder, Tr::tr("It is on another file system than the store"), EXDEV);
    if (::faccessat(AT_FDCWD, folder.c_str(), W_OK | X_OK, AT_EACCESS) != 0)
        return systemFailure(folder);
    return {};
}

Result<std::string> placeIn(FileSystem& fileSystem, const Home& home, const Subject& subject)
{
    const auto opened = openHome(fileSystem, home.path, subject.owner);
    if (!opened && !opened.error().isAbsent())
        return std::unexpected(opened.error());
    BINDERY_TRY(checkUsable(opened ? home.path : std::string(parentOf(home.path)), subject));
    const auto first = home.isInside ? insideName : std::string(nameOf(subject.location));
    auto name = first;
    for (int number = 2; opened; ++number) {
        const auto status = opened->status(name);
        if (!status && status.error().isAbsent())
            break;
        BINDERY_TRY(status);
        name = first + '~' + std::to_string(number);
    }
    return joinPath(home.path, name);
}

Result<std::string> newPlaceFor(FileSystem& fileSystem, const Subject& subject)
{
    auto reason = Error::system(EACCES, subject.location);
    for (const auto& home : subject.homes) {
        auto place = placeIn(fileSystem, home, subject);
        if (place || std::ranges::count(std::array{EEXIST, EXDEV, EACCES, EPERM, EROFS}, place.error().number) == 0)
            return place;
        reason = place.error();
    }
    reason.number = reason.number == EEXIST ? EPERM : reason.number;
    return std::unexpected(reason);
}

Result<std::string> placeFor(FileSystem& fileSystem, const Subject& subject)
{
    const auto records = find(fileSystem, subject);
    if (!records && records.error().isAbsent())
        return newPlaceFor(fileSystem, subject);
    BINDERY_TRY(records);
    BINDERY_TRY(checkUsable(records->path(), subject));
    return records->path();
}

Result<WritableFolder> ensureHome(FileSystem& fileSystem, const std::string& homePath, const Subject& subject)
{
    const auto own = WritableFolder::open(
        fileSystem, subject.identity.isFolder ? subject.location : std::string(parentOf(subject.location)));
    const auto owner = own ? own->attributes() : std::unexpected(own.error());
    BINDERY_TRY(owner);
    const auto above = WritableFolder::open(fileSystem, std::string(parentOf(homePath)));
    BINDERY_TRY(above);
    BINDERY_TRY(above->ensureFolder(std::string(nameOf(homePath)), owner->withMode(0700)));
    auto home = openHome(fileSystem, homePath, subject.owner);
    BINDERY_TRY(home);
    // A copy or an archive of the store may have widened it.
    const auto status = home->status();
    BINDERY_TRY(status);
    if ((status->st_mode & 0077U) != 0)
        BINDERY_TRY(home->setMode(0700));
    if (!home->status(".gitignore"))
        BINDERY_TRY(home->write(".gitignore", "*\n", owner->withMode(0600)));
    return home;
}

/// Records that a store has left behind go to its side, where they do not depend on the folder that it came from.
Result<> bringAlong(FileSystem& fileSystem, const WritableFolder& records, const Subject& subject)
{
    if (std::ranges::count(subject.homes, parentOf(records.path()), &Home::path) > 0)
        return {};
    const auto place = newPlaceFor(fileSystem, subject);
    const auto home =
        place ? ensureHome(fileSystem, std::string(parentOf(*place)), subject) : std::unexpected(place.error());
    const auto oldHome = WritableFolder::open(fileSystem, std::string(parentOf(records.path())));
    BINDERY_TRY(home);
    BINDERY_TRY(oldHome);
    BINDERY_TRY(oldHome->move(std::string(nameOf(records.path())), *home, std::string(nameOf(*place))));
    return home->sync();
}

/// Before a change only the store's place matters, and a label that is right about that needs no room on the disk.
Result<> label(const WritableFolder& records, const Store& store, bool withWitnesses)
{
    const auto old = readLabel(records);
    auto now = RecordsLabel::of(store, records.path());
    BINDERY_TRY(old);
    BINDERY_TRY(now);
    if (*old && !withWitnesses)
        now->witnesses = (*old)->witnesses;
    if (!*old || (*old)->toJson() != now->toJson()) {
        const auto owner = records.attributes();
        BINDERY_TRY(owner);
        BINDERY_TRY(records.write(RecordsLabel::fileName, now->toJson(), owner->withMode(0600)));
        BINDERY_TRY(records.sync());
    }
    // A store that a repair has moved aside has no identity, and its backups must still be listed.
    const auto key = [](const RecordsLabel& label) { return label.identity.empty() ? label.self : label.identity; };
    if (*old && key(**old) != key(*now) && ownLinkTarget(links + key(**old)) == records.path())
        setOwnLink(links + key(**old), {});
    setOwnLink(links + key(*now), records.path());
    return {};
}

} // namespace

Result<std::optional<RecordsLabel>> readLabel(const WritableFolder& records)
{
    const auto json = records.read(RecordsLabel::fileName);
    if (!json && (json.error().isAbsent() || json.error().number == EINVAL))
        return std::nullopt;
    BINDERY_TRY(json);
    return RecordsLabel::fromJson(*json);
}

Result<WritableFolder> findRecordsFolder(FileSystem& fileSystem, const Store& store)
{
    const auto subject = Subject::at(locationOf(store));
    BINDERY_TRY(subject);
    return find(fileSystem, *subject);
}

Result<std::string> placeForRecords(FileSystem& fileSystem, const Store& store)
{
    const auto subject = Subject::at(locationOf(store));
    BINDERY_TRY(subject);
    return placeFor(fileSystem, *subject);
}

Result<WritableFolder> ensureRecordsFolder(FileSystem& fileSystem, const Store& store)
{
    const auto subject = Subject::at(locationOf(store));
    const auto place = subject ? placeFor(fileSystem, *subject) : std::unexpected(subject.error());
    BINDERY_TRY(place);
    const auto home = ensureHome(fileSystem, std::string(parentOf(*place)), *subject);
    const auto owner = home ? home->attributes() : std::unexpected(home.error());
    BINDERY_TRY(owner);
    auto records = home->ensureFolder(std::string(nameOf(*place)), owner->withMode(0700));
    BINDERY_TRY(records);
    BINDERY_TRY(label(*records, store, false));
    return records;
}

void relabelRecordsFolder(FileSystem& fileSystem, const Store& store)
{
    const auto subject = Subject::at(locationOf(store));
    if (const auto records = subject ? find(fileSystem, *subject) : std::unexpected(subject.error()))
        std::ignore = bringAlong(fileSystem, *records, *subject);
    if (const auto records = findRecordsFolder(fileSystem, store))
        std::ignore = label(*records, store, true);
}

std::vector<std::string> knownRecordsFolders()
{
    std::vector<std::string> paths;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(ownDataPath(links), error)) {
        if (auto path = ownLinkTarget(links + entry.path().filename().string());
            FileIdentity::at(path) && std::ranges::count(paths, path) == 0)
            paths.push_back(std::move(path));
    }
    return paths;
}

std::vector<std::string> recordsFoldersNear(FileSystem& fileSystem, const std::string& location)
{
    std::vector<std::string> paths;
    const auto subject = Subject::at(location);
    for (const auto& [path, isInside] : subject ? subject->homes : std::vector<Home>()) {
        if (!openHome(fileSystem, path, subject->owner))
            continue;
        for (const auto& [name, kind] : glanceInto(path)) {
            if (kind == FileKind::Folder)
                paths.push_back(joinPath(path, name));
        }
    }
    return paths;
}

void forgetRecordsFolder(const std::string& path)
{
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(ownDataPath(links), error)) {
        if (const auto name = links + entry.path().filename().string(); ownLinkTarget(name) == path)
            setOwnLink(name, {});
    }
}

} // namespace bindery
