#pragma once

#include <map>
#include <string>
#include <vector>

namespace bindery::test {

/// A wiki as people leave one, and what they meant by it. Nothing here comes from Bindery's readers.
struct HumanWiki {
    /// Each value as a list of texts, since one value and a list of one mean the same.
    using Fields = std::map<std::string, std::vector<std::string>>;

    std::map<std::string, std::string> files;
    /// By path. It lacks the pages of which only the author knows what they mean.
    std::map<std::string, Fields> meanings;
    /// By path: text that is one of a kind and that a person typed. It is words, whole comments and template code.
    std::multimap<std::string, std::string> writings;
};

enum class WikiKind : unsigned char { Pk, Declared, Undeclared, Vault, Site };

HumanWiki makeHumanWiki(WikiKind kind, unsigned seed);

} // namespace bindery::test
