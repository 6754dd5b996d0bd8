#include "model/Tr.h"
#include "model/formats/chroma/Scan.h"
#include "model/io/Paths.h"
#include "model/io/Uuid.h"

namespace bindery::chroma {

Clients Clients::of(const std::string& root)
{
    Clients clients{{databaseName}};
    const auto tree = ReadOnlyTree::open(root);
    for (const auto& [name, kind] : (tree ? tree->list("") : failure(root, {})).value_or(std::vector<FolderEntry>())) {
        for (const auto file : files::all) {
            if (kind == FileKind::Folder && isUuid(name))
                clients.files.push_back(joinPath(name, file));
        }
    }
    std::vector<std::string> paths;
    std::ranges::transform(clients.files, std::back_inserter(paths),
                           [&](const std::string& file) { return joinPath(root, file); });
    clients.holders = findHolders(paths);
    return clients;
}

QString Clients::describeOutdated() const
{
    auto ofDatabase = holders;
    std::erase_if(ofDatabase, [](const Holder& holder) { return holder.file != 0; });
    return describeHoldersOfOldFile(ofDatabase);
}

LockReport Clients::report() const
{
    if (holders.empty())
        return {LockState::Unknown,
                Tr::tr("Chroma has no lock, and an idle client cannot be found. Make sure that it is stopped before a "
                       "repair."),
                {Tr::tr("No process that Bindery can see has a file of this store open."),
                 Tr::tr("An idle client closes its files after a while. Those of other users, containers and machines "
                        "may be invisible.")}};
    LockReport report{LockState::Held,
                      Tr::tr("A running program is using this store."),
                      {},
                      {Tr::tr("Stop that program. It keeps vectors in memory, and would not notice a repair.")}};
    for (const auto& [process, file, hasOldFile] : holders)
        report.evidence << (hasOldFile ? Tr::tr("Process %1 (%2) still has a %3 open that has since been deleted.")
                                       : Tr::tr("Process %1 (%2) has %3 open."))
                               .arg(QString::number(process.pid), escapedForDisplay(process.name),
                                    escapedForDisplay(files[file]));
    return report;
}

} // namespace bindery::chroma
