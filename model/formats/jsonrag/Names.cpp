#include "model/formats/jsonrag/Names.h"

#include "model/io/Text.h"
#include "model/io/Uuid.h"
#include <algorithm>
#include <array>

namespace bindery::jsonrag {

std::string lockNameOf(std::string_view store)
{
    return std::string(store).append(lockSuffix);
}

std::string recoveryNameOf(std::string_view store)
{
    return lockNameOf(store).append(recoverySuffix);
}

bool isRandomUuid(std::string_view text)
{
    return isUuid(text) && text[14] == '4' && std::string_view("89abAB").contains(text[19]);
}

bool isPrefixAndUuid(std::string_view name, std::string_view prefix)
{
    return name.starts_with(prefix) && isRandomUuid(name.substr(prefix.size()));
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

bool isNamedLikeBackup(std::string_view name, std::string_view store)
{
    if (name == store || name.ends_with(titlesSuffix) || storeOfCompanion(name))
        return false;
    const auto stem = store.substr(0, store.rfind('.'));
    return name.starts_with(store)
           || (name.starts_with(stem)
               && std::ranges::any_of(std::array{"bak", "backup", "old", "orig", "copy"}, [&](const char* word) {
                      return lowercased(name.substr(stem.size())).contains(word);
                  }));
}

} // namespace bindery::jsonrag
