#pragma once

#include "repair/cli/Arguments.h"
#include "repair/cli/Commands.h"

// The commands on what Bindery itself keeps, which outlives a store.
namespace bindery::cli {

/// Lists every copy, or erases the one that --erase names.
Reply kept(const Arguments& arguments, const Environment& environment);
Reply forget(const Store& store, const Environment& environment);
Reply purge(const Store& store, const Environment& environment);
/// `forget` or `purge` for a path that holds no store. Nothing comes back if nothing is kept for it.
std::optional<Reply> eraseForGone(const Arguments& arguments, const Environment& environment);
/// The store that a command on versions or repairs means by a path that holds none now.
std::optional<Store> findStoreMeant(const Arguments& arguments, const Environment& environment);
/// A sentence on what is left of a store that lay at this path, or "".
QString whatIsLeftAt(const std::string& path, const Environment& environment);

} // namespace bindery::cli
