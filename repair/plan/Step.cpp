#include "repair/plan/Step.h"

#include "model/Tr.h"
#include "model/io/FolderStamp.h"
#include "model/io/Text.h"

namespace bindery {
namespace {

template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

QString describeWrite(const Step& step, const WriteFile& write)
{
    const auto path = escapedForDisplay(step.path);
    if (step.comesBackUnchanged())
        return Tr::tr("Take %1 away meanwhile, and put it back unchanged").arg(path);
    const auto* streamed = std::get_if<WriteFile::Streamed>(&write.content);
    if (streamed == nullptr)
        return (step.before ? Tr::tr("Change %1") : Tr::tr("Create %1")).arg(path);
    const auto text =
        (step.before ? Tr::tr("Write %1 anew (%2)") : Tr::tr("Create %1 (%2)")).arg(path, sizeText(step.bytes));
    return streamed->summary.isEmpty() ? text : Tr::tr("%1: %2").arg(text, streamed->summary);
}

QString describeEdit(const Step& step, const EditDatabase& edit)
{
    const auto path = escapedForDisplay(step.path);
    if (edit.onlyCompacts())
        return Tr::tr("Compact %1").arg(path);
    // The journal does not say that an edit of rows also compacted, but only such an edit has a size.
    if (edit.vacuums || step.bytes > 0)
        return Tr::tr("Change rows of %1 in one transaction, then compact it").arg(path);
    return Tr::tr("Change rows of %1 in one transaction").arg(path);
}

} // namespace

Result<> WriteFile::produce(const Sink& sink) const
{
    return held() != nullptr ? sink(held()->newBytes) : std::get<Streamed>(content).produce(sink);
}

Step Step::write(std::string path, std::optional<std::string> oldContent, std::string newContent)
{
    const auto before = oldContent ? std::optional(ContentHash::of(*oldContent)) : std::nullopt;
    const auto after = ContentHash::of(newContent);
    const auto bytes = newContent.size();
    return {WriteFile{after, WriteFile::Held{std::move(oldContent).value_or(""), std::move(newContent)}},
            std::move(path), before, bytes};
}

Step Step::setAside(std::string path, ContentHash hash, std::uint64_t bytes, bool provenOrphan)
{
    return {SetAside{.provenOrphan = provenOrphan}, std::move(path), hash, bytes};
}

Step Step::setAside(std::string path, const FolderStamp& stamp, bool provenOrphan)
{
    return {
        SetAside{
            .provenOrphan = provenOrphan, .isFolder = true, .isNested = !stamp.hasOnlyFiles(), .files = stamp.files()},
        std::move(path), stamp.hash(), stamp.bytes()};
}

Step Step::setAsideStamped(std::string path, const FileStatus& status, bool provenOrphan)
{
    return {SetAside{.provenOrphan = provenOrphan, .isStamped = true}, std::move(path), stampOf(status), status.size};
}

Step Step::keep(std::string path, std::string content)
{
    const auto hash = ContentHash::of(content);
    const auto bytes = content.size();
    return {Keep{std::move(content)}, std::move(path), hash, bytes};
}

Step Step::clearLock(std::string path, ContentHash fingerprint, std::uint64_t bytes)
{
    return {ClearLock{}, std::move(path), fingerprint, bytes};
}

Step Step::database(std::string path, std::vector<Query> queries)
{
    return {EditDatabase{std::move(queries)}, std::move(path)};
}

std::optional<ContentHash> Step::after() const
{
    if (const auto* write = as<WriteFile>())
        return write->after;
    return is<EditDatabase>() ? get<EditDatabase>().after : std::nullopt;
}

const DatabaseBackup* Step::databaseBackup() const
{
    if (const auto* replay = as<ReplayLog>())
        return &replay->backup;
    return is<EditDatabase>() ? &get<EditDatabase>().backup : nullptr;
}

bool Step::changesData() const
{
    return is<WriteFile>() || is<SetAside>() || (is<EditDatabase>() && !onlyCompacts());
}

bool Step::vacuums() const
{
    return is<EditDatabase>() && get<EditDatabase>().vacuums;
}

bool Step::onlyCompacts() const
{
    return is<EditDatabase>() && get<EditDatabase>().onlyCompacts();
}

bool Step::copiesDatabase() const
{
    const auto* backup = databaseBackup();
    return backup != nullptr && backup->copiesDatabase;
}

bool Step::isProvenOrphan() const
{
    return is<SetAside>() && get<SetAside>().provenOrphan;
}

bool Step::movesFolder() const
{
    return is<SetAside>() && get<SetAside>().isFolder;
}

bool Step::isStamped() const
{
    return is<SetAside>() && get<SetAside>().isStamped;
}

bool Step::needsOldRows() const
{
    return is<SetAside>() && get<SetAside>().needsOldRows;
}

std::size_t Step::files() const
{
    return is<SetAside>() ? get<SetAside>().files : 1;
}

std::uint64_t Step::reclaimedBytes() const
{
    if (const auto* replay = as<ReplayLog>())
        return copiesDatabase() || replay->backup.growth >= 0 ? 0 : static_cast<std::uint64_t>(-replay->backup.growth);
    if (const auto* setAside = as<SetAside>())
        return bytes - setAside->sharedBytes;
    return is<EditDatabase>() ? bytes : 0;
}

bool Step::isPurgedOnRequest() const
{
    const auto* backup = databaseBackup();
    return isProvenOrphan() || (backup != nullptr && backup->goesWithPurge)
           || (is<WriteFile>() && get<WriteFile>().spareBytes);
}

QString Step::action() const
{
    return std::visit(Overloaded{[&](const WriteFile&) { return before ? "replace" : "create"; },
                                 [](const SetAside& it) { return it.isFolder ? "set-aside-folder" : "set-aside"; },
                                 [](const Keep&) { return "keep"; }, [](const ClearLock&) { return "clear-lock"; },
                                 [](const ReplayLog&) { return "replay-log"; },
                                 [](const EditDatabase&) { return "edit-database"; }},
                      operation);
}

std::string Step::identity() const
{
    const auto hex = [](const std::optional<ContentHash>& hash) { return hash ? hash->hex() : "-"; };
    const auto timeless = is<WriteFile>() ? get<WriteFile>().timeless : std::nullopt;
    auto text = action().toStdString() + '\0' + path + '\0' + hex(before) + hex(timeless ? timeless : after())
                + (isProvenOrphan() ? "orphan" : "") + (vacuums() ? "vacuum" : "")
                + (grouping == Grouping::Member ? "member" : "") + (grouping == Grouping::Keystone ? "keystone" : "")
                + '\0';
    if (const auto* edit = as<EditDatabase>()) {
        for (const auto& [sql, rows] : edit->queries) {
            text += sql + '\0';
            for (const auto& row : rows)
                text += ContentHash::of(row).hex();
        }
    }
    return text;
}

QString Step::describe() const
{
    const auto name = escapedForDisplay(path);
    const auto withSize = [&](const QString& text) { return text.arg(name, sizeText(bytes)); };
    return std::visit(
        Overloaded{
            [&](const WriteFile& write) { return describeWrite(*this, write); },
            [&](const SetAside& it) {
                return withSize(it.isFolder ? Tr::tr("Set aside the folder %1 (%2)") : Tr::tr("Set aside %1 (%2)"));
            },
            [&](const Keep&) { return withSize(Tr::tr("Keep a copy of %1 (%2)")); },
            [&](const ClearLock&) { return Tr::tr("Move the lock %1 into quarantine").arg(name); },
            [&](const ReplayLog&) {
                return withSize(copiesDatabase() ? Tr::tr("Copy %1 with its log (%2), then let SQLite settle the log")
                                                 : Tr::tr("Let SQLite write the log (%2) into %1"));
            },
            [&](const EditDatabase& edit) { return describeEdit(*this, edit); }},
        operation);
}

std::vector<AlignedRow> Step::rows() const
{
    const auto* write = as<WriteFile>();
    const auto* held = write != nullptr ? write->held() : nullptr;
    if (held == nullptr)
        return {};
    if (write->readable == nullptr)
        return alignLines(held->oldBytes, held->newBytes);
    return alignLines(before ? write->readable(held->oldBytes) : "", write->readable(held->newBytes));
}

} // namespace bindery
