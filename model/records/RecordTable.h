#pragma once

#include "model/io/LargeFile.h"
#include "model/io/Progress.h"
#include "model/store/Inspection.h"
#include "model/store/RecordSink.h"

#include <set>

namespace bindery {

/// The records of a store without collections, once its reader knows where in its files each lies. The stream, the list
/// with its content checks and the viewer follow from that. Rows are numbered from the oldest. Its const methods are
/// safe on any thread.
class RecordTable : public Details
{
public:
    virtual std::size_t size() const = 0;
    virtual Metric metric() const = 0;
    /// Without its vector. It has no chunk if the store has only its id.
    virtual Result<Record> recordAt(std::size_t row) const = 0;
    /// Empty if it has none, or its values cannot be had.
    virtual Result<Vector> vectorAt(std::size_t row) const = 0;
    virtual bool hasVectorAt(std::size_t row) const = 0;
    /// What becomes Record::stored.
    virtual Result<std::string> storedAt(std::size_t row) const = 0;
    virtual std::optional<Gap> gap() const = 0;
    /// The content checks compare only records of one group.
    virtual std::uint32_t groupAt(std::size_t /*row*/) const { return 0; }
    /// Lists the records in the inspection, and reports what is wrong.
    virtual Result<> inspect(Inspection& inspection, Progress& progress) = 0;

    /// Null if there is no such file. The table keeps it open.
    Result<std::shared_ptr<const LargeFile>> openFile(const FileSource& files, const std::string& path);
    bool hasFiles() const { return !m_files.empty(); }
    /// Fails if one of its files has changed since it was opened, so that what was read may not belong together.
    Result<> confirm(const std::set<std::string>& apartFrom = {}) const;

    Result<> give(RecordSink& sink, Progress& progress) const;
    /// Gives the inspection its items and its collection, and checks their content. Findings are about `path`. Returns
    /// the dimensions of each row's vector.
    Result<std::vector<std::uint32_t>> list(Inspection& inspection, const std::string& path, Progress& progress);
    /// After list(): the index of a row's item, and the reverse.
    std::size_t itemAt(std::size_t row) const { return m_items[row]; }
    std::size_t rowOf(const Inspection& inspection, const Item& item) const;
    /// Gives the items of these rows the facet, and returns the finding about them.
    Finding& reportRows(Inspection& inspection, Finding finding, const Facet& facet,
                        std::span<const std::size_t> rows) const;

    Document open(const Inspection& inspection, const std::string& key) const override;

protected:
    using VisitVector = std::function<Result<>(std::size_t row, std::span<const float> vector)>;

    /// For a few dozen rows in a row, which a format may read at once.
    virtual Result<> visitVectors(std::size_t begin, std::size_t end, const VisitVector& visit) const;
    /// Adds to the document of the collection what only the format knows.
    virtual void addFacts(Document& collection) const = 0;

private:
    Result<> forEachVector(Progress& progress, const VisitVector& visit) const;
    Result<Document> view(const Inspection& inspection, const Item& item) const;

    std::vector<std::shared_ptr<const LargeFile>> m_files;
    std::vector<std::size_t> m_items;
    std::vector<std::size_t> m_rows;
};

/// On several threads at once. It fails if a visit does, and with Cancelled.
Result<> forEachRow(std::size_t rows, Progress& progress, const std::function<Result<>(std::size_t row)>& visit);

} // namespace bindery
