#include "repair/demo/Demo.h"

#include "model/Tr.h"
#include "model/io/Paths.h"
#include "repair/formats/Handbook.h"
#include "repair/plan/Repairer.h"

#include <QDirIterator>
#include <algorithm>
#include <filesystem>

namespace bindery {
namespace {

Result<WritableFolder> ensureFolders(const WritableFolder& base, std::string_view relative)
{
    const Attributes ours{::geteuid(), ::getegid(), 0755};
    auto folder = base.descend("");
    for (const auto part : split(relative, '/')) {
        if (folder && !part.empty())
            folder = folder->ensureFolder(std::string(part), ours);
    }
    return folder;
}

Result<WritableFolder> ensurePath(FileSystem& fileSystem, const std::string& path)
{
    std::error_code error;
    const auto absolute = std::filesystem::absolute(path, error);
    const auto wanted = (error ? absolute : std::filesystem::weakly_canonical(absolute, error)).string();
    if (error)
        return std::unexpected(Error::system(error.value(), path));
    std::string existing = wanted;
    auto folder = WritableFolder::open(fileSystem, existing);
    while (!folder && folder.error().isAbsent() && existing != "/") {
        existing = std::string(parentOf(existing));
        folder = WritableFolder::open(fileSystem, existing);
    }
    BINDERY_TRY(folder);
    return ensureFolders(*folder, pathBelow(existing, wanted).value_or(""));
}

/// The stores in resources/demo, which their own programs wrote until they were killed.
std::vector<DemoFile> recordedFiles()
{
    const QString root = QStringLiteral(":/demo/");
    // A fresh file could be that of a write which is still going on.
    const QDateTime longAgo(QDate(2026, 1, 1), QTime(12, 0), Qt::UTC);
    std::vector<DemoFile> files;
    for (QDirIterator entries(root, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); entries.hasNext();) {
        if (QFile file(entries.next()); file.open(QIODevice::ReadOnly))
            files.push_back({file.fileName().mid(root.size()).toStdString(), file.readAll().toStdString(), longAgo});
    }
    std::ranges::sort(files, std::less(), &DemoFile::path);
    return files;
}

} // namespace

Result<std::vector<std::string>> writeDemoStores(FileSystem& fileSystem, const std::string& folder, Demos which)
{
    const auto base = ensurePath(fileSystem, folder);
    BINDERY_TRY(base);
    std::vector<DemoFile> files;
    for (const auto* repairer : allRepairers()) {
        if (which != Demos::Handbook)
            std::ranges::move(repairer->demoFiles(), std::back_inserter(files));
    }
    if (which != Demos::Handbook)
        std::ranges::move(recordedFiles(), std::back_inserter(files));
    if (which != Demos::Damaged)
        std::ranges::move(handbookFiles(), std::back_inserter(files));

    std::vector<std::string> stores;
    for (const auto& file : files) {
        const auto name = file.path.substr(0, file.path.find('/'));
        const auto path = joinPath(base->path(), name);
        if (const auto status = base->status(name); status || !status.error().isAbsent())
            return failure(path, Tr::tr("It already exists, and a demo overwrites nothing"), EEXIST);
        if (std::ranges::count(stores, path) == 0)
            stores.push_back(path);
    }
    for (const auto& file : files) {
        const auto parent = ensureFolders(*base, parentOf(file.path));
        BINDERY_TRY(parent);
        BINDERY_TRY(parent->write(std::string(nameOf(file.path)), file.content, {::geteuid(), ::getegid(), 0644}));
        if (file.modified)
            BINDERY_TRY(parent->setModified(std::string(nameOf(file.path)), file.modified->toSecsSinceEpoch()));
    }
    return stores;
}

} // namespace bindery
