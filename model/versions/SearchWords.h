#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace bindery {

struct SearchWord {
    /// In lower case and without accents. It holds only letters and digits.
    std::string folded;
    /// Where it stands in the text, in bytes.
    std::size_t begin = 0;
    std::size_t end = 0;
    /// One character of a script that puts no spaces between its words.
    bool isUnspaced = false;
};

std::vector<SearchWord> searchWordsOf(std::string_view text);

/// One thing that a search asks for: a word, whole or in part, or whole words that follow each other.
struct SearchTerm {
    std::vector<std::string> words;
    bool isPhrase = false;
};

/// Words in quotation marks are a phrase, and so is a run of characters of a script without spaces.
std::vector<SearchTerm> searchTermsOf(std::string_view query);

} // namespace bindery
