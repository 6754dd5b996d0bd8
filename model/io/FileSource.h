#pragma once

#include "model/io/ReadOnlyTree.h"

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>

namespace bindery {

/// The files of a store as they are or once were, by their path from its root. Safe on any thread.
class FileSource
{
public:
    /// Says by its name whether to look into a folder.
    using Enter = std::function<bool(std::string_view name)>;
    using Visit = std::function<void(std::size_t index, const Result<std::string_view>& bytes)>;

    virtual ~FileSource() = default;
    /// The files at any depth below `folder`, in no order. It fails if any folder cannot be listed.
    virtual Result<std::vector<FolderEntry>> list(const std::string& folder, const Enter& enter) const = 0;
    virtual Result<std::string> read(const std::string& path) const = 0;
    /// The absolute path of a file that lies on disk as it is, for what is too large to be read whole.
    virtual std::optional<std::string> locate(const std::string& /*path*/) const { return std::nullopt; }
    /// For a located file that is only temporary: it lasts for as long as this is held.
    virtual std::shared_ptr<const void> keeperOf(const std::string& /*path*/) const { return nullptr; }
    /// Reads listed files, perhaps on several threads at once.
    virtual void readEach(std::span<const FolderEntry> files, const Visit& visit) const;
};

Result<std::shared_ptr<const FileSource>> filesOnDisk(const std::string& root);

/// What a file held.
struct Replacement {
    /// Empty for a file or folder that did not exist.
    std::function<Result<std::string>()> load;
    /// As FileSource::locate() and FileSource::keeperOf().
    std::optional<std::string> place;
    std::shared_ptr<const void> keeper;
};
/// The files of `base`, except for these.
std::shared_ptr<const FileSource> withReplacements(std::shared_ptr<const FileSource> base,
                                                   std::map<std::string, Replacement> replacements);

} // namespace bindery
