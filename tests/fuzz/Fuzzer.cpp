// libFuzzer's entry points. BINDERY_FUZZ names the target, and the last argument is the corpus, which gets the seeds.

#include "tests/fuzz/Targets.h"

#include <QByteArray>

#include <fstream>
#include <span>

using namespace bindery::test::fuzz;

extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments)
{
    const auto name = qgetenv("BINDERY_FUZZ").toStdString();
    if (!targets().contains(name))
        qFatal("BINDERY_FUZZ names no target");
    const std::string corpus = std::span(*arguments, static_cast<std::size_t>(*count)).back();
    for (int number = 0; const auto& seed : seedsOf(name))
        std::ofstream(corpus + "/seed-" + std::to_string(number++), std::ios::binary) << seed;
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    static const auto target = targets().at(qgetenv("BINDERY_FUZZ").toStdString());
    if (const auto broken = target({data, size}); !broken.empty())
        qFatal("Broken rule: %s", std::string(broken).c_str());
    return 0;
}
