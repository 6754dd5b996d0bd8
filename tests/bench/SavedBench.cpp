// Times the inspection of folders that LangChain and LlamaIndex wrote against their own loading of them.

#include "tests/bench/Benchmarks.h"
#include "tests/bench/Timing.h"

#include <QString>

namespace bench {
namespace {

Run runOwner(const std::string& format, const fs::path& root, const std::string& action)
{
    const auto python = qEnvironmentVariable("BINDERY_OWNERS").toStdString() + "/python/bin/python";
    if (!fs::exists(python))
        throw std::runtime_error("run tests/interop/install-python FOLDER, and set BINDERY_OWNERS to that folder");
    return run(
        {"unshare", "-rn", python, "-B", BINDERY_SOURCE_DIR "/tests/interop/" + format + "_store.py", action, root}, 0);
}

/// The owner is timed after its imports, and Bindery from the start of its process. One in a hundred of the `count`
/// records has lost its text.
bool measure(const std::string& format, const fs::path& root, std::size_t count, int rounds, double most)
{
    std::vector<Run> baselines;
    std::vector<Run> inspections;
    // This fills the page cache.
    run({BINDERY_CLI, "inspect", root}, 1);
    for (int round = 0; round < rounds; ++round) {
        auto& baseline = baselines.emplace_back(runOwner(format, root, "timed"));
        const auto& inspection = inspections.emplace_back(run({BINDERY_CLI, "inspect", root}, 1));
        if (std::stoul(baseline.output) != count
            || !inspection.output.contains(std::to_string(count / 100) + " records have lost"))
            throw std::runtime_error("the store was not read in full");
        baseline.wallSeconds = std::stod(baseline.output.substr(baseline.output.find(' ')));
    }
    printTimes("load", baselines);
    printTimes("inspect", inspections);
    const bool isFast = report("inspect / load", median(inspections) / median(baselines), most);
    return reportPeakMemory(inspections, median(baselines, &Run::peakMebibytes) / 2) && isFast;
}

constexpr std::size_t documents = 200'000;
/// These make 500 MB.
constexpr std::size_t nodes = 45'000;

} // namespace

void writeFaiss(const fs::path& root, std::size_t /*scale*/)
{
    runOwner("faiss", root, "write:" + std::to_string(documents));
}

bool measureFaiss(const fs::path& root)
{
    return measure("faiss", root, documents, 7, 0.5);
}

void writeLlamaIndex(const fs::path& root, std::size_t /*scale*/)
{
    runOwner("llamaindex", root, "write:" + std::to_string(nodes));
}

bool measureLlamaIndex(const fs::path& root)
{
    // One load takes minutes.
    return measure("llamaindex", root, nodes, 1, 0.2);
}

} // namespace bench
