#include "gui/common/Focus.h"

#include <QVariant>
#include <QWidget>

namespace bindery::gui {
namespace {

constexpr const char* firstStopProperty = "binderyFirstStop";

} // namespace

void setFirstStop(QWidget& page, QWidget* stop)
{
    page.setProperty(firstStopProperty, QVariant::fromValue(stop));
}

bool focusFirstStop(const QWidget& page)
{
    auto* stop = page.property(firstStopProperty).value<QWidget*>();
    if (stop != nullptr)
        stop->setFocus();
    return stop != nullptr;
}

} // namespace bindery::gui
