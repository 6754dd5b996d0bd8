#pragma once

#include <QList>
#include <QTextLayout>

namespace bindery::gui {

/// The formats of each line of a text.
using Highlighting = QList<QList<QTextLayout::FormatRange>>;

/// Runs KSyntaxHighlighting: linked where it exists for Qt 6, and otherwise as the program that its Qt 5 build ships.
/// `text` has LF line endings. This blocks, so it is for a worker thread. The result is empty, meaning plain text, for
/// an unknown language or where the engine is missing.
Highlighting highlight(const QString& text, const QString& language, bool dark);
bool highlightingIsAvailable();

} // namespace bindery::gui
