#pragma once

#include "model/records/RecordColumns.h"
#include "model/tables/ItemCatalogue.h"

namespace bindery {

/// The records of one collection. A row is a place in `rows`.
struct RecordSet {
    /// It keeps the rest alive.
    std::shared_ptr<const ItemCatalogue> catalogue;
    const ExtraDocument* collection = nullptr;
    std::span<const Item> rows;
};

struct RecordFilter {
    struct Value {
        QString text;
        /// Otherwise the field need only hold it, in any letter case.
        bool isWhole = false;

        bool operator==(const Value&) const = default;
    };
    /// The first and the last bar of a histogram.
    using Bars = std::optional<std::pair<int, int>>;

    ItemFilter items;
    /// By the name of a column.
    std::map<QString, Value> values;
    Bars textLengths;
    Bars vectorLengths;

    bool isEmpty() const { return items.isEmpty() && values.empty() && !textLengths && !vectorLengths; }
};

struct RecordOrder {
    /// The heading to sort by. Without one, the records of each source follow each other in reading order.
    QString heading;
    bool isDescending = false;
    bool isGrouped = false;
    /// If there are any, these rows come first, under a heading of their own.
    std::vector<bool> gathered;
};

/// The lines of a table of records. Making one takes time on a large collection. Immutable once shared.
struct RecordOutline {
    struct Column {
        enum class Kind : std::uint8_t { Title, Findings, Field, TextLength, VectorLength, Id };

        Kind kind = Kind::Title;
        QString heading;
        const RecordColumn* field = nullptr;
    };
    /// A record, or the heading of those that follow it.
    struct Line {
        /// For a heading, its place in `headings`.
        std::uint32_t row = 0;
        /// How many lines a heading stands for. 0 for a record.
        std::uint32_t members = 0;
    };

    RecordSet set;
    std::shared_ptr<const RecordColumns> data;
    std::vector<Column> columns;
    std::vector<Line> lines;
    QStringList headings;
    /// -1 for a row that the filter leaves out.
    std::vector<int> lineOfRow;
    std::size_t passed = 0;
    /// The first failing row that passes, or else the first of all. People open a store for its problems.
    std::optional<std::uint32_t> firstToShow;
    /// Of all rows: how many have each ItemState, and each of the inspection's facets.
    std::array<std::size_t, 3> stateCounts{};
    std::vector<std::size_t> facetCounts;

    /// Without `data` it shows what the inspection alone knows.
    static RecordOutline of(RecordSet set, std::shared_ptr<const RecordColumns> data, const RecordFilter& filter,
                            const RecordOrder& order);
    QString textAt(std::uint32_t row, const Column& column) const;
    Tone toneAt(std::uint32_t row) const;
};

} // namespace bindery
