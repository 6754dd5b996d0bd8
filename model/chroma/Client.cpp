#include "model/Tr.h"
#include "model/chroma/Scan.h"
#include "model/io/Paths.h"
#include "model/io/Uuid.h"

namespace bindery::chroma {

LockReport lookForClient(const std::string& root)
{
    std::vector paths{joinPath(root, databaseName)};
    const auto tree = Tree::open(root);
    for (const auto& [name, kind] : (tree ? tree->list("") : failure(root, {})).value_or(std::vector<FolderEntry>())) {
        for (const auto file : files::all) {
            if (kind == FileKind::Folder && isUuid(name))
                paths.push_back(joinPath(joinPath(root, name), file));
        }
    }
    const auto holders = findHolders(paths);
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
    for (const auto& [process, file] : holders)
        report.evidence << Tr::tr("Process %1 (%2) has %3 open.")
                               .arg(QString::number(process.pid), shown(process.name),
                                    shown(pathBelow(root, paths[file]).value_or("")));
    return report;
}

} // namespace bindery::chroma
