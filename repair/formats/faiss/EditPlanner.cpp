#include "model/Tr.h"
#include "repair/formats/faiss/Draft.h"
#include "repair/formats/faiss/FaissRepairer.h"

#include <algorithm>
#include <unordered_set>

namespace bindery::faiss {
namespace {

/// Returns why it cannot be put into this store, or "".
QString put(Draft& draft, const Scan& scan, const Record& record)
{
    auto stored = StoredRecord::of(record.stored);
    if (!stored || (stored->vector && stored->vector->empty()))
        return Tr::tr("That version does not have all of “%1”. Export it, and add the documents in the application.")
            .arg(excerpt(record.id));
    if (stored->docstore->dialect != scan.docstore->dialect)
        return Tr::tr("One of the two stores is LangChain's and the other LangChain.js's. Export the version, and add "
                      "the documents in the application.");
    for (const auto& foreign : stored->docstore->foreignNames) {
        if (std::ranges::count(scan.docstore->foreignNames, foreign.name, &Docstore::ForeignName::name) == 0)
            return Tr::tr("“%1” names %2, which loading the store would then import. Export it instead.")
                .arg(excerpt(record.id), excerpt(foreign.name));
    }
    if (draft.model == nullptr)
        draft.model = stored->docstore.get();
    const auto& document = draft.documents.emplace_back(stored->docstore->documents.front());
    if (stored->vector && draft.pairs.empty()) {
        draft.vectorBytes = stored->vector->size();
        draft.isInnerProduct = stored->isInnerProduct;
    }
    if (stored->vector
        && (stored->vector->size() != draft.vectorBytes || stored->isInnerProduct != draft.isInnerProduct))
        return Tr::tr("The vectors of that version have other dimensions or another metric than the store's. Put the "
                      "whole version in its place.");
    if (stored->vector)
        draft.pairs.push_back({document.id, nullptr, std::move(*stored->vector)});
    draft.restored.push_back(std::move(*stored));
    return {};
}

/// Returns why not, or "".
QString edit(Draft& draft, const Scan& scan, const RecordEdits& edits, Repair& repair)
{
    std::unordered_set<std::string_view> leaving;
    for (const auto& record : edits.drops)
        leaving.insert(record.key);
    for (const auto& entry : edits.puts)
        leaving.insert(entry.record.key);
    const auto isLeaving = [&](const auto& it) { return edits.replacesAll || leaving.contains(it.id.text); };
    std::erase_if(draft.documents, isLeaving);
    const bool changesVectors = std::erase_if(draft.pairs, isLeaving) > 0 || !edits.puts.empty();
    const bool startsEmpty = draft.pairs.empty() && !edits.puts.empty() && (edits.replacesAll || scan.index.damage);
    // A version can supply the vectors that a cut has taken.
    const bool fillsCut = scan.index.damage && scan.index.count == scan.docstore->entries.size()
                          && std::ranges::count(draft.pairs, nullptr, &Draft::Pair::slot) == 0;
    if (scan.fit != Fit::Equal && !startsEmpty && !fillsCut)
        return Tr::tr("The vectors and the documents do not fit together. Repair that first.");
    if (!scan.index.isFlat() && changesVectors && !startsEmpty)
        return whyNotFlat(scan);
    if (!scan.index.isFlat() && startsEmpty && scan.index.count)
        repair.details << Tr::tr("The new index is a flat one, which searches exactly and more slowly.");
    if (scan.docstore->damage)
        draft.model = nullptr;
    for (const auto& entry : edits.puts) {
        if (auto reason = put(draft, scan, entry.record); !reason.isEmpty())
            return reason;
    }
    return draft.vectorBytes > 0 ? QString()
                                 : Tr::tr("That version has no vector, so Bindery cannot make an index of it.");
}

} // namespace

void FaissRepairer::planEdits(const Inspection& inspection, const RecordEdits& edits, Repair repair, Plan& plan) const
{
    const auto& scan = scanOf(inspection);
    auto draft = Draft::of(scan);
    if (const auto reason = edit(draft, scan, edits, repair); !reason.isEmpty())
        repair.refuse(reason);
    else
        addRewrite(inspection, plan, draft.files(scan, plan), scan.documentPath, repair);
    plan.repairs.push_back(std::move(repair));
}

} // namespace bindery::faiss
