#include "repair/journal/JournalEntry.h"

#include "model/Tr.h"
#include "model/io/Paths.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace bindery {
namespace {

QStringList stateIds()
{
    return {"applying", "applied", "rolled-back", "undoing", "undone", "partly-undone", "damaged", "newer"};
}

/// Paths need not be UTF-8, and JSON must be.
QString encodeBytes(const std::string& bytes)
{
    return QString::fromLatin1(QByteArray::fromStdString(bytes).toPercentEncoding("/ #"));
}

std::string decodeBytes(const QJsonValue& value)
{
    return percentDecoded(value.toString().toStdString());
}

bool isForDatabase(const Step& step)
{
    return step.kind == Step::Kind::Replay || step.kind == Step::Kind::Database;
}

void addKeeping(QJsonObject& object, const Step& step)
{
    if (isForDatabase(step) && !step.copiesDatabase)
        object["keeps"] = step.changesData() ? "rows" : "nothing";
    QJsonArray ignored;
    for (const auto& table : step.ignoredTables)
        ignored.append(encodeBytes(table));
    if (!ignored.isEmpty())
        object["ignores"] = ignored;
}

Step withKeeping(Step step, const QJsonObject& object)
{
    step.copiesDatabase = isForDatabase(step) && !object.contains("keeps");
    step.vacuums = step.kind == Step::Kind::Database && object["keeps"] == "nothing";
    for (const auto table : object["ignores"].toArray())
        step.ignoredTables.insert(decodeBytes(table));
    return step;
}

QJsonObject entryToJson(const JournalEntry::LoggedStep& entry)
{
    const auto& step = entry.step;
    const auto hex = [](const std::optional<ContentHash>& hash) {
        return hash ? QJsonValue(QString::fromStdString(hash->hex())) : QJsonValue();
    };
    QJsonObject object{{"action", step.action()},
                       {"path", encodeBytes(entry.storedPath.empty() ? step.path : entry.storedPath)},
                       {"before", hex(step.before)},
                       {"after", hex(step.after)},
                       {"bytes", static_cast<qint64>(step.bytes)},
                       {"orphan", step.provenOrphan},
                       {"problem", entry.problem},
                       {"skipped", entry.skipped},
                       {"purged", entry.purged}};
    if (step.isFolder)
        object["files"] = static_cast<qint64>(step.files);
    if (step.newFolders > 0)
        object["folders"] = static_cast<qint64>(step.newFolders);
    addKeeping(object, step);
    return object;
}

int versionFor(const Step& step)
{
    if (isForDatabase(step) && !step.copiesDatabase)
        return 4;
    if (isForDatabase(step) || step.isFolder)
        return 3;
    return step.changesData() ? 1 : 2;
}

Step::Kind kindOf(const QString& action)
{
    for (const auto kind :
         {Step::Kind::SetAside, Step::Kind::Keep, Step::Kind::ClearLock, Step::Kind::Replay, Step::Kind::Database}) {
        if (Step{kind}.action() == action)
            return kind;
    }
    return Step::Kind::Write;
}

std::optional<JournalEntry::LoggedStep> entryFromJson(const QJsonObject& object)
{
    const auto hash = [&](const char* key) { return ContentHash::fromHex(object[key].toString().toStdString()); };
    const auto count = [&](const char* key, qint64 fallback) {
        return static_cast<std::size_t>(std::max<qint64>(object[key].toInteger(fallback), 0));
    };
    const bool isFolder = object["action"] == "set-aside-folder";
    const Step step{.kind = isFolder ? Step::Kind::SetAside : kindOf(object["action"].toString()),
                    .path = decodeBytes(object["path"]),
                    .before = hash("before"),
                    .after = hash("after"),
                    .bytes = count("bytes", 0),
                    .provenOrphan = object["orphan"].toBool(),
                    .isFolder = isFolder,
                    .files = count("files", isFolder ? 0 : 1),
                    .newFolders = count("folders", 0)};
    const bool hasItsHash = step.kind == Step::Kind::Write ? step.after.has_value() : step.before.has_value();
    // On a full disk, an edit is passed over before its rows have been looked at.
    const bool needsNone = step.kind == Step::Kind::Database && object["skipped"].toBool();
    if (object["action"] != step.action() || (!hasItsHash && !needsNone) || !isPlainPath(step.path))
        return std::nullopt;
    return JournalEntry::LoggedStep{withKeeping(step, object),
                                    escapedForDisplay(object["problem"].toString().toStdString()),
                                    object["skipped"].toBool(), object["purged"].toBool()};
}

} // namespace

