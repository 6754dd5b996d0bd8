#pragma once

#include <QPalette>
#include <QString>

namespace bindery::gui {

/// The HTML of a preview with its blocks of code highlighted. This blocks, so it is for a worker thread.
QString withHighlightedCode(const QString& html, const QPalette& palette);

} // namespace bindery::gui
