#include "repair/formats/faiss/FaissRepairer.h"

#include "model/Tr.h"
#include "model/formats/faiss/Codes.h"
#include "model/store/Formats.h"
#include "repair/formats/faiss/Draft.h"

#include <algorithm>
#include <ranges>
#include <unordered_set>

namespace bindery::faiss {
namespace {

/// The mends of one store, each of which says what it does and changes a draft. Each returns why it cannot, or "".
struct Mends {
    QString keepWholeVectors() const
    {
        if (scan.docstore->damage)
            return Tr::tr("The file of documents is damaged too. Repair that, which mends both.");
        if (scan.index.slots.empty())
            return Tr::tr("No vector is whole.") + ' ' + waysOut();
        if (!scan.index.isFlat())
            return whyNotFlat(scan);
        const auto& entries = scan.docstore->entries;
        if (scan.index.count != entries.size() || entries.front().label != 0
            || entries.back().label != std::ssize(entries) - 1)
            return outOfStep();
        repair.title =
            Tr::tr("Keep the %n document(s) whose vectors are whole", nullptr, plural(scan.index.slots.size()));
        repair.details << Tr::tr("The other documents go. Export the store first, so that you can add them again.");
        std::unordered_set<std::string_view> lost;
        for (const auto& row : scan.rows) {
            if (row.entry != nullptr && row.slot == nullptr)
                lost.insert(row.id);
        }
        std::erase_if(draft.documents, [&](const auto& document) { return lost.contains(document.id.text); });
        draft.pairs.resize(scan.index.slots.size());
        return {};
    }

    /// The map comes last in its file, and a sound store has its documents in the order of their vectors.
    QString keepWholeDocuments() const
    {
        const auto& docstore = *scan.docstore;
        const auto& slots = scan.index.slots;
        const auto kept = std::min(docstore.documents.size(), slots.size());
        if (kept == 0)
            return (slots.empty() ? Tr::tr("No vector is whole.")
                                  : Tr::tr("No document is whole, and the vectors do not hold the texts."))
                   + ' ' + Tr::tr("Restore a checkpoint or a backup, or build the store again.");
        const bool agreesWithMap = std::ranges::all_of(docstore.entries, [&](const Docstore::Entry& entry) {
            const auto at = static_cast<std::size_t>(entry.label);
            return at < docstore.documents.size() && docstore.documents[at].id.text == entry.id.text;
        });
        if (docstore.documents.size() > scan.index.count || !agreesWithMap
            || (docstore.hasAllDocuments && docstore.documents.size() != scan.index.count))
            return outOfStep();
        if (!scan.index.isFlat() && (scan.index.damage || kept != slots.size()))
            return whyNotFlat(scan);
        repair.title = Tr::tr("Keep the %n whole document(s)", nullptr, plural(kept));
        repair.details << Tr::tr("The map from vectors to documents is lost, so they are paired in their order. That "
                                 "is right unless the store was out of step before.");
        if (kept < scan.index.count)
            repair.details << Tr::tr("%n vector(s) have no document left, and go.", nullptr,
                                     plural(*scan.index.count - kept));
        for (const auto& document : std::span(docstore.documents).subspan(kept))
            repair.losses.push_back(
                {std::string(document.id.text),
                 Tr::tr("It is removed. It reads “%1”.").arg(excerpt(docstore.recordOf(document).title, 100))});
        draft.documents.resize(kept);
        draft.pairs.clear();
        for (std::size_t at = 0; at < kept; ++at)
            draft.pairs.push_back({draft.documents[at].id, &slots[at]});
        return {};
    }

