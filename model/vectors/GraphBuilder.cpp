#include "model/vectors/GraphBuilder.h"

#include "model/Tr.h"
#include "model/io/Hash.h"
#include "model/io/Parallel.h"
#include "model/vectors/LinkingIn.h"

#include <hnswlib/hnswlib.h>

#include <algorithm>
#include <random>
#include <sys/mman.h>
#include <unordered_map>

namespace bindery {
namespace {

using Index = hnswlib::HierarchicalNSW<float>;
using Candidate = std::pair<float, hnswlib::tableint>;
using Candidates = std::priority_queue<Candidate, std::vector<Candidate>, Index::CompareByFirst>;

/// hnswlib's own spaces choose their instructions when they are compiled.
class Space final : public hnswlib::SpaceInterface<float>
{
public:
    explicit Space(const GraphSettings& settings)
        : m_settings(settings)
    {
    }

    std::size_t get_data_size() override { return m_settings.dimension * sizeof(float); }
    void* get_dist_func_param() override { return &m_settings; }
    hnswlib::DISTFUNC<float> get_dist_func() override
    {
        return [](const void* one, const void* other, const void* given) {
            const auto& settings = *static_cast<const GraphSettings*>(given);
            return graphDistance(static_cast<const float*>(one), static_cast<const float*>(other), settings.dimension,
                                 settings.metric);
        };
    }

private:
    GraphSettings m_settings;
};

/// hnswlib's addPoint() on several threads gives another graph each time. So its two parts run apart here: the nodes of
/// a batch all search the graph as it stands, and then each older node takes its new links in a fixed order.
class Builder
{
public:
    Builder(const GraphSettings& settings, std::size_t count)
        : m_settings(settings)
        , m_space(settings)
        , m_index(&m_space, count, settings.links, settings.buildBreadth)
        , m_count(count)
    {
        // Searches jump all over this block, and large pages save most of the address lookups.
        constexpr std::size_t largePage = 2 << 20;
        void* start = m_index.data_level0_memory_;
        if (auto bytes = count * m_index.size_data_per_element_;
            std::align(largePage, largePage, start, bytes) != nullptr)
            ::madvise(start, bytes, MADV_HUGEPAGE);
    }

    float* vectorAt(Slot slot) const { return reinterpret_cast<float*>(m_index.getDataByInternalId(slot)); }

