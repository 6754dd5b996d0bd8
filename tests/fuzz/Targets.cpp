#include "tests/fuzz/Targets.h"

#include "model/codecs/FaissIndex.h"
#include "model/codecs/Pickle.h"
#include "model/formats/agentmemory/IndexText.h"
#include "model/formats/agentmemory/Wrapper.h"
#include "model/formats/chroma/Header.h"
#include "model/formats/chroma/IdMap.h"
#include "model/formats/faiss/Docstore.h"
#include "model/formats/jsonrag/Contents.h"
#include "model/formats/jsonrag/PrettyPrint.h"
#include "model/formats/wiki/ListIndex.h"
#include "model/formats/wiki/PkIndex.h"
#include "model/formats/wiki/Preview.h"
#include "model/io/Spelling.h"
#include "repair/formats/wiki/PageEdits.h"
#include "tests/fuzz/LanceTargets.h"
#include "tests/support/Wikis.h"

#include <algorithm>
#include <simdjson.h>

namespace bindery::test::fuzz {
namespace {

using wiki::Dialect;

bool liesIn(std::string_view part, std::string_view whole)
{
    return part.empty() || (part.begin() >= whole.begin() && part.end() <= whole.end());
}

std::string_view frontmatter(std::string_view bytes)
{
    for (const auto dialect : {Dialect::Pk, Dialect::Okf, Dialect::OkfDraft, Dialect::Markdown}) {
        const auto page = wiki::readPage("a.md", "", bytes, dialect);
        if (page.isOk() == page.fault.has_value())
            return "A page has a fault exactly if it is not sound";
        if (page.fault && page.fault->offset > bytes.size())
            return "A fault lies in its page";
        if (page.isOk() && !page.type)
            wiki::addType(page, "", std::string(bytes), dialect, "Note");
        if (wiki::blockingFault(page) == nullptr)
            continue;
        const auto edit = wiki::mendPage(page, "", std::string(bytes), dialect, {});
        if (edit && !wiki::readPage("a.md", "", edit->bytes, dialect).isOk())
            return "A mended page parses";
        if (edit && edit->page.findCover() != nullptr)
            return "A mended page has no hidden block";
    }
    return {};
}

std::string_view note(std::string_view bytes)
{
    static constexpr std::array<wiki::Keeper, 2> keepers{{
        {.hasNoteSyntax = true, .checksAnchors = true, .breaksLines = true},
        {.hasNoteSyntax = true, .labelComesFirst = true, .isOutliner = true},
    }};
    for (const auto& keeper : keepers) {
        const auto page = wiki::readPage("a.md", "", bytes, Dialect::Markdown, keeper);
        for (const auto& link : page.links) {
            if (const auto span = wiki::spellingOf(link, bytes);
                span && (span->begin > span->end || span->end > bytes.size()))
                return "A link is spelt in its page";
        }
        const auto html = wiki::renderPreview({bytes, keeper, 1, [](const auto&, auto, bool isEmbedded) {
                                                   return wiki::PreviewReference{"own:0", isEmbedded};
                                               }});
        for (const std::string_view opening : {" src=\"", " href=\""}) {
            for (auto at = html.find(opening); at != std::string::npos; at = html.find(opening, at + 1)) {
                const auto url = std::string_view(html).substr(at + opening.size());
                if (!url.starts_with("own:0") && !url.starts_with("line:"))
                    return "A preview has only the addresses that it was given";
            }
        }
    }
    const EditableText editable(bytes);
    return editable.bytesOf(editable.text()) == bytes ? "" : "A text that was not edited keeps its bytes";
}

std::string_view indexLines(std::string_view bytes)
{
    static const std::vector pages{wiki::readPage("a.md", "", pkPage("a"), Dialect::Pk),
                                   wiki::readPage("b.md", "", pkPage("b", "description: Bee.\n"), Dialect::Pk),
                                   wiki::readPage("c.md", "", cutPkPage("c"), Dialect::Pk)};
    static const wiki::PageView view{pages.data(), &pages[1], &pages[2]};
    const auto comparison = wiki::comparePkIndex(bytes, view, {"closed"});
    if (!wiki::comparePkIndex(comparison.rendered.get(), view, {"closed"}).matches)
        return "A rebuilt index needs no rebuild";

    static const wiki::Listing listing{.otherPaths = {"", "index.md"}};
    static const wiki::LinkResolver resolver(listing, pages, {"okf", "/kb", ""}, Dialect::Okf);
    const std::vector<wiki::IndexFile> files{{"index.md", std::string(bytes)}};
    for (const auto& index : wiki::checkListIndexes(files, view, resolver, true)) {
        if (std::ranges::any_of(index.lines, [&](const auto& line) {
                return line.begin >= line.targetBegin || line.targetBegin > line.targetEnd || line.targetEnd >= line.end
                       || line.end > bytes.size();
            }))
            return "A line lies in its index";
    }
    return {};
}

std::optional<JsonFault::Kind> verdictOf(JsonReader&& reader)
{
    reader.skipValue();
    reader.finish();
    return reader.fault() ? std::optional(reader.fault()->kind) : std::nullopt;
}

std::string_view json(std::string_view bytes)
{
    const auto inPieces = [rest = bytes, size = 1 + (bytes.size() % 7)]() mutable -> std::optional<std::string_view> {
        const auto piece = rest.substr(0, size);
        rest.remove_prefix(piece.size());
        return piece.empty() ? std::nullopt : std::optional(piece);
    };
    const auto verdict = verdictOf(JsonReader(bytes));
    if (verdict != verdictOf(JsonReader(inPieces)))
        return "Pieces read as the whole does";
    static simdjson::dom::parser parser;
    const bool isContainer = bytes.starts_with('[') || bytes.starts_with('{');
    if (isContainer && verdict && verdict != JsonFault::Kind::TooDeep
        && parser.parse(bytes.begin(), bytes.size()).error() == simdjson::SUCCESS)
        return "What simdjson accepts is JSON";

    const jsonrag::Contents contents(bytes);
    if (contents.isValid() && verdictOf(JsonReader(withoutBom(bytes))))
        return "A valid store is JSON";
    for (const auto* record : contents.chunks) {
        if (!liesIn(record->text, bytes) || verdictOf(JsonReader(record->text)))
            return "A recovered chunk is JSON from the file";
    }
    jsonrag::prettyStore(bytes);
    for (const auto kind : {agentmemory::IndexKind::Bm25, agentmemory::IndexKind::Vectors}) {
        JsonReader reader(inPieces);
        agentmemory::parseIndexText(kind, reader, agentmemory::Depth::Everything);
    }
    return {};
}

std::string_view wrapper(std::string_view bytes)
{
    const auto payload = agentmemory::unwrap(bytes);
    if (payload && !liesIn(*payload, bytes))
        return "A payload lies in its file";
    if (payload && agentmemory::unwrap(agentmemory::wrap(*payload)) != *payload)
        return "Wrapping keeps a payload";
    if (agentmemory::decodeScope(bytes) && !payload)
        return "Rows come from a payload";
    agentmemory::salvageRows(bytes);
    return {};
}

std::string_view pickled(std::string_view bytes)
{
    const auto map = chroma::IdMap::read(bytes).value_or(chroma::IdMap());
    if (!std::ranges::all_of(map.ids, [&](const chroma::LabelledId& entry) { return liesIn(entry.id, bytes); }))
        return "An id lies in its pickle";
    const auto document = pickle::read(bytes, 100'000, 10'000);
    if (!document)
        return {};
    std::set<const pickle::Node::Shape*> seen;
    for (std::vector pending{document->root}; !pending.empty();) {
        using Kind = pickle::Node::Kind;
        const auto value = pending.back();
        pending.pop_back();
        if (const auto* text = std::get_if<pickle::Text>(&value); text != nullptr && !liesIn(text->utf8, bytes))
            return "A text lies in its pickle";
        const auto* node = std::get_if<pickle::Node>(&value);
        if (node == nullptr || !seen.insert(&node->shape()).second)
            continue;
        if ((node->kind() == Kind::Dict && node->size() % 2 != 0) || (node->kind() == Kind::Name && node->size() != 2)
            || (node->kind() == Kind::Object && node->size() < 3))
            return "Each node has the items of its kind";
        std::ranges::copy(node->items(), std::back_inserter(pending));
    }
    return {};
}

std::string_view header(std::string_view bytes)
{
    const auto parsed = chroma::Header::parse(bytes);
    std::int64_t product = 0;
    if (parsed
        && (__builtin_mul_overflow(parsed->count, parsed->slotBytes(), &product)
            || __builtin_mul_overflow(parsed->count, parsed->topLevel * parsed->bytesPerLevel(), &product)))
        return "The sizes of its files do not overflow";
    return {};
}

std::string_view faissIndex(std::string_view bytes)
{
    const auto index = FaissIndex::read(LargeFile::holding({}, std::string(bytes))).value_or(FaissIndex());
    for (const auto& slot : index.slots) {
        if (slot.offset + (slot.offset != 0 ? index.vectorBytes() : 0) > bytes.size()
            || (slot.labelOffset != 0 && slot.labelOffset + 8 > bytes.size()))
            return "A vector lies in its file";
    }
    return index.damage || index.slots.size() == index.count.value_or(0)
               ? ""
               : "A whole index has the vectors that it counts";
}

std::string_view docstore(std::string_view bytes)
{
    const auto dialect = bytes.starts_with('[') ? faiss::Dialect::JavaScript : faiss::Dialect::Python;
    const auto read = faiss::Docstore::parse(dialect, std::string(bytes));
    if (!read || (*read)->documents.empty())
        return {};
    const auto& old = **read;
    const auto written = old.fileWith(old.documents, old.entries);
    const auto again = faiss::Docstore::parse(dialect, written.value_or(""));
    // What is written may nest too deeply to be read, which the check after a repair finds.
    if (!again && again.error().number == EFBIG)
        return {};
    if (!again || (*again)->damage || (*again)->documents.size() != old.documents.size()
        || (*again)->entries.size() != old.entries.size())
        return "What is written can be read";
    for (std::size_t at = 0; at < old.documents.size(); ++at) {
        const auto record = old.recordOf(old.documents[at]);
        if (record.whole().text != (*again)->recordOf((*again)->documents[at]).whole().text)
            return "A document keeps its text";
        if (std::ranges::any_of(record.fields, [](const auto& field) {
                return verdictOf(JsonReader(field.second.toJson())).has_value();
            }))
            return "A field is JSON";
    }
    return {};
}

} // namespace

const std::map<std::string_view, Target>& targets()
{
    static const std::map<std::string_view, Target> all{
        {"frontmatter", frontmatter}, {"index", indexLines}, {"json", json},         {"wrapper", wrapper},
        {"pickle", pickled},          {"header", header},    {"manifest", manifest}, {"pages", pages},
        {"deletions", deletions},     {"faiss", faissIndex}, {"docstore", docstore}, {"note", note}};
    return all;
}

} // namespace bindery::test::fuzz
