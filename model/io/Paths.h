#pragma once

#include "model/io/Error.h"

#include <optional>

// Paths are bytes, separated by '/'. In a relative path, "" is the folder that it is relative to.
namespace bindery {

std::string joinPath(std::string_view folder, std::string_view name);
std::string_view parentOf(std::string_view path);
std::string_view nameOf(std::string_view path);
/// What follows `folder` in `path`, if the path is the folder or lies below it.
std::optional<std::string_view> pathBelow(std::string_view folder, std::string_view path);
/// Resolves "." and ".." by text alone. Nothing comes back for a path that climbs out of its base.
std::optional<std::string> normalisedPath(std::string_view relative);
/// True for a relative path without empty, "." or ".." parts and without NUL.
bool isPlainPath(std::string_view relative);
/// The absolute path, with every symbolic link resolved.
Result<std::string> canonicalPath(const std::string& path);
/// The canonical path that an environment variable names, or "" if it is unset or leads nowhere.
std::string pathInVariable(const char* name);

} // namespace bindery
