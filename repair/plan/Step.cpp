#include "repair/plan/Step.h"

#include "model/Tr.h"
#include "model/io/FolderStamp.h"
#include "model/io/Text.h"

namespace bindery {

Step Step::write(std::string path, std::optional<std::string> oldContent, std::string newContent)
{
    return {.kind = Kind::Write,
            .path = std::move(path),
            .before = oldContent ? std::optional(ContentHash::of(*oldContent)) : std::nullopt,
            .after = ContentHash::of(newContent),
            .bytes = newContent.size(),
            .oldContent = std::move(oldContent).value_or(""),
            .newContent = std::move(newContent)};
}

Step Step::setAside(std::string path, ContentHash hash, std::uint64_t bytes, bool provenOrphan)
{
    return {
        .kind = Kind::SetAside, .path = std::move(path), .before = hash, .bytes = bytes, .provenOrphan = provenOrphan};
}

Step Step::setAside(std::string path, const FolderStamp& stamp, bool provenOrphan)
{
    auto step = setAside(std::move(path), stamp.hash(), stamp.bytes(), provenOrphan);
    step.isFolder = true;
    step.files = stamp.entries.size();
    return step;
}

Step Step::keep(std::string path, std::string content)
{
    return {.kind = Kind::Keep,
            .path = std::move(path),
            .before = ContentHash::of(content),
            .bytes = content.size(),
            .oldContent = std::move(content)};
}

Step Step::clearLock(std::string path, ContentHash fingerprint, std::uint64_t bytes)
{
    return {.kind = Kind::ClearLock, .path = std::move(path), .before = fingerprint, .bytes = bytes};
}

Step Step::database(std::string path, std::vector<Query> queries)
{
    return {.kind = Kind::Database, .path = std::move(path), .queries = std::move(queries)};
}

bool Step::changesData() const
{
    return kind == Kind::Write || kind == Kind::SetAside || (kind == Kind::Database && !onlyCompacts());
}

std::uint64_t Step::reclaimedBytes() const
{
    if (kind == Kind::Replay)
        return copiesDatabase || growth >= 0 ? 0 : static_cast<std::uint64_t>(-growth);
    return kind == Kind::SetAside || kind == Kind::Database ? bytes - sharedBytes : 0;
}

QString Step::action() const
{
    if (kind == Kind::Replay || kind == Kind::Database)
        return kind == Kind::Replay ? "replay-log" : "edit-database";
    if (!changesData())
        return kind == Kind::Keep ? "keep" : "clear-lock";
    if (kind == Kind::SetAside)
        return isFolder ? "set-aside-folder" : "set-aside";
    return before ? "replace" : "create";
}

QString Step::describe() const
{
    if (kind == Kind::Keep)
        return Tr::tr("Keep a copy of %1 (%2)").arg(escapedForDisplay(path), sizeText(bytes));
    if (kind == Kind::ClearLock)
        return Tr::tr("Move the lock %1 into quarantine").arg(escapedForDisplay(path));
    if (kind == Kind::Replay)
        return (copiesDatabase ? Tr::tr("Copy %1 with its log (%2), then let SQLite settle the log")
                               : Tr::tr("Let SQLite write the log (%2) into %1"))
            .arg(escapedForDisplay(path), sizeText(bytes));
    if (onlyCompacts())
        return Tr::tr("Compact %1").arg(escapedForDisplay(path));
    if (kind == Kind::Database && (vacuums || bytes > 0))
        return Tr::tr("Change rows of %1 in one transaction, then compact it").arg(escapedForDisplay(path));
    if (kind == Kind::Database)
        return Tr::tr("Change rows of %1 in one transaction").arg(escapedForDisplay(path));
    if (kind == Kind::SetAside)
        return (isFolder ? Tr::tr("Set aside the folder %1 (%2)") : Tr::tr("Set aside %1 (%2)"))
            .arg(escapedForDisplay(path), sizeText(bytes));
    return (before ? Tr::tr("Change %1") : Tr::tr("Create %1")).arg(escapedForDisplay(path));
}

std::vector<AlignedRow> Step::rows() const
{
    if (kind != Kind::Write)
        return {};
    if (readable == nullptr)
        return alignLines(oldContent, newContent);
    return alignLines(before ? readable(oldContent) : "", readable(newContent));
}

} // namespace bindery
