#pragma once

#include "model/formats/chroma/Scan.h"
#include "repair/plan/Plan.h"

// What deletes have left in the database. Each gives a started repair its steps, or refuses it.
namespace bindery::chroma {

void planAbandonedRows(const Scan& scan, Repair& repair);
void planDeletedTexts(const Scan& scan, const CollectionRow& collection, Repair& repair);
/// Deletes from every table the records whose rows of `embeddings` meet this condition, once for each of `rows`.
std::vector<Query> deletionOfRecords(const Scan& scan, const std::string& condition,
                                     const std::vector<std::string>& rows);
/// Merging the search index before a compaction frees far more.
std::vector<Query> upkeepOf(const Scan& scan);

} // namespace bindery::chroma
