#include "tests/support/LanceStores.h"

#include "repair/formats/lance/Publisher.h"

#include <fstream>

namespace bindery::test::tables {
namespace {

std::shared_ptr<lance::Scan> scanOf(const Sandbox& sandbox)
{
    Progress progress;
    return lance::Scan::of({"lance", sandbox.path("kb"), ""}, progress).value();
}

const lance::Table& notesIn(const lance::Scan& scan)
{
    return *std::ranges::find(scan.tables, "notes", &lance::Table::name);
}

} // namespace

Store copy(const Sandbox& sandbox, const std::string& fixture)
{
    sandbox.copyIn(fixtures + fixture, "kb");
    return {"lance", sandbox.path("kb"), ""};
}

std::string manifestOf(std::uint64_t version)
{
    return notes + "_versions/" + std::to_string(UINT64_MAX - version) + ".manifest";
}

std::string dataFileOf(const Sandbox& sandbox, std::size_t fragment)
{
    return notes + notesIn(*scanOf(sandbox)).live.value().fragments.at(fragment).files.at(0).path;
}

std::string commitAgain(const Sandbox& sandbox)
{
    const auto scan = scanOf(sandbox);
    scan->time = FakeClock().now().addDays(1);
    const auto& table = notesIn(*scan);
    const auto step = lance::Publisher(*scan, table).publish({.source = table.versions.back().name}).value().back();
    sandbox.write("kb/" + step.path, step.get<WriteFile>().held()->newBytes);
    return "kb/" + step.path;
}

std::vector<std::vector<std::string>> linesOfTsv(const std::string& name)
{
    std::ifstream file(fixtures + name);
    std::vector<std::vector<std::string>> lines;
    for (std::string line; std::getline(file, line);) {
        const auto cells = split(line, '\t');
        lines.emplace_back(cells.begin(), cells.end());
    }
    return {lines.begin() + 1, lines.end()};
}

} // namespace bindery::test::tables
