#include "model/records/SourceText.h"

#include "model/io/Text.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <cmath>

namespace bindery {
namespace {

/// What common loaders and splitters call a chunk's place, from the coarse to the fine.
constexpr std::array placeFields{"page",    "page_number", "page_label", "start_index",  "start_char_idx",
                                 "start",   "offset",      "start_line", "line",         "row",
                                 "seq_num", "chunk_index", "chunkIndex", "chunk_number", "chunk_id",
                                 "chunk",   "index",       "position"};

} // namespace

std::vector<double> placeInSource(const Record& record)
{
    static const QRegularExpression uuid("[0-9a-f]{8}-?[0-9a-f]{4}-?[0-9a-f]{4}");
    static const QRegularExpression number("[0-9]+");
    const auto valueOf = [&](const char* name) {
        const auto field = record.fields.find(name);
        return field != record.fields.end() ? QByteArray::fromStdString(field->second.text) : QByteArray();
    };
    std::vector<double> place;
    place.reserve(placeFields.size() + 2);
    for (const auto* name : placeFields)
        place.push_back(record.fields.contains(name) ? valueOf(name).toDouble() : 0);
    // LangChain.js
    const auto location = record.fields.contains("loc") ? QJsonDocument::fromJson(valueOf("loc")) : QJsonDocument();
    place.push_back(location["pageNumber"].toDouble());
    place.push_back(location["lines"]["from"].toDouble());
    if (const auto id = fromUtf8Lossy(record.id); !id.contains(uuid)) {
        for (const auto& match : number.globalMatch(id))
            place.push_back(match.captured().toDouble());
    }
    std::ranges::replace_if(place, [](double value) { return std::isnan(value); }, 0);
    return place;
}

Result<std::vector<Passage>> readSourceText(const Inspection& inspection, const ExtraDocument& collection,
                                            const std::string& source, Progress& progress)
{
    std::multimap<std::vector<double>, Passage> placed;
    const auto visit = [&](const Collection& /*collection*/, const Record& record) {
        if (record.source != source)
            return;
        const auto place = placeInSource(record);
        for (const auto& chunk : record.chunks)
            placed.emplace(place, Passage{record.id, chunk.text});
    };
    BINDERY_TRY(visitRecords(recordsOnDisk(inspection.store), nameInStream(collection), progress, visit));
    std::vector<Passage> passages;
    passages.reserve(placed.size());
    for (auto& [place, passage] : placed)
        passages.push_back(std::move(passage));
    return passages;
}

} // namespace bindery
