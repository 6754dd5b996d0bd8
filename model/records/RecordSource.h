#pragma once

#include "model/io/Progress.h"
#include "model/store/Inspection.h"
#include "model/store/RecordSink.h"
#include "model/store/VersionContents.h"

namespace bindery {

/// Gives a sink the records of a store or of a version. It reads from disk.
using RecordSource = std::function<Result<>(RecordSink&, Progress&)>;
RecordSource recordsOnDisk(const Store& store);
RecordSource recordsIn(std::shared_ptr<const VersionContents> version);

/// The Collection::name of the collection that this document stands for. Unset in a store that has no collections.
std::optional<std::string> nameInStream(const ExtraDocument& collection);

/// Reads one collection, or all of them if none is named.
Result<> visitRecords(const RecordSource& source, const std::optional<std::string>& collection, Progress& progress,
                      const std::function<void(const Collection&, const Record&)>& visit);

} // namespace bindery
