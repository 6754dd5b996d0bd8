#pragma once

#include "model/io/FileSource.h"
#include "model/store/Store.h"
#include "repair/plan/Step.h"

namespace bindery {

/// The store's `files` as these steps would leave them. Edited databases and streamed files are copies under `$TMPDIR`,
/// which last as long as the result. The steps must outlast it, and the store is not changed.
Result<std::shared_ptr<const FileSource>> filesAfter(const Store& store, std::shared_ptr<const FileSource> files,
                                                     const std::vector<const Step*>& steps);
/// The same files, of which only those are listed that these steps change. No step may move a folder.
std::shared_ptr<const FileSource> onlyChangedBy(std::shared_ptr<const FileSource> files,
                                                const std::vector<const Step*>& steps);

} // namespace bindery
