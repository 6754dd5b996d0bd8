#include "tests/support/Suite.h"

#include <QApplication>

int main(int argc, char** argv)
{
    // The tests must not take over the desktop of whoever runs them, unless they ask for a platform.
    if (qEnvironmentVariableIsEmpty("BINDERY_TEST_ON_SCREEN"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    return bindery::test::runSuites([&] { return std::make_unique<QApplication>(argc, argv); });
}
