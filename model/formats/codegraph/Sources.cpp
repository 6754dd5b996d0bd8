#include "model/formats/codegraph/Sources.h"

#include "model/Tr.h"
#include "model/io/Limits.h"
#include "model/io/Parallel.h"
#include "model/io/Paths.h"

#include <cmath>

namespace bindery::codegraph {
namespace {

/// The length of the start of `bytes` that is, or could have become, one character, and whether it is one.
std::pair<std::size_t, bool> firstSequence(std::string_view bytes)
{
    const auto at = [&](std::size_t index) { return static_cast<unsigned char>(bytes[index]); };
    const unsigned lead = at(0);
    if (lead < 0xC2 || lead > 0xF4)
        return {1, lead < 0x80};
    const std::size_t length = 2U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
    // These bounds on the second byte rule out overlong forms, surrogates and what lies beyond Unicode.
    unsigned lowest = lead == 0xE0 ? 0xA0 : (lead == 0xF0 ? 0x90 : 0x80);
    unsigned highest = lead == 0xED ? 0x9F : (lead == 0xF4 ? 0x8F : 0xBF);
    for (std::size_t index = 1; index < length; ++index, lowest = 0x80, highest = 0xBF) {
        if (index == bytes.size() || at(index) < lowest || at(index) > highest)
            return {index, false};
    }
    return {length, true};
}

std::unexpected<Error> outside(const std::string& path)
{
    return failure(path, Tr::tr("It leads outside the project's sources, so Bindery does not read it"), EXDEV);
}

class Measurer
{
public:
    Measurer(const ReadOnlyTree& project, const Layout& layout, std::uint64_t databaseInode)
        : m_project(project)
        , m_layout(layout)
        , m_databaseInode(databaseInode)
        , m_reader(project)
    {
    }

    Result<bool> isFresh(IndexedFile& file)
    {
        if (!isPlainPath(file.path) || pathBelow(m_layout.folder, file.path))
            return outside(file.path);
        Result<std::string> path = file.path;
        auto status = m_reader.status(*path);
        if (status ? status->kind == FileKind::Symlink : status.error().number == ELOOP) {
            path = resolveSource(m_project, m_layout, file.path);
            BINDERY_TRY(path);
            status = m_reader.status(*path);
        }
        BINDERY_TRY(status);
        if (status->inode == m_databaseInode)
            return outside(file.path);
        const bool hasItsSize = std::cmp_equal(status->size, file.size);
        file.looksUntouched = hasItsSize && std::floor(file.modifiedAt) == static_cast<double>(status->modified);
        if (status->size > largestRead && file.hash == sha256Hex({"codegraph:oversize:", std::to_string(status->size)}))
            return true;
        // A release without the stamp has hashed even such a file's content.
        if (status->size > largestRead && !hasItsSize)
            return false;
        const auto bytes = m_reader.read(*path, status->kind, limits::pageBytes);
        BINDERY_TRY(bytes);
        return contentHashOf(*bytes) == file.hash;
    }

private:
    const ReadOnlyTree& m_project;
    const Layout& m_layout;
    std::uint64_t m_databaseInode;
    BulkReader m_reader;
};

bool isSourceName(std::string_view name)
{
    static const std::set<std::string_view> endings{
        "c",  "cc",  "cjs", "cpp", "cs", "cxx", "dart", "go",    "h",      "hpp",   "java", "js",  "jsx",
        "kt", "lua", "mjs", "php", "py", "rb",  "rs",   "scala", "svelte", "swift", "ts",   "tsx", "vue"};
    return name.contains('.') && endings.contains(name.substr(name.rfind('.') + 1));
}

bool isUsuallyIgnored(std::string_view folder)
{
    static const std::set<std::string_view> names{"__pycache__", "build",  "coverage", "dist", "node_modules",
                                                  "out",         "target", "vendor",   "venv"};
    return folder.starts_with('.') || names.contains(folder);
}

} // namespace

std::string contentHashOf(std::string_view bytes)
{
    if (!firstInvalidUtf8(bytes))
        return sha256Hex({bytes});
    // Qt's decoder replaces each byte of a broken sequence, where JavaScript's replaces the sequence.
    std::string mended;
    while (!bytes.empty()) {
        const auto [length, isValid] = firstSequence(bytes);
        mended += isValid ? bytes.substr(0, length) : "\xEF\xBF\xBD";
        bytes.remove_prefix(length);
    }
    return sha256Hex({mended});
}

Result<std::string> resolveSource(const ReadOnlyTree& project, const Layout& layout, const std::string& path)
{
    if (!isPlainPath(path))
        return outside(path);
    const auto target = canonicalPath(joinPath(project.root(), path));
    BINDERY_TRY(target);
    const auto inside = pathBelow(project.root(), *target);
    if (!inside || pathBelow(layout.folder, *inside))
        return outside(path);
    return std::string(*inside);
}

void measureSources(const ReadOnlyTree& project, const Layout& layout, std::span<IndexedFile> files, Progress& progress)
{
    const auto databaseInode = project.status(layout.database).value_or(FileStatus()).inode;
    progress.begin(Progress::Phase::Reading, files.size());
    inParallel(files.size(), 256, [&](std::size_t begin, std::size_t end) {
        Measurer measurer(project, layout, databaseInode);
        for (auto index = begin; index < end && !progress.cancelled(); ++index) {
            auto& file = files[index];
            const auto isFresh = measurer.isFresh(file);
            if (isFresh) {
                file.source = *isFresh ? Source::Fresh : Source::Stale;
            } else if (isFresh.error().leadsNowhere()) {
                file.source = Source::Vanished;
            } else {
                file.source = isFresh.error().number == EXDEV ? Source::Outside : Source::Unreadable;
                file.problem = isFresh.error().cause;
            }
        }
        progress.advance(end - begin);
    });
}

Walk walkProject(const ReadOnlyTree& project, const Rows& rows, const Progress& progress)
{
    // The list is only a courtesy, and a project may be someone's whole home folder.
    constexpr std::size_t mostFolders = 50'000;
    Walk walk{.folders = {""}};
    for (std::size_t next = 0; next < walk.folders.size() && !progress.cancelled(); ++next) {
        const auto folder = walk.folders[next];
        for (const auto& [name, kind] : project.list(folder, limits::items).value_or(std::vector<FolderEntry>())) {
            auto path = joinPath(folder, name);
            if (kind == FileKind::Folder && !isUsuallyIgnored(name) && walk.folders.size() < mostFolders)
                walk.folders.push_back(std::move(path));
            else if (kind == FileKind::Regular && isSourceName(name) && rows.find(path) == nullptr)
                walk.notIndexed.push_back(std::move(path));
        }
    }
    std::ranges::sort(walk.notIndexed);
    return walk;
}

} // namespace bindery::codegraph
