#include "repair/common/RecordRepairer.h"

#include "model/Tr.h"
#include "model/records/Stream.h"
#include "repair/plan/Restoration.h"

namespace bindery {
namespace {

using Entry = VersionContents::Entry;

/// The diff leaves out a record that reads the same, although its owner's own bytes for it may differ.
Result<std::vector<const Entry*>> entriesToPut(const Restoration& restoration, bool replacesAll)
{
    if (!restoration.isWhole)
        return restoration.restored;
    const std::set<const Entry*> differing(restoration.restored.begin(), restoration.restored.end());
    std::vector<const Entry*> entries;
    for (const auto& entry : restoration.version.entries) {
        const auto* now = restoration.current.find(entry.key);
        if (replacesAll || differing.contains(&entry)) {
            entries.push_back(&entry);
        } else if (now == nullptr || now->hash != entry.hash) {
            const auto record = recordOf(restoration.version, entry);
            BINDERY_TRY(record);
            if (!record->stored.empty())
                entries.push_back(&entry);
        }
    }
    return entries;
}

/// Where ids count positions, the id of a lost record may now be another's, which must stay.
void giveFreeId(Record& record, const Restoration& restoration)
{
    while (restoration.current.find(record.key) != nullptr || restoration.version.find(record.key) != nullptr) {
        record.id += "-restored";
        record.key = recordKeyOf(record.collection, record.id);
    }
}

Result<RecordEdits> editsOf(const Restoration& restoration, Repair& repair)
{
    const auto* gap = restoration.current.gapAt("");
    if (gap != nullptr && !restoration.isWhole)
        return failure({},
                       Tr::tr("%1. Repair the store first, or put the whole version in its place").arg(gap->reason));
    RecordEdits edits{.replacesAll = gap != nullptr ? std::optional(gap->reason) : std::nullopt};
    const auto entries = entriesToPut(restoration, gap != nullptr);
    BINDERY_TRY(entries);
    std::set<const Entry*> dropped(restoration.removed.begin(), restoration.removed.end());
    for (const auto* entry : *entries) {
        auto record = recordOf(restoration.version, *entry);
        BINDERY_TRY(record);
        auto& put = edits.puts.emplace_back(std::move(*record));
        const auto* now = gap != nullptr ? nullptr : restoration.current.find(entry->key);
        if (now == nullptr)
            continue;
        if (dropped.erase(now) == 0 && restoration.displaced.contains(entry) && put.record.stored.empty()) {
            giveFreeId(put.record, restoration);
            repair.details << Tr::tr("Another record has the id of “%1” now, so it comes back as “%2”.")
                                  .arg(excerpt(put.record.title), excerpt(put.record.id));
            continue;
        }
        auto replaced = recordOf(restoration.current, *now);
        BINDERY_TRY(replaced);
        put.replaced = std::move(*replaced);
    }
    for (const auto* entry : restoration.removed) {
        auto record = gap == nullptr && dropped.contains(entry) ? recordOf(restoration.current, *entry) : Record();
        BINDERY_TRY(record);
        if (!record->key.empty())
            edits.drops.push_back(std::move(*record));
    }
    if (gap == nullptr && edits.puts.empty() && edits.drops.empty() && !restoration.current.gaps.empty())
        return failure({}, restoration.current.gaps.front().reason);
    return edits;
}

} // namespace

void RecordRepairer::planRestoration(const Inspection& inspection, const Restoration& restoration, Repair repair,
                                     Plan& plan) const
{
    const auto edits = editsOf(restoration, repair);
    if (edits)
        return planEdits(inspection, *edits, std::move(repair), plan);
    repair.refuse(Tr::tr("%1.").arg(edits.error().text()));
    plan.repairs.push_back(std::move(repair));
}

void RecordRepairer::planRemoval(const Inspection& inspection, std::span<const Item* const> items, Repair repair,
                                 Plan& plan) const
{
    RecordEdits edits;
    for (const auto* item : items) {
        const auto slash = item->key == item->id ? 0 : item->key.find('/');
        edits.drops.push_back({item->key, item->key.substr(0, slash), item->id});
    }
    planEdits(inspection, edits, std::move(repair), plan);
}

} // namespace bindery
