#include "repair/formats/agentmemory/OwnerActivity.h"

#include "model/Tr.h"
#include "model/formats/agentmemory/Engines.h"

#include <algorithm>

namespace bindery::agentmemory {
namespace {

using Statuses = std::map<std::string, FileStatus>;

Statuses statusesOf(const Listing& listing)
{
    Statuses statuses;
    for (const auto* files : {&listing.files, &listing.temporaries}) {
        for (const auto& file : *files)
            statuses.emplace(file.name, file.status);
    }
    return statuses;
}

Refusal changed(std::string_view name)
{
    return {Refusal::StoreChanged,
            Tr::tr("Another program changed “%1” during the repair. agentmemory may have been started "
                   "again: stop it, then look at the store again.")
                .arg(escapedForDisplay(name))};
}

std::optional<Refusal> compareListings(const Scan& scan, const std::set<std::string>& ours)
{
    const auto listing = listStore(scan.tree);
    if (!listing)
        return Refusal{Refusal::StoreChanged, Tr::tr("%1.").arg(listing.error().text())};
    const auto before = statusesOf(scan.listing);
    const auto now = statusesOf(*listing);
    for (const auto& [one, other] : {std::pair(&before, &now), std::pair(&now, &before)}) {
        for (const auto& [name, status] : *one) {
            const auto found = other->find(name);
            if (!ours.contains(name) && (found == other->end() || found->second != status))
                return changed(name);
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Refusal> findReturnedEngine(const Inspection& before)
{
    for (const auto& engine : findEngines(before.store.root).value_or(std::vector<Engine>())) {
        const bool isOurs = engine.serves == Engine::Serves::ThisStore;
        // The user has vouched for one that the inspection could not place. One that ends as it is looked at cannot be
        // placed either.
        if (isOurs
            || (engine.serves == Engine::Serves::Unknown && !before.lock.evidence.contains(engine.evidence)
                && !describeProcess(engine.process.pid).arguments.empty()))
            return Refusal{isOurs ? Refusal::LockHeld : Refusal::LockUnknown,
                           Tr::tr("An engine was started during the repair. %1 %2")
                               .arg(engine.evidence, howToStop(engine.process).join(' '))};
    }
    return std::nullopt;
}

std::optional<Refusal> findChangedFile(const Scan& scan, const std::set<std::string>& ours, bool thorough)
{
    if (thorough)
        return compareListings(scan, ours);
    for (const auto scope : {scopes::root, scopes::health}) {
        const auto* file = scan.listing.find(scope);
        const auto name = file != nullptr ? file->name : fileNameOf(scope);
        const auto status = scan.tree.status(name);
        if (!status && !status.error().isAbsent())
            return Refusal{Refusal::StoreChanged, Tr::tr("%1.").arg(status.error().text())};
        const bool isSame = file != nullptr ? status == file->status : !status;
        if (!isSame && !ours.contains(name))
            return changed(name);
    }
    return std::nullopt;
}

} // namespace bindery::agentmemory
