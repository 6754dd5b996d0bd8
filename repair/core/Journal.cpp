#include "repair/core/Journal.h"

#include "model/Tr.h"
#include "model/io/Paths.h"

#include <algorithm>
#include <ranges>

namespace bindery {
namespace {

const std::string homeName(recordsFolderName);

/// Everything below a record's folder but the record, each folder before what it holds. A cleared lock is a folder.
Result<std::vector<std::pair<std::string, struct stat>>> listHeld(const Folder& record)
{
    std::vector<std::pair<std::string, struct stat>> held;
    std::vector<std::string> pending{""};
    while (!pending.empty()) {
        const auto path = std::move(pending.back());
        pending.pop_back();
        const auto folder = record.descend(path);
        const auto entries = folder ? folder->list() : std::unexpected(folder.error());
        BINDERY_TRY(entries);
        for (const auto& entry : *entries) {
            const auto status = folder->status(entry.name);
            BINDERY_TRY(status);
            if (!path.empty() || entry.name != Journal::recordFileName)
                held.emplace_back(joinPath(path, entry.name), *status);
            if (S_ISDIR(status->st_mode))
                pending.push_back(joinPath(path, entry.name));
        }
    }
    return held;
}

std::uint64_t sizeOf(const struct stat& status)
{
    return S_ISDIR(status.st_mode) ? 0 : static_cast<std::uint64_t>(status.st_size);
}

std::uint64_t measure(const Folder& folder)
{
    std::uint64_t bytes = 0;
    if (const auto held = listHeld(folder)) {
        for (const auto& [path, status] : *held)
            bytes += sizeOf(status);
    }
    return bytes;
}

} // namespace

Journal::Journal(FileSystem& fileSystem, const Store& store)
    : m_fileSystem(fileSystem)
    , m_root(store.root)
    , m_beside(store.content.empty() ? parentOf(store.root) : store.root)
    , m_name(store.content.empty() ? nameOf(store.root) : store.content)
{
}

std::string Journal::folderName(int number)
{
    return QByteArray::number(number).rightJustified(4, '0').toStdString();
}

std::string Journal::path() const
{
    return joinPath(joinPath(m_beside, homeName), m_name);
}

/// The store's parent may be a shared place such as /tmp, where anyone could have planted records.
Result<Folder> Journal::openHome(const Folder& beside) const
{
    auto home = beside.descend(homeName);
    BINDERY_TRY(home);
    const auto root = Folder::open(m_fileSystem, m_root);
    BINDERY_TRY(root);
    const auto rootStatus = root->status();
    BINDERY_TRY(rootStatus);
    const auto status = home->status();
    BINDERY_TRY(status);
    if (status->st_uid != rootStatus->st_uid && status->st_uid != ::geteuid())
        return failure(home->path(), Tr::tr("It belongs neither to you nor to the store's owner"), EPERM);
    return home;
}

Result<Folder> Journal::openRecords() const
{
    const auto beside = Folder::open(m_fileSystem, m_beside);
    BINDERY_TRY(beside);
    const auto home = openHome(*beside);
    BINDERY_TRY(home);
    return home->descend(m_name);
}

Result<Folder> Journal::folderOf(int number) const
{
    const auto records = openRecords();
    BINDERY_TRY(records);
    return records->descend(folderName(number));
}

Result<std::vector<int>> Journal::numbers() const
{
    std::vector<int> found;
    const auto records = openRecords();
    if (!records && records.error().isAbsent())
        return found;
    BINDERY_TRY(records);
    const auto entries = records->list();
    BINDERY_TRY(entries);
    for (const auto& entry : *entries) {
        constexpr std::size_t mostDigits = 9;
        const int number = entry.name.size() <= mostDigits ? QByteArray::fromStdString(entry.name).toInt() : 0;
        if (number > 0 && entry.name == folderName(number))
            found.push_back(number);
    }
    std::ranges::sort(found);
    return found;
}

Result<std::vector<Record>> Journal::load() const
{
    const auto all = numbers();
    BINDERY_TRY(all);
    std::vector<Record> records;
    for (const int number : *all) {
        const auto folder = folderOf(number);
        BINDERY_TRY(folder);
        const auto json = folder->read(recordFileName);
        // The record is written before the first change, so a folder without one never touched the store.
        if (!json && json.error().isAbsent())
            continue;
        BINDERY_TRY(json);
        records.push_back(Record::fromJson(number, *json));
        records.back().heldBytes = measure(*folder);
    }
    return records;
}

Result<Folder> Journal::begin(Record& record)
{
    const auto root = Folder::open(m_fileSystem, m_root);
    BINDERY_TRY(root);
    const auto owner = root->attributes();
    BINDERY_TRY(owner);
    const auto beside = Folder::open(m_fileSystem, m_beside);
    BINDERY_TRY(beside);
    const auto rootStatus = root->status();
    BINDERY_TRY(rootStatus);
    const auto besideStatus = beside->status();
    BINDERY_TRY(besideStatus);
    if (m_name.empty() || rootStatus->st_dev != besideStatus->st_dev)
        return failure(m_beside, Tr::tr("It is on another file system than the store"), EXDEV);

    BINDERY_TRY(beside->ensureFolder(homeName, owner->withMode(0700)));
    const auto home = openHome(*beside);
    BINDERY_TRY(home);
    // A copy or an archive of the store may have widened it.
    const auto homeStatus = home->status();
    BINDERY_TRY(homeStatus);
    if ((homeStatus->st_mode & 0077U) != 0)
        BINDERY_TRY(home->setMode(0700));
    if (!home->status(".gitignore"))
        BINDERY_TRY(home->write(".gitignore", "*\n", owner->withMode(0600)));
    const auto records = home->ensureFolder(m_name, owner->withMode(0700));
    BINDERY_TRY(records);
    const auto taken = numbers();
    BINDERY_TRY(taken);
    record.number = taken->empty() ? 1 : taken->back() + 1;
    return records->ensureFolder(folderName(record.number), owner->withMode(0700));
}

Result<> Journal::empty(const Folder& folder, std::uint64_t& freed)
{
    const auto held = listHeld(folder);
    BINDERY_TRY(held);
    for (const auto& [path, status] : std::views::reverse(*held)) {
        const auto parent = folder.descend(parentOf(path));
        BINDERY_TRY(parent);
        const std::string name(nameOf(path));
        BINDERY_TRY(S_ISDIR(status.st_mode) ? parent->removeFolder(name) : parent->remove(name));
        freed += sizeOf(status);
    }
    return {};
}

Result<> Journal::save(const Folder& folder, const Record& record)
{
    const auto owner = folder.attributes();
    BINDERY_TRY(owner);
    BINDERY_TRY(folder.write(recordFileName, record.toJson(), owner->withMode(0600)));
    return folder.sync();
}

} // namespace bindery
