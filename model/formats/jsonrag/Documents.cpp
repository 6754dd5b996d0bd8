#include "model/formats/jsonrag/Documents.h"

#include "model/Tr.h"
#include "model/codecs/JsonText.h"
#include "model/formats/jsonrag/Embeddings.h"
#include "model/formats/jsonrag/PrettyPrint.h"
#include "model/formats/jsonrag/Scan.h"
#include "model/io/Limits.h"

#include <QLocale>

#include <algorithm>

namespace bindery::jsonrag {
namespace {

constexpr std::size_t mostSource = limits::mebibyte;
constexpr qsizetype mostPreview = 128 * qsizetype{1024};

QString textHtml(const Element& chunk)
{
    return "<p style=\"white-space: pre-wrap\">"
           + fromUtf8Lossy(chunk.string(Field::Text)).left(mostPreview).toHtmlEscaped() + "</p>";
}

QString chunkName(const Element& chunk)
{
    const auto index = indexOf(chunk);
    return index ? Tr::tr("Chunk %1").arg(*index, 0, 'g', 16) : Tr::tr("Chunk without an index");
}

QString freshnessText(Freshness freshness)
{
    return QStringList{Tr::tr("The chunks still match it"), Tr::tr("It differs from the chunks"),
                       Tr::tr("It was not found"), Tr::tr("It could not be compared")}
        .at(static_cast<qsizetype>(freshness));
}

class RecordViewer
{
public:
    RecordViewer(const Scan& scan, Document& document)
        : m_scan(scan)
        , m_contents(*scan.contents)
        , m_document(document)
    {
    }

    void showDocument(const Element& record, const Item* item)
    {
        start(record, excerpt(item != nullptr ? item->title : record.string(Field::Title), 200));
        const auto places = item != nullptr ? m_contents.chunksOf(item->id) : std::vector<std::size_t>();
        m_document.fields = {{Tr::tr("Chunks"), QString::number(places.size())}};
        if (item != nullptr && item->freshness)
            m_document.fields.push_back({Tr::tr("Source file"), freshnessText(*item->freshness)});
        addFields(record);
        auto source = prettyRecord(record);
        auto& html = m_document.previewHtml;
        html = "<h2>" + m_document.title.toHtmlEscaped() + "</h2>";
        if (item != nullptr && item->freshness)
            html += "<p><i>"
                    + Tr::tr("Source file %1: %2.")
                          .arg(excerpt(record.string(Field::Source)), freshnessText(*item->freshness))
                          .toHtmlEscaped()
                    + "</i></p>";
        for (const auto place : places) {
            const auto& chunk = *m_contents.chunks[place];
            const auto anchor =
                link(chunkName(chunk), keyOf(chunk), fromUtf8Lossy(chunk.string(Field::Text)).left(200).simplified());
            if (html.size() < mostPreview)
                html += "<h4>" + anchor + "</h4>" + textHtml(chunk);
            if (source.size() < mostSource)
                source += prettyRecord(chunk);
        }
        if (const auto* cut = m_contents.cutChunk(); cut != nullptr && cut->owner() == record.string(Field::Id))
            html += "<h4>" + link(Tr::tr("The chunk that was cut"), keyOf(*cut), {}) + "</h4>" + textHtml(*cut);
        else if (places.empty())
            html += "<p>" + Tr::tr("The store serves no text of this document.").toHtmlEscaped() + "</p>";
        m_document.source = fromUtf8Lossy(source);
    }

    void showChunk(const Element& chunk)
    {
        constexpr std::size_t mostNeighbours = 8;
        start(chunk, titleOf(chunk));
        m_document.source = fromUtf8Lossy(prettyRecord(chunk));
        const auto summary = embeddingSummary(chunk);
        m_document.fields = {{Tr::tr("Embedding"), summary},
                             {Tr::tr("Characters"), QString::number(fromUtf8Lossy(chunk.string(Field::Text)).size())}};
        addFields(chunk);
        auto& html = m_document.previewHtml;
        html = textHtml(chunk) + "<h4>" + Tr::tr("Embedding").toHtmlEscaped() + "</h4><p>" + summary.toHtmlEscaped()
               + "</p>";
        const auto neighbours = nearestTo(chunk, m_contents, mostNeighbours);
        if (!neighbours.empty())
            html += "<h4>" + Tr::tr("Nearest chunks, by cosine similarity").toHtmlEscaped()
                    + "</h4><table cellspacing=\"4\">";
        for (const auto& [other, similarity] : neighbours) {
            const auto score = QLocale().toString(similarity, 'f', 3);
            html += "<tr><td align=\"right\">" + score + "&nbsp;</td><td>"
                    + link(titleOf(*other), keyOf(*other), Tr::tr("Similarity %1").arg(score)) + "</td></tr>";
        }
        html += neighbours.empty() ? "" : "</table>";
        if (const auto place = placeOfOwner(chunk))
            m_document.incoming.push_back({.kind = Document::Link::Kind::Internal,
                                           .text = excerpt(m_contents.documents[*place]->string(Field::Title)),
                                           .target = m_scan.documentKeys[*place],
                                           .note = Tr::tr("Its document")});
    }

private:
    std::string keyOf(const Element& record) const { return recordKey(m_contents.layout.offsetOf(record.text)); }

