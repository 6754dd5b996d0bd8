#pragma once

#include "model/formats/wiki/Scan.h"
#include "model/store/Formats.h"
#include "model/store/Words.h"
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
            problems
                << (shown(finding.kind->code).mid(5) + ' ' + finding.place() + ' ' + shown(finding.cause)).trimmed();
    }
    return problems.join("; ");
}

/// The keys of the items that have this facet, separated by spaces.
inline QString keysWith(const Inspection& inspection, std::string_view facet)
{
    QStringList keys;
    for (const auto& item : inspection.items) {
        if ((item.facets & inspection.facetBit(facet)) != 0)
            keys << shown(item.key);
    }
    return keys.join(' ');
}

inline QString keysOf(const Inspection& inspection)
{
    QStringList keys;
    for (const auto& item : inspection.items)
        keys << shown(item.key);
    return keys.join(' ');
}

/// -1 for a figure that is absent or was not measured.
inline int figureOf(const Inspection& inspection, std::string_view id)
{
    const auto found = std::ranges::find(inspection.figures, id, &Figure::id);
    return found != inspection.figures.end() && found->value ? static_cast<int>(*found->value) : -1;
}

} // namespace bindery::test
