#pragma once

#include "model/store/Inspection.h"

namespace bindery::jsonrag {

class Scan;

/// `key` is that of an item, a recordKey() or a fileKey().
Document openDocument(const Scan& scan, const Inspection& inspection, const std::string& key);

} // namespace bindery::jsonrag