bool JournalEntry::canUndo() const
{
    return (state == State::Applied || state == State::PartlyUndone) && !isOutdated
           && std::ranges::any_of(entries,
                                  [](const LoggedStep& entry) { return entry.changedData() && !entry.purged; });
}

QString JournalEntry::stateId() const
{
    return stateIds().at(static_cast<qsizetype>(state));
}

QString JournalEntry::stateLabel() const
{
    switch (state) {
    case State::Applying:
        return Tr::tr("Interrupted");
    case State::Applied:
        if (isOutdated)
            return Tr::tr("Applied, and changed since");
        if (std::ranges::any_of(entries, &LoggedStep::skipped))
            return Tr::tr("Partly applied");
        return canUndo() || std::ranges::none_of(entries, &LoggedStep::purged) ? Tr::tr("Applied")
                                                                               : Tr::tr("Applied and purged");
    case State::RolledBack:
        return Tr::tr("Rolled back");
    case State::Undoing:
        return Tr::tr("Undo interrupted");
    case State::Undone:
        return Tr::tr("Undone");
    case State::PartlyUndone:
        return Tr::tr("Partly undone");
    case State::Damaged:
        return Tr::tr("Record unreadable");
    case State::Newer:
        return Tr::tr("By a newer Bindery");
    }
    return {};
}

QString JournalEntry::summary() const
{
    if (titles.size() < 2)
        return titles.value(0);
    return Tr::tr("%1, and %n more", nullptr, static_cast<int>(titles.size() - 1)).arg(titles.first());
}

std::string JournalEntry::toJson() const
{
    QJsonArray steps;
    for (const auto& entry : entries)
        steps.append(entryToJson(entry));
    QJsonArray findings;
    for (const auto& identity : answered)
        findings.append(encodeBytes(identity));
    // An older Bindery can go on using a store for as long as no record needs the newer form.
    int version = 1;
    for (const auto& entry : entries)
        version = std::max(version, versionFor(entry.step));
    const QJsonObject object{{"version", version},
                             {"time", time.toUTC().toString(Qt::ISODateWithMs)},
                             {"state", stateId()},
                             {"format", encodeBytes(format)},
                             {"content", encodeBytes(content)},
                             {"plan", QString::fromStdString(digest)},
                             {"titles", QJsonArray::fromStringList(titles)},
                             {"answered", findings},
                             {"steps", steps}};
    return QJsonDocument(object).toJson().toStdString();
}

JournalEntry JournalEntry::fromJson(int number, std::string_view json)
{
    const auto object = QJsonDocument::fromJson(QByteArray(json.data(), static_cast<qsizetype>(json.size()))).object();
    const auto version = object["version"].toInt();
    const auto state = stateIds().indexOf(object["state"].toString());
    if (version > formatVersion)
        return {.number = number, .state = State::Newer};
    if (version < 1 || state < 0 || !object["steps"].isArray())
        return {.number = number, .state = State::Damaged};

    JournalEntry record{number, QDateTime::fromString(object["time"].toString(), Qt::ISODateWithMs),
                        static_cast<State>(state), decodeBytes(object["plan"])};
    record.format = decodeBytes(object["format"]);
    record.content = decodeBytes(object["content"]);
    for (const auto title : object["titles"].toArray())
        record.titles << escapedForDisplay(title.toString().toStdString());
    for (const auto identity : object["answered"].toArray())
        record.answered.push_back(decodeBytes(identity));
    for (const auto step : object["steps"].toArray()) {
        auto entry = entryFromJson(step.toObject());
        if (!entry)
            return {.number = number, .state = State::Damaged};
        record.entries.push_back(std::move(*entry));
    }
    return record;
}

} // namespace bindery
