#include "model/discovery/KnownStores.h"

#include "model/Tr.h"
#include "model/codecs/sqlite/Database.h"

namespace bindery {
namespace {

using Blob = Database::Blob;

constexpr std::int64_t formatVersion = 1;
constexpr const char* schema = "CREATE TABLE stores (format TEXT NOT NULL, root BLOB NOT NULL, content BLOB NOT NULL,"
                               " PRIMARY KEY (root, content)) WITHOUT ROWID; PRAGMA user_version = 1";

enum class Purpose : std::uint8_t { Read, Erase, Add };

/// Null if there is no list and nothing is to be added. Unless it is for reading, a transaction has begun.
Result<std::unique_ptr<Database>> openList(Purpose purpose)
{
    const auto path = ownDataPath("stores.sqlite");
    auto database = Database::open(path, purpose == Purpose::Add);
    if (!database && database.error().isAbsent() && purpose != Purpose::Add)
        return nullptr;
    BINDERY_TRY(database);
    auto& file = **database;
    if (purpose != Purpose::Read)
        file.execute("PRAGMA secure_delete = ON; BEGIN IMMEDIATE");
    const auto version = file.integer("PRAGMA user_version");
    if (version > formatVersion)
        return failure(path, Tr::tr("A newer Bindery wrote it, so this one leaves it alone"), ENOTSUP);
    if (version == 0 && purpose == Purpose::Add)
        file.execute(schema);
    BINDERY_TRY(file.status());
    return version == 0 && purpose != Purpose::Add ? nullptr : std::move(*database);
}

} // namespace

std::vector<Store> knownStores()
{
    std::vector<Store> stores;
    if (const auto database = openList(Purpose::Read); database && *database) {
        for (auto rows = (*database)->prepare("SELECT format, root, content FROM stores"); rows.next();)
            stores.push_back({std::string(rows.bytes(0)), std::string(rows.bytes(1)), std::string(rows.bytes(2))});
    }
    return stores;
}

Result<> rememberStores(const std::vector<Store>& stores)
{
    if (stores.empty())
        return {};
    const auto database = openList(Purpose::Add);
    BINDERY_TRY(database);
    auto& file = **database;
    auto insert = file.prepare("INSERT OR REPLACE INTO stores VALUES (?, ?, ?)");
    for (const auto& store : stores)
        insert.with({std::string_view(store.format), Blob{store.root}, Blob{store.content}}).run();
    file.execute("COMMIT");
    return file.status();
}

Result<> forgetKnownStore(const Store& store)
{
    const auto database = openList(Purpose::Erase);
    BINDERY_TRY(database);
    if (!*database)
        return {};
    auto& file = **database;
    file.prepare("DELETE FROM stores WHERE root = ? AND content = ?")
        .with({Blob{store.root}, Blob{store.content}})
        .run();
    file.execute("COMMIT");
    return file.status();
}

} // namespace bindery
