#pragma once

#include "model/codecs/sqlite/ForeignDatabase.h"
#include "model/io/Scratch.h"

namespace bindery::sqlite {

/// A copy of someone else's database under `$TMPDIR`, page for page, on which changes can be tried. It goes with this
/// object.
class PrivateCopy
{
public:
    /// ENOSPC, before anything is written, if `$TMPDIR` has no room for it.
    static Result<std::shared_ptr<const PrivateCopy>> of(const ForeignDatabase& original, const Progress& progress);

    const std::string& path() const { return m_path; }
    /// Runs `work` on the copy, which it may change.
    Result<> change(const Progress& progress, const std::function<Result<>(Database&)>& work) const;

private:
    Scratch m_folder;
    std::string m_path;
    /// Errors name the original, since the copy's path would tell nobody anything.
    std::string m_original;
};

/// Whether `$TMPDIR` can take this much more. True if nobody can tell.
bool hasScratchRoom(std::uint64_t bytes);

} // namespace bindery::sqlite
