#include "model/jsonrag/Names.h"

#include <algorithm>

namespace bindery::jsonrag {

std::string lockNameOf(std::string_view store)
{
    return std::string(store).append(lockSuffix);
}

std::string recoveryNameOf(std::string_view store)
{
    return lockNameOf(store).append(recoverySuffix);
}

bool isUuid(std::string_view text)
{
    constexpr std::string_view pattern = "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx";
    return std::ranges::equal(text, pattern, [](char found, char wanted) {
        if (wanted == 'x' || wanted == 'y')
            return std::string_view(wanted == 'x' ? "0123456789abcdefABCDEF" : "89abAB").contains(found);
        return found == wanted;
    });
}

bool isPrefixAndUuid(std::string_view name, std::string_view prefix)
{
    return name.starts_with(prefix) && isUuid(name.substr(prefix.size()));
}

bool isOldTemporary(std::string_view name, std::string_view store)
{
    return name.starts_with(store)
           && (name.substr(store.size()) == ".tmp" || isPrefixAndUuid(name.substr(store.size()), temporaryPrefix));
}

std::optional<std::string_view> storeOfCompanion(std::string_view name)
{
    if (const auto store = name.substr(0, name.rfind(lockSuffix));
        !store.empty() && (name == lockNameOf(store) || name == recoveryNameOf(store)))
        return store;
    const auto store = name.substr(0, name.rfind(".tmp"));
    return !store.empty() && isOldTemporary(name, store) ? std::optional(store) : std::nullopt;
}

} // namespace bindery::jsonrag
