#pragma once

#include "model/store/Format.h"

// The names of a store's two files, and how such a pair is found. Store::content is the file of vectors.
namespace bindery::faiss {

inline constexpr std::string_view formatName = "faiss";

enum class Dialect : std::uint8_t { Python, JavaScript };

Dialect dialectOf(const Store& store);
std::string documentFileOf(const Store& store);
/// The store to which a file of this name would belong.
std::optional<Store> storeOfFile(const std::string& folder, std::string_view name);
/// The stores in a folder. Those that may as well be another program's have a rank below Named.
std::vector<Match> pairsIn(const FolderListing& listing);

} // namespace bindery::faiss
