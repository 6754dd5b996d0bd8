#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace bindery::wiki {

/// Says in logarithmic time whether a path is one of some folders, or lies below one. "" is the folder of everything.
class FolderSet
{
public:
    explicit FolderSet(std::vector<std::string> folders);
    bool holds(std::string_view path) const;

private:
    /// Sorted, each with a final "/", and none below another.
    std::vector<std::string> m_prefixes;
};

} // namespace bindery::wiki
