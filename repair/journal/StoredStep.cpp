#include "repair/journal/StoredStep.h"

#include "model/io/Paths.h"
#include "model/io/Text.h"

#include <QJsonArray>

#include <algorithm>

namespace bindery {
namespace {

using Operation = decltype(Step::operation);

/// Before version 4, every folder but an orphan came back only with the old rows of its database.
bool isIndependentFolder(const SetAside& setAside)
{
    return setAside.isFolder && !setAside.provenOrphan && !setAside.needsOldRows;
}

void addMembers(QJsonObject& object, const WriteFile& write)
{
    if (write.newFolders > 0)
        object["folders"] = static_cast<qint64>(write.newFolders);
    if (write.held() == nullptr)
        object["streamed"] = true;
}

void addMembers(QJsonObject& object, const SetAside& setAside)
{
    if (setAside.isFolder)
        object["files"] = static_cast<qint64>(setAside.files);
    if (setAside.isNested)
        object["nested"] = true;
    if (isIndependentFolder(setAside))
        object["independent"] = true;
    if (setAside.isStamped)
        object["stamped"] = true;
}

void addMembers(QJsonObject& object, const EditDatabase& edit)
{
    QJsonArray ignored;
    for (const auto& table : edit.ignoredTables)
        ignored.append(encodeBytes(table));
    if (!ignored.isEmpty())
        object["ignores"] = ignored;
}

std::optional<ContentHash> hashIn(const QJsonValue& value)
{
    return ContentHash::fromHex(value.toString().toStdString());
}

std::size_t countIn(const QJsonValue& value)
{
    return static_cast<std::size_t>(std::max<qint64>(value.toInteger(), 0));
}

std::optional<Operation> operationIn(const QJsonObject& object)
{
    const auto action = object["action"].toString();
    const auto after = hashIn(object["after"]);
    const bool isOrphan = object["orphan"].toBool();
    const DatabaseBackup backup{.copiesDatabase = !object.contains("keeps")};
    if ((action == "replace" || action == "create") && after) {
        WriteFile write{.after = *after, .newFolders = countIn(object["folders"])};
        if (object["streamed"].toBool())
            write.content = WriteFile::Streamed();
        return write;
    }
    if (action == "set-aside")
        return SetAside{.provenOrphan = isOrphan, .isStamped = object["stamped"].toBool()};
    if (action == "set-aside-folder")
        return SetAside{.provenOrphan = isOrphan,
                        .isFolder = true,
                        .needsOldRows = !isOrphan && !object["independent"].toBool(),
                        .isNested = object["nested"].toBool(),
                        .files = countIn(object["files"])};
    if (action == "keep")
        return Keep();
    if (action == "clear-lock")
        return ClearLock();
    if (action == "replay-log")
        return ReplayLog{backup};
    if (action != "edit-database")
        return std::nullopt;
    EditDatabase edit{.vacuums = object["keeps"] == "nothing", .after = after, .backup = backup};
    for (const auto table : object["ignores"].toArray())
        edit.ignoredTables.insert(decodeBytes(table));
    return edit;
}

} // namespace

QString encodeBytes(const std::string& bytes)
{
    return QString::fromLatin1(QByteArray::fromStdString(bytes).toPercentEncoding("/ #"));
}

std::string decodeBytes(const QJsonValue& value)
{
    return percentDecoded(value.toString().toStdString());
}

QJsonObject storedFormOf(const JournalEntry::LoggedStep& logged)
{
    const auto& step = logged.step;
    const auto hex = [](const std::optional<ContentHash>& hash) {
        return hash ? QJsonValue(QString::fromStdString(hash->hex())) : QJsonValue();
    };
    QJsonObject object{{"action", step.action()},
                       {"path", encodeBytes(logged.storedPath.empty() ? step.path : logged.storedPath)},
                       {"before", hex(step.before)},
                       {"after", hex(step.after())},
                       {"bytes", static_cast<qint64>(step.bytes)},
                       {"orphan", step.isProvenOrphan()},
                       {"problem", logged.problem},
                       {"skipped", logged.skipped},
                       {"purged", logged.purged}};
    if (step.grouping != Grouping::Alone)
        object["group"] = step.grouping == Grouping::Member ? "member" : "keystone";
    if (step.order != Order::Free)
        object["order"] = step.order == Order::Commit ? "commit" : "prerequisite";
    if (step.databaseBackup() != nullptr && !step.copiesDatabase())
        object["keeps"] = step.changesData() ? "rows" : "nothing";
    if (const auto* write = step.as<WriteFile>())
        addMembers(object, *write);
    if (const auto* setAside = step.as<SetAside>())
        addMembers(object, *setAside);
    if (const auto* edit = step.as<EditDatabase>())
        addMembers(object, *edit);
    return object;
}

std::optional<JournalEntry::LoggedStep> stepFromStoredForm(const QJsonObject& object)
{
    auto operation = operationIn(object);
    if (!operation)
        return std::nullopt;
    Step step{std::move(*operation), decodeBytes(object["path"]), hashIn(object["before"]), countIn(object["bytes"])};
    if (object.contains("group")) {
        if (!step.is<WriteFile>() && !step.is<SetAside>())
            return std::nullopt;
        step.grouping = object["group"] == "keystone" ? Grouping::Keystone : Grouping::Member;
    }
    if (object.contains("order")) {
        if (!step.is<WriteFile>() && !step.is<SetAside>())
            return std::nullopt;
        step.order = object["order"] == "commit" ? Order::Commit : Order::Prerequisite;
    }
    const bool isSkipped = object["skipped"].toBool();
    // On a full disk, an edit is passed over before its rows have been looked at.
    const bool needsBefore = !step.is<WriteFile>() && !(step.is<EditDatabase>() && isSkipped);
    if (object["action"] != step.action() || (needsBefore && !step.before) || !isPlainPath(step.path))
        return std::nullopt;
    return JournalEntry::LoggedStep{std::move(step), escapedForDisplay(object["problem"].toString().toStdString()),
                                    isSkipped, object["purged"].toBool()};
}

int versionFor(const Step& step)
{
    if (step.order != Order::Free || step.isStamped())
        return 5;
    const auto* setAside = step.as<SetAside>();
    const bool isStreamed = step.is<WriteFile>() && step.get<WriteFile>().held() == nullptr;
    const bool isForDatabase = step.databaseBackup() != nullptr;
    if (step.grouping != Grouping::Alone || isStreamed || (isForDatabase && !step.copiesDatabase())
        || (setAside != nullptr && (setAside->isNested || isIndependentFolder(*setAside))))
        return 4;
    if (isForDatabase || step.movesFolder())
        return 3;
    return step.changesData() ? 1 : 2;
}

} // namespace bindery
