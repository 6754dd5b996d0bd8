#include "gui/common/Mnemonics.h"

#include <QAbstractButton>
#include <QMenu>
#include <QRegularExpression>

namespace bindery::gui {
namespace {

template <typename Control>
void setTextAmong(const QList<Control*>& siblings, Control& control, const QString& text)
{
    const auto isFree = [&](QChar letter) {
        const auto key = QKeySequence::mnemonic(QString('&') + letter);
        return letter.isLetter() && letter.script() == QChar::Script_Latin
               && std::ranges::none_of(siblings, [&](const Control* other) {
                      return other != &control && QKeySequence::mnemonic(other->text()) == key;
                  });
    };
    if (const auto* letter = std::ranges::find_if(text, isFree); letter != text.end())
        return control.setText(QString(text).insert(letter - text.begin(), '&'));
    const QString spare = "PIJKMNQUVWXZ";
    const auto* letter = std::ranges::find_if(spare, isFree);
    control.setText(letter == spare.end() ? text : text + "(&" + *letter + ')');
}

} // namespace

QString withoutMnemonic(QString text)
{
    static const QRegularExpression mark(R"(\(&\w\)|&)");
    return text.remove(mark);
}

void setTextWithFreeMnemonic(QAction& action, const QString& text)
{
    setTextAmong(qobject_cast<QMenu*>(action.parent())->actions(), action, text);
}

void addFreeMnemonic(QAbstractButton& button)
{
    setTextAmong(button.window()->findChildren<QAbstractButton*>(), button, button.text());
}

} // namespace bindery::gui
