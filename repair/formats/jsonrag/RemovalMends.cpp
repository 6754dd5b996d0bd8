#include "model/Tr.h"
#include "model/formats/jsonrag/Codes.h"
#include "repair/formats/jsonrag/Edits.h"
#include "repair/formats/jsonrag/Mend.h"

#include <algorithm>

namespace bindery::jsonrag {
namespace {

using Ids = std::set<std::string, std::less<>>;

std::string without(const Contents& contents, const Ids& ids)
{
    Lists lists(contents);
    for (std::size_t place = 0; place < lists.documents.size(); ++place) {
        if (ids.contains(contents.documents[place]->string(Field::Id)))
            lists.documents[place].clear();
    }
    for (const auto& id : ids) {
        for (const auto place : contents.chunksOf(id))
            lists.chunks[place].clear();
    }
    return rebuilt(contents, lists);
}

/// The reader gives these facets only to a document whose source file it has read.
void removeForIndexing(Mend& mend, const FindingKind& kind, std::string_view facet)
{
    const auto& findings = mend.inspection.findings;
    if (std::ranges::count(findings, facet, &Finding::facet) == 0)
        return;
    Ids ids;
    for (const auto& item : mend.inspection.items) {
        if ((item.facets & mend.inspection.facetBit(facet)) != 0)
            ids.insert(item.id);
    }
    mend.isRequired = false;
    mend.offer(kind, RepairClass::Choice,
               Tr::tr("Remove %n document(s), to have their files indexed again", nullptr, plural(ids.size())));
    std::erase_if(mend.repair.answers, [&](std::size_t index) { return findings[index].facet != facet; });
    mend.tell(Tr::tr("Their source files exist. They come back when the application next indexes its content folder, "
                     "if they lie in it."));
    mend.result = without(mend.contents, ids);
}

/// The fewest large documents whose removal brings the store within its limits, joined by '+'.
std::string suggestRemovals(const Contents& contents)
{
    struct Weight {
        std::string id;
        std::size_t bytes = 0;
        std::size_t chunks = 0;
    };
    std::vector<Weight> weights;
    Ids weighed;
    for (const auto* document : contents.documents) {
        if (!weighed.insert(document->string(Field::Id)).second)
            continue;
        auto& weight = weights.emplace_back(document->string(Field::Id), document->text.size());
        for (const auto place : contents.chunksOf(weight.id)) {
            weight.bytes += contents.chunks[place]->text.size();
            ++weight.chunks;
        }
    }
    std::ranges::stable_sort(weights, std::greater(), &Weight::bytes);
    auto bytes = contents.layout.bytes.size();
    auto documents = contents.documents.size();
    auto chunks = contents.chunks.size();
    std::string ids;
    for (const auto& weight : weights) {
        if (bytes <= mostBytes && documents <= mostDocuments && chunks <= mostChunks)
            break;
        ids.append(ids.empty() ? "" : "+").append(weight.id);
        bytes -= std::min(bytes, weight.bytes);
        chunks -= std::min(chunks, weight.chunks);
        --documents;
    }
    return ids;
}

void dropDocuments(Mend& mend, const Contents& compact)
{
    mend.repair.freeOptionLabel = Tr::tr("Ids to drop, joined by +");
    const auto suggestion = suggestRemovals(compact);
    mend.offer(kinds::tooLarge, RepairClass::Choice, Tr::tr("Drop documents until the store fits"),
               {{suggestion, escapedForDisplay(suggestion)}});
    const auto named = split(mend.repair.option, '+');
    auto bytes = without(compact, Ids(named.begin(), named.end()));
    const Contents rest(bytes);
    const bool fits = bytes.size() <= mostBytes && !rest.exceedsCounts();
    mend.tell(fits ? Tr::tr("The store then takes %1 of its 64 MiB.").arg(sizeText(bytes.size()))
                   : Tr::tr("That is not enough. The suggestion drops the largest documents."));
    mend.result = std::move(bytes);
}

} // namespace

void removeSkippedDocuments(Mend& mend)
{
    removeForIndexing(mend, kinds::chunkless, "skipped");
}

void removeOutdatedDocuments(Mend& mend)
{
    removeForIndexing(mend, kinds::outdated, "outdated");
}

void fitLimits(Mend& mend)
{
    const auto& contents = mend.contents;
    if (contents.layout.bytes.size() <= mostBytes && !contents.exceedsCounts())
        return;
    auto compact = withoutWhiteSpace(contents.layout.bytes);
    if (compact.size() == contents.layout.bytes.size())
        return dropDocuments(mend, contents);
    if (compact.size() > mostBytes || contents.exceedsCounts())
        return dropDocuments(mend, Contents(compact));
    mend.offer(kinds::tooLarge, RepairClass::Safe, Tr::tr("Remove the white space"));
    mend.tell(Tr::tr("Only the space between values goes, and the store then takes %1.").arg(sizeText(compact.size())));
    mend.result = std::move(compact);
}

} // namespace bindery::jsonrag
