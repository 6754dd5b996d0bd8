#include "model/formats/chroma/IdMap.h"

#include "model/Tr.h"
#include "model/codecs/Pickle.h"
#include "model/io/Limits.h"

namespace bindery::chroma {

Result<IdMap> IdMap::read(std::string_view pickled)
{
    // An id stands in three dicts, and Python also remembers it. Each of those takes two bytes or more.
    constexpr std::size_t valuesPerId = 7;
    const auto document =
        pickle::read(pickled, std::min(valuesPerId * limits::items, 1000 + (pickled.size() / 2)), limits::nesting);
    BINDERY_TRY(document);
    const auto misshapen = [] {
        return failure({}, Tr::tr("It does not have the shape of an id map"), Error::Kind::Damaged);
    };
    const auto labels = pickle::nodeOf(pickle::memberOf(document->root, "id_to_label"), pickle::Node::Kind::Dict);
    if (!labels)
        return misshapen();
    IdMap map;
    map.ids.reserve(labels->size() / 2);
    for (std::size_t at = 0; at < labels->size(); at += 2) {
        const auto key = (*labels)[at];
        const auto value = (*labels)[at + 1];
        const auto* id = std::get_if<pickle::Text>(&key);
        const auto* label = std::get_if<std::int64_t>(&value);
        if (id == nullptr || label == nullptr)
            return misshapen();
        map.ids.push_back({id->utf8, *label});
    }
    const auto last = pickle::memberOf(document->root, "max_seq_id");
    if (const auto* watermark = std::get_if<std::int64_t>(&last); watermark != nullptr && *watermark > 0)
        map.watermark = *watermark;
    return map;
}

} // namespace bindery::chroma