    Result<> load(const VectorLoader& loader, Progress& progress)
    {
        // By the hash of a vector, the last slot that has it.
        std::unordered_map<std::uint64_t, Slot> known;
        for (Slot slot = 0; slot < m_count; ++slot) {
            if (progress.cancelled())
                return cancelledReading();
            std::fill_n(m_index.get_linklist0(slot), 1 + m_index.maxM0_, 0);
            BINDERY_TRY(loader(slot, {vectorAt(slot), m_settings.dimension}));
            const std::string_view vector(m_index.getDataByInternalId(slot), m_index.data_size_);
            const auto [last, isFirst] = known.try_emplace(ContentHash::of(vector).low, slot);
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
        // shuffled, since a store has similar chunks side by side.
        constexpr std::size_t nodesPerNewOne = 64;
        constexpr std::size_t largestBatch = 4096;
        std::ranges::shuffle(m_order, std::mt19937(1));
        std::iter_swap(m_order.begin(),
                       std::ranges::max_element(m_order, std::less(), [this](Slot slot) { return levelOf(slot); }));
        progress.begin(Progress::Phase::Linking, m_order.size());
        for (std::size_t done = 1; done < m_order.size();) {
            if (progress.cancelled())
                return cancelledReading();
            const auto size = std::min({1 + (done / nodesPerNewOne), largestBatch, m_order.size() - done});
            addBatch(std::span(m_order).subspan(done, size));
            done += size;
            progress.advance(size);
        }
        return {};
    }

    SearchGraph graph() const
    {
        SearchGraph graph{std::vector<SearchGraph::Node>(m_count), m_order.front()};
        for (Slot slot = 0; auto& node : graph.nodes) {
            node.lowest.assign(linksOf(slot, 0).begin(), linksOf(slot, 0).end());
            for (int level = 1; level <= levelOf(slot); ++level)
                node.upper.emplace_back(linksOf(slot, level).begin(), linksOf(slot, level).end());
            ++slot;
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

    Candidate candidateAt(Slot slot, const float* query) const
    {
        return {graphDistance(query, vectorAt(slot), m_settings.dimension, m_settings.metric), slot};
    }

    std::span<const Slot> linksOf(Slot slot, int level) const
    {
        const auto* list = m_index.get_linklist_at_level(slot, level);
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

    /// The node at which a search for the slot leaves each level above its own, from the top.
    std::vector<Slot> pathTo(Slot slot) const
    {
        const auto* own = vectorAt(slot);
        auto best = candidateAt(m_order.front(), own);
        std::vector<Slot> path{best.second};
        for (auto level = levelOf(m_order.front()); level > levelOf(slot);) {
            const auto from = best.second;
            for (const auto link : linksOf(from, level))
                best = std::min(best, candidateAt(link, own));
            if (best.second == from) {
                path.push_back(from);
                --level;
            }
        }
        return path;
    }

    void linkOutwards(Slot slot, Slot start)
    {
        const auto* own = vectorAt(slot);
        for (auto level = levelOf(slot); level >= 0; --level) {
            auto candidates = m_index.searchBaseLayer(start, own, level);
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
        candidates.push(candidateAt(link.to, vectorAt(link.from)));
        for (const auto known : links)
            candidates.push(candidateAt(known, vectorAt(link.from)));
        chooseLinks(link.from, link.level, candidates, most);
    }

    void addBatch(std::span<const Slot> batch)
    {
        constexpr std::size_t nodesPerRange = 8;
        std::vector<std::pair<std::vector<Slot>, Slot>> paths(batch.size());
        inParallel(batch.size(), nodesPerRange, [&](std::size_t begin, std::size_t end) {
            for (auto at = begin; at < end; ++at)
                paths[at] = {pathTo(batch[at]), batch[at]};
        });
        // Nodes with like paths meet the same vectors, which are then still in the processor's cache.
        std::ranges::sort(paths);
        inParallel(paths.size(), nodesPerRange, [&](std::size_t begin, std::size_t end) {
            for (const auto& [path, slot] : std::span(paths).subspan(begin, end - begin))
                linkOutwards(slot, path.back());
        });
        // All links from one node are in one part, so no two threads change one node.
        std::vector<std::vector<BackLink>> parts(1 + (batch.size() / nodesPerRange));
        for (const auto& [path, slot] : paths) {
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

    GraphSettings m_settings;
    Space m_space;
    Index m_index;
    std::size_t m_count;
    /// The first slot of each vector, in the order of insertion. The first of all is the entry.
    std::vector<Slot> m_order;
    /// Each other slot, after the previous one with its vector. These join last, since a crowd of equal vectors, such
    /// as zeros, is a dead end for the search of a new node that comes near it.
    std::vector<std::pair<Slot, Slot>> m_copies;
};

} // namespace

Result<SearchGraph> buildSearchGraph(const GraphSettings& settings, std::size_t count, const VectorLoader& load,
                                     Progress& progress)
{
    if (count == 0)
        return SearchGraph();
    try {
        Builder builder(settings, count);
        BINDERY_TRY(builder.load(load, progress));
        BINDERY_TRY(builder.link(progress));
        auto graph = builder.graph();
        const GraphVectors vectors{settings.metric, settings.dimension,
                                   [&](Slot slot, Vector&) { return builder.vectorAt(slot); }};
        BINDERY_TRY(linkInMissed(graph, vectors, 2 * settings.links, settings.searchBreadth, progress));
        return graph;
    } catch (const std::exception&) {
        // Of the parts of hnswlib that are used here, none throws for another reason.
        return failure({}, Tr::tr("There is not enough memory to hold all vectors"), ENOMEM);
    }
}

} // namespace bindery
