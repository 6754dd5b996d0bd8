#include "model/store/Store.h"

#include "model/io/Paths.h"
#include "model/io/Text.h"
#include <algorithm>
#include <array>

namespace bindery {

bool isNeverSearched(std::string_view name)
{
    constexpr auto names =
        std::to_array<std::string_view>({".git", ".hg", ".svn", "node_modules", "site-packages", "__pycache__"});
    return isRecordsFolder(name) || std::ranges::count(names, name) > 0 || name.starts_with(".Trash")
           || name == ".trash";
}

bool isRecordsFolder(std::string_view name)
{
    if (!name.starts_with(recordsFolderName))
        return false;
    name.remove_prefix(recordsFolderName.size());
    return name.empty() || (name.starts_with('-') && isDigits(name.substr(1)));
}

std::string locationOf(const Store& store)
{
    return joinPath(store.root, store.content);
}

Store movedTo(const Store& store, const std::string& location)
{
    if (store.content.empty())
        return {store.format, location, {}};
    return {store.format, std::string(parentOf(location)), std::string(nameOf(location))};
}

} // namespace bindery
