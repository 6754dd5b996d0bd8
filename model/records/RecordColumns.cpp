#include "model/records/RecordColumns.h"

#include "model/Tr.h"
#include "model/io/NaturalOrder.h"
#include "model/io/Text.h"
#include "model/records/Lookup.h"
#include "model/records/SourceText.h"

#include <charconv>
#include <cmath>
#include <numeric>

namespace bindery {
namespace {

constexpr std::size_t longestValue = 200;

std::optional<double> numberIn(std::string_view text)
{
    double number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc() && end == text.end() && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

/// Columns are known by their headings, so a field must not take that of another column.
QString headingOf(std::string_view field)
{
    const QStringList taken{Tr::tr("Text"),       Tr::tr("Source"),        Tr::tr("State"),
                            Tr::tr("Characters"), Tr::tr("Vector length"), Tr::tr("Id")};
    const auto name = excerpt(field, longestValue);
    return taken.contains(name) ? '"' + name + '"' : name;
}

float charactersIn(const Record& record)
{
    std::ptrdiff_t count = 0;
    for (const auto& chunk : record.chunks)
        count += std::ranges::count_if(chunk.text, [](char byte) { return (byte & 0xC0) != 0x80; });
    return std::ranges::any_of(record.chunks, &Chunk::hasText) ? static_cast<float>(count) : NAN;
}

} // namespace

QString RecordColumn::textOf(std::uint32_t value) const
{
    return excerpt(values[value], longestValue);
}

std::vector<std::uint32_t> RecordColumn::valuesInOrder() const
{
    std::vector<std::uint32_t> order;
    if (isNumeric) {
        std::vector<double> numbers;
        std::ranges::transform(values, std::back_inserter(numbers),
                               [](const std::string& value) { return numberIn(value).value_or(-HUGE_VAL); });
        order.resize(values.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::less(), [&](std::uint32_t value) { return numbers[value]; });
        return order;
    }
    return naturalOrder(values.size(), [this](std::size_t value) { return fromUtf8Lossy(values[value]); });
}

std::vector<std::uint32_t> RecordColumn::commonest(std::size_t most) const
{
    std::vector<std::uint32_t> order(values.size() - 1);
    std::iota(order.begin(), order.end(), 1);
    most = std::min(most, order.size());
    std::ranges::partial_sort(order, order.begin() + static_cast<std::ptrdiff_t>(most), [this](auto one, auto other) {
        return counts[one] != counts[other] ? counts[one] > counts[other] : values[one] < values[other];
    });
    order.resize(most);
    return order;
}

ColumnBuilder::ColumnBuilder(QString name, std::size_t rows)
    : m_column{.name = std::move(name), .valueOfRow = std::vector<std::uint32_t>(rows)}
{
}

void ColumnBuilder::set(std::size_t row, std::string_view value)
{
    const auto [known, isNew] =
        m_numbers.try_emplace(std::hash<std::string_view>()(value), static_cast<std::uint32_t>(m_column.values.size()));
    if (isNew)
        m_column.values.emplace_back(value.substr(0, offsetOfCharacter(value, longestValue + 1)));
    m_column.valueOfRow[row] = known->second;
}

std::shared_ptr<const RecordColumn> ColumnBuilder::take()
{
    m_column.counts.resize(m_column.values.size());
    for (const auto value : m_column.valueOfRow)
        ++m_column.counts[value];
    m_column.isNumeric = std::all_of(m_column.values.begin() + 1, m_column.values.end(),
                                     [](const std::string& value) { return numberIn(value).has_value(); });
    return std::make_shared<RecordColumn>(std::move(m_column));
}

RecordMeasure RecordMeasure::of(std::vector<float> values)
{
    RecordMeasure measure{std::move(values), HUGE_VALF, -HUGE_VALF};
    for (auto& value : measure.values) {
        value = std::isfinite(value) ? value : NAN;
        measure.least = std::fmin(measure.least, value);
        measure.most = std::fmax(measure.most, value);
    }
    // Vectors that were all scaled to one length differ only by rounding.
    if (measure.most - measure.least <= 1e-3F * measure.most)
        measure.least = measure.most = std::fmax(measure.most, 0.0F);
    for (const auto value : measure.values) {
        if (const auto bar = measure.barOf(value); bar >= 0)
            ++measure.counts.at(static_cast<std::size_t>(bar));
    }
    return measure;
}

int RecordMeasure::barOf(float value) const
{
    if (std::isnan(value))
        return -1;
    return least == most ? bars / 2 : std::min(static_cast<int>((value - least) / (most - least) * bars), bars - 1);
}

RecordColumns RecordColumns::of(std::span<const Item> rows)
{
    ColumnBuilder sources(Tr::tr("Source"), rows.size());
    RecordColumns columns{.readingOrder = std::vector<std::uint32_t>(rows.size())};
    std::iota(columns.readingOrder.begin(), columns.readingOrder.end(), 0);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (!rows[row].source.empty()) {
            sources.set(row, rows[row].source);
            columns.hasSources = true;
        }
    }
    if (columns.hasSources)
        columns.fields.push_back(sources.take());
    return columns;
}

Result<RecordColumns> RecordColumns::read(const Inspection& inspection, const ExtraDocument& collection,
                                          Progress& progress)
{
    // The viewer shows all fields of a record, also in a store that gives each one names of its own.
    constexpr std::size_t mostColumns = 100;
    const auto rows = itemsOf(inspection, collection);
    std::map<std::string, ColumnBuilder> builders;
    // The others only repeat a column that every table has.
    std::set<std::string> telling;
    std::vector<float> textLengths(rows.size(), NAN);
    auto vectorLengths = textLengths;
    std::vector<std::pair<std::vector<double>, std::size_t>> places(rows.size());
    std::size_t met = 0;
    const auto visit = [&](const Collection& /*collection*/, const Record& record) {
        const auto row = rowOf(rows, record.key);
        if (!row)
            return;
        places[*row] = {placeInSource(record), met++};
        textLengths[*row] = charactersIn(record);
        if (const auto vector = record.chunks.empty() ? Vector() : record.chunks.front().vector.decode();
            !vector.empty())
            vectorLengths[*row] = static_cast<float>(lengthOf(vector));
        for (const auto& [name, value] : record.fields) {
            if (!builders.contains(name) && builders.size() < mostColumns)
                builders.try_emplace(name, headingOf(name), rows.size());
            if (const auto builder = builders.find(name); builder != builders.end())
                builder->second.set(*row, value.text);
            if (value.text != record.source && value.text != record.id && value.text != record.title)
                telling.insert(name);
        }
    };
    BINDERY_TRY(visitRecords(recordsOnDisk(inspection.store), nameInStream(collection), progress, visit));
    auto columns = of(rows);
    std::ranges::stable_sort(columns.readingOrder, [&](auto one, auto other) { return places[one] < places[other]; });
    for (auto& [name, builder] : builders) {
        if (telling.contains(name))
            columns.fields.push_back(builder.take());
    }
    std::ranges::stable_sort(columns.fields.begin() + (columns.hasSources ? 1 : 0), columns.fields.end(), std::less(),
                             [](const auto& column) { return column->counts[RecordColumn::none]; });
    columns.textLengths = RecordMeasure::of(std::move(textLengths));
    columns.vectorLengths = RecordMeasure::of(std::move(vectorLengths));
    return columns;
}

std::optional<std::uint32_t> rowOf(std::span<const Item> rows, std::string_view key)
{
    const auto found = std::ranges::lower_bound(rows, key, std::less(), &Item::key);
    return found != rows.end() && found->key == key ? std::optional(static_cast<std::uint32_t>(found - rows.begin()))
                                                    : std::nullopt;
}

} // namespace bindery
