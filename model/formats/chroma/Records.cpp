#include "model/Tr.h"
#include "model/codecs/sqlite/ForeignDatabase.h"
#include "model/formats/chroma/ChromaFormat.h"
#include "model/formats/chroma/RecordReader.h"
#include "model/io/FileSource.h"
#include "model/io/Paths.h"
#include "model/io/Scratch.h"
#include "model/io/Uuid.h"

#include <algorithm>

namespace bindery::chroma {
namespace {

/// A version that is not on disk, such as a commit, is written out for as long as it is read.
Result<std::shared_ptr<const FileSource>> writtenOut(const FileSource& version, const Scratch& folder)
{
    const auto listed = version.list("", isUuid);
    BINDERY_TRY(listed);
    for (const auto& [path, kind] : *listed) {
        if (!isPlainPath(path)
            || (!path.starts_with(databaseName) && std::ranges::count(files::all, nameOf(path)) == 0))
            continue;
        const auto bytes = version.read(path);
        BINDERY_TRY(bytes);
        BINDERY_TRY(folder.add(path, *bytes));
    }
    return filesOnDisk(folder.path());
}

Result<> readCollections(const FileSource& files, Database& database, RecordSink& sink, Progress& progress)
{
    Contents contents;
    BINDERY_TRY(
        contents.readCatalogue(database, [&](const std::string& name) { return files.locate(name).value_or(""); }));
    BINDERY_TRY(contents.readRecords(database));
    contents.placeVectors(database, progress);
    for (const auto& collection : contents.collections) {
        if (sink.collection({collection.label, collection.metric()}))
            BINDERY_TRY(RecordReader(database, contents.schema, collection).readAll(sink, progress));
    }
    return {};
}

} // namespace

Result<> ChromaFormat::read(const Store& /*store*/, const FileSource& files, RecordSink& sink, Progress& progress) const
{
    std::optional<Scratch> folder;
    const auto copy = files.locate(databaseName) ? nullptr : writtenOut(files, folder.emplace());
    BINDERY_TRY(copy);
    const auto& onDisk = *copy ? **copy : files;
    Result<> read;
    int attempts = 0;
    BINDERY_TRY(sqlite::ForeignDatabase(onDisk.locate(databaseName).value_or("")).read(progress, [&](Database& open) {
        read = ++attempts == 1 || sink.restart()
                   ? readCollections(onDisk, open, sink, progress)
                   : failure(databaseName, Tr::tr("It keeps changing while it is read"), EBUSY);
    }));
    return read;
}

} // namespace bindery::chroma
