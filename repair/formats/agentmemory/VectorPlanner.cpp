#include "model/Tr.h"
#include "model/formats/agentmemory/Codes.h"
#include "model/formats/agentmemory/OnlyCopies.h"
#include "model/formats/agentmemory/Wrapper.h"
#include "repair/formats/agentmemory/Planning.h"

#include <algorithm>
#include <ranges>

// Brings back vectors that are on disk and that the worker does not load.
namespace bindery::agentmemory {
namespace {

using Layout = Index::Layout;
using Holders = std::vector<const ShardSet*>;
/// The text of each vector's entry in an index, by id.
using Entries = std::map<std::string, std::string>;

constexpr std::string_view mergeOption = "merge";

/// The size of the vectors that a merge takes: one that the live index accepts, from the newest generation that has
/// one.
std::optional<std::size_t> dimensionToMerge(const Index& index, const Holders& holders)
{
    for (const auto* generation : std::views::reverse(holders)) {
        for (const auto& vector : generation->onlyVectors) {
            if (index.takes(vector.dimension))
                return vector.dimension;
        }
    }
    return std::nullopt;
}

Result<Entries> readEntries(Planning& planning, const Holders& holders, std::size_t dimension)
{
    Entries entries;
    for (const auto* generation : holders) {
        std::set<std::string_view> wanted;
        for (const auto& vector : generation->onlyVectors) {
            if (vector.dimension == dimension)
                wanted.insert(vector.id);
        }
        readWholeVectors(
            planning.scan().tree, *generation, planning.progress(),
            [&](std::string_view id) { return wanted.contains(id); },
            [&](const StoredVector& vector) {
                if (vector.dimension == dimension && wanted.erase(vector.id) > 0)
                    entries.emplace(vector.id, vector.entry);
            });
        if (!wanted.empty())
            return failure({}, Tr::tr("Generation %1 can no longer be read").arg(escapedForDisplay(generation->id)));
    }
    return entries;
}

struct Merged {
    std::string text;
    /// What a parse of that text finds.
    IndexContent content;
};

/// The live index's text with these entries added. What is there keeps its bytes.
Result<Merged> mergeText(Planning& planning, const Index& index, const Entries& entries)
{
    const auto& scan = planning.scan();
    const auto& root = scan.rootRemains();
    std::string text;
    if (index.layout == Layout::Unsharded)
        text = json::string(root.unsharded(index.kind)).value_or("");
    else
        salvageShards(scan.tree, slotsOf(root.manifest(index.kind), scan.listing), planning.progress(),
                      [&](std::string_view piece, bool) { text += piece; });
    text.erase(std::min(text.rfind(']'), text.size()));
    bool isFirst = trimmed(text) == "[";
    for (const auto& [id, entry] : entries)
        text.append(std::exchange(isFirst, false) ? "" : ",").append(entry);
    text += ']';
    JsonReader reader(text);
    auto merged = parseIndexText(index.kind, reader, Depth::Ids);
    if (merged.problem || merged.documents.size() != index.content->documents.size() + entries.size())
        return failure({}, Tr::tr("The live vector index can no longer be read"));
    return Merged{std::move(text), std::move(merged)};
}

/// The id has the time of the live generation, which makes that one an orphan and leaves newer ones newer. Nothing in
/// it is random, since the same store must give the same plan.
std::string idForMerged(const Index& index, std::string_view text)
{
    constexpr std::size_t hexDigits = 12;
    std::int64_t time = 0;
    auto seed = ContentHash::of(text).hex();
    for (const auto& generation : index.generations) {
        seed += generation.id;
        if (generation.role == GenerationRole::Live)
            time = std::max(time, generation.time.value_or(0));
    }
    return "idx_" + QString::number(time, 36).toStdString() + '_' + ContentHash::of(seed).hex().substr(0, hexDigits);
}

/// The manifest comes last, so that the worker loads the old index until every new shard is there.
void writeGeneration(Planning& planning, Repair& repair, const Index& index, Merged merged)
{
    constexpr std::size_t shardBytes = 2'000'000;
    std::string_view text = merged.text;
    const auto id = idForMerged(index, text);
    planning.scan().foresee(id, std::move(merged.content));
    const auto mode = modeOf(planning.scan(), *planning.scan().rootFile());
    std::vector<std::uint64_t> lengths;
    while (!text.empty()) {
        auto size = std::min(shardBytes, text.size());
        while (size < text.size() && (static_cast<unsigned char>(text[size]) & 0xC0U) == 0x80U)
            --size;
        const auto piece = text.substr(0, size);
        repair.steps.push_back(writeScope(fileNameOf(shardScope({index.kind, id, lengths.size()})), std::nullopt,
                                          wrap(json::Object().with(shardKey, json::quoted(piece)))));
        repair.steps.back().get<WriteFile>().newMode = mode;
        lengths.push_back(utf16Length(piece));
        text.remove_prefix(size);
    }
    planning.editRoot(repair, {{namesOf(index.kind).manifestKey, manifestText(index.kind, id, lengths)}});
}

/// The worker replays this log at its start, and moves the vectors into buckets itself.
Result<Step> appendToPendingLog(const Scan& scan, const Entries& entries)
{
    const auto* file = scan.listing.find(scopes::pendingVectors);
    auto old = file != nullptr ? readAgain(scan, *file) : wrap("{}");
    BINDERY_TRY(old);
    const auto logged = decodeScope(*old);
    BINDERY_TRY(logged);
    std::uint64_t order = 0;
    for (const auto& row : logged->members())
        order = std::max(order, json::count(json::object(row.value).value_or(json::Object())["q"]).value_or(0));
    Entries changes;
    auto rows = logged->members();
    for (const auto& [id, entry] : entries) {
        const auto fields = json::object(json::array(entry).value().back()).value();
        changes[id] = R"({"e":)" + std::string(fields["embedding"]) + R"(,"id":)" + json::quoted(id) + R"(,"k":)"
                      + json::quoted(id.starts_with("mem_") ? "memory" : "observation") + R"(,"q":)"
                      + std::to_string(++order) + R"(,"s":)" + std::string(fields["sessionId"]) + '}';
        rows.push_back({id, changes[id]});
    }
    auto bytes = wrap(json::Object(std::move(rows)).text());
    auto step = file != nullptr ? writeScope(file->name, std::move(*old), std::move(bytes))
                                : writeScope(fileNameOf(scopes::pendingVectors), std::nullopt, std::move(bytes));
    step.get<WriteFile>().newMode = modeOf(scan, *scan.rootFile());
    return step;
}

Result<> addMergeSteps(Planning& planning, Repair& repair, const Index& index, const Entries& entries)
{
    if (index.layout == Layout::Buckets) {
        auto step = appendToPendingLog(planning.scan(), entries);
        BINDERY_TRY(step);
        repair.steps.push_back(std::move(*step));
        return {};
    }
    auto merged = mergeText(planning, index, entries);
    BINDERY_TRY(merged);
    if (index.layout == Layout::Unsharded)
        planning.editRoot(repair, {{namesOf(index.kind).unshardedKey, json::quoted(merged->text)}});
    else
        writeGeneration(planning, repair, index, std::move(*merged));
    return {};
}

void addFindings(const Planning& planning, std::vector<std::size_t>& findings, const ShardSet& generation)
{
    std::ranges::copy(planning.findings(kinds::onlyVectors, generation.key()), std::back_inserter(findings));
}

void merge(Planning& planning, Repair& repair, const Index& index, const Holders& holders, std::size_t dimension)
{
    std::size_t count = 0;
    for (const auto* generation : holders) {
        const auto& vectors = generation->onlyVectors;
        const auto taken =
            static_cast<std::size_t>(std::ranges::count(vectors, dimension, &ShardSet::Vector::dimension));
        addFindings(planning, taken == vectors.size() ? repair.answers : repair.concerns, *generation);
        count += taken;
    }
    repair.details
        << Tr::tr(
               "The live index keeps all that it has, and gains the vectors of %n row(s). Those of deleted rows stay "
               "out. No shard is removed: the old generations can be reclaimed afterwards.",
               nullptr, plural(count))
        << Tr::tr(
               "These vectors have %1 numbers, and the store does not say which model made them. If you have changed "
               "the embedding model since, set them aside instead.")
               .arg(dimension);
    // The steps hold the whole index, which is too much for a choice that nobody has made.
    if (!repair.selected)
        return;
    const auto entries = readEntries(planning, holders, dimension);
    const auto added = entries ? addMergeSteps(planning, repair, index, *entries) : std::unexpected(entries.error());
    if (!added)
        return repair.refuse(Tr::tr("%1. Scan again.").arg(added.error().text()));
    if (!repair.selected)
        return;
    planning.newManifests.insert(index.kind);
    for (const auto& [id, entry] : *entries)
        planning.mergedVectors.insert(id);
}

/// Whether making it the live one would cost no row its vector.
bool coversLiveIndex(Planning& planning, const Index& index, const ShardSet& generation)
{
    const auto& scan = planning.scan();
    if (!generation.isGapless() || !scan.whyNoManifest(index).isEmpty()
        || !scan.whyUnfit(generation, planning.progress()).isEmpty())
        return false;
    const auto content = scan.contentOf(generation, Depth::Ids, planning.progress());
    return std::ranges::all_of(index.content->documents,
                               [&](const IndexedDocument& document) { return content->holds(document.id); });
}

/// Why the vectors cannot be added to the live index. Empty if they can.
QString whyNoMerge(const Scan& scan, const Index& index, bool hasFittingVectors)
{
    if (!hasFittingVectors)
        return Tr::tr("They have another size than the live vectors, so agentmemory would refuse to start with them.");
    return index.layout == Layout::Buckets ? QString() : scan.whyNoManifest(index);
}

} // namespace

void planOnlyVectors(Planning& planning, const Index& index)
{
    const auto& scan = planning.scan();
    Holders holders;
    // A newer generation is set aside by a repair of its own.
    Holders removable;
    for (const auto& generation : index.generations) {
        if (generation.onlyVectors.empty() || !index.isSound())
            continue;
        holders.push_back(&generation);
        if (generation.role == GenerationRole::Orphan && whyGenerationStays(scan, index, generation).isEmpty())
            removable.push_back(&generation);
    }
    if (holders.empty())
        return;
    auto repair = Planning::start(kinds::onlyVectors, namesOf(index.kind).id,
                                  Tr::tr("Decide on the vectors that the live index lacks"));
    const auto dimension = dimensionToMerge(index, holders);
    const auto whyNot = whyNoMerge(scan, index, dimension.has_value());
    repair.hasDefaultOption = whyNot.isEmpty();
    if (whyNot.isEmpty())
        repair.options.push_back({std::string(mergeOption), Tr::tr("Add them to the live index")});
    if (holders.size() == 1 && coversLiveIndex(planning, index, *holders.front()))
        repair.options.push_back({std::string(promoteOption), Tr::tr("Make their generation the live one")});
    if (!removable.empty())
        repair.options.push_back({std::string(setAsideOption), Tr::tr("Set their generations aside")});
    planning.decide(repair);

    if (repair.option == mergeOption) {
        merge(planning, repair, index, holders, dimension.value_or(0));
    } else if (repair.option == setAsideOption) {
        repair.details << Tr::tr("Those rows stay out of search by meaning until they are embedded again.");
        for (const auto* generation : removable) {
            addFindings(planning, repair.answers, *generation);
            setAsideByChoice(planning, repair, *generation);
        }
    } else {
        for (const auto* generation : holders)
            addFindings(planning, repair.answers, *generation);
        if (repair.options.empty())
            repair.refuse(whyNot);
        else
            promote(planning, repair, *holders.front());
    }
    planning.add(std::move(repair));
}

bool planBucketCount(Planning& planning)
{
    const auto& scan = planning.scan();
    if (!scan.uncountedBuckets || (!scan.root && scan.rootFile()->state != ScopeFile::State::Rejected))
        return false;
    const auto& survey = *scan.uncountedBuckets;
    const auto& remains = scan.rootRemains();
    const auto& kind = scan.root ? kinds::uncountedBuckets : kinds::rootUnreadable;
    const auto id = namesOf(IndexKind::Vectors).id;
    auto repair = Planning::start(kind, id, Tr::tr("Count the vector buckets again"));
    repair.answers = planning.findings(kind, scan.root ? id : scan.rootFile()->name);
    if (repair.answers.empty())
        return false;
    if (remains.unknownKey) {
        repair.refuse(Tr::tr("The file of manifests holds “%1” in a form that Bindery does not know.")
                          .arg(excerpt(*remains.unknownKey)));
    } else if (survey.problem) {
        repair.refuse(Tr::tr("The buckets cannot be counted: %1.").arg(*survey.problem));
    } else {
        repair.details << Tr::tr("“vectors:meta” will count %1 vectors in %n bucket(s), so that agentmemory loads them "
                                 "all. No bucket changes.",
                                 nullptr, plural(survey.buckets))
                              .arg(survey.rows);
        std::ranges::copy_if(survey.unloadedIds, std::back_inserter(repair.returning),
                             std::bind_front(&Scan::isDeleted, &scan));
        // The time of the last save stays if it is known, and is not made up.
        std::string meta(remains.buckets.state == BucketMeta::State::Valid ? remains.members[bucketMetaKey] : "{}");
        for (const auto& [name, value] :
             {std::pair("bucketCount", survey.buckets), {"count", survey.rows}, {"v", std::uint64_t{3}}})
            meta = json::object(meta).value_or(json::Object()).with(name, std::to_string(value));
        planning.decide(repair);
        planning.editRoot(repair, {{bucketMetaKey, meta}});
    }
    planning.add(std::move(repair));
    return !scan.root;
}

} // namespace bindery::agentmemory
