#include "model/Tr.h"
#include "model/formats/wiki/Checks.h"
#include "model/formats/wiki/Codes.h"
#include "model/formats/wiki/Fences.h"
#include "model/io/Limits.h"
#include "model/io/Paths.h"

namespace bindery::wiki {
namespace {

/// pk's lint checks the shape and not the calendar.
bool isDateShaped(std::string_view text)
{
    return text.size() == 10 && isDigits(text.substr(0, 4)) && text[4] == '-' && isDigits(text.substr(5, 2))
           && text[7] == '-' && isDigits(text.substr(8));
}

/// Reports the damage in one log, and returns its number of entries.
std::size_t checkLog(const Checking& checking, const std::string& path, std::string_view bytes)
{
    const auto report = [&](Position position, std::string_view cause, const QString& message) {
        // Another tool's log has its own headings.
        const bool mayBeMeant = cause == "bad-heading" && checking.scan.isGuessed;
        checking.report({&kinds::logDamage, mayBeMeant ? Severity::Info : Severity::Warning, path, position, message,
                         Tr::tr("Correct the line in an editor. A log is history, so it cannot be rebuilt."), cause});
    };
    if (const auto invalid = firstInvalidUtf8(bytes))
        report(positionOf(bytes, *invalid), "invalid-utf8",
               checking.scan.dialect == Dialect::Pk
                   ? Tr::tr("The log is not valid UTF-8, and a pk without the index lock will start it afresh.")
                   : Tr::tr("The log is not valid UTF-8."));
    if (const auto zeros = findZeros(bytes))
        report(positionOf(bytes, *zeros), "zeros",
               Tr::tr("The log holds NUL bytes in place of text, as after a power cut or a failed sync."));
    if (const auto markers = findConflictMarkers(bytes))
        report(positionOf(bytes, *markers), "conflict-markers",
               Tr::tr("The log holds conflict markers from an unfinished merge."));

    std::size_t entries = 0;
    int number = 0;
    for (const auto line : linesOf(bytes)) {
        ++number;
        if (line.starts_with("* ") || line.starts_with("- "))
            ++entries;
        else if (line.starts_with("## ") && !isDateShaped(trimmed(line.substr(3))))
            report({number}, "bad-heading",
                   Tr::tr("The heading “%1” is not a date like 2026-09-21.").arg(excerpt(trimmed(line.substr(3)))));
    }
    return entries;
}

} // namespace

void checkLogs(const Checking& checking)
{
    const auto& scan = checking.scan;
    Statistic statistic{"logEntries", Tr::tr("Log entries"), 0};
    for (const auto& path : scan.listing.otherPaths) {
        if (nameOf(path) != logName || (scan.dialect == Dialect::Pk && parentOf(path) != scan.bundle))
            continue;
        if (checking.isCancelled())
            return;
        const auto bytes = checking.tree.read(path, limits::fileBytes);
        if (!bytes) {
            checking.reportUnreadable(bytes.error());
            statistic.value.reset();
            continue;
        }
        const auto entries = checkLog(checking, path, *bytes);
        if (statistic.value)
            *statistic.value += entries;
        const auto folder = pathBelow(scan.bundle, parentOf(path)).value_or("");
        checking.inspection.extraDocuments.push_back(
            {path, folder.empty() ? Tr::tr("Log") : Tr::tr("Log of %1").arg(escapedForDisplay(folder))});
        if (statistic.key.empty() || folder.empty())
            statistic.key = path;
    }
    checking.inspection.statistics.push_back(std::move(statistic));
}

} // namespace bindery::wiki
