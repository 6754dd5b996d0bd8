#include "model/Tr.h"
#include "model/formats/codegraph/Checks.h"
#include "model/formats/codegraph/Codes.h"

#include <algorithm>

namespace bindery::codegraph {
namespace {

struct Checking {
    const Scan& scan;
    Inspection& inspection;

    Finding& report(const FindingKind& kind, Severity severity, const QString& message, const QString& remedy) const
    {
        return inspection.findings.emplace_back(&kind, severity, scan.layout.database, Position(), message, remedy);
    }
};

void checkState(const Checking& checking)
{
    const auto& scan = checking.scan;
    const auto& rows = scan.rows;
    if (!scan.hasKnownSchema())
        checking.report(kinds::unknownSchema, Severity::Info,
                        Tr::tr("The index has schema %1. Bindery knows schemas %2 to %3, and offers only the repairs "
                               "that do not depend on one.")
                            .arg(rows.version)
                            .arg(oldestSchema)
                            .arg(newestSchema),
                        {});
    if (scan.isBeingBuilt())
        checking
            .report(kinds::unfinished, Severity::Info, Tr::tr("CodeGraph is building the index right now."),
                    Tr::tr("Wait for it, then scan again."))
            .cause = "generation_pending";
    else if (rows.state == "indexing")
        checking
            .report(kinds::unfinished, Severity::Warning,
                    Tr::tr("An index run was interrupted, and nothing is running that would finish it."),
                    Tr::tr("Run “codegraph sync” in the project."))
            .cause = "generation_pending";
    else if (rows.state && rows.state != "complete")
        checking
            .report(kinds::unfinished, Severity::Warning,
                    Tr::tr("CodeGraph recorded its last index run as “%1”.").arg(excerpt(*rows.state)),
                    Tr::tr("Run “codegraph index”, and read what it reports."))
            .cause = "unknown";
    if (rows.pendingReferences > 0) {
        auto& finding = checking.report(kinds::pendingReferences, Severity::Info,
                                        Tr::tr("Until they are resolved, some callers are missing from answers."),
                                        syncRemedy(scan));
        finding.cause = "generation_pending";
        finding.count = rows.pendingReferences;
    }
}

void checkRows(const Checking& checking)
{
    const auto& rows = checking.scan.rows;
    const auto dangling = rows.danglingEdges.size() + rows.danglingReferences.size();
    if (dangling > 0)
        checking
            .report(kinds::dangling, Severity::Warning,
                    Tr::tr("Edges that name a missing symbol: %1. References from one: %2.")
                        .arg(rows.danglingEdges.size())
                        .arg(rows.danglingReferences.size()),
                    Tr::tr("Delete them and mark their files to be read again, then run “codegraph sync”."))
            .count = dangling;
    // CodeGraph counts two symbols that get one id, and stores one. Only dangling rows show that a symbol was lost.
    const auto remedy =
        dangling > 0
            ? Tr::tr("Mark it to be read again, then run “codegraph sync”.")
            : Tr::tr("That is normal where two symbols share an id. If any is missing, run “codegraph index”.");
    for (const auto& file : rows.files) {
        if (std::cmp_not_equal(file.nodeRows, file.nodeCount) && !file.isInvalidated())
            checking
                .report(kinds::miscounted, dangling > 0 ? Severity::Warning : Severity::Info,
                        Tr::tr("It has %n row(s) in the index, where %1 were recorded.", nullptr, plural(file.nodeRows))
                            .arg(file.nodeCount),
                        remedy)
                .path = file.path;
    }
    for (const auto& [path, count] : rows.fileless) {
        const bool wouldBeAdded = std::ranges::binary_search(checking.scan.notIndexed, path);
        auto& finding = checking.report(
            kinds::fileless, Severity::Warning, Tr::tr("Its symbols are served, but the index does not list the file."),
            wouldBeAdded ? syncRemedy(checking.scan) : Tr::tr("Run “codegraph index”, which builds the index anew."));
        finding.path = path;
        finding.count = count;
    }
}

void checkSearch(const Checking& checking)
{
    constexpr std::uint64_t allTriggers = 3;
    const auto& rows = checking.scan.rows;
    // Replacing a symbol with another of the same id leaves its entry behind, which finds nothing and does no harm.
    const bool missesSymbols = rows.unsearchable.value_or(0) > 0 || checking.scan.health.hasSearchFault == true;
    if (missesSymbols || rows.onlyInSearch.value_or(0) > 0)
        checking.report(kinds::searchDrift, missesSymbols ? Severity::Error : Severity::Info,
                        Tr::tr("Symbols that a search cannot find: %1. Search entries without a symbol: %2.")
                            .arg(rows.unsearchable.value_or(0))
                            .arg(rows.onlyInSearch.value_or(0)),
                        Tr::tr("Rebuild the search index from the symbols."));
    if (rows.triggers < allTriggers && rows.state != "indexing")
        checking.report(kinds::missingTriggers, Severity::Info,
                        Tr::tr("Some of the triggers that keep the search index up to date are missing."),
                        Tr::tr("CodeGraph 1.6 restores them when it opens the index."));
}

void checkLookups(const Checking& checking)
{
    const auto& rows = checking.scan.rows;
    if (rows.missingIndexes.empty() || rows.state == "indexing" || !checking.scan.hasKnownSchema())
        return;
    QStringList all;
    QStringList lasting;
    for (const auto& index : rows.missingIndexes) {
        all << escapedForDisplay(index.name);
        if (!index.isRestored)
            lasting << all.back();
    }
    checking
        .report(kinds::missingIndexes, Severity::Info,
                Tr::tr("Without these lookup indexes, queries read whole tables: %1.").arg(all.join(Tr::tr(", "))),
                lasting.isEmpty() ? Tr::tr("CodeGraph 1.6 restores them when it opens the index.")
                                  : Tr::tr("Run “codegraph index”. Opening the index does not restore %1.")
                                        .arg(lasting.join(Tr::tr(", "))))
        .count = rows.missingIndexes.size();
}

void checkLocks(const Checking& checking)
{
    for (const auto& file : checking.scan.locks.files) {
        if (file.state == LockState::Stale)
            checking.report(kinds::staleLock, Severity::Warning, file.evidence, Tr::tr("Clear it.")).path = file.path;
        else if (file.state == LockState::Unknown)
            checking
                .report(kinds::unknownLock, Severity::Warning, file.evidence,
                        file.mayBeReused
                            ? Tr::tr("If that process is not using this project, state that CodeGraph is stopped, and "
                                     "clear the file.")
                            : Tr::tr("Scan again. If this stays and CodeGraph is stopped everywhere, delete the file."))
                .path = file.path;
    }
    if (const auto holders = describeHoldersOfOldFile(checking.scan.locks.connected); !holders.isEmpty())
        checking.report(kinds::oldDatabase, Severity::Warning, holders, remedyForOldFile());
}

void addStatistics(const Rows& rows, Inspection& inspection)
{
    std::uint64_t symbols = 0;
    for (const auto& file : rows.files)
        symbols += file.symbols;
    inspection.statistics.insert(inspection.statistics.end(),
                                 {{"symbols", Tr::tr("Symbols"), symbols},
                                  {"nodes", Tr::tr("Nodes"), rows.nodes},
                                  {"edges", Tr::tr("Edges"), rows.edges},
                                  {"unresolvedReferences", Tr::tr("Unresolved references"), rows.references},
                                  {"schema", Tr::tr("Schema"), static_cast<std::uint64_t>(std::max(rows.version, 0L))},
                                  {"missingFromSearch", Tr::tr("Missing from search"), rows.unsearchable}});
}

} // namespace

void checkIndex(const Scan& scan, Inspection& inspection)
{
    const Checking checking{scan, inspection};
    checkLocks(checking);
    checkState(checking);
    if (!scan.isBeingBuilt()) {
        checkRows(checking);
        checkSearch(checking);
        checkLookups(checking);
    }
    addStatistics(scan.rows, inspection);
    scan.health.report(inspection, Tr::tr("It cannot be mended in place. Run “codegraph index”, which builds it anew "
                                          "from the sources."));
}

} // namespace bindery::codegraph
