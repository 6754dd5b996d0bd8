#include "model/formats/jsonrag/JsonRagFormat.h"

#include "model/Tr.h"
#include "model/formats/jsonrag/Checks.h"
#include "model/formats/jsonrag/Codes.h"
#include "model/formats/jsonrag/Detection.h"
#include "model/formats/jsonrag/Names.h"
#include "model/io/Limits.h"
#include "model/io/Paths.h"

#include <algorithm>

namespace bindery::jsonrag {
namespace {

/// An old release rewrites the file in place when its rename fails, so a read can be torn.
Result<> readStoreFile(Scan& scan)
{
    constexpr int mostTries = 5;
    for (int tries = 0; tries < mostTries; ++tries) {
        const auto status = scan.tree.status(scan.name);
        if (!status && status.error().isAbsent())
            return {};
        BINDERY_TRY(status);
        if (status->kind != FileKind::Regular)
            return failure(scan.name,
                           Tr::tr("It is a link, a folder or a device. veryfront refuses those, and so does Bindery"));
        if (status->size > limits::fileBytes) {
            scan.status = *status;
            return {};
        }
        auto bytes = scan.tree.read(scan.name, limits::fileBytes);
        const auto after = scan.tree.status(scan.name);
        // A file that was replaced meanwhile was still read whole, as one version or the other.
        if (!after || (after->inode == status->inode && *after != *status))
            continue;
        BINDERY_TRY(bytes);
        scan.status = *status;
        scan.bytes = std::move(*bytes);
        scan.contents = std::make_unique<Contents>(scan.bytes);
        return {};
    }
    return failure(scan.name, Tr::tr("It keeps changing while it is read"));
}

/// In the order in which veryfront itself gives up.
OwnerVerdict judge(const Scan& scan)
{
    for (const auto* look : {&scan.recovery, &scan.lock}) {
        if (look->state == LockState::Held || look->cause == "future")
            return {"unavailable", "lock-timeout"};
        if (look->state == LockState::Wedged)
            return {"unavailable", "lock-" + std::string(look->cause)};
    }
    if (scan.isFolderReadOnly)
        return {"unavailable", "lock-not-writable"};
    constexpr std::ptrdiff_t mostSwept = 1024;
    if (std::ranges::count(scan.sidecars, Sidecar::Kind::OldTemporary, &Sidecar::kind) > mostSwept
        || std::ranges::any_of(scan.sidecars, [](const Sidecar& sidecar) {
               return sidecar.kind == Sidecar::Kind::OldTemporary && sidecar.status.kind != FileKind::Regular;
           }))
        return {"unavailable", "temp-not-file"};
    if (!scan.status)
        return {"absent"};
    const auto rejection = scan.contents ? scan.contents->rejection() : "size";
    return {rejection.empty() ? "ok" : "corrupt", std::string(rejection)};
}

void describeStoreFile(const Checking& checking)
{
    const auto& scan = checking.scan;
    auto& inspection = checking.inspection;
    const auto* contents = scan.contents.get();
    const auto size = contents != nullptr ? scan.bytes.size() : scan.status->size;
    GenerationContent content{.complete = scan.isUsable()};
    if (scan.isUsable())
        content = {contents->documents.size(), true,
                   Tr::tr("It has %n chunk(s).", nullptr, plural(contents->chunks.size()))};
    inspection.generations.push_back({scan.name,
                                      Tr::tr("Store"),
                                      GenerationRole::Live,
                                      1,
                                      size,
                                      content,
                                      "store",
                                      QDateTime::fromMSecsSinceEpoch(scan.status->modified, Qt::UTC),
                                      {scan.name}});
    inspection.extraDocuments.push_back({fileKey(scan.name), escapedForDisplay(scan.name), {}, "default"});
    inspection.capacity = {size, mostBytes};
    if (contents == nullptr)
        return;
    std::uint64_t numbers = 0;
    for (const auto* chunk : contents->chunks)
        numbers += (*chunk)[Field::Embedding].size();
    inspection.generations.back().parts = {
        {StoragePart::Kind::UserData, Tr::tr("Documents and text"), 1, size - numbers},
        {StoragePart::Kind::Index, Tr::tr("Embeddings"), 1, numbers}};
}

void addStatistics(const Checking& checking)
{
    const auto* contents = checking.scan.contents.get();
    const auto key = checking.scan.status ? fileKey(checking.scan.name) : "";
    auto& statistics = checking.inspection.statistics;
    std::optional<std::uint64_t> chunks = contents != nullptr ? contents->chunks.size() : 0;
    if (contents == nullptr && checking.scan.status)
        chunks.reset();
    statistics.push_back({"chunks", Tr::tr("Chunks"), chunks, key, true});
    if (contents == nullptr)
        return;
    statistics.push_back(
        {"unembeddedChunks", Tr::tr("Not yet embedded"),
         std::ranges::count_if(contents->chunks,
                               [](const Element* chunk) { return chunk->numbers && chunk->numbers->count == 0; }),
         key});
    if (const auto sizes = countDimensions(*contents); sizes.size() == 1)
        statistics.push_back({"dimensions", Tr::tr("Dimensions"), sizes.begin()->first, key});
}

} // namespace

JsonRagFormat::JsonRagFormat()
    : RecordFormat(
          {.names = {formatName}, .shape = Shape::OneFile, .findingKinds = kinds::all, .usualPlaces = {"data"}})
{
}

Vocabulary JsonRagFormat::vocabulary(std::string_view /*name*/) const
{
    return {Tr::tr("veryfront JSON store"),
            Tr::tr("Documents"),
            Tr::tr("Versions on disk"),
            QT_TRANSLATE_N_NOOP("bindery", "%n document(s) are whole"),
            QT_TRANSLATE_N_NOOP("bindery", "%n document(s) are damaged"),
            Tr::tr("Whole documents"),
            Tr::tr("Damaged documents"),
            Tr::tr("Bindery checks each record by the rules of veryfront, its source file, and for duplicates, blank "
                   "texts and failed embeddings. It cannot tell whether an embedding fits its text.")};
}

std::vector<Match> JsonRagFormat::detect(const std::string& path) const
{
    return detectStores(path);
}

std::vector<Store> JsonRagFormat::recognise(const FolderListing& listing) const
{
    return recogniseStores(listing);
}

std::optional<Store> JsonRagFormat::detectUnresolved(const std::string& folder, const std::string& name) const
{
    return jsonrag::detectUnresolved(folder, name);
}

bool JsonRagFormat::claims(const Store& store, std::string_view path) const
{
    const auto name = path.substr(0, path.find('/'));
    return storeOfCompanion(name) == store.content || (name == path && isNamedLikeBackup(name, store.content));
}

std::string_view JsonRagFormat::displayFolder(const Store& store) const
{
    if (store.content != "index.json")
        return store.content;
    return nameOf(store.root) == "data" && parentOf(store.root) != "/" ? parentOf(store.root)
                                                                       : std::string_view(store.root);
}

Inspection JsonRagFormat::inspect(const Store& store, const ScanContext& context) const
{
    Inspection inspection{.store = store};
    context.progress.begin(Progress::Phase::Reading);
    auto tree = ReadOnlyTree::open(store.root);
    const auto scan = tree ? std::make_shared<Scan>(std::move(*tree), store.content) : nullptr;
    if (const auto read = scan ? readStoreFile(*scan) : std::unexpected(tree.error()); !read) {
        inspection.unreadable = Tr::tr("%1.").arg(read.error().text());
        inspection.owner = {"unavailable", read.error().number == 0 ? "not-file" : "io"};
        return inspection;
    }
    scan->time = context.clock.now().toMSecsSinceEpoch();
    inspection.details = scan;
    inspection.folders = {""};

    context.progress.begin(Progress::Phase::Comparing);
    const Checking checking{*scan, context, inspection};
    if (scan->contents) {
        checkFile(checking);
        listDocuments(checking);
        checkRecords(checking);
    } else if (scan->status) {
        checking
            .report(kinds::tooLarge, Severity::Error,
                    Tr::tr("The file is over 1 GiB, which is Bindery's limit. veryfront reads at most 64 MiB."),
                    Tr::tr("Restore a backup."))
            .cause = "size";
    } else {
        checking.report(kinds::absent, Severity::Info,
                        Tr::tr("There is no such file, which veryfront takes for an empty store."));
    }
    if (scan->status)
        describeStoreFile(checking);
    addStatistics(checking);
    checkSidecars(checking);
    inspection.owner = judge(*scan);
    if (!scan->isUsable())
        inspection.overallVerdict = scan->status ? Verdict::Corrupt : Verdict::Absent;
    inspection.cancelled = context.progress.cancelled();
    return inspection;
}

} // namespace bindery::jsonrag
