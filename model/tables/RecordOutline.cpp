#include "model/tables/RecordOutline.h"

#include "model/Tr.h"
#include "model/io/NaturalOrder.h"
#include "model/io/Text.h"
#include "model/store/Labels.h"

#include <cmath>
#include <numeric>

namespace bindery {
namespace {

using Column = RecordOutline::Column;
using Kind = Column::Kind;

std::vector<Column> columnsOf(const RecordSet& set, const RecordColumns& data)
{
    std::vector<Column> columns{{Kind::Title, Tr::tr("Text")}};
    for (const auto& field : data.fields)
        columns.push_back({Kind::Field, field->name, field.get()});
    if (std::ranges::any_of(set.rows, [&](const Item& item) {
            return item.facets != 0 || item.state != ItemState::Ok || set.catalogue->hasWarning(item);
        }))
        columns.insert(columns.begin() + (data.hasSources ? 2 : 1), {Kind::Findings, Tr::tr("State")});
    if (!data.textLengths.values.empty())
        columns.insert(columns.end(),
                       {{Kind::TextLength, Tr::tr("Characters")}, {Kind::VectorLength, Tr::tr("Vector length")}});
    columns.push_back({Kind::Id, Tr::tr("Id")});
    return columns;
}

std::vector<bool> passingRows(const RecordSet& set, const RecordColumns& data, const RecordFilter& filter)
{
    std::vector<bool> passes(set.rows.size());
    const auto first = static_cast<std::size_t>(set.rows.data() - set.catalogue->inspection().items.data());
    for (const auto item : set.catalogue->matching(filter.items)) {
        if (item >= first && item - first < passes.size())
            passes[item - first] = true;
    }
    for (const auto& field : data.fields) {
        const auto wanted = filter.values.find(field->name);
        if (wanted == filter.values.end())
            continue;
        std::vector<bool> fits(field->values.size());
        for (std::uint32_t value = 1; value < fits.size(); ++value) {
            const auto& [text, isWhole] = wanted->second;
            fits[value] =
                isWhole ? field->textOf(value) == text : field->textOf(value).contains(text, Qt::CaseInsensitive);
        }
        for (std::size_t row = 0; row < passes.size(); ++row)
            passes[row] = passes[row] && fits[field->valueOfRow[row]];
    }
    for (const auto& [measure, bars] :
         {std::tie(data.textLengths, filter.textLengths), std::tie(data.vectorLengths, filter.vectorLengths)}) {
        for (std::size_t row = 0; bars && row < measure.values.size(); ++row) {
            const auto bar = measure.barOf(measure.values[row]);
            passes[row] = passes[row] && bar >= bars->first && bar <= bars->second;
        }
    }
    return passes;
}

std::vector<double> ranksIn(const std::vector<std::uint32_t>& order)
{
    std::vector<double> ranks(order.size());
    for (double rank = 0; const auto element : order)
        ranks[element] = rank++;
    return ranks;
}

/// For each row, a number that sorts as its cell does.
std::vector<double> sortKeysOf(const RecordOutline& outline, const Column& column)
{
    const auto& rows = outline.set.rows;
    std::vector<double> keys(rows.size());
    if (column.kind == Kind::Field) {
        const auto ranks = ranksIn(column.field->valuesInOrder());
        std::ranges::transform(column.field->valueOfRow, keys.begin(), [&](auto value) { return ranks[value]; });
    } else if (column.kind == Kind::TextLength || column.kind == Kind::VectorLength) {
        const auto& measure = column.kind == Kind::TextLength ? outline.data->textLengths : outline.data->vectorLengths;
        std::ranges::transform(measure.values, keys.begin(),
                               [](float value) { return std::isnan(value) ? -1 : value; });
    } else if (column.kind == Kind::Findings) {
        // Problems first.
        std::ranges::transform(rows, keys.begin(), [&](const Item& item) {
            const double urgency =
                (item.state == ItemState::Failed ? 2 : 0) + (outline.set.catalogue->hasWarning(item) ? 1 : 0);
            return -((urgency * UINT32_MAX) + item.facets);
        });
    } else {
        keys = ranksIn(naturalOrder(
            rows.size(), [&](std::size_t row) { return outline.textAt(static_cast<std::uint32_t>(row), column); }));
    }
    return keys;
}

void sortBy(std::vector<std::uint32_t>& rows, const std::vector<double>& keys, bool isDescending)
{
    std::ranges::stable_sort(rows, std::less(),
                             [&](std::uint32_t row) { return isDescending ? -keys[row] : keys[row]; });
}

void countStates(RecordOutline& outline)
{
    outline.facetCounts.resize(outline.set.catalogue->inspection().facets.size());
    for (const auto& item : outline.set.rows) {
        ++outline.stateCounts.at(static_cast<std::size_t>(item.state));
        for (std::size_t facet = 0; item.facets != 0 && facet < outline.facetCounts.size(); ++facet)
            outline.facetCounts[facet] += (item.facets >> facet) & 1U;
    }
}

void addLines(RecordOutline& outline, std::span<const std::uint32_t> rows, const std::optional<QString>& heading)
{
    const auto isFailing = [&](std::uint32_t row) { return outline.set.rows[row].state == ItemState::Failed; };
    if (heading && !rows.empty()) {
        outline.lines.push_back(
            {static_cast<std::uint32_t>(outline.headings.size()), static_cast<std::uint32_t>(rows.size())});
        outline.headings << *heading;
    }
    for (const auto row : rows) {
        if (!outline.firstToShow || (isFailing(row) && !isFailing(*outline.firstToShow)))
            outline.firstToShow = row;
        outline.lineOfRow[row] = static_cast<int>(outline.lines.size());
        outline.lines.push_back({row});
    }
}

} // namespace

RecordOutline RecordOutline::of(RecordSet set, std::shared_ptr<const RecordColumns> data, const RecordFilter& filter,
                                const RecordOrder& order)
{
    if (!data)
        data = std::make_shared<RecordColumns>(RecordColumns::of(set.rows));
    RecordOutline outline{set, data, columnsOf(set, *data)};
    outline.lineOfRow.assign(set.rows.size(), -1);
    countStates(outline);
    const auto passes = passingRows(set, *data, filter);
    std::vector<std::uint32_t> rows;
    std::ranges::copy_if(data->readingOrder, std::back_inserter(rows), [&](auto row) { return passes[row]; });
    outline.passed = rows.size();

    const auto sources =
        data->hasSources ? sortKeysOf(outline, outline.columns[1]) : std::vector<double>(set.rows.size());
    sortBy(rows, sources, false);
    const auto sorted = std::ranges::find(outline.columns, order.heading, &Column::heading);
    if (sorted != outline.columns.end())
        sortBy(rows, sortKeysOf(outline, *sorted), order.isDescending);
    const bool isGrouped = order.isGrouped && data->hasSources;
    if (isGrouped && sorted != outline.columns.begin() + 1)
        sortBy(rows, sources, false);

    const bool gathers = order.gathered.size() == set.rows.size();
    std::span rest = std::ranges::stable_partition(rows, [&](auto row) { return gathers && order.gathered[row]; });
    addLines(outline, std::span(rows).first(rows.size() - rest.size()), Tr::tr("Selected"));
    if (!isGrouped)
        addLines(outline, rest, outline.lines.empty() ? std::nullopt : std::optional(Tr::tr("Others")));
    while (isGrouped && !rest.empty()) {
        const auto& source = set.rows[rest.front()].source;
        const auto end = std::ranges::find_if(rest, [&](auto row) { return set.rows[row].source != source; });
        addLines(outline, {rest.begin(), end}, source.empty() ? Tr::tr("No source") : excerpt(source, 200));
        rest = {end, rest.end()};
    }
    return outline;
}

QString RecordOutline::textAt(std::uint32_t row, const Column& column) const
{
    const auto& item = set.rows[row];
    const auto numberAt = [row](const RecordMeasure& measure, char form, int precision) {
        return std::isnan(measure.values[row]) ? QString() : QLocale().toString(measure.values[row], form, precision);
    };
    switch (column.kind) {
    case Kind::Title:
        return excerpt(item.title, 200);
    case Kind::Field:
        return column.field->textOf(column.field->valueOfRow[row]);
    case Kind::TextLength:
        return numberAt(data->textLengths, 'f', 0);
    case Kind::VectorLength:
        return numberAt(data->vectorLengths, 'g', 4);
    case Kind::Id:
        return excerpt(item.id, 200);
    case Kind::Findings:
        break;
    }
    const auto& inspection = set.catalogue->inspection();
    QStringList words;
    if (item.state != ItemState::Ok)
        words << labelOf(item.state);
    for (const auto& facet : inspection.facets) {
        if ((item.facets & inspection.facetBit(facet.id)) != 0)
            words << (facet.badge.isEmpty() ? facet.label : facet.badge);
    }
    return words.isEmpty() && set.catalogue->hasWarning(item) ? labelOf(Severity::Warning) : words.join(Tr::tr(", "));
}

Tone RecordOutline::toneAt(std::uint32_t row) const
{
    const auto& item = set.rows[row];
    if (set.catalogue->hasWarning(item))
        return Tone::Warning;
    const auto& inspection = set.catalogue->inspection();
    const bool hasFinding =
        item.facets != 0 && std::ranges::any_of(inspection.findings, [&](const Finding& finding) {
            return !finding.facet.empty() && (item.facets & inspection.facetBit(finding.facet)) != 0;
        });
    return item.state == ItemState::Ok && hasFinding ? Tone::Note : toneOf(item.state);
}

} // namespace bindery
