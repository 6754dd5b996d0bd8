#include "repair/formats/wiki/Holdings.h"

#include "model/formats/wiki/Fences.h"
#include "model/formats/wiki/HiddenBlock.h"
#include "model/formats/wiki/Wording.h"
#include "model/io/Paths.h"

#include <algorithm>

namespace bindery::wiki {
namespace {

Holdings holdingsOfPkIndex(const Scan& scan, const std::string& bytes)
{
    Holdings holdings;
    const auto text = replaced(withoutBom(bytes), "\r\n", "\n");
    for (const auto& entry : parsePkIndex(text, scan.view, scan.unlistedFolders()).entries) {
        if (entry.page != nullptr)
            holdings.try_emplace(entry.page->stem);
    }
    return holdings;
}

Holdings holdingsOfListIndex(const Scan& scan, const IndexFile& file)
{
    Holdings holdings;
    const auto add = [&](Destination destination, std::string_view target) {
        if (destination.kind == Destination::Kind::Page)
            holdings.try_emplace(scan.pages[destination.index].stem);
        else if (const auto* page = destination.kind == Destination::Kind::Broken
                                        ? failingPageMeantBy(scan, file.path, target)
                                        : nullptr)
            holdings.try_emplace(page->stem);
    };
    const auto links = indexLinks(file, scan.links());
    for (const auto& link : links)
        add(link.destination, link.target);
    for (const auto& line : parseListLines(file, links, scan.links()))
        add(line.destination, line.target);
    return holdings;
}

/// Uncovering a hidden block takes its lines out of the body. They count as kept while the frontmatter has their words.
Holding holdingOfCoveredPage(const std::string& bytes, Dialect dialect)
{
    const auto block = splitPage(bytes, dialect).yaml ? std::nullopt : findHiddenBlock(bytes, dialect);
    const auto text = block ? block->uncovered(true) : bytes;
    const auto parts = splitPage(text, dialect);
    Holding holding{hashOfBody(parts.body)};
    for (const auto& word : wordsOf(parts.yaml.value_or("")))
        holding.parts.emplace(ContentHash::of(word), false);
    return holding;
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

Holdings holdingsOf(const Scan& scan, const std::string& path, const std::string& bytes)
{
    const auto* page = scan.findPage(path);
    if (page != nullptr && page->findCover() != nullptr)
        return {{page->stem, holdingOfCoveredPage(bytes, scan.dialect)}};
    if (page != nullptr)
        return {{page->stem, {hashOfBody(splitPage(bytes, scan.dialect).body)}}};
    // That leaves a snapshot pointer, which holds nothing: the generations stay whichever one it names.
    if (nameOf(path) != indexName)
        return {};
    return scan.dialect == Dialect::Pk ? holdingsOfPkIndex(scan, bytes) : holdingsOfListIndex(scan, {path, bytes});
}

} // namespace bindery::wiki
