// Sets the map beside Debian's umap-learn, for its quality and for its speed.

#include "model/discovery/Detection.h"
#include "model/discovery/Forgetting.h"
#include "model/map/VectorMap.h"
#include "tests/bench/Benchmarks.h"
#include "tests/bench/Timing.h"
#include "tests/support/SavedStores.h"

#include <QElapsedTimer>

#include <sys/resource.h>

#include <fstream>
#include <iostream>
#include <random>

namespace bench {
namespace {

using namespace bindery;

constexpr std::size_t dimension = 384;

std::string runBaseline(const std::vector<std::string>& arguments)
{
    std::vector<std::string> command{"/usr/bin/python3", "-B", BINDERY_SOURCE_DIR "/tests/bench/umap_baseline.py"};
    command.insert(command.end(), arguments.begin(), arguments.end());
    return run(command, 0).output;
}

void writeFolder(const fs::path& root, const std::vector<Vector>& vectors,
                 const std::function<std::string(std::size_t)>& textOf)
{
    std::vector<test::saved::Note> notes;
    notes.reserve(vectors.size());
    while (notes.size() < vectors.size())
        notes.push_back({std::to_string(notes.size()), textOf(notes.size())});
    std::ofstream(root / "index.pkl", std::ios::binary) << test::saved::pickleOf(notes);
    std::ofstream(root / "index.faiss", std::ios::binary) << test::saved::flatIndex(vectors);
}

/// From the files, and never from the cache.
SharedMap mapOf(const fs::path& root, const ShowMap& show = {})
{
    const auto store = detectStores(root).value().at(0);
    forgetStore(store).value();
    Progress progress;
    return drawMap(readCloud(recordsOnDisk(store), std::nullopt, progress).value(), store, progress, show).value();
}

} // namespace

void writeDigits(const fs::path& root, std::size_t /*scale*/)
{
    constexpr std::size_t pixels = 64;
    runBaseline({"digits", root / "digits"});
    std::ifstream file(root / "digits", std::ios::binary);
    std::vector<Vector> vectors;
    for (std::string bytes(pixels * sizeof(float), '\0'); file.read(bytes.data(), std::ssize(bytes));)
        vectors.push_back(vectorOf(bytes));
    writeFolder(root, vectors, [](std::size_t number) { return "Digit " + std::to_string(number); });
}

bool measureMapQuality(const fs::path& root)
{
    const auto map = mapOf(root);
    Vector spots(2 * map->spots.size());
    for (std::size_t at = 0; const auto& dot : *map->dots) {
        spots.at(2 * std::stoul(dot.id)) = map->spots[at].x;
        spots.at((2 * std::stoul(dot.id)) + 1) = map->spots[at++].y;
    }
    std::ofstream(root / "spots", std::ios::binary) << bytesOf(spots);
    const auto figures = runBaseline({"trust", root / "digits", root / "spots"});
    std::cout << "trustworthiness of umap-learn, and of the map: " << figures;
    return report("shortfall, in hundredths", 100 * (std::stod(figures) - std::stod(figures.substr(figures.find(' ')))),
                  2);
}

void writeClusters(const fs::path& root, std::size_t /*scale*/)
{
    constexpr std::size_t clusters = 100;
    std::mt19937 chance(1);
    std::normal_distribution<float> normal;
    std::vector vectors(100'000, Vector(dimension));
    std::vector centres(clusters, Vector(dimension));
    for (auto& centre : centres)
        std::ranges::generate(centre, [&] { return normal(chance); });
    for (std::size_t number = 0; auto& vector : vectors) {
        std::ranges::transform(centres[number++ % clusters], vector.begin(),
                               [&](float value) { return value + normal(chance); });
        const auto length = static_cast<float>(lengthOf(vector));
        std::ranges::transform(vector, vector.begin(), [=](float value) { return value / length; });
    }
    writeFolder(root, vectors, [&](std::size_t number) {
        auto text = "topic" + std::to_string(number % clusters);
        while (text.size() < 400)
            text += " longword" + std::to_string(chance() % 5000);
        return text;
    });
}

bool measureMap(const fs::path& root)
{
    const auto baseline = std::stod(runBaseline({"time", root / "index.faiss", std::to_string(dimension)}));
    QElapsedTimer timer;
    timer.start();
    std::optional<qint64> first;
    const auto map = mapOf(root, [&](const SharedMap& /*picture*/) { first = first.value_or(timer.elapsed()); });
    const auto last = static_cast<double>(timer.elapsed()) / 1000;
    const auto sketch = static_cast<double>(first.value_or(0)) / 1000;
    std::cout << "umap-learn " << baseline << " s, first picture " << sketch << " s, last " << last << " s, "
              << map->topics.size() << " clusters\n";
    rusage usage{};
    ::getrusage(RUSAGE_SELF, &usage);
    const std::array met{report("first picture / umap-learn", sketch / baseline, 0.1),
                         report("last picture / umap-learn", last / baseline, 0.5),
                         report("peak memory, MiB", static_cast<double>(usage.ru_maxrss) / 1024, 1024)};
    return std::ranges::all_of(met, std::identity());
}

} // namespace bench
