#include "model/records/RecordFormat.h"

#include "model/Tr.h"
#include "model/io/FileSource.h"
#include "model/records/ContentChecks.h"
#include "model/records/RecordBlob.h"
#include "model/records/StreamedDetails.h"
#include "model/records/VersionSink.h"

#include <QtEndian>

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
        auto& all = m_inspection.extraDocuments;
        const auto document = collectionDocument(collection.name);
        m_collection =
            static_cast<std::uint32_t>(std::ranges::find(all, document.key, &ExtraDocument::key) - all.begin());
        if (m_collection == all.size())
            all.push_back(document);
        return true;
    }
    Result<> record(const Record& record) override
    {
        const auto place = m_inspection.items.size();
        m_inspection.items.push_back(itemOf(record));
        if (record.problem)
            reportUnreadable(record.key, *record.problem);
        else
            m_checks.add({place, m_collection, static_cast<std::int64_t>(place), ContentChecks::hashOf(record.fields)},
                         ContentChecks::traitsOf(record));
        return {};
    }
    void gap(Gap gap) override { reportUnreadable(gap.prefix, gap.reason); }
    void report(const Finding& finding) override { m_inspection.findings.push_back(finding); }
    bool restart() override
    {
        m_inspection = {.store = m_inspection.store};
        m_checks = {};
        return true;
    }

    /// Sorts the items, and checks their content.
    void finish()
    {
        m_checks.renumber(sortByKey(m_inspection.items));
        m_checks.report(m_inspection, {}, {});
    }

private:
    void reportUnreadable(const std::string& key, const QString& reason)
    {
        report({.kind = &records::kinds::unreadable,
                .severity = Severity::Error,
                .message = asSentence(reason),
                .remedy = Tr::tr("Restore it from a checkpoint or a backup."),
                .subject = key,
                .key = key});
    }

    Inspection& m_inspection;
    ContentChecks m_checks;
    std::uint32_t m_collection = 0;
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
    list.finish();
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
    item.source = record.source;
    return item;
}

std::vector<std::size_t> sortByKey(std::vector<Item>& items)
{
    // The first bytes of a key, as a number, decide most comparisons without a look at the key itself.
    std::vector<std::tuple<std::uint64_t, std::string_view, std::size_t>> order;
    order.reserve(items.size());
    for (const auto& item : items) {
        std::array<char, sizeof(std::uint64_t)> start{};
        item.key.copy(start.data(), start.size());
        order.emplace_back(qFromBigEndian<std::uint64_t>(start.data()), item.key, order.size());
    }
    std::ranges::sort(order);
    std::vector<std::size_t> places(items.size());
    for (std::size_t place = 0; place < order.size(); ++place)
        places[std::get<2>(order[place])] = place;
    // Items are large, so they change places without a second list.
    auto targets = places;
    for (std::size_t at = 0; at < items.size(); ++at) {
        while (targets[at] != at) {
            std::swap(items[at], items[targets[at]]);
            std::swap(targets[at], targets[targets[at]]);
        }
    }
    return places;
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
