#include "model/records/RecordFormat.h"

#include "model/Tr.h"
#include "model/io/FileSource.h"
#include "model/records/RecordBlob.h"
#include "model/records/StreamedDetails.h"
#include "model/records/VersionSink.h"

#include <algorithm>

namespace bindery {
namespace {

class RecordList final : public RecordSink
{
public:
    explicit RecordList(Inspection& inspection)
        : m_inspection(inspection)
    {
    }

    bool collection(const Collection& collection) override
    {
        m_inspection.extraDocuments.push_back(collectionDocument(collection.name));
        return true;
    }
    Result<> record(const Record& record) override
    {
        m_inspection.items.push_back(itemOf(record));
        if (record.problem)
            reportUnreadable(record.key, *record.problem);
        return {};
    }
    void gap(Gap gap) override { reportUnreadable(gap.prefix, gap.reason); }
    void report(const Finding& finding) override { m_inspection.findings.push_back(finding); }
    bool restart() override
    {
        m_inspection = {.store = m_inspection.store};
        return true;
    }

private:
    void reportUnreadable(const std::string& key, const QString& reason)
    {
        report({.kind = &unreadableRecordsKind,
                .severity = Severity::Error,
                .message = asSentence(reason),
                .remedy = Tr::tr("Restore it from a checkpoint or a backup."),
                .subject = key,
                .key = key});
    }

    Inspection& m_inspection;
};

} // namespace

Inspection RecordFormat::inspect(const Store& store, const ScanContext& context) const
{
    Inspection inspection{.store = store};
    context.progress.begin(Progress::Phase::Reading);
    RecordList list(inspection);
    const auto files = filesOnDisk(store.root);
    const auto listed = files ? read(store, **files, list, context.progress) : std::unexpected(files.error());
    if (context.progress.cancelled())
        return {.store = store, .cancelled = true};
    if (!listed)
        return {.store = store, .unreadable = asSentence(listed.error().text())};
    std::ranges::stable_sort(inspection.items, std::less(), &Item::key);
    inspection.folders = {""};
    inspection.lock.explanation = Tr::tr("Its own program takes no lock that Bindery knows.");
    inspection.details = std::make_shared<StreamedDetails>(*this);
    describe(**files, inspection);
    return inspection;
}

void RecordFormat::describe(const FileSource& files, Inspection& inspection) const
{
    const auto tree = ReadOnlyTree::open(inspection.store.root);
    const auto listed = files.list("", [](std::string_view name) { return !isRecordsFolder(name); });
    if (!tree || !listed)
        return;
    StoragePart part{StoragePart::Kind::UserData, Tr::tr("Records"), listed->size()};
    for (const auto& file : *listed)
        part.bytes += tree->status(file.name).value_or(FileStatus()).size;
    inspection.storage.push_back(std::move(part));
}

Result<VersionContents> RecordFormat::readContents(const Store& store, const std::shared_ptr<const FileSource>& files,
                                                   Progress& progress) const
{
    VersionSink sink(store);
    BINDERY_TRY(read(store, *files, sink, progress));
    return sink.finish();
}

Record RecordFormat::decode(const VersionContents& /*contents*/, const VersionContents::Entry& entry,
                            const std::string& blob) const
{
    return recordOfBlob(entry.key, blob);
}

Item itemOf(const Record& record)
{
    Item item{record.key, record.id, record.title.empty() ? record.id : record.title, record.collection};
    item.hash = ContentHash::of(record.joinedText());
    item.hash.low += static_cast<std::uint64_t>(
        std::ranges::count_if(record.chunks, [](const Chunk& chunk) { return chunk.vector.exists(); }));
    item.state = record.problem ? ItemState::Failed : ItemState::Ok;
    return item;
}

ExtraDocument collectionDocument(const std::string& name)
{
    return {name.empty() ? std::string(wholeStoreKey) : name,
            name.empty() ? Tr::tr("All records") : escapedForDisplay(name), Tr::tr("Collections"),
            name.empty() ? "default" : name};
}

Document viewOfCollection(const Inspection& inspection, const ExtraDocument& collection)
{
    const auto count = collection.key == wholeStoreKey
                           ? std::ssize(inspection.items)
                           : std::ranges::count(inspection.items, collection.key, &Item::group);
    return {.key = collection.key,
            .title = collection.title,
            .place = Tr::tr("The collection “%1”").arg(escapedForDisplay(collection.collection)),
            .fields = {{Tr::tr("Records"), QString::number(count)}},
            .startsWithFields = true};
}

} // namespace bindery
