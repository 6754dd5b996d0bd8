#pragma once

#include "repair/examine/Examination.h"

// Reports for people. Whatever came from a store has passed through escapedForDisplay(), so it cannot drive the
// terminal.
namespace bindery::cli {

QStringList changedLinesText(const std::vector<AlignedRow>& rows);
QStringList lockText(const LockReport& lock);
/// Of the old versions without a tag, only the first `mostOld`.
QStringList versionsText(const Inspection& inspection, std::size_t mostOld = SIZE_MAX);
QString storeHeading(const Store& store);
QStringList inspectionText(const Examination& examination, bool withItems);
/// The selected repairs, with their diffs if `withDiffs`, and then the choices and refusals.
QStringList planText(const Plan& plan, bool withDiffs);
QStringList historyText(const RepairLog& history);

} // namespace bindery::cli
