#include "model/formats/lance/Scan.h"

#include "model/Tr.h"
#include "model/io/Paths.h"
#include "model/io/Text.h"

#include <algorithm>

namespace bindery::lance {
namespace {

/// A clone names the folder that it was made from, and nothing in that folder names the clone.
void markCloned(std::vector<Table>& tables)
{
    for (const auto& clone : tables) {
        for (const auto& base : clone.basePaths) {
            for (auto& table : tables) {
                if (table.sharing.isEmpty() && std::ranges::count(split(base, '/'), table.path) > 0)
                    table.sharing = Tr::tr("The table “%1” uses files of this one.").arg(excerpt(clone.name));
            }
        }
    }
}

} // namespace

Result<std::vector<std::string>> findTables(const FileSource& files)
{
    std::vector<std::string> paths;
    bool isTable = false;
    const auto note = [&](std::string_view name) {
        if (name.ends_with(suffix) && name != suffix)
            paths.emplace_back(name);
        isTable = isTable || name == folders::versions;
        return false;
    };
    const auto others = files.list("", note);
    BINDERY_TRY(others);
    for (const auto& [name, kind] : *others) {
        if (kind == FileKind::Symlink)
            note(name);
    }
    std::ranges::sort(paths);
    paths.erase(std::ranges::unique(paths).begin(), paths.end());
    return isTable ? std::vector<std::string>{""} : paths;
}

Result<std::shared_ptr<Scan>> Scan::of(const Store& store, Progress& progress)
{
    auto scan = std::make_shared<Scan>();
    auto tree = ReadOnlyTree::open(store.root);
    const auto source = filesOnDisk(store.root);
    BINDERY_TRY(tree);
    BINDERY_TRY(source);
    scan->tree = std::move(*tree);
    scan->source = *source;
    scan->files.emplace(store.root, **source);
    const auto paths = findTables(**source);
    BINDERY_TRY(paths);
    for (const auto& path : *paths) {
        auto table = Table::scan(*scan->tree, path, progress);
        BINDERY_TRY(table);
        if (table->isTable())
            scan->tables.push_back(std::move(*table));
    }
    markCloned(scan->tables);
    return scan;
}

const Scan& scanOf(const Inspection& inspection)
{
    return dynamic_cast<const Scan&>(*inspection.details);
}

std::string groupIdOf(const Table& table)
{
    return table.name + std::string(suffix);
}

std::pair<const Table*, const Version*> versionOf(const Scan& scan, const Generation& generation)
{
    const auto& table = *std::ranges::find(scan.tables, generation.groupId, groupIdOf);
    return {&table, &*std::ranges::find(table.versions, numberIn(generation.id, 0), &Version::number)};
}

} // namespace bindery::lance
