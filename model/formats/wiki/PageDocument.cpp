#include "model/Tr.h"
#include "model/codecs/Yaml.h"
#include "model/formats/wiki/Attachments.h"
#include "model/formats/wiki/Fences.h"
#include "model/formats/wiki/Preview.h"
#include "model/formats/wiki/Scan.h"
#include "model/io/Limits.h"
#include "model/io/Paths.h"

#include <QStringDecoder>

#include <algorithm>
#include <map>

namespace bindery::wiki {
namespace {

using Kind = Destination::Kind;

/// Text widgets lay out on the GUI thread, so what they get is bounded.
constexpr std::size_t mostSourceBytes = limits::mebibyte;
constexpr std::size_t mostPreviewBytes = limits::mebibyte / 8;
constexpr std::size_t mostLinks = 2000;

std::string_view wholeLinesUpTo(std::string_view text, std::size_t size)
{
    if (text.size() <= size)
        return text;
    const auto end = lineStart(text, size);
    return text.substr(0, end == 0 ? size : end);
}

QString sourceText(std::string_view bytes, const Parts& parts)
{
    if (!parts.fault || parts.fault->cause != Cause::Utf16)
        return fromUtf8Lossy(bytes);
    const bool bigEndian = bytes.starts_with('\xFE') || bytes.starts_with('\0');
    QStringDecoder decoder(bigEndian ? QStringDecoder::Utf16BE : QStringDecoder::Utf16LE);
    return decoder(QByteArrayView(bytes.data(), static_cast<qsizetype>(bytes.size())));
}

/// What a reader sees of the sentence in which a link stands.
QString sentenceAround(const Link& link, std::string_view bytes, const Keeper& keeper)
{
    const auto offset = std::min<std::size_t>(link.offset, bytes.size());
    const auto start = lineStart(bytes, offset);
    const auto line = lineAt(bytes, start);
    const auto place = std::min(offset - start, line.size());
    auto begin = std::min(textStartOf(line), place);
    auto end = line.size();
    for (const std::string_view stop : {". ", "! ", "? ", "。", " | "}) {
        if (const auto before = line.substr(0, place).rfind(stop); before != std::string_view::npos)
            begin = std::max(begin, before + stop.size());
        if (const auto after = line.find(stop, place + link.target.size()); after != std::string_view::npos)
            end = std::min(end, after + (stop.contains('|') ? 0 : stop.size()));
    }
    return excerpt(plainTextOf(line.substr(begin, end - begin), keeper), 300);
}

class DocumentBuilder
{
public:
    DocumentBuilder(const Scan& scan, const ReadOnlyTree& tree, Document& document)
        : m_scan(scan)
        , m_tree(tree)
        , m_document(document)
    {
    }

    void addContent(std::string_view bytes)
    {
        const auto parts =
            splitPage(bytes, m_scan.findPage(m_document.key) != nullptr ? m_scan.dialect : Dialect::Markdown);
        const auto start = wholeLinesUpTo(bytes, mostSourceBytes);
        m_document.source = sourceText(start, parts);
        const bool isUtf16 = parts.fault && parts.fault->cause == Cause::Utf16;
        if (start.size() == bytes.size())
            m_document.editable = {isUtf16 ? m_document.source.toStdString() : std::string(bytes),
                                   ContentHash::of(bytes)};
        const auto body = wholeLinesUpTo(parts.body, mostPreviewBytes);
        if (start.size() < bytes.size() || body.size() < parts.body.size())
            m_document.problem = Tr::tr("This file takes %1, so only its start is shown.").arg(sizeText(bytes.size()));

        const Yaml yaml(parts.yaml.value_or(""), parts.yamlOffset);
        for (const auto& entry : yaml.entries(yaml.root())) {
            constexpr std::size_t longest = 2000;
            if (m_document.fields.size() < mostLinks)
                m_document.fields.push_back({excerpt(yaml.flattened(entry.key, longest)),
                                             excerpt(yaml.flattened(entry.value, longest), longest)});
        }
        const auto& keeper = *m_scan.keeper;
        if (parts.yaml && keeper.hasNoteSyntax) {
            for (const auto& link :
                 findPropertyLinks(bytes, {parts.yamlOffset, parts.yamlOffset + parts.yaml->size()}, keeper))
                addLink(m_document.key, link);
        }
        if (parts.bodyOffset < start.size() && !parts.body.empty()) {
            for (const auto& link : extractLinks(start, parts.bodyOffset, keeper))
                addLink(m_document.key, link);
            for (const auto& [text, level, line] : findHeadings(start, parts.bodyOffset)) {
                if (m_document.outline.size() < mostLinks)
                    m_document.outline.push_back({excerpt(plainTextOf(text.in(start), keeper)), level, line});
            }
        }
        m_document.previewHtml = fromUtf8Lossy(render(m_document.key, body, positionOf(bytes, parts.bodyOffset).line));
    }

