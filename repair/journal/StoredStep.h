#pragma once

#include "repair/journal/JournalEntry.h"

#include <QJsonObject>

// How one step stands in `record.json`. docs/journal.md lists the members.
namespace bindery {

QJsonObject storedFormOf(const JournalEntry::LoggedStep& logged);
/// Nothing if a member is missing or wrong, or the path leaves the store.
std::optional<JournalEntry::LoggedStep> stepFromStoredForm(const QJsonObject& object);
/// The lowest version of the stored form whose readers can undo the step.
int versionFor(const Step& step);

/// Paths need not be UTF-8 and JSON must be, so they are percent-encoded.
QString encodeBytes(const std::string& bytes);
std::string decodeBytes(const QJsonValue& value);

} // namespace bindery
