#pragma once

#include "model/io/LargeFile.h"
#include "model/io/Progress.h"

#include <deque>
#include <unordered_map>

namespace bindery::llamaindex {

/// A JSON object of maps, as which LlamaIndex saves each of its stores. Only the places of the values are in memory.
struct MapFile {
    struct Entry {
        std::string id;
        /// The offsets of its name, of its value and of what follows.
        std::uint64_t begin = 0;
        std::uint64_t value = 0;
        std::uint64_t end = 0;
    };
    struct Map {
        const Entry* find(std::string_view id) const;

        /// The member of the file that it is. Its end is 0 if the file breaks off in it.
        Entry member;
        bool isObject = true;
        /// The whole ones.
        std::deque<Entry> entries;
        std::unordered_map<std::string_view, Entry*> byId;
    };

    /// `opened` is null if it is missing. That and damage are results.
    Result<> read(std::shared_ptr<const LargeFile> opened, Progress& progress);
    /// An empty one if there is none of that name.
    const Map& operator[](std::string_view name) const;
    bool has(std::string_view name) const { return !(*this)[name].member.id.empty(); }
    /// "" for null.
    Result<std::string> valueOf(const Entry* entry) const;

    std::string path;
    std::shared_ptr<const LargeFile> file;
    std::deque<Map> maps;
    /// Why its owner cannot load it.
    std::optional<QString> damage;
};

} // namespace bindery::llamaindex
