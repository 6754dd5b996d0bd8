#include "repair/examine/Rehearsal.h"

#include "model/codecs/sqlite/PrivateCopy.h"
#include "model/io/Paths.h"
#include "repair/journal/DatabaseEdit.h"

namespace bindery {
namespace {

using Copies = std::map<std::string, std::shared_ptr<const sqlite::PrivateCopy>>;

/// Several steps may edit one database, and each goes on from the copy that the last one left.
Result<Replacement> afterEdit(const std::string& path, const Step& step, Copies& copies)
{
    const Progress unwatched;
    auto& copy = copies[path];
    if (!copy) {
        const auto made = sqlite::PrivateCopy::of(sqlite::ForeignDatabase(path), unwatched);
        BINDERY_TRY(made);
        copy = *made;
    }
    const DatabaseEdit edit{
        .keep = [](const Producer& produce) { return produce([](std::string_view) { return Result<>(); }); },
        .beforeCommit = [] { return Result<>(); }};
    // Compacting changes no row.
    auto rowsOnly = Step::database(step.path, step.get<EditDatabase>().queries);
    BINDERY_TRY(copy->change(unwatched, [&](Database& database) -> Result<> {
        BINDERY_TRY(edit.run(database, path, rowsOnly));
        return {};
    }));
    return Replacement{[path]() -> Result<std::string> { return std::unexpected(Error::system(EFBIG, path)); },
                       copy->path(), copy};
}

Result<Replacement> afterWrite(const WriteFile& write)
{
    if (const auto* held = write.held())
        return Replacement{[held]() -> Result<std::string> { return held->newBytes; }};
    const auto folder = std::make_shared<Scratch>();
    BINDERY_TRY(folder->add("file", [&](const Sink& sink) { return write.produce(sink); }));
    const auto files = filesOnDisk(folder->path());
    BINDERY_TRY(files);
    return Replacement{[files = *files] { return files->read("file"); }, joinPath(folder->path(), "file"), folder};
}

} // namespace

Result<std::shared_ptr<const FileSource>> filesAfter(const Store& store, const std::vector<const Step*>& steps)
{
    std::map<std::string, Replacement> replacements;
    Copies copies;
    for (const auto* step : steps) {
        if (!step->changesData())
            continue;
        Result<Replacement> after;
        if (step->is<EditDatabase>())
            after = afterEdit(joinPath(store.root, step->path), *step, copies);
        else if (const auto* write = step->as<WriteFile>())
            after = afterWrite(*write);
        BINDERY_TRY(after);
        replacements[step->path] = std::move(*after);
    }
    const auto files = filesOnDisk(store.root);
    BINDERY_TRY(files);
    return withReplacements(*files, std::move(replacements));
}

} // namespace bindery
