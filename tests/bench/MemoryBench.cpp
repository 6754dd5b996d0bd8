// Times the listing and the verification of a 1 GB agentmemory store against `cat` on the same files.

#include "tests/bench/Benchmarks.h"
#include "tests/bench/Timing.h"
#include "tests/support/Clusters.h"
#include "tests/support/MemoryStores.h"

#include <fstream>
#include <iostream>
#include <random>
#include <set>

namespace bench {
namespace {

namespace memory = bindery::test::memory;

// The proportions of a deployed store: 35 MB of rows, a third orphans, and the rest live.
constexpr std::size_t liveDocuments = 110'000;
constexpr std::array<std::size_t, 3> orphanDocuments{14'000, 20'000, 26'000};
constexpr std::size_t termsPerDocument = 80;
constexpr std::size_t vocabularySize = 200'000;
constexpr std::size_t rowsPerSession = 200;
constexpr std::size_t dimension = 384;
constexpr std::size_t shardUnits = 2'000'000;
constexpr std::size_t rounds = 7;
constexpr const char* storeName = "state_store.db";

void save(const fs::path& store, const std::string& scope, const std::string& members)
{
    const auto path = store / memory::fileOf(scope);
    if (!(std::ofstream(path, std::ios::binary) << memory::wrapped('{' + members + '}') << std::flush))
        throw std::runtime_error("cannot write " + path.string());
}

/// Cuts ASCII text into shards as it arrives.
class ShardWriter
{
public:
    ShardWriter(fs::path store, std::string index, int day)
        : m_store(std::move(store))
        , m_index(std::move(index))
        , m_generation(memory::generationId(day, m_index == "bm25" ? 'a' : 'b'))
    {
    }

    ShardWriter& operator<<(std::string_view text)
    {
        m_pending += text;
        while (m_pending.size() > shardUnits)
            flush();
        return *this;
    }

    /// Returns the manifest.
    std::string finish()
    {
        flush();
        return R"({"chars":)" + std::to_string(m_total) + R"(,"generation":")" + m_generation + R"(","shards":[)"
               + m_shards + R"(],"v":1})";
    }

private:
    void flush()
    {
        const auto piece = std::string_view(m_pending).substr(0, shardUnits);
        const auto scope = memory::shardOf(m_index, m_generation, m_count);
        save(m_store, scope, R"("data":)" + memory::quoted(piece));
        m_shards.append(m_count++ == 0 ? "" : ",")
            .append(R"({"chars":)" + std::to_string(piece.size()) + R"(,"key":"data","scope":")" + scope + "\"}");
        m_total += piece.size();
        m_pending.erase(0, piece.size());
    }

    fs::path m_store;
    std::string m_index;
    std::string m_generation;
    std::string m_pending;
    std::string m_shards;
    std::size_t m_count = 0;
    std::size_t m_total = 0;
};

/// Writes the same store every time.
class StoreWriter
{
public:
    StoreWriter(fs::path store, std::size_t scale)
        : m_store(std::move(store))
        , m_scale(scale)
    {
        for (std::size_t term = 0; term < vocabularySize; ++term)
            m_terms.push_back('"' + letters(4 + (m_random() % 6), "abcdefghijklmnopqrstuvwxyz") + '"');
        for (std::size_t document = 0; document < liveDocuments * scale; ++document)
            m_ids.push_back((isMemory(document) ? "\"mem_" : "\"obs_")
                            + QString::number(1'785'000'000'000 + (document * 9000), 36).toStdString() + '_'
                            + letters(12, "0123456789abcdef") + '"');
    }

    void write()
    {
        fs::create_directories(m_store);
        writeRows();
        int day = 1;
        for (const auto count : orphanDocuments) {
            writeBm25(day, count * m_scale);
            writeVectors(day++, count * m_scale);
        }
        const auto words = writeBm25(day, m_ids.size());
        save(m_store, memory::rootScope,
             R"("data:manifest":)" + words + R"(,"vectors:manifest":)" + writeVectors(day, m_ids.size()));
    }

private:
    static bool isMemory(std::size_t document) { return document % 50 == 0; }
    static std::string sessionOf(std::size_t document) { return "ses_" + std::to_string(document / rowsPerSession); }
    static const char* comma(std::size_t index) { return index == 0 ? "" : ","; }

    std::string letters(std::size_t count, std::string_view alphabet)
    {
        std::string text(count, ' ');
        for (auto& character : text)
            character = alphabet[m_random() % alphabet.size()];
        return text;
    }

