#include "model/Tr.h"
#include "model/formats/chroma/ChromaFormat.h"
#include "model/formats/chroma/Scan.h"
#include "model/formats/chroma/Stored.h"
#include "model/io/FileSource.h"
#include "model/io/Paths.h"
#include "model/io/Scratch.h"
#include "model/io/Uuid.h"
#include "model/store/Spool.h"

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

Result<VersionContents> readAll(const Store& store, const FileSource& version, Database& database, Progress& progress)
{
    Contents contents;
    BINDERY_TRY(
        contents.readCatalogue(database, [&](const std::string& name) { return version.locate(name).value_or(""); }));
    BINDERY_TRY(contents.readRecords(database));
    contents.placeVectors(database, progress);
    Spool spool(store);
    std::vector<VersionContents::Gap> gaps;
    for (const auto& collection : contents.collections) {
        progress.begin(Progress::Phase::Reading, collection.records.size());
        StoredReader reader(database, contents.schema, collection);
        bool lacksVectors = false;
        BINDERY_TRY(reader.readAll([&](const Stored& stored) {
            lacksVectors = lacksVectors || stored.vector.empty();
            spool.add(keyOf(collection, stored.id), stored.toBlob());
            progress.advance();
            return Result<>();
        }));
        if (lacksVectors && !collection.folder.problem.isEmpty())
            gaps.push_back(
                {keyOf(collection, {}), Tr::tr("Some vectors of “%1” cannot be read").arg(excerpt(collection.label))});
    }
    auto read = spool.finish();
    if (read)
        read->gaps = std::move(gaps);
    return read;
}

} // namespace

Result<VersionContents> ChromaFormat::readContents(const Store& store, const std::shared_ptr<const FileSource>& files,
                                                   Progress& progress) const
{
    std::optional<Scratch> folder;
    const auto version = files->locate(databaseName) ? files : writtenOut(*files, folder.emplace());
    BINDERY_TRY(version);
    Result<VersionContents> read;
    BINDERY_TRY(
        sqlite::ForeignDatabase((*version)->locate(databaseName).value()).read(progress, [&](Database& database) {
            read = readAll(store, **version, database, progress);
        }));
    return read;
}

Result<VersionContents> ChromaFormat::readGeneration(const Inspection& /*inspection*/, const Generation& generation,
                                                     Progress& /*progress*/) const
{
    return failure(generation.id, Tr::tr("A vector folder has no documents, so it is no version of the store"), EINVAL);
}

Record ChromaFormat::decode(const VersionContents& /*edition*/, const VersionContents::Entry& /*entry*/,
                            const std::string& blob) const
{
    // Scaling a vector to length 1 and back changes its last digits.
    constexpr double rounding = 1e-5;
    auto stored = Stored::fromBlob(blob);
    Record content{.id = stored.id, .fields = std::move(stored.metadata), .text = stored.document.value_or("")};
    content.title = titleOf(content.text);
    content.vector.assign(stored.vector.begin(), stored.vector.end());
    content.vectorTolerance = stored.isCosine ? rounding : 0;
    return content;
}

} // namespace bindery::chroma
