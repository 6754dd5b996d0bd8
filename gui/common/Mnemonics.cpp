#include "gui/common/Mnemonics.h"

#include <QMenu>
#include <QRegularExpression>

namespace bindery::gui {

QString withoutMnemonic(QString text)
{
    static const QRegularExpression mark(R"(\(&\w\)|&)");
    return text.remove(mark);
}

void setTextWithFreeMnemonic(QAction& action, const QString& text)
{
    const auto siblings = qobject_cast<QMenu*>(action.parent())->actions();
    const auto isFree = [&](QChar letter) {
        const auto key = QKeySequence::mnemonic(QString('&') + letter);
        return letter.isLetter() && letter.script() == QChar::Script_Latin
               && std::ranges::none_of(siblings, [&](const QAction* other) {
                      return other != &action && QKeySequence::mnemonic(other->text()) == key;
                  });
    };
    if (const auto* letter = std::ranges::find_if(text, isFree); letter != text.end())
        return action.setText(QString(text).insert(letter - text.begin(), '&'));
    const QString spare = "PIJKMNQUVWXZ";
    const auto* letter = std::ranges::find_if(spare, isFree);
    action.setText(letter == spare.end() ? text : text + "(&" + *letter + ')');
}

} // namespace bindery::gui
