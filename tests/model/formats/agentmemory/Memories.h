#pragma once

#include "tests/model/Inspecting.h"
#include "tests/support/MemoryStores.h"

namespace bindery::test::memory {

/// The findings that `wanted` picks, each as "code cause" without the "agentmemory." that all codes share. They are
/// sorted, and each is given once.
inline QString codesOf(const Inspection& inspection, const std::function<bool(const Finding&)>& wanted)
{
    QStringList codes;
    for (const auto& finding : inspection.findings) {
        if (wanted(finding))
            codes << (escapedForDisplay(finding.kind->code).section('.', 1) + ' ' + escapedForDisplay(finding.cause))
                         .trimmed();
    }
    codes.sort();
    codes.removeDuplicates();
    return codes.join("; ");
}

inline QString alarmsOf(const Inspection& inspection)
{
    return codesOf(inspection, [](const Finding& finding) { return finding.severity != Severity::Info; });
}

/// The first finding with this code, or one whose count is 0.
inline Finding findingOf(const Inspection& inspection, const std::string& code)
{
    for (const auto& finding : inspection.findings) {
        if (finding.kind->code == "agentmemory." + code)
            return finding;
    }
    return {.count = 0};
}

/// The ids of the items that have this facet, sorted and separated by spaces.
inline QString idsWith(const Inspection& inspection, std::string_view facet)
{
    QStringList ids;
    for (const auto& item : inspection.items) {
        if ((item.facets & inspection.facetBit(facet)) != 0)
            ids << escapedForDisplay(item.id);
    }
    ids.sort();
    return ids.join(' ');
}

} // namespace bindery::test::memory
