#pragma once

#include "model/formats/chroma/Contents.h"
#include "model/formats/chroma/SlotReader.h"
#include "model/store/Inspection.h"

// Holds the graph of each sound vector folder to the checks that all formats share.
namespace bindery::chroma {

void walkGraphs(const Contents& contents, Inspection& inspection);
void searchGraphs(const Contents& contents, Inspection& inspection, bool isDeep, Progress& progress);
/// Reads each vector when it is asked for. One that cannot be read is all zeros, and `reader` has the error.
GraphVectors vectorsOnDisk(const CollectionRow& collection, const SlotReader& reader);

} // namespace bindery::chroma
