#include "model/Tr.h"
#include "model/formats/wiki/Codes.h"
#include "model/formats/wiki/Fences.h"
#include "model/formats/wiki/Sites.h"
#include "model/io/Paths.h"
#include "repair/formats/wiki/ListIndexEditor.h"
#include "repair/formats/wiki/Planning.h"
#include "repair/formats/wiki/Salvage.h"

namespace bindery::wiki {
namespace {

/// A person or an unknown tool curates such an index. So whatever adds a line, or takes away words, is a choice of its
/// own. Each repair writes the file as the selected ones before it leave it.
class IndexPlanner
{
public:
    IndexPlanner(Planning& planning, const ListIndex& index)
        : m_planning(planning)
        , m_index(index)
        , m_path(index.file->path)
        , m_refused{.id = "wiki.index.style:" + m_path, .title = Tr::tr("Update %1").arg(escapedForDisplay(m_path))}
    {
    }

    void run()
    {
        tidy();
        removeDeadLines();
        addLines(false);
        addLines(true);
        if (!m_refused.answers.empty() && m_index.listsAnything) {
            m_refused.refuse(Tr::tr("Bindery does not recognise the style of these entries. Edit the index yourself."));
            m_planning.add(std::move(m_refused));
        }
    }

private:
    QString quote(const ListLine& line) const { return quotation(trimmed(lineAt(m_index.file->bytes, line.begin))); }

    /// Why the file may be something else than an index, whose every line would then be meant as it stands.
    std::optional<QString> findDoubt() const
    {
        if (m_planning.scan().isGuessed)
            return Tr::tr("This folder only looks like an OKF bundle, so the lines may be meant as they are.");
        const auto folder = joinPath(m_planning.tree().root(), parentOf(m_path));
        if (const auto generator = siteGeneratorAround(folder))
            return Tr::tr("The file is also part of a site (%1), whose links follow other rules.")
                .arg(escapedForDisplay(*generator));
        if (findConflictMarkers(m_index.file->bytes))
            return Tr::tr("The file holds an unfinished merge, and each side may need its lines.");
        return std::nullopt;
    }

    void tidy()
    {
        Repair repair{.id = "wiki.index:" + m_path, .title = m_refused.title};
        auto edits = m_edits;
        for (const auto at : m_index.misspelt) {
            const auto& line = m_index.lines[at];
            const auto target = editor().respell(edits, line);
            m_planning.answer(target ? repair : m_refused, kinds::deadLine, m_path, line.line);
            if (target)
                repair.details << Tr::tr("On line %1, change the link “%2” to “%3”, as the file is named.")
                                      .arg(QString::number(line.line), quotation(line.target), quotation(*target));
        }
        for (const auto at : m_index.repeated) {
            if (const auto& line = m_index.lines[at]; remove(repair, edits, line, kinds::repeatedLine))
                repair.details << Tr::tr("Remove line %1, which repeats an earlier one: “%2”")
                                      .arg(QString::number(line.line), quote(line));
        }
        if (const auto doubt = repair.details.isEmpty() ? std::nullopt : findDoubt()) {
            repair.repairClass = RepairClass::Choice;
            repair.details << *doubt;
        }
        offer(std::move(repair), std::move(edits));
    }

    void removeDeadLines()
    {
        auto repair = startChoice(kinds::deadLine, Tr::tr("Remove the dead lines from %1"));
        auto edits = m_edits;
        for (const auto at : m_index.dead) {
            const auto& line = m_index.lines[at];
            if (!remove(repair, edits, line, kinds::deadLine))
                continue;
            repair.details << Tr::tr("Remove line %1, whose page does not exist: “%2”")
                                  .arg(QString::number(line.line), quote(line));
            if (const auto* page = failingPageMeantBy(m_planning.scan(), m_path, line.target))
                repair.details << Tr::tr("That line may be all that lists “%1”, which does not parse.")
                                      .arg(escapedForDisplay(page->path));
        }
        offer(std::move(repair), std::move(edits));
    }

