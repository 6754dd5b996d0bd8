#pragma once

#include "repair/disk/WritableFolder.h"
#include "repair/plan/Step.h"

// Tells from the disk alone how far a step on a file has got. Nothing here changes anything. `kept` is the folder of
// the step's journal entry, and `index` the step's place in that entry.
namespace bindery {

/// What became of a step on the way back, or what would.
enum class Reverted : std::uint8_t {
    Restored,
    Untouched,     ///< It had not taken effect, or was already undone.
    KeptBoth,      ///< The file is no longer what we left, so it stays, and so does our copy.
    Gone,          ///< There is no copy left to restore.
    LeftWithGroup, ///< It could go back, but another file of its group cannot.
    BuiltUpon,     ///< It could go back, but something that came after it rests on it.
    KeptAway,      ///< It is a keystone, and stays out of the store because its group is neither old nor new.
};

/// One of the folders on a path is missing, or has become a file or a link.
bool isOutOfTheStore(const Error& error);

/// The name of the new content until it is swapped in, and for a moment afterwards of whatever it displaced.
std::string stagedSlot(std::size_t index);
/// The same on the way back.
std::string restoreSlot(std::size_t index);

/// The hash of a file or of a folder's stamp, or nothing if the name is free. Anything else, such as a link, has a hash
/// that matches no step's. `isStamped` is as SetAside's.
Result<std::optional<ContentHash>> contentOf(const WritableFolder& folder, const std::string& name,
                                             bool isStamped = false);
/// The same for a path from the store's root, whose folder may be gone.
Result<std::optional<ContentHash>> contentAt(const WritableFolder& root, const std::string& path);
/// The slot that holds the new content of a write while that is not in the store, if one does.
Result<std::optional<std::string>> findNewContent(const WritableFolder& kept, std::size_t index, const Step& write);

/// What reverting a write or a set-aside by itself would come to.
Result<Reverted> forecastRevert(const WritableFolder& root, const WritableFolder& kept, std::size_t index,
                                const Step& step);

} // namespace bindery
