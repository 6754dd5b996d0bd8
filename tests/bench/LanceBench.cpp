// Times the inspection of tables that LanceDB wrote against LanceDB's own reading of them.

#include "tests/bench/Benchmarks.h"
#include "tests/bench/Timing.h"

#include <QString>

#include <fstream>

namespace bench {
namespace {

std::string runLanceDb(const fs::path& root, const std::string& action)
{
    const auto installation = qEnvironmentVariable("BINDERY_OWNERS").toStdString() + "/lancedb";
    if (!fs::exists(installation))
        throw std::runtime_error("run tests/interop/install FOLDER, and set BINDERY_OWNERS to that folder");
    const std::string script = BINDERY_SOURCE_DIR "/tests/interop/lancedb.mjs";
    return run({"unshare", "-rn", "node", script, installation, root, action}, 0).output;
}

void write(const fs::path& root, const std::string& action)
{
    runLanceDb(root, action);
    // What a killed writer leaves, so that the inspection has something to find and to offer.
    std::ofstream(root / "notes.lance/data/.tmpKilled") << "Half of a file";
}

/// LanceDB is timed from the open table, and Bindery from the start of its process. Both must count `count` of
/// something.
bool measure(const fs::path& root, const std::string& action, std::size_t count, const std::string& expected,
             double most)
{
    constexpr int rounds = 7;
    std::vector<Run> baselines;
    std::vector<Run> inspections;
    // The first round fills the page cache.
    for (int round = 0; round <= rounds; ++round) {
        const auto output = runLanceDb(root, action);
        const auto inspection = run({BINDERY_CLI, "inspect", root}, 1);
        if (std::stoul(output) != count || !inspection.output.contains(expected))
            throw std::runtime_error("the table was not read in full");
        if (round > 0) {
            baselines.push_back({std::stod(output.substr(output.find(' ')))});
            inspections.push_back(inspection);
        }
    }
    printTimes("LanceDB", baselines);
    printTimes("inspect", inspections);
    const bool isFast = report("inspect / LanceDB", median(inspections) / median(baselines), most);
    return reportPeakMemory(inspections, 256) && isFast;
}

} // namespace

void writeLanceCommits(const fs::path& root, std::size_t /*scale*/)
{
    write(root, "commit:3000:1");
}

bool measureLanceCommits(const fs::path& root)
{
    return measure(root, "timeVersions", 3000, "2999 old versions", 0.5);
}

void writeLanceRows(const fs::path& root, std::size_t /*scale*/)
{
    write(root, "commit:20:10000");
}

bool measureLanceRows(const fs::path& root)
{
    return measure(root, "timeScan", 200'000, "200000 records are whole", 1);
}

} // namespace bench
