#pragma once

#include <QObject>

#include <functional>

namespace bindery::gui {

/// Opens a file or folder in the desktop's program for it. `onFailure` gets a sentence, unless `context` has gone.
void openOnDesktop(const std::string& path, QObject* context, const std::function<void(const QString&)>& onFailure);

} // namespace bindery::gui
