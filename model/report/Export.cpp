#include "model/report/Export.h"

#include "model/Tr.h"
#include "model/report/ReportFile.h"
#include "model/store/Formats.h"

#include <QFile>
#include <QSaveFile>

namespace bindery {
namespace {

Result<Exported> save(const Store& store, const std::string& path,
                      const std::function<Result<Exported>(const Sink&)>& write)
{
    const auto target = placeOutside(store, path);
    BINDERY_TRY(target);
    QSaveFile file(QFile::decodeName(target->c_str()));
    if (!file.open(QIODevice::WriteOnly))
        return failure(path, file.errorString(), EIO);
    auto exported = write([&](std::string_view line) -> Result<> {
        if (file.write(line.begin(), std::ssize(line)) != std::ssize(line))
            return failure(path, file.errorString(), EIO);
        return {};
    });
    if (exported && !file.commit())
        return failure(path, file.errorString(), EIO);
    return exported;
}

} // namespace

Result<Exported> saveExport(const Inspection& inspection, const std::string& key, const std::string& path,
                            Progress& progress)
{
    QStringList offered;
    bool isOffered = false;
    for (const auto& extraDocument : inspection.extraDocuments) {
        if (extraDocument.isExportable)
            offered << escapedForDisplay(extraDocument.key);
        isOffered = isOffered || (extraDocument.isExportable && extraDocument.key == key);
    }
    if (!isOffered)
        return failure({},
                       offered.isEmpty() ? Tr::tr("This store has no collections to export. A version of it can be "
                                                  "exported as “default”, with --from")
                                         : Tr::tr("There is no collection “%1”. The store has: %2")
                                               .arg(excerpt(key), offered.join(Tr::tr(", "))),
                       EINVAL);
    return save(inspection.store, path,
                [&](const Sink& sink) { return inspection.details->exportLines(inspection, key, progress, sink); });
}

Result<Exported> saveExport(const VersionContents& version, const std::string& collection, const std::string& path)
{
    return save(version.store, path,
                [&](const Sink& sink) { return formatOf(version.store).exportVersion(version, collection, sink); });
}

QString exportSentence(const Exported& exported, const QString& path)
{
    auto text = Tr::tr("Exported %n record(s) to %1.", nullptr, plural(exported.lines)).arg(path);
    if (exported.withoutVector > 0)
        text += ' ' + Tr::tr("Without a vector: %1.").arg(exported.withoutVector);
    return text;
}

} // namespace bindery
