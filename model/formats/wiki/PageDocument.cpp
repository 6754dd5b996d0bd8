#include "model/Tr.h"
#include "model/codecs/Yaml.h"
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

bool isImageName(std::string_view path)
{
    const auto name = lowercased(nameOf(path));
    // SVG is left out because it can refer to files outside the store.
    return std::ranges::any_of(std::array{".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp"},
                               [&](const char* extension) { return name.ends_with(extension); });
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
        if (parts.bodyOffset < start.size()) {
            for (const auto& link : extractLinks(start, parts.bodyOffset))
                addLink(link.target, link.syntax, link.line);
        }
        m_document.previewHtml =
            fromUtf8Lossy(renderPreview(body, std::bind_front(&DocumentBuilder::referenceFor, this)));
    }

    void addIncoming(const Page& page)
    {
        for (const auto& other : m_scan.pages) {
            const auto link = std::ranges::find_if(other.links, [&](const Link& candidate) {
                return candidate.destination.kind == Kind::Page && &m_scan.pages[candidate.destination.index] == &page;
            });
            if (link != other.links.end() && &other != &page && m_document.incoming.size() < mostLinks)
                m_document.incoming.push_back(
                    {Document::Link::Kind::Internal, excerpt(other.title, 200), other.path, link->line});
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
    /// Returns the link's index in the document, adding it if it is the first to lead there.
    std::optional<std::size_t> addLink(const std::string& target, LinkSyntax syntax, int line)
    {
        const auto destination = m_scan.links().resolve(m_document.key, target, syntax);
        Document::Link link{Document::Link::Kind::Unchecked, excerpt(percentDecoded(target), 200), target, line};
        if (destination.kind == Kind::Page || destination.kind == Kind::File) {
            auto path = m_scan.links().pathOf(destination);
            if (const auto index = joinPath(path, indexName);
                m_scan.links().find(index).kind != Kind::Broken && destination.kind == Kind::File)
                path = index;
            link.target = path;
            if (destination.kind == Kind::Page)
                link.text = excerpt(m_scan.pages[destination.index].title, 200);
            if (isPageName(nameOf(path), Dialect::Markdown))
                link.kind = Document::Link::Kind::Internal;
        } else if (destination.kind != Kind::Unchecked) {
            link.kind =
                destination.kind == Kind::Broken ? Document::Link::Kind::Broken : Document::Link::Kind::External;
        }
        const auto identity = std::pair(link.kind, percentDecoded(link.target));
        if (const auto known = m_linkIndexes.find(identity); known != m_linkIndexes.end())
            return known->second;
        if (m_document.links.size() >= mostLinks)
            return std::nullopt;
        m_document.links.push_back(std::move(link));
        return m_linkIndexes[identity] = m_document.links.size() - 1;
    }

    PreviewReference referenceFor(const std::string& target, LinkSyntax syntax, bool embedded)
    {
        constexpr std::size_t mostImages = 32;
        const auto destination = m_scan.links().resolve(m_document.key, target, syntax);
        if (embedded && destination.kind == Kind::File && isImageName(m_scan.links().pathOf(destination))
            && m_document.images.size() < mostImages) {
            if (auto bytes = m_tree.read(m_scan.links().pathOf(destination), limits::pageBytes)) {
                m_document.images.push_back(std::move(*bytes));
                return {"image:" + std::to_string(m_document.images.size() - 1), true};
            }
        }
        const auto index = addLink(target, syntax, 0);
        return {index ? "link:" + std::to_string(*index) : "", false, destination.kind == Kind::Broken};
    }

    const Scan& m_scan;
    const ReadOnlyTree& m_tree;
    Document& m_document;
    std::map<std::pair<Document::Link::Kind, std::string>, std::size_t> m_linkIndexes;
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
