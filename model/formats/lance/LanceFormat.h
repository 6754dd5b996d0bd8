#pragma once

#include "model/records/RecordFormat.h"
#include "model/store/Capabilities.h"

namespace bindery::lance {

/// A LanceDB folder, or one Lance table. A generation is the store with one of its tables at an earlier version.
class LanceFormat final : public RecordFormat, public SharesAmongGenerations
{
public:
    LanceFormat();

    Vocabulary vocabulary(std::string_view name) const override;
    std::vector<Match> detect(const std::string& path) const override;
    std::vector<Store> recognise(const FolderListing& listing) const override;

    Inspection inspect(const Store& store, const ScanContext& context) const override;
    std::optional<Inspection> outline(const Store& store) const override;
    std::optional<LockReport> lookForOwner(const Store& store, const ScanContext& context) const override;

    Result<> read(const Store& store, const FileSource& files, RecordSink& sink, Progress& progress) const override;
    Result<VersionContents> readGeneration(const Inspection& inspection, const Generation& generation,
                                           Progress& progress) const override;
    Result<std::pair<VersionContents, VersionContents>> readApart(const Inspection& inspection, const Generation* one,
                                                                  const Generation* other,
                                                                  Progress& progress) const override;
};

} // namespace bindery::lance
