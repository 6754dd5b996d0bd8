#include "model/Tr.h"
#include "model/formats/wiki/Checks.h"
#include "model/formats/wiki/Clashes.h"
#include "model/formats/wiki/Codes.h"

namespace bindery::wiki {
namespace {

std::vector<std::size_t> countIncomingLinks(const Scan& scan)
{
    std::vector<std::size_t> counts(scan.pages.size());
    for (const auto& page : scan.pages) {
        for (const auto& link : page.links) {
            if (link.destination.kind == Destination::Kind::Page && &scan.pages[link.destination.index] != &page)
                ++counts[link.destination.index];
        }
    }
    return counts;
}

Finding noteOn(const FindingKind& kind, const Page& page, const QString& message, const Page& other)
{
    return {.kind = &kind,
            .severity = Severity::Info,
            .path = page.path,
            .message = message.arg(escapedForDisplay(other.path)),
            .remedy = Tr::tr("If one is a stray copy, keep the other.")};
}

void reportSimilar(const Checking& checking, std::vector<bool>& isListed)
{
    constexpr double leastOverlap = 0.85;
    PageView pages;
    std::vector<const TextSketch*> sketches;
    for (const auto& page : checking.scan.pages) {
        if (!page.sketch.isEmpty() && page.isOk() && !isListed[checking.indexOf(page)] && !asConflictCopy(page.path)) {
            pages.push_back(&page);
            sketches.push_back(&page.sketch);
        }
    }
    for (const auto& group : groupAlike(sketches, leastOverlap)) {
        for (const auto member : group) {
            isListed[checking.indexOf(*pages[member])] = true;
            if (member != group.front())
                checking.report(noteOn(kinds::similar, *pages[member], Tr::tr("It has nearly the same text as “%1”."),
                                       *pages[group.front()]));
        }
    }
}

} // namespace

std::vector<PageView> findEqualPages(const PageView& pages)
{
    // Notes that differ only in their properties often have one short body from a template.
    constexpr std::size_t shortestBody = 20;
    PageView telling;
    std::ranges::copy_if(pages, std::back_inserter(telling),
                         [](const Page* page) { return page->isOk() && page->bodyBytes >= shortestBody; });
    return findClashes(telling,
                       [](const Page& page) { return page.bodyBytes >= tellingBodyBytes ? page.bodyHash : page.hash; });
}

void checkCopies(const Checking& checking, const std::vector<PageView>& equalPages)
{
    auto& scan = checking.scan;
    const auto incoming = equalPages.empty() ? std::vector<std::size_t>() : countIncomingLinks(scan);
    for (auto group : equalPages) {
        std::erase_if(group, [](const Page* page) { return asConflictCopy(page->path).has_value(); });
        // A copy has the longer name as a rule, and nobody links to it.
        std::ranges::sort(group, std::less(), [&](const Page* page) {
            return std::tuple(~incoming[checking.indexOf(*page)], page->path.size(), page);
        });
        for (std::size_t at = 1; at < group.size(); ++at)
            scan.copies.push_back({group[at], group.front(), incoming[checking.indexOf(*group[at])]});
    }
    std::ranges::sort(scan.copies, std::less(), &PageCopy::page);
    std::vector<bool> isListed(scan.pages.size());
    for (const auto& copy : scan.copies) {
        isListed[checking.indexOf(*copy.page)] = true;
        checking.report(noteOn(kinds::duplicate, *copy.page, Tr::tr("It has the same text as “%1”."), *copy.original));
    }
    if (scan.keeper->hasNoteSyntax)
        reportSimilar(checking, isListed);
    for (const auto& copy : scan.copies)
        isListed[checking.indexOf(*copy.original)] = true;
    checking.addFacet("alike", Tr::tr("Same text as another, or nearly"),
                      [&](const Page& page) -> bool { return isListed[checking.indexOf(page)]; });
}

} // namespace bindery::wiki
