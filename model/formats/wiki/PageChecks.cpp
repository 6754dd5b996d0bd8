#include "model/Tr.h"
#include "model/formats/wiki/Checks.h"
#include "model/formats/wiki/Clashes.h"
#include "model/formats/wiki/Codes.h"
#include "model/io/Paths.h"

namespace bindery::wiki {
namespace {

Finding findingOf(const Page& page, const Fault& fault, const FindingKind& kind, Severity severity)
{
    auto [cause, message, remedy] = describe(fault);
    return {&kind, severity, page.path, fault.position, std::move(message), std::move(remedy), cause};
}

/// Whether a bundle's own tools are likely to read the page. One that declares nothing may hold any other Markdown.
bool isMeantForTheBundle(const Scan& scan, const Page& page)
{
    if (!scan.isGuessed || scan.dialect == Dialect::Pk)
        return true;
    return !isLeftOutByCustom(page.path)
           && std::ranges::binary_search(scan.listing.otherPaths, joinPath(parentOf(page.path), indexName));
}

Finding remarkFinding(const Scan& scan, const Page& page, const Fault& remark)
{
    const auto warningIf = [](bool matters) { return matters ? Severity::Warning : Severity::Info; };
    switch (remark.cause) {
    case Cause::ByteOrderMark:
    case Cause::LateFence:
        return findingOf(page, remark, kinds::hiddenFrontmatter, warningIf(scan.dialect != Dialect::Markdown));
    case Cause::FencedFrontmatter:
    case Cause::StrayLine:
        return findingOf(page, remark, kinds::hiddenFrontmatter, Severity::Warning);
    case Cause::Template:
        return findingOf(page, remark, kinds::templatePage, Severity::Info);
    case Cause::NoFrontmatter:
        // Strictly a page too, but a bundle in a repository has one as a rule, and its readers pass over it.
        if (lowercased(nameOf(page.path)) == "readme.md")
            return findingOf(page, remark, kinds::noType, Severity::Info);
        [[fallthrough]];
    case Cause::NoType:
        return findingOf(page, remark, kinds::noType, warningIf(isMeantForTheBundle(scan, page)));
    case Cause::ConflictMarkers:
        return findingOf(page, remark, kinds::conflictMarkers, Severity::Warning);
    case Cause::SecondFrontmatter:
    case Cause::FencedSecondFrontmatter:
        return findingOf(page, remark, kinds::secondFrontmatter, Severity::Warning);
    case Cause::NameEncoding:
        return findingOf(page, remark, kinds::nameEncoding, Severity::Warning);
    case Cause::BareDate:
        return findingOf(page, remark, kinds::bareDate, Severity::Warning);
    default:
        return findingOf(page, remark, kinds::field, Severity::Info);
    }
}

const Page& anotherThan(const Page* page, const PageView& group)
{
    return *(group.front() == page ? group.back() : group.front());
}

} // namespace

void Checking::reportUnreadable(const Error& error) const
{
    report({.kind = &kinds::unreadable,
            .path = error.path,
            .message = Tr::tr("It was not checked. %1.").arg(error.cause),
            .remedy = Tr::tr("Make it readable, then scan again. Until then nothing that depends on it is repaired.")});
}

std::size_t Checking::addFacet(std::string_view id, const QString& label,
                               const std::function<bool(const Page&)>& has) const
{
    const auto& facet = inspection.facets.emplace_back(id, label);
    for (std::size_t index = 0; index < scan.pages.size(); ++index) {
        if (has(scan.pages[index]))
            inspection.mark(inspection.items[index], inspection.facets.size() - 1);
    }
    return facet.count;
}

void addFindingsOf(const Scan& scan, const Page& page, std::vector<Finding>& findings)
{
    const bool failed = page.state == ItemState::Failed;
    if (page.fault)
        findings.push_back(failed ? findingOf(page, *page.fault, kinds::unparseable, Severity::Error)
                                  : findingOf(page, *page.fault, kinds::unmeasured, Severity::Warning));
    // The repair needs a type from the user, so it has a code of its own to be chosen by.
    if (page.fault && page.fault->cause == Cause::NoFrontmatter)
        findings.push_back(remarkFinding(scan, page, {.cause = Cause::NoType, .position = page.fault->position}));
    for (const auto& remark : page.remarks)
        findings.push_back(remarkFinding(scan, page, remark));
}

void checkPages(const Checking& checking)
{
    const auto& scan = checking.scan;
    for (const auto& page : scan.pages)
        addFindingsOf(scan, page, checking.inspection.findings);
    for (const auto& error : scan.listing.unreadableFolders)
        checking.reportUnreadable(error);
    for (const auto& path : scan.listing.symlinks) {
        if (checking.isCancelled())
            return;
        const auto target = canonicalPath(joinPath(checking.tree.root(), path));
        const bool loops = !target && target.error().number == ELOOP;
        checking.report({.kind = &kinds::linkedFolder,
                         .severity = Severity::Info,
                         .path = path,
                         .message = loops ? Tr::tr("This symbolic link leads round in a loop.")
                                          : Tr::tr("Pages behind this symbolic link are not part of the store.")});
    }
}

std::vector<PageView> findSharedIds(const PageView& pages)
{
    PageView parsed;
    std::ranges::copy_if(pages, std::back_inserter(parsed), &Page::isOk);
    // Ids that are paths cannot clash.
    if (std::ranges::all_of(parsed, [](const Page* page) { return page->id == page->stem; }))
        return {};
    return findClashes(parsed, [](const Page& page) { return ContentHash::of(page.id); });
}

void checkIds(const Checking& checking)
{
    const auto& scan = checking.scan;
    const auto hashWithoutCase = [](const Page& page) { return ContentHash::of(lowercased(page.path)); };
    for (const auto& group : findClashes(scan.view, hashWithoutCase)) {
        for (const auto* page : group)
            checking.report({.kind = &kinds::caseClash,
                             .path = page->path,
                             .message = Tr::tr("On macOS and Windows this is the same file as “%1”.")
                                            .arg(escapedForDisplay(anotherThan(page, group).path)),
                             .remedy = Tr::tr("Rename one of them.")});
    }
    if (scan.dialect == Dialect::Markdown)
        return;
    const auto undescribed = checking.addFacet("no-description", Tr::tr("No description"), [](const Page& page) {
        return page.isOk() && page.isConcept && trimmed(page.description).empty();
    });
    if (scan.dialect != Dialect::Pk) {
        checking.addFacet("skipped", Tr::tr("Not an OKF page"),
                          [](const Page& page) { return page.isOk() && !page.isConcept; });
        return;
    }
    if (undescribed > 0)
        checking.report({.kind = &kinds::noDescription,
                         .severity = Severity::Info,
                         .path = scan.bundle,
                         .message = Tr::tr("pk's lint mentions this, but pk itself seldom writes a description."),
                         .facet = "no-description",
                         .count = undescribed});
    for (const auto& group : findSharedIds(scan.view)) {
        for (const auto* page : group)
            checking.report({.kind = &kinds::sharedId,
                             .severity = Severity::Error,
                             .path = page->path,
                             .message = Tr::tr("“%1” also has the id “%2”, and pk silently keeps only one of them.")
                                            .arg(escapedForDisplay(anotherThan(page, group).path), excerpt(page->id)),
                             .remedy = Tr::tr("Give one of the pages another id, or move it out of the store.")});
    }
    for (const auto& page : scan.pages) {
        if (page.isOk() && page.id != page.stem)
            checking.report({.kind = &kinds::idMismatch,
                             .path = page.path,
                             .message = Tr::tr("Its id is “%1”, so its index link is dead and pk's next update of it "
                                               "will make a second file.")
                                            .arg(excerpt(page.id)),
                             .remedy = Tr::tr("Rename the file, or set its id, so that the two agree.")});
    }
}

} // namespace bindery::wiki
