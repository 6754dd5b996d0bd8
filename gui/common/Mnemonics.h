#pragma once

#include <QString>

class QAbstractButton;
class QAction;

namespace bindery::gui {

/// Also drops the "(&F)" that a script without letters appends.
QString withoutMnemonic(QString text);
/// For an entry whose text is not known in advance: marks a letter that no other entry of its menu uses.
void setTextWithFreeMnemonic(QAction& action, const QString& text);
/// The same for a button among those of its window.
void addFreeMnemonic(QAbstractButton& button);

} // namespace bindery::gui
