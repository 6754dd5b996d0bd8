#include "repair/cli/MapCommand.h"

#include "model/Tr.h"
#include "model/map/DiffCloud.h"
#include "model/map/LinkCloud.h"
#include "model/records/Lookup.h"
#include "model/report/MapFigures.h"
#include "model/store/Capabilities.h"
#include "model/store/Formats.h"
#include "model/store/Headline.h"
#include "model/store/Labels.h"
#include "repair/cli/JsonReport.h"
#include "repair/cli/VersionCommands.h"
#include "repair/examine/Versions.h"

#include <QJsonArray>

#include <ranges>

namespace bindery::cli {
namespace {

/// Four decimals are far finer than a layout is.
double rounded(float coordinate)
{
    return std::round(double{coordinate} * 1e4) / 1e4;
}

QJsonObject mapJson(const Store& store, const VectorMap& map, bool hasTwoVersions)
{
    QJsonArray points;
    for (std::size_t at = 0; const auto& dot : *map.dots) {
        QJsonObject point{{"id", jsonText(dot.id)},
                          {"x", rounded(map.spots[at].x)},
                          {"y", rounded(map.spots[at].y)},
                          {"cluster", qint64{map.topicOfDot[at]}}};
        if (dot.chunk)
            point["chunk"] = qint64{*dot.chunk};
        if (hasTwoVersions)
            point["change"] = idOf(dot.fate);
        if (const auto earlier = dot.earlierVector)
            point["from"] =
                QJsonObject{{"x", rounded(map.vectorSpots[*earlier].x)}, {"y", rounded(map.vectorSpots[*earlier].y)}};
        if (dot.kept)
            point["neighboursKept"] = *dot.kept;
        points.append(point);
        ++at;
    }
    QJsonArray clusters;
    for (const auto& topic : map.topics)
        clusters.append(QJsonObject{{"id", clusters.size()},
                                    {"label", topic.label},
                                    {"points", static_cast<qint64>(topic.dots)},
                                    {"x", rounded(topic.centre.x)},
                                    {"y", rounded(topic.centre.y)}});
    auto object = storeJson(store);
    object["points"] = points;
    object["clusters"] = clusters;
    object["notes"] = QJsonArray::fromStringList(map.notes);
    return object;
}

QStringList mapText(const VectorMap& map)
{
    constexpr std::size_t mostListed = 40;
    QStringList lines;
    for (std::size_t number = 0; number < std::min(map.topics.size(), mostListed); ++number)
        lines << QString::number(map.topics[number].dots).rightJustified(7) + "  " + nameOf(map.topics[number], number);
    if (map.topics.size() > mostListed)
        lines << Tr::tr("… and %n more", nullptr, plural(map.topics.size() - mostListed));
    lines << map.notes;
    if (map.mostKept > 0)
        lines << Tr::tr("These kept the fewest:");
    for (const auto dot : map.keptFewest(10))
        lines << QString::number((*map.dots)[dot].kept.value_or(0)).rightJustified(7) + "  "
                     + escapedForDisplay((*map.dots)[dot].id) + "  " + excerpt((*map.dots)[dot].text, 50);
    return lines;
}

Report reportOnMap(const Store& store, const VectorMap& map, const std::string& collection, Omissions omissions)
{
    const bool hidesWords = omissions.text || omissions.paths;
    Report::Table clusters{"clusters", Tr::tr("Clusters"), {{"label", Tr::tr("Words")}, {"points", Tr::tr("Chunks")}}};
    for (const auto& topic : map.topics)
        clusters.rows.push_back(
            {nameOf(hidesWords ? Topic() : topic, clusters.rows.size()), QString::number(topic.dots)});
    return {hidesWords ? vocabularyOf(store).format : storeName(store),
            {},
            {clusters},
            {figureOf(map, mapTitle(collection, omissions), omissions)}};
}

Result<Cloud> cloudOf(const Inspection& inspection, const ExtraDocument& collection, const Arguments& arguments,
                      const Environment& environment)
{
    auto& progress = environment.progress;
    if (capabilityOf<HasPages>(inspection.store) != nullptr)
        return arguments.from.empty() ? readLinkCloud(inspection, progress)
                                      : badRequest(Tr::tr("A wiki is drawn only as it is now"));
    if (arguments.from.empty())
        return readCloud(recordsOnDisk(inspection.store), nameInStream(collection), progress);
    const auto diff = compareVersions(inspection, readHistory(environment.fileSystem, inspection.store), arguments.from,
                                      currentVersion, progress, Sides::Whole);
    BINDERY_TRY(diff);
    if (!diff->before->aspect.empty())
        return badRequest(Tr::tr("That version is an index alone, and has no records to draw"));
    return readCloud(*diff, nameInStream(collection).value_or(""), progress);
}

Reply mapFailure(const Error& error)
{
    const bool isBadUsage = error.kind == Error::Kind::BadRequest || error.kind == Error::Kind::UnknownVersion;
    return errorReply(isBadUsage ? ExitStatus::BadUsage : ExitStatus::Failed, "map.not-drawn",
                      asSentence(error.text()));
}

} // namespace

Reply map(const Store& store, const Arguments& arguments, const Environment& environment)
{
    const bool hasPages = capabilityOf<HasPages>(store) != nullptr;
    if (!formatOf(store).holdsRecords() && !hasPages)
        return errorReply(ExitStatus::BadUsage, "map.not-drawn",
                          Tr::tr("This store has no vectors. “search” looks for words in it."));
    const auto inspection = inspectForLookup(store, environment);
    if (inspection.unreadable || inspection.cancelled)
        return errorReply(ExitStatus::Failed, "store.unreadable", verdictSentence(inspection));
    const ExtraDocument whole;
    const auto collection = hasPages ? &whole : findCollection(inspection, arguments.collection);
    if (!collection)
        return mapFailure(collection.error());
    auto cloud = cloudOf(inspection, **collection, arguments, environment);
    const auto drawn = cloud ? drawMap(std::move(*cloud), store, environment.progress) : std::unexpected(cloud.error());
    if (!drawn)
        return mapFailure(drawn.error());
    Reply reply{ExitStatus::Done, arguments.json ? mapJson(store, **drawn, !arguments.from.empty()) : QJsonObject(),
                mapText(**drawn)};
    if (!arguments.report.empty())
        addReport(
            reply,
            reportOnMap(store, **drawn, hasPages ? "" : nameInStream(**collection).value_or(""), arguments.omissions),
            arguments, store);
    else if (!(*drawn)->spots.empty())
        reply.text << QString() << Tr::tr("“--report map.html” saves the picture.");
    return reply;
}

} // namespace bindery::cli
