#pragma once

#include "model/wiki/Scan.h"
#include "repair/core/Planning.h"

#include <deque>

namespace bindery::wiki {

/// What the parts of the wiki planner share while they add to one plan.
class Planning
{
public:
    Planning(const Inspection& inspection, const Selection& selection, const Tree& tree, Plan& plan);

    const Inspection& inspection() const { return m_inspection; }
    const Scan& scan() const { return m_scan; }
    const Tree& tree() const { return m_tree; }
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
    void add(Repair repair) { m_plan.repairs.push_back(std::move(repair)); }
    /// Makes later repairs see `after` in place of `before`.
    void replacePage(const Page& before, Page after, const Repair& repair);

private:
    const Inspection& m_inspection;
    const Scan& m_scan;
    const Selection& m_selection;
    const Tree& m_tree;
    Plan& m_plan;
    PageView m_pages;
    std::deque<Page> m_mendedPages;
    std::set<std::string_view> m_pageCodes;
    std::unordered_multimap<std::string_view, std::size_t> m_findingsByPath;
};

/// Has a preview highlight the Markdown files among its steps.
void markLanguage(Repair& repair);

void planPages(Planning& planning);
void planPkIndex(Planning& planning);
void planListIndexes(Planning& planning);
void planSnapshots(Planning& planning);
void planTemporaryFiles(Planning& planning);

} // namespace bindery::wiki
