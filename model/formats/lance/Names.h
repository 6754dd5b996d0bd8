#pragma once

#include <cstdint>
#include <optional>
#include <string>

// What the files of a Lance table are called.
namespace bindery::lance {

inline constexpr std::string_view formatName = "lance";
/// That of a table's folder, and of a data file.
inline constexpr std::string_view suffix = ".lance";

namespace folders {
inline constexpr std::string_view versions = "_versions";
inline constexpr std::string_view data = "data";
inline constexpr std::string_view deletions = "_deletions";
inline constexpr std::string_view transactions = "_transactions";
inline constexpr std::string_view indices = "_indices";
inline constexpr std::string_view references = "_refs";
inline constexpr std::string_view tags = "_refs/tags";
} // namespace folders

/// From the table's folder. Each says which version is the newest, and may lag.
inline constexpr std::string_view hintPath = "_versions/latest_version_hint.json";
inline constexpr std::string_view latestPath = "_latest.manifest";

struct ManifestName {
    std::uint64_t version = 0;
    /// The name has 20 digits, and counts down from the largest number.
    bool isInverted = false;

    static std::optional<ManifestName> of(std::string_view fileName);
    /// `table` is the path of a table's folder.
    std::string pathIn(std::string_view table) const;
};

/// Whether the owner uses this name for a file that it has yet to rename.
bool isTemporary(std::string_view fileName);
/// The number in one of the parts of a name that dashes divide.
std::optional<std::uint64_t> numberIn(std::string_view fileName, std::size_t part);
/// `path` is that of a table's folder from the store's root, and "" if the root is the table.
std::string tableNameOf(std::string_view root, std::string_view path);

} // namespace bindery::lance
