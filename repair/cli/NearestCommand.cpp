#include "repair/cli/NearestCommand.h"

#include "model/Tr.h"
#include "model/records/QueryVector.h"
#include "model/records/Retrieval.h"
#include "model/store/Formats.h"
#include "model/store/Headline.h"
#include "repair/cli/JsonReport.h"

#include <QJsonArray>

namespace bindery::cli {
namespace {

QJsonArray hitsJson(const Inspection& inspection, const std::vector<Scored>& hits)
{
    QJsonArray list;
    for (const auto& hit : hits) {
        const auto& item = inspection.items[hit.item];
        QJsonObject object{{"id", jsonText(item.id)},         {"distance", double{hit.distance}},
                           {"path", jsonText(item.key)},      {"title", jsonText(item.title)},
                           {"source", jsonText(item.source)}, {"duplicate", isSurplusCopy(inspection, item)}};
        if (hit.chunk)
            object["chunk"] = qint64{*hit.chunk};
        list.append(object);
    }
    return list;
}

QJsonObject retrievalJson(const Inspection& inspection, const Retrieval& retrieval)
{
    const auto rankJson = [](std::optional<std::size_t> rank) {
        return rank ? QJsonValue(static_cast<qint64>(*rank)) : QJsonValue();
    };
    auto object = storeJson(inspection.store);
    object["message"] = retrieval.summary();
    object["hits"] = hitsJson(inspection, retrieval.exact);
    object["ownerHits"] = retrieval.owners ? hitsJson(inspection, *retrieval.owners) : QJsonValue();
    if (const auto& expected = retrieval.expected)
        object["expected"] = QJsonObject{{"id", jsonText(expected->item->id)},
                                         {"rank", rankJson(expected->rank)},
                                         {"ownerRank", rankJson(expected->ownerRank)},
                                         {"distance", expected->distance ? double{*expected->distance} : QJsonValue()},
                                         {"cause", idOf(expected->cause)},
                                         {"reason", expected->explanation}};
    return object;
}

QStringList hitsText(const Inspection& inspection, const Retrieval& retrieval, const std::vector<Scored>& hits)
{
    QStringList lines;
    for (const auto& hit : hits) {
        const auto& item = inspection.items[hit.item];
        QStringList cells{QString::number(lines.size() + 1).rightJustified(4),
                          QString::number(double{hit.distance}, 'g', 4).leftJustified(10), escapedForDisplay(item.id)};
        if (hit.chunk)
            cells << Tr::tr("Chunk %1").arg(*hit.chunk);
        if (item.title != item.id)
            cells << excerpt(item.title, 50);
        if (const auto marks = retrieval.marksOf(inspection, hit); !marks.isEmpty())
            cells << '[' + marks + ']';
        lines << cells.join("  ");
    }
    return lines;
}

QStringList retrievalText(const Inspection& inspection, const Retrieval& retrieval)
{
    auto lines = QStringList{Tr::tr("The nearest of all")} + hitsText(inspection, retrieval, retrieval.exact);
    if (retrieval.owners && retrieval.owners != retrieval.exact)
        lines << QString() << Tr::tr("What the search graph returns")
              << hitsText(inspection, retrieval, *retrieval.owners);
    lines << QString() << retrieval.summary();
    if (const auto& expected = retrieval.expected)
        lines << Tr::tr("%1: %2").arg(escapedForDisplay(expected->item->id), expected->explanation);
    return lines;
}

Result<Vector> givenVector(const NearestArguments& given, const Progress& progress)
{
    if (given.text)
        return embedWith(fromUtf8Lossy(given.command), *given.text, given.limit, progress);
    return given.vectorFile.empty() ? Vector() : vectorInFile(given.vectorFile);
}

Reply queryFailure(const char* code, const Error& error)
{
    return errorReply(error.kind == Error::Kind::BadRequest ? ExitStatus::BadUsage : ExitStatus::Failed, code,
                      asSentence(error.text()));
}

} // namespace

Reply nearest(const Store& store, const Arguments& arguments, const Environment& environment)
{
    if (!formatOf(store).holdsRecords())
        return errorReply(ExitStatus::BadUsage, "query.not-answered",
                          Tr::tr("This store has no vectors. “search” looks for words in it."));
    const auto& given = arguments.nearest;
    auto vector = givenVector(given, environment.progress);
    if (!vector)
        return queryFailure(given.text ? "query.command-failed" : "query.bad-vector", vector.error());
    const auto inspection = inspectForLookup(store, environment);
    if (inspection.unreadable || inspection.cancelled)
        return errorReply(ExitStatus::Failed, "store.unreadable", verdictSentence(inspection));
    const Question question{arguments.collection, arguments.records.empty() ? "" : *arguments.records.begin(),
                            std::move(*vector), given.expected, given.most};
    const auto retrieval = retrieve(inspection, question, environment.progress);
    if (!retrieval)
        return queryFailure("query.not-answered", retrieval.error());
    return {ExitStatus::Done, retrievalJson(inspection, *retrieval), retrievalText(inspection, *retrieval)};
}

} // namespace bindery::cli
