// Times the inspection of a damaged JSON store of 58 MiB against a Node process that only reads and parses it.

#include "model/io/Text.h"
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

constexpr std::size_t documentCount = 176;
constexpr int chunksPerDocument = 10;
constexpr std::size_t dimensions = 1536;
constexpr std::size_t chunkCharacters = 2000;
constexpr qsizetype faults = 6;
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

/// Two of them are damaged: one has a URL of null, and one a title that is a number.
std::string documentAt(std::size_t number)
{
    auto text = rag::document("d" + std::to_string(number), "upload:notes.md");
    if (number == 10)
        return text.insert(text.size() - 1, R"(,"url":null)");
    return number == 20 ? bindery::replaced(text, R"("Title d20")", "20") : text;
}

/// The last chunk of four documents is damaged: it is there twice, names no document, has a negative index, or has a
/// null in its embedding.
std::string chunkAt(std::size_t document, int index, const std::string& text, const std::string& numbers)
{
    const auto id = "d" + std::to_string(document);
    auto chunk = rag::chunk(id, index, text, numbers);
    switch (index + 1 == chunksPerDocument ? document : 0) {
    case 30:
        return chunk + ',' + chunk;
    case 40:
        return rag::chunk("gone", 0, text, numbers);
    case 50:
        return rag::chunk(id, -1, text, numbers);
    case 60:
        return rag::chunk(id, index, text, "[null" + numbers.substr(numbers.find(',')));
    default:
        return chunk;
    }
}

} // namespace

void writeJsonStore(const fs::path& root, std::size_t scale)
{
    const auto path = root / storeName;
    std::minstd_rand random; // NOLINT(cert-msc32-c,cert-msc51-cpp): every run must measure the same store.
    std::ofstream file(path, std::ios::binary);
    file << R"({"documents":[)";
    for (std::size_t document = 0; document < documentCount * scale; ++document)
        file << (document == 0 ? "" : ",") << documentAt(document);
    file << R"(],"chunks":[)";
    for (std::size_t document = 0; document < documentCount * scale; ++document) {
        for (int index = 0; index < chunksPerDocument; ++index) {
            std::string text(chunkCharacters, ' ');
            for (auto& character : text)
                character = std::string_view("etaoin shrdlu ")[random() % 14];
            file << (document == 0 && index == 0 ? "" : ",") << chunkAt(document, index, text, embedding(random));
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
    const auto inspect = [&] { return run({BINDERY_CLI, "inspect", path, "--json"}, 1); };
    node();
    auto json = inspect().output;
    std::erase(json, ' ');
    if (!json.contains("\"chunks\":" + std::to_string((documentCount * chunksPerDocument) + 1)))
        throw std::runtime_error("the inspection did not count every chunk");
    if (QByteArray::fromStdString(json).count(R"("repairId":"json-rag)") != faults)
        throw std::runtime_error("the inspection did not find a repair for each fault");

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
