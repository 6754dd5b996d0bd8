#pragma once

#include "model/formats/codegraph/Scan.h"

namespace bindery::codegraph {

/// Adds an item for each indexed file, with the findings, facets and figures about them.
void checkFiles(const Scan& scan, Inspection& inspection);
/// Adds the findings and figures about the index as a whole.
void checkIndex(const Scan& scan, Inspection& inspection);

/// A remedy for what a sync would cure. It says to wait only if something is running that would do it.
QString syncRemedy(const Scan& scan);

} // namespace bindery::codegraph
