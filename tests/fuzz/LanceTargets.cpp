#include "tests/fuzz/LanceTargets.h"

#include "model/formats/lance/Deletions.h"
#include "model/formats/lance/FragmentReader.h"
#include "model/formats/lance/Names.h"
#include "model/io/Paths.h"
#include "tests/support/LanceStores.h"

#include <algorithm>
#include <set>

namespace bindery::test::fuzz {
namespace {

using namespace lance;

/// Every file holds the same bytes.
class OneFile final : public FileSource
{
public:
    explicit OneFile(std::string_view bytes)
        : m_bytes(bytes)
    {
    }

    Result<std::vector<FolderEntry>> list(const std::string& /*folder*/, const Enter& /*enter*/) const override
    {
        return {};
    }
    Result<std::string> read(const std::string& /*path*/) const override { return std::string(m_bytes); }

private:
    std::string_view m_bytes;
};

Manifest manifestIn(std::string_view bytes)
{
    return Manifest::of(bytes, ManifestParts::of(bytes).message.number(tags::version));
}

std::string_view readColumn(const StoreFiles& files, const Fragment& fragment, const Column& column)
{
    Budget budget;
    std::string_view broken;
    std::ignore = attempt({}, [&] {
        FragmentReader reader(files, {}, fragment, budget);
        Arena arena(budget);
        const auto all = reader.read(column, {0, fragment.rows}, arena);
        const auto half = fragment.rows / 2;
        if (all.size() != fragment.rows)
            broken = "A column has a cell for each row";
        else if (!std::ranges::equal(reader.read(column, {half, fragment.rows - half}, arena),
                                     std::span(all).subspan(half)))
            broken = "A row is the same wherever the reading starts";
        if (!all.empty() && all.front())
            column.fieldOf(*all.front());
    });
    return budget.left == Budget::whole ? broken : "All memory is given back";
}

} // namespace

std::string_view manifest(std::string_view bytes)
{
    Manifest parsed;
    std::ignore = attempt({}, [&] { parsed = manifestIn(bytes); });
    for (const auto& fragment : parsed.fragments) {
        const auto staysInside = [](const DataFile& file) {
            return isPlainPath(file.path) && parentOf(file.path) == folders::data;
        };
        if (!fragment.liesElsewhere && !std::ranges::all_of(fragment.files, staysInside))
            return "No path leads out of the table";
        if (fragment.deleted > fragment.rows)
            return "No more rows are deleted than there are";
    }
    for (const auto& field : parsed.fields)
        Column::of(field);
    return {};
}

std::string_view pages(std::string_view bytes)
{
    if (bytes.size() < 2)
        return {};
    const OneFile source(bytes.substr(2));
    const StoreFiles files({}, source);
    const std::vector<std::uint64_t> ids{0, 1, 2, 3, 4};
    const Fragment fragment{.files = {{"file", ids, ids}}, .rows = static_cast<std::uint32_t>(unsignedAt(bytes, 0, 2))};
    for (const auto id : ids) {
        for (const auto* type : {"string", "bool", "fixed_size_list:float:8"}) {
            if (const auto broken = readColumn(files, fragment, Column::of({"column", type, id, true}));
                !broken.empty())
                return broken;
        }
    }
    return {};
}

std::string_view deletions(std::string_view bytes)
{
    constexpr std::uint32_t rows = 6000;
    for (const auto* path : {".arrow", ".bin"}) {
        Offsets offsets;
        std::ignore = attempt({}, [&] { offsets = deletionsOf({.deletionPath = path, .rows = rows}, bytes); });
        if (!std::ranges::is_sorted(offsets) || (!offsets.empty() && offsets.back() >= rows))
            return "Deleted rows are rows of the fragment, in order";
        if (deletionsOf({.deletionPath = ".bin", .rows = rows}, bitmapOf(offsets)) != offsets)
            return "Writing keeps them";
    }
    return {};
}

std::vector<std::string> lanceSeedsOf(std::string_view target)
{
    const auto files = filesOnDisk(canonicalPath(tables::fixtures).value()).value();
    std::set<std::string> seeds;
    for (const auto& [path, kind] :
         files->list("", [](std::string_view) { return true; }).value_or(std::vector<FolderEntry>())) {
        if (target == "deletions" && path.contains(folders::deletions))
            seeds.insert(files->read(path).value());
        if (!path.ends_with(".manifest"))
            continue;
        const auto bytes = files->read(path).value();
        if (target == "manifest")
            seeds.insert(bytes);
        std::ignore = target != "pages" ? Result<>() : attempt({}, [&] {
            for (const auto& fragment : manifestIn(bytes).fragments) {
                const std::string rows{static_cast<char>(fragment.rows), static_cast<char>(fragment.rows >> 8U)};
                seeds.insert(rows + valueOf(files->read(joinPath(parentOf(parentOf(path)), fragment.files[0].path))));
            }
        });
    }
    return {seeds.begin(), seeds.end()};
}

} // namespace bindery::test::fuzz
