#pragma once

#include "model/io/FileSource.h"
#include "model/io/Progress.h"
#include "model/store/VersionContents.h"

// agentmemory keeps a row and its vector in different files. As a record, a row has the vector of the live index.
namespace bindery::agentmemory {

VectorRef vectorInBase64(std::string base64);
/// `rows` is the version that was read from `files`.
Result<> readWithVectors(const VersionContents& rows, const FileSource& files, RecordSink& sink, Progress& progress);

} // namespace bindery::agentmemory
