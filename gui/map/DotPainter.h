#pragma once

#include "model/map/Colouring.h"

#include <QIcon>
#include <QPalette>
#include <QTransform>

namespace bindery::gui {

enum class DotState : std::uint8_t { Plain, FilteredOut, Selected };

/// What a map shows. The colouring and the states are by dot, and count only while they have the map's size.
struct MapScene {
    SharedMap map;
    std::shared_ptr<const Colouring> colouring;
    std::vector<DotState> states;
    bool showsLinks = false;

    DotState stateOf(std::size_t dot) const { return dot < states.size() ? states[dot] : DotState::Plain; }
};

/// Draws the dots, and the lines of those that have moved. `toPixels` leads from a spot to a pixel of the image.
/// Returns how wide a dot is, in pixels.
double paintDots(QImage& image, const MapScene& scene, const QTransform& toPixels, const QPalette& palette);
QIcon iconOf(const Colouring::Entry& entry, const QPalette& palette);

} // namespace bindery::gui
