#include "model/Tr.h"
#include "model/io/Limits.h"
#include "model/io/Paths.h"
#include "model/wiki/Codes.h"
#include "repair/wiki/PageEdits.h"
#include "repair/wiki/Planning.h"

#include <algorithm>

namespace bindery::wiki {
namespace {

struct Alternative {
    Repair::Option option;
    Decisions decisions;
};

/// Every combination of the decisions that mending a page turned out to need.
std::vector<Alternative> alternativesFor(const PageEdit& edit)
{
    std::vector<Alternative> keeps;
    for (std::size_t copy = 0; copy < edit.differingCopies; ++copy) {
        Repair::Option option{std::to_string(copy + 1), Tr::tr("Keep value number %1").arg(copy + 1)};
        if (copy == 0)
            option = {"first", Tr::tr("Keep the first value")};
        else if (copy + 1 == edit.differingCopies)
            option = {"last", Tr::tr("Keep the last value")};
        keeps.push_back({option, {copy}});
    }
    if (!edit.hadCommas)
        return keeps;
    std::vector<Alternative> all;
    for (const bool splits : {true, false}) {
        const Repair::Option option{splits ? "split" : "whole",
                                    splits ? Tr::tr("Split at the commas") : Tr::tr("Keep as one item")};
        if (keeps.empty())
            all.push_back({option, {0, splits}});
        for (const auto& keep : keeps)
            all.push_back({{keep.option.id + '+' + option.id, Tr::tr("%1; %2").arg(keep.option.label, option.label)},
                           {keep.decisions.keptCopy, splits}});
    }
    return all;
}

QString whyNoEdit(const Page& page, const Fault& remaining)
{
    const auto* first = blockingFault(page);
    if (first != nullptr && first->cause == remaining.cause && first->offset == remaining.offset)
        return Tr::tr("Bindery would have to guess what was meant, so this is yours to do.");
    return Tr::tr("The page would still not parse afterwards. %1 Correct it in an editor.")
        .arg(describe(remaining).message);
}

class PagePlanner
{
public:
    explicit PagePlanner(Planning& planning)
        : m_planning(planning)
        , m_scan(planning.scan())
    {
    }

    void plan(const Page& page)
    {
        const auto* fault = blockingFault(page);
        const bool lacksFrontmatter = (fault != nullptr && fault->cause == Cause::NoFrontmatter)
                                      || page.findRemark(Cause::NoFrontmatter) != nullptr;
        if (lacksFrontmatter || page.findRemark(Cause::NoType) != nullptr)
            planType(page);
        else if (fault != nullptr)
            planMending(page);
        for (const auto& remark : page.remarks) {
            if (remark.cause != Cause::ConflictMarkers && remark.cause != Cause::SecondFrontmatter)
                continue;
            auto repair = m_planning.start(
                remark.cause == Cause::ConflictMarkers ? kinds::conflictMarkers : kinds::secondFrontmatter, page.path,
                Tr::tr("Sort out the two versions in %1").arg(shown(nameOf(page.path))));
            repair.refuse(Tr::tr("Only you can tell which version is right. Correct it in an editor."));
            m_planning.add(std::move(repair));
        }
    }

private:
    /// The bytes that the scan judged. Keeping them all would make a scan's memory grow with the damage.
    std::optional<std::string> reread(const Page& page, Repair& repair) const
    {
        auto bytes = asScanned(m_planning.tree().read(page.path, limits::pageBytes), page.path, page.hash);
        if (bytes)
            return std::move(*bytes);
        repair.refuse(Tr::tr("%1. Scan again.").arg(bytes.error().text()));
        return std::nullopt;
    }

