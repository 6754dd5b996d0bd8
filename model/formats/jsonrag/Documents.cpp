#include "model/formats/jsonrag/Documents.h"

#include "model/Tr.h"
#include "model/codecs/JsonText.h"
#include "model/formats/jsonrag/PrettyPrint.h"
#include "model/formats/jsonrag/Records.h"
#include "model/formats/jsonrag/Scan.h"
#include "model/io/Limits.h"
#include "model/records/Viewer.h"

#include <algorithm>

namespace bindery::jsonrag {
namespace {

constexpr std::size_t mostSource = limits::mebibyte;

QString embeddingSummary(const Element& chunk)
{
    if (!chunk.numbers)
        return chunk[Field::Embedding].empty() ? Tr::tr("Missing") : Tr::tr("Invalid");
    if (chunk.numbers->count == 0)
        return Tr::tr("Not yet embedded. The next search does that.");
    return vectorSummary(embeddingOf(chunk));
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

    void showDocument(const Element& element, const Item* item)
    {
        const auto chunks = item != nullptr ? chunksOf(m_contents, item->id) : std::vector<const Element*>();
        std::vector<LinkTarget> targets;
        auto source = prettyRecord(element);
        for (const auto* chunk : chunks) {
            targets.push_back({keyOf(*chunk), chunkName(*chunk)});
            if (source.size() < mostSource)
                source += prettyRecord(*chunk);
        }
        auto record = recordOf(element, chunks);
        record.fields.clear();
        start(element, viewOf(record, targets), source);
        auto& html = m_document.previewHtml;
        if (item != nullptr && item->freshness) {
            const auto freshness = freshnessText(*item->freshness);
            m_document.fields.push_back({Tr::tr("Source file"), freshness});
            const auto sentence = Tr::tr("Source file %1: %2.").arg(excerpt(record.source), freshness);
            html.insert(html.indexOf("</h2>") + qsizetype{5}, "<p><i>" + sentence.toHtmlEscaped() + "</i></p>");
        }
        addFields(element);
        if (const auto* cut = m_contents.cutChunk(); cut != nullptr && cut->owner() == record.id)
            html += "<h4>" + addLink(m_document, {keyOf(*cut), Tr::tr("The chunk that was cut")}, {}) + "</h4>"
                    + paragraphOf(cut->string(Field::Text));
        else if (chunks.empty())
            html += "<p>" + Tr::tr("The store serves no text of this document.").toHtmlEscaped() + "</p>";
    }

    void showChunk(const Element& chunk)
    {
        const auto text = chunk.string(Field::Text);
        const auto summary = embeddingSummary(chunk);
        start(chunk, {.title = titleOf(chunk)}, prettyRecord(chunk));
        m_document.fields = {{Tr::tr("Embedding"), summary},
                             {Tr::tr("Characters"), QString::number(fromUtf8Lossy(text).size())}};
        addFields(chunk);
        auto& html = m_document.previewHtml;
        html = paragraphOf(text) + "<h4>" + Tr::tr("Embedding").toHtmlEscaped() + "</h4><p>" + summary.toHtmlEscaped()
               + "</p>";
        if (auto vector = embeddingOf(chunk); !vector.empty()) {
            Neighbours neighbours(std::move(vector), Metric::Cosine, mostNeighboursShown);
            for (const auto* other : m_contents.chunks) {
                if (other != &chunk)
                    neighbours.offer(embeddingOf(*other), [&] { return LinkTarget{keyOf(*other), titleOf(*other)}; });
            }
            addNeighbours(m_document, neighbours);
        }
        if (const auto place = placeOfOwner(chunk)) {
            const LinkTarget owner{m_scan.documentKeys[*place],
                                   excerpt(m_contents.documents[*place]->string(Field::Title))};
            html += "<h4>" + Tr::tr("Its document").toHtmlEscaped() + "</h4><p>"
                    + addLink(m_document, owner, Tr::tr("Its document")) + "</p>";
        }
    }

private:
    std::string keyOf(const Element& record) const { return recordKey(m_contents.layout.offsetOf(record.text)); }

    /// The source pane shows the store's own JSON.
    void start(const Element& record, Document view, std::string_view source)
    {
        view.key = m_document.key;
        view.language = m_document.language;
        view.source = fromUtf8Lossy(source);
        m_document = std::move(view);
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
