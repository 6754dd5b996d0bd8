#include "repair/cli/Interruption.h"

#include <algorithm>
#include <array>

namespace bindery::cli {

bool mayBeLeftUnfinished(const std::vector<std::string>& words)
{
    constexpr auto commands = std::to_array<std::string_view>(
        {"inspect", "repair", "promote", "versions", "diff", "checkpoint", "search", "history"});
    const auto asksToWrite = [](const std::string& word) {
        return word.starts_with("--apply") || word.starts_with("--report");
    };
    return !words.empty() && std::ranges::count(commands, words.front()) > 0
           && std::ranges::none_of(words, asksToWrite);
}

} // namespace bindery::cli
