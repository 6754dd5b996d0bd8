#include "repair/plan/Plan.h"

#include "model/Tr.h"
#include "model/io/FolderStamp.h"

#include <algorithm>
#include <unordered_set>

namespace bindery {
namespace {

/// The entries of one list of every selected repair. Two repairs can affect one item, which then counts once.
template <typename Entry, typename IdOf>
std::vector<Entry> gather(const std::vector<Repair>& repairs, std::vector<Entry> Repair::* list, const IdOf& idOf)
{
    std::vector<Entry> all;
    std::unordered_set<std::string_view> seen;
    for (const auto& repair : repairs) {
        std::ranges::copy_if(repair.*list, std::back_inserter(all), [&](const Entry& entry) {
            return repair.selected && seen.insert(std::invoke(idOf, entry)).second;
        });
    }
    return all;
}

} // namespace

Step Step::write(std::string path, std::optional<std::string> oldContent, std::string newContent)
{
    return {.kind = Kind::Write,
            .path = std::move(path),
            .before = oldContent ? std::optional(ContentHash::of(*oldContent)) : std::nullopt,
            .after = ContentHash::of(newContent),
            .bytes = newContent.size(),
            .oldContent = std::move(oldContent).value_or(""),
            .newContent = std::move(newContent)};
}

Step Step::setAside(std::string path, ContentHash hash, std::uint64_t bytes, bool provenOrphan)
{
    return {
        .kind = Kind::SetAside, .path = std::move(path), .before = hash, .bytes = bytes, .provenOrphan = provenOrphan};
}

Step Step::setAside(std::string path, const FolderStamp& stamp, bool provenOrphan)
{
    auto step = setAside(std::move(path), stamp.hash(), stamp.bytes(), provenOrphan);
    step.isFolder = true;
    step.files = stamp.entries.size();
    return step;
}

Step Step::keep(std::string path, std::string content)
{
    return {.kind = Kind::Keep,
            .path = std::move(path),
            .before = ContentHash::of(content),
            .bytes = content.size(),
            .oldContent = std::move(content)};
}

Step Step::clearLock(std::string path, ContentHash fingerprint, std::uint64_t bytes)
{
    return {.kind = Kind::ClearLock, .path = std::move(path), .before = fingerprint, .bytes = bytes};
}

Step Step::database(std::string path, std::vector<Query> queries)
{
    return {.kind = Kind::Database, .path = std::move(path), .queries = std::move(queries)};
}

bool Step::changesData() const
{
    return kind == Kind::Write || kind == Kind::SetAside || (kind == Kind::Database && !onlyCompacts());
}

std::uint64_t Step::reclaimedBytes() const
{
    if (kind == Kind::Replay)
        return copiesDatabase || growth >= 0 ? 0 : static_cast<std::uint64_t>(-growth);
    return kind == Kind::SetAside || kind == Kind::Database ? bytes - sharedBytes : 0;
}

QString Step::action() const
{
    if (kind == Kind::Replay || kind == Kind::Database)
        return kind == Kind::Replay ? "replay-log" : "edit-database";
    if (!changesData())
        return kind == Kind::Keep ? "keep" : "clear-lock";
    if (kind == Kind::SetAside)
        return isFolder ? "set-aside-folder" : "set-aside";
    return before ? "replace" : "create";
}

QString Step::describe() const
{
    if (kind == Kind::Keep)
        return Tr::tr("Keep a copy of %1 (%2)").arg(shown(path), sizeText(bytes));
    if (kind == Kind::ClearLock)
        return Tr::tr("Move the lock %1 into quarantine").arg(shown(path));
    if (kind == Kind::Replay)
        return (copiesDatabase ? Tr::tr("Copy %1 with its log (%2), then let SQLite settle the log")
                               : Tr::tr("Let SQLite write the log (%2) into %1"))
            .arg(shown(path), sizeText(bytes));
    if (onlyCompacts())
        return Tr::tr("Compact %1").arg(shown(path));
    if (kind == Kind::Database && (vacuums || bytes > 0))
        return Tr::tr("Change rows of %1 in one transaction, then compact it").arg(shown(path));
    if (kind == Kind::Database)
        return Tr::tr("Change rows of %1 in one transaction").arg(shown(path));
    if (kind == Kind::SetAside)
        return (isFolder ? Tr::tr("Set aside the folder %1 (%2)") : Tr::tr("Set aside %1 (%2)"))
            .arg(shown(path), sizeText(bytes));
    return (before ? Tr::tr("Change %1") : Tr::tr("Create %1")).arg(shown(path));
}

std::vector<AlignedRow> Step::rows() const
{
    if (kind != Kind::Write)
        return {};
    if (readable == nullptr)
        return alignLines(oldContent, newContent);
    return alignLines(before ? readable(oldContent) : "", readable(newContent));
}

void Repair::refuse(const QString& reason)
{
    repairClass = RepairClass::Refused;
    details = {reason};
    selected = false;
    steps.clear();
    options.clear();
    losses.clear();
    returning.clear();
    partial.clear();
    freeOptionLabel.clear();
}

bool Repair::clearsLock() const
{
    return std::ranges::count(steps, Step::Kind::ClearLock, &Step::kind) > 0;
}

bool Repair::clearsTheWay() const
{
    return clearsLock() || std::ranges::count(steps, Step::Kind::Replay, &Step::kind) > 0;
}

bool Selection::names(std::string_view name, const Repair& repair)
{
    return name == repair.id || repair.codes.contains(name);
}

void Selection::decide(Repair& repair) const
{
    repair.option = repair.options.empty() ? "" : repair.options.front().id;
    repair.selected = false;
    if (repair.repairClass == RepairClass::Refused || skipped.contains(repair.id))
        return;
    const bool isSafe = repair.repairClass == RepairClass::Safe;
    repair.selected =
        isSafe
        && (only.empty() || std::ranges::any_of(only, [&](const std::string& name) { return names(name, repair); }));
    for (const auto& [name, option] : chosen) {
        // A choice for one repair overrides the choice for its code.
        if (!names(name, repair) || (repair.selected && name != repair.id))
            continue;
        const bool isOffered = std::ranges::count(repair.options, option, &Repair::Option::id) > 0;
        const bool isFree = !repair.freeOptionLabel.isEmpty() && !option.empty();
        if (isOffered || isFree)
            repair.option = option;
        repair.selected = repair.selected || isOffered || isFree
                          || ((repair.options.empty() || repair.hasDefaultOption) && option.empty());
    }
}

std::vector<const Step*> Plan::steps() const
{
    std::vector<const Step*> all;
    for (const auto& repair : repairs) {
        if (repair.selected)
            std::ranges::transform(repair.steps, std::back_inserter(all), [](const Step& step) { return &step; });
    }
    return all;
}

std::vector<Loss> Plan::losses() const
{
    return gather(repairs, &Repair::losses, &Loss::identity);
}

std::vector<std::string> Plan::returning() const
{
    return gather(repairs, &Repair::returning, std::identity());
}

std::vector<Loss> Plan::partial() const
{
    return gather(repairs, &Repair::partial, &Loss::identity);
}

std::size_t Plan::countAnswered(const std::vector<Finding>& findings) const
{
    std::size_t count = settles ? 1 : 0;
    for (const auto& repair : repairs) {
        for (const auto index : repair.answers)
            count += repair.selected && findings[index].severity != Severity::Info ? 1U : 0U;
    }
    return count;
}

std::optional<std::uint64_t> Plan::orphanBytes() const
{
    std::optional<std::uint64_t> total;
    for (const auto* step : steps()) {
        if (step->provenOrphan)
            total = total.value_or(0) + step->bytes;
    }
    return total;
}

bool Plan::purgeDeletesRows() const
{
    const auto all = steps();
    // Such a folder stays in quarantine, and could never come back without its rows.
    return std::ranges::none_of(all, &Step::movesLiveFolder)
           && std::ranges::any_of(all, [](const Step* step) { return step->vacuums && !step->queries.empty(); });
}

bool Plan::offersPurge() const
{
    return purgeDeletesRows() || std::ranges::any_of(steps(), &Step::isPurgedOnRequest);
}

bool Plan::onlyReclaims() const
{
    const auto all = steps();
    return !all.empty() && std::ranges::all_of(all, &Step::provenOrphan);
}

bool Plan::canClearLock() const
{
    return std::ranges::any_of(repairs, &Repair::clearsLock);
}

std::size_t Plan::countOf(RepairClass repairClass) const
{
    return static_cast<std::size_t>(std::ranges::count(repairs, repairClass, &Repair::repairClass));
}

} // namespace bindery
