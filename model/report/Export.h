#pragma once

#include "model/inspection/Inspection.h"

namespace bindery {

/// Saves an exportable auxiliary as JSON Lines, and replaces the file atomically. EINVAL if there is no such auxiliary,
/// or the file would lie in the store.
Result<Exported> saveExport(const Inspection& inspection, const std::string& key, const std::string& path,
                            Progress& progress);
QString exportSentence(const Exported& exported, const QString& path);

} // namespace bindery
