#pragma once

#include <optional>
#include <string>

// Bindery cannot search a disk for a store that has moved, so it notes where it next sees one. The notes are links in
// its data folder, each named by a FileIdentity.
namespace bindery {

/// Where the file or folder with this id is now, if it lay at `path`: under another name in the same folder, or where
/// it was last seen.
std::optional<std::string> findMoved(const std::string& path, const std::string& id);
void noteSighting(const std::string& id, const std::string& path);
void forgetSighting(const std::string& id);

/// The target of a link in the data folder, or "".
std::string ownLinkTarget(const std::string& name);
/// Sets that link, or removes it for "". Every reader copes with a missing link, so a failure is not reported.
void setOwnLink(const std::string& name, const std::string& target);

} // namespace bindery
