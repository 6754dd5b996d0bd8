#include "model/map/Colouring.h"

#include "model/Tr.h"
#include "model/io/Text.h"

#include <bit>
#include <numeric>

namespace bindery {
namespace {

using Entry = Colouring::Entry;

constexpr std::uint32_t blue = 0x1F83C4;
constexpr std::uint32_t orange = 0xE69F00;
constexpr std::uint32_t green = 0x009E73;
constexpr std::uint32_t vermilion = 0xD55E00;
constexpr std::uint32_t purple = 0xCC79A7;
// The blue is lighter and the yellow darker than in the original, so that each shows on white and on black.
constexpr std::array<std::uint32_t, 7> palette{blue, orange, green, purple, 0x56B4E9, vermilion, 0xBDB22A};
constexpr std::array<std::uint32_t, 6> ramp{0x6A4FB3, 0x3F6FB5, 0x2696A0, 0x35B779, 0x93CB3E, 0xE8C51D};
constexpr std::array markers{Marker::Disc, Marker::Square, Marker::Triangle};

Entry entryNumber(std::size_t number, const QString& label)
{
    return {label, palette.at(number % palette.size()), markers.at(number / palette.size() % markers.size())};
}

Colouring colouringOf(std::vector<Entry> entries, std::size_t dots,
                      const std::function<std::size_t(std::size_t)>& entryOf)
{
    Colouring colouring{.entryOfDot = std::vector<std::uint16_t>(dots)};
    for (std::size_t dot = 0; dot < dots; ++dot)
        ++entries[colouring.entryOfDot[dot] = static_cast<std::uint16_t>(entryOf(dot))].dots;
    std::vector<std::uint16_t> places;
    for (auto& entry : entries) {
        places.push_back(static_cast<std::uint16_t>(colouring.legend.size()));
        if (entry.dots > 0)
            colouring.legend.push_back(std::move(entry));
    }
    for (auto& entry : colouring.entryOfDot)
        entry = places[entry];
    return colouring;
}

QString rangeText(const QString& least, const QString& most)
{
    return least == most ? least : Tr::tr("%1 to %2").arg(least, most);
}

/// Each step of the ramp has about as many records.
void addRamp(const RecordColumn& column, std::vector<Entry>& entries, std::vector<std::size_t>& entryOfValue)
{
    const auto total = column.valueOfRow.size() - column.counts.front();
    std::size_t below = 0;
    std::size_t step = ramp.size();
    QString first;
    for (const auto value : column.valuesInOrder()) {
        if (value == RecordColumn::none)
            continue;
        if (const auto own = below * ramp.size() / total; std::exchange(step, own) != own) {
            first = column.textOf(value);
            entries.push_back({{}, ramp.at(step)});
        }
        entries.back().label = rangeText(first, column.textOf(value));
        entryOfValue[value] = entries.size() - 1;
        below += column.counts[value];
    }
}

} // namespace

Colouring Colouring::byTopic(const VectorMap& map)
{
    constexpr std::size_t mostTopics = 500;
    std::vector<Entry> entries;
    for (const auto& topic : std::span(map.topics).first(std::min(map.topics.size(), mostTopics))) {
        // The map names them where they lie, so their colours may repeat.
        entries.push_back({nameOf(topic, entries.size()), palette.at(entries.size() % palette.size())});
    }
    const auto rest = entries.size();
    entries.push_back(map.isSettled() ? Entry{Tr::tr("Others")} : Entry{Tr::tr("All records"), blue});
    return colouringOf(std::move(entries), map.spots.size(), [&](std::size_t dot) {
        return map.isSettled() ? std::min<std::size_t>(map.topicOfDot[dot], rest) : rest;
    });
}

Colouring Colouring::byColumn(const RecordColumn& column, std::span<const std::uint32_t> rowOfDot)
{
    std::vector<Entry> entries;
    constexpr auto unset = SIZE_MAX;
    std::vector<std::size_t> entryOfValue(column.values.size(), unset);
    if (column.isNumeric && column.values.size() > palette.size() + 1) {
        addRamp(column, entries, entryOfValue);
    } else {
        for (const auto value : column.commonest(palette.size() * markers.size())) {
            entryOfValue[value] = entries.size();
            entries.push_back(entryNumber(entries.size(), column.textOf(value)));
        }
    }
    entryOfValue[RecordColumn::none] = entries.size() + 1;
    std::ranges::replace(entryOfValue, unset, entries.size());
    entries.push_back({Tr::tr("Others")});
    entries.push_back({.label = Tr::tr("No value"), .marker = Marker::Cross});
    return colouringOf(std::move(entries), rowOfDot.size(),
                       [&](std::size_t dot) { return entryOfValue[column.valueOfRow[rowOfDot[dot]]]; });
}

Colouring Colouring::byFinding(const Inspection& inspection, std::span<const Item> rows,
                               std::span<const std::uint32_t> rowOfDot)
{
    constexpr std::array colours{vermilion, blue, orange, green, purple};
    std::vector<Entry> entries;
    std::uint32_t found = 0;
    for (const auto& facet : inspection.facets) {
        const auto number = static_cast<std::size_t>(std::popcount(found));
        entries.push_back(
            {facet.label, colours.at(number % colours.size()), markers.at(number % markers.size()), true});
        if (std::ranges::count(inspection.findings, facet.id, &Finding::facet) > 0)
            found |= inspection.facetBit(facet.id);
    }
    const auto failing = entries.size();
    entries.push_back({Tr::tr("Failing"), vermilion, Marker::Cross, true});
    entries.push_back({Tr::tr("No finding")});
    return colouringOf(std::move(entries), rowOfDot.size(), [&](std::size_t dot) {
        const auto& item = rows[rowOfDot[dot]];
        if ((item.facets & found) != 0)
            return static_cast<std::size_t>(std::countr_zero(item.facets & found));
        return item.state == ItemState::Failed ? failing : failing + 1;
    });
}

Colouring Colouring::byFate(const VectorMap& map)
{
    // In the order of Fate, with the unchanged last.
    std::vector<Entry> entries{{labelOf(Fate::Removed), vermilion, Marker::Cross, true},
                               {labelOf(Fate::Added), green, Marker::Plus, true},
                               {labelOf(Fate::Edited), blue, Marker::Triangle, true},
                               {labelOf(Fate::Moved), orange, Marker::Square, true},
                               {labelOf(Fate::Same)}};
    const auto same = entries.size() - 1;
    for (std::size_t step = 0; step < ramp.size(); ++step)
        entries.push_back({Tr::tr("Kept %1").arg(rangeText(QString::number(2 * step),
                                                           QString::number(std::min((2 * step) + 1, map.mostKept)))),
                           ramp.at(step)});
    return colouringOf(std::move(entries), map.spots.size(), [&](std::size_t at) {
        const auto& dot = (*map.dots)[at];
        if (dot.fate != Fate::Same)
            return static_cast<std::size_t>(dot.fate) - 1;
        return dot.kept ? same + 1 + (*dot.kept / 2U) : same;
    });
}

} // namespace bindery
