#pragma once

#include "model/formats/lance/Scan.h"
#include "repair/plan/Step.h"

namespace bindery::lance {

/// How a new version differs from the newest.
struct VersionEdit {
    /// The version that it starts from instead.
    std::optional<ManifestName> source;
    /// Paths from the table's folder. It lacks each fragment, deletion file and index that has one of them.
    std::set<std::string> without;
    /// By fragment, all the rows that are deleted in it.
    std::map<std::uint64_t, Offsets> deletions;
};

/// Plans new versions of one table, whose newest manifest must be readable. A copy plans without affecting the
/// original.
class Publisher
{
public:
    Publisher(const Scan& scan, const Table& table);

    /// The steps that commit the version after the last one that this has planned. There are none if it would be the
    /// same.
    Result<std::vector<Step>> publish(const VersionEdit& edit);

private:
    std::string readManifest(ManifestName name) const;
    std::string editFragments(const Message& source, const VersionEdit& edit, std::vector<Step>& steps) const;
    /// Adds the step that writes a deletion file, and returns the message that names it.
    std::string writeDeletions(std::uint64_t fragment, const Offsets& offsets, std::vector<Step>& steps) const;
    Step create(const std::string& inner, std::string content, Order order) const;

    const Scan* m_scan;
    const Table* m_table;
    ManifestName m_newest;
    /// The bytes of that one, if it is only planned.
    std::string m_planned;
};

} // namespace bindery::lance
