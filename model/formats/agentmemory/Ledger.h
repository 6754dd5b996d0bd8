#pragma once

#include "model/formats/agentmemory/Manifest.h"

namespace bindery::agentmemory {

inline constexpr std::string_view registryKey = "generations:registry";

/// A list of generations by which some builds of agentmemory delete shards. Bindery checks it and never acts on it.
struct Ledger {
    std::string_view key;
    /// Unset for the registry, which covers both.
    std::optional<IndexKind> index;
    bool isMalformed = false;
    std::vector<std::string> generations;
    /// What it lists that is not the `data` of a shard of the entry's own generation.
    std::vector<std::string> dangers;
    /// Its text without the dangers.
    std::string cleaned;

    bool covers(IndexKind kind) const { return index.value_or(kind) == kind; }
};

Ledger parseLedger(IndexKind kind, std::string_view text, const Manifest& manifest);
Ledger parseRegistry(std::string_view text);

} // namespace bindery::agentmemory
