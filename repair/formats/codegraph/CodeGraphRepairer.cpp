#include "repair/formats/codegraph/CodeGraphRepairer.h"

#include "model/Tr.h"
#include "model/formats/codegraph/Codes.h"
#include "model/store/Formats.h"
#include "repair/formats/codegraph/PidLock.h"

namespace bindery::codegraph {

const Format& CodeGraphRepairer::format() const
{
    return *findFormat(formatName);
}

LockAttempt<OwnerLock> CodeGraphRepairer::tryLock(const Store& store, const WritableFolder& root,
                                                  const Clock& clock) const
{
    return PidLock::tryTake(store, root, clock);
}

std::optional<std::string> CodeGraphRepairer::databaseOf(const Store& store) const
{
    return Layout::of(store).database;
}

Result<bool> CodeGraphRepairer::clearLock(const Store& store, const WritableFolder& root, const Clock& clock,
                                          const Step& step, const WritableFolder& quarantine,
                                          const std::string& slot) const
{
    return clearPidFile(store, root, clock, step, quarantine, slot);
}

QString CodeGraphRepairer::likelyWriter(const Inspection& /*inspection*/, const Finding& finding) const
{
    if (finding.kind == &kinds::unnoticed)
        return Tr::tr("Something changes files and keeps their times, such as “cp -p”, “rsync -t” or an archive.");
    if (finding.kind == &kinds::dangling || finding.kind == &kinds::miscounted || finding.kind == &kinds::searchDrift)
        return Tr::tr("CodeGraph was killed while it wrote, or another program edits the database.");
    return Tr::tr("CodeGraph is being killed instead of stopped, perhaps with the editor that started it.");
}

} // namespace bindery::codegraph
