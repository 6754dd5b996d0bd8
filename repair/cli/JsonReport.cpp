#include "repair/cli/JsonReport.h"

#include "model/store/Headline.h"
#include "model/store/Labels.h"

#include <QJsonArray>

namespace bindery::cli {
namespace {

QJsonValue number(std::uint64_t value)
{
    return static_cast<qint64>(value);
}

template <typename Range, typename Convert>
QJsonArray arrayOf(const Range& range, const Convert& convert)
{
    QJsonArray array;
    for (const auto& element : range)
        array.append(convert(element));
    return array;
}

void addIfSet(QJsonObject& object, const char* key, const QString& value)
{
    if (!value.isEmpty())
        object[key] = value;
}

QJsonValue timeJson(const std::optional<QDateTime>& time)
{
    return time ? time->toUTC().toString(Qt::ISODateWithMs) : QJsonValue();
}

QJsonObject findingJson(const Inspection& inspection, const Finding& finding)
{
    constexpr qsizetype mostPaths = 100;
    QJsonObject object{{"code", jsonText(finding.kind->code)},
                       {"severity", idOf(finding.severity)},
                       {"path", jsonText(finding.path)},
                       {"message", finding.message},
                       {"remedy", finding.remedy},
                       {"repair", idOf(finding.repair)},
                       {"count", number(finding.count)},
                       {"category", idOf(finding.category())}};
    if (finding.position.line > 0)
        object["line"] = finding.position.line;
    if (finding.position.column > 0)
        object["column"] = finding.position.column;
    if (finding.offset)
        object["offset"] = number(*finding.offset);
    addIfSet(object, "cause", jsonText(finding.cause));
    addIfSet(object, "repairId", jsonText(finding.repairId));
    addIfSet(object, "refusal", finding.refusal);
    addIfSet(object, "cameBack", finding.recurrence);
    if (const auto bit = inspection.facetBit(finding.facet)) {
        QJsonArray paths;
        for (const auto& item : inspection.items) {
            if ((item.facets & bit) != 0 && paths.size() < mostPaths && finding.mayBeAbout(item.key))
                paths.append(jsonText(item.key));
        }
        object["facet"] = jsonText(finding.facet);
        object["paths"] = paths;
    }
    if (!finding.items.empty())
        object["items"] = arrayOf(finding.items, jsonText);
    return object;
}

QJsonObject itemJson(const Inspection& inspection, const Item& item)
{
    QJsonArray facets;
    for (std::size_t bit = 0; bit < inspection.facets.size(); ++bit) {
        if (((item.facets >> bit) & 1U) != 0)
            facets.append(jsonText(inspection.facets[bit].id));
    }
    QJsonObject object{{"id", jsonText(item.id)},
                       {"state", idOf(item.state)},
                       {"path", jsonText(item.key)},
                       {"title", jsonText(item.title)},
                       {"facets", facets}};
    if (item.freshness)
        object["freshness"] = idOf(*item.freshness);
    return object;
}

QJsonObject generationJson(const Generation& generation)
{
    return {{"id", jsonText(generation.id)},
            {"role", idOf(generation.role)},
            {"files", number(generation.files)},
            {"bytes", number(generation.bytes)},
            {"kind", "generation"},
            {"group", generation.group},
            {"index", jsonText(generation.groupId)},
            {"time", timeJson(generation.time)},
            {"documents", generation.content.documents ? number(*generation.content.documents) : QJsonValue()},
            {"complete", generation.content.complete ? QJsonValue(*generation.content.complete) : QJsonValue()},
            {"note", generation.content.note},
            {"tags", arrayOf(generation.tags, jsonText)}};
}

QJsonObject lockPartJson(const LockPart& part)
{
    return {{"what", part.what}, {"path", jsonText(part.path)}, {"time", timeJson(part.time)}, {"note", part.note}};
}

QJsonObject stepJson(const Step& step)
{
    return {{"action", step.action()}, {"path", jsonText(step.path)}, {"bytes", number(step.bytes)}};
}

QJsonObject entryJson(const JournalEntry::LoggedStep& entry)
{
    auto object = stepJson(entry.step);
    object["skipped"] = entry.skipped;
    object["purged"] = entry.purged;
    addIfSet(object, "problem", entry.problem);
    return object;
}

QJsonObject repairJson(const Repair& repair)
{
    return {{"id", jsonText(repair.id)},
            {"class", idOf(repair.repairClass)},
            {"title", repair.title},
            {"details", QJsonArray::fromStringList(repair.details)},
            {"codes", arrayOf(repair.codes, jsonText)},
            {"options", arrayOf(repair.options, [](const Repair::Option& option) { return jsonText(option.id); })},
            {"selected", repair.selected}};
}

} // namespace

QString jsonText(std::string_view bytes)
{
    return firstInvalidUtf8(bytes) ? escapedForDisplay(bytes) : fromUtf8Lossy(bytes);
}

QJsonObject storeJson(const Store& store)
{
    return {{"path", jsonText(store.root)}, {"format", jsonText(store.format)}};
}

QJsonObject inspectionJson(const Examination& examination, bool withItems)
{
    const auto& inspection = examination.inspection;
    auto object = storeJson(inspection.store);
    object["verdict"] = idOf(inspection.verdict());
    object["message"] = verdictSentence(inspection);
    object["headline"] = verdictLabel(inspection);
    const auto worst = worstCategory(inspection);
    object["category"] = worst ? idOf(*worst) : QJsonValue();
    object["scope"] = scopeSentence(inspection);
    QJsonObject counts{{"items", number(inspection.items.size())},
                       {"failed", number(inspection.countItems(ItemState::Failed))},
                       {"unmeasured", number(inspection.countItems(ItemState::Unmeasured))}};
    object["lock"] = QJsonObject{{"state", idOf(inspection.lock.state)},
                                 {"explanation", inspection.lock.explanation},
                                 {"evidence", QJsonArray::fromStringList(inspection.lock.evidence)},
                                 {"advice", QJsonArray::fromStringList(inspection.lock.advice)},
                                 {"quietAt", timeJson(inspection.lock.quietAt)},
                                 {"parts", arrayOf(inspection.lock.parts, lockPartJson)}};
    if (inspection.owner)
        object["owner"] = QJsonObject{{"verdict", jsonText(inspection.owner->verdict)},
                                      {"reason", jsonText(inspection.owner->reason)}};
    if (inspection.capacity)
        object["capacity"] =
            QJsonObject{{"bytes", number(inspection.capacity->bytes)}, {"limit", number(inspection.capacity->limit)}};
    object["generations"] = arrayOf(inspection.generations, generationJson);
    const auto [files, bytes] = examination.reclaimable();
    object["reclaimable"] = QJsonObject{{"files", number(files)}, {"bytes", number(bytes)}};
    object["oldVersionBytes"] = number(examination.offers.oldVersionBytes());
    QJsonArray findings;
    for (const auto& finding : inspection.findings) {
        if (!finding.isIgnored)
            findings.append(findingJson(inspection, finding));
    }
    object["findings"] = findings;
    object["ignored"] = number(inspection.countIgnored());
    QJsonObject facets;
    for (const auto& facet : inspection.facets)
        facets[jsonText(facet.id)] = number(facet.count);
    object["facets"] = facets;
    QJsonObject statistics;
    for (const auto& statistic : inspection.statistics)
        (statistic.isCount ? counts : statistics)[jsonText(statistic.id)] =
            statistic.value ? number(*statistic.value) : QJsonValue();
    object["counts"] = counts;
    object["figures"] = statistics;
    if (withItems)
        object["items"] = arrayOf(inspection.items, std::bind_front(itemJson, std::cref(inspection)));
    return object;
}

QJsonObject versionsJson(const Inspection& inspection)
{
    auto object = storeJson(inspection.store);
    object["versions"] = arrayOf(inspection.generations, generationJson);
    return object;
}

QJsonObject outcomeJson(const Store& store, const Outcome& outcome, bool applied)
{
    static const Plan noPlan;
    const auto& plan = outcome.plan ? *outcome.plan : noPlan;
    auto object = storeJson(store);
    object["applied"] = applied;
    object["message"] = outcome.message;
    object["plan"] = jsonText(outcome.record && !outcome.plan ? outcome.record->digest : plan.digest);
    object["steps"] = outcome.record ? arrayOf(outcome.record->steps, entryJson)
                                     : arrayOf(plan.steps(), [](const Step* step) { return stepJson(*step); });
    object["lost"] = arrayOf(plan.losses(), [](const Loss& loss) { return jsonText(loss.id); });
    object["partial"] = arrayOf(plan.partial(), [](const Loss& partial) { return jsonText(partial.id); });
    const auto keyOf = [](const Loss& loss) { return jsonText(loss.identity()); };
    object["lostKeys"] = arrayOf(plan.losses(), keyOf);
    object["partialKeys"] = arrayOf(plan.partial(), keyOf);
    object["returning"] = arrayOf(plan.returning(), jsonText);
    const auto refusalJson = [](std::string_view code, const QString& message) {
        return QJsonObject{{"code", jsonText(code)}, {"message", message}};
    };
    auto refusals =
        arrayOf(outcome.refusals, [&](const Refusal& refusal) { return refusalJson(refusal.code(), refusal.message); });
    for (const auto& repair : plan.repairs) {
        if (repair.repairClass == RepairClass::Refused)
            refusals.append(refusalJson(repair.codes.empty() ? "repair.refused" : *repair.codes.begin(),
                                        repair.title + ": " + repair.details.join(' ')));
    }
    object["refusals"] = refusals;
    object["repairs"] = arrayOf(plan.repairs, repairJson);
    object["notes"] = QJsonArray::fromStringList(plan.notes + plan.forecast.value_or(Forecast()).notes);
    object["settled"] = outcome.settled;
    object["setAsideBytes"] = number(outcome.setAsideBytes);
    object["freedBytes"] = number(outcome.freedBytes);
    if (const auto& forecast = plan.forecast)
        object["forecast"] = QJsonObject{{"spaceChange", static_cast<qint64>(forecast->change)},
                                         {"spaceChangeWithPurge", static_cast<qint64>(forecast->changeWithPurge)},
                                         {"measured", forecast->isMeasured}};
    if (outcome.spaceChange)
        object["spaceChange"] = static_cast<qint64>(*outcome.spaceChange);
    if (outcome.record)
        object["id"] = outcome.record->number;
    return object;
}

QJsonObject historyJson(const Store& store, const RepairLog& history)
{
    auto object = storeJson(store);
    object["folder"] = jsonText(history.path);
    object["heldBytes"] = number(history.heldBytes());
    object["repairs"] = arrayOf(history.records, [](const JournalEntry& record) {
        return QJsonObject{{"id", record.number},
                           {"time", record.time.toUTC().toString(Qt::ISODate)},
                           {"state", record.stateId()},
                           {"plan", jsonText(record.digest)},
                           {"titles", QJsonArray::fromStringList(record.titles)},
                           {"undoable", record.canUndo()},
                           {"heldBytes", number(record.heldBytes)},
                           {"steps", arrayOf(record.steps, entryJson)}};
    });
    return object;
}

} // namespace bindery::cli
