// Times the check of a large Chroma store against SQLite's own, and how soon its first rows can be shown.

#include "model/io/Uuid.h"
#include "model/store/Formats.h"
#include "model/tables/ItemCatalogue.h"
#include "repair/formats/chroma/ChromaDemo.h"
#include "tests/bench/Benchmarks.h"
#include "tests/bench/Timing.h"
#include "tests/support/Clusters.h"
#include "tests/support/Databases.h"

#include <fstream>
#include <iostream>
#include <random>

namespace bench {
namespace {

using namespace bindery;

constexpr std::size_t recordCount = 200'000;
constexpr std::size_t dimension = 384;
constexpr std::size_t rounds = 5;

/// As the window does on opening: the outline, its list, and the first record.
void showFirstRows(const Store& store)
{
    const auto outline = std::make_shared<const Inspection>(formatOf(store).outline(store).value());
    if (ItemCatalogue(outline).outline({}).empty()
        || outline->details->open(*outline, outline->items.at(0).key).source.isEmpty())
        throw std::runtime_error("there were no first rows");
}

void writeRecords(const fs::path& root, std::size_t count)
{
    constexpr std::size_t unflushed = 500;
    constexpr std::array words{"the",       "kiln", "glaze", "of", "firing", "and",
                               "stoneware", "cone", "slip",  "to", "wheel",  "bisque"};
    const auto database = test::connect(root / chroma::databaseName);
    database->execute("PRAGMA cache_size = -400000; BEGIN");
    chroma::StoreWriter writer(*database);
    fs::create_directory(root / writer.startCollection("notes", dimension));
    std::mt19937 chance(7);
    test::Clusters clusters(200, dimension, true);
    std::pair<std::string, Vector> written;
    for (std::size_t number = 1; number <= count; ++number) {
        std::string document;
        while (document.size() < 400)
            document.append(words.at(chance() % words.size()))
                .append(chance() % 4 == 0 ? std::to_string(chance() % 1000) : "") += ' ';
        // One record in a hundred is a copy of the one before, and as many have a vector of zeros.
        if (number % 100 != 0)
            written = {document, number % 100 == 50 ? Vector(dimension) : clusters.next()};
        writer.add(uuidFrom(std::to_string(number)), written.first, written.second,
                   "notes/" + std::to_string((number - 1) / 50) + ".md");
        for (const auto& [path, content] :
             number + unflushed == count ? writer.flush(true) : chroma::StoreWriter::Folder())
            std::ofstream(root / path, std::ios::binary) << content;
    }
    database->execute("COMMIT; VACUUM");
}

} // namespace

void writeChroma(const fs::path& root, std::size_t scale)
{
    writeRecords(root, recordCount * scale);
}

void writeTenthOfChroma(const fs::path& root, std::size_t scale)
{
    writeRecords(root, recordCount * scale / 10);
}

bool measureChroma(const fs::path& root)
{
    const auto baseline = [&] {
        return run({"sqlite3", "-readonly", root / chroma::databaseName, "PRAGMA integrity_check"}, 0);
    };
    const auto inspect = [&] { return run({BINDERY_CLI, "inspect", root, "--json"}, 0); };
    if (!inspect().output.contains("\"items\": " + std::to_string(recordCount)))
        throw std::runtime_error("the inspection did not count every record");
    std::vector<Run> baselines;
    std::vector<Run> inspections;
    std::vector<Run> starts;
    for (std::size_t round = 0; round < rounds; ++round) {
        baselines.push_back(baseline());
        inspections.push_back(inspect());
        starts.push_back(timed([&] { showFirstRows({"chroma", root, ""}); }));
    }
    std::cout << recordCount << " records, median of " << rounds << " runs\n";
    printTimes("integrity_check", baselines);
    printTimes("inspect", inspections);
    printTimes("first rows", starts);
    const bool startsFast = report("first rows / inspect", median(starts) / median(inspections), 0.1);
    const bool isFast = report("inspect / sqlite3", median(inspections) / median(baselines), 1.5);
    return reportPeakMemory(inspections, 400) && startsFast && isFast;
}

} // namespace bench
