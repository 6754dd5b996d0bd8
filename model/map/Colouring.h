#pragma once

#include "model/map/VectorMap.h"
#include "model/records/RecordColumns.h"

namespace bindery {

enum class Marker : std::uint8_t { Disc, Square, Triangle, Cross, Plus };

/// Which dots of a map look alike, and what that says. The colours are those of Okabe and Ito, or a ramp that also
/// runs from dark to light, and markers tell apart what colours cannot.
struct Colouring {
    struct Entry {
        QString label;
        /// As 0xRRGGBB. Unset for what stays in the background.
        std::optional<std::uint32_t> colour;
        Marker marker = Marker::Disc;
        /// Its dots are drawn larger, and over the others.
        bool standsOut = false;
        std::size_t dots = 0;
    };

    /// None is without dots.
    std::vector<Entry> legend;
    std::vector<std::uint16_t> entryOfDot;

    static Colouring byTopic(const VectorMap& map);
    /// `rowOfDot` leads into the column. Numbers get a ramp, and anything else a look for each common value.
    static Colouring byColumn(const RecordColumn& column, std::span<const std::uint32_t> rowOfDot);
    static Colouring byFinding(const Inspection& inspection, std::span<const Item> rows,
                               std::span<const std::uint32_t> rowOfDot);
    /// For two versions. Where the model has changed, the dots that have stayed show how many neighbours they kept.
    static Colouring byFate(const VectorMap& map);
};

} // namespace bindery