    void addIncoming(const Page& page)
    {
        constexpr std::size_t mostRead = 300;
        auto& incoming = m_document.incoming;
        for (const auto& other : m_scan.pages) {
            const auto link = std::ranges::find_if(other.links, [&](const Link& candidate) {
                return candidate.destination.kind == Kind::Page && &m_scan.pages[candidate.destination.index] == &page;
            });
            if (link == other.links.end() || &other == &page || incoming.size() == mostLinks)
                continue;
            const auto bytes = incoming.size() < mostRead ? m_tree.read(other.path, mostSourceBytes).value_or("") : "";
            incoming.push_back({Document::Link::Kind::Internal, excerpt(other.title, 200), other.path, link->line,
                                sentenceAround(*link, bytes, *m_scan.keeper)});
        }
    }

    void addSnapshotCopies(const Page& page)
    {
        constexpr std::size_t mostRead = 8;
        std::vector<std::pair<const SnapshotFile*, bool>> holders;
        for (const auto& scope : m_scan.snapshots) {
            for (const auto& file : scope.files) {
                if (std::ranges::count(file.damagedPagesHeld, &page) > 0)
                    holders.insert(scope.named() == &file ? holders.begin() : holders.end(),
                                   {&file, scope.named() == &file});
            }
        }
        holders.resize(std::min(holders.size(), mostRead));
        for (const auto& [file, isLive] : holders) {
            auto body = snapshotBody(m_tree, *file, page.id);
            body = body ? body : snapshotBody(m_tree, *file, page.pathId());
            const auto text = fromUtf8Lossy(wholeLinesUpTo(body.value_or(""), mostSourceBytes));
            if (body && std::ranges::count(m_document.copies, text, &Document::Copy::text) == 0)
                m_document.copies.push_back({(isLive ? Tr::tr("Live snapshot %1") : Tr::tr("Old snapshot %1"))
                                                 .arg(escapedForDisplay(file->id.substr(0, 8))),
                                             text});
        }
    }

private:
    std::string render(const std::string& path, std::string_view markdown, int firstLine)
    {
        m_rendering.push_back(path);
        auto html = renderPreview(
            {markdown, *m_scan.keeper, firstLine, std::bind_front(&DocumentBuilder::referenceFor, this, path)});
        m_rendering.pop_back();
        return html;
    }

    /// The line of the page that the link names, or 0.
    int lineNamedBy(const Link& link, const Page& page)
    {
        const auto anchors = TargetParts::of(link.target, link.syntax, *m_scan.keeper).anchors;
        if (anchors.empty())
            return 0;
        // The end of a range comes last, and so does the innermost of nested headings.
        const auto name = unescapedPart(m_scan.keeper->labelComesFirst ? anchors.front() : anchors.back(), link.syntax);
        if (m_scan.keeper->checksAnchors)
            return lineOfAnchor(page.anchors, name).value_or(0);
        const auto [known, isNew] = m_anchors.try_emplace(&page);
        if (const auto bytes = isNew ? m_tree.read(page.path, mostSourceBytes) : std::unexpected(Error()))
            known->second = findAnchors(*bytes, splitPage(*bytes, m_scan.dialect).bodyOffset, *m_scan.keeper);
        return lineOfAnchor(known->second, name).value_or(0);
    }

    /// Returns the link's index in the document, adding it if it is the first to lead there.
    std::optional<std::size_t> addLink(const std::string& fromPath, const Link& written)
    {
        const auto destination = m_scan.links().resolve(fromPath, written.target, written.syntax);
        Document::Link link{Document::Link::Kind::Unchecked, excerpt(percentDecoded(written.target), 200),
                            written.target, written.line};
        if (destination.leadsNowhere()) {
            link.kind = Document::Link::Kind::Broken;
        } else if (destination.kind == Kind::External) {
            link.kind = Document::Link::Kind::External;
        } else if (destination.kind == Kind::Unwritten) {
            link.note = Tr::tr("A page that has no file yet");
        } else if (destination.kind == Kind::Page || destination.kind == Kind::File) {
            auto path = m_scan.links().pathOf(destination);
            if (const auto index = joinPath(path, indexName);
                m_scan.links().find(index).kind != Kind::Broken && destination.kind == Kind::File)
                path = index;
            link.target = path;
            if (destination.kind == Kind::Page) {
                link.text = excerpt(m_scan.pages[destination.index].title, 200);
                link.targetLine = lineNamedBy(written, m_scan.pages[destination.index]);
            }
            if (isPageName(nameOf(path), Dialect::Markdown) || fileTypeOf(path) == FileType::Image)
                link.kind = Document::Link::Kind::Internal;
        }
        const auto identity = std::tuple(link.kind, percentDecoded(link.target), link.targetLine);
        if (const auto known = m_linkIndexes.find(identity); known != m_linkIndexes.end())
            return known->second;
        if (m_document.links.size() >= mostLinks)
            return std::nullopt;
        m_document.links.push_back(std::move(link));
        return m_linkIndexes[identity] = m_document.links.size() - 1;
    }

