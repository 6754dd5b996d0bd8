#include "model/Tr.h"
#include "model/formats/wiki/Checks.h"
#include "model/formats/wiki/Codes.h"
#include "model/io/Parallel.h"
#include "model/io/Paths.h"

#include <set>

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

/// Groups the pages whose keys are equal. Sorting hashes is several times quicker than a map of strings.
template <typename KeyOf>
std::vector<PageView> findClashes(const PageView& pages, const KeyOf& keyOf)
{
    std::vector<std::tuple<std::uint64_t, std::uint64_t, std::size_t>> hashes;
    hashes.reserve(pages.size());
    for (std::size_t index = 0; index < pages.size(); ++index) {
        const auto hash = ContentHash::of(keyOf(*pages[index]));
        hashes.emplace_back(hash.high, hash.low, index);
    }
    std::ranges::sort(hashes);
    std::vector<PageView> groups;
    for (auto first = hashes.begin(); first != hashes.end();) {
        const auto last = std::find_if(first, hashes.end(), [&](const auto& other) {
            return std::get<0>(other) != std::get<0>(*first) || std::get<1>(other) != std::get<1>(*first);
        });
        if (last - first > 1)
            std::transform(first, last, std::back_inserter(groups.emplace_back()),
                           [&](const auto& member) { return pages[std::get<2>(member)]; });
        first = last;
    }
    return groups;
}

const Page& anotherThan(const Page* page, const PageView& group)
{
    return *(group.front() == page ? group.back() : group.front());
}

void reportBrokenLinks(const Checking& checking, const Page& page)
{
    std::set<std::string_view> reported;
    for (const auto& link : page.links) {
        if (checking.isCancelled())
            return;
        if (link.destination.kind != Destination::Kind::Broken || !reported.insert(link.target).second)
            continue;
        // Broken links are legal in OKF and everyday in a vault; only pk's lint objects, and only to these.
        const bool objected = checking.scan.dialect == Dialect::Pk && link.isRootLink() && page.isOk();
        checking.report({.kind = &kinds::brokenLink,
                         .severity = objected ? Severity::Warning : Severity::Info,
                         .path = page.path,
                         .position = {link.line},
                         .message = Tr::tr("The link to “%1” leads nowhere.").arg(excerpt(link.target)),
                         .remedy = Tr::tr("Correct the link, or create what it names."),
                         .subject = link.target});
    }
}

/// pk's lint sees only root links from pages that parse, and counts a page's link to itself.
void reportUnlinked(const Checking& checking)
{
    const auto& scan = checking.scan;
    const bool isPk = scan.dialect == Dialect::Pk;
    std::vector<bool> linked(scan.pages.size());
    for (const auto& page : scan.pages) {
        for (const auto& link : page.links) {
            if (link.destination.kind == Destination::Kind::Page && (!isPk || (page.isOk() && link.isRootLink())))
                linked[link.destination.index] = true;
        }
    }
    const bool measurable = !scan.gap() && checking.inspection.countItems(ItemState::Ok) > 1;
    const auto count = checking.addFacet("unlinked", Tr::tr("No links to it"), [&](const Page& page) {
        return measurable && page.isOk() && !linked[checking.indexOf(page)];
    });
    if (isPk && count > 0)
        checking.report({.kind = &kinds::unlinked,
                         .severity = Severity::Info,
                         .path = scan.bundle,
                         .message = Tr::tr("pk's lint calls such pages orphans. They are still indexed and searched."),
                         .facet = "unlinked",
                         .count = count});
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

void checkPages(const Checking& checking)
{
    const auto& scan = checking.scan;
    for (const auto& page : scan.pages) {
        const bool failed = page.state == ItemState::Failed;
        if (page.fault)
            checking.report(failed ? findingOf(page, *page.fault, kinds::unparseable, Severity::Error)
                                   : findingOf(page, *page.fault, kinds::unmeasured, Severity::Warning));
        // The repair needs a type from the user, so it has a code of its own to be chosen by.
        if (page.fault && page.fault->cause == Cause::NoFrontmatter)
            checking.report(remarkFinding(scan, page, {.cause = Cause::NoType, .position = page.fault->position}));
        for (const auto& remark : page.remarks)
            checking.report(remarkFinding(scan, page, remark));
    }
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
    return findClashes(parsed, [](const Page& page) { return std::string_view(page.id); });
}

std::vector<PageView> findCaseClashes(const PageView& pages)
{
    return findClashes(pages, [](const Page& page) { return lowercased(page.path); });
}

void checkIds(const Checking& checking, const std::vector<PageView>& caseClashes)
{
    const auto& scan = checking.scan;
    for (const auto& group : caseClashes) {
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

void resolveLinks(const Checking& checking)
{
    auto& scan = checking.scan;
    inParallel(scan.pages.size(), 1024, [&](std::size_t begin, std::size_t end) {
        for (auto& page : std::span(scan.pages).subspan(begin, end - begin)) {
            for (auto& link : page.links) {
                if (checking.isCancelled())
                    return;
                link.destination = scan.links().resolve(page.path, link.target, link.syntax);
            }
        }
    });
}

void checkLinks(const Checking& checking)
{
    checking.addFacet("broken-links", Tr::tr("Has broken links"), [&](const Page& page) {
        const auto before = checking.inspection.findings.size();
        reportBrokenLinks(checking, page);
        return checking.inspection.findings.size() > before;
    });
    reportUnlinked(checking);
}

} // namespace bindery::wiki
