#include "tests/support/ToyFormat.h"

#include "model/io/FileSource.h"
#include "model/io/Paths.h"
#include "model/records/RecordFormat.h"
#include "model/records/Stream.h"
#include "model/store/Formats.h"
#include "repair/common/RecordRepairer.h"

#include <mutex>

namespace bindery::test::toy {
namespace {

std::string fileOf(const Store& store)
{
    return store.format + ".tsv";
}

std::string lineOf(const Row& row)
{
    return row.collection + '\t' + row.id + '\t' + row.source + '\t' + row.vector + '\t' + row.text + '\n';
}

Vector numbersIn(std::string_view text)
{
    Vector vector;
    for (const auto number : split(text, ','))
        vector.push_back(fromUtf8Lossy(number).toFloat());
    return vector;
}

class ToyFormat final : public RecordFormat
{
public:
    ToyFormat(std::string_view name, std::string_view file)
        : RecordFormat({.names = {name}, .markers = {file}, .usualPlaces = {"toys"}})
    {
    }

    Vocabulary vocabulary(std::string_view /*name*/) const override
    {
        return {"Toy store",
                "Records",
                "Versions",
                "%n record(s) are whole",
                "%n record(s) are damaged",
                "Whole",
                "Damaged",
                "Bindery checks that each line has its five cells."};
    }

    Result<> read(const Store& store, const FileSource& files, RecordSink& sink, Progress& progress) const override
    {
        const auto bytes = files.read(fileOf(store));
        BINDERY_TRY(bytes);
        std::optional<std::string> collection;
        bool isWanted = false;
        for (const auto line : linesOf(*bytes)) {
            if (progress.cancelled())
                return cancelledReading();
            const auto cells = split(line, '\t');
            if (cells.size() != 5) {
                sink.gap({"", "A line lacks some of its cells"});
                continue;
            }
            if (collection != cells[0])
                isWanted = sink.collection({collection.emplace(cells[0]), Metric::L2});
            Chunk chunk{std::string(cells[4])};
            if (!cells[3].empty())
                chunk.vector = VectorRef([&] { return numbersIn(cells[3]); });
            if (isWanted)
                BINDERY_TRY(sink.record(Record::of(std::string(cells[0]), std::string(cells[1]), std::move(chunk),
                                                   {{"source", {std::string(cells[2])}}})));
        }
        return {};
    }
};

Row rowOf(const Record& record)
{
    QStringList numbers;
    for (const auto number : record.whole().vector.decode())
        numbers << QString::number(double{number});
    return {record.id, record.whole().text, record.source, numbers.join(',').toStdString(), record.collection};
}

class ToyRepairer final : public RecordRepairer
{
public:
    const Format& format() const override { return *findFormat("toy"); }
    void plan(const Inspection& /*inspection*/, const Selection& /*selection*/, Plan& /*plan*/) const override {}

    void planEdits(const Inspection& inspection, const RecordEdits& edits, Repair repair, Plan& plan) const override
    {
        const auto& store = inspection.store;
        const auto files = filesOnDisk(store.root).value();
        std::map<std::string, std::string> lines;
        RecordVisitor keep([&](const Collection&, const Record& record) { lines[record.key] = lineOf(rowOf(record)); });
        Progress unwatched;
        const auto read = edits.replacesAll ? Result<>() : readRecords(store, files, keep, unwatched);
        for (const auto& record : edits.drops)
            lines.erase(record.key);
        for (const auto& [record, replaced] : edits.puts)
            lines[record.key] = lineOf(rowOf(record));
        std::string bytes;
        for (const auto& [key, line] : lines)
            bytes += line;
        if (const auto old = files->read(fileOf(store)); read && old)
            repair.steps.push_back(Step::write(fileOf(store), *old, bytes));
        else
            repair.refuse("The store cannot be read.");
        plan.repairs.push_back(std::move(repair));
    }
};

} // namespace

void enrol()
{
    static const ToyFormat writable("toy", "toy.tsv");
    static const ToyFormat readOnly("toy-read-only", "toy-read-only.tsv");
    static const ToyRepairer repairer;
    static std::once_flag once;
    std::call_once(once, [] {
        registerFormat(writable);
        registerFormat(readOnly);
        registerRepairer(repairer);
    });
}

Store write(const Sandbox& sandbox, const std::string& folder, const std::vector<Row>& rows, const std::string& format)
{
    enrol();
    Store store{format, sandbox.path(folder), {}};
    std::string bytes;
    for (const auto& row : rows)
        bytes += lineOf(row);
    sandbox.write(joinPath(folder, fileOf(store)), bytes);
    return store;
}

} // namespace bindery::test::toy
