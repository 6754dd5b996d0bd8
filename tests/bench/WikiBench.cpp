// Times the inspection of a large, healthy pk wiki against `grep -r` on the same files.

#include "tests/bench/LargeWiki.h"
#include "tests/bench/Timing.h"

#include <algorithm>
#include <filesystem>
#include <iostream>
#include <string>
#include <vector>

namespace {

namespace fs = std::filesystem;
using namespace bench;

constexpr std::size_t rounds = 7;
constexpr double targetRatio = 2.5;
constexpr double targetMebibytes = 400;

bool measure(const fs::path& root)
{
    const auto grep = [&] { return run({"grep", "-r", "no-page-says-this", root / "wiki"}, 1); };
    const auto inspect = [&] { return run({BINDERY_CLI, "inspect", root, "--json"}, 0); };
    // The first run of each fills the page cache.
    grep();
    auto json = inspect().output;
    std::erase(json, ' ');
    if (!json.contains("\"items\":" + std::to_string(pageCount)))
        throw std::runtime_error("the inspection did not count every page");

    std::vector<Run> greps;
    std::vector<Run> inspections;
    for (std::size_t round = 0; round < rounds; ++round) {
        greps.push_back(grep());
        inspections.push_back(inspect());
    }
    std::cout << pageCount << " pages, median of " << rounds << " runs\n";
    printTimes("grep -r", greps);
    printTimes("inspect", inspections);
    const bool isFast = report("inspect / grep -r", median(inspections) / median(greps), targetRatio);
    return reportPeakMemory(inspections, targetMebibytes) && isFast;
}

} // namespace

int main(int argc, char** argv)
{
    if (argc != 2) {
        std::cerr << "Usage: wiki_bench FOLDER\nWrites a pk wiki there, or reuses it, and times its inspection.\n";
        return 2;
    }
    try {
        const fs::path root = argv[1];
        ensureLargeWiki(root);
        return measure(root) ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << "wiki_bench: " << error.what() << '\n';
        return 3;
    }
}
