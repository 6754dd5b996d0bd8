#include "model/Tr.h"
#include "model/codecs/sqlite/ForeignDatabase.h"
#include "model/formats/chroma/ChromaFormat.h"
#include "model/formats/chroma/RecordReader.h"
#include "model/io/FileSource.h"
#include "model/io/Paths.h"
#include "model/io/Scratch.h"
#include "model/io/Streaming.h"
#include "model/io/Uuid.h"

#include <algorithm>

namespace bindery::chroma {
namespace {

Result<> copyFile(const FileSource& version, const std::string& path, const Scratch& folder)
{
    const auto place = version.locate(path);
    if (!place) {
        const auto bytes = version.read(path);
        return bytes ? folder.add(path, *bytes) : std::unexpected(bytes.error());
    }
    // A temporary file is Bindery's own, so a second name for it changes nothing in the store.
    if (version.keeperOf(path) && folder.link(path, *place))
        return {};
    const auto tree = ReadOnlyTree::open(std::string(parentOf(*place)));
    const auto file = tree ? tree->openFile(nameOf(*place)) : std::unexpected(tree.error());
    BINDERY_TRY(file);
    return folder.add(path, [&](const Sink& sink) { return streamOpenFile(file->get(), path, sink); });
}

/// Gives a version's database and vector folders a place on disk. Those that have none, as in a commit or after a
/// planned write, are written out for as long as this lives.
class Places
{
public:
    static Result<Places> of(const FileSource& version)
    {
        Places places(version);
        const auto listed =
            version.list("", [&](std::string_view name) { return isUuid(name) && !version.locate(std::string(name)); });
        BINDERY_TRY(listed);
        for (const auto& [path, kind] : *listed) {
            const bool isNeeded = path.starts_with(databaseName)
                                      ? !version.locate(databaseName)
                                      : path.contains('/') && std::ranges::count(files::all, nameOf(path)) > 0;
            if (!isNeeded || !isPlainPath(path))
                continue;
            if (!places.m_copies)
                places.m_copies = std::make_unique<Scratch>();
            BINDERY_TRY(copyFile(version, path, *places.m_copies));
        }
        return places;
    }

    std::string operator()(const std::string& name) const
    {
        return m_version.locate(name).value_or(m_copies ? joinPath(m_copies->path(), name) : "");
    }

private:
    explicit Places(const FileSource& version)
        : m_version(version)
    {
    }

    const FileSource& m_version;
    std::unique_ptr<Scratch> m_copies;
};

Result<> readCollections(const Places& places, Database& database, RecordSink& sink, Progress& progress)
{
    Contents contents;
    BINDERY_TRY(contents.readCatalogue(database, std::cref(places)));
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
    const auto places = Places::of(files);
    BINDERY_TRY(places);
    Result<> read;
    int attempts = 0;
    BINDERY_TRY(sqlite::ForeignDatabase((*places)(databaseName)).read(progress, [&](Database& open) {
        read = ++attempts == 1 || sink.restart()
                   ? readCollections(*places, open, sink, progress)
                   : failure(databaseName, Tr::tr("It keeps changing while it is read"), EBUSY);
    }));
    return read;
}

} // namespace bindery::chroma
