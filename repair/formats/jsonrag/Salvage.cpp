#include "repair/formats/jsonrag/Salvage.h"

#include "model/Tr.h"
#include "model/codecs/JsonText.h"
#include "model/io/Text.h"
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

/// One value, which reads the same however it is spelt or indented.
Result<> giveValue(RecordSink& sink, const std::string& id, std::string_view name, std::string_view value)
{
    if (value.empty() || isEmptyValue(value))
        return {};
    const auto field = FieldValue::fromJson(value.starts_with('"') ? std::string(value) : withoutWhiteSpace(value));
    return sink.record({.key = id, .id = id, .fields = {{std::string(name), field}}});
}

Result<> give(RecordSink& sink, const Element& element, bool isChunk)
{
    const auto owner = isChunk ? element.owner() : "";
    const auto id = owner.empty() ? element.string(Field::Id) : owner;
    if (isChunk ? !element.isString(Field::Text) : id.empty())
        return {};
    Record record{.key = id, .id = id, .isSplit = true};
    if (isChunk)
        record.chunks.push_back({element.string(Field::Text), hasVector(element) ? VectorRef::opaque() : VectorRef()});
    BINDERY_TRY(sink.record(record));
    for (const auto field : {Field::Title, Field::Source, Field::Type, Field::Url}) {
        if (!isChunk && element.isString(field))
            BINDERY_TRY(giveValue(sink, id, fieldName(field), element[field]));
    }
    for (const auto& member : element.hasUnknownMember ? wholeMembersOf(element.text) : std::vector<RawMember>()) {
        if (std::ranges::count(fieldNames, member.name) == 0)
            BINDERY_TRY(giveValue(sink, id, member.name, member.value));
    }
    return {};
}

Result<> giveRemains(RecordSink& sink, const Breakage& breakage)
{
    for (const auto& element : breakage.stranded)
        BINDERY_TRY(give(sink, element, element.looksLikeChunk()));
    for (const auto& element : breakage.laterCuts)
        BINDERY_TRY(give(sink, element, true));
    const auto& cut = breakage.cut;
    return cut && (cut->looksLikeChunk() || cut->isString(Field::Title)) ? give(sink, *cut, cut->looksLikeChunk())
                                                                         : Result<>();
}

} // namespace

std::string keyOfMember(std::string_view name)
{
    return std::string("member:").append(name);
}

Result<> salvageStore(std::string_view bytes, RecordSink& sink)
{
    const auto converted = fromUtf16(bytes);
    const auto layout = readLayout(converted ? std::string_view(*converted) : bytes);
    for (const auto& member : layout.members) {
        for (const auto& element : member.records)
            BINDERY_TRY(give(sink, element, member.name == chunksName));
        if (!member.isList && isWholeIn(layout, member))
            BINDERY_TRY(giveValue(sink, keyOfMember(member.name), member.name, member.value));
    }
    return layout.breakage ? giveRemains(sink, *layout.breakage) : Result<>();
}

Result<RecordDigests> digestsOf(std::string_view bytes)
{
    RecordDigests digests;
    BINDERY_TRY(salvageStore(bytes, digests));
    return digests;
}

QString describeUnpublished(const Result<RecordDigests>& live, std::string_view temporary)
{
    constexpr std::size_t mostNamed = 5;
    const auto held = digestsOf(temporary);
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
