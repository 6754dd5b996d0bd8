#include "repair/formats/wiki/Salvage.h"

#include "model/formats/wiki/Attachments.h"
#include "model/formats/wiki/Fences.h"
#include "model/formats/wiki/HiddenBlock.h"
#include "model/formats/wiki/Wording.h"
#include "model/io/Paths.h"

#include <algorithm>

namespace bindery::wiki {
namespace {

/// The ids of pages.
using Mentions = std::set<std::string>;

Mentions mentionsInPkIndex(const Scan& scan, const std::string& bytes)
{
    Mentions mentions;
    const auto text = replaced(withoutBom(bytes), "\r\n", "\n");
    for (const auto& entry : parsePkIndex(text, scan.view, scan.unlistedFolders()).entries) {
        if (entry.page != nullptr)
            mentions.insert(entry.page->stem);
    }
    return mentions;
}

Mentions mentionsInListIndex(const Scan& scan, const IndexFile& file)
{
    Mentions mentions;
    const auto add = [&](Destination destination, std::string_view target) {
        if (destination.kind == Destination::Kind::Page)
            mentions.insert(scan.pages[destination.index].stem);
        else if (const auto* page = destination.kind == Destination::Kind::Broken
                                        ? failingPageMeantBy(scan, file.path, target)
                                        : nullptr)
            mentions.insert(page->stem);
    };
    const auto links = indexLinks(file, scan.links());
    for (const auto& link : links)
        add(link.destination, link.target);
    for (const auto& line : parseListLines(file, links, scan.links()))
        add(line.destination, line.target);
    return mentions;
}

/// The text is the hash of the body, which is the same whatever its line endings and the blank lines around it.
Record recordOfBody(const std::string& id, std::string_view body)
{
    return {.key = id, .id = id, .chunks = {{hashOfBody(body).hex()}}};
}

/// The target of a link that leads nowhere is nothing to lose. That of any other link is a field.
Record recordOfLinkingPage(const Scan& scan, const Page& page, std::string_view bytes)
{
    const auto parts = splitPage(bytes, scan.dialect);
    auto links = parts.body.empty() ? std::vector<Link>() : extractLinks(bytes, parts.bodyOffset, *scan.keeper);
    std::ranges::sort(links, std::less(), &Link::offset);
    Fields targets;
    std::string body;
    auto done = parts.bodyOffset;
    for (const auto& link : links) {
        const auto span = spellingOf(link, bytes);
        if (!span || span->begin < done)
            continue;
        body += Span{done, span->begin}.in(bytes);
        done = span->end;
        if (!scan.links().resolve(page.path, link.target, link.syntax).leadsNowhere())
            targets[std::to_string(&link - links.data())].text = link.target;
    }
    auto record = recordOfBody(page.stem, parts.body.empty() ? body : body.append(bytes.substr(done)));
    record.fields = std::move(targets);
    return record;
}

/// Uncovering a hidden block takes its lines out of the body. They count as kept while the frontmatter has their words.
Record recordOfCoveredPage(const std::string& id, const std::string& bytes, Dialect dialect)
{
    const auto block = splitPage(bytes, dialect).yaml ? std::nullopt : findHiddenBlock(bytes, dialect);
    const auto text = block ? block->uncovered(true) : bytes;
    const auto parts = splitPage(text, dialect);
    auto record = recordOfBody(id, parts.body);
    for (const auto& word : wordsOf(parts.yaml.value_or("")))
        record.fields.try_emplace(std::string(word));
    return record;
}

} // namespace

const Page* failingPageMeantBy(const Scan& scan, const std::string& fromPath, std::string_view target)
{
    for (const auto destination : scan.links().resolveLoosely(fromPath, target)) {
        if (destination.kind == Destination::Kind::Page && !scan.pages[destination.index].isOk())
            return &scan.pages[destination.index];
    }
    return nullptr;
}

Result<> salvageFile(const Scan& scan, const std::string& path, const std::string& bytes, RecordSink& sink)
{
    if (const auto* page = scan.findPage(path)) {
        if (std::ranges::any_of(page->links, &Destination::leadsNowhere, &Link::destination)
            && page->findCover() == nullptr)
            return sink.record(recordOfLinkingPage(scan, *page, bytes));
        return sink.record(page->findCover() != nullptr
                               ? recordOfCoveredPage(page->stem, bytes, scan.dialect)
                               : recordOfBody(page->stem, splitPage(bytes, scan.dialect).body));
    }
    if (isAttachment(path, *scan.keeper) || nameOf(path) == logName)
        return sink.record({.key = path, .id = path, .chunks = {{bytes}}});
    // That leaves a snapshot pointer, which holds nothing: the generations stay whichever one it names.
    if (nameOf(path) != indexName)
        return {};
    for (const auto& id :
         scan.dialect == Dialect::Pk ? mentionsInPkIndex(scan, bytes) : mentionsInListIndex(scan, {path, bytes}))
        BINDERY_TRY(sink.record({.key = id, .id = id}));
    return {};
}

} // namespace bindery::wiki
