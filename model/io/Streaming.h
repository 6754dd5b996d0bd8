#pragma once

#include "model/io/Error.h"
#include "model/io/Hash.h"

// For content of any size, of which only one piece is in memory at a time.
namespace bindery {

struct Measured {
    /// The same as ContentHash::of() gives for all of the content.
    ContentHash hash;
    std::uint64_t bytes = 0;
};

/// Gives the rest of an open regular file to `sink`. `path` names it in errors.
Result<> streamOpenFile(int file, std::string_view path, const Sink& sink);
/// Hashes and counts what `produce` gives, and passes it on to `onward` if there is one.
Result<Measured> measureStream(const std::function<Result<>(const Sink&)>& produce, const Sink& onward = {});

} // namespace bindery