    void writeRows()
    {
        std::map<std::string, std::string> scopes;
        for (std::size_t document = 0; document < m_ids.size(); ++document) {
            const auto session = sessionOf(document);
            auto& rows = scopes[isMemory(document) ? "mem:memories" : "mem:obs:" + session];
            rows += comma(rows.size()) + m_ids[document] + R"(:{"concepts":[)" + m_terms[document % 300] + R"(],"id":)"
                    + m_ids[document];
            rows += (isMemory(document) ? R"(,"content":")" : R"(,"narrative":")") + letters(130, "etaoin shrdlu ");
            rows += R"(","sessionId":")" + session + R"(","title":")" + letters(30, "etaoin shrdlu ")
                    + R"(","type":"discovery"})";
            if (auto& sessions = scopes["mem:sessions"]; document % rowsPerSession == 0)
                sessions.append(comma(document)).append('"' + session + R"(":{"project":"bench"})");
        }
        for (const auto& [scope, rows] : scopes)
            save(m_store, scope, rows);
    }

    std::string writeBm25(int day, std::size_t count)
    {
        std::vector<std::vector<std::size_t>> terms(count);
        std::vector<std::vector<std::size_t>> postings(vocabularySize);
        ShardWriter text(m_store, "bm25", day);
        text << R"({"v":2,"entries":[)";
        for (std::size_t document = 0; document < count; ++document) {
            // A few words are in most documents, and most words in few.
            std::set<std::size_t> drawn;
            while (drawn.size() < termsPerDocument)
                drawn.insert(m_random() % (1 + (m_random() % vocabularySize)));
            terms[document].assign(drawn.begin(), drawn.end());
            for (const auto term : terms[document])
                postings[term].push_back(document);
            text << comma(document) << "[" << m_ids[document] << R"(,{"obsId":)" << m_ids[document]
                 << R"(,"sessionId":")" << sessionOf(document) << R"(","termCount":80}])";
        }
        text << R"(],"inverted":[)";
        for (std::size_t listed = 0, term = 0; term < vocabularySize; ++term) {
            const auto& documents = postings[term];
            if (documents.empty())
                continue;
            text << comma(listed++) << "[" << m_terms[term] << ",[";
            for (std::size_t at = 0; at < documents.size(); ++at)
                text << comma(at) << m_ids[documents[at]];
            text << "]]";
        }
        text << R"(],"docTerms":[)";
        for (std::size_t document = 0; document < count; ++document) {
            text << comma(document) << "[" << m_ids[document] << ",[";
            for (std::size_t listed = 0; const auto term : terms[document])
                text << comma(listed++) << "[" << m_terms[term] << ",1]";
            text << "]]";
        }
        text << R"(],"totalDocLength":)" << std::to_string(count * termsPerDocument) << "}";
        return text.finish();
    }

    std::string writeVectors(int day, std::size_t count)
    {
        ShardWriter text(m_store, "vectors", day);
        bindery::test::Clusters clusters(200, dimension, true);
        text << "[";
        for (std::size_t document = 0; document < count; ++document)
            text << comma(document) << "[" << m_ids[document] << R"(,{"embedding":")"
                 << QByteArray::fromStdString(bindery::bytesOf(clusters.next())).toBase64().toStdString()
                 << R"(","sessionId":")" << sessionOf(document) << R"("}])";
        text << "]";
        return text.finish();
    }

    fs::path m_store;
    std::size_t m_scale;
    std::minstd_rand m_random; // NOLINT(cert-msc32-c,cert-msc51-cpp): every run must measure the same store.
    /// Both hold JSON strings.
    std::vector<std::string> m_terms;
    std::vector<std::string> m_ids;
};

} // namespace

void writeMemories(const fs::path& root, std::size_t scale)
{
    StoreWriter(root / storeName, scale).write();
}

bool measureMemories(const fs::path& root)
{
    const auto store = root / storeName;
    const auto cat = [&] { return run({"sh", "-c", R"(exec cat "$0"/* > /dev/null)", store}, 0); };
    const auto versions = [&] { return run({BINDERY_CLI, "versions", store, "--json"}, 0); };
    const auto inspect = [&] { return run({BINDERY_CLI, "inspect", store, "--json"}, 1); };
    // The first run fills the page cache.
    auto json = inspect().output;
    std::erase(json, ' ');
    for (const std::string statistic : {"items", "bm25Documents", "vectors"}) {
        if (!json.contains('"' + statistic + "\":" + std::to_string(liveDocuments)))
            throw std::runtime_error("the inspection has the wrong count of " + statistic);
    }

    std::vector<Run> cats;
    std::vector<Run> listings;
    std::vector<Run> inspections;
    for (std::size_t round = 0; round < rounds; ++round) {
        cats.push_back(cat());
        listings.push_back(versions());
        inspections.push_back(inspect());
    }
    std::uintmax_t bytes = 0;
    for (const auto& entry : fs::directory_iterator(store))
        bytes += entry.file_size();
    std::cout << bytes / 1'000'000 << " MB, median of " << rounds << " runs\n";
    printTimes("cat", cats);
    printTimes("versions", listings);
    printTimes("inspect", inspections);
    const bool listsSoon = report("versions / inspect", median(listings) / median(inspections), 0.1);
    const bool isFast = report("inspect / cat", median(inspections) / median(cats), 8);
    return reportPeakMemory(inspections, 400) && listsSoon && isFast;
}

} // namespace bench
