#include "model/formats/wiki/Wording.h"

#include "model/io/Text.h"

#include <algorithm>

namespace bindery::wiki {

std::set<std::string> wordsOf(std::string_view text)
{
    std::set<std::string> words;
    std::string word;
    for (const char c : lowercased(text) + ' ') {
        const auto byte = static_cast<unsigned char>(c);
        if (byte >= 0x80 || std::isalnum(byte) != 0) {
            word += c;
        } else if (!word.empty()) {
            words.insert(word);
            word.clear();
        }
    }
    return words;
}

bool saysNoMoreThan(std::string_view text, std::string_view known)
{
    return std::ranges::includes(wordsOf(known), wordsOf(text));
}

} // namespace bindery::wiki
