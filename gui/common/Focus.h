#pragma once

class QWidget;

// Where the keyboard lands on a page. A focus proxy would do that too, but Tab would then skip all that comes before
// it.
namespace bindery::gui {

void setFirstStop(QWidget& page, QWidget* stop);
/// False, with the focus left alone, if the page has no first stop.
bool focusFirstStop(const QWidget& page);

} // namespace bindery::gui
