#pragma once

#include "repair/examine/Examination.h"

// A store that has been deleted, and the way back from one of its versions.
namespace bindery {

/// Whether its folder or its database does not exist. A store that is one file is never gone: it starts empty.
bool isGone(const Store& store);
/// What stands for the inspection of such a store.
Inspection inspectionOfGone(const Store& store);
/// Creates the folder that the store needs, no more open than the version says it was. Returns the new folders,
/// innermost first.
Result<std::vector<std::string>> makeRoomFor(const Store& store, const std::string& version, FileSystem& fileSystem);
/// Removes those that are still empty.
void removeIfEmpty(const std::vector<std::string>& folders, FileSystem& fileSystem);

} // namespace bindery
