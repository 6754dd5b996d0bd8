#pragma once

#include "repair/cli/Arguments.h"
#include "repair/cli/Commands.h"

namespace bindery::cli {

/// `versions --item`
Reply pageVersions(const Store& store, const Arguments& arguments, const Environment& environment);

} // namespace bindery::cli
