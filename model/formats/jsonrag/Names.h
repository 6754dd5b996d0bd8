#pragma once

#include <optional>
#include <string>
#include <string_view>

// The names around a store file `store`, all in its folder.
namespace bindery::jsonrag {

inline constexpr std::string_view formatName = "json-rag";
inline constexpr std::string_view lockSuffix = ".veryfront-rag.lock";
inline constexpr std::string_view recoverySuffix = ".recovering";
/// Of the list of titles that a repair exports.
inline constexpr std::string_view titlesSuffix = ".titles.txt";

// Inside a lock directory.
inline constexpr std::string_view ownerName = "owner.json";
inline constexpr std::string_view leaseSuffix = ".lease";
inline constexpr std::string_view temporaryPrefix = ".tmp.";
inline constexpr std::string_view releasingPrefix = ".owner.releasing.";
inline constexpr std::string_view recoveringPrefix = ".owner.recovering.";

std::string lockNameOf(std::string_view store);
std::string recoveryNameOf(std::string_view store);
/// Version 4 only, in either case.
bool isRandomUuid(std::string_view text);
bool isPrefixAndUuid(std::string_view name, std::string_view prefix);
/// Whether current releases delete this file unread, as the temporary file of an older one.
bool isOldTemporary(std::string_view name, std::string_view store);
/// `index.json.bak`, `index.json~`, `index.bak.json`, `index (copy).json` and the like.
bool isNamedLikeBackup(std::string_view name, std::string_view store);
/// The store that a lock directory or an old temporary file belongs to.
std::optional<std::string_view> storeOfCompanion(std::string_view name);

} // namespace bindery::jsonrag
