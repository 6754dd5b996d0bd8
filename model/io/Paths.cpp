#include "model/io/Paths.h"

#include "model/io/Text.h"

#include <algorithm>
#include <cstdlib>
#include <memory>

namespace bindery {

std::string joinPath(std::string_view folder, std::string_view name)
{
    std::string path;
    path.reserve(folder.size() + name.size() + 1);
    path += folder;
    if (!folder.empty() && !name.empty() && !folder.ends_with('/'))
        path += '/';
    return path.append(name);
}

std::string_view parentOf(std::string_view path)
{
    const auto slash = path.rfind('/');
    return slash == std::string_view::npos ? std::string_view() : path.substr(0, std::max<std::size_t>(slash, 1));
}

std::string_view nameOf(std::string_view path)
{
    const auto slash = path.rfind('/');
    return slash == std::string_view::npos ? path : path.substr(slash + 1);
}

std::optional<std::string_view> pathBelow(std::string_view folder, std::string_view path)
{
    if (!path.starts_with(folder))
        return std::nullopt;
    path.remove_prefix(folder.size());
    if (path.empty() || folder.empty() || folder.ends_with('/'))
        return path;
    return path.starts_with('/') ? std::optional(path.substr(1)) : std::nullopt;
}

std::optional<std::string> normalisedPath(std::string_view relative)
{
    std::string path;
    for (const auto part : split(relative, '/')) {
        if (part == "..") {
            if (path.empty())
                return std::nullopt;
            path.resize(parentOf(path).size());
        } else if (!part.empty() && part != ".") {
            path.append(path.empty() ? "" : "/").append(part);
        }
    }
    return path;
}

bool isPlainPath(std::string_view relative)
{
    for (std::size_t begin = 0, at = 0; at <= relative.size(); ++at) {
        if (at < relative.size() && relative[at] != '/')
            continue;
        if (const auto part = relative.substr(begin, at - begin); part.empty() || part == "." || part == "..")
            return false;
        begin = at + 1;
    }
    return !relative.contains('\0');
}

Result<std::string> canonicalPath(const std::string& path)
{
    const std::unique_ptr<char, decltype(&std::free)> resolved(::realpath(path.c_str(), nullptr), &std::free);
    if (!resolved)
        return systemFailure(path);
    return std::string(resolved.get());
}

std::string pathInVariable(const char* name)
{
    return canonicalPath(qgetenv(name).toStdString()).value_or("");
}

} // namespace bindery
