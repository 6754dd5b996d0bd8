#include "model/formats/llamaindex/MapFile.h"

#include "model/Tr.h"
#include "model/codecs/JsonReader.h"
#include "model/io/Limits.h"
#include "model/io/Text.h"

#include <algorithm>

namespace bindery::llamaindex {
namespace {

/// `start` is the offset in the file at which the reader began. False if there are too many.
bool readMaps(JsonReader& reader, std::uint64_t start, std::deque<MapFile::Map>& maps)
{
    constexpr std::size_t mostMaps = 1000;
    const auto entryHere = [&] {
        reader.peek();
        return MapFile::Entry{reader.name(), start + reader.nameOffset(), start + reader.offset()};
    };
    for (reader.enterObject(); reader.nextMember() && maps.size() < mostMaps;) {
        auto& map = maps.emplace_back(entryHere());
        map.isObject = reader.peek() == JsonReader::Type::Object || reader.peek() == JsonReader::Type::Invalid;
        for (map.isObject ? reader.enterObject() : reader.skipValue(); map.isObject && reader.nextMember();) {
            auto entry = entryHere();
            if (!reader.skipValue())
                break;
            entry.end = start + reader.offset();
            // Of two values under one name, the later counts.
            auto& added = map.entries.emplace_back(std::move(entry));
            if (auto* known = map.byId.try_emplace(added.id, &added).first->second; known != &added) {
                std::tie(known->begin, known->value, known->end) = std::tie(added.begin, added.value, added.end);
                map.entries.pop_back();
            }
            if (map.entries.size() > limits::items)
                return false;
        }
        map.member.end = reader.fault() ? 0 : start + reader.offset();
    }
    return maps.size() < mostMaps;
}

} // namespace

const MapFile::Entry* MapFile::Map::find(std::string_view id) const
{
    const auto found = byId.find(id);
    return found != byId.end() ? found->second : nullptr;
}

Result<> MapFile::read(std::shared_ptr<const LargeFile> opened, Progress& progress)
{
    file = std::move(opened);
    if (!file || file->size() == 0) {
        damage = file ? Tr::tr("It is empty") : Tr::tr("It is missing");
        return {};
    }
    auto piece = file->readStart(byteOrderMark.size());
    BINDERY_TRY(piece);
    if (piece->starts_with("\xFF\xFE") || piece->starts_with("\xFE\xFF"))
        return failure(path, Tr::tr("It is in UTF-16. Save it as UTF-8, as LlamaIndex does"), ENOTSUP);
    const std::uint64_t start = *piece == byteOrderMark ? byteOrderMark.size() : 0;
    JsonReader reader(
        [&, offset = start]() mutable -> std::optional<std::string_view> {
            piece = progress.cancelled()
                        ? cancelledReading()
                        : file->read(offset, std::min<std::uint64_t>(limits::mebibyte, file->size() - offset));
            offset += piece ? piece->size() : 0;
            return piece && !piece->empty() ? std::optional<std::string_view>(*piece) : std::nullopt;
        },
        JsonReader::Dialect::Python);
    if (!readMaps(reader, start, maps))
        return failure(path, Tr::tr("It holds more values than Bindery reads"), EFBIG);
    reader.finish();
    BINDERY_TRY(piece);
    if (reader.fault())
        damage = reader.fault()->text();
    return {};
}

const MapFile::Map& MapFile::operator[](std::string_view name) const
{
    static const Map none;
    const auto found = std::ranges::find(maps.rbegin(), maps.rend(), name,
                                         [](const Map& map) -> const auto& { return map.member.id; });
    return found != maps.rend() ? *found : none;
}

Result<std::string> MapFile::valueOf(const Entry* entry) const
{
    return entry != nullptr ? file->read(entry->value, entry->end - entry->value) : std::string();
}

} // namespace bindery::llamaindex
