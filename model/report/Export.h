#pragma once

#include "model/store/Inspection.h"
#include "model/store/VersionContents.h"

namespace bindery {

/// Saves an exportable extra document as JSON Lines, and replaces the file atomically. EINVAL if there is no such
/// auxiliary, or the file would lie in the store.
Result<Exported> saveExport(const Inspection& inspection, const std::string& key, const std::string& path,
                            Progress& progress);
/// The same for a collection of any version.
Result<Exported> saveExport(const VersionContents& version, const std::string& collection, const std::string& path);
QString exportSentence(const Exported& exported, const QString& path);

} // namespace bindery
