#include "model/Tr.h"
#include "model/formats/wiki/Checks.h"
#include "model/formats/wiki/Codes.h"
#include "model/formats/wiki/Fences.h"
#include "model/io/Limits.h"
#include "model/io/Paths.h"

#include <algorithm>
#include <unordered_set>

namespace bindery::wiki {
namespace {

using Role = IndexEntry::Role;

void readIndex(const Checking& checking, const std::string& path)
{
    auto bytes = checking.tree.read(path, limits::fileBytes);
    // pk's index is not read as Markdown. Any other would seem to list nothing.
    if (bytes && checking.scan.dialect != Dialect::Pk && bytes->contains("]:")
        && !findLinks(*bytes, splitPage(*bytes, Dialect::Markdown).bodyOffset))
        bytes = failure(path, Tr::tr("Its reference links expand over the limit of 8 times its size"), EFBIG);
    if (bytes) {
        checking.scan.indexFiles.push_back({path, std::move(*bytes)});
        const auto folder = pathBelow(checking.scan.bundle, parentOf(path)).value_or("");
        checking.inspection.extraDocuments.push_back(
            {path, folder.empty() ? Tr::tr("Index") : Tr::tr("Index of %1").arg(escapedForDisplay(folder))});
    } else if (!bytes.error().isAbsent()) {
        checking.scan.allIndexesRead = false;
        checking.reportUnreadable(bytes.error());
    }
}

void addUnlistedFacet(const Checking& checking, const PageView& pages)
{
    std::vector<bool> isUnlisted(checking.scan.pages.size());
    for (const auto* page : pages)
        isUnlisted[checking.indexOf(*page)] = true;
    checking.addFacet("unlisted", Tr::tr("Not in the index"),
                      [&](const Page& page) -> bool { return isUnlisted[checking.indexOf(page)]; });
}

Finding lineFinding(const FindingKind& kind, const std::string& path, int line, const std::string& target,
                    QString message)
{
    return {.kind = &kind,
            .path = path,
            .position = {line},
            .message = std::move(message),
            .remedy = Tr::tr("Rebuild the index."),
            .subject = target};
}

std::optional<Finding> entryFinding(const IndexEntry& entry, const std::string& path)
{
    const auto make = [&](const FindingKind& kind, const QString& message) {
        return lineFinding(kind, path, entry.line, entry.target, message);
    };
    const auto target = excerpt(entry.target + ".md", 120);
    switch (entry.role) {
    case Role::Outdated:
        return make(kinds::outdatedLine, Tr::tr("The title, description or type of “%1” has changed.").arg(target));
    case Role::Repeated:
        return make(kinds::repeatedLine, Tr::tr("“%1” is listed more than once.").arg(target));
    case Role::Dead:
        return make(kinds::deadLine, Tr::tr("“%1” is listed, but there is no such page.").arg(target));
    case Role::Doubtful:
        return make(kinds::deadLine, Tr::tr("There is no “%1”, but the line may mean “%2”, which does not parse.")
                                         .arg(target, escapedForDisplay(entry.page->path)));
    default:
        return std::nullopt;
    }
}

void reportSkew(const Checking& checking)
{
    const auto& index = checking.scan.pkIndex;
    checking.addFacet("dropped-by-pk-1.8", Tr::tr("Dropped by pk 1.8"),
                      [](const Page& page) { return page.droppedByPk18; });
    const auto count = checking.inspection.facets.back().count;
    if (count == 0)
        return;
    const bool struck =
        index && !index->hasVersionBlock && !index->isCut && std::ranges::any_of(index->unlisted, &Page::droppedByPk18);
    checking.report(
        {.kind = &kinds::versionSkew,
         .severity = struck ? Severity::Warning : Severity::Info,
         .path = checking.scan.inBundle(indexName),
         .message = struck ? Tr::tr("A pk 1.8 wrote this index, and left out the newer pages that it cannot read.")
                           : Tr::tr("These pages are fine for pk 1.9, but a pk 1.8 would drop them from the index."),
         .remedy = struck ? Tr::tr("Rebuild the index. To keep it whole, upgrade every pk to 1.9 or later.")
                          : Tr::tr("Upgrade every pk that writes to this store to 1.9 or later."),
         .facet = "dropped-by-pk-1.8",
         .count = count});
}

void reportDifferences(const Checking& checking, const IndexComparison& index, const std::string& path)
{
    const auto before = checking.inspection.findings.size();
    for (const auto* page : index.unlisted) {
        auto finding =
            lineFinding(kinds::unlisted, page->path, 0, {}, Tr::tr("The page parses, but the index does not list it."));
        checking.report(std::move(finding));
    }
    for (const auto& entry : index.parsed.entries) {
        if (auto finding = entryFinding(entry, path))
            checking.report(std::move(*finding));
    }
    if (const auto& stray = index.parsed.strayLines; !stray.empty()) {
        auto finding = lineFinding(
            kinds::handWritten, path, stray.front().line, {},
            Tr::tr("pk erases text such as “%1” whenever it rebuilds the index.").arg(excerpt(stray.front().text)));
        finding.remedy = Tr::tr("Move the text into a page, then rebuild the index.");
        finding.count = stray.size();
        checking.report(std::move(finding));
    }
    if (index.parsed.debrisLine > 0)
        checking.report(lineFinding(kinds::misordered, path, index.parsed.debrisLine, {},
                                    Tr::tr("An unfinished merge or write left this line in the index.")));
    else if (index.misorderedLine > 0)
        checking.report(lineFinding(kinds::misordered, path, index.misorderedLine, {},
                                    Tr::tr("The entries are not in pk's order, as happens after a git merge.")));
    else if (checking.inspection.findings.size() == before)
        checking.report(
            lineFinding(kinds::misordered, path, 0, {},
                        Tr::tr("The entries are right, but the headings or spacing are not as pk writes them.")));
}

void reportListIndex(const Checking& checking, const ListIndex& index)
{
    const auto& path = index.file->path;
    if (index.hasOtherRoot)
        return checking.report(
            {&kinds::otherRoot,
             Severity::Info,
             path,
             {},
             Tr::tr("It was not checked, because its links start at another folder than this store."),
             Tr::tr("Open the folder at which its own bundle starts.")});
    if (const auto fault = splitPage(index.file->bytes, Dialect::Markdown).fault;
        fault && (fault->cause == Cause::Zeros || fault->cause == Cause::Utf16)) {
        const bool isWide = fault->cause == Cause::Utf16;
        return checking.report(
            {&kinds::indexMissing, Severity::Error, path, positionOf(index.file->bytes, fault->offset),
             isWide ? Tr::tr("The index is saved as UTF-16, and must be UTF-8.")
                    : Tr::tr("The index holds NUL bytes in place of text, as after a power cut or a failed sync."),
             describe(*fault).remedy, describe(*fault).id});
    }
    const auto report = [&](Finding finding, const QString& remedy) {
        finding.remedy = remedy;
        // OKF allows an index that is a front page without a list, and generators leave pages out on purpose.
        const bool mayBeMeant =
            finding.kind == &kinds::unlisted && (checking.scan.isGuessed || isLeftOutByCustom(finding.path));
        finding.severity = index.listsAnything && !mayBeMeant ? Severity::Warning : Severity::Info;
        checking.report(std::move(finding));
    };
    const auto notListed = Tr::tr("“%1” does not list it.").arg(escapedForDisplay(path));
    const auto addLine = Tr::tr("Add a line for it, unless it is left out on purpose.");
    for (const auto* page : index.unlistedPages)
        report(lineFinding(kinds::unlisted, page->path, 0, {}, notListed), addLine);
    for (const auto& child : index.unlistedIndexes)
        report(lineFinding(kinds::unlisted, child, 0, {}, notListed), addLine);
    std::unordered_set<int> deadLines;
    for (const auto at : index.dead) {
        const auto& line = index.lines[at];
        deadLines.insert(line.line);
        report(lineFinding(kinds::deadLine, path, line.line, line.target,
                           Tr::tr("“%1” is listed, but there is no such page.").arg(excerpt(line.target, 120))),
               Tr::tr("Correct the link, write the page, or remove the line."));
    }
    for (const auto at : index.misspelt) {
        const auto& line = index.lines[at];
        deadLines.insert(line.line);
        const auto& meant = checking.scan.links().pathOf(line.meant.value_or(Destination()));
        auto finding = lineFinding(kinds::deadLine, path, line.line, line.target,
                                   Tr::tr("“%1” differs from the file “%2” in letter case or Unicode form, so the link "
                                          "works only on some systems.")
                                       .arg(excerpt(line.target, 120), escapedForDisplay(meant)));
        finding.cause = "misspelt";
        report(std::move(finding), Tr::tr("Spell the link as the file is named."));
    }
    for (const auto at : index.repeated) {
        const auto& line = index.lines[at];
        report(lineFinding(kinds::repeatedLine, path, line.line, line.target,
                           Tr::tr("“%1” is listed more than once.").arg(excerpt(line.target, 120))),
               Tr::tr("Remove the line."));
    }
    for (const auto& link : index.links) {
        if (link.destination.kind != Destination::Kind::Broken || deadLines.contains(link.line))
            continue;
        auto finding = lineFinding(kinds::brokenLink, path, link.line, link.target,
                                   Tr::tr("The link to “%1” leads nowhere.").arg(excerpt(link.target)));
        finding.severity = Severity::Info;
        finding.remedy = Tr::tr("Correct the link, or create what it names.");
        checking.report(std::move(finding));
    }
}

} // namespace

void checkPkIndex(const Checking& checking)
{
    auto& scan = checking.scan;
    const auto path = scan.inBundle(indexName);
    readIndex(checking, path);
    auto& entries = checking.inspection.statistics.emplace_back("indexEntries", Tr::tr("Index entries"));
    if (!scan.allIndexesRead)
        return reportSkew(checking);

    const bool absent = scan.indexFiles.empty();
    auto comparison = comparePkIndex(absent ? std::string_view() : scan.indexFiles.front().bytes, scan.view,
                                     scan.unlistedFolders(), checking.context.progress);
    if (checking.isCancelled())
        return;
    const auto& index = scan.pkIndex.emplace(std::move(comparison));
    entries.value = index.entryCount;
    entries.key = absent ? "" : path;
    addUnlistedFacet(checking, index.unlisted);
    // pk writes its first index along with its first page.
    if (index.isCut && !(absent && index.unlisted.empty()))
        checking.report(
            lineFinding(kinds::indexMissing, path, 0, {},
                        absent ? Tr::tr("The index is missing.") : Tr::tr("The index is empty or cut short.")));
    else if (!index.isCut && !index.matches)
        reportDifferences(checking, index, path);
    reportSkew(checking);
}

void checkOtherIndexes(const Checking& checking)
{
    auto& scan = checking.scan;
    for (const auto& path : scan.listing.otherPaths) {
        if (nameOf(path) == indexName && !checking.isCancelled())
            readIndex(checking, path);
    }
    scan.listIndexes =
        checkListIndexes(scan.indexFiles, scan.view, scan.links(), scan.allIndexesRead, checking.context.progress);
    if (checking.isCancelled())
        return;
    PageView unlisted;
    for (const auto& index : scan.listIndexes) {
        reportListIndex(checking, index);
        unlisted.insert(unlisted.end(), index.unlistedPages.begin(), index.unlistedPages.end());
    }
    addUnlistedFacet(checking, unlisted);
    const auto first = scan.indexFiles.empty() ? "" : scan.indexFiles.front().path;
    checking.inspection.statistics.push_back({"indexes", Tr::tr("Indexes"), scan.indexFiles.size(), first});
    checking.inspection.statistics.push_back({"generatedIndexes", Tr::tr("Indexes exactly as generated"),
                                              countGenerated(scan.listIndexes, scan.view), first});
}

} // namespace bindery::wiki
