#pragma once

#include "model/io/Progress.h"
#include "model/records/JsonLines.h"
#include "model/store/VersionContents.h"

namespace bindery {

/// Saves a collection, as the store has it now, as JSON Lines, and replaces the file atomically. BadRequest if there is
/// no such collection, or the file would lie in the store. With `keys`, it saves only those records.
Result<Exported> saveExport(const Store& store, const std::string& collection, const std::string& path,
                            Progress& progress, const std::set<std::string>& keys = {});
/// The same for any version.
Result<Exported> saveExport(const VersionContents& version, const std::string& collection, const std::string& path,
                            Progress& progress);
QString exportSentence(const Exported& exported, const QString& path);

} // namespace bindery
