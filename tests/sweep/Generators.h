#pragma once

#include "tests/support/Sandbox.h"

namespace bindery::test::sweep {

/// A small store of this format with random content and, as a rule, random damage. The seed decides both.
Store generate(std::string_view format, unsigned seed, const Sandbox& sandbox);

} // namespace bindery::test::sweep
