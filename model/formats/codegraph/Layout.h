#pragma once

#include "model/codecs/sqlite/Schema.h"
#include "model/store/Format.h"

namespace bindery::codegraph {

inline constexpr std::string_view formatName = "codegraph";
inline constexpr std::string_view databaseName = "codegraph.db";
/// Bindery changes only the schemas from this one to that.
inline constexpr std::int64_t oldestSchema = 4;
inline constexpr std::int64_t newestSchema = 11;

/// Where the parts of an index are, from the store's root. The store is a project with its index folder, or a copy of
/// the database on its own, which has no sources and no lock files.
struct Layout {
    /// "" for a database on its own.
    std::string folder;
    std::string database;

    static Layout of(const Store& store);
    bool hasProject() const { return !folder.empty(); }
};

bool isCodeGraph(const sqlite::Schema& schema);
/// Fails, with the cause, for a database that is not CodeGraph's.
Result<> requireCodeGraph(const sqlite::Schema& schema, const std::string& path);
/// The store whose index folder this is.
std::optional<Store> storeOfFolder(const std::string& folder);
std::vector<Match> detectStores(const std::string& path);

} // namespace bindery::codegraph
