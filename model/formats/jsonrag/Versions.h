#pragma once

namespace bindery::jsonrag {

/// The blob of a document is its record and then those of its chunks, in the current shape and with this between them.
/// No JSON can hold it.
inline constexpr char recordSeparator = '\x1E';

} // namespace bindery::jsonrag
