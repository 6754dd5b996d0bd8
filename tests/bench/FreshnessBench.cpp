// Times the freshness check of a large CodeGraph index against `sha256sum` on its sources.

#include "model/formats/codegraph/Sources.h"
#include "repair/formats/codegraph/CodeGraphDemo.h"
#include "tests/bench/Benchmarks.h"
#include "tests/bench/Timing.h"
#include "tests/support/Databases.h"

#include <fstream>
#include <iostream>

namespace bench {
namespace {

using namespace bindery;

constexpr std::size_t fileCount = 50'000;
constexpr std::size_t rounds = 7;

/// About 6 KB, in five functions.
std::string sourceOf(std::size_t number)
{
    std::string text;
    for (std::size_t function = 0; function < 5; ++function) {
        text.append("def step_").append(std::to_string((number * 5) + function)).append("(rows):\n");
        for (std::size_t line = 0; line < 20; ++line)
            text.append("    rows = [row * ")
                .append(std::to_string(number + line))
                .append(" for row in rows if row is not None]\n");
    }
    return text;
}

/// As an inspection does it: the rows from the database, and then every source.
void checkFreshness(const fs::path& root)
{
    Progress progress;
    const auto layout = codegraph::Layout::of({"codegraph", root, ".codegraph"});
    codegraph::Rows rows;
    sqlite::ForeignDatabase(root / layout.database)
        .read(progress, [&](Database& open) { rows.readFiles(open); })
        .value();
    codegraph::measureSources(ReadOnlyTree::open(root).value(), layout, rows.files, progress);
    if (std::ranges::count(rows.files, codegraph::Source::Fresh, &codegraph::IndexedFile::source) != fileCount)
        throw std::runtime_error("not every file was found fresh");
}

} // namespace

void writeProject(const fs::path& root, std::size_t scale)
{
    fs::create_directories(root / ".codegraph");
    const auto database = test::connect(root / ".codegraph/codegraph.db");
    database->execute("PRAGMA journal_mode = WAL; BEGIN");
    codegraph::IndexWriter writer(*database);
    std::ofstream list(root / "files");
    for (std::size_t number = 0; number < fileCount * scale; ++number) {
        const auto path = fs::path("src") / std::to_string(number / 100) / (std::to_string(number) + ".py");
        fs::create_directories(root / path.parent_path());
        std::ofstream(root / path) << sourceOf(number);
        writer.addFile(path, sourceOf(number), 0);
        list << path.string() << '\n';
    }
    database->execute("COMMIT");
}

bool measureFreshness(const fs::path& root)
{
    fs::current_path(root);
    const auto sum = [] { return run({"xargs", "-a", "files", "sha256sum"}, 0); };
    sum();
    std::vector<Run> sums;
    std::vector<Run> checks;
    std::vector<Run> inspections;
    for (std::size_t round = 0; round < rounds; ++round) {
        sums.push_back(sum());
        checks.push_back(timed([&] { checkFreshness(root); }));
        inspections.push_back(run({BINDERY_CLI, "inspect", root, "--json"}, 0));
    }
    std::cout << fileCount << " files, median of " << rounds << " runs\n";
    printTimes("sha256sum", sums);
    printTimes("freshness", checks);
    printTimes("all of inspect", inspections);
    return report("freshness / sha256sum", median(checks) / median(sums), 1);
}

} // namespace bench
