#pragma once

#include <string>

namespace bindery::test {

/// What Python 3.11 writes, with protocol 3 or 4, for
///     {"a": None, "t": True, "n": -2, "big": 2**70, "w": 2**40, "m": 300, "r": 0.25, "b": b"xy", "u": "é\ud800",
///      "tu": (1, 2, 3, 4), "s": {7}, "l": [1, itself], "o": OrderedDict(k=1), "d": date(2020, 1, 2)}
std::string pickleOfEverything(int protocol);
/// An id map of r0 to r7 as the releases of Chroma before 1.0 write it, with a watermark of 8.
std::string oldIdMap();

} // namespace bindery::test
