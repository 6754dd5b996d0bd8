#pragma once

#include "repair/disk/WritableFolder.h"

// Work on all that lies below a folder, at any depth. No link is followed.
namespace bindery {

/// The size of everything but the entry `spared` of the folder itself.
Result<std::uint64_t> measureContents(const WritableFolder& folder, std::string_view spared = {});
/// Deletes the same, and adds the size of each file to `freed` as it goes.
Result<> removeContents(const WritableFolder& folder, std::uint64_t& freed, std::string_view spared = {});
/// Deletes a file, or a folder with all that it holds.
Result<> removeEntry(const WritableFolder& parent, const std::string& name);

} // namespace bindery
