#pragma once

#include "model/formats/wiki/Keeper.h"
#include "model/io/Limits.h"

// The files beside the pages that belong to a wiki. In a project, most other files do not.
namespace bindery::wiki {

enum class FileType : std::uint8_t {
    Other,
    Image,
    Media,   ///< Sound, film and documents, which are only there to be linked.
    Drawing, ///< A canvas or base: text that people open by itself, and that may name other files.
    Source,  ///< Any other text that may name a file, such as a style sheet.
};

/// By its extension.
FileType fileTypeOf(std::string_view path);
/// For a path that is no page, index or log.
bool isAttachment(std::string_view path, const Keeper& keeper);

/// A version has only the size of a larger one.
inline constexpr std::size_t largestKeptAttachment = 64 * limits::mebibyte;
/// What a version holds in the place of an attachment of this size.
std::string standInFor(std::uint64_t bytes);
bool isStandIn(std::string_view blob);

} // namespace bindery::wiki
