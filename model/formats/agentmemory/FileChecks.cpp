#include "model/Tr.h"
#include "model/formats/agentmemory/Checks.h"
#include "model/formats/agentmemory/Codes.h"

namespace bindery::agentmemory {
namespace {

using State = ScopeFile::State;

void checkName(const Checking& checking, const ScopeFile& file)
{
    const auto scope = excerpt(file.scope);
    if (file.hasRival)
        checking.report(
            kinds::duplicateScope, Severity::Error, file.name,
            Tr::tr("Another file also holds the scope “%1”, and chance decides which of them the engine loads.")
                .arg(scope),
            Tr::tr("Compare the two and move one out of the store. The engine writes only to %1.")
                .arg(escapedForDisplay(fileNameOf(file.scope))));
    else if (!file.hasCanonicalName())
        checking
            .report(
                kinds::oddScope, Severity::Info, file.name,
                Tr::tr("The engine loads this file, but would name it %1, and so its next write makes a second file.")
                    .arg(escapedForDisplay(fileNameOf(file.scope))))
            .cause = "name";
    else if (file.hasOddWrapper)
        checking
            .report(kinds::oddScope, Severity::Info, file.name,
                    Tr::tr("The engine loads this file, but would have wrapped its text differently."))
            .cause = "wrapper";
    // Project paths turn up in scopes of healthy stores, but nothing that agentmemory writes climbs.
    const bool climbs = ('/' + replaced(replaced(file.scope, ":", "/"), "\\", "/") + '/').contains("/../");
    if (file.scope.contains("..") || file.scope.contains('/'))
        checking.report(
            kinds::pathLikeScope, climbs ? Severity::Warning : Severity::Info, file.name,
            Tr::tr("The scope “%1” looks like a path. Bindery only ever takes it as a name.").arg(scope),
            climbs ? Tr::tr("Find out what wrote it, and run no script on this store that makes paths of scopes.")
                   : QString());
}

void checkContent(const Checking& checking, const ScopeFile& file)
{
    if (file.state == State::Unreadable)
        reportUnmeasured(checking, file);
    if (file.state != State::Rejected)
        return;
    const bool isUserData = holdsUserData(file.scope);
    auto& finding = checking.report(
        kinds::damagedScope, isUserData ? Severity::Error : Severity::Warning, file.name,
        Tr::tr("The engine cannot load “%1”. %2. It would start that scope empty, and its next write would "
               "overwrite the file.")
            .arg(excerpt(file.scope), file.problem),
        isUserData
            ? Tr::tr("Before agentmemory starts, restore the file from a backup, or keep the rows that are whole.")
            : Tr::tr("It holds none of your memories. Keep the rows that are whole, if you want them."));
    if (file.lacksOnlyTrailer) {
        finding.remedy = Tr::tr("Its text is whole. Put the trailer back before agentmemory starts.");
        finding.cause = "trailer";
    }
}

void checkTemporary(const Checking& checking, const ScopeFile& file)
{
    const auto scope = excerpt(file.scope);
    const auto* target = checking.scan.listing.find(file.scope);
    if (file.state == State::Unreadable)
        reportUnmeasured(checking, file);
    else if (file.state == State::Rejected)
        checking.report(
            kinds::tornTemporary, Severity::Warning, file.name,
            Tr::tr("The engine was stopped while it wrote “%1”. It never reads or removes this file.").arg(scope),
            Tr::tr("Set it aside."));
    else if (target == nullptr || target->state == State::Rejected)
        checking
            .report(
                kinds::wholeTemporary, Severity::Warning, file.name,
                Tr::tr(
                    "This is a whole version of “%1” that the engine never put in place, and it may be the only one.")
                    .arg(scope),
                Tr::tr("Put it in place."))
            .cause = "only-copy";
    else
        checking.report(kinds::wholeTemporary, Severity::Warning, file.name,
                        Tr::tr("This is a whole version of “%1” that the engine never put in place.").arg(scope),
                        Tr::tr("Put it in place, or set it aside."));
}

} // namespace

void reportUnmeasured(const Checking& checking, const ScopeFile& file)
{
    checking.report(kinds::unmeasuredScope, Severity::Warning, file.name, Tr::tr("%1.").arg(file.problem),
                    Tr::tr("Make it a plain, readable file, then scan again."));
}

void checkFiles(const Checking& checking)
{
    const auto& listing = checking.scan.listing;
    for (const auto& file : listing.files) {
        checkName(checking, file);
        // The checks of the indexes speak for the root scope and for shards, except those that can be mended.
        if (file.scope != scopes::root && (!parseShardScope(file.scope) || checking.scan.needsTrailer(file)))
            checkContent(checking, file);
    }
    for (const auto& file : listing.temporaries)
        checkTemporary(checking, file);
    for (const auto& file : listing.strays)
        checking.report(kinds::stray, Severity::Info, file.name,
                        Tr::tr("This is not named like a scope file, so the engine passes over it."));
}

} // namespace bindery::agentmemory
