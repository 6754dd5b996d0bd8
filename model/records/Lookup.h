#pragma once

#include "model/store/Inspection.h"

#include <set>
#include <span>

// From the names that people give to the collections and records of an inspected store. All fail with BadRequest.
namespace bindery {

inline std::unexpected<Error> badRequest(const QString& cause)
{
    return failure({}, cause, Error::Kind::BadRequest);
}

/// The documents that stand for its collections.
std::vector<const ExtraDocument*> collectionsOf(const Inspection& inspection);
/// "" means the only one.
Result<const ExtraDocument*> findCollection(const Inspection& inspection, std::string_view name);
/// The item must be a record of this inspection.
const ExtraDocument& collectionOf(const Inspection& inspection, const Item& item);
std::span<const Item> itemsOf(const Inspection& inspection, const ExtraDocument& collection);
/// By its key, or by an id that no other of these has.
Result<const Item*> findRecord(std::span<const Item> items, std::string_view name);
/// The keys of the named records and of all records from these sources, in one collection or with "" in all.
Result<std::set<std::string>> findRecords(const Inspection& inspection, std::string_view collection,
                                          const std::set<std::string>& names, const std::set<std::string>& sources);

} // namespace bindery
