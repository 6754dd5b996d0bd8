#include "model/Tr.h"
#include "model/store/Format.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace bindery {

/// An item that has chunks gets a line for each.
Result<Exported> Format::exportVersion(const VersionContents& version, const std::string& collection,
                                       const Sink& sink) const
{
    if (collection != "default")
        return failure({}, Tr::tr("There is no collection “%1”. The store has: %2").arg(excerpt(collection), "default"),
                       EINVAL);
    Exported counts;
    for (const auto& entry : version.entries) {
        if (!entry.isItem)
            continue;
        const auto blob = version.load(entry);
        BINDERY_TRY(blob);
        auto content = decode(version, entry, *blob);
        QJsonObject metadata;
        for (const auto& [name, value] : content.fields)
            metadata[fromUtf8Lossy(name)] = fromUtf8Lossy(value);
        const bool isChunked = !content.chunks.empty();
        if (!isChunked)
            content.chunks.push_back({content.text, content.vector});
        for (int number = 0; const auto& [text, vector] : content.chunks) {
            QJsonArray embedding;
            std::ranges::copy(vector, std::back_inserter(embedding));
            QJsonObject line{{"id", fromUtf8Lossy(content.id)},
                             {"document", fromUtf8Lossy(text)},
                             {"uri", QJsonValue()},
                             {"metadata", metadata},
                             {"embedding", vector.empty() ? QJsonValue() : embedding}};
            if (isChunked)
                line["chunk"] = number++;
            ++counts.lines;
            counts.withoutVector += vector.empty() ? 1U : 0U;
            BINDERY_TRY(sink(QJsonDocument(line).toJson(QJsonDocument::Compact).toStdString() + '\n'));
        }
    }
    return counts;
}

} // namespace bindery
