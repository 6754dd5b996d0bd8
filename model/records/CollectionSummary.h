#pragma once

#include "model/records/RecordSource.h"

namespace bindery {

struct CollectionSummary {
    /// Of the document that stands for it.
    std::string key;
    QString name;
    std::size_t records = 0;
    std::size_t sources = 0;
    std::set<std::size_t> dimensions;
    Metric metric = Metric::Cosine;
    /// Of its texts, fields and vectors, without the indexes and whatever else its owner keeps.
    std::uint64_t bytes = 0;
    /// Those about it or its records.
    std::size_t findings = 0;
    Severity worst = Severity::Info;
};

/// It reads every record.
Result<std::vector<CollectionSummary>> summariseCollections(const Inspection& inspection, Progress& progress);
QString labelOf(Metric metric);

} // namespace bindery