    void start(const Element& record, const QString& title)
    {
        m_document.title = title;
        m_document.place =
            Tr::tr("%1, byte %2")
                .arg(escapedForDisplay(m_scan.name), QString::number(m_contents.layout.offsetOf(record.text)));
    }

    std::optional<std::size_t> placeOfOwner(const Element& chunk) const
    {
        const auto& documents = m_contents.documents;
        const auto found = std::ranges::find(documents, chunk.owner(),
                                             [](const Element* document) { return document->string(Field::Id); });
        return found == documents.end() ? std::nullopt
                                        : std::optional(static_cast<std::size_t>(found - documents.begin()));
    }

    QString titleOf(const Element& chunk) const
    {
        const auto place = placeOfOwner(chunk);
        return place ? Tr::tr("%1 of %2")
                           .arg(chunkName(chunk), excerpt(m_contents.documents[*place]->string(Field::Title)))
                     : chunkName(chunk);
    }

    /// Returns its anchor.
    QString link(const QString& text, std::string key, const QString& note)
    {
        m_document.links.push_back({.kind = Document::Link::Kind::Internal,
                                    .text = text,
                                    .target = std::move(key),
                                    .note = note.isEmpty() ? text : note});
        return QStringLiteral("<a href=\"link:%1\">%2</a>")
            .arg(QString::number(m_document.links.size() - 1), text.toHtmlEscaped());
    }

    void addFields(const Element& record)
    {
        constexpr double latestDate = 1e14;
        const auto object = json::object(record.text).value_or(json::Object());
        for (const auto& [name, value] : object.members()) {
            auto text = excerpt(json::string(value).value_or(std::string(value.substr(0, 1000))), 400);
            if (const auto time = json::number(value);
                name == fieldName(Field::CreatedAt) && time > 0 && time < latestDate)
                text = timeText(QDateTime::fromMSecsSinceEpoch(static_cast<qint64>(*time)), TimeDetail::Second);
            if (name != fieldName(Field::Embedding))
                m_document.fields.push_back({excerpt(name), text});
        }
    }

    const Scan& m_scan;
    const Contents& m_contents;
    Document& m_document;
};

const Element* findRecord(const Layout& layout, std::size_t offset)
{
    const auto findIn = [&](std::span<const Element> records) {
        const auto found =
            std::ranges::find(records, offset, [&](const Element& record) { return layout.offsetOf(record.text); });
        return found == records.end() ? nullptr : &*found;
    };
    for (const auto& member : layout.members) {
        if (const auto* record = findIn(member.records))
            return record;
    }
    if (!layout.breakage)
        return nullptr;
    const auto* cut = layout.breakage->cut ? findIn({&*layout.breakage->cut, 1}) : nullptr;
    return cut != nullptr ? cut : findIn(layout.breakage->stranded);
}

/// A broken file shows its damage first, since that can lie megabytes in.
void showFile(Document& document, const Scan& scan, std::string_view path)
{
    document.title = escapedForDisplay(path);
    const auto bytes = path == scan.name && scan.contents ? scan.bytes : scan.tree.read(path, limits::fileBytes);
    if (!bytes) {
        document.problem = Tr::tr("%1.").arg(bytes.error().cause);
        document.place = document.title;
        return;
    }
    const auto layout = readLayout(*bytes);
    auto source = prettyStore(*bytes);
    if (layout.breakage && !layout.members.empty()) {
        source = prettyBreakage(layout) + '\n' + Tr::tr("What survives:").toStdString() + "\n\n" + source;
        document.marks.push_back({2});
    }
    document.place = sizeText(bytes->size());
    document.source = fromUtf8Lossy(std::string_view(source).substr(0, mostSource));
    for (const auto& member : std::span(layout.members).first(std::min<std::size_t>(layout.members.size(), 100)))
        document.fields.push_back(
            {excerpt(member.name),
             member.isList ? Tr::tr("%n whole record(s)", nullptr, plural(member.count)) : excerpt(member.value, 400)});
}

} // namespace

Document openDocument(const Scan& scan, const Inspection& inspection, const std::string& key)
{
    Document document{.key = key, .language = "JSON"};
    if (const auto path = pathInKey(key)) {
        showFile(document, scan, *path);
        return document;
    }
    const auto place = std::ranges::find(scan.documentKeys, key);
    const auto offset = offsetInKey(key);
    if (place != scan.documentKeys.end()) {
        RecordViewer(scan, document)
            .showDocument(*scan.contents->documents[static_cast<std::size_t>(place - scan.documentKeys.begin())],
                          inspection.findItem(key));
    } else if (const auto* record = offset && scan.contents ? findRecord(scan.contents->layout, *offset) : nullptr) {
        if (record->isString(Field::Title) && !record->looksLikeChunk())
            RecordViewer(scan, document).showDocument(*record, nullptr);
        else
            RecordViewer(scan, document).showChunk(*record);
    } else {
        document.title = Tr::tr("No longer there");
        document.place = escapedForDisplay(scan.name);
        document.problem = Tr::tr("The store no longer holds this record.");
    }
    return document;
}

} // namespace bindery::jsonrag
