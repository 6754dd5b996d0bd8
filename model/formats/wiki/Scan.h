#pragma once

#include "model/formats/wiki/ConflictCopies.h"
#include "model/formats/wiki/ListIndex.h"
#include "model/formats/wiki/MissingTargets.h"
#include "model/formats/wiki/PkIndex.h"
#include "model/formats/wiki/Snapshots.h"

namespace bindery::wiki {

/// A file that pk writes and then renames. One that is still there was cut off, or is being written right now.
struct TemporaryFile {
    std::string path;
    std::string intendedPath;
    std::int64_t pid = 0;
    bool writerIsAlive = false;
};

/// A page that says the same as another.
struct PageCopy {
    const Page* page = nullptr;
    const Page* original = nullptr;
    std::size_t incomingLinks = 0;
};

class Proposals;

/// Everything that one scan read of a wiki. Its members point at each other, so it never moves.
struct Scan final : Details {
    Scan() = default;
    Q_DISABLE_COPY_MOVE(Scan)

    Document open(const Inspection& inspection, const std::string& key) const override;

    /// Why conclusions about the whole store cannot be drawn, if they cannot.
    std::optional<QString> gap() const;
    /// From the bundle's root.
    std::vector<std::string> unlistedFolders() const;
    std::string inBundle(std::string_view name) const;
    const Page* findPage(std::string_view path) const;
    const LinkResolver& links() const { return *resolver; }

    /// Reads the store's past when it is first asked for.
    const Proposals& proposals(const Store& store) const;

    Dialect dialect = Dialect::Markdown;
    const Keeper* keeper = &bundleKeeper;
    /// The store only looks like pk's or like OKF, and has no marker of either. It may follow another tool's rules.
    bool isGuessed = false;
    std::string bundle;
    Listing listing;
    std::vector<Page> pages;
    /// The others were as an earlier scan had found them.
    std::size_t parsedPages = 0;
    PageView view;
    std::unique_ptr<LinkResolver> resolver;

    /// Every index that could be read. For pk that is the one at the bundle's root at most.
    std::vector<IndexFile> indexFiles;
    bool allIndexesRead = true;
    /// Unset unless this is a pk store whose index is readable or absent.
    std::optional<IndexComparison> pkIndex;
    std::vector<ListIndex> listIndexes;
    std::vector<SnapshotScope> snapshots;
    std::vector<TemporaryFile> temporaryFiles;
    std::vector<ConflictCopy> conflictCopies;
    MissingTargets missingTargets;
    std::vector<PageCopy> copies;
    /// Sorted.
    std::vector<std::string> unusedAttachments;
    PageView unlistedMemories;

private:
    mutable std::once_flag m_pastIsRead;
    mutable std::shared_ptr<const Proposals> m_proposals;
};

const Scan& scanOf(const Inspection& inspection);

} // namespace bindery::wiki
