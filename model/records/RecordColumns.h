#pragma once

#include "model/records/RecordSource.h"

#include <unordered_map>

namespace bindery {

/// One field of all records of a collection. A row is a place in itemsOf().
struct RecordColumn {
    /// The value of a record that lacks the field.
    static constexpr std::uint32_t none = 0;

    QString name;
    /// The start of each distinct value.
    std::vector<std::string> values{""};
    std::vector<std::size_t> counts{0};
    std::vector<std::uint32_t> valueOfRow;
    bool isNumeric = false;

    QString textOf(std::uint32_t value) const;
    /// Numbers by size, and texts as people order them.
    std::vector<std::uint32_t> valuesInOrder() const;
    std::vector<std::uint32_t> commonest(std::size_t most) const;
};

/// Fills a column, one row at a time.
class ColumnBuilder
{
public:
    ColumnBuilder(QString name, std::size_t rows);

    void set(std::size_t row, std::string_view value);
    std::shared_ptr<const RecordColumn> take();

private:
    RecordColumn m_column;
    /// By the hash of a whole value.
    std::unordered_map<std::size_t, std::uint32_t> m_numbers;
};

/// A number for each row, and how they are spread.
struct RecordMeasure {
    static constexpr int bars = 24;

    /// NaN for a row that has none.
    std::vector<float> values;
    float least = 0;
    float most = 0;
    std::array<std::size_t, bars> counts{};

    static RecordMeasure of(std::vector<float> values);
    /// -1 for NaN.
    int barOf(float value) const;
    float startOf(int bar) const { return least + ((most - least) * static_cast<float>(bar) / bars); }
};

/// What a table shows of a collection beyond its items. Immutable once shared.
struct RecordColumns {
    /// The source comes first, if any record has one. The others go by how many records have them, and then by name.
    std::vector<std::shared_ptr<const RecordColumn>> fields;
    bool hasSources = false;
    /// The rows as placeInSource() and then the store order them.
    std::vector<std::uint32_t> readingOrder;
    /// In characters.
    RecordMeasure textLengths;
    RecordMeasure vectorLengths;

    /// What an inspection alone knows.
    static RecordColumns of(std::span<const Item> rows);
    static Result<RecordColumns> read(const Inspection& inspection, const ExtraDocument& collection,
                                      Progress& progress);
};

/// The place of the record with this key, if it is one of these.
std::optional<std::uint32_t> rowOf(std::span<const Item> rows, std::string_view key);

} // namespace bindery
