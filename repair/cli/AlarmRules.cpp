#include "repair/cli/AlarmRules.h"

#include "model/Tr.h"
#include "model/store/Labels.h"
#include "repair/examine/Examination.h"

#include <fnmatch.h>

#include <algorithm>
#include <ranges>

namespace bindery::cli {
namespace {

bool isFindingCode(std::string_view word)
{
    return std::ranges::count(allFindingKinds(), word, &FindingKind::code) > 0;
}

} // namespace

std::expected<AlarmRules, QString> AlarmRules::parse(const std::vector<std::string>& failOn,
                                                     const std::vector<std::string>& ignore)
{
    AlarmRules rules;
    for (const auto& list : failOn) {
        for (const auto word : split(list, ',')) {
            if (!rules.addReasonToFail(word))
                return std::unexpected(Tr::tr("--fail-on takes a severity (info, warning, error), a category (damage, "
                                              "quality, stale, leftover) or a finding code. “%1” is none.")
                                           .arg(escapedForDisplay(word)));
        }
    }
    for (const auto& list : ignore) {
        for (const auto word : split(list, ',')) {
            const auto code = word.substr(0, word.find(':'));
            const auto glob = word.substr(std::min(code.size() + 1, word.size()));
            // An empty variable in a script must not widen what is ignored.
            if (!isFindingCode(code) || (glob.empty() && code != word))
                return std::unexpected(Tr::tr("--ignore takes a finding code, or a code, a colon and a pattern of "
                                              "paths. “%1” is neither.")
                                           .arg(escapedForDisplay(word)));
            rules.m_exemptions.push_back({std::string(code), std::string(glob)});
        }
    }
    return rules;
}

bool AlarmRules::addReasonToFail(std::string_view word)
{
    const auto id = fromUtf8Lossy(word);
    for (const auto severity : {Severity::Info, Severity::Warning, Severity::Error}) {
        if (idOf(severity) == id) {
            m_leastSeverity = std::min(severity, m_leastSeverity.value_or(severity));
            return true;
        }
    }
    for (const auto category : {Category::Leftover, Category::Stale, Category::Quality, Category::Damage}) {
        if (idOf(category) == id) {
            m_categories.insert(category);
            return true;
        }
    }
    m_codes.emplace(word);
    return isFindingCode(word);
}

bool AlarmRules::Exemption::covers(const Finding& finding, const Inspection& inspection) const
{
    const auto matches = [this](const std::string& path) { return ::fnmatch(glob.c_str(), path.c_str(), 0) == 0; };
    if (code != finding.kind->code || glob.empty())
        return code == finding.kind->code;
    const auto bit = inspection.facetBit(finding.facet);
    auto members = inspection.items | std::views::filter([&](const Item& item) {
                       return (item.facets & bit) != 0 && finding.mayBeAbout(item.key);
                   });
    // A finding about many items is covered only if each of them is.
    return bit != 0 && !members.empty() ? std::ranges::all_of(members, matches, &Item::key)
                                        : matches(finding.path) || matches(finding.documentKey());
}

void AlarmRules::markIgnored(Inspection& inspection) const
{
    for (auto& finding : inspection.findings)
        finding.isIgnored =
            std::ranges::any_of(m_exemptions, [&](const Exemption& it) { return it.covers(finding, inspection); });
}

bool AlarmRules::fails(const Inspection& inspection) const
{
    const auto least = isExplicit() ? m_leastSeverity : Severity::Warning;
    return inspection.verdict() == Verdict::Corrupt
           || std::ranges::any_of(inspection.findings, [&](const Finding& finding) {
                  return !finding.isIgnored
                         && ((least && finding.severity >= *least) || m_codes.contains(finding.kind->code)
                             || (finding.isFault() && m_categories.contains(finding.category())));
              });
}

} // namespace bindery::cli
