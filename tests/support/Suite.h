#pragma once

#include <QTest>

#include <functional>
#include <memory>

namespace bindery::test {

void addSuite(const QMetaObject& metaObject, std::unique_ptr<QObject> (*create)()) noexcept;

/// A static instance adds a test class to its executable: `const Suite<PagesTest> suite;`
template <typename Tests>
struct Suite {
    Suite() noexcept
    {
        addSuite(Tests::staticMetaObject, []() -> std::unique_ptr<QObject> { return std::make_unique<Tests>(); });
    }
};

/// Runs every test class under a private HOME, or only the one that the first argument names. To skip a whole class, do
/// so in init(): after a skip in initTestCase(), Qt 6.4 silently runs nothing of the later classes.
int runSuites(const std::function<std::unique_ptr<QCoreApplication>()>& makeApplication);

} // namespace bindery::test

namespace QTest {

template <>
inline char* toString(const std::string& text)
{
    return toString(QByteArray::fromStdString(text));
}

} // namespace QTest
