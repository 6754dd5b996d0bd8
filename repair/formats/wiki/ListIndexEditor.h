#pragma once

#include "model/formats/wiki/Scan.h"

#include <map>

namespace bindery::wiki {

/// Changes to an index, by offsets in the bytes that were scanned.
struct IndexEdits {
    struct Replacement {
        std::size_t end = 0;
        std::string text;
    };

    void remove(const ListLine& line) { replacements[line.begin] = {line.end}; }

    /// By where each begins. They do not overlap.
    std::map<std::size_t, Replacement> replacements;
    /// Whole lines, by offset and then by the key that orders those inserted there.
    std::multimap<std::pair<std::size_t, std::string>, std::string> insertions;
    /// By heading, and then by that key.
    std::map<std::string, std::multimap<std::string, std::string>> newSections;
};

/// Works out edits of single lines of another tool's index, in the style of the lines that are there.
class ListIndexEditor
{
public:
    struct Addition {
        std::string line;
        std::string heading;
        bool isNewHeading = false;
    };

    ListIndexEditor(const ListIndex& index, const Scan& scan);

    /// Spells the target as the file that it means is named, and returns it. It fails if that would not mend the link.
    std::optional<std::string> respell(IndexEdits& edits, const ListLine& line) const;
    /// These two fail, and do nothing, if the index has no line to take the style from.
    std::optional<Addition> addPage(IndexEdits& edits, const Page& page) const;
    std::optional<Addition> addFolder(IndexEdits& edits, const std::string& indexPath) const;

    std::string apply(const IndexEdits& edits) const;

private:
    /// The entries of one kind, for pages or for folders, that share a parent line. They are in the file's order.
    struct List {
        void add(const ListLine& line);

        std::vector<const ListLine*> lines;
        bool isSortedByTitle = true;
    };
    /// For each list, by its parent line, how many of its pages have some trait.
    struct Tally {
        void add(int parentLine);

        std::map<int, std::size_t> counts;
        /// The first of the lists that have the most.
        int best = 0;
        std::size_t most = 0;
    };
    using Tallies = std::map<std::string, Tally, std::less<>>;

    void addPageLine(const ListLine& line);
    const List* findBest(const Tallies& tallies, std::string_view trait) const;
    const ListHeading* findHeading(std::string_view name) const;
    std::string lineLike(const ListLine& model, std::string_view title, std::string_view path,
                         std::string_view description) const;
    Addition insert(IndexEdits& edits, const List& list, std::string_view title, std::string_view path,
                    std::string_view description) const;

    const ListIndex& m_index;
    const Scan& m_scan;
    std::string m_ending;
    /// What comes before a description, or nothing if no entry has one.
    std::string_view m_separator;
    std::map<int, List> m_pageLists;
    std::map<int, List> m_folderLists;
    Tallies m_byFolderAndType;
    Tallies m_byHeading;
    Tallies m_byType;
    /// Without the lists whose heading is the type of their pages.
    Tallies m_byFolder;
    std::map<std::string, const ListHeading*> m_headingByName;
};

} // namespace bindery::wiki