    void planMending(const Page& page)
    {
        auto repair = m_planning.start(page.fault ? kinds::unparseable : kinds::hiddenFrontmatter, page.path,
                                       Tr::tr("Fix %1").arg(shown(nameOf(page.path))));
        const auto bytes = reread(page, repair);
        if (!bytes)
            return m_planning.add(std::move(repair));
        auto edit = mendPage(page, m_scan.bundle, *bytes, m_scan.dialect, {});
        const auto alternatives = edit ? alternativesFor(*edit) : std::vector<Alternative>();
        std::ranges::transform(alternatives, std::back_inserter(repair.options), &Alternative::option);
        repair.repairClass = alternatives.empty() ? RepairClass::Safe : RepairClass::Choice;
        m_planning.decide(repair);
        for (const auto& [option, decisions] : alternatives) {
            if (option.id == repair.option)
                edit = mendPage(page, m_scan.bundle, *bytes, m_scan.dialect, decisions);
        }
        if (edit)
            return finish(page, std::move(repair), *bytes, std::move(*edit));
        repair.refuse(whyNoEdit(page, edit.error()));
        m_planning.add(std::move(repair));
    }

    void planType(const Page& page)
    {
        auto repair =
            m_planning.start(kinds::noType, page.path, Tr::tr("Give %1 a type").arg(shown(nameOf(page.path))));
        m_planning.answer(repair, kinds::unparseable, page.path);
        // The option is free text, so an option meant for another page's parse failure must not become a type.
        repair.codes = {kinds::noType.code};
        repair.repairClass = RepairClass::Choice;
        repair.options = {{"Reference", QStringLiteral("Reference")}};
        repair.freeOptionLabel = Tr::tr("Type");
        m_planning.decide(repair);
        const auto bytes = reread(page, repair);
        if (auto edit = bytes ? addType(page, m_scan.bundle, *bytes, m_scan.dialect, repair.option) : std::nullopt)
            return finish(page, std::move(repair), *bytes, std::move(*edit));
        if (bytes)
            repair.refuse(Tr::tr("The page would not parse with that type added. Correct it in an editor."));
        m_planning.add(std::move(repair));
    }

    void finish(const Page& page, Repair repair, const std::string& bytes, PageEdit edit)
    {
        repair.details = edit.sentences;
        repair.steps = {Step::write(page.path, bytes, std::move(edit.bytes))};
        if (const auto* rival = page.isOk() ? nullptr : holderOf(edit.page.id))
            repair.refuse(Tr::tr("Once it parses, it would share the id “%1” with “%2”, and pk would drop one of them. "
                                 "Give it another id in an editor.")
                              .arg(excerpt(edit.page.id), shown(rival->path)));
        else if (!m_planning.tree().has(page.path, FileKind::Regular))
            repair.refuse(Tr::tr("The page is a symbolic link, and Bindery never writes through one. Repair the file "
                                 "that it leads to."));
        if (repair.selected) {
            m_planning.replacePage(page, std::move(edit.page), repair);
            const auto* mended = m_planning.pages()[static_cast<std::size_t>(&page - m_scan.pages.data())];
            if (m_idsIndexed)
                m_pageById.emplace(mended->id, mended);
        }
        m_planning.add(std::move(repair));
    }

    /// The page that pk already serves under this id.
    const Page* holderOf(std::string_view id)
    {
        if (m_scan.dialect != Dialect::Pk)
            return nullptr;
        if (!std::exchange(m_idsIndexed, true)) {
            for (const auto* page : m_planning.pages()) {
                if (page->isOk())
                    m_pageById.emplace(page->id, page);
            }
        }
        const auto found = m_pageById.find(id);
        return found == m_pageById.end() ? nullptr : found->second;
    }

    Planning& m_planning;
    const Scan& m_scan;
    bool m_idsIndexed = false;
    std::unordered_map<std::string_view, const Page*> m_pageById;
};

} // namespace

void planPages(Planning& planning)
{
    PagePlanner planner(planning);
    for (const auto& page : planning.scan().pages) {
        if (page.state != ItemState::Unmeasured)
            planner.plan(page);
    }
}

} // namespace bindery::wiki
