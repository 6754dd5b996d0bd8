#pragma once

#include "model/records/InPlaceFormat.h"
#include "model/store/Capabilities.h"

namespace bindery::faiss {

/// The pair of files that LangChain saves for a FAISS index. The store is its file of vectors, so that one folder can
/// hold several.
class FaissFormat final : public InPlaceFormat, public HasSidecars
{
public:
    FaissFormat();

    Vocabulary vocabulary(std::string_view name) const override;
    std::string_view displayFolder(const Store& store) const override;
    std::vector<Match> detect(const std::string& path) const override;
    std::vector<Store> recognise(const FolderListing& listing) const override;
    std::optional<Store> detectUnresolved(const std::string& folder, const std::string& name) const override;
    bool claims(const Store& store, std::string_view path) const override;
    Record decode(const VersionContents& contents, const VersionContents::Entry& entry,
                  const std::string& blob) const override;

private:
    Result<std::shared_ptr<RecordTable>> scan(const Store& store, const FileSource& files,
                                              Progress& progress) const override;
};

} // namespace bindery::faiss
