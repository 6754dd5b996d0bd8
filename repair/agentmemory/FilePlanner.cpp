#include "model/Tr.h"
#include "model/agentmemory/Codes.h"
#include "model/agentmemory/Wrapper.h"
#include "repair/agentmemory/Planning.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <unordered_map>

namespace bindery::agentmemory {
namespace {

using State = ScopeFile::State;

constexpr std::size_t mostPreviewed = 100'000;

/// The bytes that the scan saw.
Result<std::string> readAgain(const Scan& scan, const ScopeFile& file)
{
    return asScanned(readFile(scan.tree, file), file.name,
                     file.state == State::Unread ? std::nullopt : std::optional(file.hash));
}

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

std::size_t countOnlyIn(const json::Object& rows, const std::optional<std::string>& realBytes)
{
    const auto real = realBytes ? decodeScope(*realBytes).value_or(json::Object()) : json::Object();
    std::unordered_map<std::string_view, std::string_view> known;
    for (const auto& [key, value] : real.members())
        known.emplace(key, value);
    return static_cast<std::size_t>(std::ranges::count_if(rows.members(), [&](const json::Member& row) {
        const auto found = known.find(row.name);
        return found == known.end() || found->second != row.value;
    }));
}

bool isIndexInDoubt(const Scan& scan)
{
    return !scan.root
           || std::ranges::any_of(scan.indexes, [](const Index& index) { return index.content && !index.isSound(); });
}

/// The mode that the engine gave the file, or a private one.
unsigned modeOf(const Scan& scan, const ScopeFile& file)
{
    struct stat found{};
    const auto folder = scan.tree.openFolder("");
    const bool isKnown = folder && ::fstatat(folder->get(), file.name.c_str(), &found, AT_SYMLINK_NOFOLLOW) == 0;
    return isKnown ? found.st_mode & 0777U : 0600U;
}

void planTorn(Planning& planning, Repair& repair, const ScopeFile& file, std::size_t onlyHere)
{
    const auto* target = planning.scan().listing.find(file.scope);
    const bool hasRealFile = target != nullptr && target->state == State::Loads;
    if (onlyHere > 0 && file.scope != scopes::health) {
        repair.details << Tr::tr("It holds %n whole row(s) that the real file lacks or has in another version.",
                                 nullptr, plural(onlyHere));
    } else if (!hasRealFile && file.status.size > 0 && holdsUserData(file.scope)) {
        repair.details << Tr::tr(
            "The real file is missing or damaged, so this fragment may be the only copy of its text.");
    } else if (isIndexInDoubt(planning.scan())) {
        repair.details << Tr::tr(
            "It is only a fragment, but an index is broken, so nothing goes unasked until that is settled.");
    } else {
        repair.repairClass = RepairClass::Safe;
        repair.details << Tr::tr("It is a fragment with nothing of its own, and nothing reads it.");
    }
    repair.steps = {Step::setAside(file.name, file.hash, file.status.size, repair.repairClass == RepairClass::Safe)};
    planning.decide(repair);
}

void planWhole(Planning& planning, Repair& repair, const ScopeFile& file, std::string bytes,
               std::optional<std::string> real)
{
    const auto onlyHere = countOnlyIn(decodeScope(bytes).value_or(json::Object()), real);
    repair.options = {{std::string(promoteOption), Tr::tr("Put it in place")}};
    if (real && decodeScope(*real))
        repair.options.push_back({std::string(setAsideOption), Tr::tr("Set it aside")});
    else
        repair.details << Tr::tr("The real file is missing or damaged, so this one is not set aside.");
    repair.details << Tr::tr("It holds %n whole row(s) that the real file lacks or has in another version.", nullptr,
                             plural(onlyHere));
    planning.decide(repair);
    if (repair.option == promoteOption) {
        const auto* target = planning.scan().listing.find(file.scope);
        repair.steps.push_back(
            writeScope(target != nullptr ? target->name : fileNameOf(file.scope), std::move(real), std::move(bytes)));
        repair.steps.back().newMode = modeOf(planning.scan(), file);
        // The shard may complete a generation that can replace the broken one, which is then reported as another error.
        if (const auto shard = parseShardScope(file.scope); shard && planning.scan().index(shard->kind).isBroken())
            planning.allowDamage(repair, shard->kind);
        planning.replacesIndexFile =
            planning.replacesIndexFile || (repair.selected && file.scope.starts_with(scopes::indexPrefix));
    }
    repair.steps.push_back(Step::setAside(file.name, file.hash, file.status.size, false));
}

void planExport(Planning& planning, const ScopeFile& file)
{
    constexpr std::size_t hashDigits = 8;
    const auto& scan = planning.scan();
    const auto stem = file.name + '.' + file.hash.hex().substr(0, hashDigits);
    const auto rowsName = stem + ".salvaged.json";
    const auto copyName = stem + ".damaged";
    auto bytes = readAgain(scan, file);
    if (!bytes || bytes->empty() || scan.tree.status(rowsName) || scan.tree.status(copyName))
        return;
    const auto rows = salvageRows(*bytes);
    auto repair = Planning::start(
        kinds::damagedScope, file.name,
        Tr::tr("Export %n whole row(s) of “%1”", nullptr, plural(rows.members().size())).arg(excerpt(file.scope)));
    repair.concerns = planning.findings(kinds::damagedScope, file.name);
    repair.details << Tr::tr("The rows, and a copy of the damaged file, go into new files that the engine ignores. The "
                             "damaged file stays as it is.");
    if (rows.members().empty()) {
        repair.title = Tr::tr("Keep a copy of “%1”, in which no row is whole").arg(excerpt(file.scope));
    } else {
        repair.steps.push_back(Step::write(rowsName, std::nullopt, rows.text() + '\n'));
        repair.steps.back().readable = [](std::string_view text) { return json::pretty(text, mostPreviewed); };
    }
    repair.steps.push_back(Step::write(copyName, std::nullopt, std::move(*bytes)));
    repair.steps.back().readable = [](std::string_view) { return std::string(); };
    for (auto& step : repair.steps)
        step.newMode = 0600;
    planning.decide(repair);
    planning.add(std::move(repair));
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
            planTorn(planning, repair, file, countOnlyIn(salvageRows(*bytes), *real));
        else
            planWhole(planning, repair, file, std::move(*bytes), std::move(*real));
        planning.add(std::move(repair));
    }
}

void planExports(Planning& planning)
{
    for (const auto& file : planning.scan().listing.files) {
        if (file.state == State::Rejected && !file.scope.starts_with(scopes::indexPrefix))
            planExport(planning, file);
    }
}

} // namespace bindery::agentmemory
