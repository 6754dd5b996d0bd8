#pragma once

#include "model/io/ReadOnlyTree.h"
#include "model/store/Inspection.h"

#include <atomic>
#include <span>

namespace bindery::jsonrag {

/// The files that documents were made from. No source leads outside the store's folder, or the project that holds it.
class Sources
{
public:
    explicit Sources(const std::string& storeFolder);

    /// Whether it names a file at all, as opposed to an upload or nothing.
    static bool isPath(std::string_view source);
    /// Fresh if the chunks, in order, are the text of the file; Stale if not; Missing if there is no such file.
    Freshness compare(std::string_view source, std::span<const std::string> chunks) const;

private:
    Result<std::string> read(std::string_view source) const;

    /// The folders that the application may have run in.
    std::vector<ReadOnlyTree> m_bases;
    mutable std::atomic<std::size_t> m_bytesRead = 0;
};

/// Whether overlapping chunks cover exactly this text. White space is ignored, since the cuts swallow some.
bool coverText(std::span<const std::string> chunks, std::string_view text);

} // namespace bindery::jsonrag
