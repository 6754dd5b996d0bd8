#include "model/Tr.h"
#include "model/formats/agentmemory/AgentMemoryFormat.h"
#include "model/formats/agentmemory/Records.h"
#include "model/formats/agentmemory/Rows.h"
#include "model/formats/agentmemory/Scan.h"
#include "model/formats/agentmemory/Wrapper.h"
#include "model/io/FileSource.h"
#include "model/io/Limits.h"

#include <unordered_map>

namespace bindery::agentmemory {
namespace {

std::string scopeOfKey(std::string_view key)
{
    return scopeOfFile(key.substr(0, key.find('/'))).value_or("");
}

/// The blob of an indexed document is its title as JSON, a line feed, and what the index holds of it.
Record decodeIndexed(const VersionContents& contents, const std::string& id, const std::string& blob)
{
    const auto end = blob.find('\n');
    Record content{.key = id, .id = id, .title = json::string(std::string_view(blob).substr(0, end)).value_or("")};
    const auto held = blob.substr(end + 1);
    if (contents.aspect != namesOf(IndexKind::Bm25).id) {
        content.chunks.push_back({.vector = vectorInBase64(held), .hasText = false});
        return content;
    }
    const auto terms = json::object(held).value_or(json::Object());
    for (const auto& [term, count] : terms.members())
        content.terms[term] = json::number(count).value_or(0);
    return content;
}

} // namespace

Result<VersionContents> AgentMemoryFormat::readContents(const Store& store,
                                                        const std::shared_ptr<const FileSource>& files,
                                                        Progress& progress) const
{
    const auto listed = files->list("", [](std::string_view) { return false; });
    BINDERY_TRY(listed);
    std::map<std::string, std::string> rows;
    std::vector<Gap> gaps;
    progress.begin(Progress::Phase::Reading, listed->size());
    for (const auto& [name, kind] : *listed) {
        if (progress.cancelled())
            return cancelledReading();
        progress.advance();
        const auto scope = scopeOfFile(name);
        if (!scope || (!holdsUserData(*scope) && scope != scopes::root))
            continue;
        const auto bytes =
            kind == FileKind::Regular ? files->read(name) : failure(name, Tr::tr("It is not a regular file"));
        auto decoded = bytes ? decodeScope(*bytes) : std::unexpected(bytes.error());
        if (!decoded) {
            gaps.push_back({name + '/', Tr::tr("%1: %2").arg(excerpt(*scope), decoded.error().cause)});
            decoded = bytes ? salvageRows(*bytes) : json::Object();
        }
        for (const auto& [key, value] : decoded->members()) {
            // An unsharded index is a row too, and far too large for one.
            if (scope != scopes::root || !value.starts_with('"'))
                rows.emplace(std::string(name).append("/").append(key), value);
        }
    }
    auto contents = VersionContents::ofBlobs(store, std::move(rows),
                                             [](const std::string& key) { return holdsItems(scopeOfKey(key)); });
    contents.gaps = std::move(gaps);
    contents.richerRecords = [rowsAlone = contents, files](RecordSink& sink, Progress& watched) {
        return readWithVectors(rowsAlone, *files, sink, watched);
    };
    return contents;
}

Result<VersionContents> AgentMemoryFormat::readGeneration(const Inspection& inspection, const Generation& generation,
                                                          Progress& progress) const
{
    const auto& scan = scanOf(inspection);
    const auto* set = scan.findGeneration(generation.key());
    const auto shards = set->role == GenerationRole::Live ? slotsOf(scan.root.value().manifest(set->kind), scan.listing)
                                                          : set->shardSlots();
    progress.begin(Progress::Phase::Reading, shards.size());
    auto content = readShards(ScopeReader(scan.tree), set->kind, shards, Depth::Everything, progress);
    if (content.problem)
        return failure(
            {}, Tr::tr("Generation %1 is not complete: %2").arg(escapedForDisplay(generation.id), *content.problem));
    std::unordered_map<std::string_view, std::string_view> titles;
    for (const auto& item : inspection.items)
        titles.emplace(item.id, item.title);
    std::map<std::string, std::string> blobs;
    for (auto& [id, words, held, vector] : content.documents) {
        const auto title = scan.isDeleted(id) ? Tr::tr("%1 (deleted)").arg(escapedForDisplay(id)).toStdString()
                                              : std::string(titles[id]);
        blobs.emplace(id, json::quoted(title).append("\n").append(std::exchange(held, {})));
    }
    auto contents = VersionContents::ofBlobs(inspection.store, std::move(blobs));
    contents.aspect = generation.groupId;
    return contents;
}

Record AgentMemoryFormat::decode(const VersionContents& contents, const VersionContents::Entry& entry,
                                 const std::string& blob) const
{
    if (!contents.aspect.empty())
        return decodeIndexed(contents, entry.key, blob);
    const auto scope = scopeOfKey(entry.key);
    Record content{.key = entry.key, .id = entry.key.substr(entry.key.find('/') + 1)};
    auto& body = content.chunks.emplace_back().text;
    const auto row = json::object(blob);
    if (!entry.isItem || !row) {
        content.title = Tr::tr("%1 in %2").arg(excerpt(content.id), excerpt(scope)).toStdString();
        body = json::pretty(blob, limits::pageBytes);
        content.language = "JSON";
        content.problem = entry.isItem ? std::optional(Tr::tr("It is not a JSON object")) : std::nullopt;
        return content;
    }
    content.title = titleOf(*row, scope == scopes::memories, content.id);
    for (const auto& [name, json] : row->members()) {
        auto value = FieldValue::fromJson(json);
        if (!value.isJson && body.empty() && (name == "content" || name == "narrative"))
            body = std::move(value.text);
        else
            content.fields[name] = std::move(value);
    }
    return content;
}

} // namespace bindery::agentmemory
