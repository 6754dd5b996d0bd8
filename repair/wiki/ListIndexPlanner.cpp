#include "model/Tr.h"
#include "model/wiki/Codes.h"
#include "repair/wiki/Holdings.h"
#include "repair/wiki/ListIndexEditor.h"
#include "repair/wiki/Planning.h"

namespace bindery::wiki {
namespace {

void planIndex(Planning& planning, const ListIndex& index)
{
    const auto& path = index.file->path;
    Repair repair{.id = "wiki.index:" + path, .title = Tr::tr("Update %1").arg(shown(path))};
    Repair refused{.id = "wiki.index.style:" + path, .title = repair.title};
    ListIndexEditor editor(index);

    const auto removeLine = [&](const ListLine& line, const FindingKind& kind, const QString& sentence) {
        planning.answer(line.standsAlone ? repair : refused, kind, path, line.line);
        if (!line.standsAlone)
            return;
        editor.remove(line);
        repair.details << sentence.arg(QString::number(line.line), excerpt(line.target, 120));
    };
    for (const auto at : index.dead) {
        const auto& line = index.lines[at];
        removeLine(line, kinds::deadLine, Tr::tr("Remove line %1, because “%2” does not exist."));
        if (const auto* page = line.standsAlone ? failingPageMeantBy(planning.scan(), path, line.target) : nullptr) {
            repair.repairClass = RepairClass::Choice;
            repair.details
                << Tr::tr("That line may be all that lists “%1”, which does not parse.").arg(shown(page->path));
        }
    }
    for (const auto at : index.repeated)
        removeLine(index.lines[at], kinds::repeatedLine, Tr::tr("Remove line %1, which repeats “%2”."));

    const auto noteAddition = [&](bool added, const std::string& target) {
        planning.answer(added ? repair : refused, kinds::unlisted, target);
        if (added)
            repair.details << Tr::tr("Add a line for “%1”.").arg(shown(target));
    };
    // A name that is not UTF-8 cannot be written into a link.
    for (const auto* page : index.unlistedPages)
        noteAddition(!firstInvalidUtf8(page->path) && editor.addPage(*page), page->path);
    for (const auto& child : index.unlistedIndexes)
        noteAddition(!firstInvalidUtf8(child) && editor.addFolder(child), child);

    if (!refused.answers.empty() && index.listsAnything) {
        refused.refuse(Tr::tr("Bindery does not recognise the style of these entries. Edit the index yourself."));
        planning.add(std::move(refused));
    }
    if (repair.details.isEmpty())
        return;
    if (repair.answers.empty())
        repair.codes = planning.pageCodes();
    repair.steps = {Step::write(path, index.file->bytes, editor.result())};
    planning.decide(repair);
    if (planning.pages().empty())
        repair.refuse(
            Tr::tr("No pages were found at all, so this may be a partial checkout. Restore the pages, or empty "
                   "the index yourself."));
    planning.add(std::move(repair));
}

} // namespace

void planListIndexes(Planning& planning)
{
    const auto& scan = planning.scan();
    std::optional<std::vector<ListIndex>> afterPageRepairs;
    if (!planning.pageCodes().empty())
        afterPageRepairs = checkListIndexes(scan.indexFiles, planning.pages(), scan.links(), scan.allIndexesRead);
    for (const auto& index : afterPageRepairs ? *afterPageRepairs : scan.listIndexes)
        planIndex(planning, index);
}

} // namespace bindery::wiki
