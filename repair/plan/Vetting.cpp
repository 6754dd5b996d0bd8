#include "repair/plan/Vetting.h"

#include "model/Tr.h"
#include "model/io/Paths.h"
#include "model/records/Losses.h"
#include "model/store/Formats.h"
#include "repair/plan/Repairer.h"

#include <algorithm>

namespace bindery {
namespace {

/// A write puts a new file in the place of the old. Returns false if it has refused the repair for that.
bool vetHardLink(Repair& repair, const Step& step, const Store& store)
{
    const auto path = escapedForDisplay(step.path);
    if (formatOf(store).shape() == Shape::FileForEachItem) {
        repair.refuse(Tr::tr("“%1” has another hard link, and a repair would make two separate files of them. Correct "
                             "it in an editor, or put a copy of it in its place if the other is only a backup.")
                          .arg(path));
        return false;
    }
    // The owner does the same each time that it saves.
    repair.details << (step.is<WriteFile>() ? Tr::tr("“%1” has another hard link, which keeps the old content.")
                                            : Tr::tr("“%1” has another hard link, which changes with it."))
                          .arg(path);
    return true;
}

std::uint64_t sharedBytesOf(const ReadOnlyTree& tree, const std::string& path, const FileStatus& status)
{
    const auto ofFile = [](const FileStatus& file) { return file.links > 1 ? file.size : 0; };
    if (status.kind != FileKind::Folder)
        return ofFile(status);
    std::uint64_t bytes = 0;
    const auto folder = tree.openFolder(path);
    const auto stamp = folder ? FolderStamp::of(folder->get(), path).value_or(FolderStamp()) : FolderStamp();
    for (const auto& [name, file] : stamp.entries)
        bytes += ofFile(file);
    return bytes;
}

/// Returns false if it has refused the repair.
bool vetLinksOf(Step& step, Repair& repair, const Store& store, const ReadOnlyTree& tree)
{
    const auto status = tree.status(step.path);
    if (!status)
        return true;
    if (status->kind != (step.movesFolder() ? FileKind::Folder : FileKind::Regular) && step.changesData()) {
        repair.refuse(Tr::tr("“%1” is a symbolic link, and Bindery never writes through one. Repair the file "
                             "that it leads to.")
                          .arg(escapedForDisplay(step.path)));
        return false;
    }
    if (step.is<SetAside>())
        step.get<SetAside>().sharedBytes = std::min(step.bytes, sharedBytesOf(tree, step.path, *status));
    const bool isRewritten = step.is<WriteFile>() || step.is<EditDatabase>();
    return status->links <= 1 || !isRewritten || vetHardLink(repair, step, store);
}

/// A page that gets its end back loses nothing, nor do the zeros that a power cut left in its place.
bool onlyContinues(const WriteFile::Held& held, const Store& store)
{
    const auto kept = std::string_view(held.oldBytes).substr(0, held.oldBytes.find_last_not_of('\0') + 1);
    return formatOf(store).shape() == Shape::FileForEachItem
           && withoutBom(held.newBytes).starts_with(trimmedEnd(withoutBom(kept)));
}

std::vector<Loss> lossesOfReplacing(const Step& step, const Inspection& inspection)
{
    const auto& held = *step.get<WriteFile>().held();
    if (onlyContinues(held, inspection.store))
        return {};
    const auto digestsOf = [&](const std::string& bytes) -> Result<RecordDigests> {
        RecordDigests digests;
        BINDERY_TRY(repairCapabilityOf<Salvager>(inspection.store)->salvage(inspection, step.path, bytes, digests));
        return digests;
    };
    return findLosses(step.path, digestsOf(held.oldBytes), digestsOf(held.newBytes));
}

} // namespace

bool isJudgedByFile(const Step& step, const Store& store)
{
    const auto* write = step.as<WriteFile>();
    return write != nullptr && write->held() != nullptr && step.before
           && repairCapabilityOf<Salvager>(store) != nullptr;
}

void vetLinks(Repair& repair, const Store& store, const ReadOnlyTree& tree)
{
    // Refusing empties the repair's lists, so each loop ends there.
    for (const auto& path : repair.unbuiltWrites) {
        if (Step write{.operation = WriteFile(), .path = path}; !vetLinksOf(write, repair, store, tree))
            return;
    }
    for (auto& step : repair.steps) {
        if (!vetLinksOf(step, repair, store, tree))
            return;
    }
}

void vet(Repair& repair, const Inspection& inspection, const ReadOnlyTree& tree)
{
    vetLinks(repair, inspection.store, tree);
    for (const auto& step : repair.steps) {
        if (isJudgedByFile(step, inspection.store) && !step.comesBackUnchanged())
            // What a removal is there to remove is listed already.
            std::ranges::copy_if(lossesOfReplacing(step, inspection), std::back_inserter(repair.losses),
                                 [&](const Loss& loss) { return !repair.removes.contains(loss.identity()); });
    }
}

} // namespace bindery
