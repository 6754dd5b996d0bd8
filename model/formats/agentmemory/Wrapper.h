#pragma once

#include "model/codecs/JsonText.h"
#include "model/io/Error.h"

// A scope file is one JSON object inside an rkyv archived string. Views that come back point into the given bytes.
namespace bindery::agentmemory {

/// The text inside a file, which has not been checked for anything. The error's cause says what is wrong.
Result<std::string_view> unwrap(std::string_view bytes);
/// The file that the engine would write for this text.
std::string wrap(std::string_view payload);
/// Whether the wrapper around `payload`, a view into `bytes`, is the one that wrap() gives.
bool isCanonical(std::string_view bytes, std::string_view payload);

/// Whether it has more rows than a store may have items. Unlike decoding it, this takes no memory.
bool hasTooManyRows(std::string_view bytes);
/// The rows of a file, exactly if the engine loads it.
Result<json::Object> decodeScope(std::string_view bytes);
/// The file that the engine would load, for one whose text is whole and is followed by no more than what an editor or a
/// script leaves of a trailer.
std::optional<std::string> rewrapped(std::string_view bytes);
/// The whole rows that come before the first damage in a file that the engine rejects.
json::Object salvageRows(std::string_view bytes);
/// What follows `rows`, which were salvaged from `bytes`, without the punctuation before it and the zeros after it.
std::string_view textAfterRows(std::string_view bytes, const json::Object& rows);

} // namespace bindery::agentmemory
