#include "repair/formats/chroma/ChromaRepairer.h"

#include "model/Tr.h"
#include "model/formats/chroma/Codes.h"
#include "model/formats/chroma/Scan.h"
#include "model/store/Formats.h"

namespace bindery::chroma {

QString whyReadOnly(const Inspection& inspection)
{
    const auto& scan = scanOf(inspection);
    if (scan.contents.hasNewerMigrations())
        return Tr::tr(
            "This store is from a release of Chroma whose rules Bindery does not know, so it changes nothing in it.");
    if (scan.contents.hasUnreadableWatermark || scan.contents.hasUnreadableSequence)
        return Tr::tr("Some sequence numbers cannot be read, so nobody can tell what Chroma has saved. Restore a "
                      "backup, or export the collections.");
    return scan.health.whyReadOnly();
}

const Format& ChromaRepairer::format() const
{
    return *findFormat(formatName);
}

std::optional<std::string> ChromaRepairer::databaseOf(const Store& /*store*/) const
{
    return databaseName;
}

/// A client that starts now waits at the database's lock, with the file open.
std::optional<Refusal> ChromaRepairer::findOwnerActivity(const Inspection& before,
                                                         const std::set<std::string>& /*ours*/, bool thorough) const
{
    const auto report = thorough ? Clients::of(before.store.root).report() : LockReport();
    if (report.state != LockState::Held)
        return std::nullopt;
    return Refusal{Refusal::LockHeld,
                   Tr::tr("A program opened the store during the repair. %1").arg(report.evidence.first())};
}

QString ChromaRepairer::likelyWriter(const Inspection& /*inspection*/, const Finding& finding) const
{
    if (finding.kind == &kinds::backlog)
        return Tr::tr("Chroma adds to the queue with every write.");
    if (finding.kind == &kinds::orphanLists || finding.kind == &kinds::orphanFolder)
        return Tr::tr("Chroma leaves these behind each time that a collection is deleted.");
    if (finding.kind == &kinds::abandonedRows)
        return Tr::tr("Chroma leaves these behind each time that a database is deleted.");
    if (finding.kind == &records::kinds::unreachable)
        return Tr::tr("Deletes and updates cut records off over time.");
    if (finding.kind == &records::kinds::notFinite)
        return Tr::tr("The embedding model probably fails on some texts.");
    if (finding.kind == &kinds::oddSequence)
        return Tr::tr("A release of Chroma from before 1.0 probably writes to this store too.");
    if (finding.kind == &kinds::watermarkAhead)
        return Tr::tr("A clean-up script probably empties the queue.");
    return Tr::tr("The likely cause is a kill during a write, or two programs that use the store at once.");
}

} // namespace bindery::chroma
