#include "model/report/Export.h"

#include "model/Tr.h"
#include "model/io/FileSource.h"
#include "model/io/Text.h"
#include "model/records/Stream.h"
#include "model/report/ReportFile.h"

#include <QFile>
#include <QSaveFile>

namespace bindery {
namespace {

Result<Exported> save(const Store& store, const std::string& collection, const std::string& path,
                      const std::set<std::string>& keys, const std::function<Result<>(RecordSink&)>& read)
{
    const auto target = placeOutside(store, path);
    BINDERY_TRY(target);
    QSaveFile file(QFile::decodeName(target->c_str()));
    if (!file.open(QIODevice::WriteOnly))
        return failure(path, file.errorString(), EIO);
    const auto write = [&](std::string_view line) -> Result<> {
        if (file.write(line.begin(), std::ssize(line)) != std::ssize(line))
            return failure(path, file.errorString(), EIO);
        return {};
    };
    JsonLinesSink lines(collection, write, keys);
    BINDERY_TRY(read(lines));
    auto exported = lines.finish();
    if (exported && !file.commit())
        return failure(path, file.errorString(), EIO);
    return exported;
}

} // namespace

Result<Exported> saveExport(const Store& store, const std::string& collection, const std::string& path,
                            Progress& progress, const std::set<std::string>& keys)
{
    const auto files = filesOnDisk(store.root);
    BINDERY_TRY(files);
    return save(store, collection, path, keys,
                [&](RecordSink& sink) { return readRecords(store, *files, sink, progress); });
}

Result<Exported> saveExport(const VersionContents& version, const std::string& collection, const std::string& path,
                            Progress& progress)
{
    return save(version.store, collection, path, {},
                [&](RecordSink& sink) { return readRecords(version, sink, progress); });
}

QString exportSentence(const Exported& exported, const QString& path)
{
    auto text = Tr::tr("Exported %n record(s) to %1.", nullptr, plural(exported.lines)).arg(path);
    if (exported.withoutVector > 0)
        text += ' ' + Tr::tr("Without a vector: %1.").arg(exported.withoutVector);
    if (!exported.withoutFields.isEmpty())
        text += ' '
                + Tr::tr("These fields cannot be read, and were left out: %1.")
                      .arg(exported.withoutFields.join(Tr::tr(", ")));
    if (!exported.gaps.isEmpty())
        text +=
            ' ' + Tr::tr("Part of the store cannot be read, so records may be missing. %1.").arg(exported.gaps.first());
    return text;
}

} // namespace bindery
