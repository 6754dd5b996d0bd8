#pragma once

#include "model/records/RecordFormat.h"
#include "model/store/Capabilities.h"

namespace bindery::jsonrag {

/// veryfront's local store: one JSON file of documents, chunks and embeddings, with a lock directory beside it.
class JsonRagFormat final : public RecordFormat, public HasSidecars
{
public:
    JsonRagFormat();

    Vocabulary vocabulary(std::string_view name) const override;
    std::vector<Match> detect(const std::string& path) const override;
    std::vector<Store> recognise(const FolderListing& listing) const override;
    std::optional<Store> detectUnresolved(const std::string& folder, const std::string& name) const override;
    Inspection inspect(const Store& store, const ScanContext& context) const override;
    Result<> read(const Store& store, const FileSource& files, RecordSink& sink, Progress& progress) const override;
    Result<VersionContents> readGeneration(const Inspection& inspection, const Generation& generation,
                                           Progress& progress) const override;
    Record decode(const VersionContents& contents, const VersionContents::Entry& entry,
                  const std::string& blob) const override;
    bool claims(const Store& store, std::string_view path) const override;
    std::string_view displayFolder(const Store& store) const override;
};

} // namespace bindery::jsonrag
