#pragma once

#include "model/formats/wiki/Scan.h"
#include "model/store/Formats.h"
#include "model/store/Labels.h"
#include "tests/support/Suite.h"
#include "tests/support/Wikis.h"

namespace bindery::test {

inline Inspection inspect(const Store& store)
{
    Progress progress;
    const FakeClock clock;
    return formatOf(store).inspect(store, {progress, clock});
}

/// The pk store that writePkWiki() puts at "kb".
inline Inspection inspectPk(const Sandbox& sandbox)
{
    return inspect({"pk", sandbox.path("kb"), "wiki"});
}

/// The warnings and errors, each as "code place cause", without the "wiki." that all codes share.
inline QString problemsOf(const Inspection& inspection)
{
    QStringList problems;
    for (const auto& finding : inspection.findings) {
        if (finding.severity != Severity::Info)
            problems << (escapedForDisplay(finding.kind->code).mid(5) + ' ' + finding.place() + ' '
                         + escapedForDisplay(finding.cause))
                            .trimmed();
    }
    return problems.join("; ");
}

/// The keys of the items that have this facet, separated by spaces.
inline QString keysWith(const Inspection& inspection, std::string_view facet)
{
    QStringList keys;
    for (const auto& item : inspection.items) {
        if ((item.facets & inspection.facetBit(facet)) != 0)
            keys << escapedForDisplay(item.key);
    }
    return keys.join(' ');
}

inline QString keysOf(const Inspection& inspection)
{
    QStringList keys;
    for (const auto& item : inspection.items)
        keys << escapedForDisplay(item.key);
    return keys.join(' ');
}

/// -1 for a figure that is absent or was not measured.
inline int statisticOf(const Inspection& inspection, std::string_view id)
{
    const auto found = std::ranges::find(inspection.statistics, id, &Statistic::id);
    return found != inspection.statistics.end() && found->value ? static_cast<int>(*found->value) : -1;
}

} // namespace bindery::test
