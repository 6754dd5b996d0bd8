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

inline Document open(const Inspection& inspection, const std::string& key)
{
    return inspection.details->open(inspection, key);
}

/// Where each link of a page leads: a path, or the reason why there is none. A "#" says that a part of it is missing.
inline QString destinationsOf(const Inspection& inspection, std::string_view key)
{
    using Kind = wiki::Destination::Kind;
    static const std::map<Kind, QString> reasons{{Kind::Broken, "broken"},
                                                 {Kind::External, "external"},
                                                 {Kind::Unchecked, "unchecked"},
                                                 {Kind::Unwritten, "unwritten"},
                                                 {Kind::Address, "address"}};
    const auto& scan = wiki::scanOf(inspection);
    QStringList found;
    for (const auto& link : scan.findPage(key)->links) {
        const auto reason = reasons.find(link.destination.kind);
        found << (reason != reasons.end() ? reason->second : escapedForDisplay(scan.links().pathOf(link.destination)))
                     + (link.destination.lacksAnchor ? "#" : "");
    }
    return found.join(' ');
}

inline std::string repeated(std::string_view text, std::size_t count)
{
    std::string all;
    while (count-- > 0)
        all += text;
    return all;
}

/// -1 for a figure that is absent or was not measured.
inline int statisticOf(const Inspection& inspection, std::string_view id)
{
    const auto found = std::ranges::find(inspection.statistics, id, &Statistic::id);
    return found != inspection.statistics.end() && found->value ? static_cast<int>(*found->value) : -1;
}

} // namespace bindery::test
