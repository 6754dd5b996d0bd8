#pragma once

#include "model/store/Format.h"

namespace bindery::codeindex {

inline constexpr std::string_view formatName = "code-index";

/// h-dv's code-index, of whose database only a few names are known. The store's content is the database's path.
class CodeIndexFormat final : public Format
{
public:
    std::span<const std::string_view> names() const override;
    std::span<const FindingKind* const> findingKinds() const override;
    Vocabulary vocabulary(std::string_view name) const override;
    Shape shape() const override { return Shape::Database; }
    std::vector<Match> detect(const std::string& path) const override;
    std::vector<Store> recognise(const FolderListing& listing) const override;
    std::vector<std::string> usualPlaces(const std::string& project) const override;
    Inspection inspect(const Store& store, const ScanContext& context) const override;
    Result<VersionContents> readContents(const Store& store, const std::shared_ptr<const FileSource>& files,
                                         Progress& progress) const override;
    Result<VersionContents> readGeneration(const Inspection& inspection, const Generation& generation,
                                           Progress& progress) const override;
    Record decode(const VersionContents& contents, const VersionContents::Entry& entry,
                  const std::string& blob) const override;
    std::optional<std::vector<Finding>> findLossesSince(const Inspection& inspection, const VersionContents& earlier,
                                                        const std::string& version) const override;
    std::string_view displayFolder(const Store& store) const override;
};

} // namespace bindery::codeindex
