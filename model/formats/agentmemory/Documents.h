#pragma once

#include "model/store/Inspection.h"

namespace bindery::agentmemory {

class Scan;

/// `key` is the name of a file, for a whole scope, or a rowKey().
Document openDocument(const Scan& scan, const Inspection& inspection, const std::string& key);
/// A scope file as JSON laid out for reading. Of a damaged one, that is its whole rows.
std::string readableScope(std::string_view bytes);

} // namespace bindery::agentmemory
