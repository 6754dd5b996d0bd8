#include "repair/formats/wiki/WikiRepairer.h"

#include "model/Tr.h"
#include "model/formats/wiki/Codes.h"
#include "model/formats/wiki/Detection.h"
#include "model/io/FileIdentity.h"
#include "model/io/Paths.h"
#include "model/store/Formats.h"
#include "repair/formats/wiki/Planning.h"
#include "repair/formats/wiki/Salvage.h"

#include <algorithm>

namespace bindery::wiki {
namespace {

/// pk's `flock` on `.index.lock`. The file is never unlinked: a waiter would end up locking a file that has no name.
class PkLock final : public OwnerLock
{
public:
    explicit PkLock(Descriptor file)
        : m_file(std::move(file))
    {
    }

private:
    Descriptor m_file;
};

/// The Executor takes a page that comes or goes for another program's change, and would abort such a repair.
void postponeWhatRestsOnAllPages(Plan& plan)
{
    for (auto& repair : plan.repairs) {
        if (repair.dependsOnAllItems && repair.repairClass != RepairClass::Refused)
            repair.refuse(Tr::tr("It depends on which pages there are. Repair again afterwards."));
    }
}

} // namespace

const Format& WikiRepairer::format() const
{
    return *findFormat("pk");
}

void WikiRepairer::plan(const Inspection& inspection, const Selection& selection, Plan& plan) const
{
    const auto tree = ReadOnlyTree::open(inspection.store.root);
    if (!tree)
        return plan.blockers.push_back({Refusal::StoreUnreadable, tree.error().text()});
    // Pages come before the index that lists them, and a pointer moves before anything is set aside.
    Planning planning(inspection, selection, *tree, plan);
    planConflictCopies(planning);
    planDuplicates(planning);
    planPages(planning);
    planMergeConflicts(planning);
    planLinks(planning);
    planIndexPage(planning);
    if (planning.scan().dialect == Dialect::Pk)
        planPkIndex(planning);
    else
        planListIndexes(planning);
    planSnapshots(planning);
    planTemporaryFiles(planning);
    planAttachments(planning);
    std::ranges::for_each(plan.repairs, markLanguage);
    if (planning.changesWhichPagesThereAre())
        postponeWhatRestsOnAllPages(plan);

    const auto& scan = planning.scan();
    if (scan.dialect != Dialect::Pk || plan.isEmpty())
        return;
    if (const auto lock = scan.inBundle(lockName); !tree->status(lock) && !scan.isGuessed)
        plan.notes << Tr::tr("Bindery takes pk's lock, and the empty file %1 stays afterwards, as it does with pk.")
                          .arg(escapedForDisplay(lock));
    if (!planning.pageCodes().empty() && !scan.snapshots.empty())
        plan.notes << Tr::tr("Agents see repaired pages only after you run “pk snapshot”.");
}

Result<> WikiRepairer::salvage(const Inspection& inspection, const std::string& path, const std::string& bytes,
                               RecordSink& sink) const
{
    return salvageFile(scanOf(inspection), path, bytes, sink);
}

LockAttempt<OwnerLock> WikiRepairer::tryLock(const Store& store, const WritableFolder& root,
                                             const Clock& /*clock*/) const
{
    if (store.format != "pk")
        return std::make_unique<OwnerLock>();
    // A lock file would make a folder that only looks like pk's pass for pk's from then on.
    if (const auto tree = ReadOnlyTree::open(store.root); tree && isGuessed(store, *tree))
        return std::make_unique<OwnerLock>();
    const auto bundle = root.descend(store.content);
    BINDERY_TRY(bundle);
    const auto owner = bundle->attributes();
    BINDERY_TRY(owner);
    // Whoever may write to the folder must be able to open the lock.
    auto attributes = owner->withMode((owner->mode & 0666U) | 0600U);
    attributes.ownerIsRequired = attributes.user != ::geteuid() && attributes.mode != 0666U;
    auto file = bundle->tryLockFile(std::string(lockName), attributes);
    BINDERY_TRY(file);
    if (!*file)
        return lockIsHeld();
    return std::make_unique<PkLock>(std::move(*file));
}

/// A pk wiki's paths start with the name of its folder, or with that of the hidden one beside it.
std::string WikiRepairer::contentBehind(const Store& store, const std::vector<std::string>& paths) const
{
    std::string name(nameOf(locationOf(store)));
    const bool hasPrefix = std::ranges::any_of(paths, [&](const auto& path) { return path.starts_with(name + '/'); });
    if (store.content.empty() && hasPrefix && !FileIdentity::at(joinPath(store.root, name)))
        return name;
    if (!hasPrefix && std::ranges::any_of(paths, [](const auto& path) { return !path.starts_with('.'); }))
        return {};
    return store.content;
}

QString WikiRepairer::likelyWriter(const Inspection& inspection, const Finding& finding) const
{
    const auto& scan = scanOf(inspection);
    const auto* kind = finding.kind;
    if (kind == &kinds::repeatedLine || kind == &kinds::misordered || finding.cause == "repeated-key")
        return Tr::tr("The likely writer is git, merging both sides of the file.");
    if (finding.cause == "bom")
        return Tr::tr("The likely writer is an editor that saves “UTF-8 with BOM”.");
    if (kind == &kinds::unparseable || kind == &kinds::noType)
        return Tr::tr("The likely writer is an editor, an agent or a checkout that brought the old text back.");
    if (kind == &kinds::leftover || kind == &kinds::badPointer || kind == &kinds::tornSnapshot)
        return Tr::tr("The likely writer is a pk that was stopped in mid-write, or a checkout.");
    if (!scan.pkIndex)
        return Tr::tr("The likely writer is the tool that generates this index.");
    if (kind == &kinds::handWritten || kind == &kinds::indexMissing)
        return Tr::tr("The likely writer is an editor, a checkout, or an older pk that was stopped in mid-write.");
    return scan.pkIndex->hasVersionBlock
               ? Tr::tr("The likely writer is a pk 1.9 from before the index lock, or a checkout.")
               : Tr::tr("The likely writer is a pk 1.8, because the index has lost its version block.");
}

} // namespace bindery::wiki
