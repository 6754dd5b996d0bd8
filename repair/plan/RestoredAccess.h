#pragma once

#include "model/store/VersionContents.h"
#include "repair/disk/WritableFolder.h"
#include "repair/plan/Plan.h"

// What comes back from a version is never readable by more people than it was.
namespace bindery {

/// Gives each write of `repair` the access that its file and folders had in `version`. Where that is not known, what is
/// created is private, and the repair says so.
void restoreAccess(Repair& repair, const Store& store, const VersionContents& version);
/// If this process cannot give a file that group, the group that it gets has no rights of its own.
Attributes attributesFor(const Access& access);

} // namespace bindery
