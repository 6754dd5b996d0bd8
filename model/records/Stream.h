#pragma once

#include "model/io/Progress.h"
#include "model/store/VersionContents.h"

#include <memory>

// The records of a store of any format, wherever they are kept.
namespace bindery {

class FileSource;

/// Whether it is a store of records, or has a view of them. Pages and indexed source files are none.
bool holdsRecords(const VersionContents& version);
Result<Record> recordOf(const VersionContents& version, const VersionContents::Entry& entry);
/// The store's items as records, and not its own files.
Result<> readRecords(const VersionContents& version, RecordSink& sink, Progress& progress);
/// A RecordFormat needs no copy of the records for this.
Result<> readRecords(const Store& store, const std::shared_ptr<const FileSource>& files, RecordSink& sink,
                     Progress& progress);

/// A sink for those who only look at each record.
class RecordVisitor final : public RecordSink
{
public:
    using Visit = std::function<void(const Collection&, const Record&)>;

    /// With `only`, it visits no other collection.
    explicit RecordVisitor(Visit visit, std::optional<std::string> only = {})
        : m_visit(std::move(visit))
        , m_only(std::move(only))
    {
    }

    bool collection(const Collection& collection) override;
    Result<> record(const Record& record) override;
    void gap(Gap /*gap*/) override {}

private:
    Visit m_visit;
    std::optional<std::string> m_only;
    Collection m_collection;
};

} // namespace bindery
