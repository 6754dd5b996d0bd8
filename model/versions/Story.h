#pragma once

#include "model/versions/Diff.h"

namespace bindery {

/// What happened between two versions of a store of records, in a few sentences, losses first. Empty for any other
/// store. To tell that a source is gone or new it reads the unchanged records, so it is not for the GUI thread.
QStringList storyOf(const Diff& diff, const Progress& progress);

} // namespace bindery
