#pragma once

#include "model/formats/lance/Page.h"

namespace bindery::lance {

/// Throws a Fault unless a data file has the size that its manifest notes, and ends as all do.
Footer checkedFooterOf(const OpenFile& file, std::uint64_t notedSize, Arena& arena);

/// Reads the columns of one fragment, on one thread. It throws a Fault that has the path of the file at fault.
class FragmentReader
{
public:
    /// `table` is the path of the table's folder. It opens every data file. All arguments must outlive it.
    FragmentReader(const StoreFiles& files, const std::string& table, const Fragment& fragment, Budget& budget);
    ~FragmentReader();

    /// Checks that the column has as many rows as the manifest says, without reading one.
    void measure(const Column& column);
    /// Deleted rows are among them. Each cell has the size that the column's type says, and a text is UTF-8. They last
    /// as long as both this and the arena.
    Cells read(const Column& column, RowRange rows, Arena& arena);

private:
    struct File;
    struct Pages;

    /// Null for a column that was added later, and is null in all rows.
    Pages* pagesOf(const Column& column);
    void findPages(Pages& pages, const Column& column, std::size_t place);
    void findPlainPages(Pages& pages, const Column& column);

    const Fragment& m_fragment;
    Arena m_arena;
    std::vector<File> m_files;
    std::vector<std::pair<const Column*, std::unique_ptr<Pages>>> m_columns;
};

} // namespace bindery::lance
