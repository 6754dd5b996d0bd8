#include "model/records/RecordSource.h"

#include "model/io/FileSource.h"
#include "model/records/Stream.h"

namespace bindery {

RecordSource recordsOnDisk(const Store& store)
{
    return [store](RecordSink& sink, Progress& progress) -> Result<> {
        const auto files = filesOnDisk(store.root);
        BINDERY_TRY(files);
        return readRecords(store, *files, sink, progress);
    };
}

RecordSource recordsIn(std::shared_ptr<const VersionContents> version)
{
    return [version = std::move(version)](RecordSink& sink, Progress& progress) {
        return readRecords(*version, sink, progress);
    };
}

std::optional<std::string> nameInStream(const ExtraDocument& collection)
{
    return collection.key == collection.collection ? std::optional(collection.key) : std::nullopt;
}

Result<> visitRecords(const RecordSource& source, const std::optional<std::string>& collection, Progress& progress,
                      const std::function<void(const Collection&, const Record&)>& visit)
{
    RecordVisitor visitor(visit, collection);
    return source(visitor, progress);
}

} // namespace bindery
