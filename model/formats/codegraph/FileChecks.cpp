#include "model/Tr.h"
#include "model/codecs/sqlite/Rows.h"
#include "model/formats/codegraph/Checks.h"
#include "model/formats/codegraph/Codes.h"
#include "model/io/Paths.h"

#include <algorithm>
#include <ranges>

namespace bindery::codegraph {
namespace {

/// The reason for a refusal, by the first error that tells one.
std::string_view causeOf(const std::vector<ExtractionError>& errors)
{
    for (const auto& [code, message] : errors) {
        if (code == "parse_error" || code == "parser_error")
            return "plugin_rejected";
        if (code == "size_exceeded" || code == "unsupported_language" || code == "path_traversal")
            return "permanently_unclaimed";
    }
    return "unknown";
}

Freshness freshnessOf(Source source)
{
    if (source == Source::Fresh || source == Source::Stale)
        return source == Source::Fresh ? Freshness::Fresh : Freshness::Stale;
    return source == Source::Vanished ? Freshness::Missing : Freshness::Unknown;
}

class FileChecker
{
public:
    FileChecker(const Scan& scan, Inspection& inspection)
        : m_scan(scan)
        , m_inspection(inspection)
        , m_lag(scan.locks.hasIndexer() ? Severity::Info : Severity::Warning)
    {
        inspection.facets = {{"fresh", Tr::tr("Fresh"), 0, Tr::tr("Fresh")},
                             {"stale", Tr::tr("Changed since indexing"), 0, Tr::tr("Stale")},
                             {"vanished", Tr::tr("Source gone"), 0, Tr::tr("Gone")},
                             {"unreadable", Tr::tr("Source not read")},
                             {"refused", Tr::tr("Refused")},
                             {"not-refused", Tr::tr("With symbols")},
                             {"refusal-unmeasured", Tr::tr("No symbols and no error")}};
    }

    void check(const IndexedFile& file)
    {
        const auto folder = parentOf(file.path);
        m_inspection.items.push_back(
            {.key = file.path,
             .id = file.path,
             .title = std::string(nameOf(file.path)),
             .group = folder.empty() ? "." : std::string(folder),
             .type = file.language,
             .hash = ContentHash::of(sqlite::encodeRow({file.hash, file.indexedAt, file.nodeCount})),
             .state = ItemState::Ok,
             .freshness = freshnessOf(file.source)});
        checkSource(file);
        checkExtraction(file);
    }

    void addStatistics() const
    {
        for (const auto& [id, facet] : {std::pair("refused", "refused"),
                                        {"notRefused", "not-refused"},
                                        {"refusalNotMeasured", "refusal-unmeasured"}}) {
            const auto& counted = *std::ranges::find(m_inspection.facets, std::string_view(facet), &Facet::id);
            m_inspection.statistics.push_back(
                {.id = id, .label = counted.label, .value = counted.count, .facet = counted.id});
        }
    }

private:
    void mark(std::string_view facet) const { m_inspection.mark(m_inspection.items.back(), facet); }

    void report(const FindingKind& kind, Severity severity, std::string_view cause, const QString& message,
                const QString& remedy) const
    {
        m_inspection.findings.push_back({&kind, severity, m_inspection.items.back().key, {}, message, remedy, cause});
    }

    void checkSource(const IndexedFile& file) const
    {
        switch (file.source) {
        case Source::Unmeasured:
            return;
        case Source::Fresh:
            return mark("fresh");
        case Source::Stale:
            mark("stale");
            if (file.looksUntouched)
                return report(
                    kinds::unnoticed, Severity::Warning, "source_pending",
                    Tr::tr("It was edited and kept its size and time, so “codegraph sync” skips it for good."),
                    Tr::tr("Mark it to be read again, then run “codegraph sync”."));
            return report(kinds::stale, m_lag, "source_pending",
                          file.isInvalidated() ? Tr::tr("It is marked to be read again.")
                                               : Tr::tr("Its content is not what was indexed."),
                          syncRemedy(m_scan));
        case Source::Vanished:
            mark("vanished");
            return report(kinds::vanished, m_lag, "vanished",
                          Tr::tr("The file is gone, and its symbols are still served."), syncRemedy(m_scan));
        case Source::Unreadable:
        case Source::Outside:
            break;
        }
        mark("unreadable");
        m_inspection.items.back().state = ItemState::Unmeasured;
        if (file.source == Source::Outside)
            report(kinds::outside, Severity::Warning, "outside", Tr::tr("%1.").arg(file.problem),
                   Tr::tr("If this is a link of yours, only CodeGraph can check it. Otherwise “codegraph index” builds "
                          "the index without it."));
        else
            report(kinds::unreadable, Severity::Warning, "unreadable",
                   Tr::tr("Nobody can tell whether it has changed. %1.").arg(file.problem),
                   Tr::tr("Make it readable, then scan again."));
    }

