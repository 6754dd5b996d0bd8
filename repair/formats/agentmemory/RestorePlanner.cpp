#include "model/Tr.h"
#include "model/formats/agentmemory/Wrapper.h"
#include "repair/formats/agentmemory/AgentMemoryRepairer.h"
#include "repair/formats/agentmemory/Consequences.h"
#include "repair/formats/agentmemory/Planning.h"
#include "repair/plan/Restoration.h"

namespace bindery::agentmemory {
namespace {

/// The new text of each row that changes. An empty one removes the row.
using RowEdits = std::map<std::string, std::string>;

Result<std::map<std::string, RowEdits>> editsByScope(const Restoration& restoration)
{
    std::map<std::string, RowEdits> edits;
    const auto set = [&](const std::string& key, std::string text) {
        const auto slash = key.find('/');
        // Old manifests would name shards that are gone.
        if (const auto scope = scopeOfFile(key.substr(0, slash)); scope && holdsUserData(*scope))
            edits[*scope][key.substr(slash + 1)] = std::move(text);
    };
    for (const auto* entry : restoration.removed)
        set(entry->key, "");
    for (const auto* entry : restoration.restored) {
        auto text = restoration.version.load(*entry);
        BINDERY_TRY(text);
        set(entry->key, std::move(*text));
    }
    return edits;
}

Result<Step> rewrite(const Scan& scan, const std::string& scope, const RowEdits& edits)
{
    const auto* file = scan.listing.find(scope);
    if (file != nullptr && file->hasRival)
        return failure(file->name, Tr::tr("Another file claims the same scope"));
    auto old = file != nullptr ? readFile(scan.tree, *file) : std::string();
    BINDERY_TRY(old);
    // Of a damaged file, the rows that are whole stay. A later value of a key takes the place of an earlier one.
    auto rows = decodeScope(*old).value_or(salvageRows(*old)).members();
    for (const auto& [key, text] : edits)
        rows.push_back({key, text});
    auto bytes = wrap(json::Object(std::move(rows)).text());
    BINDERY_TRY(decodeScope(bytes));
    auto step = file != nullptr ? writeScope(file->name, std::move(*old), std::move(bytes))
                                : writeScope(fileNameOf(scope), std::nullopt, std::move(bytes));
    step.get<WriteFile>().newMode = 0600;
    return step;
}

Result<std::vector<Step>> stepsFor(const Scan& scan, const Restoration& restoration)
{
    const auto edits = editsByScope(restoration);
    BINDERY_TRY(edits);
    std::vector<Step> steps;
    for (const auto& [scope, rows] : *edits) {
        auto step = rewrite(scan, scope, rows);
        BINDERY_TRY(step);
        steps.push_back(std::move(*step));
    }
    return steps;
}

} // namespace

void AgentMemoryRepairer::planRestoration(const Inspection& inspection, const Restoration& restoration, Repair repair,
                                          Plan& plan) const
{
    auto steps = stepsFor(scanOf(inspection), restoration);
    if (steps && steps->empty())
        return;
    repair.details << Tr::tr("The indexes stay as they are. At its next start agentmemory adds restored memories to "
                             "BM25, but not restored observations.");
    noteMissingVectors(scanOf(inspection), restoration, repair);
    if (steps)
        repair.steps = std::move(*steps);
    else
        repair.refuse(Tr::tr("%1.").arg(steps.error().text()));
    noteEndOfUndo(repair);
    plan.repairs.push_back(std::move(repair));
}

void AgentMemoryRepairer::planRemoval(const Inspection& inspection, std::span<const Item* const> items, Repair repair,
                                      Plan& plan) const
{
    std::map<std::string, RowEdits> edits;
    for (const auto* item : items)
        edits[item->key.substr(0, item->key.find('/'))][item->id] = "";
    repair.details << Tr::tr("%n row(s) go. Their ids, words and vectors stay in the indexes, where agentmemory passes "
                             "over them.",
                             nullptr, plural(items.size()));
    const auto& scan = scanOf(inspection);
    for (const auto& [name, rows] : edits) {
        const auto* file = scan.listing.find(scopeOfFile(name).value_or(""));
        if (file == nullptr || file->state != ScopeFile::State::Loads || file->hasRival)
            repair.refuse(Tr::tr("“%1” does not load as it is. Repair that first.").arg(escapedForDisplay(name)));
        else
            plan.build(repair, name, [&, &removed = rows] {
                if (auto step = rewrite(scan, file->scope, removed))
                    repair.steps.push_back(std::move(*step));
                else
                    repair.refuse(Tr::tr("%1.").arg(step.error().text()));
            });
        if (repair.repairClass == RepairClass::Refused)
            break;
    }
    noteEndOfUndo(repair);
    plan.repairs.push_back(std::move(repair));
}

} // namespace bindery::agentmemory
