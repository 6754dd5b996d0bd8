#include "model/records/Stream.h"

#include "model/records/RecordBlob.h"
#include "model/records/RecordFormat.h"
#include "model/store/Formats.h"

#include <algorithm>

namespace bindery {
namespace {

const RecordFormat* recordFormatOf(const Store& store)
{
    return dynamic_cast<const RecordFormat*>(&formatOf(store));
}

} // namespace

bool holdsRecords(const VersionContents& version)
{
    return version.aspect.empty() && formatOf(version.store).holdsRecords();
}

Result<Record> recordOf(const VersionContents& version, const VersionContents::Entry& entry)
{
    const auto blob = version.load(entry);
    BINDERY_TRY(blob);
    return version.isFlattened ? recordOfBlob(entry.key, *blob) : formatOf(version.store).decode(version, entry, *blob);
}

Result<> readRecords(const VersionContents& version, RecordSink& sink, Progress& progress)
{
    if (version.richerRecords)
        return version.richerRecords(sink, progress);
    progress.begin(Progress::Phase::Reading, version.entries.size());
    std::vector<std::string> met;
    bool isWanted = false;
    for (const auto& entry : version.entries) {
        if (progress.cancelled())
            return cancelledReading();
        progress.advance();
        if (!entry.isItem)
            continue;
        const auto record = recordOf(version, entry);
        BINDERY_TRY(record);
        if (met.empty() || met.back() != record->collection)
            isWanted = sink.collection({met.emplace_back(record->collection)});
        if (isWanted)
            BINDERY_TRY(sink.record(*record));
    }
    for (const auto& name : version.collections) {
        if (std::ranges::count(met, name) == 0)
            sink.collection({name});
    }
    for (const auto& gap : version.gaps)
        sink.gap(gap);
    for (const auto& field : version.unreadFields)
        sink.leaveOut(field);
    return {};
}

Result<> readRecords(const Store& store, const std::shared_ptr<const FileSource>& files, RecordSink& sink,
                     Progress& progress)
{
    if (const auto* format = recordFormatOf(store))
        return format->read(store, *files, sink, progress);
    const auto version = formatOf(store).readContents(store, files, progress);
    BINDERY_TRY(version);
    return readRecords(*version, sink, progress);
}

bool RecordVisitor::collection(const Collection& collection)
{
    m_collection = collection;
    return m_only.value_or(collection.name) == collection.name;
}

Result<> RecordVisitor::record(const Record& record)
{
    m_visit(m_collection, record);
    return {};
}

} // namespace bindery
