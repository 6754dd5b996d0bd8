#include "model/vectors/GraphBuilder.h"

#include "model/Tr.h"
#include "model/io/LargePages.h"
#include "model/io/Parallel.h"
#include "model/vectors/Beam.h"
#include "model/vectors/CompactVectors.h"
#include "model/vectors/LinkingIn.h"

#include <hnswlib/hnswlib.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>
#include <random>
#include <unordered_map>

namespace bindery {
namespace {

using Index = hnswlib::HierarchicalNSW<float>;
using Candidate = std::pair<float, hnswlib::tableint>;
using Candidates = std::priority_queue<Candidate, std::vector<Candidate>, Index::CompareByFirst>;

/// hnswlib's own spaces hold whole floats, and choose their instructions when they are compiled. In this one a point is
/// the number of its slot.
class Space final : public hnswlib::SpaceInterface<float>
{
public:
    explicit Space(CompactVectors& vectors)
        : m_vectors(vectors)
    {
    }

    std::size_t get_data_size() override { return sizeof(Slot); }
    void* get_dist_func_param() override { return &m_vectors; }
    hnswlib::DISTFUNC<float> get_dist_func() override
    {
        return [](const void* one, const void* other, const void* vectors) {
            return static_cast<const CompactVectors*>(vectors)->distance(*static_cast<const Slot*>(one),
                                                                         *static_cast<const Slot*>(other));
        };
    }

private:
    CompactVectors& m_vectors;
};

/// It tests many links before it acts on any, so that no test waits for the one before it or for a branch.
template <typename Test, typename Act>
void forEachWhere(std::span<const Slot> links, const Test& test, const Act& act)
{
    constexpr std::size_t atOnce = 64;
    for (std::size_t first = 0; first < links.size(); first += atOnce) {
        std::uint64_t passed = 0;
        for (std::size_t at = 0; at < std::min(atOnce, links.size() - first); ++at)
            passed |= std::uint64_t{test(links[first + at])} << at;
        for (; passed != 0; passed &= passed - 1)
            act(links[first + static_cast<std::size_t>(std::countr_zero(passed))]);
    }
}

/// On every core. It returns one of the failures, if there are any.
Result<> forEachSlot(std::size_t count, const std::function<Result<>(Slot)>& work)
{
    constexpr std::size_t slotsInRange = 4096;
    std::vector<Result<>> results(1 + (count / slotsInRange));
    inParallel(count, slotsInRange, [&](std::size_t begin, std::size_t end) {
        auto& result = results[begin / slotsInRange];
        for (auto slot = static_cast<Slot>(begin); slot < end && result; ++slot)
            result = work(slot);
    });
    const auto failed = std::ranges::find_if_not(results, &Result<>::has_value);
    return failed == results.end() ? Result<>() : *failed;
}

/// hnswlib's addPoint() on several threads gives another graph each time. So its two parts run apart here: the nodes of
/// a batch all search the graph as it stands, and then each older node takes its new links in a fixed order.
class Builder
{
public:
    Builder(const GraphSettings& settings, CompactVectors vectors, std::size_t count)
        : m_vectors(std::move(vectors))
        , m_space(m_vectors)
        , m_index(&m_space, count, settings.links, settings.buildBreadth)
        , m_count(count)
    {
        askForLargePages(m_index.data_level0_memory_, count * m_index.size_data_per_element_);
    }

    Result<> load(const VectorLoader& loader, std::size_t dimension)
    {
        BINDERY_TRY(forEachSlot(m_count, [&](Slot slot) -> Result<> {
            thread_local Vector values;
            values.resize(dimension);
            BINDERY_TRY(loader(slot, values));
            std::fill_n(m_index.get_linklist0(slot), 1 + m_index.maxM0_, 0);
            std::memcpy(m_index.getDataByInternalId(slot), &slot, sizeof slot);
            m_vectors.set(slot, values);
            return {};
        }));
        // By the hash of a vector, the last slot that has it.
        std::unordered_map<std::uint64_t, Slot> known(m_count);
        for (Slot slot = 0; slot < m_count; ++slot) {
            const auto [last, isFirst] = known.try_emplace(m_vectors.hashOf(slot), slot);
            if (isFirst)
                m_order.push_back(slot);
            else
                m_copies.emplace_back(std::exchange(last->second, slot), slot);
            const auto level = m_index.element_levels_[slot] = isFirst ? m_index.getRandomLevel(m_index.mult_) : 0;
            // hnswlib frees these, and prefetches one link past the last.
            const auto bytes = (m_index.size_links_per_element_ * static_cast<std::size_t>(level)) + sizeof(Slot);
            m_index.linkLists_[slot] = level > 0 ? static_cast<char*>(std::calloc(bytes, 1)) : nullptr;
            if (level > 0 && m_index.linkLists_[slot] == nullptr)
                throw std::bad_alloc();
            m_index.cur_element_count = slot + 1;
        }
        return {};
    }

