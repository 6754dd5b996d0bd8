#include "model/formats/jsonrag/Contents.h"

#include "model/codecs/JsonText.h"
#include "model/io/Text.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <unordered_set>

namespace bindery::jsonrag {
namespace {

using Rule = Violation::Rule;

bool hasName(const Element& record, Field field)
{
    return record.isString(field) && record[field].size() > 2;
}

/// The fields of a document, other than its id, that have the wrong type.
std::vector<Field> badMetadataOf(const Element& document)
{
    std::vector<Field> fields;
    for (const auto field : {Field::Title, Field::Source, Field::Type}) {
        if (!document.isString(field))
            fields.push_back(field);
    }
    if (!std::isfinite(json::number(document[Field::CreatedAt]).value_or(NAN)))
        fields.push_back(Field::CreatedAt);
    if (!document[Field::Url].empty() && !document.isString(Field::Url))
        fields.push_back(Field::Url);
    return fields;
}

bool hasSoundEmbedding(const Element& chunk)
{
    return chunk.numbers && chunk.numbers->count <= mostDimensions;
}

bool isListWithin(const RootMember* member, std::size_t most)
{
    return member != nullptr && member->isList && member->count <= most;
}

/// The reader takes a file for legacy only if all its members have the right types.
bool hasLegacyTypes(const Layout& layout)
{
    const auto* uploads = layout.find(uploadsName);
    const auto* list = layout.find(chunksName);
    return isListWithin(uploads, mostDocuments) && isListWithin(list, mostChunks)
           && std::ranges::all_of(
               uploads->records,
               [](const Element& upload) { return upload.isString(Field::Id) && badMetadataOf(upload).empty(); })
           && std::ranges::all_of(list->records, [](const Element& chunk) {
                  return chunk.isString(Field::Id) && chunk.isString(Field::UploadId) && chunk.isString(Field::Text)
                         && hasSoundEmbedding(chunk) && indexOf(chunk);
              });
}

/// Tells whether a record with a repeated id is a copy of any earlier one. `repeats` holds those after each `first`.
bool isTwin(const Element& record, const Element& first, std::unordered_set<std::string_view>& repeats)
{
    return record.text == first.text || !repeats.insert(record.text).second;
}

} // namespace

std::optional<double> indexOf(const Element& chunk)
{
    const auto index = json::number(chunk[Field::Index]).value_or(-1);
    return std::isfinite(index) && index >= 0 && index == std::floor(index) ? std::optional(index) : std::nullopt;
}

Contents::Contents(std::string_view bytes)
    : Contents(readLayout(bytes))
{
}

Contents::Contents(Layout read)
    : layout(std::move(read))
{
    isLegacy = decideLegacy();
    gatherRecords();
    std::unordered_map<std::string, std::size_t> documentsById;
    checkDocuments(documentsById);
    checkChunks(documentsById);
}

bool Contents::decideLegacy() const
{
    if (layout.find(documentsName) != nullptr)
        return hasLegacyTypes(layout);
    // Without `documents` it is corrupt unless it is legacy, and its faults are best told in its own terms.
    if (layout.find(uploadsName) != nullptr)
        return true;
    // Damage took the name of the first list, so only the chunks can tell.
    return layout.breakage && std::ranges::any_of(layout.breakage->stranded, [](const Element& record) {
               return record.isString(Field::UploadId) && !record.isString(Field::DocumentId);
           });
}

void Contents::gatherRecords()
{
    for (const auto& [name, list] : {std::pair(documentsMember(), &documents), std::pair(chunksName, &chunks)}) {
        if (const auto* member = layout.find(name))
            std::ranges::transform(member->records, std::back_inserter(*list),
                                   [](const Element& record) { return &record; });
    }
    // What follows a whole store is no part of it.
    if (!layout.breakage || layout.breakage->fault.kind == JsonFault::Kind::Trailing)
        return;
    for (const auto& record : layout.breakage->stranded)
        (record.looksLikeChunk() ? chunks : documents).push_back(&record);
}

void Contents::checkDocuments(std::unordered_map<std::string, std::size_t>& placeById)
{
    std::unordered_set<std::string_view> repeats;
    for (std::size_t place = 0; place < documents.size(); ++place) {
        const auto& document = *documents[place];
        if (!hasName(document, Field::Id)) {
            violations.push_back({Rule::Unusable, false, place});
            continue;
        }
        for (const auto field : badMetadataOf(document))
            violations.push_back({field == Field::Url && document[field] == "null" ? Rule::NullUrl : Rule::BadMetadata,
                                  false, place, field});
        if (const auto [first, isNew] = placeById.emplace(document.string(Field::Id), place); !isNew)
            violations.push_back(
                {isTwin(document, *documents[first->second], repeats) ? Rule::IdenticalTwin : Rule::RepeatedId, false,
                 place});
    }
}

void Contents::checkChunks(const std::unordered_map<std::string, std::size_t>& documentsById)
{
    std::unordered_map<std::string, std::size_t> placeById;
    std::unordered_set<std::string_view> repeats;
    std::set<std::pair<const void*, double>> indexes;
    for (std::size_t place = 0; place < chunks.size(); ++place) {
        const auto& chunk = *chunks[place];
        const auto report = [&](Rule rule, Field field) { violations.push_back({rule, true, place, field}); };
        if (!hasName(chunk, Field::Id) || !chunk.isString(Field::Text) || !hasName(chunk, ownerField())) {
            const auto lacking = chunk.isString(Field::Text) ? ownerField() : Field::Text;
            report(Rule::Unusable, hasName(chunk, Field::Id) ? lacking : Field::Id);
            continue;
        }
        auto& [owner, siblings] = *chunksByOwner.try_emplace(chunk.string(ownerField())).first;
        siblings.push_back(place);
        const auto [first, isNew] = placeById.emplace(chunk.string(Field::Id), place);
        if (!isNew && isTwin(chunk, *chunks[first->second], repeats)) {
            report(Rule::IdenticalTwin, Field::Id);
            continue;
        }
        if (!isNew)
            report(Rule::RepeatedId, Field::Id);
        if (!documentsById.contains(owner))
            report(Rule::Orphan, ownerField());
        if (!hasSoundEmbedding(chunk))
            report(Rule::BadEmbedding, Field::Embedding);
        if (const auto index = indexOf(chunk); !index)
            report(Rule::BadIndex, Field::Index);
        else if (!indexes.emplace(&siblings, *index).second)
            report(Rule::RepeatedIndex, Field::Index);
    }
}

bool Contents::hasBothLists() const
{
    return isListWithin(layout.find(documentsMember()), SIZE_MAX) && isListWithin(layout.find(chunksName), SIZE_MAX);
}

bool Contents::exceedsCounts() const
{
    return hasBothLists()
           && (layout.find(documentsMember())->count > mostDocuments || layout.find(chunksName)->count > mostChunks);
}

std::string_view Contents::rejection() const
{
    if (layout.bytes.size() > mostBytes)
        return "size";
    if (layout.invalidUtf8)
        return "utf8";
    if (layout.breakage || layout.byteOrderMarks > 1)
        return "json";
    if (!hasBothLists() || exceedsCounts())
        return "validation";
    if (violations.empty())
        return {};
    return hasLegacyTypes(layout) ? "legacy-validation" : "validation";
}

std::vector<std::size_t> Contents::chunksOf(const std::string& id) const
{
    const auto found = chunksByOwner.find(id);
    auto places = found == chunksByOwner.end() ? std::vector<std::size_t>() : found->second;
    std::ranges::stable_sort(places, std::less(),
                             [this](std::size_t place) { return indexOf(*chunks[place]).value_or(INFINITY); });
    return places;
}

bool Contents::lacksOnlyBrace() const
{
    if (!layout.breakage || layout.breakage->fault.kind != JsonFault::Kind::Cut || !hasBothLists())
        return false;
    const auto last = layout.members.back().value;
    // A number that the file ends in may have had more digits.
    const bool mayBeCut = isDigits(layout.bytes.substr(layout.bytes.size() - 1));
    return !last.empty() && !mayBeCut
           && layout.bytes.find_first_not_of(" \n\r\t", layout.offsetOf(last) + last.size()) == std::string_view::npos;
}

const Element* Contents::cutChunk() const
{
    if (!layout.breakage || !layout.breakage->cut)
        return nullptr;
    const auto& cut = *layout.breakage->cut;
    return hasName(cut, Field::Id) && hasName(cut, ownerField()) && cut.isString(Field::Text) ? &cut : nullptr;
}

} // namespace bindery::jsonrag
