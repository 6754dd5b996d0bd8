#include "model/Tr.h"
#include "model/formats/jsonrag/Checks.h"
#include "model/io/Parallel.h"
#include "model/io/Paths.h"
#include "model/records/RecordFormat.h"
#include "model/records/SourceFiles.h"

#include <algorithm>
#include <unordered_set>

namespace bindery::jsonrag {
namespace {

/// In the order of Inspection::facets.
enum class Trait : std::uint8_t { Unembedded, OddDimensions, Chunkless, Skipped, Outdated, SourceGone };

std::vector<Facet> makeFacets()
{
    return {{"unembedded", Tr::tr("Not yet embedded")}, {"odd-dimensions", Tr::tr("Embedding of another size")},
            {"chunkless", Tr::tr("Without text")},      {"skipped", Tr::tr("Without text, though its file has some")},
            {"outdated", Tr::tr("Source has changed")}, {"source-gone", Tr::tr("Source not found")}};
}

void mark(Item& item, Trait trait, bool isSo)
{
    item.facets |= isSo ? 1U << static_cast<unsigned>(trait) : 0U;
}

QString groupOf(std::string_view source)
{
    if (source.starts_with("upload:"))
        return Tr::tr("Uploads");
    return SourceFiles::isPath(source) ? Tr::tr("From files") : Tr::tr("Added directly");
}

std::vector<std::string> makeKeys(const Contents& contents)
{
    std::vector<std::string> keys;
    std::unordered_set<std::string> taken;
    for (const auto* document : contents.documents) {
        auto key = document->string(Field::Id);
        if (key.empty() || static_cast<unsigned char>(key.front()) < ' ')
            key.insert(0, "?");
        while (!taken.insert(key).second)
            key += " #" + std::to_string(keys.size() + 1);
        keys.push_back(std::move(key));
    }
    return keys;
}

/// The ids of the documents that a damaged chunk belongs to.
std::unordered_set<std::string> ownersOfDamage(const Contents& contents)
{
    std::unordered_set<std::string> owners;
    for (const auto& violation : contents.violations) {
        if (violation.isChunk)
            owners.insert(contents.recordOf(violation).owner());
    }
    for (const auto* chunk :
         contents.layout.invalidUtf8 ? std::span(contents.chunks) : std::span<const Element* const>()) {
        if (firstInvalidUtf8(chunk->text))
            owners.insert(chunk->owner());
    }
    if (const auto& breakage = contents.layout.breakage; breakage && breakage->cut)
        owners.insert(breakage->cut->owner());
    return owners;
}

class ItemMaker
{
public:
    explicit ItemMaker(const Scan& scan)
        : m_contents(*scan.contents)
        , m_sources(scan.tree.root(), nameOf(scan.tree.root()) == "data", {"package.json", "deno.json", "deno.jsonc"})
        , m_damaged(ownersOfDamage(m_contents))
    {
        const auto sizes = countDimensions(m_contents);
        const auto commonest =
            std::ranges::max_element(sizes, std::less(), [](const auto& size) { return size.second; });
        m_usualSize = commonest == sizes.end() ? 0 : commonest->first;
        const auto& breakage = m_contents.layout.breakage;
        m_mayLackChunks = breakage && breakage->fault.kind != JsonFault::Kind::Trailing && !m_contents.lacksOnlyBrace();
    }

