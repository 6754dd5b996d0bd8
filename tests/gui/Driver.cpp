#include "tests/gui/Driver.h"

#include "model/tables/ItemModel.h"
#include "model/tables/RecordModel.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTextEdit>
#include <QTreeView>

namespace bindery::test {

Driver::Driver()
    : window(rig.fileSystem, rig.clock)
{
    window.resize(1280, 800);
    window.show();
    settle();
}

Driver::~Driver()
{
    gui::waitForJobs();
}

void Driver::open(std::string_view relative)
{
    window.open(sandbox.path(relative));
    settle();
}

void Driver::settle()
{
    // An answer often starts the next job: a scan, then the outline, the document and its highlighting.
    constexpr int longestChain = 8;
    for (int round = 0; round < longestChain; ++round) {
        for (auto* model : window.findChildren<QAbstractItemModel*>()) {
            if ((dynamic_cast<TwoLevelModel*>(model) != nullptr || dynamic_cast<RecordModel*>(model) != nullptr
                 || dynamic_cast<ItemModel*>(model) != nullptr)
                && model->findChild<QAbstractItemModelTester*>() == nullptr)
                new QAbstractItemModelTester(model, model);
        }
        gui::waitForJobs();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

QObject* Driver::require(const QMetaObject& type, const char* name) const
{
    QObject* found = nullptr;
    for (auto* object : window.findChildren<QObject*>(name)) {
        const auto* widget = qobject_cast<QWidget*>(object);
        if (type.cast(object) != nullptr && (found == nullptr || (widget != nullptr && widget->isVisible())))
            found = object;
    }
    if (found == nullptr)
        qFatal("The window has no %s named %s", type.className(), name);
    return found;
}

bool Driver::shows(const char* name) const
{
    return std::ranges::any_of(window.findChildren<QWidget*>(name), &QWidget::isVisible);
}

void Driver::click(const char* name)
{
    auto& widget = get<QWidget>(name);
    QVERIFY2(widget.isVisible() && widget.isEnabled(), name);
    // A check box answers only over its box and label, which start at the left.
    QTest::mouseClick(&widget, Qt::LeftButton, {}, {8, widget.height() / 2});
    settle();
}

void Driver::trigger(const char* action)
{
    QVERIFY2(get<QAction>(action).isEnabled(), action);
    get<QAction>(action).trigger();
    settle();
}

void Driver::type(const char* name, const QString& text)
{
    QTest::keyClick(&get<QWidget>(name), Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&get<QWidget>(name), Qt::Key_Delete);
    QTest::keyClicks(&get<QWidget>(name), text);
    settle();
}

void Driver::choose(const char* comboBox, const QString& startOfEntry)
{
    auto& combo = get<QComboBox>(comboBox);
    const int index = combo.findText(startOfEntry, Qt::MatchStartsWith);
    QVERIFY2(index >= 0, qPrintable(startOfEntry));
    combo.setCurrentIndex(index);
    Q_EMIT combo.activated(index);
    settle();
}

QString Driver::text(const char* name) const
{
    const auto& widget = get<QWidget>(name);
    for (const auto* property : {"plainText", "text"}) {
        if (widget.property(property).isValid())
            return widget.property(property).toString();
    }
    QStringList texts;
    for (const auto* label : widget.findChildren<QLabel*>())
        texts << label->text();
    return texts.join('\n');
}

QStringList Driver::rows(const char* view) const
{
    const auto* model = get<QAbstractItemView>(view).model();
    QStringList lines;
    const auto add = [&](const QModelIndex& index) {
        QStringList cells;
        for (int column = 0; column < model->columnCount(); ++column)
            cells << index.siblingAtColumn(column).data().toString();
        lines << cells.join('|');
    };
    for (QModelIndexList open{QModelIndex()}; !open.isEmpty();) {
        const auto index = open.takeLast();
        if (index.isValid() && !model->hasChildren(index))
            add(index);
        for (int child = model->hasChildren(index) ? model->rowCount(index) : 0; child-- > 0;)
            open << model->index(child, 0, index);
    }
    return lines;
}

} // namespace bindery::test
