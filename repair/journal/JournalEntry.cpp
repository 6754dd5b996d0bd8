#include "repair/journal/JournalEntry.h"

#include "model/Tr.h"
#include "model/io/Text.h"
#include "repair/journal/StoredStep.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <utility>

namespace bindery {
namespace {

QStringList stateIds()
{
    return {"applying", "applied", "rolled-back", "undoing", "undone", "partly-undone", "damaged", "newer"};
}

/// Each run of members ends with a keystone.
bool hasWholeGroups(const std::vector<JournalEntry::LoggedStep>& steps)
{
    auto previous = Grouping::Alone;
    for (const auto& logged : steps) {
        if (std::exchange(previous, logged.step.grouping) == Grouping::Member && previous == Grouping::Alone)
            return false;
    }
    return previous != Grouping::Member;
}

} // namespace

bool JournalEntry::canUndo() const
{
    return (state == State::Applied || state == State::PartlyUndone) && !isOutdated
           && std::ranges::any_of(steps,
                                  [](const LoggedStep& logged) { return logged.changedData() && !logged.purged; });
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
        if (std::ranges::any_of(steps, &LoggedStep::skipped))
            return Tr::tr("Partly applied");
        return canUndo() || std::ranges::none_of(steps, &LoggedStep::purged) ? Tr::tr("Applied")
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

void JournalEntry::add(const Repair& repair)
{
    titles << repair.title;
    for (const auto& key : repair.removes)
        removed.insert(hashOfKey(key));
    for (const auto& key : repair.bringsBack)
        broughtBack.insert(hashOfKey(key));
}

std::string JournalEntry::toJson() const
{
    QJsonArray stored;
    for (const auto& logged : steps)
        stored.append(storedFormOf(logged));
    QJsonArray findings;
    for (const auto& identity : answered)
        findings.append(encodeBytes(identity));
    // An older Bindery can go on using a store for as long as no record needs the newer form.
    int version = 1;
    for (const auto& logged : steps)
        version = std::max(version, versionFor(logged.step));
    QJsonObject object{{"version", version},
                       {"time", time.toUTC().toString(Qt::ISODateWithMs)},
                       {"state", stateId()},
                       {"format", encodeBytes(format)},
                       {"content", encodeBytes(content)},
                       {"plan", QString::fromStdString(digest)},
                       {"titles", QJsonArray::fromStringList(titles)},
                       {"answered", findings},
                       {"steps", stored}};
    const auto addHashes = [&object](const char* name, const std::set<std::uint64_t>& all) {
        QStringList hashes;
        for (const auto hash : all)
            hashes << QString::number(hash, 16);
        if (!hashes.isEmpty())
            object[name] = hashes.join(' ');
    };
    addHashes("removed", removed);
    addHashes("broughtBack", broughtBack);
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

    JournalEntry entry{number, QDateTime::fromString(object["time"].toString(), Qt::ISODateWithMs),
                       static_cast<State>(state), decodeBytes(object["plan"])};
    entry.format = decodeBytes(object["format"]);
    entry.content = decodeBytes(object["content"]);
    for (const auto title : object["titles"].toArray())
        entry.titles << escapedForDisplay(title.toString().toStdString());
    for (const auto identity : object["answered"].toArray())
        entry.answered.push_back(decodeBytes(identity));
    for (const auto& [name, all] : {std::pair("removed", &entry.removed), {"broughtBack", &entry.broughtBack}}) {
        for (const auto& hash : object[name].toString().split(' ', Qt::SkipEmptyParts))
            all->insert(hash.toULongLong(nullptr, 16));
    }
    for (const auto step : object["steps"].toArray()) {
        auto logged = stepFromStoredForm(step.toObject());
        if (!logged)
            return {.number = number, .state = State::Damaged};
        entry.steps.push_back(std::move(*logged));
    }
    return hasWholeGroups(entry.steps) ? entry : JournalEntry{.number = number, .state = State::Damaged};
}

} // namespace bindery
