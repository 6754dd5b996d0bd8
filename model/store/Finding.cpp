#include "model/store/Finding.h"

#include "model/Tr.h"

#include <algorithm>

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

std::vector<FindingGroup> groupFindings(const std::vector<Finding>& findings)
{
    std::vector<FindingGroup> groups;
    for (std::size_t index = 0; index < findings.size(); ++index) {
        const auto& finding = findings[index];
        auto group = std::ranges::find_if(groups, [&](const FindingGroup& known) {
            return known.kind == finding.kind && known.severity == finding.severity;
        });
        if (group == groups.end())
            group = groups.insert(group, {finding.kind, finding.severity});
        group->count += finding.count;
        group->members.push_back(index);
    }
    std::ranges::stable_sort(groups, std::greater(), &FindingGroup::severity);
    return groups;
}

} // namespace bindery
