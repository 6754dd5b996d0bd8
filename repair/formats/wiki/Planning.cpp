#include "repair/formats/wiki/Planning.h"

#include "model/Tr.h"
#include "model/formats/wiki/Attachments.h"
#include "model/formats/wiki/Codes.h"
#include "model/io/Limits.h"
#include "model/io/Paths.h"
#include "model/versions/ContentDiff.h"
#include "repair/plan/Judge.h"

#include <algorithm>
#include <limits>
#include <unordered_set>

namespace bindery::wiki {

Planning::Planning(const Inspection& inspection, const Selection& selection, const ReadOnlyTree& tree, Plan& plan)
    : m_inspection(inspection)
    , m_scan(scanOf(inspection))
    , m_selection(selection)
    , m_tree(tree)
    , m_plan(plan)
    , m_gap(m_scan.gap())
    , m_pages(m_scan.view)
{
    for (std::size_t index = 0; index < inspection.findings.size(); ++index) {
        if (const auto& finding = inspection.findings[index]; finding.kind != &kinds::brokenLink)
            m_findingsByPlace.emplace(
                std::tuple(finding.kind->code, std::string_view(finding.path), finding.position.line), index);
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
    const auto last =
        m_findingsByPlace.upper_bound({kind.code, path, line == 0 ? std::numeric_limits<int>::max() : line});
    for (auto found = m_findingsByPlace.lower_bound({kind.code, path, line}); found != last; ++found)
        answerFinding(repair, found->second);
}

void Planning::answerFinding(Repair& repair, std::size_t finding) const
{
    repair.answers.push_back(finding);
    repair.codes.insert(m_inspection.findings[finding].kind->code);
}

void Planning::add(Repair repair)
{
    for (std::size_t step = 0; repair.selected && step < repair.steps.size(); ++step) {
        if (repair.steps[step].is<WriteFile>())
            m_lastWrites[repair.steps[step].path] = {m_plan.repairs.size(), step};
    }
    m_plan.repairs.push_back(std::move(repair));
}

bool Planning::isNamed(const Repair& repair) const
{
    return std::ranges::count(m_selection.chosen, repair.id, &Selection::Choice::name) > 0;
}

Result<std::string> Planning::contentOf(const Page& page) const
{
    if (const auto last = m_lastWrites.find(page.path); last != m_lastWrites.end())
        return m_plan.repairs[last->second.first].steps[last->second.second].get<WriteFile>().held()->newBytes;
    return asScanned(m_tree.read(page.path, limits::pageBytes), page.path, page.hash);
}

Page Planning::reparse(const Page& page, std::string_view bytes) const
{
    auto parsed = readPage(page.path, m_scan.bundle, bytes, m_scan.dialect, *m_scan.keeper);
    for (auto& link : parsed.links)
        link.destination = m_scan.links().resolve(page.path, link.target, link.syntax);
    return parsed;
}

void Planning::judgeEarly(Repair& repair) const
{
    if (isOffering())
        Judge{m_inspection, m_tree, m_selection, m_plan.purpose}(repair);
}

void Planning::replacePage(const Page& before, Page after, const Repair& repair)
{
    m_pages[static_cast<std::size_t>(&before - m_scan.pages.data())] = &m_mendedPages.emplace_back(std::move(after));
    m_pageCodes.insert(repair.codes.begin(), repair.codes.end());
}

QString quotation(std::string_view text)
{
    constexpr std::size_t longest = 500;
    return excerpt(text, longest);
}

QStringList quoteLinesOnlyIn(std::string_view going, std::string_view staying)
{
    constexpr std::size_t mostQuoted = 100;
    std::unordered_set<std::string_view> known{""};
    for (const auto line : linesOf(withoutBom(staying)))
        known.insert(trimmedEnd(line));
    QStringList sentences;
    std::size_t count = 0;
    for (const auto line : linesOf(withoutBom(going))) {
        if (known.insert(trimmedEnd(line)).second && count++ < mostQuoted)
            sentences << Tr::tr("Only this file has the line “%1”").arg(quotation(trimmedEnd(line)));
    }
    if (count > mostQuoted)
        sentences << Tr::tr("The same goes for %n more line(s).", nullptr, plural(count - mostQuoted));
    return sentences;
}

void doubtIfGuessed(Repair& repair, const Scan& scan)
{
    if (!scan.isGuessed || scan.dialect != Dialect::Pk)
        return;
    repair.repairClass = RepairClass::Choice;
    repair.details << Tr::tr("The pages look like pk's, but its index, log, lock and snapshots are not there, so this "
                             "may be another tool's folder.");
}

bool liesInBundle(const Scan& scan, const std::string& path)
{
    const auto inside = isPlainPath(path) ? pathBelow(scan.bundle, path) : std::nullopt;
    return inside && std::ranges::none_of(split(*inside, '/'), [&](std::string_view name) {
               return name == ".git" || isSkippedName(name, scan.dialect);
           });
}

void markLanguage(Repair& repair)
{
    for (auto& step : repair.steps) {
        auto* write = step.as<WriteFile>();
        if (write != nullptr && isPageName(step.path, Dialect::Markdown))
            write->language = "Markdown";
        else if (const auto type = fileTypeOf(step.path);
                 write != nullptr && (type == FileType::Image || type == FileType::Media))
            write->readable = [](std::string_view bytes) {
                return bytes.empty() ? std::string() : describeBinary(bytes).toStdString() + '\n';
            };
    }
}

} // namespace bindery::wiki
