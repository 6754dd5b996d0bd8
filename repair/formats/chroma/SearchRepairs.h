#pragma once

#include "model/formats/chroma/Contents.h"
#include "repair/plan/Plan.h"

// The steps of the repairs to the search table. Each function is given a repair that has its findings.
namespace bindery::chroma {

/// One of FTS5's own commands, such as "optimize".
std::string searchCommand(const char* command);

/// Makes the table anew from the documents. The stray texts stay in it.
void planSearchRebuild(const Contents& contents, Repair& repair);
/// Decides the repair, and then puts the stray texts of this kind back or drops them. It must follow any rebuild.
void planStrays(const Contents& contents, StrayText::Kind kind, const Selection& selection, Repair& repair);
bool putsTextsBack(const Repair& repair);

} // namespace bindery::chroma