    QString dropSurplus() const
    {
        const auto surplus = scan.index.slots.size() - draft.pairs.size();
        if (!scan.index.isFlat())
            return whyNotFlat(scan);
        if (scan.oldPairing)
            return Tr::tr(
                "The other vectors are out of step too. Give the texts their old vectors back, which mends both.");
        if (!scan.hasStrayRepeat) {
            repair.title = Tr::tr("Remove the last %n vector(s)", nullptr, plural(surplus));
            repair.details << Tr::tr("That is right if a save was stopped after an add. If that save deleted too, or "
                                     "more was added after a refused add, "
                                     "some documents keep wrong vectors, and the files cannot show it.");
            return {};
        }
        std::set<ContentHash> texts;
        for (const auto& document : draft.documents)
            texts.insert(ContentHash::of(scan.docstore->recordOf(document).whole().text));
        if (scan.repeats.size() != surplus || texts.size() != draft.documents.size())
            return outOfStep();
        repair.title = Tr::tr("Remove the %n vector(s) that repeat earlier ones", nullptr, plural(surplus));
        repair.details << Tr::tr("They are what the refused add left. Each later document gets its own vector back.");
        for (std::size_t place = 0, next = 0; place < scan.index.slots.size(); ++place) {
            if (!std::ranges::binary_search(scan.repeats, place))
                draft.pairs[next++].slot = &scan.index.slots[place];
        }
        return {};
    }

    QString closeGaps() const
    {
        if (!scan.index.isFlat())
            return whyNotFlat(scan);
        // An add after the gaps overwrites entries, which then no longer follow the order of the documents.
        auto listed = scan.rows | std::views::filter([](const Row& row) {
                          return row.document != nullptr && row.entry != nullptr;
                      });
        if (std::ranges::count(draft.pairs, nullptr, &Draft::Pair::slot) > 0
            || !std::ranges::is_sorted(listed, std::less(), &Row::document))
            return outOfStep();
        repair.title = Tr::tr("Remove the %n vector(s) without a document", nullptr,
                              plural(scan.index.slots.size() - draft.pairs.size()));
        repair.details << Tr::tr("Every document keeps its vector, and the map is numbered anew.");
        return {};
    }

    QString relabel() const
    {
        const auto& slots = scan.index.slots;
        const auto& entries = scan.docstore->entries;
        if (scan.index.hasLabelMap)
            return whyNotFlat(scan);
        if (std::ranges::adjacent_find(slots, std::equal_to(), &FaissIndex::Slot::label) != slots.end()
            || entries.front().label != 0 || entries.back().label != std::ssize(entries) - 1)
            return outOfStep();
        repair.title = Tr::tr("Number the vectors as the documents are");
        repair.details << Tr::tr("That is right if there was one delete. A second one has removed other vectors than "
                                 "it meant to, and the files cannot show it.");
        for (std::size_t at = 0; at < slots.size(); ++at)
            draft.pairs[at].slot = &slots[at];
        draft.onlyRelabels = true;
        return {};
    }

    QString restorePairing() const
    {
        const auto& pairing = *scan.oldPairing;
        if (!scan.index.isFlat())
            return whyNotFlat(scan);
        if (scan.rows.size() != draft.pairs.size() || std::ranges::any_of(scan.rows, &Row::hasSeveralEntries))
            return outOfStep();
        repair.title = Tr::tr("Give %n text(s) the vectors that they had", nullptr, plural(pairing.vectors.size()));
        repair.details << Tr::tr("They come from checkpoint %1. What the stopped save was to change is not in the "
                                 "store, so do that again.")
                              .arg(pairing.checkpoint);
        for (const auto& [row, vector] : pairing.vectors)
            draft.pairs[row] = {draft.pairs[row].id, nullptr, vector};
        for (const auto row : pairing.unknown)
            draft.pairs[row].slot = nullptr;
        if (const auto unknown = std::erase_if(
                draft.pairs, [](const Draft::Pair& pair) { return pair.slot == nullptr && pair.vector.empty(); }))
            repair.details << Tr::tr("%n newer document(s) may have wrong vectors too. They stay without one, so that "
                                     "you can add them again.",
                                     nullptr, plural(unknown));
        return {};
    }

    QString dropLost() const
    {
        if (auto reason = whyNoRemoval(); !reason.isEmpty())
            return reason;
        std::unordered_set<std::string_view> lost;
        for (const auto& row : scan.rows) {
            if (row.document == nullptr)
                repair.losses.push_back({std::string(*lost.insert(row.id).first),
                                         Tr::tr("Its vector is removed. Its text is gone already.")});
        }
        repair.title = Tr::tr("Remove the %n vector(s) without a document", nullptr, plural(lost.size()));
        std::erase_if(draft.pairs, [&](const Draft::Pair& pair) { return lost.contains(pair.id.text); });
        return {};
    }

