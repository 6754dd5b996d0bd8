#pragma once

#include <string>
#include <string_view>

namespace bindery {

/// The folder beside a store that holds Bindery's journal, backups and quarantine.
inline constexpr std::string_view recordsFolderName = ".bindery";

/// Where a store is, and what kind it is.
struct Store {
    std::string format;
    /// A canonical folder. Every path in an inspection or a plan is relative to it.
    std::string root;
    /// The entry of `root` that the owner scans, or "" if it scans all of `root`.
    std::string content;

    bool operator==(const Store&) const = default;
};

} // namespace bindery
