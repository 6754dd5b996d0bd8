#include "repair/jsonrag/Holdings.h"

#include "model/jsonrag/Layout.h"

namespace bindery::jsonrag {
namespace {

/// An embedding that is invalid counts too, as long as anything is in it.
bool hasVector(const Record& chunk)
{
    return chunk.numbers ? chunk.numbers->count > 0
                         : chunk[Field::Embedding].find_first_of("0123456789") != std::string_view::npos;
}

void add(Holdings& holdings, const Record& record, bool isChunk)
{
    const auto id = record.string(Field::Id);
    if (isChunk && record.isString(Field::Text)) {
        const auto owner = record.owner();
        auto& holding = holdings[owner.empty() ? id : owner];
        if (const auto text = record.string(Field::Text); !text.empty())
            holding.parts[ContentHash::of(text)] |= hasVector(record);
    } else if (!isChunk && !id.empty()) {
        auto& holding = holdings[id];
        if (record.isString(Field::Title))
            holding.parts.try_emplace(ContentHash::of("title\xFF" + record.string(Field::Title)), false);
    }
}

} // namespace

Holdings holdingsOf(std::string_view bytes)
{
    const auto converted = fromUtf16(bytes);
    const auto layout = readLayout(converted ? std::string_view(*converted) : bytes);
    Holdings holdings;
    for (const auto& member : layout.members) {
        for (const auto& record : member.records)
            add(holdings, record, member.name == chunksName);
    }
    if (!layout.breakage)
        return holdings;
    for (const auto& record : layout.breakage->stranded)
        add(holdings, record, record.looksLikeChunk());
    for (const auto& record : layout.breakage->laterCuts)
        add(holdings, record, true);
    if (const auto& cut = layout.breakage->cut; cut && (cut->looksLikeChunk() || cut->isString(Field::Title)))
        add(holdings, *cut, cut->looksLikeChunk());
    return holdings;
}

} // namespace bindery::jsonrag
