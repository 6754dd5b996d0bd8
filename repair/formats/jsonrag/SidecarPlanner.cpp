#include "model/Tr.h"
#include "model/formats/jsonrag/Codes.h"
#include "model/io/Limits.h"
#include "model/io/Paths.h"
#include "repair/formats/jsonrag/Planning.h"

#include <QLocale>

#include <algorithm>

namespace bindery::jsonrag {
namespace {

using Kind = Sidecar::Kind;

Result<std::string> readAgain(const Scan& scan, const Sidecar& sidecar)
{
    return asScanned(scan.tree.read(sidecar.path, limits::fileBytes), sidecar.path,
                     sidecar.reading ? std::optional(sidecar.reading->hash) : std::nullopt);
}

Result<std::string> readAnyFile(const std::string& path)
{
    const auto canonical = canonicalPath(path);
    BINDERY_TRY(canonical);
    const auto tree = ReadOnlyTree::open(std::string(parentOf(*canonical)));
    BINDERY_TRY(tree);
    return tree->read(nameOf(*canonical), limits::fileBytes);
}

Step setAside(const Sidecar& sidecar)
{
    return Step::setAside(sidecar.path, sidecar.reading.value().hash, sidecar.status.size, false);
}

/// Why no file can take the store's place, or "".
QString whyNoPromotion(const Planning& planning, const Repair& repair)
{
    if (planning.scan.status && !planning.scan.contents)
        return Tr::tr("The store file is too large to be backed up. Move it away first.");
    if (repair.selected && planning.replacesStore)
        return Tr::tr("Another repair in this plan already puts a file in the store's place.");
    return {};
}

/// The scan has found the sidecar valid, so an offer need not read it again.
void promoteValid(Planning& planning, Repair& repair, const Sidecar& sidecar)
{
    if (const auto reason = whyNoPromotion(planning, repair); !reason.isEmpty())
        return repair.refuse(reason);
    planning.plan.build(repair, planning.scan.name,
                        [&] { promote(planning, repair, readAgain(planning.scan, sidecar)); });
}

void planWhole(Planning& planning, const Sidecar& sidecar)
{
    const bool isOld = sidecar.kind == Kind::OldTemporary;
    auto repair = startRepair(planning.findings, kinds::wholeTemporary, sidecar.path, RepairClass::Choice,
                              Tr::tr("Decide on an update that was never published"));
    repair.options = {{"promote", Tr::tr("Put it in place")}};
    if (isOld && planning.scan.isUsable())
        repair.options.push_back({"set-aside", Tr::tr("Set it aside")});
    repair.hasDefaultOption = repair.options.size() == 1;
    planning.selection.decide(repair);
    if (repair.option == "promote")
        promoteValid(planning, repair, sidecar);
    else
        repair.details << Tr::tr("The store stays as it is.") << planning.describeUnique(sidecar);
    repair.details.removeAll(QString());
    if (repair.selected && repair.option == "promote")
        planning.promotedSidecar = sidecar.path;
    if (isOld && repair.repairClass != RepairClass::Refused)
        repair.steps.push_back(setAside(sidecar));
    planning.plan.repairs.push_back(std::move(repair));
}

void planTorn(Planning& planning, const Sidecar& sidecar)
{
    const auto& scan = planning.scan;
    auto repair = startRepair(planning.findings, kinds::tornTemporary, sidecar.path, RepairClass::Choice,
                              Tr::tr("Set aside the half-written %1").arg(excerpt(sidecar.path, 40)));
    // An old release whose temporary file vanishes under it rewrites the store in place.
    if (scan.time - sidecar.status.modified < staleAfterMilliseconds) {
        repair.details << Tr::tr(
            "It is less than a minute old, so a release that ignores the lock may still be writing it.");
    } else if (!scan.isUsable()) {
        repair.details << Tr::tr("The store cannot be used, and this file may hold records that it lacks.");
    } else if (const auto unique = planning.describeUnique(sidecar); !unique.isEmpty()) {
        repair.details << unique << Tr::tr("Nobody was told that this update had succeeded.");
    } else {
        repair.repairClass = RepairClass::Safe;
        repair.details << Tr::tr("The store is sound, and has all that can be read in this file.");
    }
    repair.steps = {setAside(sidecar)};
    planning.selection.decide(repair);
    planning.plan.repairs.push_back(std::move(repair));
}

void planBackups(Planning& planning)
{
    const auto& scan = planning.scan;
    auto repair =
        startRepair(planning.findings, kinds::backup, scan.name, RepairClass::Choice, Tr::tr("Restore a backup"));
    if (repair.answers.empty())
        return;
    for (const auto& sidecar : scan.sidecars) {
        if ((sidecar.kind == Kind::Backup || sidecar.kind == Kind::Kept) && sidecar.isValid())
            repair.options.push_back(
                {sidecar.path,
                 Tr::tr("%1, of %2, with %n document(s)", nullptr, plural(sidecar.reading->documents))
                     .arg(sidecar.kind == Kind::Kept ? Tr::tr("A kept update") : excerpt(sidecar.path, 40),
                          timeText(QDateTime::fromMSecsSinceEpoch(sidecar.status.modified)))});
    }
    repair.hasDefaultOption = repair.options.size() == 1;
    planning.selection.decide(repair);
    promoteValid(planning, repair, *std::ranges::find(scan.sidecars, repair.option, &Sidecar::path));
    planning.plan.repairs.push_back(std::move(repair));
}

} // namespace

void promote(Planning& planning, Repair& repair, Result<std::string> bytes)
{
    const auto& scan = planning.scan;
    if (!bytes)
        return repair.refuse(Tr::tr("%1.").arg(bytes.error().text()));
    if (const auto reason = whyNoPromotion(planning, repair); !reason.isEmpty())
        return repair.refuse(reason);
    const Contents next(*bytes);
    if (!next.isValid())
        return repair.refuse(Tr::tr("veryfront would reject that file too. Open it in Bindery to see why."));
    repair.details << Tr::tr("It becomes the store, byte for byte. Documents: %1. Chunks: %2.")
                          .arg(next.documents.size())
                          .arg(next.chunks.size());
    const auto* live = scan.contents.get();
    if (live != nullptr && live->layout.breakage && !live->lacksOnlyBrace())
        repair.losses.push_back(
            {scan.name, Tr::tr("Part of it cannot be read, so it may have held more than is listed.")});
    repair.steps.push_back(
        writeStore(scan.name, scan.status ? std::optional(scan.bytes) : std::nullopt, std::move(*bytes)));
    planning.replacesStore = planning.replacesStore || repair.selected;
}

void planSidecars(Planning& planning)
{
    for (const auto& sidecar : planning.scan.sidecars) {
        const bool isOld = sidecar.kind == Kind::OldTemporary;
        if ((isOld || sidecar.kind == Kind::InLock) && sidecar.isValid())
            planWhole(planning, sidecar);
        else if (isOld && sidecar.reading)
            planTorn(planning, sidecar);
    }
    planBackups(planning);
}

void planPromotionOf(Planning& planning, const std::string& version)
{
    const auto& scan = planning.scan;
    const auto& generations = planning.inspection.generations;
    const auto named = std::ranges::find_if(generations, [&](const Generation& generation) {
        return generation.id == version || generation.key() == version
               || joinPath(scan.tree.root(), generation.id) == canonicalPath(version);
    });
    const auto sidecar =
        named == generations.end() ? scan.sidecars.end() : std::ranges::find(scan.sidecars, named->id, &Sidecar::path);
    const bool isSpare = sidecar != scan.sidecars.end();
    if (named != generations.end() && !isSpare) {
        planning.plan.notes << Tr::tr("That is the store file itself.");
        return;
    }
    auto bytes = isSpare ? readAgain(scan, *sidecar) : readAnyFile(version);
    if (!bytes && !isSpare && bytes.error().isAbsent())
        return planning.plan.blockers.push_back(
            {Refusal::VersionUnknown,
             Tr::tr("“%1” is neither a file nor a version of this store. “versions” lists them.")
                 .arg(excerpt(version))});
    Repair repair{.id = "promote:" + version,
                  .repairClass = RepairClass::Choice,
                  .title = Tr::tr("Put %1 in the store's place").arg(excerpt(isSpare ? sidecar->path : version)),
                  .selected = true};
    promote(planning, repair, std::move(bytes));
    if (isSpare && repair.selected)
        planning.promotedSidecar = sidecar->path;
    if (isSpare && sidecar->kind == Kind::OldTemporary && sidecar->reading && repair.selected)
        repair.steps.push_back(setAside(*sidecar));
    planning.plan.repairs.push_back(std::move(repair));
}

} // namespace bindery::jsonrag
