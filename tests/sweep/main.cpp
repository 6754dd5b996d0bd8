#include "tests/support/Suite.h"

#include <QFileInfo>

int main(int argc, char** argv)
{
    // The sweeps copy a store some hundred thousand times, which is far quicker in memory.
    if (qEnvironmentVariableIsEmpty("TMPDIR") && QFileInfo("/dev/shm").isWritable())
        qputenv("TMPDIR", "/dev/shm");
    // One sweep is one test function, and Qt Test would give it five minutes.
    qputenv("QTEST_FUNCTION_TIMEOUT", "36000000");
    return bindery::test::runSuites([&] { return std::make_unique<QCoreApplication>(argc, argv); });
}
