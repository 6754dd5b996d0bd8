#pragma once

#include "model/store/Format.h"

namespace bindery::jsonrag {

/// veryfront's local store: one JSON file of documents, chunks and embeddings, with a lock directory beside it.
class JsonRagFormat final : public Format
{
public:
    std::span<const std::string_view> names() const override;
    std::span<const FindingKind* const> findingKinds() const override;
    Vocabulary vocabulary(std::string_view name) const override;
    Shape shape() const override { return Shape::OneFile; }
    std::vector<Match> detect(const std::string& path) const override;
    std::vector<Store> recognise(const FolderListing& listing) const override;
    std::vector<std::string> usualPlaces(const std::string& project) const override;
    std::optional<Store> detectUnresolved(const std::string& folder, const std::string& name) const override;
    Inspection inspect(const Store& store, const ScanContext& context) const override;
    Result<VersionContents> readContents(const Store& store, const std::shared_ptr<const FileSource>& files,
                                         Progress& progress) const override;
    Result<VersionContents> readGeneration(const Inspection& inspection, const Generation& generation,
                                           Progress& progress) const override;
    Record decode(const VersionContents& contents, const VersionContents::Entry& entry,
                  const std::string& blob) const override;
    bool claims(const Store& store, std::string_view path) const override;
    std::string_view displayFolder(const Store& store) const override;
};

} // namespace bindery::jsonrag