    /// Of several documents with one id only the first is measured, since each would go through the same chunks.
    Item make(const Element& document, bool isRepeat) const
    {
        const auto source = document.string(Field::Source);
        auto item =
            itemOf({.id = document.string(Field::Id), .title = document.string(Field::Title), .source = source});
        item.group = groupOf(source).toStdString();
        item.type = document.string(Field::Type);
        item.hash = ContentHash::of(document.text);
        item.state = ItemState::Unmeasured;
        if (isRepeat)
            return item;
        std::vector<std::string> texts;
        const auto places = m_contents.chunksOf(item.id);
        for (const auto place : places) {
            const auto& chunk = *m_contents.chunks[place];
            const auto size = chunk.numbers ? chunk.numbers->count : m_usualSize;
            mark(item, Trait::Unembedded, chunk.numbers && size == 0);
            mark(item, Trait::OddDimensions, size != 0 && size != m_usualSize);
            if (SourceFiles::isPath(source))
                texts.push_back(chunk.string(Field::Text));
        }
        if (SourceFiles::isPath(source))
            item.freshness = m_sources.compare(source, texts);
        const bool differs = item.freshness == Freshness::Stale;
        mark(item, differs ? Trait::Skipped : Trait::Chunkless, places.empty());
        mark(item, Trait::Outdated, differs && !places.empty());
        mark(item, Trait::SourceGone, item.freshness == Freshness::Missing);
        const bool isDamaged =
            m_damaged.contains(item.id) || (places.empty() && m_mayLackChunks) || firstInvalidUtf8(document.text);
        item.state = isDamaged ? ItemState::Failed : ItemState::Ok;
        return item;
    }

private:
    const Contents& m_contents;
    SourceFiles m_sources;
    std::unordered_set<std::string> m_damaged;
    std::size_t m_usualSize = 0;
    bool m_mayLackChunks = false;
};

void addRecords(const Checking& checking, std::span<const Element* const> records, const QString& section)
{
    constexpr std::size_t mostListed = 2000;
    for (const auto* record : records.first(std::min(records.size(), mostListed))) {
        const auto title = record->string(record->isString(Field::Title) ? Field::Title : Field::Text);
        checking.inspection.extraDocuments.push_back(
            {recordKey(checking.scan.contents->layout.offsetOf(record->text)),
             fromUtf8Lossy(title.empty() ? record->text.substr(0, 200) : std::string_view(title).substr(0, 200))
                 .simplified(),
             section});
    }
}

/// Records that no item leads to.
void addLooseRecords(const Checking& checking, const Contents& contents)
{
    std::vector<const Element*> loose;
    for (const auto& violation : contents.violations) {
        if (violation.isChunk
            && (violation.rule == Violation::Rule::Orphan || violation.rule == Violation::Rule::Unusable))
            loose.push_back(&contents.recordOf(violation));
    }
    addRecords(checking, loose, Tr::tr("Chunks without a document"));
    if (const auto* cut = contents.cutChunk())
        addRecords(checking, std::array{cut}, Tr::tr("The chunk that was cut"));
    std::vector<const Element*> hidden;
    const auto* documents = contents.layout.find(contents.documentsMember());
    const auto* chunks = contents.layout.find(chunksName);
    for (const auto& member : contents.layout.members) {
        if (&member != documents && &member != chunks)
            std::ranges::transform(member.records, std::back_inserter(hidden),
                                   [](const Element& record) { return &record; });
    }
    addRecords(checking, hidden, Tr::tr("Hidden from veryfront"));
}

} // namespace

void listDocuments(const Checking& checking)
{
    const auto& contents = *checking.scan.contents;
    auto& inspection = checking.inspection;
    auto& items = inspection.items;
    const auto& keys = checking.scan.documentKeys = makeKeys(contents);
    const ItemMaker maker(checking.scan);
    std::vector<bool> isRepeat(keys.size());
    for (const auto& [rule, isChunk, place, field] : contents.violations) {
        if (!isChunk && (rule == Violation::Rule::IdenticalTwin || rule == Violation::Rule::RepeatedId))
            isRepeat[place] = true;
    }
    items.resize(keys.size());
    inParallel(keys.size(), 64, [&](std::size_t begin, std::size_t end) {
        for (auto place = begin; place < end; ++place) {
            items[place] = maker.make(*contents.documents[place], isRepeat[place]);
            items[place].key = keys[place];
        }
    });
    for (const auto& violation : contents.violations) {
        if (!violation.isChunk)
            items[violation.place].state = ItemState::Failed;
    }
    std::ranges::sort(items, std::less(), &Item::key);
    inspection.facets = makeFacets();
    for (auto& facet : inspection.facets)
        facet.count = static_cast<std::size_t>(std::ranges::count_if(
            items, [bit = inspection.facetBit(facet.id)](const Item& item) { return (item.facets & bit) != 0; }));
    addLooseRecords(checking, contents);
}

} // namespace bindery::jsonrag
