#pragma once

#include "model/formats/agentmemory/Scan.h"
#include "model/store/RecordSink.h"

namespace bindery::agentmemory {

/// What a version of a scope file holds: its rows, or for the root scope the documents of the indexes that it names.
Result<> salvageFile(const Scan& scan, const std::string& name, const std::string& bytes, RecordSink& sink);

} // namespace bindery::agentmemory
