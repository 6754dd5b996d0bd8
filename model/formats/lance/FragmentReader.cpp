#include "model/formats/lance/FragmentReader.h"

#include "model/Tr.h"
#include "model/io/Paths.h"
#include "model/io/Text.h"

#include <algorithm>

namespace bindery::lance {
namespace {

/// Gives a Fault the path of the file that it is about.
void inFile(const std::string& path, const std::function<void()>& work)
{
    if (auto done = attempt(path, work); !done)
        throw Fault(std::move(done.error()));
}

void checkCells(const Cells& cells, const Column& column)
{
    const auto width = column.bytesOfValue();
    for (const auto& cell : cells) {
        expectKnown(!cell || width == 0 || cell->size() == width);
        if (cell && width == 0 && firstInvalidUtf8(*cell))
            throwDamage(Tr::tr("It is garbled: a text in it is not UTF-8"));
    }
}

} // namespace

struct FragmentReader::File {
    std::string path;
    const DataFile* named = nullptr;
    OpenFile bytes;
    Footer footer;

    bool isPlain() const { return footer.major == 0 && footer.minor <= 2; }
};

struct FragmentReader::Pages {
    struct Entry {
        /// The row after its last.
        std::uint64_t end = 0;
        /// Its message, or in format 0.1 its position.
        std::string_view description;
    };

    const File& file;
    std::vector<Entry> entries;
    /// The one that was read last.
    const Entry* current = nullptr;
    std::unique_ptr<Page> page;

    std::uint64_t rows() const { return entries.empty() ? 0 : entries.back().end; }

    std::unique_ptr<Page> open(const Entry& entry, std::uint64_t count, const Column& column, Budget& budget) const
    {
        if (file.isPlain())
            return openPlainPage(file.bytes, unsignedOf(entry.description), column);
        const Message description(entry.description);
        PageBuffers buffers{&file.bytes, description.numbers(1), description.numbers(2)};
        const auto encoding = description[4][2][1];
        if (encoding.bytes(1).ends_with(".ArrayEncoding"))
            return openArrayPage(encoding[2], std::move(buffers), budget);
        expectKnown(encoding.bytes(1).ends_with("encodings21.PageLayout"));
        return openLayoutPage(encoding[2], std::move(buffers), count, budget);
    }
};

Footer checkedFooterOf(const OpenFile& file, std::uint64_t notedSize, Arena& arena)
{
    if (notedSize != 0 && file.size() != 0 && file.size() != notedSize)
        throwDamage(Tr::tr("It has %1 bytes, and the manifest says %2").arg(file.size()).arg(notedSize));
    return Footer::of(file.readEnd(Footer::size, arena));
}

FragmentReader::FragmentReader(const StoreFiles& files, const std::string& table, const Fragment& fragment,
                               Budget& budget)
    : m_fragment(fragment)
    , m_arena(budget)
{
    m_files.reserve(fragment.files.size());
    for (const auto& named : fragment.files) {
        const auto path = joinPath(table, named.path);
        inFile(path, [&] {
            auto& file = m_files.emplace_back(path, &named, files.open(path));
            file.footer = checkedFooterOf(file.bytes, named.size, m_arena);
            expectKnown(file.footer.major == 0 ? file.footer.minor <= 3
                                               : file.footer.major == 2 && file.footer.minor <= 2);
        });
    }
}

FragmentReader::~FragmentReader() = default;

void FragmentReader::findPages(Pages& pages, const Column& column, std::size_t place)
{
    constexpr std::size_t longFooter = 32;
    constexpr std::size_t entrySize = 16;
    const auto& file = pages.file;
    if (file.isPlain())
        return findPlainPages(pages, column);
    const auto footer = file.bytes.readEnd(longFooter, m_arena);
    const auto& columns = file.named->columns;
    expectKnown(place < columns.size());
    expectFit(columns[place] < unsignedAt(footer, 20, 4));
    Cursor entry(file.bytes.read(unsignedAt(footer, 0, 8) + (entrySize * columns[place]), entrySize, m_arena));
    const auto offset = entry.takeNumber(8);
    const Message description(file.bytes.read(offset, entry.takeNumber(8), m_arena));
    for (const auto page : description.all(2)) {
        const auto rows = Message(page).number(3);
        expectFit(rows <= UINT32_MAX);
        pages.entries.push_back({pages.rows() + rows, page});
    }
}

void FragmentReader::findPlainPages(Pages& pages, const Column& column)
{
    constexpr std::size_t entrySize = 16;
    const auto& file = pages.file;
    const auto position = file.footer.position;
    const Message metadata(file.bytes.read(position + 4, unsignedOf(file.bytes.read(position, 4, m_arena)), m_arena));
    const auto ends = metadata.numbers(2);
    // A field that another file has taken over no longer shows which id was the lowest.
    expectKnown(std::ranges::max(file.named->fields) <= INT32_MAX);
    expectFit(!ends.empty() && std::ranges::is_sorted(ends));
    const auto size = (ends.size() - 1) * entrySize;
    Cursor table(file.bytes.read(metadata.number(3) + ((column.field.id - std::ranges::min(file.named->fields)) * size),
                                 size, m_arena));
    for (const auto end : std::span(ends).subspan(1))
        pages.entries.push_back({end, table.take(entrySize).substr(0, 8)});
}

FragmentReader::Pages* FragmentReader::pagesOf(const Column& column)
{
    if (const auto known = std::ranges::find(m_columns, &column, [](const auto& it) { return it.first; });
        known != m_columns.end())
        return known->second.get();
    std::unique_ptr<Pages> pages;
    for (const auto& file : m_files) {
        const auto& fields = file.named->fields;
        const auto field = std::ranges::find(fields, column.field.id);
        if (field == fields.end())
            continue;
        pages = std::make_unique<Pages>(file);
        inFile(file.path, [&] {
            findPages(*pages, column, static_cast<std::size_t>(field - fields.begin()));
            if (pages->rows() != m_fragment.rows)
                throwDamage(Tr::tr("It has %1 rows, and the manifest says %2").arg(pages->rows()).arg(m_fragment.rows));
        });
    }
    // A packed struct has one column for all its members.
    const auto hasParent = [&](const File& file) {
        return std::ranges::find_first_of(file.named->fields, column.field.parents) != file.named->fields.end();
    };
    expectKnown(pages || std::ranges::none_of(m_files, hasParent));
    return m_columns.emplace_back(&column, std::move(pages)).second.get();
}

void FragmentReader::measure(const Column& column)
{
    pagesOf(column);
}

Cells FragmentReader::read(const Column& column, RowRange rows, Arena& arena)
{
    auto* pages = pagesOf(column);
    if (pages == nullptr)
        return Cells(rows.count);
    Cells cells;
    cells.reserve(rows.count);
    inFile(pages->file.path, [&] {
        for (auto row = rows.first; row < rows.end();) {
            const auto entry = std::ranges::upper_bound(pages->entries, row, std::less(), &Pages::Entry::end);
            const auto start = entry == pages->entries.begin() ? 0 : (entry - 1)->end;
            if (pages->current != &*entry) {
                pages->page = pages->open(*entry, entry->end - start, column, arena.budget());
                pages->current = &*entry;
            }
            const auto end = std::min(rows.end(), entry->end);
            pages->page->read({row - start, end - row}, cells, arena);
            row = end;
        }
        checkCells(cells, column);
    });
    return cells;
}

} // namespace bindery::lance
