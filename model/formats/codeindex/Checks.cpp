#include "model/formats/codeindex/Checks.h"

#include "model/Tr.h"
#include "model/formats/codeindex/Codes.h"
#include "model/io/Paths.h"
#include "model/io/Progress.h"

#include <algorithm>

namespace bindery::codeindex {
namespace {

/// Only a reason that the producer wrote as such counts. None is inferred from other words.
std::string_view causeIn(std::string_view text)
{
    for (const std::string_view code :
         {"plugin_rejected", "permanently_unclaimed", "source_pending", "generation_pending", "gate_failed"}) {
        if (text.contains(code))
            return code;
    }
    return "unknown";
}

QString remedyFor(std::string_view cause)
{
    if (cause == "permanently_unclaimed")
        return Tr::tr("No extractor will ever take this file.");
    if (cause == "source_pending" || cause == "generation_pending")
        return Tr::tr("Run “code-index index”.");
    return Tr::tr("Another try gives the same until the file or its extractor changes.");
}

class Checker
{
public:
    Checker(const Rows& rows, Inspection& inspection)
        : m_rows(rows)
        , m_inspection(inspection)
    {
        inspection.facets = {{"refused", Tr::tr("Refused")},
                             {"not-refused", Tr::tr("Not refused")},
                             {"refusal-unmeasured", Tr::tr("Refusal not measured")},
                             {"parse-error", Tr::tr("With a parse error")},
                             {"time-differs", Tr::tr("Content not measured")}};
    }

    void addFile(const IndexedFile& file)
    {
        const bool hasFailed = file.isRefused() || !file.parseError.empty();
        const auto folder = parentOf(file.key);
        auto& item = m_inspection.items.emplace_back(file.key, file.key, std::string(nameOf(file.key)),
                                                     folder.empty() ? "." : std::string(folder));
        item.state = hasFailed ? ItemState::Failed : ItemState::Ok;
        item.freshness = Freshness::Unknown;
        const bool isMeasured =
            std::ranges::any_of(file.contributions, [](const Contribution& row) { return row.refusal.has_value(); });
        m_inspection.mark(item, file.isRefused() ? "refused" : (isMeasured ? "not-refused" : "refusal-unmeasured"));
        for (const auto& contribution : file.contributions)
            addContribution(contribution, file.key);
        if (!file.parseError.empty()) {
            m_inspection.mark(item, "parse-error");
            report(kinds::parseError, Severity::Warning, file.key,
                   Tr::tr("code-index says: %1").arg(excerpt(file.parseError, 300)), Tr::tr("Correct the file."));
        }
        if (isMeasured && m_rows.hasParseErrors && file.isRefused() == file.parseError.empty())
            report(kinds::disagreement, Severity::Info, file.key,
                   file.isRefused() ? Tr::tr("It was refused, but has no parse error.")
                                    : Tr::tr("It has a parse error, but was not refused."),
                   Tr::tr("Go by the refusal: promoting a generation does not update the parse error."));
    }

    /// The count and the list of refusals come from this one place.
    void addContribution(const Contribution& contribution, const std::string& key)
    {
        if (!contribution.isRefused()) {
            ++(contribution.refusal ? m_taken : m_unmeasured);
            return;
        }
        const auto cause = causeIn(*contribution.refusal);
        auto& finding =
            report(kinds::refused, cause == "permanently_unclaimed" ? Severity::Info : Severity::Warning, key,
                   Tr::tr("code-index says: %1").arg(excerpt(*contribution.refusal, 300)), remedyFor(cause));
        finding.cause = cause;
        finding.subject = std::to_string(++m_refused);
    }

    void addFailure(const std::string& detail)
    {
        QStringList named;
        for (std::size_t start = 0; start < detail.size();) {
            const auto end = std::min(detail.find_first_of(" \t\n,;\"'`[]()", start), detail.size());
            auto word = std::string_view(detail).substr(start, end - start);
            word = word.substr(0, word.find_last_not_of(".:") + 1);
            if (m_rows.find(word) != nullptr)
                named << escapedForDisplay(word);
            start = end + 1;
        }
        auto& finding = report(kinds::failedGeneration, Severity::Warning, m_inspection.store.content,
                               Tr::tr("code-index says: %1").arg(excerpt(detail, 600)),
                               Tr::tr("The generation before it stayed active. This may be long past."));
        finding.cause = causeIn(detail);
        finding.subject = ContentHash::of(detail).hex();
        if (named.removeDuplicates(); !named.isEmpty())
            finding.remedy += ' ' + Tr::tr("If not, correct what it names: %1").arg(named.join(Tr::tr(", ")));
    }

    void compareTimes(const ReadOnlyTree& project, const Progress& progress)
    {
        const auto firstFinding = std::ssize(m_inspection.findings);
        BulkReader reader(project);
        std::size_t found = 0;
        for (std::size_t index = 0; index < m_rows.files.size() && !progress.cancelled(); ++index)
            found += compareTime(project, reader, m_rows.files[index], m_inspection.items[index]) ? 1U : 0U;
        if (found > 0 || m_rows.files.empty())
            return;
        m_inspection.findings.erase(m_inspection.findings.begin() + firstFinding, m_inspection.findings.end());
        for (auto& item : m_inspection.items)
            item.freshness = Freshness::Unknown;
        report(kinds::missingTree, Severity::Info, m_inspection.store.content,
               Tr::tr("None of the indexed files is in %1, so their times were not compared.")
                   .arg(escapedForDisplay(project.root())),
               {});
    }

