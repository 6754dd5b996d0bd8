#pragma once

#include "model/store/Capabilities.h"

namespace bindery::codegraph {

/// CodeGraph's index of a source tree: one SQLite file of files, symbols and edges, with four lock files beside it.
class CodeGraphFormat final : public Format, public DerivedIndex
{
public:
    CodeGraphFormat();

    Vocabulary vocabulary(std::string_view name) const override;
    std::vector<Match> detect(const std::string& path) const override;
    std::vector<Store> recognise(const FolderListing& listing) const override;
    Inspection inspect(const Store& store, const ScanContext& context) const override;
    std::optional<LockReport> lookForOwner(const Store& store, const ScanContext& context) const override;
    Result<VersionContents> readContents(const Store& store, const std::shared_ptr<const FileSource>& files,
                                         Progress& progress) const override;
    Result<VersionContents> readGeneration(const Inspection& inspection, const Generation& generation,
                                           Progress& progress) const override;
    Record decode(const VersionContents& contents, const VersionContents::Entry& entry,
                  const std::string& blob) const override;
    std::optional<Gate> gate(const VersionContents& active, const VersionContents& candidate,
                             const Progress& progress) const override;
    std::vector<Finding> findLossesSince(const Inspection& inspection, const VersionContents& earlier,
                                         const std::string& version) const override;
    std::string_view displayFolder(const Store& store) const override;
};

} // namespace bindery::codegraph
