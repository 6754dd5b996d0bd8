#include "repair/formats/llamaindex/Mends.h"

#include "model/Tr.h"
#include "model/formats/llamaindex/Codes.h"

#include <QUuid>

#include <algorithm>

namespace bindery::llamaindex {
namespace {

using Nodes = std::vector<const Node*>;

Nodes nodesWhere(const Scan& scan, const std::function<bool(const Node&)>& isHit)
{
    Nodes nodes;
    for (const auto& node : scan.nodes) {
        if (isHit(node))
            nodes.push_back(&node);
    }
    return nodes;
}

Nodes nodesOf(const Inspection& inspection, const Finding& finding)
{
    const auto& scan = scanOf(inspection);
    return nodesWhere(scan, [&, bit = inspection.facetBit(finding.facet)](const Node& node) {
        return (inspection.items[scan.itemAt(static_cast<std::size_t>(&node - scan.nodes.data()))].facets & bit) != 0;
    });
}

Mend removalOf(Nodes nodes)
{
    return {.apply = [nodes = std::move(nodes)](Draft& draft, const std::string& /*option*/) {
        for (const auto* node : nodes)
            draft.removeNode(*node);
    }};
}

QString whyNoRemoval(const Scan& scan)
{
    if (scan.gap())
        return Tr::tr("One of the store's files is damaged. Repair that first.");
    if (scan.hasOtherIndex())
        return Tr::tr(
            "An index of a kind that Bindery does not read may name these nodes. Change them in the application.");
    return scan.faiss ? Tr::tr("With FAISS, LlamaIndex can neither delete nor refresh. Export the records and build "
                               "the store again, or select the records and remove them.")
                      : QString();
}

/// What a file did not let an inspection see may show once it is whole.
void allowHiddenDamage(const Scan& scan, Repair& repair)
{
    for (const auto* kind : {&kinds::lostNodes, &kinds::repeatedIndex})
        repair.mayUncover.push_back(Finding{.kind = kind, .path = scan.indexFile.path}.identity());
    for (const auto* kind : {&kinds::missingVectors, &kinds::otherDimensions})
        repair.mayUncover.push_back(Finding{.kind = kind, .path = scan.vectors.path}.identity());
}

Mend keepWholeNodes(const Scan& scan, Repair& repair)
{
    const auto whole = nodesWhere(scan, [](const Node& node) { return node.stored != nullptr; }).size();
    repair.title = Tr::tr("Keep the %n whole node(s)", nullptr, plural(whole));
    if (whole == 0)
        return {Tr::tr("No node is whole, and the other files do not hold the texts.") + ' '
                + Tr::tr("Restore a checkpoint or a backup, or build the store again.")};
    if (scan.faiss && (!scan.faiss->isFlat() || scan.vectors.damage || scan.indexFile.damage))
        return {Tr::tr("The vectors cannot be numbered anew.") + ' '
                + Tr::tr("Restore a checkpoint or a backup, or build the store again.")};
    repair.details
        << Tr::tr("%n other node(s) leave the indexes, with their vectors.", nullptr, plural(scan.nodes.size() - whole))
        << (scan.faiss
                ? Tr::tr("The next refresh adds the sources that have lost all their nodes, and skips the others.")
                : Tr::tr("The next refresh adds the sources that have lost nodes."));
    allowHiddenDamage(scan, repair);
    return {.apply = [](Draft& draft, const std::string& /*option*/) { draft.renewDocstore(); }};
}

Mend keepWholeVectors(const Scan& scan, Repair& repair)
{
    const auto whole = scan.faiss ? scan.faiss->slots.size() : scan.vectorMap().entries.size();
    const auto listed = nodesWhere(scan, [](const Node& node) { return node.vectorIndex.has_value(); }).size();
    const auto lacking = nodesWhere(scan, [](const Node& node) { return node.vectorIndex && !node.hasVector(); });
    repair.title = Tr::tr("Keep the %n whole vector(s)", nullptr, plural(whole));
    if (scan.docstore.damage || (scan.faiss && scan.indexFile.damage))
        return {Tr::tr("One of the store's files is damaged. Repair that first.")};
    if (scan.hasOtherIndex() || (scan.faiss && (!scan.faiss->isFlat() || whole == 0 || scan.faiss->count != listed)))
        return {Tr::tr("Nobody can tell which vector is whose.") + ' '
                + Tr::tr("Restore a checkpoint or a backup. Or export the documents, and embed them again.")};
    const bool hasAllNodes = nodesWhere(scan, [](const Node& node) { return node.stored == nullptr; }).empty();
    if (!scan.faiss && !scan.indexFile.damage && scan.vectorMap().member.end != 0 && lacking.empty() && whole == listed
        && hasAllNodes)
        repair.repairClass = RepairClass::Safe;
    if (scan.faiss)
        repair.details << Tr::tr("The other documents go. Export the store first, so that you can add them again.");
    else
        repair.details << Tr::tr("What the file says of their sources and metadata is made anew from the nodes.");
    if (!scan.faiss && !lacking.empty())
        repair.details << Tr::tr("%n node(s) have lost their vector. The next refresh embeds their sources again.",
                                 nullptr, plural(lacking.size()));
    allowHiddenDamage(scan, repair);
    return {.apply = [&scan, lacking](Draft& draft, const std::string& /*option*/) {
        draft.renewVectors();
        for (const auto* node : lacking) {
            if (scan.faiss)
                draft.removeNode(*node);
            else if (node->stored != nullptr)
                draft.markForRefresh(node->source);
        }
    }};
}

Mend rebuildIndexes(const Scan& scan, Repair& repair)
{
    const auto nodes = nodesWhere(
        scan, [](const Node& node) { return node.stored != nullptr && node.vector != nullptr && !node.vectorIndex; });
    repair.title = Tr::tr("Make the list of indexes anew");
    if (scan.docstore.damage || scan.vectors.damage)
        return {Tr::tr("One of the store's files is damaged. Repair that first.")};
    if (scan.faiss)
        return {Tr::tr("Nobody can tell which vector is whose.") + ' '
                + Tr::tr("Restore a checkpoint or a backup. Or export the documents, and embed them again.")};
    if (nodes.empty() && scan.indexes.empty())
        return {Tr::tr("No node has a vector here.") + ' '
                + Tr::tr("Restore a checkpoint or a backup, or build the store again.")};
    repair.details << Tr::tr("An index with a new id lists the %n node(s) that have a vector and are in no whole "
                             "index. Any other index in the damaged part is lost.",
                             nullptr, plural(nodes.size()));
    allowHiddenDamage(scan, repair);
    // The same store must give the same plan.
    const auto id = QUuid::createUuidV5({}, QByteArray::fromStdString(nodes.empty() ? "" : nodes.front()->id))
                        .toString(QUuid::WithoutBraces);
    return {.apply = [id = id.toStdString()](Draft& draft, const std::string& /*option*/) { draft.renewIndexes(id); }};
}

/// The nodes stay listed, since a refresh fails on one that is not.
Mend embedAgain(const Scan& scan, const Nodes& nodes, Repair& repair)
{
    repair.title = Tr::tr("Have %n node(s) embedded again, or remove them", nullptr, plural(nodes.size()));
    if (auto reason = whyNoRemoval(scan); !reason.isEmpty())
        return {reason};
    if (std::ranges::none_of(nodes, [](const Node* node) { return node->source.empty(); })) {
        repair.options.push_back({"refresh", Tr::tr("Mark their sources for the next refresh")});
        repair.details << Tr::tr("A marked source gets a hash that fits no text, so refresh_ref_docs() embeds it "
                                 "again. Until then its nodes have no vector.");
        repair.hasDefaultOption = true;
    }
    repair.options.push_back({"remove", Tr::tr("Remove the nodes")});
    return {.apply = [nodes](Draft& draft, const std::string& option) {
        for (const auto* node : nodes) {
            if (option == "remove") {
                draft.removeNode(*node);
            } else {
                draft.removeVector(node->id);
                draft.markForRefresh(node->source);
            }
        }
    }};
}

Mend dropStrays(const Scan& scan, Repair& repair)
{
    repair.title = Tr::tr("Remove the %n vector(s) that no index lists", nullptr, plural(scan.strays.size()));
    if (auto reason = whyNoRemoval(scan); !reason.isEmpty())
        return {reason};
    const auto hasNode = [&](const std::string& id) { return scan.docstore[maps::nodes].find(id) != nullptr; };
    // If none is listed, it may as well be the other files that are wrong.
    if (std::ranges::none_of(scan.strays, hasNode) && scan.strays.size() < scan.vectorMap().entries.size()) {
        repair.repairClass = RepairClass::Safe;
        repair.details << Tr::tr("Their nodes were deleted, so this finishes what the save began.");
    }
    return {.apply = [&scan](Draft& draft, const std::string& /*option*/) {
        for (const auto& id : scan.strays)
            draft.removeVector(id);
    }};
}

Mend keepOneIndex(const Scan& scan, Repair& repair)
{
    repair.title = Tr::tr("Keep one index of the same sources");
    if (auto reason = whyNoRemoval(scan); !reason.isEmpty())
        return {reason};
    repair.details << Tr::tr("The others go, with their vectors and with the nodes that only they list.");
    repair.options = {{"newest", Tr::tr("Keep the newest")}, {"oldest", Tr::tr("Keep the oldest")}};
    repair.hasDefaultOption = true;
    return {.apply = [&scan](Draft& draft, const std::string& option) {
        std::set<std::size_t> leaving;
        for (const auto& places : scan.repeatedIndexes) {
            leaving.insert(places.begin(), places.end());
            leaving.erase(option == "newest" ? places.back() : places.front());
        }
        for (const auto* node :
             nodesWhere(scan, [&](const Node& it) { return it.vectorIndex && leaving.contains(*it.vectorIndex); })) {
            if (node->indexes.size() == 1)
                draft.removeNode(*node);
            else
                draft.removeVector(node->id);
        }
        for (const auto place : leaving)
            draft.removeIndex(place);
    }};
}

} // namespace

Mend mendOf(const Inspection& inspection, const Finding& finding, Repair& repair)
{
    const auto& scan = scanOf(inspection);
    const auto* kind = finding.kind;
    if (kind == &kinds::damagedDocstore)
        return keepWholeNodes(scan, repair);
    if (kind == &kinds::damagedVectors)
        return keepWholeVectors(scan, repair);
    if (kind == &kinds::damagedIndexes)
        return rebuildIndexes(scan, repair);
    if (kind == &kinds::missingVectors || kind == &kinds::otherDimensions)
        return embedAgain(scan, nodesOf(inspection, finding), repair);
    if (kind == &kinds::strayVectors)
        return dropStrays(scan, repair);
    if (kind == &kinds::repeatedIndex)
        return keepOneIndex(scan, repair);
    if (kind == &kinds::unlistedSources) {
        repair.title = Tr::tr("Remove the %n node(s) that no index lists", nullptr, plural(finding.count));
        repair.details << Tr::tr(
            "Their sources lose their hashes, so the next refresh adds each that the application still has.");
        return scan.gap() ? Mend{whyNoRemoval(scan)} : removalOf(nodesOf(inspection, finding));
    }
    if (kind != &kinds::lostNodes)
        return {};
    repair.title = Tr::tr("Remove the %n vector(s) without a document", nullptr, plural(finding.count));
    auto nodes = nodesOf(inspection, finding);
    for (const auto* node : nodes)
        repair.losses.push_back({node->id, Tr::tr("Its vector is removed. Its text is gone already.")});
    const auto reason = whyNoRemoval(scan);
    return reason.isEmpty() ? removalOf(std::move(nodes)) : Mend{reason};
}

} // namespace bindery::llamaindex
