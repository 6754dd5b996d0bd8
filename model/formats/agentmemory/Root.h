#pragma once

#include "model/codecs/JsonText.h"
#include "model/formats/agentmemory/Ledger.h"
#include "model/io/Error.h"

#include <memory>

namespace bindery::agentmemory {

inline constexpr std::string_view bucketMetaKey = "vectors:meta";

/// The `vectors:meta` of agentmemory 0.9.30 and later.
struct BucketMeta {
    enum class State : std::uint8_t { Absent, Valid, Variant, Unknown };
    State state = State::Absent;
    std::uint64_t buckets = 0;
    std::uint64_t rows = 0;
    /// Milliseconds since the epoch.
    std::optional<std::int64_t> savedAt;
};

/// The root scope, which says what the indexes consist of. A default one stands for a store without that file.
struct Root {
    /// `members` points into these.
    std::shared_ptr<const std::string> bytes;
    json::Object members;
    std::array<Manifest, 2> manifests;
    std::vector<Ledger> ledgers;
    BucketMeta buckets;
    /// A key, or a form of `vectors:meta`, that Bindery does not know. It could name any generation.
    std::optional<std::string> unknownKey;
    /// Every string in either manifest, valid or not, one to a line.
    std::string mentions;

    const Manifest& manifest(IndexKind kind) const { return manifests.at(static_cast<std::size_t>(kind)); }
    /// The JSON string that holds a whole index, or "".
    std::string_view unsharded(IndexKind kind) const;
};

/// Fails exactly if the engine rejects the file.
Result<Root> parseRoot(std::string bytes);

} // namespace bindery::agentmemory