    void addStatistics() const
    {
        const auto measured = [this](std::uint64_t count) {
            return m_rows.hasRefusals ? std::optional(count) : std::nullopt;
        };
        m_inspection.statistics = {
            {.id = "refused", .label = Tr::tr("Refused"), .value = measured(m_refused), .facet = "refused"},
            {.id = "notRefused", .label = Tr::tr("Not refused"), .value = measured(m_taken), .facet = "not-refused"},
            {.id = "refusalNotMeasured",
             .label = Tr::tr("Refusal not measured"),
             .value = m_unmeasured,
             .facet = "refusal-unmeasured"},
            {"failedGenerations", Tr::tr("Failed generations"),
             m_rows.failures ? std::optional(m_rows.failures->size()) : std::nullopt}};
    }

    Finding& report(const FindingKind& kind, Severity severity, const std::string& path, const QString& message,
                    const QString& remedy) const
    {
        return m_inspection.findings.emplace_back(&kind, severity, path, Position(), message, remedy);
    }

private:
    /// Returns whether the file is there.
    bool compareTime(const ReadOnlyTree& project, BulkReader& reader, const IndexedFile& file, Item& item) const
    {
        const auto path = pathInProject(project, file.key);
        if (!path) {
            report(kinds::outside, Severity::Warning, file.key, Tr::tr("Bindery does not look there."), {});
            return false;
        }
        const auto status = reader.status(*path);
        if (!status && status.error().leadsNowhere()) {
            item.freshness = Freshness::Missing;
            report(kinds::vanished, Severity::Warning, file.key, Tr::tr("The file is gone."),
                   Tr::tr("Run “code-index index”."))
                .cause = "vanished";
            return false;
        }
        if (!status) {
            report(kinds::unreadable, Severity::Warning, file.key, Tr::tr("%1.").arg(status.error().cause),
                   Tr::tr("Make it readable, then scan again."))
                .cause = "unreadable";
            return true;
        }
        const auto nanoseconds = (status->modified * 1'000'000) + (status->modifiedNanoseconds % 1'000'000);
        if (file.modifiedNanoseconds && nanoseconds != file.modifiedNanoseconds) {
            m_inspection.mark(item, "time-differs");
            report(kinds::touched, Severity::Info, file.key,
                   Tr::tr("Content not measured: its time differs, and how code-index hashes a file is not known."),
                   Tr::tr("If it was only touched, its rows are right, and retrying a query that calls it stale cannot "
                          "help. If it was edited, run “code-index index”."));
        }
        return true;
    }

    const Rows& m_rows;
    Inspection& m_inspection;
    std::uint64_t m_refused = 0;
    std::uint64_t m_taken = 0;
    std::uint64_t m_unmeasured = 0;
};

QString whatIsNotMeasured(const Rows& rows)
{
    QStringList parts{Tr::tr("freshness"), Tr::tr("symbols"), Tr::tr("which generation is active"), Tr::tr("its lock")};
    for (const auto& [isKnown, part] : {std::pair(rows.hasPaths, Tr::tr("paths")),
                                        {rows.hasParseErrors, Tr::tr("parse errors")},
                                        {rows.hasRefusals, Tr::tr("refusals")},
                                        {rows.strays.empty(), Tr::tr("the files of some contributions")},
                                        {rows.failures.has_value(), Tr::tr("failed generations")}}) {
        if (!isKnown)
            parts << part;
    }
    return Tr::tr("This is probably code-index's, whose layout is only partly known. Not measured: %1.")
        .arg(parts.join(Tr::tr(", ")));
}

} // namespace

std::optional<std::string> pathInProject(const ReadOnlyTree& project, std::string_view indexed)
{
    const auto relative = indexed.starts_with('/') ? pathBelow(project.root(), indexed) : indexed;
    auto path = relative ? normalisedPath(*relative) : std::nullopt;
    return path && isPlainPath(*path) ? path : std::nullopt;
}

void check(const Rows& rows, const ReadOnlyTree& project, const Progress& progress, Inspection& inspection)
{
    Checker checker(rows, inspection);
    for (const auto& file : rows.files)
        checker.addFile(file);
    for (const auto& contribution : rows.strays)
        checker.addContribution(contribution, inspection.store.content);
    for (const auto& detail : rows.failures.value_or(std::vector<std::string>()))
        checker.addFailure(detail);
    if (rows.hasPaths)
        checker.compareTimes(project, progress);
    checker.addStatistics();
    checker.report(kinds::partlyKnown, Severity::Info, inspection.store.content, whatIsNotMeasured(rows),
                   Tr::tr("“code-index doctor” checks the rest."));
}

} // namespace bindery::codeindex
