#include "model/Tr.h"
#include "model/formats/wiki/Attachments.h"
#include "model/formats/wiki/Checks.h"
#include "model/formats/wiki/Codes.h"
#include "model/io/Paths.h"

#include <map>
#include <set>
#include <unordered_set>

namespace bindery::wiki {
namespace {

/// The names of files, of which it strikes out each that some text holds. That errs on the side of "used".
class UnseenNames
{
public:
    void add(std::string_view path)
    {
        auto name = nameKey(nameOf(path));
        m_stemSizes[name.substr(name.rfind('.'))].insert(name.rfind('.'));
        m_names.insert(std::move(name));
    }

    bool isEmpty() const { return m_names.empty(); }
    bool has(std::string_view path) const { return m_names.contains(nameKey(nameOf(path))); }

    void strikeOutThoseIn(std::string_view text)
    {
        std::string plain(text);
        std::erase(plain, '\\');
        for (const auto& spelling : {plain, replaced(percentDecoded(plain), "&amp;", "&")}) {
            const auto folded = nameKey(spelling);
            for (const auto& [extension, sizes] : m_stemSizes) {
                for (auto dot = folded.find(extension); dot != std::string::npos;
                     dot = folded.find(extension, dot + 1)) {
                    for (auto size = sizes.begin(); size != sizes.end() && *size <= dot; ++size)
                        m_names.erase(folded.substr(dot - *size, *size + extension.size()));
                }
            }
        }
    }

private:
    std::unordered_set<std::string> m_names;
    /// By extension.
    std::map<std::string, std::set<std::size_t>> m_stemSizes;
};

/// The images and media that no link leads to.
std::vector<std::string_view> findUnlinked(const Scan& scan)
{
    const auto& paths = scan.listing.otherPaths;
    std::vector<bool> isLinked(paths.size());
    std::set<std::string_view> usedFolders;
    for (const auto& page : scan.pages) {
        for (const auto& link : page.links) {
            if (link.destination.kind != Destination::Kind::File || isLinked[link.destination.index])
                continue;
            isLinked[link.destination.index] = true;
            if (const auto& path = paths[link.destination.index]; isAttachment(path, *scan.keeper))
                usedFolders.insert(parentOf(path));
        }
    }
    std::vector<std::string_view> unlinked;
    for (std::size_t index = 0; index < paths.size(); ++index) {
        const auto& path = paths[index];
        const auto type = fileTypeOf(path);
        // Where other things lie beside the notes, only a folder that the notes draw on is theirs.
        if (!isLinked[index] && (type == FileType::Image || type == FileType::Media) && isAttachment(path, *scan.keeper)
            && (scan.keeper->ownsEveryFile || usedFolders.contains(parentOf(path))))
            unlinked.push_back(path);
    }
    return unlinked;
}

/// False if a file that might name one could not be read.
bool strikeOutMentioned(const Checking& checking, UnseenNames& names)
{
    const auto& scan = checking.scan;
    const auto look = [&](const std::string& path) {
        if (names.isEmpty())
            return true;
        const auto bytes = checking.tree.read(path, limits::pageBytes);
        if (bytes)
            names.strikeOutThoseIn(*bytes);
        return bytes && !checking.isCancelled();
    };
    const auto mayName = [&](const std::string& path) {
        const auto type = fileTypeOf(path);
        return (type == FileType::Drawing || type == FileType::Source || path.ends_with(".md")
                || path.ends_with(".svg"))
               && !std::ranges::binary_search(scan.listing.folders, path);
    };
    const auto settings = scan.keeper->isOutliner
                              ? std::vector<std::string>{"logseq/config.edn", "logseq/custom.css"}
                              : std::vector<std::string>{std::string(scan.keeper->marker) + "/bookmarks.json"};
    std::ranges::for_each(settings, look);
    return std::ranges::all_of(scan.pages, look, &Page::path)
           && std::ranges::all_of(scan.listing.otherPaths,
                                  [&](const auto& path) { return !mayName(path) || look(path); });
}

} // namespace

void checkAttachments(const Checking& checking)
{
    auto& scan = checking.scan;
    // A site's templates pick files by pattern. A damaged page, or one behind a symbolic link, may name any file.
    if (scan.keeper->hasAddresses || !scan.listing.symlinks.empty()
        || std::ranges::none_of(scan.listing.otherPaths,
                                [&](const auto& path) { return isAttachment(path, *scan.keeper); })
        || scan.gap()
        || std::ranges::any_of(scan.pages, [](const Page& page) { return page.state == ItemState::Failed; }))
        return;
    const auto unlinked = findUnlinked(scan);
    UnseenNames names;
    for (const auto path : unlinked)
        names.add(path);
    if (!strikeOutMentioned(checking, names))
        return;
    for (const auto path : unlinked) {
        const auto status = names.has(path) ? checking.tree.status(path) : std::unexpected(Error());
        if (!status || status->kind != FileKind::Regular)
            continue;
        scan.unusedAttachments.emplace_back(path);
        checking.report(
            {.kind = &kinds::unusedAttachment,
             .severity = Severity::Info,
             .path = std::string(path),
             .message =
                 Tr::tr("No page, canvas or base names “%1” (%2).").arg(excerpt(nameOf(path)), sizeText(status->size)),
             .remedy = Tr::tr("Set it aside, unless you keep it for its own sake.")});
    }
}

} // namespace bindery::wiki
