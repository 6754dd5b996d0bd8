#include "model/formats/agentmemory/StoreReader.h"

#include "model/Tr.h"
#include "model/formats/agentmemory/OnlyCopies.h"
#include "model/formats/agentmemory/Wrapper.h"
#include "model/io/Limits.h"
#include "model/io/Parallel.h"

#include <algorithm>
#include <functional>

namespace bindery::agentmemory {
namespace {

using Layout = Index::Layout;
using Task = std::function<void()>;

void markOverLimit(ScopeFile& file)
{
    file.markFailed(ScopeFile::State::Unreadable,
                    {EFBIG, {}, Tr::tr("The store has more than 5 million items, which is Bindery's limit")});
}

/// Records what the engine makes of the file. The rows, whole or salvaged, point into the reader's buffer.
json::Object decodeFile(BulkReader& reader, ScopeFile& file)
{
    const auto bytes = readFile(reader, file);
    if (!bytes) {
        file.markFailed(ScopeFile::State::Unreadable, bytes.error());
        return {};
    }
    file.hash = ContentHash::of(*bytes);
    if (hasTooManyRows(*bytes)) {
        markOverLimit(file);
        return {};
    }
    auto rows = decodeScope(*bytes);
    if (!rows) {
        file.markRejected(*bytes, rows.error());
        return salvageRows(*bytes);
    }
    file.state = ScopeFile::State::Loads;
    file.hasOddWrapper = !isCanonical(*bytes, unwrap(*bytes).value_or(""));
    return std::move(*rows);
}

class StoreReader
{
public:
    StoreReader(Scan& scan, Progress& progress)
        : m_scan(scan)
        , m_progress(progress)
        , m_rows(scan.listing.files.size())
    {
        m_data.rowCounts.resize(m_rows.size());
    }

    UserData read()
    {
        auto& listing = m_scan.listing;
        m_progress.begin(Progress::Phase::Reading, listing.files.size());
        if (auto* file = listing.find(scopes::sessions)) {
            BulkReader reader(m_scan.tree);
            m_data.sessions = readSessions(decodeFile(reader, *file));
            m_data.sessions.areKnown = file->state == ScopeFile::State::Loads && !file->hasRival;
        }
        // The longest tasks come first, so that no thread is left alone with one at the end.
        std::vector<Task> tasks;
        addLiveIndexes(tasks);
        addScopes(tasks);
        addSpares(tasks);
        tasks.emplace_back([this] { readTemporaries(); });
        inParallel(tasks.size(), 1, [&](std::size_t task, std::size_t) { tasks[task](); });
        m_scan.assignRoles();
        gatherRows();
        skimBrokenIndexes();
        findOnlyCopies(m_scan, m_data, m_progress);
        surveyBuckets();
        return std::move(m_data);
    }

private:
    void addLiveIndexes(std::vector<Task>& tasks)
    {
        if (!m_scan.root)
            return;
        const auto& root = *m_scan.root;
        for (auto& index : m_scan.indexes) {
            if (index.layout == Layout::Shards)
                tasks.emplace_back([&] {
                    index.content = m_scan.contentOf(index.kind, slotsOf(root.manifest(index.kind), m_scan.listing),
                                                     Depth::Ids, m_progress);
                });
            else if (index.layout == Layout::Unsharded)
                tasks.emplace_back([&] {
                    index.content = std::make_shared<IndexContent>(
                        readUnsharded(index.kind, root.unsharded(index.kind), Depth::Ids));
                });
        }
        if (std::ranges::count(m_scan.indexes, Layout::Buckets, &Index::layout) == 0)
            return;
        tasks.emplace_back([&] {
            const auto content = std::make_shared<IndexContent>(
                readBuckets(ScopeReader(m_scan.tree), m_scan.listing, root.buckets, Depth::Ids, m_progress));
            for (auto& index : m_scan.indexes) {
                if (index.layout == Layout::Buckets)
                    index.content = content;
            }
        });
    }

    void addScopes(std::vector<Task>& tasks)
    {
        constexpr std::uint64_t bytesPerTask = 4 * limits::mebibyte;
        const auto& files = m_scan.listing.files;
        std::vector<std::size_t> batch;
        std::uint64_t bytes = 0;
        for (std::size_t at = 0; at < files.size(); ++at) {
            if (files[at].scope != scopes::root && !parseShardScope(files[at].scope)) {
                batch.push_back(at);
                bytes += files[at].status.size;
            }
            if (bytes >= bytesPerTask || at + 1 == files.size()) {
                tasks.emplace_back([this, taken = std::exchange(batch, {})] { readScopes(taken); });
                bytes = 0;
            }
        }
    }

    void addSpares(std::vector<Task>& tasks)
    {
        for (auto& index : m_scan.indexes) {
            for (auto& generation : index.generations) {
                if (generation.role != GenerationRole::Live)
                    tasks.emplace_back([&] { skim(generation); });
            }
        }
    }

