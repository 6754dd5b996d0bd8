#pragma once

#include "model/records/RecordFormat.h"
#include "model/records/RecordTable.h"

namespace bindery {

/// A format whose owner holds all records in memory, and saves them by overwriting its files without a lock.
class InPlaceFormat : public RecordFormat
{
public:
    using RecordFormat::RecordFormat;

    Result<> read(const Store& store, const FileSource& files, RecordSink& sink, Progress& progress) const final;
    /// Its Inspection::details are the table.
    Inspection inspect(const Store& store, const ScanContext& context) const final;
    std::optional<LockReport> lookForOwner(const Store& store, const ScanContext& context) const final;

protected:
    /// Damage is a result. It fails if the files cannot be read, or are not of a kind that Bindery reads.
    virtual Result<std::shared_ptr<RecordTable>> scan(const Store& store, const FileSource& files,
                                                      Progress& progress) const = 0;
};

} // namespace bindery
