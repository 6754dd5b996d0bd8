#pragma once

#include "tests/support/Sandbox.h"

namespace bindery::test {

/// Commits the whole sandbox, and makes it a repository first if need be. The author is "Test".
bool commitAll(const Sandbox& sandbox, const char* subject);

} // namespace bindery::test
