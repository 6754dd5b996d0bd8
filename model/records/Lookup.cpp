#include "model/records/Lookup.h"

#include "model/Tr.h"
#include "model/store/Record.h"

#include <algorithm>

namespace bindery {

std::vector<const ExtraDocument*> collectionsOf(const Inspection& inspection)
{
    std::vector<const ExtraDocument*> collections;
    for (const auto& document : inspection.extraDocuments) {
        if (!document.collection.empty())
            collections.push_back(&document);
    }
    return collections;
}

Result<const ExtraDocument*> findCollection(const Inspection& inspection, std::string_view name)
{
    const auto all = collectionsOf(inspection);
    QStringList names;
    for (const auto* collection : all) {
        if (collection->collection == name || (name.empty() && all.size() == 1))
            return collection;
        names << escapedForDisplay(collection->collection);
    }
    if (all.empty())
        return badRequest(Tr::tr("This store has no collection of records"));
    if (name.empty())
        return badRequest(Tr::tr("Name one of the collections: %1").arg(names.join(Tr::tr(", "))));
    return badRequest(
        Tr::tr("There is no collection “%1”. The store has: %2").arg(excerpt(name), names.join(Tr::tr(", "))));
}

const ExtraDocument& collectionOf(const Inspection& inspection, const Item& item)
{
    const auto all = collectionsOf(inspection);
    const auto named = std::ranges::find(all, item.group, &ExtraDocument::key);
    return named != all.end() ? **named : *all.at(0);
}

std::span<const Item> itemsOf(const Inspection& inspection, const ExtraDocument& collection)
{
    // The document of a store without collections has some other key.
    const auto prefix = collection.key == collection.collection ? recordKeyOf(collection.key, {}) : "";
    return std::ranges::equal_range(inspection.items, std::string_view(prefix), std::less(), [&](const Item& item) {
        return std::string_view(item.key).substr(0, prefix.size());
    });
}

Result<const Item*> findRecord(std::span<const Item> items, std::string_view name)
{
    if (const auto byKey = std::ranges::lower_bound(items, name, std::less(), &Item::key);
        byKey != items.end() && byKey->key == name)
        return &*byKey;
    const auto found = std::ranges::find(items, name, &Item::id);
    if (found == items.end())
        return badRequest(Tr::tr("There is no record “%1”").arg(excerpt(name)));
    if (const auto other = std::ranges::find(found + 1, items.end(), name, &Item::id); other != items.end())
        return badRequest(Tr::tr("Several records have the id “%1”. Name one, such as “%2” or “%3”")
                              .arg(excerpt(name), excerpt(found->key, 200), excerpt(other->key, 200)));
    return &*found;
}

Result<std::set<std::string>> findRecords(const Inspection& inspection, std::string_view collection,
                                          const std::set<std::string>& names, const std::set<std::string>& sources)
{
    std::span items(inspection.items);
    if (!collection.empty()) {
        const auto found = findCollection(inspection, collection);
        BINDERY_TRY(found);
        items = itemsOf(inspection, **found);
    }
    std::set<std::string> keys;
    for (const auto& name : names) {
        const auto item = findRecord(items, name);
        BINDERY_TRY(item);
        keys.insert((*item)->key);
    }
    auto unmet = sources;
    for (const auto& item : items) {
        if (!item.source.empty() && sources.contains(item.source)) {
            keys.insert(item.key);
            unmet.erase(item.source);
        }
    }
    if (!unmet.empty())
        return badRequest(Tr::tr("No record has the source “%1”").arg(excerpt(*unmet.begin(), 200)));
    return keys;
}

} // namespace bindery
