#include "model/Tr.h"
#include "model/formats/agentmemory/Codes.h"
#include "model/formats/agentmemory/Wrapper.h"
#include "repair/formats/agentmemory/Planning.h"

#include <algorithm>
#include <ranges>

// Repairs of one scope's own file.
namespace bindery::agentmemory {
namespace {

constexpr std::size_t mostPreviewed = 100'000;
constexpr std::string_view exportOption = "export";
constexpr std::string_view keepRowsOption = "keep-rows";

void planTrailer(Planning& planning, const ScopeFile& file)
{
    const bool isRoot = file.scope == scopes::root;
    const auto& kind = isRoot ? kinds::rootUnreadable : kinds::damagedScope;
    auto repair = Planning::start(kind, file.name, Tr::tr("Put the trailer back on “%1”").arg(excerpt(file.scope)));
    // What trimmed one file has often trimmed them all, and one choice should mend them all.
    repair.codes.insert(kinds::damagedScope.code);
    repair.answers = planning.findings(kind, file.name);
    auto bytes = readAgain(planning.scan(), file);
    if (!bytes) {
        repair.refuse(Tr::tr("%1. Scan again.").arg(bytes.error().text()));
        return planning.add(std::move(repair));
    }
    repair.details << Tr::tr("Its text is whole and stays as it is. Only the bytes around it change, which tell the "
                             "engine how long it is.");
    planning.build(repair, file.name, [&] {
        auto mended = rewrapped(*bytes).value_or("");
        repair.steps.push_back(writeScope(file.name, std::move(*bytes), std::move(mended)));
    });
    planning.decide(repair);
    if (file.scope.starts_with(scopes::indexPrefix)) {
        for (const auto index : indexKinds)
            planning.allowDamage(repair, index);
        planning.replacesIndexFile = planning.replacesIndexFile || repair.selected;
    }
    planning.add(std::move(repair));
}

void exportRows(const Planning& planning, Repair& repair, const ScopeFile& file, const std::string& bytes)
{
    const auto& scan = planning.scan();
    constexpr std::size_t hashDigits = 8;
    const auto stem = file.name + '.' + file.hash.hex().substr(0, hashDigits);
    const auto rowsName = stem + ".salvaged.json";
    const auto copyName = stem + ".damaged";
    if (bytes.empty() || scan.tree.status(rowsName) || scan.tree.status(copyName)) {
        repair.details << (bytes.empty()
                               ? Tr::tr("The file is empty, so there is nothing to export.")
                               : Tr::tr("It has been exported already, as “%1”.").arg(escapedForDisplay(copyName)));
        return;
    }
    repair.details << Tr::tr("The rows, and a copy of the damaged file, go into new files that the engine ignores. The "
                             "damaged file stays as it is.");
    planning.build(repair, copyName, [&] {
        if (const auto rows = salvageRows(bytes); !rows.members().empty()) {
            repair.steps.push_back(Step::write(rowsName, std::nullopt, rows.text() + '\n'));
            repair.steps.back().get<WriteFile>().readable = [](std::string_view text) {
                return json::pretty(text, mostPreviewed);
            };
        }
        repair.steps.push_back(Step::write(copyName, std::nullopt, bytes));
        repair.steps.back().get<WriteFile>().readable = [](std::string_view) { return std::string(); };
        for (auto& step : repair.steps)
            step.get<WriteFile>().newMode = 0600;
    });
}

void planSalvage(Planning& planning, const ScopeFile& file)
{
    const auto bytes = readAgain(planning.scan(), file);
    if (!bytes)
        return;
    const auto rows = salvageRows(*bytes);
    const auto count = rows.members().size();
    auto repair = Planning::start(
        kinds::damagedScope, file.name,
        count == 0 ? Tr::tr("Decide on “%1”, in which no row is whole").arg(excerpt(file.scope))
                   : Tr::tr("Save %n whole row(s) of “%1”", nullptr, plural(count)).arg(excerpt(file.scope)));
    repair.options = {{std::string(exportOption), Tr::tr("Export what is left")}};
    repair.hasDefaultOption = true;
    auto kept = wrap(rows.text());
    if (decodeScope(kept) && !file.hasRival && !planning.writes(file.name))
        repair.options.push_back({std::string(keepRowsOption), Tr::tr("Keep only the whole rows in the store")});
    planning.decide(repair);
    if (repair.option == keepRowsOption) {
        repair.answers = planning.findings(kinds::damagedScope, file.name);
        repair.details << Tr::tr("The engine will load the %n row(s) before the damage.", nullptr, plural(count));
        if (const auto rest = textAfterRows(*bytes, rows); !rest.empty())
            repair.details << Tr::tr("The %1 after them will be only in the backup: %2")
                                  .arg(sizeText(rest.size()), excerpt(rest, mostQuoted));
        repair.steps.push_back(writeScope(file.name, *bytes, std::move(kept)));
    } else {
        repair.concerns = planning.findings(kinds::damagedScope, file.name);
        exportRows(planning, repair, file, *bytes);
    }
    planning.add(std::move(repair));
}

/// The rows of an audit log without those about saving the index. The last publication of each manifest stays, since
/// it tells which generation was live if the root scope is ever lost.
std::vector<json::Member> withoutIndexSaves(const json::Object& rows)
{
    std::vector<json::Member> kept;
    std::set<std::string_view> published;
    for (const auto& row : std::views::reverse(rows.members())) {
        const auto fields = json::object(row.value).value_or(json::Object());
        const auto details = json::object(fields["details"]).value_or(json::Object());
        if (json::string(fields["operation"]) != "index_persist"
            || (json::string(details["action"]) == "manifest_publish"
                && published.insert(details["manifestKey"]).second))
            kept.push_back(row);
    }
    std::ranges::reverse(kept);
    return kept;
}

void planAuditLog(Planning& planning, const ScopeFile& file, const std::vector<std::size_t>& findings)
{
    auto bytes = readAgain(planning.scan(), file);
    if (!bytes || !bytes->contains("index_persist"))
        return;
    const auto rows = decodeScope(*bytes).value_or(json::Object());
    const json::Object kept(withoutIndexSaves(rows));
    const auto count = rows.members().size() - kept.members().size();
    if (count == 0)
        return;
    auto repair = Planning::start(
        kinds::bloatedScope, file.name,
        Tr::tr("Drop %n row(s) about saving the index from “%1”", nullptr, plural(count)).arg(excerpt(file.scope)));
    repair.concerns = findings;
    auto smaller = wrap(kept.text());
    repair.details << Tr::tr(
                          "Each says only that agentmemory wrote or deleted a piece of an index. The other rows stay, "
                          "and the file shrinks from %1 to %2.")
                          .arg(sizeText(bytes->size()), sizeText(smaller.size()));
    planning.decide(repair);
    // The loss gate would list each row, which is too slow for a choice that nobody has made.
    if (repair.selected)
        repair.steps.push_back(writeScope(file.name, std::move(*bytes), std::move(smaller)));
    planning.add(std::move(repair));
}

} // namespace

void planTrailers(Planning& planning)
{
    for (const auto& file : planning.scan().listing.files) {
        if (planning.scan().needsTrailer(file) && !planning.writes(file.name))
            planTrailer(planning, file);
    }
}

void planSalvages(Planning& planning)
{
    for (const auto& file : planning.scan().listing.files) {
        if (file.state == ScopeFile::State::Rejected && !planning.scan().needsTrailer(file)
            && file.scope != scopes::root && !parseShardScope(file.scope))
            planSalvage(planning, file);
    }
}

void planAuditLogs(Planning& planning)
{
    const auto findings = planning.findings(kinds::bloatedScope);
    for (const auto& file : planning.scan().listing.files) {
        if (!findings.empty() && file.scope.starts_with(scopes::auditPrefix) && file.state == ScopeFile::State::Loads
            && !file.hasRival && !planning.writes(file.name))
            planAuditLog(planning, file, findings);
    }
}

} // namespace bindery::agentmemory
