#include "repair/cli/VersionCommands.h"

#include "model/Tr.h"
#include "model/io/Parallel.h"
#include "model/report/Export.h"
#include "model/report/MapFigures.h"
#include "model/report/ReportFile.h"
#include "model/store/Capabilities.h"
#include "model/store/Formats.h"
#include "model/store/Headline.h"
#include "model/store/Labels.h"
#include "model/versions/Checkpoints.h"
#include "model/versions/Search.h"
#include "model/versions/Story.h"
#include "repair/cli/JsonReport.h"
#include "repair/cli/PageVersionsCommand.h"
#include "repair/cli/StoreCommands.h"
#include "repair/cli/TextReport.h"
#include "repair/examine/Revival.h"
#include "repair/examine/Versions.h"

#include <QJsonArray>

#include <algorithm>
#include <ranges>

namespace bindery::cli {
namespace {

using Kind = Change::Kind;

Reply failureReply(const QString& code, const Error& error)
{
    return errorReply(ExitStatus::Failed, code, Tr::tr("%1.").arg(error.text()));
}

Reply versionReply(const Error& error)
{
    const auto message = Tr::tr("%1.").arg(error.text());
    if (error.kind != Error::Kind::UnknownVersion && error.kind != Error::Kind::BadRequest)
        return errorReply(ExitStatus::Failed, "version.unreadable", message);
    return errorReply(ExitStatus::BadUsage,
                      error.kind == Error::Kind::UnknownVersion ? "version.unknown" : "version.incomparable", message);
}

Reply unsavedReply(const Error& error)
{
    auto reply = failureReply("report.not-saved", error);
    if (error.kind == Error::Kind::BadRequest)
        reply.status = ExitStatus::BadUsage;
    return reply;
}

QJsonObject changeJson(const Diff& diff, const Change& change, bool withLines)
{
    constexpr qsizetype mostLines = 200;
    const auto& differences = change.differences;
    const auto texts = [](const auto& all) {
        QJsonArray array;
        std::ranges::transform(all, std::back_inserter(array), jsonText);
        return array;
    };
    QJsonObject object{{"kind", idOf(change.kind)},
                       {"id", jsonText(change.id)},
                       {"path", jsonText(change.entry().key)},
                       {"title", jsonText(change.title)},
                       {"item", change.entry().isItem},
                       {"loss", change.isLoss()},
                       {"summary", change.summary()},
                       {"aspects", texts(differences.aspects)},
                       {"fields", texts(differences.fields)}};
    if (change.entry().isAttachment)
        object["attachment"] = true;
    if (change.hasMoved() && !change.entry().isOwnFile())
        object["oldId"] = jsonText(change.oldId);
    if (differences.drift)
        object["drift"] = *differences.drift;
    if (differences.dimensions.has_value())
        object["changesDimensions"] = true;
    if (!withLines || change.hasOnlyNewId || change.before == nullptr || change.after == nullptr)
        return object;
    QJsonArray removed;
    QJsonArray added;
    for (const auto& section : diff.sectionsOf(change).value_or(std::vector<Section>())) {
        for (const auto& row : section.rows) {
            for (const auto& [cell, lines] : {std::pair(&row.before, &removed), std::pair(&row.after, &added)}) {
                if (row.kind != AlignedRow::Kind::Same && cell->number > 0 && lines->size() < mostLines)
                    lines->append(excerpt(cell->withoutEnding(), 2000));
            }
        }
    }
    object["removedLines"] = removed;
    object["addedLines"] = added;
    return object;
}

QJsonArray idsOf(const std::vector<Loss>& items)
{
    QJsonArray ids;
    for (const auto& item : items)
        ids.append(jsonText(item.id));
    return ids;
}

QJsonObject diffJson(const Diff& diff)
{
    constexpr qsizetype mostWithLines = 200;
    std::map<QString, QJsonArray> lists{{"added", {}},  {"removed", {}},    {"changed", {}}, {"renamed", {}},
                                        {"broken", {}}, {"unreadable", {}}, {"changes", {}}};
    for (const auto& change : diff.changes) {
        auto& all = lists["changes"];
        all.append(changeJson(diff, change, all.size() < mostWithLines));
        if (!change.entry().isItem)
            continue;
        lists[idOf(change.kind)].append(jsonText(change.id));
        // A script that knows only the three first lists must not miss these.
        if (change.kind == Kind::Broken || change.kind == Kind::Renamed)
            lists["changed"].append(jsonText(change.id));
    }
    QJsonObject object{{"message", diff.summary()},
                       {"unchanged", static_cast<qint64>(diff.unchanged)},
                       {"gaps", QJsonArray::fromStringList(diff.gaps())},
                       {"notes", QJsonArray::fromStringList(diff.notes())}};
    for (const auto& [name, list] : lists)
        object[name] = list;
    if (diff.gate)
        object["gate"] = QJsonObject{{"passes", diff.gate->lost.empty()},
                                     {"lost", idsOf(diff.gate->lost)},
                                     {"partial", idsOf(diff.gate->partial)},
                                     {"message", diff.gate->summary()}};
    return object;
}

QStringList diffText(const Diff& diff)
{
    constexpr std::size_t mostListed = 200;
    constexpr std::size_t mostInFull = 20;
    QStringList lines;
    // Those that have only a new id come last.
    const auto folded = static_cast<std::size_t>(std::ranges::count_if(diff.changes, &Change::hasOnlyNewId));
    const auto unfolded = diff.changes.size() - folded;
    for (std::size_t inFull = 0; const auto& change : diff.changes | std::views::take(std::min(unfolded, mostListed))) {
        const auto name = change.title == change.id
                              ? escapedForDisplay(change.id)
                              : Tr::tr("%1 (%2)").arg(excerpt(change.title), escapedForDisplay(change.id));
        lines << labelOf(change.kind).leftJustified(16)
                     + (change.summary().isEmpty() ? name : Tr::tr("%1: %2").arg(name, change.summary()));
        if (change.before == nullptr || change.after == nullptr || ++inFull > mostInFull)
            continue;
        for (const auto& section : diff.sectionsOf(change).value_or(std::vector<Section>()))
            lines << changedLinesText(section.rows);
    }
    if (unfolded > mostListed)
        lines << Tr::tr("… and %n more", nullptr, plural(unfolded - mostListed));
    if (folded > 0)
        lines << labelOf(Kind::Renamed).leftJustified(16) + newIdsSentence(folded);
    lines << diff.gaps() << diff.notes() << diff.summary();
    return diff.gate ? lines << diff.gate->summary() : lines;
}

Reply diffReply(const Result<Diff>& diff, const Arguments& arguments, Progress& progress)
{
    if (!diff)
        return versionReply(diff.error());
    const bool hasLoss =
        std::ranges::any_of(diff->changes, &Change::isLoss) || (diff->gate && !diff->gate->lost.empty());
    const bool fails = arguments.failsOnlyOnLoss ? hasLoss : !diff->changes.empty();
    Reply reply{fails ? ExitStatus::ProblemsRemain : ExitStatus::Done};
    if (!diff->gaps().isEmpty() || diff->count(Kind::Unreadable) > 0)
        reply.status = ExitStatus::Failed;
    const auto story = storyOf(*diff, progress);
    if (arguments.json) {
        reply.json = diffJson(*diff);
        reply.json["story"] = QJsonArray::fromStringList(story);
    } else {
        reply.text = (story.isEmpty() ? story : QStringList{story.join(' '), {}}) + diffText(*diff);
    }
    if (arguments.report.empty())
        return reply;
    if (const auto place = placeForReport(arguments.report, diff->before->store); !place)
        return unsavedReply(place.error());
    auto report = reportOn(*diff, arguments.omissions);
    if (reportFormOf(arguments.report) == ReportForm::Html)
        report.figures = mapFigures(*diff, arguments.omissions, progress);
    addReport(reply, report, arguments, diff->after->store);
    return reply;
}

} // namespace

void measureGenerations(Inspection& inspection, Progress& progress)
{
    auto& generations = inspection.generations;
    inParallel(generations.size(), 1, [&](std::size_t index, std::size_t) {
        if (generations[index].awaitsMeasuring)
            generations[index].content = inspection.details->measure(generations[index], progress);
    });
}

Reply versions(const Store& store, const Arguments& arguments, const Environment& environment)
{
    if (!arguments.records.empty())
        return pageVersions(store, arguments, environment);
    const auto history = readHistory(environment.fileSystem, store);
    auto listed = arguments.deep ? std::nullopt : formatOf(store).outline(store);
    // An outline cannot tell an orphan until the live generation is verified, which takes a full inspection.
    if (!listed || std::ranges::count(listed->generations, GenerationRole::Undetermined, &Generation::role) > 0)
        listed = inspectStore(store, history, environment);
    if (listed->cancelled)
        return errorReply(ExitStatus::Failed, "scan.cancelled", verdictSentence(*listed));
    if (arguments.deep)
        measureGenerations(*listed, environment.progress);
    const auto list = listVersions(*listed, history);
    Reply reply{ExitStatus::Done, versionsJson(*listed)};
    auto all = reply.json["versions"].toArray();
    for (const auto& [id, kind, label, time, bytes] : list.versions) {
        if (kind == Version::Kind::Generation)
            continue;
        const auto when = time.value_or(QDateTime());
        all.append(QJsonObject{{"id", jsonText(id)},
                               {"kind", idOf(kind)},
                               {"label", label},
                               {"time", when.toUTC().toString(Qt::ISODateWithMs)},
                               {"bytes", static_cast<qint64>(bytes)}});
        reply.text << QStringList{{},
                                  escapedForDisplay(id).leftJustified(16),
                                  when.toLocalTime().toString("yyyy-MM-dd HH:mm"),
                                  sizeText(bytes).rightJustified(10),
                                  label}
                          .join("  ");
    }
    reply.json["versions"] = all;
    if (!reply.text.isEmpty())
        reply.text.prepend(Tr::tr("Earlier states"));
    if (!listed->generations.empty())
        reply.text = versionsText(*listed) + reply.text;
    if (reply.text.isEmpty())
        reply.text << Tr::tr("No earlier version of this store is known. “checkpoint” records one.");
    if (!list.problems.isEmpty()) {
        reply.json["problem"] = list.problems.join(' ');
        reply.text << list.problems;
    }
    // The earlier states of a store that cannot be read are the ones that people need most.
    if (listed->verdict() == Verdict::Unreadable) {
        auto failed = errorReply(ExitStatus::Failed, "store.unreadable", verdictSentence(*listed));
        failed.json["versions"] = all;
        failed.text = all.isEmpty() ? QStringList() : reply.text;
        return failed;
    }
    if (listed->unreadable)
        reply.text.prepend(*listed->unreadable);
    return reply;
}

Reply diffOfPaths(const Arguments& arguments, const Environment& environment)
{
    auto& progress = environment.progress;
    const auto before = readPath(arguments.path, arguments.format, progress);
    const auto after = before ? readPath(arguments.second, arguments.format, progress) : before;
    return after ? diffReply(compareContents(*before, *after, progress), arguments, progress)
                 : versionReply(after.error());
}

Reply diffOfVersions(const Store& store, const Arguments& arguments, const Environment& environment)
{
    const auto history = readHistory(environment.fileSystem, store);
    const auto to = arguments.to.empty() ? currentVersion : arguments.to;
    const auto isStored = [](const std::string& id) { return id == currentVersion || isStoredVersion(id); };
    std::optional<Inspection> inspection;
    if (isStored(arguments.from) && isStored(to))
        inspection = Inspection{store};
    else if (capabilityOf<SharesAmongGenerations>(store) != nullptr)
        inspection = formatOf(store).outline(store);
    if (!inspection)
        inspection = inspectStore(store, history, environment);
    // The map of a report shows the unchanged records too.
    const auto sides = reportFormOf(arguments.report) == ReportForm::Html ? Sides::Whole : Sides::MayBePartial;
    auto& progress = environment.progress;
    return diffReply(compareVersions(*inspection, history, arguments.from, to, progress, sides), arguments, progress);
}

Reply checkpoint(const Store& store, const Environment& environment)
{
    // An empty checkpoint would silence the warning about all that the last one has.
    if (isGone(store))
        return errorReply(ExitStatus::Failed, "checkpoint.not-taken", verdictSentence(inspectionOfGone(store)));
    const auto contents = readCurrent(store, environment.progress);
    const auto taken = contents ? takeCheckpoint(**contents, environment.clock.now(), environment.progress)
                                : std::unexpected(contents.error());
    if (!taken)
        return failureReply("checkpoint.not-taken", taken.error());
    const auto id = escapedForDisplay(checkpointVersion(taken->number));
    Reply reply{
        ExitStatus::Done,
        storeJson(store),
        {Tr::tr("Took %1, of %n item(s). Checkpoints hold copies of your text, in %2.", nullptr, plural(taken->items))
             .arg(id, escapedForDisplay(checkpointsPath()))}};
    reply.json["id"] = id;
    reply.json["items"] = static_cast<qint64>(taken->items);
    reply.json["bytes"] = static_cast<qint64>(taken->bytes);
    return reply;
}

Reply search(const Store& store, const Arguments& arguments, const Environment& environment)
{
    constexpr std::size_t mostHits = 50;
    const auto contents = readCurrent(store, environment.progress);
    const auto updated =
        contents ? updateSearchIndex(**contents, environment.progress) : std::unexpected(contents.error());
    const auto hits = updated ? bindery::search(store, arguments.second, mostHits, environment.progress)
                              : std::unexpected(updated.error());
    if (!hits)
        return failureReply("search.failed", hits.error());
    Reply reply{ExitStatus::Done, storeJson(store)};
    QJsonArray list;
    for (const auto& hit : *hits) {
        list.append(QJsonObject{{"id", jsonText(hit.id)},
                                {"path", jsonText(hit.key)},
                                {"title", jsonText(hit.title)},
                                {"snippet", jsonText(hit.snippet)},
                                {"line", hit.line}});
        reply.text << Tr::tr("%1 (%2)").arg(excerpt(hit.title), escapedForDisplay(hit.id))
                   << "    " + escapedForDisplay(hit.snippet);
    }
    reply.json["hits"] = list;
    if (hits->empty())
        reply.text << Tr::tr("Nothing holds all of these words.");
    reply.json["complete"] = (*contents)->gaps.empty() && !environment.progress.cancelled();
    if (!reply.json["complete"].toBool())
        reply.text << Tr::tr("Part of the store could not be read, and was not searched.");
    return reply;
}

Reply exportCollection(const Store& store, const Arguments& arguments, const Environment& environment)
{
    auto& progress = environment.progress;
    const auto history = readHistory(environment.fileSystem, store);
    auto from = arguments.from;
    if (const auto checkpoints = listCheckpoints(store);
        from.empty() && isGone(store) && checkpoints && !checkpoints->empty())
        from = checkpointVersion(checkpoints->back().number);
    // Only a generation needs the store to be inspected.
    const auto inspection =
        from.empty() || isStoredVersion(from) ? Inspection{store} : inspectStore(store, history, environment);
    if (from.empty() && isGone(store))
        return errorReply(ExitStatus::Failed, "store.unreadable", verdictSentence(inspectionOfGone(store)));
    const bool isOfSome = !arguments.records.empty() || !arguments.sources.empty();
    if (isOfSome && !from.empty())
        return errorReply(ExitStatus::BadUsage, "usage",
                          Tr::tr("--item and --source apply to the store as it is now."));
    const auto keys =
        isOfSome ? namedRecords(store, arguments, arguments.second, environment) : std::set<std::string>();
    if (!keys)
        return keys.error();
    const auto version = from.empty() ? nullptr : openVersion(inspection, history, from, progress);
    if (!version)
        return versionReply(version.error());
    const auto exported = *version ? saveExport(**version, arguments.second, arguments.output, progress)
                                   : saveExport(store, arguments.second, arguments.output, progress, *keys);
    if (!exported && progress.cancelled())
        return failureReply("scan.cancelled", exported.error());
    if (const auto now = exported || *version || exported.error().kind == Error::Kind::BadRequest
                             ? Inspection{store}
                             : inspectStore(store, history, environment);
        now.unreadable)
        return errorReply(ExitStatus::Failed, "store.unreadable", verdictSentence(now));
    if (!exported)
        return errorReply(exported.error().kind == Error::Kind::BadRequest ? ExitStatus::BadUsage : ExitStatus::Failed,
                          "export.not-saved", Tr::tr("%1.").arg(exported.error().text()));
    Reply reply{exported->gaps.isEmpty() ? ExitStatus::Done : ExitStatus::Failed,
                storeJson(store),
                {exportSentence(*exported, escapedForDisplay(arguments.output))}};
    if (from != arguments.from)
        reply.text << Tr::tr("The store no longer exists, so they are those of %1.").arg(escapedForDisplay(from));
    reply.json["records"] = static_cast<qint64>(exported->lines);
    reply.json["gaps"] = QJsonArray::fromStringList(exported->gaps);
    reply.json["withoutFields"] = QJsonArray::fromStringList(exported->withoutFields);
    reply.json["withoutVector"] = static_cast<qint64>(exported->withoutVector);
    return reply;
}

void addReport(Reply& reply, const Report& report, const Arguments& arguments, const Store& store)
{
    if (const auto saved = saveReport(report, arguments.report, store); !saved)
        reply = unsavedReply(saved.error());
}

} // namespace bindery::cli
