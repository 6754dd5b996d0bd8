#pragma once

#include "repair/cli/Arguments.h"
#include "repair/cli/Commands.h"

// The commands about versions, checkpoints and search. None changes a store.
namespace bindery::cli {

Reply versions(const Store& store, const Arguments& arguments, const Environment& environment);
Reply diffOfPaths(const Arguments& arguments, const Environment& environment);
Reply diffOfVersions(const Store& store, const Arguments& arguments, const Environment& environment);
Reply checkpoint(const Store& store, const Environment& environment);
Reply search(const Store& store, const Arguments& arguments, const Environment& environment);
Reply exportCollection(const Store& store, const Arguments& arguments, const Environment& environment);

/// Parses the generations that the scan had no need to.
void measureGenerations(Inspection& inspection, Progress& progress);
/// Saves the report that --report asks for, and turns the reply into an error if that fails.
void addReport(Reply& reply, const Report& report, const Arguments& arguments, const Store& store);

} // namespace bindery::cli
