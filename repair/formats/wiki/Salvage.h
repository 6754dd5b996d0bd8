#pragma once

#include "model/formats/wiki/Scan.h"
#include "model/store/RecordSink.h"

namespace bindery::wiki {

/// What the bytes hold as the content of `path`, by page id. A page holds its body, and an index mentions each existing
/// page that it lists or may list.
Result<> salvageFile(const Scan& scan, const std::string& path, const std::string& bytes, RecordSink& sink);

/// The failing page whose path differs only in letter case from the target of a dead link.
const Page* failingPageMeantBy(const Scan& scan, const std::string& fromPath, std::string_view target);

} // namespace bindery::wiki
