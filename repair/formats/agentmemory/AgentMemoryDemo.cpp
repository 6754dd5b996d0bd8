#include "model/formats/agentmemory/Manifest.h"
#include "model/formats/agentmemory/Wrapper.h"
#include "repair/formats/agentmemory/AgentMemoryRepairer.h"

#include <QtEndian>

#include <ranges>

namespace bindery::agentmemory {
namespace {

struct Note {
    std::string_view id;
    std::string_view title;
    std::string_view text;
};

constexpr std::string_view sessionId = "ses_greenhouse";
/// In the order in which they were made. The first was deleted before the last save.
constexpr std::array<Note, 8> notes{{
    {"mem_gate", "Gate code", "The side gate opens with the year of the big frost"},
    {"mem_vents", "Vents open at 26 degrees", "Open the roof vents at 26 degrees and close them at 22"},
    {"obs_valve", "Read valve schedule", "The drip valves run for six minutes at dawn"},
    {"obs_sensor", "Found a drifting sensor", "The north soil sensor reads dry an hour after watering"},
    {"mem_units", "Keep readings in tenths", "Store every temperature as an integer in tenths of a degree"},
    {"obs_pump", "Edited pump timeout", "The pump now stops after ninety seconds without flow"},
    {"obs_tests", "Ran the frost tests", "The heater starts before the air falls below four degrees"},
    {"obs_shade", "Planned shade cloth", "Draw the shade cloth when the light stays high for ten minutes"},
}};

std::string member(std::string_view name, std::string_view text)
{
    return json::quoted(name) + ':' + json::quoted(text);
}

std::string pair(std::string_view name, const std::string& value)
{
    return json::arrayOf({json::quoted(name), value});
}

std::string bm25Text(std::span<const Note> held)
{
    std::vector<std::string> entries;
    std::vector<std::string> documents;
    std::map<std::string, std::vector<std::string>> postings;
    std::size_t total = 0;
    for (const auto& note : held) {
        const auto text = lowercased(note.text);
        std::map<std::string, int> counts;
        for (const auto word : split(text, ' '))
            ++counts[std::string(word)];
        std::vector<std::string> terms;
        for (const auto& [term, count] : counts) {
            terms.push_back(pair(term, std::to_string(count)));
            postings[term].push_back(json::quoted(note.id));
        }
        const auto length = split(text, ' ').size();
        total += length;
        entries.push_back(pair(note.id, '{' + member("obsId", note.id) + ',' + member("sessionId", sessionId)
                                            + R"(,"termCount":)" + std::to_string(length) + '}'));
        documents.push_back(pair(note.id, json::arrayOf(terms)));
    }
    std::vector<std::string> inverted;
    inverted.reserve(postings.size());
    for (const auto& [term, ids] : postings)
        inverted.push_back(pair(term, json::arrayOf(ids)));
    return R"({"v":2,"entries":)" + json::arrayOf(entries) + R"(,"inverted":)" + json::arrayOf(inverted)
           + R"(,"docTerms":)" + json::arrayOf(documents) + R"(,"totalDocLength":)" + std::to_string(total) + '}';
}

std::string vectorText(std::span<const Note> held)
{
    constexpr std::size_t dimension = 32;
    std::vector<std::string> entries;
    for (const auto& note : held) {
        QByteArray bytes(dimension * sizeof(float), '\0');
        for (std::size_t at = 0; at < dimension; ++at)
            qToLittleEndian(static_cast<float>(note.text[at]) / 1000, bytes.data() + (at * sizeof(float)));
        entries.push_back(pair(note.id, '{' + member("embedding", bytes.toBase64().toStdString()) + ','
                                            + member("sessionId", sessionId) + '}'));
    }
    return json::arrayOf(entries);
}

QDateTime dayOf(int day)
{
    return {QDate(2026, 3, day), QTime(9, 30), Qt::UTC};
}

class DemoStore
{
public:
    void addScope(std::string_view scope, const std::string& members)
    {
        files.push_back({"agent-memory/state_store.db/" + fileNameOf(scope), wrap('{' + members + '}'), dayOf(20)});
    }

    /// Returns its member of the root scope.
    std::string addGeneration(IndexKind kind, int day, std::span<const Note> held)
    {
        constexpr std::size_t shardSize = 1200;
        const auto text = kind == IndexKind::Bm25 ? bm25Text(held) : vectorText(held);
        const auto id = "idx_" + QString::number(dayOf(day).toMSecsSinceEpoch(), 36).toStdString() + '_'
                        + ContentHash::of(text).hex().substr(0, 12);
        std::vector<std::uint64_t> lengths;
        for (std::size_t start = 0; start < text.size(); start += shardSize) {
            const auto piece = text.substr(start, shardSize);
            addScope(shardScope({kind, id, lengths.size()}), member(shardKey, piece));
            lengths.push_back(piece.size());
        }
        return json::quoted(namesOf(kind).manifestKey) + ':' + manifestText(kind, id, lengths);
    }

    std::vector<DemoFile> files;
};

std::string rowsOf(std::span<const Note> held, std::string_view prefix)
{
    const bool areMemories = prefix == "mem_";
    std::string rows;
    for (const auto& [id, title, text] : held) {
        if (!id.starts_with(prefix))
            continue;
        rows += (rows.empty() ? "" : ",") + json::quoted(id) + ":{" + member("id", id) + ','
                + member(areMemories ? "content" : "narrative", text) + ','
                + (areMemories ? R"("isLatest":true)" : member("sessionId", sessionId)) + ',' + member("title", title)
                + ',' + member("type", areMemories ? "fact" : "discovery") + '}';
    }
    return rows;
}

} // namespace

std::vector<DemoFile> AgentMemoryRepairer::demoFiles() const
{
    const std::span all(notes);
    const auto current = all.subspan(1);
    DemoStore store;
    store.addGeneration(IndexKind::Bm25, 2, all.first(4));
    store.addGeneration(IndexKind::Vectors, 2, all.first(4));
    store.addGeneration(IndexKind::Bm25, 9, all.first(6));
    store.addGeneration(IndexKind::Bm25, 13, all.first(7));
    const auto words = store.addGeneration(IndexKind::Bm25, 20, current);
    store.addScope(scopes::root, words + ',' + store.addGeneration(IndexKind::Vectors, 20, current.first(6)));
    store.addScope(scopes::memories, rowsOf(current, "mem_"));
    store.addScope(std::string(scopes::observationsPrefix).append(sessionId), rowsOf(current, "obs_"));
    store.addScope(scopes::sessions, json::quoted(sessionId) + ":{" + member("id", sessionId) + ','
                                         + member("project", "greenhouse") + ','
                                         + member("startedAt", "2026-03-02T09:00:00.000Z") + ','
                                         + member("status", "completed") + '}');
    return store.files;
}

} // namespace bindery::agentmemory
