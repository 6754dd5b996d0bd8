#pragma once

#include "repair/cli/Arguments.h"
#include "repair/cli/Commands.h"

namespace bindery::cli {

/// Lists the stores below `folder`, or in the usual places if that is "". It changes nothing.
Reply discover(const Arguments& arguments, const Environment& environment);

} // namespace bindery::cli
