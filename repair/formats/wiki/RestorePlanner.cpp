#include "model/Tr.h"
#include "model/formats/wiki/Attachments.h"
#include "model/formats/wiki/Codes.h"
#include "model/formats/wiki/Fences.h"
#include "model/formats/wiki/Scan.h"
#include "model/io/Limits.h"
#include "model/io/Paths.h"
#include "repair/formats/wiki/Planning.h"
#include "repair/formats/wiki/WikiRepairer.h"
#include "repair/plan/Restoration.h"

#include <algorithm>
#include <ranges>
#include <unordered_set>

namespace bindery::wiki {
namespace {

bool isPagePath(const Scan& scan, const std::string& path)
{
    return liesInBundle(scan, path) && isPageName(nameOf(path), scan.dialect);
}

bool isOwnFilePath(const Scan& scan, const std::string& path)
{
    return liesInBundle(scan, path) && (nameOf(path) == indexName || nameOf(path) == logName);
}

/// The loss gate compares bodies, since other repairs mend frontmatter. A line that was cut short loses nothing.
bool losesOnlyFrontmatter(const Scan& scan, std::string_view live, std::string_view restored)
{
    const auto was = splitPage(live, scan.dialect);
    const auto next = splitPage(restored, scan.dialect);
    if (hashOfBody(was.body) != hashOfBody(next.body) || restored.starts_with(live))
        return false;
    std::unordered_set<std::string_view> kept;
    for (const auto line : linesOf(restored))
        kept.insert(trimmed(withoutBom(line)));
    const auto head = was.body.empty() ? live : live.substr(0, was.bodyOffset);
    return std::ranges::any_of(linesOf(withoutBom(head)), [&](std::string_view line) {
        return !trimmed(line).empty() && !kept.contains(trimmed(line));
    });
}

/// Newer attachments stay, since a version may not have recorded them. Only one that comes back under its old name
/// goes.
Result<> addAttachmentSteps(const Scan& scan, const ReadOnlyTree& tree, const Restoration& restoration, Repair& repair)
{
    std::set<ContentHash> restored;
    for (const auto* entry : restoration.restored | std::views::filter(&VersionContents::Entry::isAttachment)) {
        if (!liesInBundle(scan, entry->key) || !isAttachment(entry->key, *scan.keeper))
            return failure(entry->key, Tr::tr("It is not the path of an attachment of this store"));
        auto bytes = restoration.version.load(*entry);
        BINDERY_TRY(bytes);
        if (isStandIn(*bytes)) {
            repair.partial.push_back({entry->key, Tr::tr("It is over 64 MiB, so that version has only its size.")});
            continue;
        }
        auto old = tree.read(entry->key, limits::fileBytes);
        if (!old && !old.error().isAbsent())
            return std::unexpected(old.error());
        repair.steps.push_back(
            Step::write(entry->key, old ? std::optional(std::move(*old)) : std::nullopt, std::move(*bytes)));
        restored.insert(entry->hash);
    }
    for (const auto* entry : restoration.removed) {
        if (entry->isAttachment && restored.contains(entry->hash))
            repair.steps.push_back(Step::setAside(entry->key, entry->hash, entry->bytes, false));
    }
    return {};
}

Result<> addSteps(const Inspection& inspection, const Restoration& restoration, Repair& repair)
{
    const auto& scan = scanOf(inspection);
    const auto tree = ReadOnlyTree::open(inspection.store.root);
    BINDERY_TRY(tree);
    if (const auto gap = scan.gap(); gap && restoration.isWhole)
        return failure({}, gap->chopped(1));
    if (const auto* gap = restoration.current.gapAt(""))
        return failure({}, Tr::tr("Nobody can tell which pages the store lacks. %1").arg(gap->reason));
    // Those of the store's own files that exist stay: a log would lose its later entries, and an index has a repair of
    // its own.
    for (const auto* entry : restoration.restored | std::views::filter(&VersionContents::Entry::isItem)) {
        if (!isPagePath(scan, entry->key))
            return failure(entry->key, Tr::tr("It is not the path of a page of this store"));
        auto bytes = restoration.version.load(*entry);
        BINDERY_TRY(bytes);
        auto old = tree->read(entry->key, limits::pageBytes);
        if (!old && !old.error().isAbsent())
            return std::unexpected(old.error());
        if (old && losesOnlyFrontmatter(scan, *old, *bytes)) {
            const auto* page = scan.findPage(entry->key);
            repair.losses.push_back({page != nullptr ? page->stem : entry->key,
                                     Tr::tr("Some of its frontmatter would change or go."),
                                     {},
                                     true});
        }
        // A page that did not parse is still worth having back, and must not undo the return of the others.
        if (!readPage(entry->key, scan.bundle, *bytes, scan.dialect, *scan.keeper).isOk()) {
            repair.mayUncover.push_back(Finding{.kind = &kinds::unparseable, .path = entry->key}.identity());
            repair.details << Tr::tr("“%1” does not parse in that version.").arg(escapedForDisplay(entry->key));
        }
        repair.steps.push_back(
            Step::write(entry->key, old ? std::optional(std::move(*old)) : std::nullopt, std::move(*bytes)));
    }
    for (const auto* entry : restoration.restored) {
        const auto status = tree->status(entry->key);
        if (!entry->isOwnFile() || !restoration.isWhole || status || !status.error().isAbsent()
            || !isOwnFilePath(scan, entry->key))
            continue;
        auto bytes = restoration.version.load(*entry);
        BINDERY_TRY(bytes);
        repair.steps.push_back(Step::write(entry->key, std::nullopt, std::move(*bytes)));
    }
    for (const auto* entry : restoration.removed | std::views::filter(&VersionContents::Entry::isItem))
        repair.steps.push_back(Step::setAside(entry->key, entry->hash, entry->bytes, false));
    return addAttachmentSteps(scan, *tree, restoration, repair);
}

} // namespace

void WikiRepairer::planRestoration(const Inspection& inspection, const Restoration& restoration, Repair repair,
                                   Plan& plan) const
{
    repair.details
        << (restoration.version.isExcerpt
                ? Tr::tr("A snapshot has the text and the fields of a page, so its frontmatter is written anew.")
                : Tr::tr("Each page comes back byte for byte."));
    if (scanOf(inspection).dialect != Dialect::Markdown)
        repair.details << Tr::tr(
            "An index or log that exists stays as it is. If the index then needs it, Repair brings it up to date.");
    if (std::ranges::any_of(restoration.removed, &VersionContents::Entry::isAttachment) && restoration.isWhole)
        repair.details << Tr::tr("Newer attachments stay.");
    if (const auto added = addSteps(inspection, restoration, repair); !added)
        repair.refuse(Tr::tr("%1.").arg(added.error().text()));
    else if (repair.steps.empty() && repair.partial.empty())
        return;
    else if (repair.steps.empty())
        repair.refuse(
            Tr::tr("%1: %2").arg(escapedForDisplay(repair.partial.front().id), repair.partial.front().reason));
    markLanguage(repair);
    plan.repairs.push_back(std::move(repair));
}

} // namespace bindery::wiki
