#pragma once

#include "model/store/Capabilities.h"

namespace bindery::codeindex {

inline constexpr std::string_view formatName = "code-index";

/// h-dv's code-index, of whose database only a few names are known. The store's content is the database's path.
class CodeIndexFormat final : public Format, public DerivedIndex
{
public:
    CodeIndexFormat();

    Vocabulary vocabulary(std::string_view name) const override;
    std::vector<Match> detect(const std::string& path) const override;
    std::vector<Store> recognise(const FolderListing& listing) const override;
    Inspection inspect(const Store& store, const ScanContext& context) const override;
    Result<VersionContents> readContents(const Store& store, const std::shared_ptr<const FileSource>& files,
                                         Progress& progress) const override;
    Record decode(const VersionContents& contents, const VersionContents::Entry& entry,
                  const std::string& blob) const override;
    std::optional<Gate> gate(const VersionContents& active, const VersionContents& candidate,
                             const Progress& progress) const override;
    std::vector<Finding> findLossesSince(const Inspection& inspection, const VersionContents& earlier,
                                         const std::string& version) const override;
    std::string_view displayFolder(const Store& store) const override;
};

} // namespace bindery::codeindex
