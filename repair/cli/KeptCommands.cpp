#include "repair/cli/KeptCommands.h"

#include "model/Tr.h"
#include "model/discovery/Forgetting.h"
#include "model/io/Paths.h"
#include "model/store/Formats.h"
#include "repair/cli/JsonReport.h"
#include "repair/examine/KeptCopies.h"
#include "repair/execute/Erasing.h"

#include <QJsonArray>

#include <algorithm>

namespace bindery::cli {
namespace {

QJsonObject copyJson(const KeptCopy& copy)
{
    QJsonObject object{{"id", jsonText(copy.id)},
                       {"kind", copy.kindId()},
                       {"store", jsonText(locationOf(copy.store))},
                       {"format", copy.store.format.empty() ? QJsonValue() : jsonText(copy.store.format)},
                       {"gone", copy.isGone},
                       {"path", jsonText(copy.path)},
                       {"bytes", static_cast<qint64>(copy.bytes)}};
    QJsonArray versions;
    for (const auto& checkpoint : copy.series.checkpoints)
        versions.append(QJsonObject{{"id", jsonText(copy.versionOf(checkpoint))},
                                    {"time", checkpoint.time.toString(Qt::ISODateWithMs)},
                                    {"items", static_cast<qint64>(checkpoint.items)}});
    object["versions"] = versions;
    return object;
}

QStringList keptText(const KeptList& list)
{
    QStringList lines;
    QString heading;
    for (const auto& copy : list.copies) {
        if (std::exchange(heading, copy.storeText()) != copy.storeText())
            lines << heading;
        lines << QStringList{{}, escapedForDisplay(copy.id), sizeText(copy.bytes).rightJustified(10), copy.label()}
                     .join("  ");
        // The checkpoints of a store that exists have shorter names, which `versions` lists.
        for (const auto& checkpoint : copy.isGone ? copy.series.checkpoints : std::vector<Checkpoint>())
            lines << QStringList{"    ", escapedForDisplay(copy.versionOf(checkpoint)), timeText(checkpoint.time),
                                 Tr::tr("%n item(s).", nullptr, plural(checkpoint.items))}
                         .join("  ");
    }
    if (lines.isEmpty())
        return {Tr::tr("Bindery keeps no copies.")};
    return lines << QString()
                 << Tr::tr("Bindery keeps %1. To erase one of these: bindery-cli kept --erase ID")
                        .arg(sizeText(list.bytes()));
}

Reply eraseAll(const std::vector<KeptCopy>& copies, const Store& store, const Environment& environment)
{
    Outcome total;
    for (const auto& copy : copies) {
        const auto outcome = erase(copy, environment);
        total.freedBytes += outcome.freedBytes;
        if (outcome.status != Outcome::Status::Done && outcome.status != Outcome::Status::NothingToDo)
            return outcomeReply(store, outcome);
    }
    total.message = Tr::tr("Freed %1.").arg(sizeText(total.freedBytes));
    return outcomeReply(store, total);
}

std::optional<Store> findFirstRenamed(FileSystem& fileSystem, const std::vector<Store>& former)
{
    for (const auto& store : former) {
        if (auto renamed = findRenamedStore(fileSystem, store))
            return renamed;
    }
    return std::nullopt;
}

} // namespace

Reply kept(const Arguments& arguments, const Environment& environment)
{
    const auto list = listKeptCopies(environment.fileSystem);
    if (!arguments.erase.empty()) {
        const auto copy = std::ranges::find(list.copies, arguments.erase, &KeptCopy::id);
        if (copy == list.copies.end())
            return errorReply(ExitStatus::BadUsage, "kept.unknown",
                              Tr::tr("Bindery keeps nothing called “%1”. “kept” lists the ids.")
                                  .arg(escapedForDisplay(arguments.erase)));
        return eraseAll({*copy}, copy->store, environment);
    }
    Reply reply{ExitStatus::Done, {{"bytes", static_cast<qint64>(list.bytes())}}, keptText(list)};
    QJsonArray copies;
    std::ranges::transform(list.copies, std::back_inserter(copies), copyJson);
    reply.json["copies"] = copies;
    if (list.problem) {
        reply.json["problem"] = *list.problem;
        reply.text << *list.problem;
    }
    return reply;
}

Reply forget(const Store& store, const Environment& environment)
{
    const auto forgotten = forgetStore(store);
    if (!forgotten)
        return errorReply(ExitStatus::Failed, "history.unreadable", Tr::tr("%1.").arg(forgotten.error().text()));
    Reply reply{ExitStatus::Done, storeJson(store), {forgotten->sentence()}};
    if (std::ranges::any_of(listKeptCopies(environment.fileSystem).copies,
                            [&](const KeptCopy& copy) { return locationOf(copy.store) == locationOf(store); }))
        reply.text << Tr::tr("Backups of repairs, or copies of another store at this path, remain. “kept” lists them.");
    reply.json["checkpoints"] = static_cast<qint64>(forgotten->checkpoints);
    reply.json["searchIndex"] = forgotten->hadSearchIndex;
    reply.json["maps"] = forgotten->hadMaps;
    return reply;
}

Reply purge(const Store& store, const Environment& environment)
{
    auto reply = outcomeReply(store, Executor(store, environment).purge());
    if (!backupsLeftAt(environment.fileSystem, locationOf(store)).empty())
        reply.text << Tr::tr("The backups of an earlier store at this path remain. “kept” lists them.");
    return reply;
}

std::optional<Reply> eraseForGone(const Arguments& arguments, const Environment& environment)
{
    const auto former = formerStoresAt(environment.fileSystem, arguments.path, arguments.format);
    const auto renamed = findFirstRenamed(environment.fileSystem, former);
    if (arguments.command == "forget")
        return former.empty() ? std::nullopt : std::optional(forget(renamed.value_or(former.front()), environment));
    if (renamed)
        return purge(*renamed, environment);
    const auto backups = backupsLeftAt(environment.fileSystem, resolvedPath(arguments.path));
    if (!backups.empty())
        return eraseAll(backups, backups.front().store, environment);
    if (former.empty())
        return std::nullopt;
    return outcomeReply(former.front(), {Outcome::Status::NothingToDo, Tr::tr("There is nothing to purge.")});
}

std::optional<Store> findStoreMeant(const Arguments& arguments, const Environment& environment)
{
    // At a new path, the store gets the format and layout that the checkpoint records.
    if (const auto& version = arguments.repair.selection.version; version.starts_with(keptPrefix)) {
        if (const auto found = findKeptCheckpoint(version))
            return storeAtNewPath(found->first.store, resolvedPath(arguments.path));
    }
    return findFormerStore(environment.fileSystem, arguments.path, arguments.format);
}

QString whatIsLeftAt(const std::string& path, const Environment& environment)
{
    auto& fileSystem = environment.fileSystem;
    if (const auto renamed = findFirstRenamed(fileSystem, formerStoresAt(fileSystem, path, {})))
        return Tr::tr("The store that was there is now “%1”.").arg(escapedForDisplay(locationOf(*renamed)));
    return findFormerStore(fileSystem, path, {})
               ? Tr::tr("Bindery keeps copies of the store that was there. “versions” and “kept” list them.")
               : QString();
}

} // namespace bindery::cli
