#include "model/formats/agentmemory/OnlyCopies.h"

#include "model/Tr.h"
#include "model/io/Limits.h"
#include "model/io/Parallel.h"
#include "model/io/Text.h"

#include <algorithm>
#include <ranges>

namespace bindery::agentmemory {
namespace {

/// Nothing unless the worker would load this entry.
std::optional<StoredVector> parseEntry(std::string_view entry)
{
    const auto pair = json::array(entry);
    if (!pair || pair->size() != 2 || firstInvalidUtf8(entry))
        return std::nullopt;
    const auto fields = json::object(pair->back()).value_or(json::Object());
    const auto dimension = dimensionOf(json::string(fields["embedding"]).value_or("")).value_or(0);
    if (dimension == 0 || !json::string(fields["sessionId"]))
        return std::nullopt;
    return StoredVector{json::string(pair->front()).value_or(""), dimension, entry};
}

/// What one generation that is not live holds beyond the live index.
struct Surplus {
    ShardSet* generation = nullptr;
    std::vector<ShardSet::Vector> vectors;
    /// It names a document that the live index lacks, and whose row may lie in a file that does not load.
    bool namesUnreadRow = false;
    bool wasRead = true;
};

class OnlyCopySearch
{
public:
    OnlyCopySearch(Scan& scan, const UserData& data, const Progress& progress)
        : m_scan(scan)
        , m_data(data)
        , m_progress(progress)
    {
    }

    void run()
    {
        auto& [words, vectors] = m_scan.indexes;
        if (vectors.isSound() || vectors.layout == Index::Layout::None) {
            findUnembedded(vectors);
            if (!m_scan.unembeddedIds.empty() || !m_scan.rowIds || !m_data.unsettledIds.empty())
                search(vectors, &OnlyCopySearch::readVectors);
        }
        // The terms of a row can be worked out again, unless they are all that is left of it.
        if (words.isSound() && !m_scan.rowIds)
            search(words, &OnlyCopySearch::readWords);
    }

private:
    using Reader = void (OnlyCopySearch::*)(Surplus&) const;

    void findUnembedded(const Index& index)
    {
        for (const auto& row : m_data.rows) {
            if (!row.isSuperseded && !row.isUncompressed && !(index.content && index.content->holds(row.item.id)))
                m_scan.unembeddedIds.push_back(row.item.id);
        }
        std::ranges::sort(m_scan.unembeddedIds);
    }

    bool mayBeUnreadRow(const Index& index, std::string_view id) const
    {
        if (m_scan.rowIds && !m_data.unsettledIds.contains(id))
            return false;
        return !std::ranges::binary_search(m_data.loadedIds, id, std::less())
               && !(index.listsDocuments() && index.content->holds(id));
    }

    void readVectors(Surplus& surplus) const
    {
        const auto& index = m_scan.index(IndexKind::Vectors);
        surplus.wasRead = readWholeVectors(
            m_scan.tree, *surplus.generation, m_progress,
            [&](std::string_view id) { return m_scan.lacksVector(id) || mayBeUnreadRow(index, id); },
            [&](const StoredVector& vector) {
                if (m_scan.lacksVector(vector.id))
                    surplus.vectors.push_back({vector.id, vector.dimension});
                else
                    surplus.namesUnreadRow = true;
            });
    }

    void readWords(Surplus& surplus) const
    {
        IdFinder finder("\"", "");
        surplus.wasRead = salvageShards(m_scan.tree, surplus.generation->shardSlots(), m_progress,
                                        [&](std::string_view piece, bool continues) {
                                            if (!continues)
                                                finder.skip();
                                            finder.feed(piece);
                                        });
        surplus.namesUnreadRow = std::ranges::any_of(
            finder.ids(), [&](const std::string& id) { return mayBeUnreadRow(m_scan.index(IndexKind::Bm25), id); });
    }

    /// The generations that a repair may take away, in the order in which they are relied on to keep a vector.
    static std::vector<Surplus> candidatesOf(Index& index)
    {
        std::vector<Surplus> candidates;
        for (auto& generation : std::views::reverse(index.generations)) {
            if (generation.role == GenerationRole::Orphan || generation.role == GenerationRole::Newer
                || index.layout == Index::Layout::None)
                candidates.push_back({&generation});
        }
        std::ranges::stable_partition(
            candidates, [](const Surplus& surplus) { return surplus.generation->role == GenerationRole::Orphan; });
        return candidates;
    }

    void search(Index& index, Reader read)
    {
        auto candidates = candidatesOf(index);
        inParallel(candidates.size(), 1, [&](std::size_t at, std::size_t) { (this->*read)(candidates[at]); });
        // A leaking store can have hundreds of copies of one vector, and one of them is enough.
        std::set<ShardSet::Vector> kept;
        for (auto& [generation, vectors, namesUnreadRow, wasRead] : candidates) {
            for (auto& vector : vectors) {
                if (kept.insert(vector).second)
                    generation->onlyVectors.push_back(std::move(vector));
            }
            if (namesUnreadRow)
                index.whyHeld =
                    Tr::tr("Generation %1 may hold all that is left of rows in a file that the engine does not load. "
                           "Settle that file first.")
                        .arg(escapedForDisplay(generation->id));
            else if (!wasRead)
                index.whyHeld = Tr::tr("Generation %1 could not be read, and may hold what the live index lacks. Make "
                                       "each of its shards one plain, readable file, then scan again.")
                                    .arg(escapedForDisplay(generation->id));
        }
    }

    Scan& m_scan;
    const UserData& m_data;
    const Progress& m_progress;
};

} // namespace

bool readWholeVectors(const ReadOnlyTree& tree, const ShardSet& generation, const Progress& progress,
                      const std::function<bool(std::string_view id)>& wanted,
                      const std::function<void(const StoredVector&)>& take)
{
    constexpr std::string_view opening = "[\"";
    constexpr std::string_view closing = "}]";
    constexpr std::size_t longestEntry = limits::mebibyte;
    std::string text;
    return salvageShards(tree, generation.shardSlots(), progress, [&](std::string_view piece, bool continues) {
        if (!continues || text.size() > longestEntry)
            text.clear();
        std::string_view rest = text.append(piece);
        for (auto end = rest.find(closing); end != std::string_view::npos; end = rest.find(closing)) {
            auto entry = rest.substr(0, end + closing.size());
            rest.remove_prefix(entry.size());
            entry.remove_prefix(std::min(entry.find(opening), entry.size()));
            if (entry.empty())
                continue;
            const auto spelt = entry.substr(opening.size(), entry.find('"', opening.size()) - opening.size());
            if (!spelt.contains('\\') && !wanted(spelt))
                continue;
            if (const auto vector = parseEntry(entry); vector && wanted(vector->id))
                take(*vector);
        }
        text.erase(0, text.size() - rest.size());
    });
}

void findOnlyCopies(Scan& scan, const UserData& data, const Progress& progress)
{
    OnlyCopySearch(scan, data, progress).run();
}

} // namespace bindery::agentmemory