    void checkExtraction(const IndexedFile& file) const
    {
        if (file.extraction() != Extraction::Refused)
            mark(file.extraction() == Extraction::Taken ? "not-refused" : "refusal-unmeasured");
        if (!file.errors)
            return;
        const auto errors = parseErrors(*file.errors);
        const auto message = Tr::tr("CodeGraph says: %1").arg(excerpt(errors.front().message, 300));
        if (file.extraction() == Extraction::Taken)
            return report(kinds::troubled, Severity::Info, {}, message, {});
        mark("refused");
        m_inspection.items.back().state = ItemState::Failed;
        const auto cause = causeOf(errors);
        if (cause == "permanently_unclaimed")
            return report(
                kinds::refused, Severity::Info, cause, message,
                Tr::tr("CodeGraph will never take this file as it is. Split it, or have CodeGraph ignore it."));
        auto remedy =
            Tr::tr("Correct the file, then run “codegraph sync”. Until it changes, another try gives the same.");
        if (file.source == Source::Stale)
            remedy = Tr::tr("The file has changed since, and may be taken now.");
        else if (cause == "unknown")
            remedy = Tr::tr("Remove the cause that CodeGraph names, then run “codegraph index”.");
        report(kinds::refused, Severity::Warning, cause, message, remedy);
    }

    const Scan& m_scan;
    Inspection& m_inspection;
    /// Lagging behind the sources is normal while something keeps up with them.
    Severity m_lag;
};

void reportNotIndexed(const Scan& scan, Inspection& inspection)
{
    constexpr std::size_t mostListed = 100;
    const auto remedy = Tr::tr("Unless CodeGraph is set to ignore it, “codegraph sync” adds it.");
    for (const auto& path : scan.notIndexed | std::views::take(mostListed))
        inspection.findings.push_back({&kinds::notIndexed,
                                       Severity::Info,
                                       path,
                                       {},
                                       Tr::tr("The index has no row for it."),
                                       remedy,
                                       "not_indexed"});
    if (const auto more = scan.notIndexed.size() - std::min(mostListed, scan.notIndexed.size()))
        inspection.findings.push_back({.kind = &kinds::notIndexed,
                                       .severity = Severity::Info,
                                       .message = Tr::tr("… and %n more", nullptr, plural(more)),
                                       .cause = "not_indexed",
                                       .count = more});
}

} // namespace

QString syncRemedy(const Scan& scan)
{
    return scan.locks.hasIndexer()
               ? Tr::tr("CodeGraph is running, so wait for it. If this stays, run “codegraph sync”.")
               : Tr::tr("Run “codegraph sync” in the project.");
}

void checkFiles(const Scan& scan, Inspection& inspection)
{
    FileChecker checker(scan, inspection);
    inspection.items.reserve(scan.rows.files.size());
    for (const auto& file : scan.rows.files)
        checker.check(file);
    checker.addStatistics();
    reportNotIndexed(scan, inspection);
    if (scan.lacksTree)
        inspection.findings.push_back(
            {&kinds::missingTree,
             Severity::Warning,
             scan.layout.database,
             {},
             Tr::tr("None of the indexed files is in %1, so no freshness was measured.")
                 .arg(escapedForDisplay(scan.root)),
             Tr::tr("Mount the sources, or put the index folder back into its project. Do not sync until then: that "
                    "would empty the index.")});
    else if (!scan.layout.hasProject())
        inspection.findings.push_back({&kinds::missingTree,
                                       Severity::Info,
                                       scan.layout.database,
                                       {},
                                       Tr::tr("This database lies in no project, so no freshness was measured.")});
}

} // namespace bindery::codegraph
