#pragma once

#include "model/formats/wiki/Scan.h"
#include "repair/common/Planning.h"

#include <deque>
#include <map>

namespace bindery::wiki {

/// What the parts of the wiki planner share while they add to one plan.
class Planning
{
public:
    Planning(const Inspection& inspection, const Selection& selection, const ReadOnlyTree& tree, Plan& plan);

    const Inspection& inspection() const { return m_inspection; }
    const Scan& scan() const { return m_scan; }
    const ReadOnlyTree& tree() const { return m_tree; }
    /// The pages as the selected page repairs will leave them.
    const PageView& pages() const { return m_pages; }
    /// The finding codes of the selected page repairs.
    const std::set<std::string_view>& pageCodes() const { return m_pageCodes; }

    /// A safe repair that answers the findings of this kind at this path.
    Repair start(const FindingKind& kind, const std::string& path, const QString& title) const;
    /// With a line, only the findings on that line.
    void answer(Repair& repair, const FindingKind& kind, std::string_view path, int line = 0) const;
    void answerFinding(Repair& repair, std::size_t finding) const;
    void decide(Repair& repair) const { m_selection.decide(repair); }
    bool isOffering() const { return m_plan.isOffering(); }
    /// As Plan::build().
    void build(Repair& repair, const std::string& path, const std::function<void()>& addSteps) const
    {
        m_plan.build(repair, path, addSteps);
    }
    /// While offering, judges a repair that has been built and drops its bytes, so that they never add up.
    void judgeEarly(Repair& repair) const;
    /// As Scan::gap(), which visits every page.
    const std::optional<QString>& gap() const { return m_gap; }
    void add(Repair repair);
    void block(Refusal blocker) { m_plan.blockers.push_back(std::move(blocker)); }
    /// Whether the user asked for the repair by its id, and not by a code.
    bool isNamed(const Repair& repair) const;
    /// What the selected repairs so far leave in a page. It fails if the page has changed since the scan.
    Result<std::string> contentOf(const Page& page) const;
    Page reparse(const Page& page, std::string_view bytes) const;
    /// Makes later repairs see `after` in place of `before`.
    void replacePage(const Page& before, Page after, const Repair& repair);
    /// Says that a selected repair sets the page aside. It stays among pages().
    void removePage(const Page& page) { m_removedPages.insert(&page); }
    const std::set<const Page*>& removedPages() const { return m_removedPages; }
    /// Says that a selected repair creates a page.
    void addPage() { m_addsPages = true; }
    bool changesWhichPagesThereAre() const { return m_addsPages || !m_removedPages.empty(); }
    /// Says that a selected repair makes links lead to this file.
    void linkTo(const std::string& path) { m_newlyLinked.insert(path); }
    bool isNewlyLinked(const std::string& path) const { return m_newlyLinked.contains(path); }

private:
    const Inspection& m_inspection;
    const Scan& m_scan;
    const Selection& m_selection;
    const ReadOnlyTree& m_tree;
    Plan& m_plan;
    std::optional<QString> m_gap;
    PageView m_pages;
    std::deque<Page> m_mendedPages;
    std::set<std::string_view> m_pageCodes;
    std::set<const Page*> m_removedPages;
    bool m_addsPages = false;
    std::set<std::string> m_newlyLinked;
    /// By path, the places in the plan of the repair and of its step.
    std::map<std::string, std::pair<std::size_t, std::size_t>> m_lastWrites;
    /// By code, path and line.
    std::multimap<std::tuple<std::string_view, std::string_view, int>, std::size_t> m_findingsByPlace;
};

/// A path may come from a snapshot, a commit or another store, and none of those is trusted.
bool liesInBundle(const Scan& scan, const std::string& path);
/// Has a preview highlight the Markdown files among its steps, and describe those that are not text.
void markLanguage(Repair& repair);

/// A store's text for a preview that says what goes or is invented. Only a very long one is cut.
QString quotation(std::string_view text);
/// A sentence for each line of `going` that `staying` lacks, up to a few screens of them.
QStringList quoteLinesOnlyIn(std::string_view going, std::string_view staying);
/// Makes a safe repair a choice, where it is right only for pk and the store may be another tool's.
void doubtIfGuessed(Repair& repair, const Scan& scan);

void planConflictCopies(Planning& planning);
void planDuplicates(Planning& planning);
void planPages(Planning& planning);
void planMergeConflicts(Planning& planning);
void planLinks(Planning& planning);
void planIndexPage(Planning& planning);
void planAttachments(Planning& planning);
void planPkIndex(Planning& planning);
void planListIndexes(Planning& planning);
void planSnapshots(Planning& planning);
void planTemporaryFiles(Planning& planning);

} // namespace bindery::wiki
