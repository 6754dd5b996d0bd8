#include "model/formats/agentmemory/Scan.h"

#include "model/Tr.h"
#include "model/formats/agentmemory/Documents.h"
#include "model/formats/agentmemory/Wrapper.h"

#include <algorithm>

namespace bindery::agentmemory {
namespace {

using Layout = Index::Layout;

QString whyRootIsUnknown(const Root& root, IndexKind kind)
{
    if (root.unknownKey)
        return Tr::tr("The file of manifests holds “%1” in a form that Bindery does not know, and that could name any "
                      "generation. A later Bindery may know it.")
            .arg(excerpt(*root.unknownKey));
    const auto& manifest = root.manifest(kind);
    if (manifest.state != Manifest::State::Absent && manifest.state != Manifest::State::Valid)
        return Tr::tr("Bindery cannot go by the manifest of the %1: %2. Let agentmemory save the index again first.")
            .arg(nounOf(kind), manifest.problem);
    return {};
}

QString whyLedgersForbid(const Root& root, IndexKind kind)
{
    for (const auto& ledger : root.ledgers) {
        if (ledger.covers(kind) && ledger.isMalformed)
            return Tr::tr("The ledger “%1” comes from a program that Bindery does not know, which may still use these "
                          "files.")
                .arg(escapedForDisplay(ledger.key));
        if (ledger.covers(kind) && !ledger.dangers.empty())
            return Tr::tr("The ledger “%1” lists data that is not its own. Drop those entries first.")
                .arg(escapedForDisplay(ledger.key));
    }
    return {};
}

QString movedOnToBuckets()
{
    return Tr::tr("This store has moved on to vector buckets, and its agentmemory no longer loads generations.");
}

/// With its manifest lost, only what is left of the store tells which agentmemory uses it.
QString whyRemainsForbid(const Root& remains, const Listing& listing, IndexKind kind)
{
    const auto state = remains.manifest(kind).state;
    if (remains.unknownKey || state == Manifest::State::Unknown || state == Manifest::State::Variant)
        return Tr::tr("What is left of the file of manifests has a form that Bindery does not know. Restore it from a "
                      "backup.");
    const bool hasBuckets = remains.buckets.state != BucketMeta::State::Absent
                            || std::ranges::any_of(listing.files, [](const ScopeFile& file) {
                                   return file.scope.starts_with(scopes::bucketPrefix);
                               });
    return hasBuckets && state == Manifest::State::Absent ? movedOnToBuckets() : QString();
}

} // namespace

Result<std::shared_ptr<Scan>> Scan::outline(const std::string& folder)
{
    auto tree = ReadOnlyTree::open(folder);
    BINDERY_TRY(tree);
    auto listing = listStore(*tree);
    BINDERY_TRY(listing);
    auto scan = std::make_shared<Scan>(std::move(*tree));
    scan->listing = std::move(*listing);
    scan->readRoot();
    const auto& root = scan->root;
    for (const auto kind : indexKinds)
        scan->indexes.at(static_cast<std::size_t>(kind)) = outlineIndex(kind, root ? &*root : nullptr, scan->listing);
    detectRetirement(scan->indexes.front(), scan->indexes.back(), scan->listing);
    scan->assignRoles();
    return scan;
}

void Scan::readRoot()
{
    auto* file = listing.find(scopes::root);
    if (file == nullptr) {
        root.emplace();
        return;
    }
    auto bytes = file->hasRival ? failure({}, Tr::tr("Another file claims the same scope")) : readFile(tree, *file);
    if (!bytes)
        return file->markFailed(ScopeFile::State::Unreadable, bytes.error());
    file->hash = ContentHash::of(*bytes);
    auto parsed = parseRoot(*bytes);
    if (!parsed) {
        m_salvaged = parseRoot(wrap(salvageRows(*bytes).text())).value_or(Root());
        return file->markRejected(*bytes, parsed.error());
    }
    file->state = ScopeFile::State::Loads;
    file->hasOddWrapper = !isCanonical(*parsed->bytes, unwrap(*parsed->bytes).value_or(""));
    root = std::move(*parsed);
}

void Scan::assignRoles()
{
    for (auto& each : indexes) {
        if (root)
            agentmemory::assignRoles(each, *root, pendingMentions);
    }
}

const ShardSet* Scan::findGeneration(std::string_view key) const
{
    for (const auto& each : indexes) {
        if (const auto found = std::ranges::find(each.generations, key, &ShardSet::key);
            found != each.generations.end())
            return &*found;
    }
    return nullptr;
}

bool Scan::isDeleted(const std::string& id) const
{
    return rowIds && !std::ranges::binary_search(*rowIds, id);
}

bool Scan::lacksVector(std::string_view id) const
{
    return std::ranges::binary_search(unembeddedIds, id, std::less());
}

bool Scan::needsTrailer(const ScopeFile& file) const
{
    const auto shard = file.lacksOnlyTrailer ? parseShardScope(file.scope) : std::nullopt;
    return file.lacksOnlyTrailer && !file.hasRival && (!shard || !index(shard->kind).isSound());
}

QString Scan::whyNoReclaim(const Index& index) const
{
    const auto noun = nounOf(index.kind);
    if (!root)
        return Tr::tr("The file of manifests cannot be read, so the live generation looks like any orphan. Restore or "
                      "rebuild the manifests first.");
    if (auto reason = whyRootIsUnknown(*root, index.kind); !reason.isEmpty())
        return reason;
    if (index.layout == Layout::None || index.layout == Layout::Unknown)
        return Tr::tr("Nothing proves that a newer %1 has replaced these shards: this is also what a lost manifest "
                      "looks like. Make a generation live, or let agentmemory save a new one.")
            .arg(noun);
    if (index.isBroken())
        return index.layout == Layout::Buckets
                   ? Tr::tr("The vector buckets are incomplete, so an older generation may be the only whole copy.")
                   : Tr::tr("The live %1 is broken, so an older generation may be the only whole copy. Repair that "
                            "index first.")
                         .arg(noun);
    if (!index.isSound())
        return index.content && index.content->cause == "damaged-pending"
                   ? Tr::tr("The log of pending vectors is damaged, so an older generation may hold the only copy of "
                            "some. Repair that file first.")
                   : Tr::tr("The live %1 could not be checked. Make its files readable, then scan again.").arg(noun);
    for (const auto& file : listing.temporaries) {
        if (file.scope == scopes::root && file.state == ScopeFile::State::Unreadable)
            return Tr::tr("“%1” cannot be read, and may name any generation. Make it readable, then scan again.")
                .arg(escapedForDisplay(file.name));
    }
    return index.whyHeld.isEmpty() ? whyLedgersForbid(*root, index.kind) : index.whyHeld;
}

QString Scan::whyNoManifest(const Index& index) const
{
    // The inspection has parsed the readable spares of a lost index already.
    const bool isLost = root ? index.isBroken() : rootFile()->state == ScopeFile::State::Rejected;
    if (Progress unused; isLost && index.hasUnreadSpare() && wholeSpares(index, unused).empty())
        return Tr::tr(
            "Another generation could not be read, and may be whole. Make its files readable, then scan again.");
    if (!root) {
        const auto* file = rootFile();
        return file->state == ScopeFile::State::Rejected
                   ? whyRemainsForbid(m_salvaged, listing, index.kind)
                   : Tr::tr("The file of manifests could not be read, and may be sound. %1.").arg(file->problem);
    }
    if (auto reason = whyRootIsUnknown(*root, index.kind); !reason.isEmpty())
        return reason;
    if (index.layout == Layout::Buckets || index.layout == Layout::Unknown)
        return movedOnToBuckets();
    if (index.layout == Layout::Retired)
        return Tr::tr("This store's agentmemory builds BM25 at each start, and no longer loads generations of it.");
    if (index.layout == Layout::None)
        return whyRemainsForbid(*root, listing, index.kind);
    if (index.content && index.content->isUncertain)
        return Tr::tr("The live %1 could not be checked, and may be sound. Make its files readable, then scan again.")
            .arg(nounOf(index.kind));
    return {};
}

QString Scan::whyUnfit(const ShardSet& generation, Progress& progress) const
{
    const auto content = contentOf(generation, Depth::Ids, progress);
    if (content->problem)
        return Tr::tr("Generation %1 is not complete: %2.").arg(escapedForDisplay(generation.id), *content->problem);
    const auto& live = index(generation.kind).content;
    if (live && !live->dimensions.empty() && !std::ranges::includes(live->dimensions, content->dimensions))
        return Tr::tr("Its vectors have %1 numbers and the live ones have %2, so agentmemory would refuse to start.")
            .arg(*content->dimensions.rbegin())
            .arg(*live->dimensions.begin());
    return {};
}

std::vector<const ShardSet*> Scan::wholeSpares(const Index& index, Progress& progress) const
{
    std::vector<const ShardSet*> whole;
    for (const auto& generation : index.generations) {
        if (generation.role != GenerationRole::Live && generation.isGapless()
            && whyUnfit(generation, progress).isEmpty())
            whole.push_back(&generation);
    }
    return whole;
}

std::shared_ptr<const IndexContent> Scan::contentOf(const ShardSet& generation, Depth depth, Progress& progress) const
{
    return contentOf(generation.kind, generation.shardSlots(), depth, progress);
}

std::shared_ptr<const IndexContent> Scan::contentOf(IndexKind kind, std::span<const ShardSlot> shards, Depth depth,
                                                    Progress& progress) const
{
    std::string key = depth == Depth::Words && kind == IndexKind::Bm25 ? "words " : "ids ";
    key += namesOf(kind).id;
    for (const auto& shard : shards)
        key += '/' + (shard.file != nullptr ? shard.file->name : "") + ' '
               + (shard.chars ? std::to_string(*shard.chars) : "");
    {
        const std::scoped_lock lock(m_mutex);
        if (const auto found = m_contents.find(key); found != m_contents.end())
            return found->second;
    }
    auto content = std::make_shared<const IndexContent>(readShards(ScopeReader(tree), kind, shards, depth, progress));
    if (!content->isUncertain) {
        const std::scoped_lock lock(m_mutex);
        m_contents.emplace(std::move(key), content);
    }
    return content;
}

void Scan::foresee(const std::string& generation, IndexContent content) const
{
    const std::scoped_lock lock(m_mutex);
    m_foreseen.emplace(generation, std::make_shared<const IndexContent>(std::move(content)));
}

std::shared_ptr<const IndexContent> Scan::foreseen(const std::string& generation) const
{
    const std::scoped_lock lock(m_mutex);
    const auto found = m_foreseen.find(generation);
    return found != m_foreseen.end() ? found->second : nullptr;
}

Document Scan::open(const Inspection& inspection, const std::string& key) const
{
    return openDocument(*this, inspection, key);
}

GenerationContent Scan::measure(const Generation& generation, Progress& progress) const
{
    const auto* found = findGeneration(generation.key());
    if (found == nullptr || !generation.awaitsMeasuring)
        return generation.content;
    // Not remembered: a store can hold hundreds of orphans, and only the summary is wanted.
    auto summary = summaryOf(readShards(ScopeReader(tree), found->kind, found->shardSlots(), Depth::Ids, progress));
    summary.note = QStringList{summary.note, generation.content.note}.join(' ').trimmed();
    return summary;
}

const Scan& scanOf(const Inspection& inspection)
{
    return dynamic_cast<const Scan&>(*inspection.details);
}

GenerationContent summaryOf(const IndexContent& content)
{
    if (content.problem) {
        auto sentence = Tr::tr("%1.").arg(*content.problem);
        sentence[0] = sentence[0].toUpper();
        return {std::nullopt, content.isUncertain ? std::nullopt : std::optional(false), sentence};
    }
    return {content.documents.size(), true,
            content.dimensions.size() == 1 ? Tr::tr("Vectors of %1 numbers.").arg(*content.dimensions.begin())
                                           : QString()};
}

} // namespace bindery::agentmemory
