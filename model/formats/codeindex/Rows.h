#pragma once

#include "model/codecs/sqlite/Schema.h"

namespace bindery::codeindex {

/// One row of `file_contributions`.
struct Contribution {
    /// Unset if nobody measured, "" if it was measured and not refused, and otherwise the producer's words.
    std::optional<std::string> refusal;

    bool isRefused() const { return refusal && !refusal->empty(); }
};

/// One row of `files`.
struct IndexedFile {
    /// Its path, or "#" and its number where no path column was found.
    std::string key;
    std::optional<std::int64_t> modifiedNanoseconds;
    std::string parseError;
    /// Of every generation, since it is not known which one is active.
    std::vector<Contribution> contributions;

    bool isRefused() const;
};

/// What the attested columns give. Keys and joins are not attested, so they are looked for, and whatever depends on one
/// that was not found stays unset.
struct Rows {
    bool hasPaths = false;
    bool hasParseErrors = false;
    bool hasRefusals = false;
    /// Sorted by key.
    std::vector<IndexedFile> files;
    /// Those whose file could not be told.
    std::vector<Contribution> strays;
    /// The texts of `generation_failures.detail`.
    std::optional<std::vector<std::string>> failures;

    static Rows read(Database& database, const sqlite::Schema& schema);
    const IndexedFile* find(std::string_view key) const;
};

bool isCodeIndex(const sqlite::Schema& schema);

} // namespace bindery::codeindex
