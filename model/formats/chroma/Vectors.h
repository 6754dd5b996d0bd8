#pragma once

#include "model/formats/chroma/Contents.h"
#include "model/records/CollectionVectors.h"

// Reads all vectors of a collection at once, wherever each is kept.
namespace bindery::chroma {

/// Takes the place of a record among its collection's, its vector as stored, and the factor that gives the written one.
using VectorVisit = std::function<void(std::size_t record, std::span<const float> stored, float scale)>;

/// Visits those in the folder, on several threads at once. It fails only if the system does.
Result<> visitFolderVectors(const CollectionRow& collection, const Progress& progress, const VectorVisit& visit);
/// Visits those in the queue. False if one of their rows is gone.
bool visitQueuedVectors(const CollectionRow& collection, Database& database, const VectorVisit& visit);

/// The index in Inspection::items of a collection's first record. The others follow in their order.
std::size_t firstItemOf(const Inspection& inspection, const CollectionRow& collection);
std::unique_ptr<CollectionVectors> vectorsOf(const Inspection& inspection, const CollectionRow& collection);

} // namespace bindery::chroma