    Result<> link(Progress& progress)
    {
        // The nodes of one batch cannot link to each other. So a batch is a small share of the graph, and the order is
        // shuffled, since a store has similar chunks side by side. The upper levels are finished first, so that they
        // can sort the rest by cluster.
        constexpr std::size_t nodesPerNewOne = 32;
        std::ranges::shuffle(m_order, std::mt19937(1));
        std::ranges::stable_sort(m_order, std::greater(), [this](Slot slot) { return levelOf(slot); });
        progress.begin(Progress::Phase::Linking, m_order.size());
        for (std::size_t done = 1; done < m_order.size();) {
            if (m_starts.empty() && levelOf(m_order[done]) == 0)
                gatherClusters(done);
            const auto size = std::min(1 + (done / nodesPerNewOne), m_order.size() - done);
            addBatch(std::span(m_order).subspan(done, size), progress);
            if (progress.cancelled())
                return cancelledReading();
            done += size;
        }
        return {};
    }

    SearchGraph graph() const
    {
        const auto originOf = [this](Slot slot) { return m_origins.empty() ? slot : m_origins[slot]; };
        SearchGraph graph{std::vector<SearchGraph::Node>(m_count), originOf(m_order.front())};
        for (Slot slot = 0; slot < m_count; ++slot) {
            auto& node = graph.nodes[originOf(slot)];
            for (int level = 0; level <= levelOf(slot); ++level) {
                auto& links = level == 0 ? node.lowest : node.upper.emplace_back();
                links.resize(linksOf(slot, level).size());
                std::ranges::transform(linksOf(slot, level), links.begin(), originOf);
            }
        }
        // A copy gets the links of the one before it, which gets a link to the copy in place of its farthest.
        for (const auto& [before, copy] : m_copies) {
            auto& links = graph.nodes[before].lowest;
            graph.nodes[copy].lowest = links;
            if (links.size() == m_index.maxM0_)
                links.erase(links.begin());
            links.push_back(copy);
        }
        return graph;
    }

private:
    struct BackLink {
        Slot from = 0;
        int level = 0;
        Slot to = 0;
    };

    int levelOf(Slot slot) const { return m_index.element_levels_[slot]; }

    Candidate candidateAt(Slot slot, Slot query) const { return {m_vectors.distance(query, slot), slot}; }

    std::span<Slot> linksOf(Slot slot, int level) const
    {
        auto* list = m_index.get_linklist_at_level(slot, level);
        return {list + 1, *list};
    }

    void addLink(Slot from, int level, Slot to) const
    {
        auto* list = m_index.get_linklist_at_level(from, level);
        list[++*list] = to;
    }

    /// Replaces a node's links by the best spread of these. The nearest comes last.
    void chooseLinks(Slot slot, int level, Candidates& candidates, std::size_t most)
    {
        m_index.getNeighborsByHeuristic2(candidates, most);
        *m_index.get_linklist_at_level(slot, level) = 0;
        for (; !candidates.empty(); candidates.pop())
            addLink(slot, level, candidates.top().second);
    }

    /// The node at which a search for the slot comes down to the slot's own level.
    Slot startFor(Slot slot) const
    {
        auto best = candidateAt(m_order.front(), slot);
        thread_local std::vector<Candidate> near;
        for (auto level = levelOf(m_order.front()); level > levelOf(slot);) {
            const auto from = best.second;
            near.clear();
            for (const auto link : linksOf(from, level))
                near.emplace_back(0, link);
            m_vectors.measure(slot, near);
            for (const auto& candidate : near)
                best = std::min(best, candidate);
            level -= best.second == from ? 1 : 0;
        }
        return best.second;
    }

