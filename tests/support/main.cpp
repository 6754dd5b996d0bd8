#include "tests/support/Suite.h"

int main(int argc, char** argv)
{
    return bindery::test::runSuites([&] { return std::make_unique<QCoreApplication>(argc, argv); });
}
