#include "model/Tr.h"
#include "model/formats/agentmemory/Checks.h"
#include "model/formats/agentmemory/Codes.h"
#include "model/io/Limits.h"

#include <algorithm>

namespace bindery::agentmemory {
namespace {

/// Scopes that grow together, such as the nodes and the edges of the graph.
struct Family {
    std::string_view prefix;
    std::uint64_t bytes = 0;
    const ScopeFile* largest = nullptr;
};

std::string_view prefixOf(std::string_view scope)
{
    return scope.substr(0, scope.find(':', scope.find(':') + 1));
}

bool isGraph(const Family& family)
{
    return family.prefix == prefixOf(scopes::graphPrefix);
}

QString describe(const Family& family)
{
    const auto size = sizeText(family.bytes);
    if (family.prefix == scopes::auditPrefix)
        return Tr::tr("the audit log (%1)").arg(size);
    return isGraph(family) ? Tr::tr("the knowledge graph (%1)").arg(size)
                           : Tr::tr("“%1” (%2)").arg(excerpt(family.prefix), size);
}

QString remedyFor(const Family& family)
{
    if (family.prefix == scopes::auditPrefix)
        return Tr::tr("The audit log's rows about saving the index can be dropped, if it has any.");
    return isGraph(family)
               ? Tr::tr("Bindery leaves the graph alone, since only agentmemory knows which parts of it are in use.")
               : QString();
}

} // namespace

void checkSizes(const Checking& checking)
{
    constexpr std::uint64_t smallestReported = limits::mebibyte;
    constexpr std::uint64_t namedShare = 10;
    std::map<std::string_view, Family> families;
    std::uint64_t total = 0;
    std::uint64_t rows = 0;
    std::uint64_t others = 0;
    for (const auto& file : checking.scan.listing.files) {
        const auto size = file.status.size;
        total += size;
        if (holdsItems(file.scope) || file.scope == scopes::sessions) {
            rows += size;
        } else if (!file.scope.starts_with(scopes::indexPrefix)) {
            others += size;
            auto& family = families.try_emplace(prefixOf(file.scope), prefixOf(file.scope), 0, &file).first->second;
            family.bytes += size;
            family.largest = size > family.largest->status.size ? &file : family.largest;
        }
    }
    if (others < smallestReported || others < 2 * rows)
        return;
    std::vector<Family> named;
    named.reserve(families.size());
    for (const auto& [prefix, family] : families)
        named.push_back(family);
    std::ranges::stable_sort(named, std::greater(), &Family::bytes);
    std::uint64_t bytes = 0;
    QStringList parts;
    QStringList remedies;
    for (const auto& family : named) {
        if (!parts.isEmpty() && family.bytes < others / namedShare)
            break;
        bytes += family.bytes;
        parts << describe(family);
        remedies << remedyFor(family);
    }
    checking
        .report(kinds::bloatedScope, Severity::Info, named.front().largest->name,
                Tr::tr("%1 percent of the store is %2, beside %3 of memories, observations and sessions. The engine "
                       "keeps all of it in memory, and rewrites a whole file for each change to it.")
                    .arg(QString::number(bytes * 100 / total), parts.join(Tr::tr(" and ")), sizeText(rows)),
                remedies.join(' ').simplified())
        .count = static_cast<std::size_t>(parts.size());
}

} // namespace bindery::agentmemory
