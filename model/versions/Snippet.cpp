#include "model/versions/Snippet.h"

#include "model/io/Text.h"

#include <algorithm>

namespace bindery {
namespace {

/// Any other gap between two words is markup or layout, and becomes a space.
bool isShown(std::string_view gap)
{
    return gap.size() <= 3 && gap.find_first_of("\n\r\t") == std::string_view::npos && !gap.contains("**")
           && !gap.contains("[[") && !gap.contains("]]");
}

} // namespace

void addSnippet(SearchHit& hit, std::string_view text, const std::vector<SearchWord>& wanted, bool isFile)
{
    constexpr std::size_t wordsBefore = 6;
    constexpr std::size_t wordsShown = 28;
    constexpr std::size_t longest = 400;
    constexpr std::size_t longestShownWord = 64;
    const auto words = searchWordsOf(text);
    const auto matches = [&](const SearchWord& word) {
        return std::ranges::any_of(wanted, [&](const SearchWord& part) {
            return part.folded.size() < 3 ? word.folded.starts_with(part.folded) : word.folded.contains(part.folded);
        });
    };
    // A match in the body says more than one in the frontmatter, which the title repeats.
    const auto body = isFile && text.starts_with("---") ? text.find("\n---") : 0;
    auto first =
        std::ranges::find_if(words, [&](const SearchWord& word) { return word.begin >= body && matches(word); });
    first = first != words.end() ? first : std::ranges::find_if(words, matches);
    if (words.empty())
        return;
    const auto found = first == words.end() ? 0 : static_cast<std::size_t>(first - words.begin());
    auto from = found;
    while (from > 0 && found - from < wordsBefore && words[found].begin - words[from - 1].begin < longest / 4
           && words[from - 1].begin >= std::min(body, words[found].begin) + (body > 0 ? 1 : 0))
        --from;
    hit.line = isFile ? positionOf(text, words[found].begin).line : 0;
    hit.snippet = from > 0 ? "…" : "";
    for (auto at = from; at < std::min(words.size(), from + wordsShown) && hit.snippet.size() < longest; ++at) {
        const auto gap =
            at == from ? std::string_view() : text.substr(words[at - 1].end, words[at].begin - words[at - 1].end);
        hit.snippet += isShown(gap) ? gap : " ";
        const auto word = text.substr(words[at].begin, words[at].end - words[at].begin);
        const auto shown = word.substr(0, offsetOfCharacter(word, longestShownWord));
        if (matches(words[at]))
            hit.marks.emplace_back(hit.snippet.size(), hit.snippet.size() + shown.size());
        hit.snippet += shown;
        // A sentence keeps its closing mark where the gap after it is not shown.
        auto after = text.substr(words[at].end, at + 1 < words.size() ? words[at + 1].begin - words[at].end : 3);
        const bool isDropped = at + 1 == std::min(words.size(), from + wordsShown) || !isShown(after);
        after.remove_prefix(std::min(after.find_first_not_of("*]"), after.size()));
        if (isDropped && after.find_first_of(".,;:!?") == 0)
            hit.snippet += after.front();
    }
}

} // namespace bindery
