#include "model/Tr.h"
#include "model/codecs/JsonText.h"
#include "model/formats/llamaindex/Codes.h"
#include "model/formats/llamaindex/Scan.h"
#include "model/io/Paths.h"
#include "model/records/SourceFiles.h"

#include <algorithm>

namespace bindery::llamaindex {
namespace {

/// LlamaIndex converts a PDF, a table or a notebook, and its early releases take the marks out of Markdown.
bool isTakenAsItIs(std::string_view path, std::span<const std::string> chunks, std::string_view text)
{
    constexpr auto converted = std::to_array<std::string_view>(
        {".csv", ".epub", ".htm", ".html", ".ipynb", ".json", ".mbox", ".pdf", ".rtf", ".xml"});
    const auto name = lowercased(path);
    if (firstInvalidUtf8(text)
        || std::ranges::any_of(converted, [&](std::string_view suffix) { return name.ends_with(suffix); }))
        return false;
    const auto isKept = [&](std::string_view mark) {
        return !text.contains(mark)
               || std::ranges::any_of(chunks, [&](const std::string& chunk) { return chunk.contains(mark); });
    };
    return !name.ends_with(".md") || (isKept("# ") && isKept("](") && isKept("![[") && isKept("<"));
}

/// The nodes may be fewer than were made of the file, so its size then and now decides where they do not cover it.
Result<Freshness> freshnessOf(const Scan& scan, std::span<const std::size_t> rows, std::string_view path,
                              std::string_view text)
{
    std::map<std::string_view, std::vector<std::string>> bySource;
    std::vector<std::string> chunks;
    std::optional<std::uint64_t> size;
    for (const auto row : rows) {
        auto value = scan.valueOf(scan.nodes[row]);
        BINDERY_TRY(value);
        size = json::count(json::pythonObject(value->metadata).value_or(json::Object())["file_size"]);
        if (!value->hasParent)
            bySource[scan.nodes[row].source].push_back(value->chunk.text);
        chunks.push_back(std::move(value->chunk.text));
    }
    const bool isComparable = isTakenAsItIs(path, chunks, text);
    const auto covers = [&](const auto& source) { return coverText(source.second, text); };
    if (coverText(chunks, text) || (!bySource.empty() && std::ranges::all_of(bySource, covers)))
        return Freshness::Fresh;
    // A checkout on another system changes the ends of lines, and nothing that a node holds.
    const auto lines = static_cast<std::uint64_t>(std::ranges::count(text, '\n'));
    const bool hasOtherSize =
        size && *size != text.size() && *size != text.size() + lines && *size + lines != text.size();
    if (hasOtherSize || (isComparable && (!size || !lieInText(chunks, text))))
        return Freshness::Stale;
    return Freshness::Unknown;
}

} // namespace

Result<> checkSources(const Scan& scan, Inspection& inspection, Progress& progress)
{
    const auto& root = inspection.store.root;
    const SourceFiles files(root, nameOf(root).contains("storage"),
                            {"pyproject.toml", "requirements.txt", "setup.py", "package.json", ".git"});
    std::map<std::string, std::vector<std::size_t>> byFile;
    for (std::size_t row = 0; row < scan.size(); ++row) {
        if (const auto& source = inspection.items[scan.itemAt(row)].source;
            source != scan.nodes[row].source && SourceFiles::isPath(source))
            byFile[replaced(source, "\\", "/")].push_back(row);
    }
    std::map<Freshness, std::vector<std::size_t>> found;
    for (const auto& [path, rows] : byFile) {
        if (progress.cancelled())
            return cancelledReading();
        // A bare file name does not say where the file was.
        const auto record = scan.recordAt(rows.front());
        BINDERY_TRY(record);
        if (!record->fields.contains("file_path"))
            continue;
        const auto text = files.read(path);
        auto freshness = text ? freshnessOf(scan, rows, path, *text) : Freshness::Unknown;
        BINDERY_TRY(freshness);
        // If not even its folder is there, the application ran somewhere else.
        const auto hasFolder = [&] {
            const auto folder = files.read(parentOf(path));
            return files.hasProject() && !folder && folder.error().number == EISDIR;
        };
        if (!text && text.error().isAbsent() && (path.starts_with('/') || hasFolder()))
            freshness = Freshness::Missing;
        for (const auto row : rows)
            inspection.items[scan.itemAt(found[*freshness].emplace_back(row))].freshness = *freshness;
    }
    if (const auto& rows = found[Freshness::Stale]; !rows.empty())
        scan.reportRows(inspection,
                        {&kinds::changedSources,
                         Severity::Info,
                         scan.docstore.path,
                         {},
                         Tr::tr("Searches return what those files used to say."),
                         Tr::tr("Let the application call refresh_ref_docs() and save.")},
                        {.id = "outdated", .label = Tr::tr("Source has changed")}, rows);
    if (const auto& rows = found[Freshness::Missing]; !rows.empty())
        scan.reportRows(inspection,
                        {&kinds::goneSources,
                         Severity::Info,
                         scan.docstore.path,
                         {},
                         Tr::tr("Searches still return them, and a refresh removes nothing."),
                         Tr::tr("If those files were deleted on purpose, remove the records.")},
                        {.id = "source-gone", .label = Tr::tr("Source is gone")}, rows);
    return {};
}

} // namespace bindery::llamaindex
