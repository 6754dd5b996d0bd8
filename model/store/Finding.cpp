#include "model/store/Finding.h"

#include "model/Tr.h"

#include <algorithm>
#include <map>

namespace bindery {

QString FindingKind::summaryFor(std::size_t count) const
{
    return QCoreApplication::translate("bindery", summary, nullptr, plural(count));
}

Category Finding::category() const
{
    return severity == Severity::Info ? std::min(kind->category, Category::Quality) : kind->category;
}

std::string Finding::identity() const
{
    return std::string(kind->code) + ' ' + path + (subject.empty() ? "" : " # " + subject);
}

QString Finding::place() const
{
    auto text =
        offset ? Tr::tr("%1, byte %2").arg(escapedForDisplay(path), QString::number(*offset)) : escapedForDisplay(path);
    if (position.line > 0)
        text += ':' + QString::number(position.line);
    if (position.column > 0)
        text += ':' + QString::number(position.column);
    return text;
}

QString FindingGroup::Row::place(const std::vector<Finding>& findings) const
{
    const auto own = findings[first].place();
    return others == 0 ? own : Tr::tr("%1 and %n more", nullptr, plural(others)).arg(own);
}

std::vector<FindingGroup> groupFindings(const std::vector<Finding>& findings, bool areIgnored)
{
    std::vector<FindingGroup> groups;
    std::map<std::pair<std::ptrdiff_t, std::string_view>, std::size_t> rowOfCause;
    for (std::size_t index = 0; index < findings.size(); ++index) {
        const auto& finding = findings[index];
        if (finding.isIgnored != areIgnored)
            continue;
        auto group = std::ranges::find_if(groups, [&](const FindingGroup& known) {
            return known.kind == finding.kind && known.severity == finding.severity;
        });
        if (group == groups.end())
            group = groups.insert(group, {finding.kind, finding.severity});
        group->count += finding.count;
        group->members.push_back(index);
        const auto next = group->rows.size();
        const auto row =
            finding.sharedCause.empty()
                ? next
                : rowOfCause.try_emplace({group - groups.begin(), finding.sharedCause}, next).first->second;
        if (row == next)
            group->rows.push_back({index});
        else
            ++group->rows[row].others;
    }
    std::ranges::stable_sort(groups, std::greater(), &FindingGroup::severity);
    return groups;
}

} // namespace bindery
