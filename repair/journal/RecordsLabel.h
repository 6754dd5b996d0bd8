#pragma once

#include "model/io/Error.h"
#include "model/store/Store.h"

#include <optional>
#include <vector>

namespace bindery {

/// Says which store a folder of records belongs to. docs/journal.md gives its form and the rules.
struct RecordsLabel {
    static constexpr int formatVersion = 1;
    static inline const std::string fileName = "store.json";

    int version = formatVersion;
    /// Where the store was at its last change.
    Store store;
    /// The FileIdentity of the store's location, and of the folder of records itself.
    std::string identity;
    std::string self;
    /// Hashes of the name, size and time of the store's first few entries.
    std::vector<std::string> witnesses;

    static Result<RecordsLabel> of(const Store& store, const std::string& recordsPath);
    /// Whether the records in that folder are those of the store at `location`, which need not exist. `isBeside` says
    /// that the folder lies where that store's own would.
    Result<bool> fits(const std::string& location, const std::string& recordsPath, bool isBeside) const;

    std::string toJson() const;
    /// Nothing if it is damaged.
    static std::optional<RecordsLabel> fromJson(std::string_view json);
};

} // namespace bindery
