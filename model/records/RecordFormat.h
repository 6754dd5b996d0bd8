#pragma once

#include "model/store/Format.h"

namespace bindery {

/// A format whose stores are collections of records. From read() alone it gets the list, the viewer, the content
/// checks, queries, versions, the diff, search, export and the loss gate.
class RecordFormat : public Format
{
public:
    using Format::Format;

    /// Gives `sink` every record that the owner would serve from these files, and a gap for what it cannot read. It
    /// fails if nothing can be told, with the sink's error, and with Cancelled.
    virtual Result<> read(const Store& store, const FileSource& files, RecordSink& sink, Progress& progress) const = 0;

    bool holdsRecords() const final { return true; }
    /// By default it lists what read() gives, and keeps what that reports.
    Inspection inspect(const Store& store, const ScanContext& context) const override;
    Result<VersionContents> readContents(const Store& store, const std::shared_ptr<const FileSource>& files,
                                         Progress& progress) const final;
    /// A format that fills Record::stored must override it.
    Record decode(const VersionContents& contents, const VersionContents::Entry& entry,
                  const std::string& blob) const override;

protected:
    /// Adds generations, storage and the owner's lock to the default inspection. By default all files are user data.
    virtual void describe(const FileSource& files, Inspection& inspection) const;
};

/// How a record stands in the list. Its hash changes with its text, and with whether it has a vector.
Item itemOf(const Record& record);
/// Sorts as an inspection has them, and returns the new place of each old one.
std::vector<std::size_t> sortByKey(std::vector<Item>& items);
/// The key of the document that stands for all records of a store without collections. No id starts with its byte.
inline constexpr std::string_view wholeStoreKey = "\x01records";
Document viewOfCollection(const Inspection& inspection, const ExtraDocument& collection);
/// A collection as a document, from which it can be exported.
ExtraDocument collectionDocument(const std::string& name);

} // namespace bindery
