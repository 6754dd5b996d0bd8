#pragma once

#include "gui/window/MainWindow.h"
#include "tests/support/Suite.h"
#include "tests/support/Wikis.h"

#include <QAbstractItemView>

namespace bindery::test {

/// The real window over a sandbox, with every item model in it under QAbstractItemModelTester.
class Driver
{
public:
    Driver();
    ~Driver();
    Q_DISABLE_COPY_MOVE(Driver)

    /// Opens a path in the sandbox, and waits until all that it started has arrived.
    void open(std::string_view relative);
    /// Waits until no job is running and every answer has been delivered.
    void settle();

    /// The widget or action with this name that is in use. The test run aborts if there is none.
    template <typename Object>
    Object& get(const char* name) const
    {
        return *qobject_cast<Object*>(require(Object::staticMetaObject, name));
    }
    /// Whether a widget with this name is on screen.
    bool shows(const char* name) const;

    /// Each of these settles afterwards.
    void click(const char* name);
    void trigger(const char* action);
    void type(const char* name, const QString& text);
    void choose(const char* comboBox, const QString& startOfEntry);

    /// The text of a label, a button or a text view, or of all the labels in any other widget.
    QString text(const char* name) const;
    /// The rows of a view that have no children, with their cells joined by "|".
    QStringList rows(const char* view) const;

    Sandbox sandbox;
    Rig rig;
    gui::MainWindow window;

private:
    QObject* require(const QMetaObject& type, const char* name) const;
};

} // namespace bindery::test
