#include "repair/wiki/Planning.h"

#include "model/wiki/Codes.h"

#include <algorithm>

namespace bindery::wiki {

Planning::Planning(const Inspection& inspection, const Selection& selection, const Tree& tree, Plan& plan)
    : m_inspection(inspection)
    , m_scan(scanOf(inspection))
    , m_selection(selection)
    , m_tree(tree)
    , m_plan(plan)
    , m_pages(m_scan.view)
{
    for (std::size_t index = 0; index < inspection.findings.size(); ++index) {
        if (inspection.findings[index].kind != &kinds::brokenLink)
            m_findingsByPath.emplace(inspection.findings[index].path, index);
    }
}

Repair Planning::start(const FindingKind& kind, const std::string& path, const QString& title) const
{
    Repair repair{.id = std::string(kind.code) + ':' + path, .title = title, .codes = {kind.code}};
    answer(repair, kind, path);
    return repair;
}

void Planning::answer(Repair& repair, const FindingKind& kind, std::string_view path, int line) const
{
    const auto [first, last] = m_findingsByPath.equal_range(path);
    for (auto found = first; found != last; ++found) {
        const auto& finding = m_inspection.findings[found->second];
        if (finding.kind == &kind && (line == 0 || finding.position.line == line))
            answerFinding(repair, found->second);
    }
}

void Planning::answerFinding(Repair& repair, std::size_t finding) const
{
    repair.answers.push_back(finding);
    repair.codes.insert(m_inspection.findings[finding].kind->code);
}

void Planning::replacePage(const Page& before, Page after, const Repair& repair)
{
    m_pages[static_cast<std::size_t>(&before - m_scan.pages.data())] = &m_mendedPages.emplace_back(std::move(after));
    m_pageCodes.insert(repair.codes.begin(), repair.codes.end());
}

void markLanguage(Repair& repair)
{
    for (auto& step : repair.steps) {
        if (isPageName(step.path, Dialect::Markdown))
            step.language = "Markdown";
    }
}

} // namespace bindery::wiki
