#include "repair/formats/faiss/Draft.h"

#include "model/Tr.h"
#include "model/io/LittleEndian.h"

#include <algorithm>

namespace bindery::faiss {
namespace {

bool keepsVectors(const Draft& draft, const FaissIndex& index)
{
    return !index.damage && !draft.onlyRelabels
           && std::ranges::equal(draft.pairs, index.slots,
                                 [](const auto& pair, const auto& slot) { return pair.slot == &slot; });
}

Splice flatFileOf(const Draft& draft, const Scan& scan)
{
    Splice content(scan.vectorFile);
    content.add(FaissIndex::flatHeader(static_cast<std::uint32_t>(draft.vectorBytes / sizeof(float)),
                                       draft.pairs.size(), draft.isInnerProduct));
    for (const auto& pair : draft.pairs) {
        if (pair.slot != nullptr)
            content.copy(pair.slot->offset, draft.vectorBytes);
        else
            content.add(pair.vector);
    }
    return content;
}

Splice relabelledFileOf(const Draft& draft, const Scan& scan)
{
    std::map<std::uint64_t, std::int64_t> labels;
    for (const auto& pair : draft.pairs)
        labels.emplace(pair.slot->labelOffset, std::ssize(labels));
    Splice content(scan.vectorFile);
    std::uint64_t done = 0;
    for (const auto& [offset, label] : labels) {
        content.copy(done, offset - done);
        content.add(littleEndian({label}));
        done = offset + sizeof label;
    }
    content.copy(done, scan.vectorFile->size() - done);
    return content;
}

} // namespace

Draft Draft::of(const Scan& scan)
{
    Draft draft{.documents = scan.docstore->documents,
                .model = scan.docstore.get(),
                .vectorBytes = scan.index.vectorBytes(),
                .isInnerProduct = scan.index.isInnerProduct};
    draft.pairs.reserve(scan.docstore->entries.size());
    for (const auto& [label, id] : scan.docstore->entries)
        draft.pairs.push_back({id, scan.slotOf(label)});
    return draft;
}

Result<std::vector<NewFile>> Draft::files(const Scan& scan, const Plan& plan) const
{
    std::vector<NewFile> files;
    const bool isKept = keepsVectors(*this, scan.index);
    if (onlyRelabels)
        files.emplace_back(scan.vectorPath, relabelledFileOf(*this, scan),
                           Tr::tr("The same %n vector(s), numbered from 0.", nullptr, plural(pairs.size())));
    else if (!isKept)
        files.emplace_back(scan.vectorPath, flatFileOf(*this, scan),
                           Tr::tr("A flat index of %n vector(s).", nullptr, plural(pairs.size())));
    std::vector<Docstore::Entry> entries;
    entries.reserve(pairs.size());
    for (const auto& pair : pairs)
        entries.push_back({isKept ? pair.slot->label : std::ssize(entries), pair.id});
    const auto& old = *scan.docstore;
    const bool keepsMap = std::ranges::equal(entries, old.entries, [](const auto& one, const auto& other) {
        return one.label == other.label && one.id.text == other.id.text;
    });
    if (keepsMap && !old.damage && restored.empty() && documents.size() == old.documents.size())
        return files;
    const auto bytes = plan.isOffering() ? std::string() : model->fileWith(documents, entries);
    BINDERY_TRY(bytes);
    files
        .emplace_back(scan.documentPath, Splice(),
                      Tr::tr("%n document(s), and the map from their vectors.", nullptr, plural(documents.size())))
        .content.add(*bytes);
    return files;
}

QString whyNotFlat(const Scan& scan)
{
    return scan.index.isFlat() ? QString()
                               : Tr::tr("Bindery writes only flat indexes, and this one is of the kind “%1”. Export "
                                        "the documents, and build the store again.")
                                     .arg(excerpt(scan.index.tag));
}

} // namespace bindery::faiss
