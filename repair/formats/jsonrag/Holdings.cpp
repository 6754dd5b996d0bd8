#include "repair/formats/jsonrag/Holdings.h"

#include "model/Tr.h"
#include "model/codecs/JsonText.h"
#include "repair/formats/jsonrag/Edits.h"

#include <algorithm>

namespace bindery::jsonrag {
namespace {

/// An embedding that is invalid counts too, as long as anything is in it.
bool hasVector(const Element& chunk)
{
    return chunk.numbers ? chunk.numbers->count > 0
                         : chunk[Field::Embedding].find_first_of("0123456789") != std::string_view::npos;
}

/// The same for one value under one name, however it is spelt or indented.
ContentHash hashOf(std::string_view name, std::string_view value)
{
    const auto text = json::string(value);
    return ContentHash::of(std::string(name) + '\xFF' + (text ? '"' + *text : withoutWhiteSpace(value)));
}

void addValue(Holding& holding, std::string_view name, std::string_view value)
{
    if (!value.empty() && !isEmptyValue(value))
        holding.parts.try_emplace(hashOf(name, value), false);
}

void addUnknownMembers(Holding& holding, const Element& record)
{
    for (const auto& member : record.hasUnknownMember ? wholeMembersOf(record.text) : std::vector<RawMember>()) {
        if (std::ranges::count(fieldNames, member.name) == 0)
            addValue(holding, member.name, member.value);
    }
}

void add(Holdings& holdings, const Element& record, bool isChunk)
{
    const auto id = record.string(Field::Id);
    if (isChunk && record.isString(Field::Text)) {
        const auto owner = record.owner();
        auto& holding = holdings[owner.empty() ? id : owner];
        if (const auto text = record.string(Field::Text); !text.empty())
            holding.parts[ContentHash::of(text)] |= hasVector(record);
        addUnknownMembers(holding, record);
    } else if (!isChunk && !id.empty()) {
        auto& holding = holdings[id];
        for (const auto field : {Field::Title, Field::Source, Field::Type, Field::Url}) {
            if (record.isString(field))
                addValue(holding, fieldName(field), record[field]);
        }
        addUnknownMembers(holding, record);
    }
}

} // namespace

std::string keyOfMember(std::string_view name)
{
    return std::string("member:").append(name);
}

Holdings holdingsOf(std::string_view bytes)
{
    const auto converted = fromUtf16(bytes);
    const auto layout = readLayout(converted ? std::string_view(*converted) : bytes);
    Holdings holdings;
    for (const auto& member : layout.members) {
        for (const auto& record : member.records)
            add(holdings, record, member.name == chunksName);
        if (!member.isList && isWholeIn(layout, member) && !isEmptyValue(member.value))
            addValue(holdings[keyOfMember(member.name)], member.name, member.value);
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

QString describeUnpublished(const Holdings& live, std::string_view temporary)
{
    constexpr std::size_t mostNamed = 5;
    const auto held = holdingsOf(temporary);
    const auto unique = findLosses({}, held, live);
    if (unique.empty())
        return {};
    const Contents contents(temporary);
    QStringList names;
    for (const auto& loss : std::span(unique).first(std::min(unique.size(), mostNamed))) {
        const auto document = std::ranges::find(contents.documents, loss.id,
                                                [](const Element* record) { return record->string(Field::Id); });
        const auto title = document == contents.documents.end() ? "" : (*document)->string(Field::Title);
        names << Tr::tr("“%1”").arg(excerpt(title.empty() ? loss.id : title, 40));
    }
    return Tr::tr("It has data of %n document(s) that the store lacks, such as %1.", nullptr, plural(unique.size()))
        .arg(names.join(Tr::tr(", ")));
}

} // namespace bindery::jsonrag