    /// Numbers the nodes so far by always following the shortest link, which finishes one cluster before the next.
    std::vector<Slot> rankLinkedNodes() const
    {
        std::vector<Slot> ranks(m_count);
        std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> open;
        open.emplace(0, m_order.front());
        for (Slot rank = 0; !open.empty();) {
            const auto slot = open.top().second;
            open.pop();
            if (ranks[slot] != 0)
                continue;
            ranks[slot] = ++rank;
            for (const auto link : linksOf(slot, 0))
                open.push(candidateAt(link, slot));
        }
        return ranks;
    }

    /// Gives the nodes new slots, by cluster. A search then keeps to a small stretch of every table.
    void gatherClusters(std::size_t done)
    {
        std::vector<Slot> starts(m_count);
        std::iota(starts.begin(), starts.end(), 0);
        m_origins = starts;
        auto waiting = std::vector(m_order.begin() + static_cast<std::ptrdiff_t>(done), m_order.end());
        std::ranges::sort(waiting);
        inParallel(waiting.size(), 1024, [&](std::size_t begin, std::size_t end) {
            for (const auto slot : std::span(waiting).subspan(begin, end - begin))
                starts[slot] = startFor(slot);
        });
        const auto ranks = rankLinkedNodes();
        std::ranges::stable_sort(m_origins, std::less(), [&](Slot slot) { return ranks[starts[slot]]; });
        std::vector<Slot> newSlots(m_count);
        for (Slot slot = 0; slot < m_count; ++slot)
            newSlots[m_origins[slot]] = slot;
        for (const auto origin : m_origins)
            m_starts.push_back(newSlots[starts[origin]]);
        for (auto& slot : m_order)
            slot = newSlots[slot];
        for (Slot slot = 0; slot < m_count; ++slot) {
            for (int level = 0; level <= levelOf(slot); ++level) {
                for (auto& link : linksOf(slot, level))
                    link = newSlots[link];
            }
        }
        for (Slot slot = 0; slot < m_count; ++slot) {
            while (newSlots[slot] != slot) {
                swapNodes(slot, newSlots[slot]);
                std::swap(newSlots[slot], newSlots[newSlots[slot]]);
            }
        }
    }

    void swapNodes(Slot one, Slot other)
    {
        m_vectors.swap(one, other);
        std::swap_ranges(m_index.get_linklist0(one), m_index.get_linklist0(one) + 1 + m_index.maxM0_,
                         m_index.get_linklist0(other));
        std::swap(m_index.linkLists_[one], m_index.linkLists_[other]);
        std::swap(m_index.element_levels_[one], m_index.element_levels_[other]);
    }

    /// It finds what hnswlib's own search does, and asks for all the vectors of a step before it needs the first.
    Candidates search(Slot start, Slot query, int level) const
    {
        auto* visits = m_index.visited_list_pool_->getFreeVisitedList();
        const std::span marks(visits->mass, m_count);
        const auto seen = visits->curV;
        Beam beam(m_index.ef_construction_);
        marks[start] = seen;
        beam.offer(candidateAt(start, query).first, start);
        std::vector<Candidate> unseen;
        while (const auto next = beam.takeNearestOpen()) {
            unseen.clear();
            forEachWhere(
                linksOf(*next, level), [&](Slot link) { return marks[link] != seen; },
                [&](Slot link) {
                    marks[link] = seen;
                    unseen.emplace_back(0, link);
                });
            m_vectors.measure(query, unseen);
            for (const auto& [distance, slot] : unseen) {
                if (beam.offer(distance, slot))
                    kernels::prefetch(m_index.get_linklist0(slot), m_index.size_links_level0_);
            }
        }
        m_index.visited_list_pool_->releaseVisitedList(visits);
        return Candidates({}, beam.farthestFirst());
    }

    void linkOutwards(Slot slot, Slot start)
    {
        for (auto level = levelOf(slot); level >= 0; --level) {
            auto candidates = search(start, slot, level);
            chooseLinks(slot, level, candidates, m_index.M_);
            start = linksOf(slot, level).back();
        }
    }

