#include "model/formats/wiki/FolderSet.h"

#include <algorithm>

namespace bindery::wiki {

FolderSet::FolderSet(std::vector<std::string> folders)
{
    for (auto& folder : folders)
        folder += folder.empty() ? "" : "/";
    std::ranges::sort(folders);
    for (auto& prefix : folders) {
        if (m_prefixes.empty() || !prefix.starts_with(m_prefixes.back()))
            m_prefixes.push_back(std::move(prefix));
    }
}

bool FolderSet::holds(std::string_view path) const
{
    if (m_prefixes.empty())
        return false;
    const auto key = std::string(path) + '/';
    const auto after = std::ranges::upper_bound(m_prefixes, key);
    return after != m_prefixes.begin() && key.starts_with(*std::prev(after));
}

} // namespace bindery::wiki
