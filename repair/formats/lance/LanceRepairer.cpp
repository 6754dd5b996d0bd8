#include "repair/formats/lance/LanceRepairer.h"

#include "model/Tr.h"
#include "model/formats/lance/Codes.h"
#include "model/store/Formats.h"
#include "repair/formats/lance/Planning.h"
#include "repair/formats/lance/Publisher.h"

#include <algorithm>

namespace bindery::lance {
namespace {

QString whyNotLive(const Table& table, const Version& version)
{
    if (auto reason = table.whyReadOnly(); !reason.isEmpty())
        return reason;
    if (!table.live)
        return Tr::tr("The newest manifest of “%1” is damaged. Repair that first.").arg(excerpt(table.name));
    return version.isWhole() ? QString()
                             : Tr::tr("A file of version %1 is missing or damaged. Choose a version that is complete.")
                                   .arg(version.number());
}

/// By the place of a table, what removing these records does to it.
Result<std::map<std::uint32_t, VersionEdit>> removalOf(const Inspection& inspection, std::span<const Record> records)
{
    const auto& scan = scanOf(inspection);
    std::map<std::uint32_t, VersionEdit> edits;
    for (const auto& record : records) {
        const auto* item = inspection.findItem(record.key);
        if (item == nullptr || item->state != ItemState::Ok)
            return failure(record.key, Tr::tr("Its row cannot be read. Repair the table first"));
        const auto [table, place, offset] = scan.addresses[static_cast<std::size_t>(item - inspection.items.data())];
        const auto& part = scan.rows[table].reader->parts()[place];
        edits[table].deletions.try_emplace(part.fragment.id, part.deleted).first->second.push_back(offset);
    }
    for (auto& [table, edit] : edits) {
        for (auto& [fragment, offsets] : edit.deletions)
            std::ranges::sort(offsets);
    }
    return edits;
}

/// Returns why not, or "".
QString addRemoval(const Inspection& inspection, std::span<const Record> records, Repair& repair)
{
    const auto& scan = scanOf(inspection);
    const auto edits = removalOf(inspection, records);
    if (!edits)
        return asSentence(edits.error().text());
    for (const auto& [place, edit] : *edits) {
        const auto& table = scan.tables[place];
        if (auto reason = table.whyReadOnly(); !reason.isEmpty())
            return reason;
        if (!table.versions.back().isWhole())
            return Tr::tr("“%1” has lost files. Repair that first.").arg(excerpt(table.name));
        auto steps = Publisher(scan, table).publish(edit);
        if (!steps)
            return asSentence(steps.error().text());
        std::ranges::move(*steps, std::back_inserter(repair.steps));
    }
    return {};
}

} // namespace

const Format& LanceRepairer::format() const
{
    return *findFormat(formatName);
}

/// What a purge may delete comes first, since a step that cannot go back holds back the commits before it.
void LanceRepairer::plan(const Inspection& inspection, const Selection& selection, Plan& plan) const
{
    const Planning planning{inspection, scanOf(inspection), selection, plan};
    for (const auto& table : planning.scan.tables)
        planOrphans(planning, table);
    planOldVersions(planning);
    for (const auto& table : planning.scan.tables) {
        planWithoutManifest(planning, table);
        planTornManifests(planning, table);
        planLostFiles(planning, table);
    }
}

bool LanceRepairer::planPromotion(const Inspection& inspection, const std::string& version, Plan& plan) const
{
    const auto& all = inspection.generations;
    const auto isNamed = [&](const Generation& generation) {
        return generation.key() == version || generation.id == version;
    };
    // Whatever is not one version is refused where versions are looked up, with the reason.
    if (std::ranges::count_if(all, isNamed) != 1)
        return false;
    const auto& scan = scanOf(inspection);
    const auto [table, source] = versionOf(scan, *std::ranges::find_if(all, isNamed));
    if (source == &table->versions.back()) {
        plan.notes << Tr::tr("That version is the live one already.");
        return true;
    }
    auto& repair = plan.repairs.emplace_back(
        Repair{.id = "promote:" + version, .repairClass = RepairClass::Choice, .selected = true});
    repair.title = Tr::tr("Make version %1 of “%2” live").arg(QString::number(source->number()), excerpt(table->name));
    repair.details << Tr::tr("It is published again, as version %1. The versions in between stay, and any of them can "
                             "be made live in turn.")
                          .arg(table->versions.back().number() + 1);
    if (!scan.rows[static_cast<std::size_t>(table - scan.tables.data())].unread.empty())
        repair.details << Tr::tr("Columns that Bindery cannot read go back too, and their changes are not listed.");
    const auto reason = whyNotLive(*table, *source);
    if (!reason.isEmpty())
        repair.refuse(reason);
    else if (auto steps = Publisher(scan, *table).publish({.source = source->name}))
        repair.steps = std::move(*steps);
    else
        repair.refuse(asSentence(steps.error().text()));
    return true;
}

void LanceRepairer::planEdits(const Inspection& inspection, const RecordEdits& edits, Repair repair, Plan& plan) const
{
    // A new version has the one before it for its base, so the commit itself fails if anything has changed. And a row
    // gets its id back once no other row has that.
    repair.dependsOnAllItems = false;
    repair.details << Tr::tr("A new version is published, in which these rows are deleted. Their bytes stay on disk "
                             "until LanceDB has compacted the table and its old versions are removed.");
    const auto reason = !edits.puts.empty() || edits.replacesAll
                            ? Tr::tr("Bindery writes no rows into a Lance table. Make one of the table's own versions "
                                     "live, or export the records and add them in the application.")
                            : addRemoval(inspection, edits.drops, repair);
    if (!reason.isEmpty())
        repair.refuse(reason);
    plan.repairs.push_back(std::move(repair));
}

QString LanceRepairer::likelyWriter(const Inspection& /*inspection*/, const Finding& finding) const
{
    if (finding.kind == &kinds::leftovers || finding.kind == &kinds::unfinished)
        return Tr::tr("The program is probably stopped in the middle of its writes.");
    if (finding.kind->code.starts_with("vector."))
        return Tr::tr("The embedding model probably fails on some texts.");
    return Tr::tr(
        "LanceDB does not sync its files, so the likely cause is a power cut, or a copy that was made during a write.");
}

} // namespace bindery::lance