    void readScopes(const std::vector<std::size_t>& batch)
    {
        BulkReader reader(m_scan.tree);
        for (const auto at : batch) {
            if (m_progress.cancelled())
                return;
            auto& file = m_scan.listing.files[at];
            auto rows = decodeFile(reader, file);
            const auto itemCount = holdsItems(file.scope) ? m_itemCount += rows.members().size() : 0;
            if (itemCount > limits::items) {
                markOverLimit(file);
                rows = {};
            }
            if (file.state == ScopeFile::State::Loads)
                m_data.rowCounts[at] = rows.members().size();
            if (holdsItems(file.scope))
                m_rows[at] = readRows(file, rows, m_data.sessions);
            m_progress.advance();
        }
    }

    void skim(ShardSet& generation)
    {
        BulkReader reader(m_scan.tree);
        IdFinder finder(R"(\")", "mem_");
        std::size_t next = 0;
        for (const auto& [number, file] : generation.shards) {
            if (m_progress.cancelled())
                return;
            if (std::exchange(next, number + 1) != number)
                finder.skip();
            const auto dimension = skimShard(reader, *file, finder);
            generation.dimension = number == 0 ? dimension : generation.dimension;
            m_progress.advance();
        }
        generation.memoryIds = finder.ids();
    }

    void readTemporaries()
    {
        BulkReader reader(m_scan.tree);
        for (auto& file : m_scan.listing.temporaries) {
            if (m_progress.cancelled())
                return;
            const auto rows = decodeFile(reader, file);
            for (const auto& row : rows.members()) {
                if (holdsItems(file.scope))
                    m_data.unsettledIds.insert(row.name);
            }
            if (file.scope != scopes::root || file.state != ScopeFile::State::Loads)
                continue;
            if (const auto pending = parseRoot(wrap(rows.text())))
                m_scan.pendingMentions += pending->mentions;
        }
    }

    /// Finds out what is wrong with each live shard, since a lost trailer can be put back.
    void skimBrokenIndexes()
    {
        BulkReader reader(m_scan.tree);
        IdFinder unused(R"(\")", "mem_");
        for (auto& index : m_scan.indexes) {
            for (auto& generation : index.generations) {
                if (!index.isBroken() || generation.role != GenerationRole::Live)
                    continue;
                for (const auto& shard : generation.shards) {
                    if (!m_progress.cancelled())
                        skimShard(reader, *shard.file, unused);
                }
            }
        }
    }

    void surveyBuckets()
    {
        // Beside a manifest of vectors, buckets are a migration that was cut short, and that the worker starts again.
        const auto& remains = m_scan.rootRemains();
        const auto state = remains.buckets.state;
        if (remains.manifest(IndexKind::Vectors).state != Manifest::State::Absent
            || !remains.unsharded(IndexKind::Vectors).empty()
            || (state != BucketMeta::State::Absent && state != BucketMeta::State::Valid))
            return;
        m_scan.uncountedBuckets = surveyUncountedBuckets(m_scan.tree, m_scan.listing,
                                                         m_scan.root ? remains.buckets : BucketMeta(), m_progress);
    }

    void gatherRows()
    {
        auto& rows = m_data.rows;
        rows.reserve(std::min<std::size_t>(m_itemCount, limits::items));
        for (auto& ofFile : m_rows) {
            std::ranges::move(ofFile, std::back_inserter(rows));
            ofFile = {};
        }
        const auto byKey = [](const Row& row) -> const std::string& { return row.item.key; };
        if (!std::ranges::is_sorted(rows, std::less(), byKey))
            std::ranges::sort(rows, std::less(), byKey);
        const bool areAllKnown = std::ranges::none_of(m_scan.listing.files, [](const ScopeFile& file) {
            return holdsItems(file.scope) && file.state != ScopeFile::State::Loads;
        });
        if (!areAllKnown || !m_data.unsettledIds.empty()) {
            for (const auto& row : rows) {
                if (row.item.state == ItemState::Ok)
                    m_data.loadedIds.push_back(row.item.id);
            }
            std::ranges::sort(m_data.loadedIds);
        }
        if (!areAllKnown)
            return;
        auto& ids = m_scan.rowIds.emplace();
        ids.reserve(rows.size());
        for (const auto& row : rows)
            ids.push_back(row.item.id);
        std::ranges::sort(ids);
    }

    Scan& m_scan;
    Progress& m_progress;
    UserData m_data;
    /// By the place of their file in the listing.
    std::vector<std::vector<Row>> m_rows;
    std::atomic<std::size_t> m_itemCount = 0;
};

} // namespace

UserData readStore(Scan& scan, Progress& progress)
{
    return StoreReader(scan, progress).read();
}

} // namespace bindery::agentmemory
