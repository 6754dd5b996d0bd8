#include "model/formats/wiki/Snapshots.h"

#include "model/Tr.h"
#include "model/formats/wiki/Listing.h"
#include "model/io/Limits.h"
#include "model/io/Paths.h"

#include <simdjson.h>

#include <algorithm>
#include <ranges>
#include <unordered_map>

namespace bindery::wiki {
namespace {

using namespace std::string_view_literals;
using simdjson::SUCCESS;
using simdjson::dom::element;
using State = SnapshotFile::State;

bool isGenerationId(std::string_view text)
{
    return text.size() == 64 && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

std::string_view textOf(element object, const char* key)
{
    std::string_view text;
    return object[key].get(text) == SUCCESS ? text : std::string_view();
}

std::optional<std::uint64_t> numberOf(element object, const char* key)
{
    std::uint64_t number = 0;
    return object[key].get(number) == SUCCESS ? std::optional(number) : std::nullopt;
}

/// pk hashes the array's stored text less its white space, so it must not pass through a serialiser.
std::string minifiedEntries(const std::string& json)
{
    std::string minified(json.size() + simdjson::SIMDJSON_PADDING, ' ');
    std::size_t size = 0;
    simdjson::ondemand::parser parser;
    simdjson::ondemand::document document;
    simdjson::ondemand::array entries;
    std::string_view text;
    if (simdjson::minify(json.data(), json.size(), minified.data(), size) != SUCCESS
        || parser.iterate(minified.data(), size, minified.size()).get(document) != SUCCESS
        || document["entries"].get_array().get(entries) != SUCCESS || entries.raw_json().get(text) != SUCCESS)
        return {};
    return std::string(text.substr(0, text.rfind(']') + 1));
}

bool fieldsAgree(element entry, const Page& page)
{
    std::vector<std::string> tags;
    if (simdjson::dom::array array; entry["tags"].get(array) == SUCCESS) {
        for (const element tag : array) {
            if (std::string_view text; tag.get(text) == SUCCESS)
                tags.emplace_back(text);
        }
    }
    return tags == page.tags && textOf(entry, "entry_type") == page.type.value_or("")
           && textOf(entry, "description") == page.description;
}

class ScopeReader
{
public:
    ScopeReader(const ReadOnlyTree& tree, const PageView& pages, const Progress& progress)
        : m_tree(tree)
        , m_pages(pages)
        , m_progress(progress)
        , m_parsedPages(std::ranges::count_if(pages, &Page::isOk))
    {
        // Pages that parse claim their ids first.
        for (const bool parses : {true, false}) {
            for (std::size_t index = 0; index < pages.size(); ++index) {
                if (pages[index]->isOk() != parses)
                    continue;
                m_pageById.emplace(pages[index]->id, index);
                if (!parses)
                    m_pageById.emplace(pages[index]->pathId(), index);
            }
        }
    }

    SnapshotScope read(const std::string& name)
    {
        const auto folder = joinPath(snapshotsName, name);
        SnapshotScope scope{.name = name, .pointerPath = joinPath(folder, "current")};
        scope.pointer = m_tree.read(scope.pointerPath, limits::mebibyte);
        for (const auto& entry : m_tree.list(folder).value_or(std::vector<FolderEntry>())) {
            if (entry.name.starts_with(".current.") && entry.kind == FileKind::Regular)
                scope.temporaryFiles.push_back(joinPath(folder, entry.name));
        }
        std::ranges::sort(scope.temporaryFiles);

        const auto generations = joinPath(folder, "generations");
        auto entries = m_tree.list(generations);
        if (!entries) {
            if (!entries.error().isAbsent())
                scope.listingError = entries.error();
            return scope;
        }
        std::ranges::sort(*entries, std::less(), &FolderEntry::name);
        for (const auto& entry : *entries) {
            const auto id = entry.name.substr(0, 64);
            if (!isGenerationId(id) || entry.name != id + ".json" || m_progress.cancelled())
                continue;
            scope.files.push_back({.id = id, .path = joinPath(generations, entry.name)});
            readFile(scope, scope.files.back());
        }
        return scope;
    }

private:
    void readFile(SnapshotScope& scope, SnapshotFile& file)
    {
        const auto bytes = m_tree.read(file.path, limits::fileBytes);
        if (!bytes) {
            file.problem = bytes.error().cause;
            file.size = m_tree.status(file.path).value_or(FileStatus{}).size;
            return;
        }
        file.size = bytes->size();
        file.hash = ContentHash::of(*bytes);
        file.state = State::Torn;

        const auto hashed = minifiedEntries(*bytes);
        element root;
        simdjson::dom::array entries;
        const auto parsed = m_parser.parse(*bytes).get(root);
        const auto schema = parsed == SUCCESS ? numberOf(root, "schemaVersion") : std::nullopt;
        if (parsed == simdjson::MEMALLOC || parsed == simdjson::DEPTH_ERROR || schema.value_or(1) > 1) {
            file.state = State::Unmeasured;
            file.problem = Tr::tr("It is too large, or in a newer format than Bindery knows");
        } else if (schema != 1 || root["entries"].get(entries) != SUCCESS) {
            file.problem = Tr::tr("It is not a whole snapshot, and was probably cut while being written");
        } else if (textOf(root, "scope") != scope.name) {
            file.problem = Tr::tr("It belongs to another scope than its folder");
        } else if (textOf(root, "generation") != file.id
                   || sha256Hex({"prometheus-prompt-snapshot-v1\0"sv, scope.name, "\0"sv, hashed}) != file.id) {
            file.problem = Tr::tr("Its content does not match the hash in its name");
        } else if (numberOf(root, "candidateCount") != entries.size() || numberOf(root, "byteCount") != hashed.size()) {
            file.problem = Tr::tr("Its counts do not match its entries");
        } else {
            file.state = State::Valid;
            compare(scope, file, entries);
        }
    }

    void compare(SnapshotScope& scope, SnapshotFile& file, simdjson::dom::array entries) const
    {
        // Only the live snapshot may cost a pass over all pages, since there may be thousands of small old ones.
        std::unordered_map<std::size_t, Freshness> freshness;
        std::vector<std::string> deleted;
        file.matchesFields = true;
        for (const element entry : entries) {
            ++file.entries;
            const auto id = textOf(entry, "id");
            const auto found = m_pageById.find(id);
            const auto* page = found == m_pageById.end() ? nullptr : m_pages[found->second];
            if (page == nullptr || !page->isOk())
                file.idsOnlyHere.emplace_back(id);
            if (page == nullptr) {
                deleted.emplace_back(id);
                continue;
            }
            if (!page->isOk() || !page->remarks.empty())
                file.damagedPagesHeld.push_back(page);
            const bool same =
                textOf(entry, "title") == page->title && hashOfBody(textOf(entry, "content")) == page->bodyHash;
            freshness[found->second] = same ? Freshness::Fresh : Freshness::Stale;
            if (!page->isOk())
                freshness[found->second] = Freshness::Unknown;
            else
                file.matchesFields = file.matchesFields && fieldsAgree(entry, *page);
        }
        file.matchesPages =
            deleted.empty() && std::ranges::count(std::views::values(freshness), Freshness::Fresh) == m_parsedPages;
        file.matchesFields = file.matchesFields && file.matchesPages;
        if (scope.named() != &file)
            return;
        scope.live = scope.files.size() - 1;
        scope.deletedIds = std::move(deleted);
        for (const auto* page : m_pages)
            scope.freshness.push_back(page->state == ItemState::Unmeasured ? Freshness::Unknown : Freshness::Missing);
        for (const auto& [index, state] : freshness)
            scope.freshness[index] = state;
    }

    const ReadOnlyTree& m_tree;
    const PageView& m_pages;
    const Progress& m_progress;
    std::ptrdiff_t m_parsedPages;
    std::unordered_map<std::string_view, std::size_t> m_pageById;
    simdjson::dom::parser m_parser;
};

} // namespace

const SnapshotFile* SnapshotScope::named() const
{
    const auto id = pointer ? trimmed(*pointer) : std::string_view();
    const auto found = std::ranges::lower_bound(files, id, std::less(), &SnapshotFile::id);
    return found != files.end() && found->id == id ? &*found : nullptr;
}

bool SnapshotScope::pointerIsBroken() const
{
    if (live || listingError)
        return false;
    // A scope in which nothing was ever published has no pointer yet.
    if (!pointer)
        return pointer.error().isAbsent() && !files.empty();
    return named() == nullptr || named()->state == State::Torn;
}

Result<std::vector<SnapshotScope>> readSnapshots(const ReadOnlyTree& tree, const PageView& pages,
                                                 const Progress& progress)
{
    std::vector<SnapshotScope> scopes;
    auto entries = tree.list(snapshotsName);
    if (!entries && entries.error().isAbsent())
        return scopes;
    BINDERY_TRY(entries);
    std::ranges::sort(*entries, std::less(), &FolderEntry::name);
    ScopeReader reader(tree, pages, progress);
    for (const auto& entry : *entries) {
        if (entry.kind == FileKind::Folder || entry.kind == FileKind::Symlink)
            scopes.push_back(reader.read(entry.name));
    }
    return scopes;
}

std::optional<std::string> snapshotBody(const ReadOnlyTree& tree, const SnapshotFile& file, std::string_view id)
{
    const auto bytes = tree.read(file.path, limits::fileBytes);
    simdjson::dom::parser parser;
    simdjson::dom::array entries;
    if (!bytes || parser.parse(*bytes)["entries"].get(entries) != SUCCESS)
        return std::nullopt;
    for (const element entry : entries) {
        if (textOf(entry, "id") == id)
            return std::string(textOf(entry, "content"));
    }
    return std::nullopt;
}

} // namespace bindery::wiki
