#pragma once

#include "model/io/FileSource.h"
#include "model/io/Progress.h"
#include "repair/plan/Step.h"

namespace bindery {

/// A step that replaces or creates a file of any size. Neither the old content nor the new is ever in memory.
///
/// `produce` runs once now, for the hash and the size, and again whenever the content is needed. It must give the same
/// bytes each time, or the repair fails before it changes anything. It must own all that it uses, and may read the
/// store, which is unchanged for as long as it is called. `summary` tells the user what the new content is.
Result<Step> streamedWrite(const ReadOnlyTree& store, std::string path, Producer produce, QString summary,
                           const Progress& progress);

/// Gives the content of the file at `path` below the canonical folder `root`.
Producer producerOfFile(std::string root, std::string path);

/// Gives the new content of any write to `sink`, and at its end fails unless that was the content that was planned.
Result<> streamNewContent(const Step& write, const Sink& sink, const Progress& progress);
/// The same content as a file under `$TMPDIR`, for withReplacements(). It lasts as long as the result or a reader of
/// it.
Result<Replacement> newContentAsFile(const Step& write, const Progress& progress);

/// Passes pieces on to `sink` until `progress` is cancelled.
Sink untilCancelled(Sink sink, const Progress& progress);

} // namespace bindery
