#include "model/records/Viewer.h"

#include "model/Tr.h"

namespace bindery {
namespace {

constexpr qsizetype longestPreview = 128 * qsizetype{1024};

void addChunks(Document& document, const Record& record, std::span<const LinkTarget> targets)
{
    auto& html = document.previewHtml;
    html = "<h2>" + document.title.toHtmlEscaped() + "</h2>";
    for (std::size_t at = 0; at < std::min(targets.size(), record.chunks.size()); ++at) {
        const auto& text = record.chunks[at].text;
        const auto anchor = addLink(document, targets[at], fromUtf8Lossy(text).left(200).simplified());
        if (html.size() < longestPreview)
            html += "<h4>" + anchor + "</h4>" + paragraphOf(text);
    }
    document.fields.push_back({Tr::tr("Chunks"), QString::number(record.chunks.size())});
}

} // namespace

Document viewOf(const Record& record, std::span<const LinkTarget> chunks)
{
    constexpr std::size_t longestField = 2000;
    Document document{.key = record.key,
                      .title = excerpt(record.isSplit && !record.title.empty() ? record.title : record.id, 200),
                      .language = record.language};
    if (!record.collection.empty())
        document.place = Tr::tr("In %1").arg(excerpt(record.collection));
    document.source = fromUtf8Lossy(replaced(record.joinedText("\n\n"), std::string_view("\0", 1), "␀"));
    if (record.isSplit)
        addChunks(document, record, chunks);
    for (const auto& [name, value] : record.fields)
        document.fields.push_back({excerpt(name), excerpt(value.text, longestField)});
    if (const auto vector = record.whole().vector.decode(); !vector.empty())
        document.fields.push_back({Tr::tr("Vector"), vectorSummary(vector)});
    if (record.problem)
        document.problem = asSentence(*record.problem);
    else if (!record.isSplit && !record.whole().hasText)
        document.problem = Tr::tr("This record has no document. Its metadata is under Fields.");
    return document;
}

void addNeighbours(Document& document, const Neighbours& neighbours)
{
    document.linksTitle = Tr::tr("Nearest");
    for (const auto& [distance, target] : neighbours.hits())
        addLink(document, target, Tr::tr("Distance %1").arg(distance, 0, 'g', 4));
}

QString addLink(Document& document, const LinkTarget& target, const QString& note)
{
    document.links.push_back({.kind = Document::Link::Kind::Internal,
                              .text = target.title,
                              .target = target.key,
                              .note = note.isEmpty() ? target.title : note});
    return QStringLiteral("<a href=\"link:%1\">%2</a>")
        .arg(QString::number(document.links.size() - 1), target.title.toHtmlEscaped());
}

QString paragraphOf(std::string_view text)
{
    return "<p style=\"white-space: pre-wrap\">" + fromUtf8Lossy(text).left(longestPreview).toHtmlEscaped() + "</p>";
}

} // namespace bindery
