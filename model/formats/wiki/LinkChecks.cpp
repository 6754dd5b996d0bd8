#include "model/Tr.h"
#include "model/formats/wiki/Checks.h"
#include "model/formats/wiki/Codes.h"
#include "model/io/Parallel.h"

#include <set>

namespace bindery::wiki {
namespace {

void reportBrokenLinks(const Checking& checking, const Page& page)
{
    auto& missing = checking.scan.missingTargets;
    std::set<std::string_view> reported;
    for (const auto& link : page.links) {
        if (!link.destination.leadsNowhere() || checking.isCancelled() || !reported.insert(link.target).second)
            continue;
        auto& target = missing.all().at(missing.missedBy(page.path, link).value());
        auto finding = findingOfLink(checking.scan, page, link);
        finding.sharedCause = target.id();
        target.findings.push_back(checking.inspection.findings.size());
        checking.report(std::move(finding));
    }
}

void reportAddresses(const Checking& checking)
{
    std::size_t count = 0;
    checking.addFacet("addresses", Tr::tr("Has addresses that were not checked"), [&](const Page& page) {
        const auto own = std::ranges::count(page.links, Destination::Kind::Address,
                                            [](const Link& link) { return link.destination.kind; });
        count += static_cast<std::size_t>(own);
        return own > 0;
    });
    if (count > 0)
        checking.report({.kind = &kinds::uncheckedAddresses,
                         .severity = Severity::Info,
                         .message = Tr::tr("They match no file, and only the site's generator knows where they lead."),
                         .remedy = Tr::tr("Run a link checker on the built site."),
                         .facet = "addresses",
                         .count = count});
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

Finding findingOfLink(const Scan& scan, const Page& page, const Link& link)
{
    // Broken links are legal in OKF and everyday in a vault; only pk's lint objects, and only to these.
    const bool objected = scan.dialect == Dialect::Pk && link.isRootLink() && page.isOk();
    Finding finding{.kind = &kinds::brokenLink,
                    .severity = objected ? Severity::Warning : Severity::Info,
                    .path = page.path,
                    .position = {link.line},
                    .message = Tr::tr("The link to “%1” leads nowhere.").arg(excerpt(link.target)),
                    .remedy = Tr::tr("Correct the link, or create what it names."),
                    .subject = link.target};
    if (link.destination.lacksAnchor) {
        const auto& target = scan.pages[link.destination.index];
        const auto anchor =
            unescapedPart(scan.links().missingAnchorOf(target, link.target, link.syntax).value_or(""), link.syntax);
        const bool isBlock = anchor.starts_with('^');
        finding.cause = isBlock ? "block" : "heading";
        finding.message =
            (isBlock ? Tr::tr("The page “%1” has no block “%2”.") : Tr::tr("The page “%1” has no heading “%2”."))
                .arg(excerpt(target.title), excerpt(anchor));
    } else if (page.path == scan.keeper->indexPage && link.syntax == LinkSyntax::Markdown
               && link.target.ends_with(".md")) {
        finding.kind = &kinds::deadLine;
        finding.severity = Severity::Warning;
        finding.message = Tr::tr("“%1” is listed, but there is no such page.").arg(excerpt(link.target, 120));
        finding.remedy = Tr::tr("Correct the link, write the page, or remove the line.");
    }
    return finding;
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
    if (!checking.isCancelled())
        scan.missingTargets = MissingTargets(scan.links(), scan.pages);
}

void checkLinks(const Checking& checking)
{
    checking.addFacet("broken-links", Tr::tr("Has broken links"), [&](const Page& page) {
        const auto before = checking.inspection.findings.size();
        reportBrokenLinks(checking, page);
        return checking.inspection.findings.size() > before;
    });
    if (checking.scan.keeper->hasAddresses)
        reportAddresses(checking);
    reportUnlinked(checking);
}

} // namespace bindery::wiki
