#include "model/versions/Ranking.h"

#include <sqlite3.h>

#include <algorithm>
#include <cmath>
#include <queue>

namespace bindery {
namespace {

constexpr double titleWeight = 10;

/// Sees each match in turn, and keeps the best.
class Contest
{
public:
    explicit Contest(std::size_t most)
        : m_most(most)
    {
    }

    /// Returns a result code of SQLite.
    int enter(const Fts5ExtensionApi& api, Fts5Context* match)
    {
        if (const int code = m_phrases.empty() ? weighPhrases(api, match) : SQLITE_OK; code != SQLITE_OK)
            return code;
        // The text is at least as long as its last hit is far in, and a longer one only scores less.
        int length = 0;
        for (int number = 0; auto& phrase : m_phrases) {
            phrase.hits = 0;
            Fts5PhraseIter hits;
            int column = -1;
            int offset = 0;
            if (const int code = api.xPhraseFirst(match, number++, &hits, &column, &offset); code != SQLITE_OK)
                return code;
            for (; column >= 0; api.xPhraseNext(match, &hits, &column, &offset)) {
                phrase.hits += column == 0 ? titleWeight : 1;
                length = std::max(length, offset);
            }
        }
        if (m_best.size() == m_most && scoreAt(length) <= -m_best.top().first)
            return SQLITE_OK;
        const int code = api.xColumnSize(match, -1, &length);
        m_best.emplace(-scoreAt(length), api.xRowid(match));
        if (m_best.size() > m_most)
            m_best.pop();
        return code;
    }

    std::vector<std::int64_t> takeWinners()
    {
        std::vector<std::int64_t> rows(m_best.size());
        for (auto row = rows.rbegin(); row != rows.rend(); ++row, m_best.pop())
            *row = m_best.top().second;
        return rows;
    }

private:
    struct Phrase {
        double rarity = 1;
        double hits = 0;
    };

    int weighPhrases(const Fts5ExtensionApi& api, Fts5Context* match)
    {
        sqlite3_int64 rows = 0;
        sqlite3_int64 words = 0;
        int code = api.xRowCount(match, &rows);
        code = code == SQLITE_OK ? api.xColumnTotalSize(match, -1, &words) : code;
        m_meanLength = static_cast<double>(words) / static_cast<double>(rows);
        m_phrases.resize(static_cast<std::size_t>(api.xPhraseCount(match)));
        // The rarity of a lone phrase would change every score alike.
        for (std::size_t number = 0; number < m_phrases.size() && m_phrases.size() > 1 && code == SQLITE_OK; ++number) {
            double holders = 0;
            code = api.xQueryPhrase(match, static_cast<int>(number), &holders,
                                    [](const Fts5ExtensionApi*, Fts5Context*, void* count) {
                                        ++*static_cast<double*>(count);
                                        return SQLITE_OK;
                                    });
            m_phrases[number].rarity =
                std::max(std::log((static_cast<double>(rows) - holders + 0.5) / (holders + 0.5)), 1e-6);
        }
        return code;
    }

    double scoreAt(int length) const
    {
        constexpr double saturation = 1.2;
        constexpr double lengthShare = 0.75;
        const double damping = saturation * (1 - lengthShare + (lengthShare * length / m_meanLength));
        double score = 0;
        for (const auto& [rarity, hits] : m_phrases)
            score += rarity * hits / (hits + damping);
        return score;
    }

    std::size_t m_most;
    double m_meanLength = 1;
    std::vector<Phrase> m_phrases;
    /// Negated scores with their rows, so the worst is on top, and the later of two equals.
    std::priority_queue<std::pair<double, std::int64_t>> m_best;
};

fts5_api* ftsOf(Database& file)
{
    fts5_api* fts = nullptr;
    sqlite3_stmt* statement = nullptr;
    if (file.check(sqlite3_prepare_v2(file.handle(), "SELECT fts5(?)", -1, &statement, nullptr))) {
        sqlite3_bind_pointer(statement, 1, static_cast<void*>(&fts), "fts5_api_ptr", nullptr);
        sqlite3_step(statement);
    }
    sqlite3_finalize(statement);
    return fts;
}

} // namespace

std::vector<std::int64_t> bestMatches(Database& file, std::string_view query, std::size_t most)
{
    Contest contest(most);
    const auto enter = [](const Fts5ExtensionApi* api, Fts5Context* match, sqlite3_context* call, int,
                          sqlite3_value**) {
        if (const int code = static_cast<Contest*>(api->xUserData(match))->enter(*api, match); code != SQLITE_OK)
            sqlite3_result_error_code(call, code);
    };
    // The function answers NULL, so the statement visits every match and returns none.
    if (auto* fts = most > 0 ? ftsOf(file) : nullptr;
        fts != nullptr && file.check(fts->xCreateFunction(fts, "enter", &contest, enter, nullptr)))
        file.prepare("SELECT 1 FROM terms WHERE terms MATCH ? AND enter(terms)").with({query}).run();
    return contest.takeWinners();
}

} // namespace bindery