    /// The pages that generators leave out as a rule have a repair of their own, which only its id selects.
    void addLines(bool ofLeftOutPages)
    {
        auto repair = startChoice(kinds::unlisted, ofLeftOutPages ? Tr::tr("Add pages to %1 that are usually left out")
                                                                  : Tr::tr("Add the unlisted pages to %1"));
        auto edits = m_edits;
        const auto add = [&](const std::string& path, const auto& insert) {
            if (isLeftOutByCustom(path) != ofLeftOutPages)
                return;
            // A name that is not UTF-8 cannot be written into a link.
            const auto added = firstInvalidUtf8(path) ? std::nullopt : insert();
            m_planning.answer(added ? repair : m_refused, kinds::unlisted, path);
            if (!added)
                return;
            const auto line = quotation(trimmed(added->line));
            if (added->heading.empty())
                repair.details << Tr::tr("Add the line “%1”").arg(line);
            else
                repair.details << (added->isNewHeading ? Tr::tr("Under the new heading “%1”, add “%2”")
                                                       : Tr::tr("Under “%1”, add “%2”"))
                                      .arg(quotation(added->heading), line);
        };
        for (const auto* page : m_index.unlistedPages)
            add(page->path, [&] { return editor().addPage(edits, *page); });
        for (const auto& child : m_index.unlistedIndexes)
            add(child, [&] { return editor().addFolder(edits, child); });
        if (ofLeftOutPages) {
            repair.id = "wiki.index.left-out:" + m_path;
            repair.codes.clear();
        }
        offer(std::move(repair), std::move(edits));
    }

    Repair startChoice(const FindingKind& kind, const QString& title) const
    {
        return {.id = std::string(kind.code) + ':' + m_path,
                .repairClass = RepairClass::Choice,
                .title = title.arg(escapedForDisplay(m_path)),
                .codes = {kind.code}};
    }

    bool remove(Repair& repair, IndexEdits& edits, const ListLine& line, const FindingKind& kind)
    {
        m_planning.answer(line.standsAlone ? repair : m_refused, kind, m_path, line.line);
        if (line.standsAlone)
            edits.remove(line);
        return line.standsAlone;
    }

    void offer(Repair repair, IndexEdits edits)
    {
        if (repair.details.isEmpty())
            return;
        m_planning.build(repair, m_path, [&] {
            repair.steps.push_back(Step::write(m_path, editor().apply(m_edits), editor().apply(edits)));
        });
        m_planning.decide(repair);
        if (m_planning.pages().empty())
            repair.refuse(
                Tr::tr("No pages were found at all, so this may be a partial checkout. Restore the pages, or empty "
                       "the index yourself."));
        if (repair.selected)
            m_edits = std::move(edits);
        m_planning.add(std::move(repair));
    }

    /// Most indexes need no edit, and so no editor.
    const ListIndexEditor& editor() { return m_editor ? *m_editor : m_editor.emplace(m_index, m_planning.scan()); }

    Planning& m_planning;
    const ListIndex& m_index;
    const std::string& m_path;
    Repair m_refused;
    std::optional<ListIndexEditor> m_editor;
    /// Those of the selected repairs.
    IndexEdits m_edits;
};

} // namespace

void planListIndexes(Planning& planning)
{
    const auto& scan = planning.scan();
    std::optional<std::vector<ListIndex>> afterPageRepairs;
    if (!planning.pageCodes().empty())
        afterPageRepairs = checkListIndexes(scan.indexFiles, planning.pages(), scan.links(), scan.allIndexesRead);
    for (const auto& index : afterPageRepairs ? *afterPageRepairs : scan.listIndexes) {
        if (!findZeros(index.file->bytes))
            IndexPlanner(planning, index).run();
    }
}

} // namespace bindery::wiki
