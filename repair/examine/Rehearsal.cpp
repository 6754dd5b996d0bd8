#include "repair/examine/Rehearsal.h"

#include "model/codecs/sqlite/PrivateCopy.h"
#include "model/io/Paths.h"
#include "repair/journal/DatabaseEdit.h"
#include "repair/plan/StreamedWrite.h"

namespace bindery {
namespace {

using Copies = std::map<std::string, std::shared_ptr<const sqlite::PrivateCopy>>;

/// Files that can be read, and that no folder lists.
class Unlisted final : public FileSource
{
public:
    explicit Unlisted(std::shared_ptr<const FileSource> files)
        : m_files(std::move(files))
    {
    }

    Result<std::vector<FolderEntry>> list(const std::string& /*folder*/, const Enter& /*enter*/) const override
    {
        return std::vector<FolderEntry>();
    }
    Result<std::string> read(const std::string& path) const override { return m_files->read(path); }

private:
    std::shared_ptr<const FileSource> m_files;
};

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

Result<Replacement> afterWrite(const Step& write)
{
    if (const auto* held = write.get<WriteFile>().held())
        return Replacement{[held]() -> Result<std::string> { return held->newBytes; }};
    return newContentAsFile(write, Progress());
}

} // namespace

Result<std::shared_ptr<const FileSource>> filesAfter(const Store& store, std::shared_ptr<const FileSource> files,
                                                     const std::vector<const Step*>& steps)
{
    std::map<std::string, Replacement> replacements;
    Copies copies;
    for (const auto* step : steps) {
        if (!step->changesData())
            continue;
        Result<Replacement> after;
        if (step->is<EditDatabase>())
            after = afterEdit(joinPath(store.root, step->path), *step, copies);
        else if (step->is<WriteFile>())
            after = afterWrite(*step);
        BINDERY_TRY(after);
        replacements[step->path] = std::move(*after);
    }
    return withReplacements(std::move(files), std::move(replacements));
}

std::shared_ptr<const FileSource> onlyChangedBy(std::shared_ptr<const FileSource> files,
                                                const std::vector<const Step*>& steps)
{
    std::map<std::string, Replacement> changed;
    for (const auto* step : steps) {
        if (step->changesData() && step->before)
            changed[step->path].load = [files, path = step->path] { return files->read(path); };
    }
    return withReplacements(std::make_shared<Unlisted>(std::move(files)), std::move(changed));
}

} // namespace bindery
