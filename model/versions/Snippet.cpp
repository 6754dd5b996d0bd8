#include "model/versions/Snippet.h"

#include "model/io/Text.h"

#include <algorithm>
#include <set>
#include <span>

namespace bindery {
namespace {

/// Any other gap between two words is markup or layout, and becomes a space.
bool isShown(std::string_view gap)
{
    return gap.size() <= 3 && gap.find_first_of("\n\r\t") == std::string_view::npos && !gap.contains("**")
           && !gap.contains("[[") && !gap.contains("]]");
}

using Words = std::vector<SearchWord>;

/// The words from `first` up to `end` are what the term at this place asks for.
struct Occurrence {
    std::size_t term = 0;
    std::size_t first = 0;
    std::size_t end = 0;
};

bool occursAt(const SearchTerm& term, std::span<const SearchWord> words)
{
    constexpr std::size_t shortestMiddle = 3;
    const auto& part = term.words.front();
    if (!term.isPhrase)
        return part.size() < shortestMiddle ? words.front().folded.starts_with(part)
                                            : words.front().folded.contains(part);
    return std::ranges::equal(term.words, words.first(std::min(words.size(), term.words.size())), {}, {},
                              &SearchWord::folded);
}

std::vector<Occurrence> findOccurrences(const Words& words, const std::vector<SearchTerm>& terms)
{
    std::vector<Occurrence> found;
    for (std::size_t at = 0; at < words.size(); ++at) {
        for (std::size_t term = 0; term < terms.size(); ++term) {
            if (occursAt(terms[term], std::span(words).subspan(at)))
                found.push_back({term, at, at + terms[term].words.size()});
        }
    }
    return found;
}

/// Where the most terms stand within a few words. Of two such places, the one in the body, since the title repeats
/// what the frontmatter says.
std::size_t findBest(const std::vector<Occurrence>& occurrences, std::size_t terms, std::size_t firstOfBody)
{
    constexpr std::size_t reach = 12;
    std::size_t best = 0;
    std::pair<std::size_t, bool> bestScore;
    for (std::size_t at = 0; at < occurrences.size() && bestScore != std::pair(terms, true); ++at) {
        std::set<std::size_t> near;
        for (auto next = at; next < occurrences.size() && occurrences[next].first < occurrences[at].first + reach;
             ++next)
            near.insert(occurrences[next].term);
        if (const std::pair score(near.size(), occurrences[at].first >= firstOfBody); score > bestScore) {
            bestScore = score;
            best = at;
        }
    }
    return best;
}

class Writer
{
public:
    Writer(SearchHit& hit, std::string_view text, const Words& words, const std::vector<Occurrence>& occurrences)
        : m_hit(hit)
        , m_text(text)
        , m_words(words)
        , m_isMatch(words.size())
    {
        for (const auto& occurrence : occurrences) {
            for (auto at = occurrence.first; at < occurrence.end; ++at)
                m_isMatch[at] = true;
        }
    }

    /// Adds the words from `from` up to `end`.
    void add(std::size_t from, std::size_t end)
    {
        constexpr std::size_t longestShownWord = 64;
        auto& snippet = m_hit.snippet;
        end = std::min(end, m_words.size());
        if (from > 0)
            snippet += snippet.empty() ? "…" : " … ";
        for (auto at = from; at < end; ++at) {
            const auto gap = at == from ? std::string_view() : between(at - 1);
            snippet += isShown(gap) ? gap : " ";
            const auto word = m_text.substr(m_words[at].begin, m_words[at].end - m_words[at].begin);
            const auto shown = word.substr(0, offsetOfCharacter(word, longestShownWord));
            if (m_isMatch[at])
                m_hit.marks.emplace_back(snippet.size(), snippet.size() + shown.size());
            snippet += shown;
            // A sentence keeps its closing mark where the gap after it is not shown.
            auto after = between(at);
            const bool isDropped = at + 1 == end || !isShown(after);
            after.remove_prefix(std::min(after.find_first_not_of("*]"), after.size()));
            if (isDropped && after.find_first_of(".,;:!?") == 0)
                snippet += after.front();
        }
    }

private:
    /// What follows this word.
    std::string_view between(std::size_t word) const
    {
        return m_text.substr(m_words[word].end,
                             word + 1 < m_words.size() ? m_words[word + 1].begin - m_words[word].end : 3);
    }

    SearchHit& m_hit;
    std::string_view m_text;
    const Words& m_words;
    std::vector<bool> m_isMatch;
};

} // namespace

void addSnippet(SearchHit& hit, std::string_view text, const std::vector<SearchTerm>& terms, bool isFile)
{
    constexpr std::size_t wordsShown = 28;
    const auto words = searchWordsOf(text);
    const auto occurrences = findOccurrences(words, terms);
    const auto body = isFile && text.starts_with("---") ? text.find("\n---") : 0;
    auto firstOfBody =
        static_cast<std::size_t>(std::ranges::lower_bound(words, body, {}, &SearchWord::begin) - words.begin());
    firstOfBody = firstOfBody < words.size() ? firstOfBody : 0;
    Writer writer(hit, text, words, occurrences);
    if (occurrences.empty()) {
        hit.line = isFile && !words.empty() ? positionOf(text, words[firstOfBody].begin).line : 0;
        return writer.add(firstOfBody, firstOfBody + wordsShown);
    }
    const auto& best = occurrences[findBest(occurrences, terms.size(), firstOfBody)];
    const auto match = text.substr(words[best.first].begin, words[best.end - 1].end - words[best.first].begin);
    hit.match = match.substr(0, match.find_first_of("\r\n"));
    hit.line = isFile ? positionOf(text, words[best.first].begin).line : 0;

    // A line has room for only so much, so each further place where a term stands leaves less for the others.
    std::vector<Occurrence> shown{best};
    for (std::size_t term = 0; term < terms.size(); ++term) {
        const auto isInSight = [&](const Occurrence& it) {
            return it.term == term && std::ranges::any_of(shown, [&](const Occurrence& place) {
                       return it.first >= place.first && it.first <= place.end + 2;
                   });
        };
        auto next = std::ranges::find_if(
            occurrences, [&](const Occurrence& it) { return it.term == term && it.first > best.first; });
        next = next != occurrences.end() ? next : std::ranges::find(occurrences, term, &Occurrence::term);
        if (next != occurrences.end() && std::ranges::none_of(occurrences, isInSight))
            shown.push_back(*next);
    }
    std::ranges::sort(shown, std::less(), &Occurrence::first);
    const std::size_t before = shown.size() == 1 ? 6 : 2;
    for (std::size_t at = 0; at < shown.size();) {
        const auto floor = shown[at].first >= firstOfBody ? firstOfBody : 0;
        const auto from = shown[at].first - std::min(before, shown[at].first - floor);
        auto end = shown[at].end + 3;
        for (++at; at < shown.size() && shown[at].first <= end + before + 3; ++at)
            end = std::max(end, shown[at].end + 3);
        writer.add(from, at == shown.size() ? std::max(end, from + (wordsShown / shown.size())) : end);
    }
}

} // namespace bindery
