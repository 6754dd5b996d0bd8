#pragma once

#include "model/records/InPlaceFormat.h"

namespace bindery::llamaindex {

/// A folder into which LlamaIndex has persisted its storage context.
class LlamaIndexFormat final : public InPlaceFormat
{
public:
    LlamaIndexFormat();

    Vocabulary vocabulary(std::string_view name) const override;
    std::vector<Match> detect(const std::string& path) const override;
    std::vector<Store> recognise(const FolderListing& listing) const override;
    Record decode(const VersionContents& contents, const VersionContents::Entry& entry,
                  const std::string& blob) const override;

private:
    Result<std::shared_ptr<RecordTable>> scan(const Store& store, const FileSource& files,
                                              Progress& progress) const override;
};

} // namespace bindery::llamaindex
