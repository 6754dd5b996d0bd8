#pragma once

#include <QImage>

namespace bindery::gui {

/// An image from a store, or null. It loads nothing else, whatever an SVG refers to. `ink` is an SVG's "currentColor".
/// For a worker thread.
QImage decodeImage(const std::string& bytes, const QColor& ink);

} // namespace bindery::gui
