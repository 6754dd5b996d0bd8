#pragma once

#include "model/io/Error.h"
#include "model/io/Progress.h"
#include "model/vectors/Vectors.h"

#include <chrono>

// The vector of a query that does not come from the store.
namespace bindery {

inline constexpr std::chrono::seconds usualEmbeddingLimit{60};

/// From a JSON array of finite numbers, or an array that holds one such. BadRequest for anything else.
Result<Vector> vectorInText(const QString& text);
/// The same from a file, which may be a pipe.
Result<Vector> vectorInFile(const std::string& path);
/// Runs `command` in a shell, with `text` on its standard input, and reads a vector from its output. The command must
/// come from the user, never from a store. At the limit, or if cancelled, it is killed with all that it has started.
Result<Vector> embedWith(const QString& command, const std::string& text, std::chrono::milliseconds limit,
                         const Progress& progress);

} // namespace bindery
