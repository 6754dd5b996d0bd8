#pragma once

#include "model/records/CollectionVectors.h"
#include "model/records/RecordFormat.h"

namespace bindery::chroma {

/// Chroma's persistent directory: one SQLite file, and a folder of vectors for each collection.
class ChromaFormat final : public RecordFormat, public HasSearchGraph
{
public:
    ChromaFormat();

    Vocabulary vocabulary(std::string_view name) const override;
    std::vector<Match> detect(const std::string& path) const override;
    Inspection inspect(const Store& store, const ScanContext& context) const override;
    std::optional<Inspection> outline(const Store& store) const override;
    std::optional<LockReport> lookForOwner(const Store& store, const ScanContext& context) const override;
    Result<> read(const Store& store, const FileSource& files, RecordSink& sink, Progress& progress) const override;
    void searchGraphs(Inspection& inspection, bool isDeep, Progress& progress) const override;
    std::unique_ptr<CollectionVectors> vectorsOf(const Inspection& inspection,
                                                 const ExtraDocument& collection) const override;
};

} // namespace bindery::chroma
