#include "repair/journal/Journal.h"

#include "model/io/Paths.h"
#include "model/store/Formats.h"
#include "repair/disk/FolderContents.h"
#include "repair/journal/RecordsFolder.h"
#include "repair/journal/UnlabelledRecords.h"

#include <algorithm>

namespace bindery {
namespace {

/// Makes the paths of a record fit the store as it is named and opened now.
void rebase(JournalEntry& entry, const Store& store)
{
    if (entry.content == store.content)
        return;
    // The lock and the temporary files of a store that is one file are named after it.
    const bool isOneFile = formatOf(store).shape() == Shape::OneFile;
    for (auto& logged : entry.steps) {
        auto& path = logged.step.path;
        logged.storedPath = path;
        if (isOneFile && path.starts_with(entry.content))
            path = store.content + path.substr(entry.content.size());
        else if (const auto inside = pathBelow(entry.content, path))
            path = joinPath(store.content, *inside);
        else
            logged.isOutOfReach = store.content.empty();
    }
}

} // namespace

Journal::Journal(FileSystem& fileSystem, Store store)
    : m_fileSystem(fileSystem)
    , m_store(std::move(store))
{
}

std::uint64_t Journal::measure(const WritableFolder& folder)
{
    return measureContents(folder, recordFileName).value_or(0);
}

std::uint64_t Journal::measureAll(const WritableFolder& records)
{
    std::uint64_t bytes = 0;
    for (const int number : numbersIn(records).value_or(std::vector<int>())) {
        if (const auto folder = records.descend(folderName(number)))
            bytes += measure(*folder);
    }
    return bytes;
}

std::string Journal::copySlot(std::size_t index)
{
    return std::to_string(index) + ".before";
}

std::string Journal::folderName(int number)
{
    return QByteArray::number(number).rightJustified(4, '0').toStdString();
}

std::string Journal::path() const
{
    if (const auto& records = openRecords())
        return records->path();
    const auto location = locationOf(m_store);
    return placeForRecords(m_fileSystem, m_store)
        .value_or(joinPath(joinPath(parentOf(location), recordsFolderName), nameOf(location)));
}

const Result<WritableFolder>& Journal::openRecords() const
{
    if (!m_records)
        m_records = findRecordsFolder(m_fileSystem, m_store);
    return *m_records;
}

Result<WritableFolder> Journal::folderOf(int number) const
{
    const auto& records = openRecords();
    BINDERY_TRY(records);
    return records->descend(folderName(number));
}

Result<std::vector<int>> Journal::numbers() const
{
    const auto& records = openRecords();
    if (!records && records.error().isAbsent())
        return {};
    BINDERY_TRY(records);
    return numbersIn(*records);
}

Result<std::vector<int>> Journal::numbersIn(const WritableFolder& records)
{
    std::vector<int> found;
    const auto entries = records.list();
    BINDERY_TRY(entries);
    for (const auto& child : *entries) {
        constexpr std::size_t mostDigits = 9;
        const int number = child.name.size() <= mostDigits ? QByteArray::fromStdString(child.name).toInt() : 0;
        if (number > 0 && child.name == folderName(number))
            found.push_back(number);
    }
    std::ranges::sort(found);
    return found;
}

Result<std::vector<JournalEntry>> Journal::load() const
{
    const auto all = numbers();
    BINDERY_TRY(all);
    std::vector<JournalEntry> loaded;
    for (const int number : *all) {
        const auto folder = folderOf(number);
        BINDERY_TRY(folder);
        const auto json = folder->read(recordFileName);
        // The record is written before the first change, so a folder without one never touched the store.
        if (!json && json.error().isAbsent())
            continue;
        BINDERY_TRY(json);
        auto entry = JournalEntry::fromJson(number, *json);
        if (entry.isReadable() && entry.format.empty())
            inferOrigin(entry, m_store);
        if (entry.isReadable() && findFormat(entry.format) != &formatOf(m_store))
            continue;
        rebase(entry, m_store);
        entry.heldBytes = measure(*folder);
        loaded.push_back(std::move(entry));
    }
    return loaded;
}

Result<WritableFolder> Journal::begin(JournalEntry& entry)
{
    const auto& records = m_records.emplace(ensureRecordsFolder(m_fileSystem, m_store));
    BINDERY_TRY(records);
    const auto owner = records->attributes();
    BINDERY_TRY(owner);
    const auto taken = numbers();
    BINDERY_TRY(taken);
    entry.number = taken->empty() ? 1 : taken->back() + 1;
    entry.format = m_store.format;
    entry.content = m_store.content;
    return records->ensureFolder(folderName(entry.number), owner->withMode(0700));
}

Result<> Journal::empty(const WritableFolder& folder, std::uint64_t& freed)
{
    return removeContents(folder, freed, recordFileName);
}

Result<> Journal::save(const WritableFolder& folder, const JournalEntry& entry)
{
    const auto owner = folder.attributes();
    BINDERY_TRY(owner);
    BINDERY_TRY(folder.write(recordFileName, entry.toJson(), owner->withMode(0600)));
    return folder.sync();
}

} // namespace bindery
