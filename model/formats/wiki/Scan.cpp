#include "model/formats/wiki/Scan.h"

#include "model/Tr.h"
#include "model/formats/wiki/Proposals.h"
#include "model/io/Paths.h"

#include <algorithm>

namespace bindery::wiki {

std::optional<QString> Scan::gap() const
{
    if (!listing.unreadableFolders.empty())
        return Tr::tr("The folder “%1” could not be read.")
            .arg(escapedForDisplay(listing.unreadableFolders.front().path));
    const auto unmeasured = std::ranges::find(pages, ItemState::Unmeasured, &Page::state);
    if (unmeasured != pages.end())
        return Tr::tr("The page “%1” could not be checked.").arg(escapedForDisplay(unmeasured->path));
    return std::nullopt;
}

std::vector<std::string> Scan::unlistedFolders() const
{
    std::vector<std::string> folders;
    folders.reserve(listing.unreadableFolders.size());
    for (const auto& error : listing.unreadableFolders)
        folders.emplace_back(pathBelow(bundle, error.path).value_or(""));
    return folders;
}

std::string Scan::inBundle(std::string_view name) const
{
    return joinPath(bundle, name);
}

const Page* Scan::findPage(std::string_view path) const
{
    const auto found = std::ranges::lower_bound(pages, path, std::less(), &Page::path);
    return found != pages.end() && found->path == path ? &*found : nullptr;
}

const Proposals& Scan::proposals(const Store& store) const
{
    std::call_once(m_pastIsRead, [&] { m_proposals = std::make_shared<Proposals>(*this, store); });
    return *m_proposals;
}

const Scan& scanOf(const Inspection& inspection)
{
    return dynamic_cast<const Scan&>(*inspection.details);
}

} // namespace bindery::wiki