    std::optional<std::size_t> addImage(const std::string& path)
    {
        constexpr std::size_t mostImages = 200;
        if (const auto known = m_imageIndexes.find(path); known != m_imageIndexes.end())
            return known->second;
        if (fileTypeOf(path) != FileType::Image || m_document.images.size() == mostImages)
            return std::nullopt;
        auto bytes = m_tree.read(path, std::min(limits::pageBytes, m_roomForImages));
        if (!bytes)
            return std::nullopt;
        m_roomForImages -= bytes->size();
        m_document.images.push_back(std::move(*bytes));
        return m_imageIndexes[path] = m_document.images.size() - 1;
    }

    /// Unset where pages embed each other without end, or would make the preview too long.
    std::optional<std::string> renderEmbedded(const Link& link, const Page& page)
    {
        constexpr std::size_t deepest = 3;
        constexpr std::size_t leastCost = 1024;
        const int line = lineNamedBy(link, page);
        if (m_rendering.size() > deepest || m_roomForEmbeds < leastCost
            || (line == 0 && std::ranges::count(m_rendering, page.path) > 0))
            return std::nullopt;
        m_roomForEmbeds -= leastCost;
        const auto bytes = m_tree.read(page.path, mostSourceBytes);
        if (!bytes)
            return std::nullopt;
        const auto parts = splitPage(*bytes, m_scan.dialect);
        const auto part = line > 0 ? partAt(*bytes, parts.bodyOffset, line).in(*bytes) : parts.body;
        if (part.size() > m_roomForEmbeds)
            return std::nullopt;
        m_roomForEmbeds -= part.size();
        return render(page.path, part, 0);
    }

    PreviewReference referenceFor(const std::string& fromPath, const std::string& target, LinkSyntax syntax,
                                  bool embedded)
    {
        const auto destination = m_scan.links().resolve(fromPath, target, syntax);
        if (const auto image = embedded && destination.kind == Kind::File ? addImage(m_scan.links().pathOf(destination))
                                                                          : std::nullopt)
            return {"image:" + std::to_string(*image), true};
        const Link link{.target = target, .syntax = syntax};
        const auto index = addLink(fromPath, link);
        PreviewReference reference{index ? "link:" + std::to_string(*index) : "", false, destination.leadsNowhere()};
        if (destination.kind != Kind::Page)
            return reference;
        const auto& page = m_scan.pages[destination.index];
        reference.title = page.title;
        if (embedded && syntax == LinkSyntax::Wiki && !reference.isBroken)
            reference.html = renderEmbedded(link, page);
        return reference;
    }

    const Scan& m_scan;
    const ReadOnlyTree& m_tree;
    Document& m_document;
    std::map<std::tuple<Document::Link::Kind, std::string, int>, std::size_t> m_linkIndexes;
    std::map<std::string, std::size_t> m_imageIndexes;
    /// Of the pages whose keeper does not have the scan gather them.
    std::map<const Page*, std::vector<Anchor>> m_anchors;
    /// The page, and those that it is embedding right now.
    std::vector<std::string> m_rendering;
    std::size_t m_roomForImages = 4 * limits::pageBytes;
    std::size_t m_roomForEmbeds = mostPreviewBytes;
};

} // namespace

Document Scan::open(const Inspection& inspection, const std::string& key) const
{
    const auto* page = findPage(key);
    const auto extraDocument = std::ranges::find(inspection.extraDocuments, key, &ExtraDocument::key);
    Document document{.key = key, .title = escapedForDisplay(nameOf(key)), .path = key, .language = "Markdown"};
    if (page != nullptr)
        document.title = excerpt(inspection.findItem(key)->title, 200);
    else if (extraDocument != inspection.extraDocuments.end())
        document.title = extraDocument->title;

    const auto tree = ReadOnlyTree::open(inspection.store.root);
    const auto bytes =
        tree ? tree->read(key, page != nullptr ? limits::pageBytes : limits::fileBytes) : std::unexpected(tree.error());
    if (!bytes) {
        document.problem = Tr::tr("The file cannot be shown. %1.").arg(bytes.error().cause);
        document.path.clear();
        return document;
    }
    if (page == nullptr && fileTypeOf(key) == FileType::Image) {
        document.images = {*bytes};
        document.previewHtml = QStringLiteral("<p><img src=\"image:0\"></p>");
        return document;
    }
    DocumentBuilder builder(*this, *tree, document);
    builder.addContent(*bytes);
    if (page != nullptr) {
        builder.addIncoming(*page);
        builder.addSnapshotCopies(*page);
        if (page->hash != ContentHash::of(*bytes))
            document.problem = Tr::tr("The file has changed since the scan. Rescan to check it again.");
    }
    return document;
}

} // namespace bindery::wiki
