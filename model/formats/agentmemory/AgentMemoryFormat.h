#pragma once

#include "model/store/Format.h"

namespace bindery::agentmemory {

/// The `state_store.db` folder in which agentmemory's engine keeps one file for each scope.
class AgentMemoryFormat final : public Format
{
public:
    AgentMemoryFormat();

    bool holdsRecords() const override { return true; }
    Vocabulary vocabulary(std::string_view name) const override;
    std::vector<Match> detect(const std::string& path) const override;
    std::vector<Store> recognise(const FolderListing& listed) const override;
    std::vector<std::string> usualPlaces(const std::string& project) const override;
    Inspection inspect(const Store& store, const ScanContext& context) const override;
    std::optional<Inspection> outline(const Store& store) const override;
    std::optional<LockReport> lookForOwner(const Store& store, const ScanContext& context) const override;
    Result<VersionContents> readContents(const Store& store, const std::shared_ptr<const FileSource>& files,
                                         Progress& progress) const override;
    Result<VersionContents> readGeneration(const Inspection& inspection, const Generation& generation,
                                           Progress& progress) const override;
    Record decode(const VersionContents& contents, const VersionContents::Entry& entry,
                  const std::string& blob) const override;
    std::string_view displayFolder(const Store& store) const override;
};

} // namespace bindery::agentmemory
