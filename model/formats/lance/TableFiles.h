#pragma once

#include "model/formats/lance/Table.h"

namespace bindery::lance {

/// Gives a table that has only its path all its entries and the names of its versions, and reads no file.
Result<> listFiles(const ReadOnlyTree& tree, Table& table);
/// The manifests of the table at `path`, oldest first.
Result<std::vector<ManifestName>> listManifests(const ReadOnlyTree& tree, const std::string& path);

struct Tag {
    std::string name;
    /// Unset for a tag on a branch.
    Result<std::optional<std::uint64_t>> version;
};
Result<std::vector<Tag>> readTags(const ReadOnlyTree& tree, const std::string& path);

} // namespace bindery::lance
