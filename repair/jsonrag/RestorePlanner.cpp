#include "model/Tr.h"
#include "model/io/JsonText.h"
#include "model/jsonrag/Editions.h"
#include "repair/core/Restoration.h"
#include "repair/jsonrag/JsonRagRepairer.h"
#include "repair/jsonrag/Planning.h"

#include <algorithm>

namespace bindery::jsonrag {
namespace {

Result<std::string> restoredStore(const Restoration& restoration)
{
    if (!restoration.isWhole && !restoration.current.gaps.empty())
        return failure({}, Tr::tr("The store is corrupt. Salvage it first, or put the whole version in its place"));
    std::map<std::string, std::pair<const Edition*, const Edition::Entry*>> wanted;
    const auto& base = restoration.isWhole ? restoration.version : restoration.current;
    for (const auto& entry : base.entries)
        wanted[entry.key] = {&base, &entry};
    for (const auto* entry : restoration.removed)
        wanted.erase(entry->key);
    for (const auto* entry : restoration.restored)
        wanted[entry->key] = {&restoration.version, entry};

    // The writer keeps documents in the order of their creation.
    std::multimap<double, std::string> blobs;
    for (const auto& [key, source] : wanted) {
        auto blob = source.first->load(*source.second);
        BINDERY_TRY(blob);
        const auto document =
            json::object(std::string_view(*blob).substr(0, blob->find(recordSeparator))).value_or(json::Object());
        const auto created = json::number(document[fieldName(Field::CreatedAt)]).value_or(0);
        blobs.emplace(created, std::move(*blob));
    }
    std::vector<std::string> documents;
    std::vector<std::string> chunks;
    for (const auto& [created, blob] : blobs) {
        const auto records = split(blob, recordSeparator);
        documents.emplace_back(records.front());
        chunks.insert(chunks.end(), records.begin() + 1, records.end());
    }
    return R"({"documents":)" + json::arrayOf(documents) + R"(,"chunks":)" + json::arrayOf(chunks) + '}';
}

} // namespace

void JsonRagRepairer::planRestoration(const Inspection& inspection, const Restoration& restoration, Repair repair,
                                      Plan& plan) const
{
    const Selection nothingElse{.only = {"promote"}};
    Planning planning{inspection, scanOf(inspection), nothingElse, plan};
    if (inspection.lock.state != LockState::Held)
        planLocks(planning);
    promote(planning, repair, restoredStore(restoration));
    if (repair.repairClass != RepairClass::Refused)
        repair.details = {Tr::tr("%n document(s) come back, each with its chunks and embeddings.", nullptr,
                                 plural(restoration.restored.size()))};
    plan.repairs.push_back(std::move(repair));
    requireLock(planning);
}

} // namespace bindery::jsonrag
