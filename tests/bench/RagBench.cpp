// Times the validation of a 60 MiB JSON store against a Node process that only reads and parses it.

#include "tests/bench/Benchmarks.h"
#include "tests/bench/Timing.h"
#include "tests/support/RagStores.h"

#include <charconv>
#include <fstream>
#include <iostream>
#include <random>

namespace bench {
namespace {

namespace rag = bindery::test::rag;

constexpr std::size_t documentCount = 182;
constexpr int chunksPerDocument = 10;
constexpr std::size_t dimensions = 1536;
constexpr std::size_t chunkCharacters = 2000;
constexpr std::size_t rounds = 7;
constexpr const char* storeName = "index.json";

/// Floats of a unit vector, spelt as the doubles that JavaScript makes of them.
std::string embedding(std::minstd_rand& random)
{
    std::string text = "[";
    std::array<char, 32> digits{};
    for (std::size_t at = 0; at < dimensions; ++at) {
        const auto value = static_cast<float>((static_cast<double>(random()) / std::minstd_rand::max() - 0.5) * 0.088);
        text.append(at == 0 ? "" : ",")
            .append(digits.data(), std::to_chars(digits.begin(), digits.end(), static_cast<double>(value)).ptr);
    }
    return text + ']';
}

} // namespace

void writeJsonStore(const fs::path& root, std::size_t scale)
{
    const auto path = root / storeName;
    std::minstd_rand random; // NOLINT(cert-msc32-c,cert-msc51-cpp): every run must measure the same store.
    std::ofstream file(path, std::ios::binary);
    file << R"({"documents":[)";
    for (std::size_t document = 0; document < documentCount * scale; ++document)
        file << (document == 0 ? "" : ",") << rag::document("d" + std::to_string(document), "upload:notes.md");
    file << R"(],"chunks":[)";
    for (std::size_t document = 0; document < documentCount * scale; ++document) {
        for (int index = 0; index < chunksPerDocument; ++index) {
            std::string text(chunkCharacters, ' ');
            for (auto& character : text)
                character = std::string_view("etaoin shrdlu ")[random() % 14];
            file << (document == 0 && index == 0 ? "" : ",")
                 << rag::chunk("d" + std::to_string(document), index, text, embedding(random));
        }
    }
    if (!(file << "]}" << std::flush))
        throw std::runtime_error("cannot write " + path.string());
}

bool measureJsonStore(const fs::path& root)
{
    const auto path = root / storeName;
    const auto node = [&] {
        return run({"node", "-e", "JSON.parse(require('fs').readFileSync(process.argv[1], 'utf8'))", path}, 0);
    };
    const auto inspect = [&] { return run({BINDERY_CLI, "inspect", path, "--json"}, 0); };
    node();
    auto json = inspect().output;
    std::erase(json, ' ');
    if (!json.contains("\"chunks\":" + std::to_string(documentCount * chunksPerDocument)))
        throw std::runtime_error("the inspection did not count every chunk");

    std::vector<Run> parses;
    std::vector<Run> inspections;
    for (std::size_t round = 0; round < rounds; ++round) {
        parses.push_back(node());
        inspections.push_back(inspect());
    }
    std::cout << static_cast<double>(fs::file_size(path)) / (1U << 20U) << " MiB, median of " << rounds << " runs\n";
    printTimes("node", parses);
    printTimes("inspect", inspections);
    const bool isFast = report("inspect / node", median(inspections) / median(parses), 1.0 / 3);
    return reportPeakMemory(inspections, 128) && isFast;
}

} // namespace bench