    void linkBack(const BackLink& link)
    {
        const auto most = link.level == 0 ? m_index.maxM0_ : m_index.maxM_;
        const auto links = linksOf(link.from, link.level);
        if (links.size() < most)
            return addLink(link.from, link.level, link.to);
        Candidates candidates;
        candidates.push(candidateAt(link.to, link.from));
        for (const auto known : links)
            candidates.push(candidateAt(known, link.from));
        chooseLinks(link.from, link.level, candidates, most);
    }

    void addBatch(std::span<Slot> batch, Progress& progress)
    {
        constexpr std::size_t nodesPerRange = 8;
        // Searches that start close together meet the same vectors, which are then still in the core's cache.
        std::ranges::sort(batch);
        inParallel(batch.size(), nodesPerRange + (batch.size() / 64), [&](std::size_t begin, std::size_t end) {
            for (auto at = begin; at < end && !progress.cancelled(); ++at)
                linkOutwards(batch[at], m_starts.empty() ? startFor(batch[at]) : m_starts[batch[at]]);
            progress.advance(end - begin);
        });

        // All links from one node are in one part, so no two threads change one node.
        std::vector<std::vector<BackLink>> parts(1 + (batch.size() / nodesPerRange));
        for (const auto slot : batch) {
            for (int level = 0; level <= levelOf(slot); ++level) {
                for (const auto link : linksOf(slot, level))
                    parts[link % parts.size()].push_back({link, level, slot});
            }
        }
        inParallel(parts.size(), 1, [&](std::size_t part, std::size_t) {
            for (const auto& link : parts[part])
                linkBack(link);
        });
    }

    CompactVectors m_vectors;
    Space m_space;
    Index m_index;
    std::size_t m_count;
    /// The first slot of each vector, in the order of insertion. The first of all is the entry.
    std::vector<Slot> m_order;
    /// By slot, once gatherClusters() has run: the slot that a node came from, and startFor() it.
    std::vector<Slot> m_origins;
    std::vector<Slot> m_starts;
    /// Each other slot, after the previous one with its vector. These join last, since a crowd of equal vectors, such
    /// as zeros, is a dead end for the search of a new node that comes near it.
    std::vector<std::pair<Slot, Slot>> m_copies;
};

std::unexpected<Error> outOfMemory()
{
    return failure({}, Tr::tr("There is not enough memory to hold all vectors"), ENOMEM);
}

} // namespace

Result<SearchGraph> buildRoughGraph(const GraphSettings& settings, std::size_t count, const VectorLoader& load,
                                    Progress& progress)
{
    constexpr std::size_t sampleSize = 63;
    std::vector<Vector> sample(std::min(count, sampleSize), Vector(settings.dimension));
    for (std::size_t at = 0; at < sample.size(); ++at)
        BINDERY_TRY(load(static_cast<Slot>(at * count / sample.size()), sample[at]));
    try {
        Builder builder(settings, {settings.metric, sample, count}, count);
        BINDERY_TRY(builder.load(load, settings.dimension));
        BINDERY_TRY(builder.link(progress));
        return builder.graph();
    } catch (const std::exception&) {
        // Of the parts of hnswlib that are used here, none throws for another reason.
        return outOfMemory();
    }
}

Result<SearchGraph> buildSearchGraph(const GraphSettings& settings, std::size_t count, const VectorLoader& load,
                                     Progress& progress)
{
    if (count == 0)
        return SearchGraph();
    try {
        auto graph = buildRoughGraph(settings, count, load, progress);
        BINDERY_TRY(graph);
        // What the owner's search finds is decided by the exact values.
        const auto size = settings.dimension;
        const auto memory = std::make_unique_for_overwrite<float[]>(count * size);
        const std::span exact(memory.get(), count * size);
        askForLargePages(exact.data(), exact.size_bytes());
        BINDERY_TRY(forEachSlot(count, [&](Slot slot) { return load(slot, exact.subspan(slot * size, size)); }));
        const GraphVectors vectors{.metric = settings.metric, .dimension = size, .held = exact};
        BINDERY_TRY(linkInMissed(*graph, vectors, 2 * settings.links, settings.searchBreadth, progress));
        return graph;
    } catch (const std::bad_alloc&) {
        return outOfMemory();
    }
}

} // namespace bindery