    QString dropRepeated() const
    {
        if (auto reason = whyNoRemoval(); !reason.isEmpty())
            return reason;
        repair.title = Tr::tr("Keep only the first vector of each document");
        repair.details << Tr::tr("The later ones were made from texts that the store never took.");
        std::unordered_set<std::string_view> seen;
        std::erase_if(draft.pairs, [&](const Draft::Pair& pair) { return !seen.insert(pair.id.text).second; });
        return {};
    }

    static QString waysOut()
    {
        return Tr::tr("Restore a checkpoint or a backup. Or export the documents, and embed them again.");
    }
    static QString outOfStep() { return Tr::tr("Nobody can tell which vector is whose.") + ' ' + waysOut(); }
    QString whyNoRemoval() const
    {
        return scan.fit == Fit::Equal && !scan.oldPairing
                   ? whyNotFlat(scan)
                   : Tr::tr("The vectors and the documents do not fit together. Repair that first.");
    }

    const Scan& scan;
    Draft& draft;
    Repair& repair;
};

/// Null for a finding that has no repair of its own.
auto mendOf(const FindingKind* kind)
{
    using Mend = QString (Mends::*)() const;
    static const std::map<const FindingKind*, Mend> mends{{&kinds::damagedVectors, &Mends::keepWholeVectors},
                                                          {&kinds::damagedDocuments, &Mends::keepWholeDocuments},
                                                          {&kinds::surplus, &Mends::dropSurplus},
                                                          {&kinds::gaps, &Mends::closeGaps},
                                                          {&kinds::wrongLabels, &Mends::relabel},
                                                          {&kinds::shifted, &Mends::restorePairing},
                                                          {&kinds::lostDocuments, &Mends::dropLost},
                                                          {&kinds::repeatedIds, &Mends::dropRepeated}};
    const auto found = mends.find(kind);
    return found != mends.end() ? found->second : nullptr;
}

/// Whether the mend of one finding cures another.
bool cures(const Finding& mended, const Finding& other)
{
    if (mended.kind == &kinds::shifted && (other.kind == &kinds::missingVectors || other.kind == &kinds::surplus))
        return true;
    return other.kind == mended.kind
           || (mended.kind == &kinds::damagedDocuments && other.kind == &kinds::damagedVectors);
}

} // namespace

const Format& FaissRepairer::format() const
{
    return *findFormat(formatName);
}

/// Only the mends of lost documents and of repeated ids can both be on offer. Both then work on one draft, and the last
/// gets the steps.
void FaissRepairer::plan(const Inspection& inspection, const Selection& selection, Plan& plan) const
{
    const auto& scan = scanOf(inspection);
    std::optional<Draft> chosen;
    std::size_t last = 0;
    for (const auto& finding : inspection.findings) {
        const auto mend = mendOf(finding.kind);
        if (mend == nullptr && finding.kind != &kinds::missingVectors)
            continue;
        auto& repair =
            plan.repairs.emplace_back(Repair{.id = std::string(finding.kind->code) + ':' + finding.path,
                                             .repairClass = RepairClass::Choice,
                                             .title = Tr::tr("Bring the vectors and the documents into step"),
                                             .codes = {finding.kind->code}});
        for (std::size_t index = 0; index < inspection.findings.size(); ++index) {
            if (cures(finding, inspection.findings[index]))
                repair.answers.push_back(index);
        }
        if (finding.kind == &kinds::shifted)
            repair.mayUncover = {Finding{.kind = &kinds::unlisted, .path = scan.documentPath}.identity()};
        auto draft = Draft::of(scan);
        if (const auto reason = mend != nullptr ? (Mends{scan, draft, repair}.*mend)() : Mends::outOfStep();
            !reason.isEmpty())
            repair.refuse(reason);
        selection.decide(repair);
        if (!repair.selected)
            continue;
        if (Repair told; chosen)
            (Mends{scan, *chosen, told}.*mend)();
        else
            chosen = std::move(draft);
        last = plan.repairs.size() - 1;
    }
    if (chosen)
        addRewrite(inspection, plan, chosen->files(scan, plan), scan.documentPath, plan.repairs[last]);
}

} // namespace bindery::faiss
