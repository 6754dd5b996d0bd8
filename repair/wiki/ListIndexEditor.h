#pragma once

#include "model/wiki/ListIndex.h"

#include <map>
#include <set>

namespace bindery::wiki {

/// Adds and removes single lines of another tool's index, in the style of the lines that are there.
class ListIndexEditor
{
public:
    explicit ListIndexEditor(const ListIndex& index);

    void remove(const ListLine& line);
    /// These two return false, and do nothing, if the index has no line to take the style from.
    bool addPage(const Page& page);
    bool addFolder(const std::string& indexPath);

    std::string result() const;

private:
    /// Entries of one kind, for pages or for folders, in the file's order.
    struct Lines {
        void add(const ListLine& line);

        std::vector<const ListLine*> all;
        bool sortedByTitle = true;
    };

    std::string lineLike(const ListLine& model, std::string_view title, std::string_view path,
                         std::string_view description) const;
    void insert(const Lines& section, std::string_view title, const std::string& text);

    const ListIndex& m_index;
    std::string m_ending;
    /// What comes before a description, or nothing if no entry has one.
    std::string_view m_separator;
    Lines m_pageLines;
    Lines m_folderLines;
    std::map<std::string_view, Lines> m_pageLinesByHeading;
    std::map<std::string_view, Lines> m_folderLinesByHeading;
    std::set<std::pair<std::size_t, std::size_t>> m_removals;
    /// By offset, then by the key that orders the lines inserted there.
    std::multimap<std::pair<std::size_t, std::string>, std::string> m_insertions;
    std::map<std::string, std::multimap<std::string, std::string>> m_newSections;
};

} // namespace bindery::wiki
