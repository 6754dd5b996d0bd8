#include "model/formats/jsonrag/LockStatus.h"

#include "model/Tr.h"
#include "model/codecs/JsonText.h"
#include "model/formats/jsonrag/Names.h"
#include "model/io/Paths.h"

#include <algorithm>

namespace bindery::jsonrag {
namespace {

using Role = LockEntry::Role;

Role roleOf(std::string_view name)
{
    if (name == ownerName)
        return Role::Owner;
    if (isPrefixAndUuid(name, releasingPrefix) || isPrefixAndUuid(name, recoveringPrefix))
        return Role::Marker;
    if (name.ends_with(leaseSuffix))
        return Role::Lease;
    return isPrefixAndUuid(name, temporaryPrefix) ? Role::Temporary : Role::Foreign;
}

Result<> readOwner(const ReadOnlyTree& tree, LockStatus& look)
{
    constexpr std::size_t longest = 4096;
    constexpr std::uint64_t largestTime = (std::uint64_t{1} << 53U) - 1;
    auto source = std::ranges::find(look.entries, Role::Owner, &LockEntry::role);
    source = source != look.entries.end() ? source : std::ranges::find(look.entries, Role::Marker, &LockEntry::role);
    if (source == look.entries.end() || source->status.kind != FileKind::Regular)
        return {};
    const auto text = tree.readStart(joinPath(look.name, source->name), longest + 1);
    BINDERY_TRY(text);
    look.ownerText = text->size() > longest || firstInvalidUtf8(*text) ? "" : *text;
    const auto owner = json::object(*look.ownerText).value_or(json::Object());
    const auto token = json::string(owner["token"]).value_or("");
    if (const auto created = json::count(owner["createdAtMs"]);
        isRandomUuid(token) && created && *created <= largestTime) {
        look.token = token;
        look.createdAt = static_cast<std::int64_t>(*created);
    }
    return {};
}

bool isFreshLease(const LockEntry& entry, std::int64_t now)
{
    return entry.role == Role::Lease && entry.status.modified > now - staleAfterMilliseconds;
}

/// Fails as absent if something vanishes under it. A look with the state Free found no entry at all.
Result<LockStatus> gather(const ReadOnlyTree& tree, const std::string& name, std::int64_t now)
{
    constexpr std::size_t mostEntries = 100'000;
    const auto status = tree.status(name);
    if (!status && status.error().isAbsent())
        return LockStatus{name};
    BINDERY_TRY(status);
    LockStatus look{.name = name, .state = LockState::Unknown, .status = *status};
    if (status->kind != FileKind::Folder)
        return look;
    const auto entries = tree.list(name, mostEntries + 1);
    BINDERY_TRY(entries);
    if (entries->size() > mostEntries)
        return failure(name, Tr::tr("It holds more than 100,000 entries"), EFBIG);
    for (const auto& entry : *entries) {
        const auto found = tree.status(joinPath(name, entry.name));
        BINDERY_TRY(found);
        auto& added = look.entries.emplace_back(entry.name, roleOf(entry.name), *found);
        if (added.role == Role::Temporary && found->kind == FileKind::Folder) {
            const auto inner = tree.list(joinPath(name, entry.name), 1);
            added.isEmptyFolder = inner && inner->empty();
        }
    }
    std::ranges::sort(look.entries, std::less(), &LockEntry::name);
    // A fresh lease proves a live owner, even one whose record we may not read.
    const bool isLive =
        std::ranges::any_of(look.entries, [now](const auto& entry) { return isFreshLease(entry, now); });
    if (const auto read = readOwner(tree, look); !read && (read.error().isAbsent() || !isLive))
        return std::unexpected(read.error());
    if (tree.status(name) != *status)
        return failure(name, {}, ENOENT);
    return look;
}

bool isOwnLease(const LockStatus& look, const LockEntry& entry)
{
    return entry.role == Role::Lease && (look.token.empty() || entry.name == look.token + std::string(leaseSuffix));
}

/// What keeps veryfront from ever cleaning the directory up: a stable word and a sentence.
std::pair<std::string_view, QString> findWedge(const LockStatus& look)
{
    if (look.status.kind != FileKind::Folder)
        return {"not-directory", Tr::tr("It is a file or a link, and not a directory.")};
    std::size_t owners = 0;
    for (const auto& entry : look.entries) {
        const auto name = excerpt(entry.name);
        owners += entry.role == Role::Owner || entry.role == Role::Marker ? 1U : 0U;
        if (entry.role == Role::Foreign)
            return {"unknown-entry",
                    Tr::tr("It holds “%1”, which veryfront does not know and will not delete.").arg(name)};
        if (entry.role == Role::Lease && !isOwnLease(look, entry))
            return {"unknown-entry", Tr::tr("It holds “%1”, a lease that is not its owner's.").arg(name)};
        if ((entry.status.kind == FileKind::Folder && !entry.isEmptyFolder)
            || (entry.status.kind != FileKind::Regular && entry.role != Role::Temporary))
            return {"entry-not-file", Tr::tr("“%1” in it is not a plain file.").arg(name)};
    }
    if (owners > 1)
        return {"several-owners", Tr::tr("It holds more than one record of its owner.")};
    return {};
}

void judge(LockStatus& look, std::int64_t now)
{
    std::optional<std::int64_t> newestLease;
    bool hasOwnLease = false;
    for (const auto& entry : look.entries) {
        if (entry.role == Role::Lease)
            newestLease = std::max(newestLease, std::optional(entry.status.modified));
        hasOwnLease = hasOwnLease || isOwnLease(look, entry);
    }
    const auto [cause, wedge] = findWedge(look);
    // Until its lease is written, a lock goes by its owner's time or its own.
    const auto born = hasOwnLease || look.status.kind != FileKind::Folder
                          ? std::nullopt
                          : std::optional(look.createdAt.value_or(look.status.modified));
    const auto isFresh = [now](std::optional<std::int64_t> time) { return time > now - staleAfterMilliseconds; };
    const bool isFromFuture = born > now + staleAfterMilliseconds;
    if (isFresh(newestLease) || (isFresh(born) && !isFromFuture)) {
        look.state = LockState::Held;
        look.staleAt = std::max(newestLease, isFromFuture ? std::nullopt : born).value_or(now) + staleAfterMilliseconds;
        look.reason = isFresh(newestLease) ? Tr::tr("A lease in it is less than a minute old.")
                                           : Tr::tr("It was made less than a minute ago.");
        if (newestLease > now + staleAfterMilliseconds)
            look.reason =
                Tr::tr("A lease in it is dated in the future, so a clock is wrong. It counts as fresh until then.");
        if (!wedge.isEmpty())
            look.reason = Tr::tr("%1 It will be wedged afterwards. %2").arg(look.reason, wedge);
    } else if (!wedge.isEmpty() || isFromFuture) {
        look.state = LockState::Wedged;
        look.cause = wedge.isEmpty() ? "future" : cause;
        look.reason = wedge.isEmpty()
                          ? Tr::tr("It has no lease and is dated in the future, so veryfront waits for it in vain.")
                          : wedge;
    } else {
        look.state = LockState::Stale;
        look.reason = Tr::tr("Nothing in it has been renewed for over a minute.");
    }
}

QDateTime timeOf(std::int64_t milliseconds)
{
    return QDateTime::fromMSecsSinceEpoch(milliseconds, Qt::UTC);
}

LockPart partOf(const LockStatus& look, const LockEntry& entry, const QDateTime& time)
{
    const auto path = joinPath(look.name, entry.name);
    if (entry.role == Role::Lease)
        return {Tr::tr("Lease"), path, time, isOwnLease(look, entry) ? QString() : Tr::tr("Not the owner's")};
    if (entry.role == Role::Temporary)
        return {Tr::tr("Temporary file"), path, time, sizeText(entry.status.size)};
    if (entry.role == Role::Foreign)
        return {Tr::tr("Unknown entry"), path, time, Tr::tr("Blocks the clean-up")};
    return {entry.role == Role::Owner ? Tr::tr("Owner") : Tr::tr("Owner, while leaving"), path,
            look.createdAt ? timeOf(*look.createdAt) : time,
            look.token.empty() ? Tr::tr("Cannot be understood")
                               : Tr::tr("Token %1").arg(escapedForDisplay(look.token))};
}

void addParts(LockReport& report, const LockStatus& look, const QString& what)
{
    constexpr std::size_t mostParts = 200;
    if (look.state == LockState::Free)
        return;
    report.evidence << Tr::tr("%1 exists. %2").arg(escapedForDisplay(look.name), look.reason);
    report.parts.push_back({what, look.name, timeOf(look.status.modified)});
    for (const auto& entry : look.entries) {
        if (report.parts.size() < mostParts || entry.role != Role::Temporary)
            report.parts.push_back(partOf(look, entry, timeOf(entry.status.modified)));
    }
}

} // namespace

ContentHash LockStatus::fingerprint() const
{
    const auto describe = [](const FileStatus& file) {
        return std::to_string(file.inode) + ' ' + std::to_string(file.size) + ' '
               + std::to_string(file.modifiedNanoseconds) + '\0';
    };
    // Some file systems give a directory a new time when it moves. Its entries tell all that its time would.
    auto text = status.kind == FileKind::Folder ? std::to_string(status.inode) + '\0' : describe(status);
    for (const auto& entry : entries)
        text.append(entry.name).append("/").append(describe(entry.status));
    return ContentHash::of(text + ownerText.value_or("-"));
}

std::uint64_t LockStatus::bytes() const
{
    std::uint64_t total = status.kind == FileKind::Regular ? status.size : 0;
    for (const auto& entry : entries)
        total += entry.status.kind == FileKind::Regular ? entry.status.size : 0;
    return total;
}

LockStatus lookAtLock(const ReadOnlyTree& tree, const std::string& name, std::int64_t now)
{
    constexpr int mostTries = 8;
    for (int tries = 0; tries < mostTries; ++tries) {
        auto look = gather(tree, name, now);
        if (!look && look.error().isAbsent())
            continue;
        if (!look)
            return {name, LockState::Unknown, Tr::tr("It cannot be examined. %1.").arg(look.error().cause)};
        if (look->state != LockState::Free)
            judge(*look, now);
        return std::move(*look);
    }
    return {.name = name,
            .state = LockState::Held,
            .reason = Tr::tr("It changes as fast as it can be looked at."),
            .staleAt = now + staleAfterMilliseconds};
}

LockReport reportLocks(const LockStatus& lock, const LockStatus& recovery)
{
    LockReport report{LockState::Free, Tr::tr("No program holds the lock. Releases before 0.1.1190 never take it, so "
                                              "one of those could still be running.")};
    addParts(report, lock, Tr::tr("Lock directory"));
    addParts(report, recovery, Tr::tr("Recovery directory"));
    const auto either = [&](LockState state) { return lock.state == state || recovery.state == state; };
    const auto reasonFor = [&](LockState state) { return (lock.state == state ? lock : recovery).reason; };
    if (either(LockState::Held)) {
        report.state = LockState::Held;
        report.explanation =
            Tr::tr("A program is using this store, or was until a moment ago. %1").arg(reasonFor(LockState::Held));
        report.advice << Tr::tr("Stop the application that uses veryfront, or wait until it has finished.");
        report.quietAt = timeOf(std::max(lock.staleAt, recovery.staleAt));
    } else if (either(LockState::Unknown)) {
        report.state = LockState::Unknown;
        report.explanation = Tr::tr("Nobody can tell who has the lock. %1").arg(reasonFor(LockState::Unknown));
    } else if (either(LockState::Wedged)) {
        report.state = LockState::Wedged;
        report.explanation = Tr::tr("veryfront can never take this lock again, so even its reads fail. %1")
                                 .arg(reasonFor(LockState::Wedged));
    } else if (either(LockState::Stale)) {
        report.state = LockState::Stale;
        report.explanation = Tr::tr("The program that held the lock died. veryfront would clear it at its next "
                                    "request, and delete any unsaved update in it.");
    } else {
        report.evidence << Tr::tr("Neither %1 nor its recovery directory exists.").arg(escapedForDisplay(lock.name));
    }
    return report;
}

} // namespace bindery::jsonrag
