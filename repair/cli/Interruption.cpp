#include "repair/cli/Interruption.h"

#include "repair/cli/CommandTable.h"

#include <algorithm>

namespace bindery::cli {

bool mayBeLeftUnfinished(const std::vector<std::string>& words)
{
    const auto asksToWrite = [](const std::string& word) {
        return word.starts_with("--apply") || word.starts_with("--report");
    };
    return !words.empty() && findCommand(words.front()).value_or(Command()).mayBeLeft
           && std::ranges::none_of(words, asksToWrite);
}

} // namespace bindery::cli
