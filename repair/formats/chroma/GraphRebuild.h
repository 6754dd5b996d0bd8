#pragma once

#include "model/formats/chroma/Contents.h"
#include "model/io/Progress.h"
#include "repair/plan/Step.h"

namespace bindery::chroma {

/// The group of writes that gives a collection a new search graph without its deleted slots. Each vector keeps its bits
/// and its label, so the id map and the database stay as they are. CollectionRow::whyNoRebuild() must be empty.
Result<std::vector<Step>> rebuildSteps(const std::string& root, const CollectionRow& collection, Progress& progress);

} // namespace bindery::chroma
