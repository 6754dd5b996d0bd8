#pragma once

#include "repair/cli/Arguments.h"
#include "repair/cli/Commands.h"

// The commands that inspect a store, change it, or tell of its changes.
namespace bindery::cli {

Reply inspect(const Store& store, const Arguments& arguments, const Environment& environment);
Reply repair(const Store& store, const Arguments& arguments, const Environment& environment);
Reply removeRecords(const Store& store, const Arguments& arguments, const Environment& environment);
Reply undo(const Store& store, const Arguments& arguments, const Environment& environment);
Reply history(const Store& store, const Environment& environment);
Reply demo(const Arguments& arguments, const Environment& environment);

/// The keys of the records that --item and --source name in a collection, or with "" in all.
std::expected<std::set<std::string>, Reply> namedRecords(const Store& store, const Arguments& arguments,
                                                         const std::string& collection, const Environment& environment);

} // namespace bindery::cli
