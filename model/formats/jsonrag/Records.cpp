#include "model/formats/jsonrag/Records.h"

#include "model/Tr.h"
#include "model/codecs/JsonText.h"
#include "model/formats/jsonrag/JsonRagFormat.h"
#include "model/io/FileSource.h"
#include "model/records/VersionSink.h"

#include <algorithm>
#include <set>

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

Result<> readStoreBytes(const std::string& path, const std::string& bytes, RecordSink& sink, Progress& progress)
{
    const Contents contents(bytes);
    if (!contents.isValid() && contents.documents.empty())
        return failure(path, Tr::tr("It is corrupt, and no document in it can be read"));
    if (!sink.collection({}))
        return {};
    progress.begin(Progress::Phase::Reading, contents.documents.size());
    std::set<std::string> seen{""};
    for (const auto* document : contents.documents) {
        if (progress.cancelled())
            return cancelledReading();
        progress.advance();
        const auto [id, isNew] = seen.insert(document->string(Field::Id));
        if (!isNew)
            continue;
        const auto chunks = chunksOf(contents, *id);
        auto record = recordOf(*document, chunks);
        record.stored = document->text;
        for (const auto* chunk : chunks)
            record.stored.append(1, recordSeparator).append(inCurrentShape(*chunk, contents.isLegacy));
        BINDERY_TRY(sink.record(record));
    }
    if (!contents.isValid())
        sink.gap({"", Tr::tr("“%1” is corrupt, so only its whole records are read").arg(escapedForDisplay(path))});
    return {};
}

Vector numbersIn(std::string_view array)
{
    Vector values;
    JsonReader reader(array);
    for (reader.enterArray(); reader.nextElement();)
        values.push_back(static_cast<float>(reader.readNumber().value_or(0)));
    return values;
}

} // namespace

Vector embeddingOf(const Element& chunk)
{
    return chunk.numbers ? numbersIn(chunk[Field::Embedding]) : Vector();
}

Chunk chunkOf(const Element& chunk)
{
    Chunk result{.text = chunk.string(Field::Text), .id = chunk.string(Field::Id)};
    if (chunk.numbers && chunk.numbers->count > 0)
        result.vector = VectorRef([&chunk] { return embeddingOf(chunk); });
    return result;
}

Record recordOf(const Element& document, std::span<const Element* const> chunks)
{
    const auto id = document.string(Field::Id);
    Record record{.key = id, .id = id, .title = document.string(Field::Title), .isSplit = true};
    record.source = document.string(Field::Source);
    record.language = document.string(Field::Type).starts_with("md") ? "Markdown" : "";
    const auto members = json::object(document.text).value_or(json::Object());
    for (const auto& [name, value] : members.members()) {
        if (name != fieldName(Field::Id))
            record.fields.emplace(name, FieldValue::fromJson(value)).first->second.followsId =
                name == fieldName(Field::CreatedAt);
    }
    std::ranges::transform(chunks, std::back_inserter(record.chunks),
                           [](const Element* chunk) { return chunkOf(*chunk); });
    return record;
}

std::vector<const Element*> chunksOf(const Contents& contents, const std::string& id)
{
    std::vector<const Element*> chunks;
    std::ranges::transform(contents.chunksOf(id), std::back_inserter(chunks),
                           [&](std::size_t place) { return contents.chunks[place]; });
    return chunks;
}

Result<> JsonRagFormat::read(const Store& store, const FileSource& files, RecordSink& sink, Progress& progress) const
{
    const auto bytes = files.read(store.content);
    if (!bytes && bytes.error().isAbsent())
        return {};
    BINDERY_TRY(bytes);
    return readStoreBytes(store.content, *bytes, sink, progress);
}

Result<VersionContents> JsonRagFormat::readGeneration(const Inspection& inspection, const Generation& generation,
                                                      Progress& progress) const
{
    const auto files = filesOnDisk(inspection.store.root);
    const auto bytes = files ? (*files)->read(generation.paths.front()) : std::unexpected(files.error());
    BINDERY_TRY(bytes);
    VersionSink sink(inspection.store);
    BINDERY_TRY(readStoreBytes(generation.paths.front(), *bytes, sink, progress));
    return sink.finish();
}

Record JsonRagFormat::decode(const VersionContents& /*contents*/, const VersionContents::Entry& entry,
                             const std::string& blob) const
{
    const auto end = std::min(blob.find(recordSeparator), blob.size());
    const auto chunks =
        replaced(std::string_view(blob).substr(std::min(end + 1, blob.size())), {&recordSeparator, 1}, ",");
    const auto text = R"({"documents":[)" + blob.substr(0, end) + R"(],"chunks":[)" + chunks + "]}";
    const Contents contents(text);
    auto record = recordOf(contents.documents.empty() ? Element() : *contents.documents.front(), contents.chunks);
    record.key = record.id = entry.key;
    record.stored = blob;
    if (!contents.isValid())
        record.problem = Tr::tr("It or one of its chunks breaks a rule of the format");
    // The record outlives `text`.
    for (std::size_t at = 0; at < record.chunks.size(); ++at) {
        if (auto& vector = record.chunks[at].vector; vector.exists())
            vector =
                VectorRef([array = std::string((*contents.chunks[at])[Field::Embedding])] { return numbersIn(array); });
    }
    return record;
}

} // namespace bindery::jsonrag
