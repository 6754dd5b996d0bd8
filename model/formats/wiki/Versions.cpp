#include "model/Tr.h"
#include "model/codecs/JsonText.h"
#include "model/codecs/Yaml.h"
#include "model/formats/wiki/Attachments.h"
#include "model/formats/wiki/Fences.h"
#include "model/formats/wiki/Scan.h"
#include "model/formats/wiki/WikiFormat.h"
#include "model/io/FileSource.h"
#include "model/io/Limits.h"
#include "model/io/Paths.h"

#include <algorithm>
#include <mutex>

namespace bindery::wiki {
namespace {

/// A page that says what a snapshot's entry does. JSON is valid YAML, so the values keep their text.
std::string pageOf(const json::Object& entry)
{
    std::string page = "---\n";
    const auto add = [&](std::string_view name, std::string_view value) {
        auto line = replaced(value, "\n", " ");
        if (!line.empty() && line != "null")
            page.append(name).append(": ").append(line).append("\n");
    };
    add("type", entry["entry_type"]);
    for (const auto* name :
         {"id", "title", "description", "tags", "links", "sources", "created_at", "updated_at", "revision"})
        add(name, entry[name]);
    const auto extra = json::object(entry["extra"]).value_or(json::Object());
    for (const auto& [name, value] : extra.members())
        add(json::quoted(name), value);
    return page + "---\n\n" + json::string(entry["content"]).value_or("");
}

void readUntilCancelled(const FileSource& source, std::span<const FolderEntry> files, const Progress& progress,
                        const FileSource::Visit& visit)
{
    constexpr std::size_t filesAtATime = 2048;
    for (std::size_t first = 0; first < files.size() && !progress.cancelled(); first += filesAtATime)
        source.readEach(files.subspan(first, std::min(filesAtATime, files.size() - first)),
                        [&](std::size_t index, const Result<std::string_view>& bytes) { visit(first + index, bytes); });
}

Result<std::string> readAttachment(const FileSource& files, const std::string& path)
{
    struct stat status{};
    if (const auto place = files.locate(path);
        place && ::lstat(place->c_str(), &status) == 0 && std::cmp_greater(status.st_size, largestKeptAttachment))
        return standInFor(static_cast<std::uint64_t>(status.st_size));
    auto bytes = files.read(path);
    return bytes && bytes->size() > largestKeptAttachment ? standInFor(bytes->size()) : bytes;
}

void addAttachments(VersionContents& contents, const FileSource& source, std::span<const FolderEntry> files,
                    Progress& progress)
{
    for (const auto& [path, kind] : files) {
        if (progress.cancelled())
            return;
        if (const auto bytes = readAttachment(source, path))
            contents.entries.push_back({path, ContentHash::of(*bytes), bytes->size(), false, true});
        else
            contents.gaps.push_back({path, bytes.error().text()});
    }
}

Record recordOfAttachment(const VersionContents::Entry& entry, const std::string& blob)
{
    Record record{.key = entry.key, .id = entry.key, .title = std::string(nameOf(entry.key))};
    record.isBinary = !isStandIn(blob)
                      && (fileTypeOf(entry.key) == FileType::Image || blob.size() > limits::pageBytes
                          || blob.contains('\0') || firstInvalidUtf8(blob));
    if (record.isBinary)
        record.stored = blob;
    else
        record.chunks = {{blob}};
    if (!blob.empty())
        record.likeness = entry.hash;
    return record;
}

} // namespace

Result<VersionContents> WikiFormat::readContents(const Store& store, const std::shared_ptr<const FileSource>& files,
                                                 Progress& progress) const
{
    const auto tree = ReadOnlyTree::open(store.root);
    BINDERY_TRY(tree);
    const auto dialect = dialectOf(store, *tree);
    progress.begin(Progress::Phase::Listing);
    auto listed = files->list(
        store.content, [&](std::string_view name) { return !progress.cancelled() && !isSkippedName(name, dialect); });
    BINDERY_TRY(listed);
    const auto& keeper = keeperOf(dialect, *tree);
    const auto isText = [&](std::string_view name) {
        return isPageName(name, dialect) || name == indexName || name == logName;
    };
    std::erase_if(*listed, [&](const FolderEntry& file) {
        const auto name = nameOf(file.name);
        return isSkippedName(name, dialect) || (!keeper.ownFolder.empty() && pathBelow(keeper.ownFolder, file.name))
               || (!isText(name) && (file.kind != FileKind::Regular || !isAttachment(file.name, keeper)));
    });
    const auto attachments =
        std::ranges::stable_partition(*listed, [&](const FolderEntry& file) { return isText(nameOf(file.name)); });
    const std::vector others(attachments.begin(), attachments.end());
    listed->erase(attachments.begin(), attachments.end());
    std::ranges::sort(*listed, std::less(), &FolderEntry::name);

    VersionContents contents{.store = store, .source = [files](const VersionContents::Entry& entry) {
                                 return entry.isAttachment ? readAttachment(*files, entry.key) : files->read(entry.key);
                             }};
    contents.entries.resize(listed->size());
    std::mutex mutex;
    progress.begin(Progress::Phase::Reading, listed->size());
    readUntilCancelled(*files, *listed, progress, [&](std::size_t index, const Result<std::string_view>& bytes) {
        const auto& path = (*listed)[index].name;
        const bool isPage = isPageName(nameOf(path), dialect);
        if (bytes && (!isPage || bytes->size() <= limits::pageBytes)) {
            contents.entries[index] = {path, ContentHash::of(*bytes), bytes->size(), isPage};
        } else {
            const std::scoped_lock lock(mutex);
            contents.gaps.push_back(
                {path, bytes ? Tr::tr("“%1” is over the limit of 16 MiB for a page").arg(escapedForDisplay(path))
                             : bytes.error().text()});
        }
        progress.advance();
    });
    addAttachments(contents, *files, others, progress);
    if (progress.cancelled())
        return cancelledReading();
    std::erase_if(contents.entries, [](const VersionContents::Entry& entry) { return entry.key.empty(); });
    if (!others.empty())
        std::ranges::sort(contents.entries, std::less(), &VersionContents::Entry::key);
    std::ranges::sort(contents.gaps, std::less(), &Gap::prefix);
    return contents;
}

Result<VersionContents> WikiFormat::readGeneration(const Inspection& inspection, const Generation& generation,
                                                   Progress& progress) const
{
    if (generation.content.complete != true)
        return failure({}, Tr::tr("Snapshot %1 is damaged or cannot be read").arg(excerpt(generation.id, 12)));
    const auto tree = ReadOnlyTree::open(inspection.store.root);
    const auto text = tree ? tree->read(generation.paths.front(), limits::fileBytes) : std::unexpected(tree.error());
    BINDERY_TRY(text);
    const auto entries = json::array(json::object(*text).value_or(json::Object())["entries"]);
    if (!entries)
        return failure(generation.paths.front(), Tr::tr("It has changed since the scan"));
    std::map<std::string, std::string> pages;
    for (const auto value : *entries) {
        if (progress.cancelled())
            return cancelledReading();
        const auto entry = json::object(value).value_or(json::Object());
        pages[scanOf(inspection).inBundle(json::string(entry["id"]).value_or("") + ".md")] = pageOf(entry);
    }
    auto contents = VersionContents::ofBlobs(inspection.store, std::move(pages));
    contents.isExcerpt = true;
    return contents;
}

Record WikiFormat::decode(const VersionContents& contents, const VersionContents::Entry& entry,
                          const std::string& blob) const
{
    constexpr std::size_t longestField = 2000;
    constexpr std::size_t tellingSize = 20;
    if (entry.isAttachment)
        return recordOfAttachment(entry, blob);
    const auto& store = contents.store;
    Record content{.key = entry.key,
                   .id = entry.key,
                   .title = entry.key,
                   .chunks = {{blob}},
                   .language = "Markdown",
                   .bodyOffset = 0};
    if (!entry.isItem)
        return content;
    auto dialect = store.format == "pk" ? Dialect::Pk : Dialect::Okf;
    dialect = store.format == "markdown" ? Dialect::Markdown : dialect;
    const auto page = readPage(entry.key, store.content, blob, dialect);
    content.id = page.isOk() ? page.id : page.stem;
    content.title = page.title;
    if (!page.isOk() && page.fault)
        content.problem = describe(*page.fault).message;
    const auto parts = splitPage(blob, dialect);
    content.bodyOffset = parts.body.empty() && !parts.yaml ? 0 : parts.bodyOffset;
    const Yaml yaml(parts.yaml.value_or(""), parts.yamlOffset);
    // Only aliases can make the fields much longer than their source, so only then is any of them cut.
    auto room = 4 * parts.yaml.value_or("").size();
    for (const auto& field : yaml.entries(yaml.root())) {
        auto value = yaml.flattened(field.value, std::max(room, longestField));
        room -= std::min(room, value.size());
        content.fields[yaml.flattened(field.key, longestField)].text = std::move(value);
    }
    // pk gives a page without a title its id for one.
    if (dialect == Dialect::Pk)
        content.fields.try_emplace("title", FieldValue{page.title});
    content.likeness = trimmed(parts.body).size() >= tellingSize ? page.bodyHash : entry.hash;
    return content;
}

} // namespace bindery::wiki
