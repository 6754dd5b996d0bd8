#pragma once

#include "model/formats/wiki/Scan.h"
#include "model/store/Format.h"

namespace bindery::wiki {

/// What the checks of one scan share. Items are in the order of Scan::pages.
struct Checking {
    const ReadOnlyTree& tree;
    const ScanContext& context;
    Scan& scan;
    Inspection& inspection;

    bool isCancelled() const { return context.progress.cancelled(); }
    void report(Finding finding) const { inspection.findings.push_back(std::move(finding)); }
    void reportUnreadable(const Error& error) const;
    /// Gives these pages a facet, and returns how many they are.
    std::size_t addFacet(std::string_view id, const QString& label, const std::function<bool(const Page&)>& has) const;
    std::size_t indexOf(const Page& page) const { return static_cast<std::size_t>(&page - scan.pages.data()); }
};

void addFindingsOf(const Scan& scan, const Page& page, std::vector<Finding>& findings);
/// For a link that leads nowhere.
Finding findingOfLink(const Scan& scan, const Page& page, const Link& link);

/// What each page is on its own. The only check that a cancelled scan gets.
void checkPages(const Checking& checking);
void checkIds(const Checking& checking);
void checkConflictCopies(const Checking& checking);
/// Sets each link's destination and gathers the missing targets, so it may run beside the checks that need neither.
void resolveLinks(const Checking& checking);
void checkLinks(const Checking& checking);
/// The groups of pages that say the same.
std::vector<PageView> findEqualPages(const PageView& pages);
void checkCopies(const Checking& checking, const std::vector<PageView>& equalPages);
void checkAttachments(const Checking& checking);
/// How much of its index page an agent loads.
std::size_t loadedLinesOf(std::string_view index);
/// For a keeper that has an index page.
void checkIndexPage(const Checking& checking);
void checkPkIndex(const Checking& checking);
void checkOtherIndexes(const Checking& checking);
void checkLogs(const Checking& checking);
void checkSnapshots(const Checking& checking);
void checkTemporaryFiles(const Checking& checking);
void checkLock(const Checking& checking);

/// The groups of pages that parse and have the same pk id.
std::vector<PageView> findSharedIds(const PageView& pages);

} // namespace bindery::wiki
