#include "model/Tr.h"
#include "model/formats/agentmemory/Checks.h"
#include "model/formats/agentmemory/Codes.h"

#include <algorithm>

namespace bindery::agentmemory {
namespace {

using Layout = Index::Layout;

Finding& reportIndex(const Checking& checking, IndexKind index, const FindingKind& kind, Severity severity,
                     QString message, QString remedy = {})
{
    const auto* file = checking.scan.rootFile();
    auto& finding =
        checking.report(kind, severity, file != nullptr ? file->name : "", std::move(message), std::move(remedy));
    finding.subject = namesOf(index).id;
    return finding;
}

void checkRootFile(const Checking& checking, const ScopeFile& file)
{
    if (file.state == ScopeFile::State::Rejected)
        checking
            .report(kinds::rootUnreadable, Severity::Error, file.name,
                    Tr::tr("The file that says which generations are live is damaged. %1. At its next start "
                           "agentmemory would rebuild both indexes and embed everything again.")
                        .arg(file.problem),
                    file.lacksOnlyTrailer
                        ? Tr::tr("Its text is whole. Put the trailer back before agentmemory starts.")
                        : Tr::tr("Rebuild the manifests from what is on disk before agentmemory starts."))
            .cause = "damaged";
    else
        checking
            .report(kinds::rootUnreadable, Severity::Error, file.name,
                    Tr::tr("The file that says which generations are live could not be read. %1.").arg(file.problem),
                    Tr::tr("Make it one plain, readable file, then scan again."))
            .cause = "unreadable";
}

void checkManifest(const Checking& checking, const Root& root, const Index& index)
{
    const auto& manifest = root.manifest(index.kind);
    const auto noun = nounOf(index.kind);
    if (manifest.state == Manifest::State::Invalid)
        reportIndex(checking, index.kind, kinds::invalidManifest, Severity::Error,
                    Tr::tr("The manifest of the %1 is invalid: %2.").arg(noun, manifest.problem),
                    Tr::tr("Bindery follows nothing in it and leaves this index alone. Restore the file from a backup, "
                           "or copy the store and let agentmemory save the index again."))
            .cause = manifest.cause;
    else if (manifest.state == Manifest::State::Unknown)
        reportIndex(checking, index.kind, kinds::unknownManifest, Severity::Warning,
                    Tr::tr("Bindery does not know the form of the manifest of the %1: %2.").arg(noun, manifest.problem),
                    Tr::tr("It leaves this index alone. A later Bindery may know the form."))
            .cause = manifest.cause;
    else if (index.kind == IndexKind::Vectors && index.layout == Layout::Unknown && !root.unknownKey)
        reportIndex(
            checking, index.kind, kinds::variant, Severity::Info,
            Tr::tr("The vectors lie in a variant of the bucket layout, which Bindery shows but does not verify."));
}

QString consequenceOf(IndexKind kind)
{
    return kind == IndexKind::Bm25
               ? Tr::tr(
                     "At its next start agentmemory would rebuild it, discard the vectors and embed everything again.")
               : Tr::tr("At its next start agentmemory would go on without vectors, and delete what is left of them.");
}

void checkBroken(const Checking& checking, const Index& index, const QString& problem)
{
    const auto message =
        Tr::tr("The live %1 does not load: %2. %3").arg(nounOf(index.kind), problem, consequenceOf(index.kind));
    const bool hasCopy = !checking.scan.wholeSpares(index, checking.progress).empty();
    if (!hasCopy && index.hasUnreadSpare()) {
        reportIndex(
            checking, index.kind, kinds::unchecked, Severity::Error, message,
            Tr::tr("Another generation could not be read, and may be whole. Make its files readable, then scan again."))
            .cause = "spare";
        return;
    }
    reportIndex(
        checking, index.kind, hasCopy ? kinds::broken : kinds::hopeless, Severity::Error, message,
        hasCopy
            ? Tr::tr("Make a complete generation live before agentmemory starts.")
            : Tr::tr("No other generation can take its place. Restore the shards from a backup, or reset the index so "
                     "that agentmemory rebuilds it."))
        .cause = index.content->cause;
}

void checkContent(const Checking& checking, const Index& index)
{
    const auto& content = *index.content;
    // Both indexes rest on the buckets, and one report is enough.
    if (index.layout == Layout::Buckets && index.kind == IndexKind::Bm25
        && checking.scan.index(IndexKind::Vectors).layout == Layout::Buckets)
        return;
    if (content.problem && content.isUncertain)
        reportIndex(checking, index.kind, kinds::unchecked, Severity::Warning,
                    Tr::tr("The live %1 could not be checked: %2.").arg(nounOf(index.kind), *content.problem),
                    content.cause == "damaged-pending"
                        ? Tr::tr("Repair that file, then scan again.")
                        : Tr::tr("Make each of its shards one plain, readable file, then scan again."));
    else if (content.problem && index.layout == Layout::Buckets)
        reportIndex(checking, index.kind, kinds::badBuckets, Severity::Warning,
                    Tr::tr("The vector index is incomplete: %1.").arg(*content.problem),
                    Tr::tr("Restore the buckets from a backup, or let agentmemory save its vectors again."))
            .cause = content.cause;
    else if (content.problem)
        checkBroken(checking, index, *content.problem);
    else if (content.dimensions.size() > 1)
        reportIndex(checking, index.kind, kinds::mixedSizes, Severity::Warning,
                    Tr::tr("Some vectors have %1 numbers and some have %2, so agentmemory refuses to start with an "
                           "embedding provider.")
                        .arg(*content.dimensions.begin())
                        .arg(*content.dimensions.rbegin()),
                    Tr::tr("Start it once with AGENTMEMORY_DROP_STALE_INDEX=true."));
}

void checkUncountedBuckets(const Checking& checking, const BucketSurvey& survey)
{
    const auto& scan = checking.scan;
    const auto count =
        survey.unloadedIds.size()
        - static_cast<std::size_t>(std::ranges::count_if(survey.unloadedIds, std::bind_front(&Scan::isDeleted, &scan)));
    if (count == 0)
        return;
    const bool hasMeta = scan.rootRemains().buckets.state != BucketMeta::State::Absent;
    auto& finding = checking.report(
        kinds::uncountedBuckets, Severity::Warning, survey.firstUncounted->name,
        hasMeta ? Tr::tr("The vectors of %n row(s) lie in buckets beyond the count in “vectors:meta”, so agentmemory "
                         "would not load them.",
                         nullptr, plural(count))
                : Tr::tr("The vectors of %n row(s) lie in buckets, but “vectors:meta” is gone, so agentmemory would "
                         "load none of them.",
                         nullptr, plural(count)),
        Tr::tr("Count the buckets again before agentmemory starts."));
    finding.subject = namesOf(IndexKind::Vectors).id;
    finding.cause = hasMeta ? "beyond-count" : "no-meta";
    finding.count = count;
}

void checkStaleIds(const Checking& checking, const Index& index)
{
    const auto count =
        static_cast<std::size_t>(std::ranges::count_if(index.content->documents, [&](const IndexedDocument& document) {
            return checking.scan.isDeleted(document.id);
        }));
    if (count > 0)
        reportIndex(checking, index.kind, kinds::staleIds, Severity::Info,
                    Tr::tr("The live %1 holds %n document(s) whose row is gone. That is common, and does no harm.",
                           nullptr, plural(count))
                        .arg(nounOf(index.kind)))
            .count = count;
}

void checkPile(const Checking& checking, const Root& root, const Ledger& ledger)
{
    std::set<std::string_view> onDisk;
    for (const auto& index : checking.scan.indexes) {
        for (const auto& generation : index.generations)
            onDisk.insert(generation.id);
    }
    std::size_t dead = 0;
    std::size_t gone = 0;
    for (const auto& id : ledger.generations) {
        if (std::ranges::any_of(root.manifests,
                                [&](const Manifest& manifest) { return manifest.liveIds.contains(id); }))
            continue;
        ++dead;
        gone += onDisk.contains(id) ? 0U : 1U;
    }
    if (dead == 0)
        return;
    auto& finding = checking.report(
        kinds::piledLedger, Severity::Info, checking.scan.rootFile()->name,
        Tr::tr("The ledger “%1” lists %n generation(s) besides the live one; %2 of them have no files left. "
               "Bindery goes by the files, not by this list.",
               nullptr, plural(dead))
            .arg(escapedForDisplay(ledger.key), QString::number(gone)));
    finding.subject = ledger.key;
    finding.count = dead;
}

void checkLedger(const Checking& checking, const Root& root, const Ledger& ledger)
{
    const auto& path = checking.scan.rootFile()->name;
    if (ledger.isMalformed)
        checking
            .report(kinds::malformedLedger, Severity::Warning, path,
                    Tr::tr("The ledger “%1” is malformed, or of a version that Bindery does not know.")
                        .arg(escapedForDisplay(ledger.key)),
                    Tr::tr("Bindery leaves it as it is, and reclaims nothing that it covers."))
            .subject = ledger.key;
    else if (!ledger.dangers.empty())
        checking
            .report(
                kinds::dangerousLedger, Severity::Warning, path,
                Tr::tr("The ledger “%1” lists %n item(s) that are not shards of their own generation, such as “%2”. "
                       "A build of agentmemory that follows the ledger would delete them.",
                       nullptr, plural(ledger.dangers.size()))
                    .arg(escapedForDisplay(ledger.key), excerpt(ledger.dangers.front())),
                Tr::tr("Drop those items from the ledger."))
            .subject = ledger.key;
    else
        checkPile(checking, root, ledger);
}

} // namespace

void checkIndexes(const Checking& checking)
{
    const auto& scan = checking.scan;
    if (!scan.root)
        return checkRootFile(checking, *scan.rootFile());
    const auto& root = *scan.root;
    if (root.unknownKey)
        checking
            .report(kinds::unknownManifest, Severity::Warning, scan.rootFile()->name,
                    Tr::tr("The file of manifests holds “%1” in a form that Bindery does not know.")
                        .arg(excerpt(*root.unknownKey)),
                    Tr::tr("It leaves both indexes alone. A later Bindery may know the form."))
            .cause = "root-key";
    for (const auto& index : scan.indexes) {
        checkManifest(checking, root, index);
        if (index.content)
            checkContent(checking, index);
        if (index.listsDocuments())
            checkStaleIds(checking, index);
    }
    if (scan.uncountedBuckets)
        checkUncountedBuckets(checking, *scan.uncountedBuckets);
    for (const auto& ledger : root.ledgers)
        checkLedger(checking, root, ledger);
}

} // namespace bindery::agentmemory
