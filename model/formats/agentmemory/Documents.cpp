#include "model/formats/agentmemory/Documents.h"

#include "model/Tr.h"
#include "model/formats/agentmemory/Rows.h"
#include "model/formats/agentmemory/Scan.h"
#include "model/formats/agentmemory/Wrapper.h"
#include "model/io/Limits.h"
#include "model/records/RecordFormat.h"

#include <algorithm>

namespace bindery::agentmemory {
namespace {

constexpr std::size_t mostShown = limits::mebibyte;

const ScopeFile* findFile(const Listing& listing, std::string_view name)
{
    for (const auto* files : {&listing.files, &listing.temporaries, &listing.strays}) {
        if (const auto found = std::ranges::find(*files, name, &ScopeFile::name); found != files->end())
            return &*found;
    }
    return nullptr;
}

QString html(std::string_view value)
{
    constexpr qsizetype longest = 100'000;
    return fromUtf8Lossy(json::string(value).value_or("")).left(longest).toHtmlEscaped().replace('\n', "<br>");
}

QString listHtml(const QString& heading, std::string_view value)
{
    QString entries;
    for (const auto entry : json::array(value).value_or(std::vector<std::string_view>()))
        entries += "<li>" + html(entry) + "</li>";
    return entries.isEmpty() ? QString() : "<h3>" + heading.toHtmlEscaped() + "</h3><ul>" + entries + "</ul>";
}

QString previewOf(const json::Object& row)
{
    if (html(row["title"]).isEmpty())
        return {};
    auto preview = "<h2>" + html(row["title"]) + "</h2>";
    for (const auto* name : {"subtitle", "narrative", "content"}) {
        if (const auto text = html(row[name]); !text.isEmpty())
            preview += "<p>" + text + "</p>";
    }
    return preview + listHtml(Tr::tr("Facts"), row["facts"]) + listHtml(Tr::tr("Files"), row["files"])
           + listHtml(Tr::tr("Concepts"), row["concepts"]);
}

QString presenceIn(const Index& index, const std::string& id)
{
    if (index.listsDocuments())
        return index.content->holds(id) ? Tr::tr("Yes") : Tr::tr("No");
    if (index.layout == Index::Layout::None || index.isSound())
        return Tr::tr("The store keeps no such index");
    return Tr::tr("Not known: that index could not be read");
}

void addSessionLinks(Document& document, const Inspection& inspection, const ScopeFile* sessions,
                     const json::Object& row)
{
    auto ids = json::array(row["sessionIds"]).value_or(std::vector<std::string_view>());
    ids.push_back(row["sessionId"]);
    for (const auto value : ids) {
        const auto id = json::string(value);
        if (!id || sessions == nullptr)
            continue;
        const auto found = std::ranges::find(inspection.extraDocuments, rowKey(*sessions, *id), &ExtraDocument::key);
        if (found != inspection.extraDocuments.end())
            document.links.push_back(
                {Document::Link::Kind::Internal, Tr::tr("Session %1").arg(found->title), found->key});
    }
}

void addObservationLinks(Document& document, const Inspection& inspection, const ScopeFile* observations)
{
    if (observations == nullptr)
        return;
    const auto prefix = rowKey(*observations, "");
    for (auto item = std::ranges::lower_bound(inspection.items, prefix, std::less(), &Item::key);
         item != inspection.items.end() && item->key.starts_with(prefix); ++item)
        document.links.push_back({Document::Link::Kind::Internal, excerpt(item->title), item->key});
}

void describeRow(Document& document, const Scan& scan, const Inspection& inspection, const ScopeFile& file,
                 const std::string& id, std::string_view text)
{
    const auto row = json::object(text).value_or(json::Object());
    const auto* item = inspection.findItem(document.key);
    document.title = excerpt(item != nullptr ? item->title : id, 200);
    document.place = Tr::tr("%1 in %2").arg(excerpt(id), excerpt(file.scope));
    document.source = fromUtf8Lossy(json::pretty(text, mostShown));
    if (item != nullptr) {
        document.previewHtml = previewOf(row);
        document.fields = {{Tr::tr("In BM25"), presenceIn(scan.index(IndexKind::Bm25), id)},
                           {Tr::tr("Has a vector"), presenceIn(scan.index(IndexKind::Vectors), id)}};
        addSessionLinks(document, inspection, scan.listing.find(scopes::sessions), row);
    } else if (file.scope == scopes::sessions) {
        addObservationLinks(document, inspection, scan.listing.find(std::string(scopes::observationsPrefix) + id));
    }
    for (const auto& [name, value] : row.members())
        document.fields.push_back({excerpt(name), excerpt(json::string(value).value_or(std::string(value)), 400)});
}

} // namespace

std::string readableScope(std::string_view bytes)
{
    const auto rows = decodeScope(bytes);
    return json::pretty((rows ? *rows : salvageRows(bytes)).text(), mostShown);
}

Document openDocument(const Scan& scan, const Inspection& inspection, const std::string& key)
{
    if (key == wholeStoreKey)
        return viewOfCollection(inspection, collectionDocument({}));
    const auto slash = key.find('/');
    Document document{.key = key, .title = escapedForDisplay(key), .language = "JSON"};
    const auto* file = findFile(scan.listing, std::string_view(key).substr(0, slash));
    const auto bytes =
        file != nullptr ? readFile(scan.tree, *file) : failure(key, Tr::tr("The store has no such file"));
    if (!bytes) {
        document.problem = Tr::tr("%1.").arg(bytes.error().cause);
        return document;
    }
    // Only a file that the engine ignores gets a path to open: an editor would wreck the trailer of any other.
    if (file->scope.empty()) {
        document.path = file->name;
        document.source = fromUtf8Lossy(std::string_view(*bytes).substr(0, mostShown));
        return document;
    }
    auto rows = decodeScope(*bytes);
    if (!rows) {
        document.problem = Tr::tr("%1. Only rows that are whole are shown.").arg(rows.error().cause);
        rows = salvageRows(*bytes);
    }
    if (slash != std::string::npos) {
        const auto id = key.substr(slash + 1);
        if (rows->has(id))
            describeRow(document, scan, inspection, *file, id, (*rows)[id]);
        else
            document.problem = Tr::tr("This row is no longer in its file. Scan again.");
        return document;
    }
    document.title = excerpt(file->scope, 200);
    document.source = fromUtf8Lossy(json::pretty(rows->text(), mostShown));
    document.fields = {{Tr::tr("Rows"), QString::number(rows->members().size())},
                       {Tr::tr("Size"), sizeText(bytes->size())}};
    if (document.problem.isEmpty() && std::cmp_greater_equal(document.source.toUtf8().size(), mostShown))
        document.problem = Tr::tr("This scope is large, so only its start is shown.");
    return document;
}

} // namespace bindery::agentmemory
