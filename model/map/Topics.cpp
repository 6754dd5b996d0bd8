#include "model/map/Topics.h"

#include "model/io/Text.h"
#include "model/versions/SearchWords.h"

#include <cmath>
#include <unordered_map>

namespace bindery {
namespace {

struct Use {
    double texts = 0;
    /// As one of the texts has it.
    std::string spelling;
};
/// By folded word.
using Uses = std::unordered_map<std::string, Use>;

/// In a script without spaces, each two characters count as a word.
std::map<std::string, std::string_view> wordsOf(std::string_view text)
{
    constexpr std::size_t shortest = 3;
    constexpr std::size_t longest = 30;
    std::map<std::string, std::string_view> found;
    const auto words = searchWordsOf(text);
    for (std::size_t at = 0; at < words.size(); ++at) {
        const auto& word = words[at];
        const bool pairs =
            word.isUnspaced && at + 1 < words.size() && words[at + 1].isUnspaced && words[at + 1].begin == word.end;
        const auto folded = pairs ? word.folded + words[at + 1].folded : word.folded;
        const auto digits = std::ranges::count_if(folded, [](char c) { return c >= '0' && c <= '9'; });
        if (pairs == word.isUnspaced && folded.size() >= shortest && folded.size() <= longest
            && digits * 3 <= std::ssize(folded))
            found.try_emplace(folded, text.substr(word.begin, words[at + (pairs ? 1 : 0)].end - word.begin));
    }
    return found;
}

/// `shares` has the share of all texts that each word is in, and `size` is the share that the cluster has.
QString labelOf(const Uses& uses, double texts, double size, const std::unordered_map<std::string, double>& shares)
{
    constexpr double rare = 0.03;
    constexpr qsizetype mostWords = 3;
    constexpr std::size_t stem = 5;
    std::vector<std::pair<double, std::string>> ranked;
    for (const auto& [word, use] : uses) {
        const auto inside = use.texts / texts;
        const auto outside = size < 1 ? std::max(shares.at(word) - (inside * size), 0.0) / (1 - size) : 1;
        // Beside a cluster of tables or addresses, even "the" sets prose apart. Such words are short in any language.
        const auto weight = std::pow(std::min(static_cast<double>(word.size()) / 6, 1.0), 2);
        if (use.texts >= 3 && inside > 2 * outside)
            ranked.emplace_back(-inside * std::log((inside + rare) / (outside + rare)) * (1 - outside) * weight, word);
    }
    std::ranges::sort(ranked);
    QStringList words;
    std::set<std::string> stems;
    for (const auto& [score, word] : ranked) {
        if (words.size() < mostWords && stems.insert(word.substr(0, stem)).second)
            words << escapedForDisplay(uses.at(word).spelling);
    }
    return words.join(", ");
}

} // namespace

std::vector<Topic> topicsOf(const VectorMap& map)
{
    constexpr std::size_t mostSampled = 200;
    std::vector<std::vector<std::uint32_t>> members(std::ranges::max(map.topicOfDot) + 1);
    for (std::uint32_t dot = 0; dot < map.topicOfDot.size(); ++dot)
        members[map.topicOfDot[dot]].push_back(dot);
    std::vector<Topic> topics;
    std::vector<Uses> uses(members.size());
    std::unordered_map<std::string, double> shares;
    for (const auto& dots : members) {
        auto& own = uses[topics.size()];
        auto& topic = topics.emplace_back(QString(), Spot(), 0, dots.size());
        std::vector<float> heights;
        const auto sampled = std::min(dots.size(), mostSampled);
        const auto weight =
            static_cast<double>(dots.size()) / static_cast<double>(sampled) / static_cast<double>(map.spots.size());
        for (std::size_t at = 0; at < sampled; ++at) {
            const auto dot = dots[at * dots.size() / sampled];
            topic.centre.x += map.spots[dot].x / static_cast<float>(sampled);
            topic.centre.y += map.spots[dot].y / static_cast<float>(sampled);
            heights.push_back(map.spots[dot].y);
            for (const auto& [word, spelling] : wordsOf((*map.dots)[dot].text)) {
                auto& use = own[word];
                // A word that is ever in lower case has its capital only from the start of a sentence.
                if (use.texts++ == 0 || spelling > use.spelling)
                    use.spelling = spelling;
                shares[word] += weight;
            }
        }
        std::ranges::sort(heights);
        topic.reach = heights[heights.size() * 97 / 100] - topic.centre.y;
    }
    for (std::size_t at = 0; at < topics.size(); ++at)
        topics[at].label =
            labelOf(uses[at], static_cast<double>(std::min(topics[at].dots, mostSampled)),
                    static_cast<double>(topics[at].dots) / static_cast<double>(map.spots.size()), shares);
    return topics;
}

} // namespace bindery
