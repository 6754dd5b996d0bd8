#pragma once

#include "model/formats/jsonrag/Scan.h"
#include "model/store/Format.h"

namespace bindery::jsonrag {

/// What the checks read, and the inspection that they fill.
struct Checking {
    Scan& scan;
    const ScanContext& context;
    Inspection& inspection;

    /// About the store file. The reference lasts until the next report.
    Finding& report(const FindingKind& kind, Severity severity, QString message, QString remedy = {},
                    std::optional<std::size_t> offset = {}) const
    {
        return inspection.findings.emplace_back(Finding{.kind = &kind,
                                                        .severity = severity,
                                                        .path = scan.name,
                                                        .message = std::move(message),
                                                        .remedy = std::move(remedy),
                                                        .key = fileKey(scan.name),
                                                        .offset = offset});
    }
};

/// The bytes as a whole, and the root's members.
void checkFile(const Checking& checking);
/// Makes an item of each document. It comes before checkRecords(), which needs their keys.
void listDocuments(const Checking& checking);
void checkRecords(const Checking& checking);
/// The lock, and the temporary files and backups around the store.
void checkSidecars(const Checking& checking);

/// The kind of finding that reports a file's breakage.
const FindingKind& kindOfBreakage(const Contents& contents);
const FindingKind& kindOf(Violation::Rule rule);
/// How many chunks have an embedding of each size but 0.
std::map<std::size_t, std::size_t> countDimensions(const Contents& contents);
/// Whether a list with records in it is hidden by a later member or by the legacy shape.
bool hidesRecords(const Contents& contents);

} // namespace bindery::jsonrag
