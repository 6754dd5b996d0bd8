#include "repair/formats/agentmemory/Consequences.h"

#include "model/Tr.h"
#include "model/formats/agentmemory/OnlyCopies.h"

#include <algorithm>

namespace bindery::agentmemory {
namespace {

bool isWrittenByEveryRun(std::string_view scope)
{
    return scope.starts_with(scopes::indexPrefix) || scope == scopes::health || scope == scopes::auditPrefix;
}

/// The restored rows that agentmemory would have embedded, and that the live index lacks.
std::set<std::string, std::less<>> unembeddedIds(const Index& index, const Restoration& restoration)
{
    std::set<std::string, std::less<>> ids;
    for (const auto* entry : restoration.restored) {
        auto id = entry->key.substr(entry->key.find('/') + 1);
        if (!entry->isItem || (index.listsDocuments() && index.content->holds(id)))
            continue;
        const auto text = restoration.version.load(*entry).value_or("");
        const auto row = json::object(text).value_or(json::Object());
        if (row.has("title") && row["isLatest"] != "false")
            ids.insert(std::move(id));
    }
    return ids;
}

} // namespace

void noteEndOfUndo(Repair& repair)
{
    std::vector<std::string> written;
    for (const auto& step : repair.steps) {
        if (auto scope = scopeOfFile(step.path); scope && step.is<WriteFile>())
            written.push_back(std::move(*scope));
    }
    if (std::ranges::any_of(written, isWrittenByEveryRun))
        repair.details << Tr::tr("Starting agentmemory ends the undo of this repair: it rewrites what is changed here, "
                                 "at the latest when it stops.");
    else if (!written.empty())
        repair.details << Tr::tr("This can be undone until agentmemory next writes to the same file.");
}

void noteMissingVectors(const Scan& scan, const Restoration& restoration, Repair& repair)
{
    const auto& index = scan.index(IndexKind::Vectors);
    const auto ids = unembeddedIds(index, restoration);
    if (ids.empty())
        return;
    if (!index.listsDocuments()) {
        repair.details << (index.layout == Index::Layout::None
                               ? Tr::tr("A version holds no vectors, and this store has no vector index. If you use "
                                        "search by meaning, it will not find the restored rows.")
                               : Tr::tr("A version holds no vectors, and the live vector index cannot be read, so the "
                                        "restored rows may come back without theirs."));
        return;
    }
    std::set<std::string> stranded;
    const Progress unwatched;
    for (const auto& generation : index.generations) {
        if (generation.role == GenerationRole::Orphan || generation.role == GenerationRole::Newer)
            readWholeVectors(
                scan.tree, generation, unwatched, [&](std::string_view id) { return ids.contains(id); },
                [&](const StoredVector& vector) {
                    if (index.takes(vector.dimension))
                        stranded.insert(vector.id);
                });
    }
    for (const auto& id : ids)
        repair.partial.push_back({id, stranded.contains(id) ? Tr::tr("Its vector is only in an unused generation.")
                                                            : Tr::tr("It comes back without its vector.")});
    repair.details << Tr::tr(
                          "%n row(s) come back without a vector, such as %1, so search by meaning will not find them "
                          "until they are embedded again.",
                          nullptr, plural(ids.size()))
                          .arg(excerpt(*ids.begin()));
    if (!stranded.empty())
        repair.details << Tr::tr("An unused generation still has %n of those vector(s). Repair the store afterwards to "
                                 "bring them back.",
                                 nullptr, plural(stranded.size()));
}

} // namespace bindery::agentmemory
