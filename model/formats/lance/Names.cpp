#include "model/formats/lance/Names.h"

#include "model/io/Paths.h"
#include "model/io/Text.h"

#include <charconv>

namespace bindery::lance {
namespace {

constexpr std::string_view manifestSuffix = ".manifest";
constexpr std::size_t invertedDigits = 20;

std::optional<std::uint64_t> numberOf(std::string_view digits)
{
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number);
    return error == std::errc() && end == digits.end() ? std::optional(number) : std::nullopt;
}

} // namespace

std::optional<ManifestName> ManifestName::of(std::string_view fileName)
{
    if (!fileName.ends_with(manifestSuffix))
        return std::nullopt;
    fileName.remove_suffix(manifestSuffix.size());
    const auto number = numberOf(fileName);
    if (!number || fileName.starts_with('0'))
        return std::nullopt;
    return fileName.size() == invertedDigits ? ManifestName{~*number, true} : ManifestName{*number};
}

std::string ManifestName::pathIn(std::string_view table) const
{
    return joinPath(joinPath(table, folders::versions), std::to_string(isInverted ? ~version : version))
        .append(manifestSuffix);
}

bool isTemporary(std::string_view fileName)
{
    const auto mark = fileName.rfind('#');
    return fileName.starts_with(".tmp") || fileName.contains(".manifest-")
           || (mark != std::string_view::npos && numberOf(fileName.substr(mark + 1)));
}

std::optional<std::uint64_t> numberIn(std::string_view fileName, std::size_t part)
{
    const auto parts = split(fileName, '-');
    return part < parts.size() ? numberOf(parts[part]) : std::nullopt;
}

std::string tableNameOf(std::string_view root, std::string_view path)
{
    if (!path.empty())
        return std::string(path.substr(0, path.size() - suffix.size()));
    return std::string(nameOf(root));
}

} // namespace bindery::lance
