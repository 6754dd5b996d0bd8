#include "tests/support/Suite.h"

#include "model/Tr.h"

#include <QTemporaryDir>

#include <map>

namespace bindery::test {
namespace {

auto& suites()
{
    static std::map<QString, std::unique_ptr<QObject> (*)()> all;
    return all;
}

} // namespace

void addSuite(const QMetaObject& metaObject, std::unique_ptr<QObject> (*create)()) noexcept
{
    suites()[QString(metaObject.className()).section("::", -1)] = create;
}

int runSuites(const std::function<std::unique_ptr<QCoreApplication>()>& makeApplication)
{
    const QTemporaryDir home;
    for (const auto* name :
         {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toUtf8());
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    // After a crash Qt Test attaches a debugger, which can leave the test stopped for good.
    qputenv("QTEST_DISABLE_STACK_DUMP", "1");
    const auto application = makeApplication();
    installTranslations();

    auto arguments = QCoreApplication::arguments();
    const auto only = suites().contains(arguments.value(1)) ? arguments.takeAt(1) : QString();
    int failures = 0;
    for (const auto& [name, create] : suites()) {
        if (only.isEmpty() || only == name)
            failures += QTest::qExec(create().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}

} // namespace bindery::test
