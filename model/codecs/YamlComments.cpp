#include "model/codecs/Yaml.h"
#include "model/io/Text.h"

namespace bindery {

// libyaml drops comments, but a "#" outside every scalar can only start one.
std::vector<std::string_view> Yaml::comments() const
{
    std::vector<std::string_view> found;
    auto scalar = m_nodes.begin();
    std::size_t commentEnd = 0;
    // The first line of a block scalar, as in "| # why", may end in a comment too.
    bool isInHeader = false;
    for (std::size_t at = 0; at < m_text.size(); ++at) {
        const char c = m_text[at];
        while (scalar != m_nodes.end() && (!scalar->isScalar() || scalar->end <= at))
            ++scalar;
        const bool isInScalar = scalar != m_nodes.end() && scalar->begin <= at;
        isInHeader = isInScalar && scalar->begin == at ? c == '|' || c == '>' : isInHeader && c != '\n';
        if (c == '#' && at >= commentEnd && (!isInScalar || isInHeader)) {
            commentEnd = nextLineStart(m_text, at);
            found.push_back(trimmedEnd(m_text.substr(at, commentEnd - at)));
        }
    }
    return found;
}

} // namespace bindery
