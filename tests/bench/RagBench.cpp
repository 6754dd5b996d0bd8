// Times the validation of a 60 MiB JSON store against a Node process that only reads and parses it.

#include "tests/bench/Timing.h"
#include "tests/support/RagStores.h"

#include <charconv>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <random>

namespace {

namespace fs = std::filesystem;
namespace rag = bindery::test::rag;
using namespace bench;

constexpr std::size_t documentCount = 182;
constexpr int chunksPerDocument = 10;
constexpr std::size_t dimensions = 1536;
constexpr std::size_t chunkCharacters = 2000;
constexpr std::size_t rounds = 7;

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

/// Writes one chunk at a time, since a child process starts with its parent's peak memory.
void writeStore(const fs::path& path)
{
    std::minstd_rand random; // NOLINT(cert-msc32-c,cert-msc51-cpp): every run must measure the same store.
    fs::create_directories(path.parent_path());
    std::ofstream file(path, std::ios::binary);
    file << R"({"documents":[)";
    for (std::size_t document = 0; document < documentCount; ++document)
        file << (document == 0 ? "" : ",") << rag::document("d" + std::to_string(document), "upload:notes.md");
    file << R"(],"chunks":[)";
    for (std::size_t document = 0; document < documentCount; ++document) {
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

bool measure(const fs::path& path)
{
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

} // namespace

int main(int argc, char** argv)
{
    if (argc != 2) {
        std::cerr << "Usage: rag_bench FOLDER\nWrites a JSON store there, and times its inspection. It needs Node.\n";
        return 2;
    }
    try {
        const auto path = fs::path(argv[1]) / "index.json";
        if (!fs::exists(path))
            writeStore(path);
        return measure(path) ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << "rag_bench: " << error.what() << '\n';
        return 3;
    }
}
