#include "repair/wiki/Holdings.h"

#include "model/io/Paths.h"
#include "model/wiki/Fences.h"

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

} // namespace

const Page* failingPageMeantBy(const Scan& scan, const std::string& fromPath, std::string_view target)
{
    const auto path =
        lowercased(scan.links().pathOf(fromPath, percentDecoded(target.substr(0, target.find('#')))).value_or(""));
    const auto found = std::ranges::find_if(
        scan.pages, [&](const Page& page) { return !page.isOk() && lowercased(page.path) == path; });
    return found == scan.pages.end() ? nullptr : &*found;
}

Holdings holdingsOf(const Scan& scan, const std::string& path, const std::string& bytes)
{
    if (const auto* page = scan.findPage(path))
        return {{page->stem, {hashOfBody(splitPage(bytes, scan.dialect).body)}}};
    // That leaves a snapshot pointer, which holds nothing: the generations stay whichever one it names.
    if (nameOf(path) != indexName)
        return {};
    return scan.dialect == Dialect::Pk ? holdingsOfPkIndex(scan, bytes) : holdingsOfListIndex(scan, {path, bytes});
}

} // namespace bindery::wiki
