#include "model/store/Record.h"

#include "model/codecs/JsonText.h"
#include "model/io/Text.h"

#include <algorithm>
#include <array>

namespace bindery {
namespace {

/// The fields in which LangChain, LlamaIndex and their tutorials name a source, the most exact first.
constexpr std::array<std::string_view, 6> sourceFields{"source", "file_path", "path", "file_name", "filename", "url"};

std::string sourceAmong(const Fields& fields)
{
    for (const auto name : sourceFields) {
        if (const auto found = fields.find(std::string(name)); found != fields.end() && !found->second.isJson)
            return found->second.text;
    }
    return {};
}

} // namespace

FieldValue FieldValue::fromJson(std::string_view json)
{
    auto text = json::string(json);
    return text ? FieldValue{std::move(*text)} : FieldValue{std::string(json), true};
}

std::string FieldValue::toJson() const
{
    return isJson ? text : json::quotedLossy(text);
}

Record Record::of(const std::string& collection, const std::string& id, Chunk chunk, Fields fields)
{
    Record record{recordKeyOf(collection, id), collection, id, titleOfText(chunk.text), sourceAmong(fields)};
    record.fields = std::move(fields);
    record.chunks.push_back(std::move(chunk));
    return record;
}

const Chunk& Record::whole() const
{
    static const Chunk none{.hasText = false};
    return isSplit || chunks.empty() ? none : chunks.front();
}

std::string Record::joinedText(std::string_view separator) const
{
    std::string text;
    for (const auto& chunk : chunks)
        text.append(&chunk == chunks.data() ? "" : separator).append(chunk.text);
    return text;
}

std::string recordKeyOf(std::string_view collection, std::string_view id)
{
    return std::string(collection).append(collection.empty() ? "" : "/").append(id);
}

std::optional<std::size_t> rankAsSource(std::string_view field)
{
    const auto* found = std::ranges::find(sourceFields, field);
    return found == sourceFields.end() ? std::nullopt : std::optional<std::size_t>(found - sourceFields.begin());
}

std::string titleOfText(std::string_view text)
{
    constexpr std::size_t mostCharacters = 80;
    text = trimmedStart(text);
    const auto start = text.substr(0, offsetOfCharacter(text, mostCharacters));
    auto title = std::string(start) + (start.size() < text.size() ? "…" : "");
    std::ranges::replace_if(title, [](char c) { return c == '\n' || c == '\r' || c == '\t'; }, ' ');
    return title;
}

} // namespace bindery
