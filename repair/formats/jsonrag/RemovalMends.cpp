#include "model/Tr.h"
#include "model/formats/jsonrag/Codes.h"
#include "repair/formats/jsonrag/Edits.h"
#include "repair/formats/jsonrag/Mend.h"

#include <algorithm>

namespace bindery::jsonrag {
namespace {

using Ids = std::set<std::string, std::less<>>;

Lists without(const Contents& contents, const Ids& ids)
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
    return lists;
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
    mend.finish(without(mend.contents, ids));
}

/// The fewest large documents whose removal brings the store within its limits, joined by '+'. `isSpaced` says
/// that the draft was compacted, and so is smaller than its records.
std::string suggestRemovals(const Draft& draft, bool isSpaced)
{
    const auto& contents = draft.contents();
    const auto sizeOf = [&](const Element* record) {
        return isSpaced ? sizeWithoutWhiteSpace(record->text) : record->text.size();
    };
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
        auto& weight = weights.emplace_back(document->string(Field::Id), sizeOf(document));
        for (const auto place : contents.chunksOf(weight.id)) {
            weight.bytes += sizeOf(contents.chunks[place]);
            ++weight.chunks;
        }
    }
    std::ranges::stable_sort(weights, std::greater(), &Weight::bytes);
    auto bytes = draft.size();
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

void dropDocuments(Mend& mend, const Draft& compact, bool isSpaced)
{
    mend.repair.freeOptionLabel = Tr::tr("Ids to drop, joined by +");
    const auto suggestion = suggestRemovals(compact, isSpaced);
    mend.offer(kinds::tooLarge, RepairClass::Choice, Tr::tr("Drop documents until the store fits"),
               {{suggestion, escapedForDisplay(suggestion)}});
    const auto named = split(mend.repair.option, '+');
    auto rest = compact.with(without(compact.contents(), Ids(named.begin(), named.end())));
    const auto size = rest.size();
    mend.tell(size <= mostBytes && !rest.contents().exceedsCounts()
                  ? Tr::tr("The store then takes %1 of its 64 MiB.").arg(sizeText(size))
                  : Tr::tr("That is not enough. The suggestion drops the largest documents."));
    mend.result = [rest = std::move(rest)] { return rest; };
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
    const auto size = mend.draft.size();
    const bool exceedsCounts = mend.contents.exceedsCounts();
    if (size <= mostBytes && !exceedsCounts)
        return;
    auto compact = mend.draft.compacted();
    const auto compactSize = compact.size();
    if (compactSize == size)
        return dropDocuments(mend, mend.draft, false);
    if (compactSize > mostBytes || exceedsCounts)
        return dropDocuments(mend, compact, true);
    mend.offer(kinds::tooLarge, RepairClass::Safe, Tr::tr("Remove the white space"));
    mend.tell(Tr::tr("Only the space between values goes, and the store then takes %1.").arg(sizeText(compactSize)));
    mend.result = [compact = std::move(compact)] { return compact; };
}

} // namespace bindery::jsonrag
