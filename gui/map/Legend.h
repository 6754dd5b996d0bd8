#pragma once

#include "model/map/Colouring.h"

#include <QListWidget>

namespace bindery::gui {

/// What the colours and markers of a map stand for. A click on an entry, or Enter, picks its dots.
class Legend final : public QListWidget
{
public:
    Legend(const char* objectName, const std::function<void(const std::vector<std::uint32_t>& dots)>& onPicked);

    void display(std::shared_ptr<const Colouring> colouring);

private:
    void changeEvent(QEvent* event) override;

    std::shared_ptr<const Colouring> m_colouring;
};

} // namespace bindery::gui
