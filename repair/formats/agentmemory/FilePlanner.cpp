#include "model/Tr.h"
#include "model/formats/agentmemory/Codes.h"
#include "model/formats/agentmemory/Wrapper.h"
#include "repair/formats/agentmemory/Planning.h"

#include <algorithm>
#include <unordered_map>

namespace bindery::agentmemory {
namespace {

using State = ScopeFile::State;

/// What the real file of a temporary one holds, or nothing if there is none.
Result<std::optional<std::string>> readTarget(const Scan& scan, const ScopeFile& temporary)
{
    const auto* target = scan.listing.find(temporary.scope);
    if (target == nullptr)
        return std::nullopt;
    if (target->hasRival)
        return failure(target->name, Tr::tr("Another file claims the same scope"));
    return readAgain(scan, *target);
}

/// The rows that the real file lacks or has in another version.
std::vector<json::Member> rowsOnlyIn(const json::Object& rows, const std::optional<std::string>& realBytes)
{
    const auto real = realBytes ? decodeScope(*realBytes).value_or(json::Object()) : json::Object();
    std::unordered_map<std::string_view, std::string_view> known;
    for (const auto& [key, value] : real.members())
        known.emplace(key, value);
    auto own = rows.members();
    std::erase_if(own, [&](const json::Member& row) {
        const auto found = known.find(row.name);
        return found != known.end() && found->second == row.value;
    });
    return own;
}

void describeOwnRows(Repair& repair, const std::vector<json::Member>& rows)
{
    constexpr std::size_t mostNamed = 10;
    repair.details << Tr::tr("It holds %n whole row(s) that the real file lacks or has in another version.", nullptr,
                             plural(rows.size()));
    for (std::size_t at = 0; at < std::min(rows.size(), mostNamed); ++at)
        repair.details << Tr::tr("%1: %2").arg(excerpt(rows[at].name), excerpt(rows[at].value, mostQuoted));
}

bool isIndexInDoubt(const Scan& scan)
{
    return !scan.root
           || std::ranges::any_of(scan.indexes, [](const Index& index) { return index.content && !index.isSound(); });
}

/// The start of the row at which a fragment breaks off, unless it has nothing but a key or the real file has it too.
std::string_view brokenRowOnlyIn(std::string_view bytes, const std::optional<std::string>& real)
{
    const auto rest = textAfterRows(bytes, salvageRows(bytes));
    return !rest.contains("\":") || (real && real->contains(rest)) ? std::string_view() : rest;
}

/// Whether this part of a fragment can hold a vector of which the live index has no copy.
bool mayHoldOnlyVector(const Scan& scan, const ScopeFile& file, std::string_view part)
{
    const auto shard = parseShardScope(file.scope);
    const bool holdsVectors = file.scope == scopes::root ? part.contains("embedding")
                                                         : file.scope.starts_with(scopes::indexPrefix)
                                                               && (!shard || shard->kind == IndexKind::Vectors);
    const bool hasEveryVector = scan.index(IndexKind::Vectors).isSound() && scan.rowIds && scan.unembeddedIds.empty();
    return holdsVectors && !part.empty() && !hasEveryVector;
}

void planTorn(Planning& planning, Repair& repair, const ScopeFile& file, std::string_view bytes,
              const std::optional<std::string>& real)
{
    const auto onlyHere = rowsOnlyIn(salvageRows(bytes), real);
    const auto brokenRow = brokenRowOnlyIn(bytes, real);
    const auto* target = planning.scan().listing.find(file.scope);
    const bool hasRealFile = target != nullptr && target->state == State::Loads;
    if (!onlyHere.empty() && file.scope != scopes::health) {
        describeOwnRows(repair, onlyHere);
    } else if (!hasRealFile && file.status.size > 0 && holdsUserData(file.scope)) {
        repair.details << Tr::tr(
            "The real file is missing or damaged, so this fragment may be the only copy of its text.");
    } else if (!brokenRow.empty() && holdsUserData(file.scope)) {
        repair.details << Tr::tr("It breaks off in a row that the real file lacks or has in another version.");
    } else if (mayHoldOnlyVector(planning.scan(), file, brokenRow)) {
        repair.details << Tr::tr("It is a fragment of vectors, and may hold some that the live index lacks.");
    } else if (isIndexInDoubt(planning.scan())) {
        repair.details << Tr::tr(
            "It is only a fragment, but an index is broken, so nothing goes unasked until that is settled.");
    } else {
        repair.repairClass = RepairClass::Safe;
        repair.details << Tr::tr("It is a fragment with nothing of its own, and nothing reads it.");
    }
    if (!brokenRow.empty() && holdsUserData(file.scope))
        repair.details << Tr::tr("It ends with: %1").arg(excerpt(brokenRow, mostQuoted));
    repair.steps = {Step::setAside(file.name, file.hash, file.status.size, repair.repairClass == RepairClass::Safe)};
    planning.decide(repair);
}

/// Whether these are manifests that name a shard of which no version is on disk, where the real ones do not.
bool namesLostShard(const Scan& scan, const ScopeFile& file, const std::string& bytes)
{
    const auto root = file.scope == scopes::root ? parseRoot(bytes).value_or(Root()) : Root();
    const auto isLost = [&](const Manifest::Shard& shard) {
        const auto scope = shardScope(shard.name);
        return !scan.index(shard.name.kind).isBroken() && scan.listing.find(scope) == nullptr
               && std::ranges::none_of(scan.listing.temporaries, [&](const ScopeFile& temporary) {
                      return temporary.scope == scope && temporary.state == State::Loads;
                  });
    };
    return std::ranges::any_of(root.manifests,
                               [&](const Manifest& manifest) { return std::ranges::any_of(manifest.shards, isLost); });
}

void planWhole(Planning& planning, Repair& repair, const ScopeFile& file, std::string bytes,
               std::optional<std::string> real)
{
    const auto onlyHere = rowsOnlyIn(decodeScope(bytes).value_or(json::Object()), real);
    const bool isUseless = namesLostShard(planning.scan(), file, bytes);
    if (isUseless)
        repair.details << Tr::tr("It names shards that are not on disk, so it cannot be put in place.");
    else
        repair.options = {{std::string(promoteOption), Tr::tr("Put it in place")}};
    if (isUseless || (real && decodeScope(*real)))
        repair.options.push_back({std::string(setAsideOption), Tr::tr("Set it aside")});
    else
        repair.details << Tr::tr("The real file is missing or damaged, so this one is not set aside.");
    describeOwnRows(repair, onlyHere);
    planning.decide(repair);
    if (repair.option == promoteOption) {
        const auto* target = planning.scan().listing.find(file.scope);
        repair.steps.push_back(
            writeScope(target != nullptr ? target->name : fileNameOf(file.scope), std::move(real), std::move(bytes)));
        repair.steps.back().get<WriteFile>().newMode = modeOf(planning.scan(), file);
        // The shard may complete a generation that can replace the broken one, which is then reported as another error.
        if (const auto shard = parseShardScope(file.scope); shard && planning.scan().index(shard->kind).isBroken())
            planning.allowDamage(repair, shard->kind);
        planning.replacesIndexFile =
            planning.replacesIndexFile || (repair.selected && file.scope.starts_with(scopes::indexPrefix));
    }
    repair.steps.push_back(Step::setAside(file.name, file.hash, file.status.size, false));
}

} // namespace

void planTemporaries(Planning& planning)
{
    const auto& scan = planning.scan();
    for (const auto& file : scan.listing.temporaries) {
        if (file.state == State::Unreadable)
            continue;
        const bool isTorn = file.state == State::Rejected;
        const auto& kind = isTorn ? kinds::tornTemporary : kinds::wholeTemporary;
        const auto title =
            isTorn ? Tr::tr("Set aside a half-written copy of “%1”") : Tr::tr("Decide on a finished write of “%1”");
        auto repair = Planning::start(kind, file.name, title.arg(excerpt(file.scope)));
        repair.answers = planning.findings(kind, file.name);
        auto bytes = readAgain(scan, file);
        auto real = readTarget(scan, file);
        if (!bytes || !real)
            repair.refuse(Tr::tr("It cannot be compared with the real file. %1.")
                              .arg((bytes ? real.error() : bytes.error()).text()));
        else if (isTorn)
            planTorn(planning, repair, file, *bytes, *real);
        else
            planWhole(planning, repair, file, std::move(*bytes), std::move(*real));
        planning.add(std::move(repair));
    }
}

} // namespace bindery::agentmemory
