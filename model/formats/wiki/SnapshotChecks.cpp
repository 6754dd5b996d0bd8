#include "model/Tr.h"
#include "model/formats/wiki/Checks.h"
#include "model/formats/wiki/Codes.h"
#include "model/io/Paths.h"

#include <algorithm>

namespace bindery::wiki {
namespace {

using State = SnapshotFile::State;

QString publishRemedy(const Checking& checking)
{
    return checking.inspection.countItems(ItemState::Failed) > 0
               ? Tr::tr("Fix the pages that do not parse, then run “pk snapshot”, which refuses until they do.")
               : Tr::tr("Run “pk snapshot”.");
}

void reportPointer(const Checking& checking, const SnapshotScope& scope)
{
    if (scope.listingError)
        checking.reportUnreadable(*scope.listingError);
    if (!scope.pointer && !scope.pointer.error().isAbsent())
        checking.reportUnreadable(scope.pointer.error());
    if (!scope.pointerIsBroken())
        return;
    auto message = Tr::tr("“current” is missing, so agents get no pages from this store.");
    if (scope.named() != nullptr)
        message = Tr::tr("“current” names a damaged snapshot, so agents get no pages from this store.");
    else if (scope.pointer)
        message = Tr::tr("“current” names no snapshot that exists, so agents get no pages from this store.");
    checking.report({&kinds::badPointer,
                     Severity::Error,
                     scope.pointerPath,
                     {},
                     message,
                     Tr::tr("Point it at a snapshot that matches the pages, or publish one with “pk snapshot”.")});
}

void reportFile(const Checking& checking, const SnapshotScope& scope, const SnapshotFile& file)
{
    Generation generation{.id = file.id,
                          .group = escapedForDisplay(scope.name),
                          .files = 1,
                          .bytes = file.size,
                          .content = {.note = file.problem},
                          .groupId = scope.name,
                          .paths = {file.path}};
    generation.title = Tr::tr("Snapshot %1").arg(escapedForDisplay(generation.id).left(12));
    if (const auto status = checking.tree.status(file.path))
        generation.time = QDateTime::fromMSecsSinceEpoch(status->modified, Qt::UTC);
    if (scope.live && file.state != State::Unmeasured)
        generation.role = scope.named() == &file ? GenerationRole::Live : GenerationRole::Orphan;
    if (file.state != State::Unmeasured)
        generation.content.complete = file.state == State::Valid;
    if (file.state == State::Valid) {
        generation.content.documents = file.entries;
        generation.content.note = file.matchesPages ? Tr::tr("Matches the pages") : Tr::tr("Differs from the pages");
        if (!file.idsOnlyHere.empty())
            generation.content.note =
                Tr::tr("Holds %n page(s) that the wiki lacks or cannot read", nullptr, plural(file.idsOnlyHere.size()));
    }

    if (file.state == State::Unmeasured)
        checking.reportUnreadable({0, file.path, file.problem});
    else if (file.state == State::Torn)
        checking.report({&kinds::tornSnapshot,
                         Severity::Warning,
                         file.path,
                         {},
                         Tr::tr("%1. pk never writes the same name twice, so it will not heal.").arg(file.problem),
                         Tr::tr("Set it aside, then run “pk snapshot”.")});
    else if (generation.role == GenerationRole::Orphan)
        checking.report(
            {&kinds::orphanSnapshot,
             Severity::Info,
             file.path,
             {},
             Tr::tr("pk keeps every snapshot that it has published. This one takes %1.").arg(sizeText(file.size)),
             Tr::tr("Set it aside if you need the space.")});
    checking.inspection.generations.push_back(std::move(generation));
}

void reportStaleness(const Checking& checking, const SnapshotScope& scope)
{
    const auto count = [&](Freshness freshness) {
        return static_cast<std::size_t>(std::ranges::count(scope.freshness, freshness));
    };
    const auto report = [&](std::size_t pages, std::string_view cause, std::string_view facet, const QString& message) {
        if (pages > 0)
            checking.report({.kind = &kinds::staleSnapshot,
                             .path = scope.pointerPath,
                             .message = message,
                             .remedy = publishRemedy(checking),
                             .cause = cause,
                             .subject = std::string(cause),
                             .facet = facet,
                             .count = pages});
    };
    const auto missing = count(Freshness::Missing);
    const auto stale = count(Freshness::Stale);
    report(missing, "missing", "not-in-snapshot",
           Tr::tr("The live snapshot lacks %n page(s), and agents read nothing else.", nullptr, plural(missing)));
    report(stale, "stale", "stale-in-snapshot",
           Tr::tr("The live snapshot has an older text of %n page(s), and agents read nothing else.", nullptr,
                  plural(stale)));
    if (const auto& deleted = scope.deletedIds; !deleted.empty() && !checking.scan.gap())
        report(deleted.size(), "deleted", {},
               Tr::tr("The live snapshot still gives agents %n deleted page(s), such as “%1”.", nullptr,
                      plural(deleted.size()))
                   .arg(excerpt(deleted.front())));
}

/// A store has one scope as a rule. With several, a page is as fresh as it is in the worst of them.
void markFreshness(const Checking& checking)
{
    auto& items = checking.inspection.items;
    for (const auto& scope : checking.scan.snapshots) {
        const bool published = scope.pointer || !scope.pointer.error().isAbsent() || !scope.files.empty();
        for (std::size_t index = 0; published && index < items.size(); ++index) {
            if (items[index].freshness.value_or(Freshness::Fresh) == Freshness::Fresh)
                items[index].freshness = scope.live ? scope.freshness[index] : Freshness::Unknown;
        }
    }
    if (std::ranges::none_of(checking.scan.snapshots,
                             [](const SnapshotScope& scope) { return scope.live.has_value(); }))
        return;
    const auto has = [&](Freshness freshness) {
        return [&, freshness](const Page& page) { return items[checking.indexOf(page)].freshness == freshness; };
    };
    checking.addFacet("not-in-snapshot", Tr::tr("Not in the live snapshot"), has(Freshness::Missing));
    checking.addFacet("stale-in-snapshot", Tr::tr("Stale in the live snapshot"), has(Freshness::Stale));
}

} // namespace

void checkSnapshots(const Checking& checking)
{
    auto scopes = readSnapshots(checking.tree, checking.scan.view, checking.context.progress);
    if (!scopes)
        return checking.reportUnreadable(scopes.error());
    if (checking.context.progress.cancelled())
        return;
    checking.scan.snapshots = std::move(*scopes);
    markFreshness(checking);
    for (const auto& scope : checking.scan.snapshots) {
        reportPointer(checking, scope);
        reportStaleness(checking, scope);
        for (const auto& file : scope.files)
            reportFile(checking, scope, file);
        checking.inspection.folders.emplace_back(parentOf(scope.pointerPath));
        checking.inspection.folders.push_back(joinPath(parentOf(scope.pointerPath), "generations"));
    }
}

} // namespace bindery::wiki
