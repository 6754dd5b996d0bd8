#pragma once

#include "model/io/ReadOnlyTree.h"
#include "model/store/Inspection.h"

#include <atomic>
#include <span>

namespace bindery {

/// The files that records were made from. No source leads outside the store's folder, or the project that holds it.
class SourceFiles
{
public:
    /// The folder above the store's is its project if `isInUsualPlace`, or if it has one of these entries.
    SourceFiles(const std::string& storeFolder, bool isInUsualPlace,
                std::initializer_list<std::string_view> projectMarkers);

    /// Whether it names a file at all, as opposed to an upload or nothing.
    static bool isPath(std::string_view source);
    bool hasProject() const { return m_bases.size() > 1; }
    /// It fails with EXDEV for a file outside the project, and with EFBIG once very much has been read.
    Result<std::string> read(std::string_view source) const;
    /// Fresh if the chunks, in order, are the text of the file; Stale if not; Missing if there is no such file.
    Freshness compare(std::string_view source, std::span<const std::string> chunks) const;

private:
    /// The folders that the application may have run in.
    std::vector<ReadOnlyTree> m_bases;
    mutable std::atomic<std::size_t> m_bytesRead = 0;
};

/// Whether overlapping chunks cover exactly this text. White space is ignored, since the cuts swallow some.
bool coverText(std::span<const std::string> chunks, std::string_view text);
/// Whether each chunk is somewhere in the text, in any order and apart from white space.
bool lieInText(std::span<const std::string> chunks, std::string_view text);

} // namespace bindery
