#include "model/Tr.h"
#include "model/formats/jsonrag/Checks.h"
#include "model/formats/jsonrag/Codes.h"
#include "model/formats/jsonrag/Names.h"
#include "repair/formats/jsonrag/Mend.h"
#include "repair/formats/jsonrag/Planning.h"

#include <algorithm>

namespace bindery::jsonrag {
namespace {

/// Runs the mends one after another, each on the result of those before it. A store is corrupt until its last fault
/// is gone, so they run only if together they leave a valid one.
class Mender
{
public:
    explicit Mender(Planning& planning)
        : m_planning(planning)
        , m_first(planning.plan.repairs.size())
        , m_draft(*planning.scan.contents)
    {
    }

    void run()
    {
        for (const auto mend : {convertUtf16, stripByteOrderMarks, mendBreakage})
            attempt(mend);
        for (const auto mend : {mendEncoding, dropEmptyDuplicates, dropShadow}) {
            if (!m_draft.contents().layout.breakage && m_draft.contents().layout.isObject)
                attempt(mend);
        }
        for (const auto mend : {dropIdenticalRecords, dropUnusableRecords, dropNullUrls, mendMetadata, mendRepeatedIds,
                                mendOrphans, renumberChunks, clearBadEmbeddings, clearOddDimensions,
                                removeSkippedDocuments, removeOutdatedDocuments, fitLimits}) {
            if (!m_draft.contents().layout.breakage && m_draft.contents().hasBothLists())
                attempt(mend);
        }
        conclude();
    }

private:
    void attempt(void (*work)(Mend&))
    {
        Mend mend{m_planning.inspection, m_planning.selection, m_draft};
        work(mend);
        if (!mend.isOffered())
            return;
        auto& repair = mend.repair;
        if (mend.isRequired && !mend.result)
            m_impossible << repair.title;
        else if (mend.isRequired && !repair.selected)
            m_missing << Tr::tr("“%1” (%2)").arg(repair.title, escapedForDisplay(*repair.codes.begin()));
        if (mend.result)
            write(mend);
        m_planning.plan.repairs.push_back(std::move(repair));
    }

    void write(Mend& mend)
    {
        const auto& name = m_planning.scan.name;
        std::optional<Draft> next;
        m_planning.plan.build(mend.repair, name, [&] {
            mend.repair.steps.push_back(writeStore(name, m_draft.bytes(), next.emplace(mend.result()).bytes()));
        });
        // One that is required shapes the later previews even while it is not taken, since none can run without it.
        if (mend.repair.selected || mend.isRequired)
            m_draft = next ? *next : mend.result();
    }

    QString whyImpossible() const
    {
        // Neither a mend nor the loss gate sees the records that the reader only counted.
        if (m_planning.scan.contents->layout.isAbridged)
            return Tr::tr("The file has more records than Bindery reads, and a repair would lose the rest. Restore a "
                          "backup.");
        if (!m_impossible.isEmpty())
            return Tr::tr("The store would still be corrupt, because “%1” is refused.").arg(m_impossible.first());
        return m_draft.contents().hasBothLists() ? QString() : Tr::tr("The file would still be no store.");
    }

    void conclude()
    {
        auto& plan = m_planning.plan;
        const auto repairs = std::span(plan.repairs).subspan(m_first);
        if (const auto reason = whyImpossible(); !reason.isEmpty()) {
            for (auto& repair : repairs) {
                if (repair.repairClass != RepairClass::Refused)
                    repair.refuse(reason);
            }
        } else if (!m_missing.isEmpty()) {
            holdBack(plan, repairs,
                     {Refusal::RepairIncomplete, Tr::tr("The store would still be corrupt. Choose this as well: %1.")
                                                     .arg(m_missing.join(Tr::tr(", ")))});
        } else if (!m_draft.isValid()) {
            holdBack(plan, repairs, {Refusal::RepairIncomplete, Tr::tr("veryfront would still reject the store.")});
        }
    }

    Planning& m_planning;
    std::size_t m_first;
    Draft m_draft;
    /// The titles of the required repairs that are refused, and of those that are not selected.
    QStringList m_impossible;
    QStringList m_missing;
};

void planMovingAside(Planning& planning)
{
    const auto& scan = planning.scan;
    auto repair = startRepair(planning.inspection, kinds::blank, scan.name, RepairClass::Choice,
                              Tr::tr("Move the empty file aside"));
    repair.details << Tr::tr("veryfront then starts with an empty store. Look for a backup first.");
    repair.steps = {Step::setAside(scan.name, ContentHash::of(scan.bytes), scan.bytes.size(), false)};
    planning.selection.decide(repair);
    planning.plan.repairs.push_back(std::move(repair));
}

void planExportOfTitles(Planning& planning)
{
    const auto& scan = planning.scan;
    std::string text;
    for (const auto* document : scan.contents->documents)
        text += (escapedForDisplay(document->string(Field::Title)) + '\t'
                 + escapedForDisplay(document->string(Field::Source)) + '\n')
                    .toStdString();
    const auto name = scan.name + '.' + ContentHash::of(text).hex().substr(0, 8) + std::string(titlesSuffix);
    if (text.empty() || scan.tree.status(name))
        return;
    // No finding's code selects it, because whoever chooses that is asking for a salvage.
    Repair repair{.id = "json-rag.export:titles",
                  .repairClass = RepairClass::Choice,
                  .title = Tr::tr("Export the titles and sources of %n document(s)", nullptr,
                                  plural(scan.contents->documents.size()))};
    repair.details << Tr::tr("They go into a text file beside the store, which stays as it is.");
    repair.steps = {Step::write(name, std::nullopt, std::move(text))};
    repair.steps.front().get<WriteFile>().newMode = 0600;
    planning.selection.decide(repair);
    planning.plan.repairs.push_back(std::move(repair));
}

} // namespace

void Mend::offer(const FindingKind& kind, RepairClass repairClass, const QString& title,
                 std::vector<Repair::Option> options, bool hasDefaultOption)
{
    const auto freeOptionLabel = repair.freeOptionLabel;
    repair = startRepair(inspection, kind, inspection.store.content, repairClass, title);
    repair.options = std::move(options);
    repair.freeOptionLabel = freeOptionLabel;
    repair.hasDefaultOption = hasDefaultOption;
    selection.decide(repair);
}

void Mend::finish(Lists lists)
{
    result = [this, lists = std::move(lists)] { return draft.with(lists); };
}

void Mend::tell(const QString& detail)
{
    constexpr qsizetype mostDetails = 20;
    if (repair.details.size() < mostDetails)
        repair.details << detail;
    else if (repair.details.size() == mostDetails)
        repair.details << Tr::tr("The preview of the changes shows the rest.");
}

QString labelOf(const Element& record)
{
    const auto title = record.string(Field::Title);
    return (record.looksLikeChunk() ? Tr::tr("chunk “%1”") : Tr::tr("document “%1”"))
        .arg(excerpt(title.empty() ? record.string(Field::Id) : title, 40));
}

void planStoreFile(Planning& planning)
{
    const auto* contents = planning.scan.contents.get();
    if (contents == nullptr || planning.replacesStore)
        return;
    const auto* kind =
        contents->layout.breakage && !fromUtf16(contents->layout.bytes) ? &kindOfBreakage(*contents) : nullptr;
    if (kind == &kinds::blank)
        planMovingAside(planning);
    else if (kind != &kinds::notAStore)
        Mender(planning).run();
    if ((kind == &kinds::cut || kind == &kinds::garbled) && contents->chunks.empty() && contents->cutChunk() == nullptr)
        planExportOfTitles(planning);
}

} // namespace bindery::jsonrag
