#pragma once

#include "model/formats/wiki/Scan.h"
#include "repair/plan/LossGate.h"

namespace bindery::wiki {

/// What the bytes hold as the content of `path`, by page id. A page holds its body, and an index each existing page
/// that it lists or may list.
Holdings holdingsOf(const Scan& scan, const std::string& path, const std::string& bytes);

/// The failing page whose path differs only in letter case from the target of a dead link.
const Page* failingPageMeantBy(const Scan& scan, const std::string& fromPath, std::string_view target);

} // namespace bindery::wiki
