#include "repair/formats/llamaindex/LlamaIndexRepairer.h"

#include "model/Tr.h"
#include "model/formats/llamaindex/Codes.h"
#include "model/io/Streaming.h"
#include "model/store/Formats.h"
#include "repair/formats/llamaindex/Draft.h"
#include "repair/formats/llamaindex/Mends.h"
#include "repair/plan/StreamedWrite.h"

#include <algorithm>
#include <ranges>

namespace bindery::llamaindex {
namespace {

QString whyNotTypeScript()
{
    return Tr::tr("Bindery only reads what LlamaIndex.TS wrote. Export the records, or build the store again.");
}

/// Returns why not, or "".
QString setGraphAside(const Inspection& inspection, const std::string& path, Repair& repair)
{
    const auto& scan = scanOf(inspection);
    repair.title = Tr::tr("Set %1 aside").arg(escapedForDisplay(path));
    if (scan.hasOtherIndex() || scan.indexFile.damage)
        return Tr::tr("An index may keep its graph in it. Restore a backup, or repair the list of indexes first.");
    const auto content = measureStream(producerOfFile(inspection.store.root, path));
    if (!content)
        return asSentence(content.error().text());
    repair.repairClass = content->bytes == 0 ? RepairClass::Safe : RepairClass::Choice;
    repair.details << Tr::tr("No index of this store is a graph, and LlamaIndex loads it without the file.");
    repair.steps.push_back(Step::setAside(path, content->hash, content->bytes, false));
    return {};
}

void write(const Inspection& inspection, const Plan& plan, Draft& draft, Repair& repair)
{
    auto files = draft.files();
    const auto keystone = files && !files->empty() ? files->back().path : "";
    addRewrite(inspection, plan, std::move(files), keystone, repair);
}

/// Takes out the nodes that go or are replaced. A version can also supply what a damaged file has lost. Returns why
/// not, or "".
QString makeRoom(Draft& draft, const Scan& scan, const RecordEdits& edits,
                 const std::unordered_set<std::string_view>& leaving)
{
    const auto isLeaving = [&](const Node& node) { return leaving.contains(node.id); };
    const auto keepsItsVector = [&](const Node& node) {
        return isLeaving(node) || node.hasVector() || !node.vectorIndex;
    };
    if (edits.replacesAll || (scan.gap() && !edits.puts.empty() && std::ranges::all_of(scan.nodes, isLeaving))) {
        draft.startEmpty();
        return {};
    }
    if (scan.vectors.damage && !scan.indexFile.damage && !edits.puts.empty()
        && std::ranges::all_of(scan.nodes, keepsItsVector))
        draft.renewVectors();
    else if (scan.gap())
        return Tr::tr("One of the store's files is damaged. Repair that first.");
    if (!scan.hasVectorFile() && edits.puts.empty()
        && std::ranges::count(scan.indexes, Index::Kind::Vectors, &Index::kind) > 0)
        return Tr::tr(
            "The vectors are not in this folder, and would still lead to these nodes. Remove them in the application.");
    for (const auto& node : scan.nodes | std::views::filter(isLeaving))
        draft.removeNode(node);
    return {};
}

/// Returns why not, or "".
QString edit(Draft& draft, const Scan& scan, const RecordEdits& edits)
{
    std::vector<std::tuple<std::string, std::uint64_t, StoredNode>> ordered;
    for (const auto& [record, replaced] : edits.puts) {
        const auto stored = StoredNode::of(record.stored);
        const auto value = stored ? NodeValue::of(stored->node) : std::nullopt;
        if (!value || stored->isOnlyToRead || stored->vectors == StoredNode::Vectors::Unread)
            return Tr::tr(
                       "That version does not have all of “%1”. Export it, and add the documents in the application.")
                .arg(excerpt(record.id));
        ordered.emplace_back(record.source, value->start, *stored);
    }
    if (scan.hasOtherIndex())
        return Tr::tr(
            "An index of a kind that Bindery does not read may name these nodes. Change them in the application.");
    std::unordered_set<std::string_view> leaving;
    for (const auto& record : edits.drops)
        leaving.insert(record.key);
    for (const auto& entry : edits.puts)
        leaving.insert(entry.record.key);
    if (auto reason = makeRoom(draft, scan, edits, leaving); !reason.isEmpty())
        return reason;
    // A version does not keep the order of its nodes, which a list index reads in.
    std::ranges::stable_sort(ordered, std::less(),
                             [](const auto& entry) { return std::tie(std::get<0>(entry), std::get<1>(entry)); });
    std::vector<StoredNode> nodes;
    std::ranges::transform(ordered, std::back_inserter(nodes),
                           [](const auto& entry) { return std::get<StoredNode>(entry); });
    draft.put(nodes);
    return {};
}

} // namespace

const Format& LlamaIndexRepairer::format() const
{
    return *findFormat(formatName);
}

/// The selected mends work on one draft, and the last of them gets its steps.
void LlamaIndexRepairer::plan(const Inspection& inspection, const Selection& selection, Plan& plan) const
{
    const auto& scan = scanOf(inspection);
    std::optional<Draft> draft;
    std::size_t last = 0;
    for (std::size_t index = 0; index < inspection.findings.size(); ++index) {
        const auto& finding = inspection.findings[index];
        Repair repair{.id = std::string(finding.kind->code) + ':' + finding.path,
                      .repairClass = RepairClass::Choice,
                      .answers = {index},
                      .codes = {finding.kind->code}};
        const auto mend = finding.kind == &kinds::damagedGraph ? Mend{setGraphAside(inspection, finding.path, repair)}
                                                               : mendOf(inspection, finding, repair);
        if (repair.title.isEmpty())
            continue;
        if (const auto reason = scan.isTypeScript() ? whyNotTypeScript() : mend.refusal; !reason.isEmpty())
            repair.refuse(reason);
        selection.decide(repair);
        if (repair.selected && mend.apply) {
            mend.apply(draft ? *draft : draft.emplace(scan), repair.option);
            last = plan.repairs.size();
        }
        plan.repairs.push_back(std::move(repair));
    }
    if (!draft)
        return;
    write(inspection, plan, *draft, plan.repairs[last]);
    if (plan.repairs[last].repairClass == RepairClass::Refused)
        plan.blockers.push_back({Refusal::RepairRefused, plan.repairs[last].details.join(' ')});
}

void LlamaIndexRepairer::planEdits(const Inspection& inspection, const RecordEdits& edits, Repair repair,
                                   Plan& plan) const
{
    const auto& scan = scanOf(inspection);
    Draft draft(scan);
    if (const auto reason = scan.isTypeScript() ? whyNotTypeScript() : edit(draft, scan, edits); !reason.isEmpty())
        repair.refuse(reason);
    else
        write(inspection, plan, draft, repair);
    plan.repairs.push_back(std::move(repair));
}

} // namespace bindery::llamaindex
