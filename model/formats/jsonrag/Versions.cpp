#include "model/formats/jsonrag/Versions.h"

#include "model/Tr.h"
#include "model/codecs/JsonText.h"
#include "model/formats/jsonrag/Contents.h"
#include "model/formats/jsonrag/Embeddings.h"
#include "model/formats/jsonrag/JsonRagFormat.h"
#include "model/io/FileSource.h"

#include <algorithm>

namespace bindery::jsonrag {
namespace {

std::string inCurrentShape(const Element& chunk, bool isLegacy)
{
    if (!isLegacy)
        return std::string(chunk.text);
    std::string text = "{";
    for (const auto field : {Field::Id, Field::DocumentId, Field::Text, Field::Embedding, Field::Index}) {
        const auto value = chunk[field == Field::DocumentId ? Field::UploadId : field];
        text.append(text.size() > 1 ? "," : "")
            .append(json::quoted(fieldName(field)))
            .append(":")
            .append(value.empty() ? "null" : value);
    }
    const auto members = chunk.hasUnknownMember ? json::object(chunk.text).value_or(json::Object()) : json::Object();
    for (const auto& [name, value] : members.members()) {
        if (std::ranges::count(fieldNames, name) == 0)
            text.append(",").append(json::quoted(name)).append(":").append(value);
    }
    return text + '}';
}

Result<VersionContents> contentsOfVersion(const Store& store, const std::string& path, const std::string& bytes)
{
    const Contents contents(bytes);
    if (!contents.isValid() && contents.documents.empty())
        return failure(path, Tr::tr("It is corrupt, and no document in it can be read"));
    std::map<std::string, std::string> blobs;
    for (const auto* document : contents.documents) {
        const auto id = document->string(Field::Id);
        const auto [blob, isNew] = blobs.try_emplace(id, document->text);
        for (const auto place : isNew ? contents.chunksOf(id) : std::vector<std::size_t>())
            blob->second.append(1, recordSeparator).append(inCurrentShape(*contents.chunks[place], contents.isLegacy));
    }
    blobs.erase("");
    auto version = VersionContents::ofBlobs(store, std::move(blobs));
    if (!contents.isValid())
        version.gaps.push_back(
            {"", Tr::tr("“%1” is corrupt, so only its whole records are compared").arg(escapedForDisplay(path))});
    return version;
}

} // namespace

Result<VersionContents> JsonRagFormat::readContents(const Store& store, const std::shared_ptr<const FileSource>& files,
                                                    Progress& /*progress*/) const
{
    const auto bytes = files->read(store.content);
    if (!bytes && bytes.error().isAbsent())
        return VersionContents::ofBlobs(store, {});
    BINDERY_TRY(bytes);
    return contentsOfVersion(store, store.content, *bytes);
}

Result<VersionContents> JsonRagFormat::readGeneration(const Inspection& inspection, const Generation& generation,
                                                      Progress& /*progress*/) const
{
    const auto files = filesOnDisk(inspection.store.root);
    const auto bytes = files ? (*files)->read(generation.paths.front()) : std::unexpected(files.error());
    BINDERY_TRY(bytes);
    return contentsOfVersion(inspection.store, generation.paths.front(), *bytes);
}

Record JsonRagFormat::decode(const VersionContents& /*edition*/, const VersionContents::Entry& entry,
                             const std::string& blob) const
{
    const auto end = std::min(blob.find(recordSeparator), blob.size());
    const auto document = blob.substr(0, end);
    const auto chunks =
        replaced(std::string_view(blob).substr(std::min(end + 1, blob.size())), {&recordSeparator, 1}, ",");
    const auto text = R"({"documents":[)" + document + R"(],"chunks":[)" + chunks + "]}";
    const Contents contents(text);
    Record content{.id = entry.key};
    const auto fields = json::object(document).value_or(json::Object());
    for (const auto& [name, value] : fields.members())
        content.fields[name] = json::string(value).value_or(std::string(value));
    content.title = json::string(fields["title"]).value_or("");
    content.language = json::string(fields["type"]).value_or("").starts_with("md") ? "Markdown" : "";
    if (!contents.isValid())
        content.problem = Tr::tr("It or one of its chunks breaks a rule of the format");
    std::string all;
    for (const auto* chunk : contents.chunks) {
        content.chunks.push_back({chunk->string(Field::Text), embeddingOf(*chunk)});
        all += content.chunks.back().text;
    }
    if (!all.empty())
        content.likeness = ContentHash::of(all);
    return content;
}

} // namespace bindery::jsonrag
