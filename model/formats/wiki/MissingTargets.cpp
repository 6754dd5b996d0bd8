#include "model/formats/wiki/MissingTargets.h"

#include "model/io/Paths.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace bindery::wiki {
namespace {

std::string keyOfTarget(const MissingTarget& target)
{
    return target.page != nullptr ? target.page->path + '\0' + anchorKeyOf(target.name) : nameKey(target.name);
}

} // namespace

std::string_view withoutMd(std::string_view path)
{
    return path.ends_with(".md") ? path.substr(0, path.size() - 3) : path;
}

bool endsInPath(std::string_view path, std::string_view tail)
{
    return path.ends_with(tail) && (path.size() == tail.size() || path[path.size() - tail.size() - 1] == '/');
}

MissingTargets::MissingTargets(const LinkResolver& resolver, const std::vector<Page>& pages)
    : m_resolver(&resolver)
    , m_pages(&pages)
{
    // Sorted from their ends, the longer spellings of a name follow it directly.
    std::map<std::string, MissingTarget> byReversedKey;
    for (const auto& page : pages) {
        for (const auto& link : page.links) {
            if (!link.destination.leadsNowhere())
                continue;
            auto target = targetOf(page.path, link);
            auto key = '/' + keyOfTarget(target);
            std::ranges::reverse(key);
            byReversedKey.try_emplace(std::move(key), std::move(target)).first->second.linkers.push_back(&page);
        }
    }
    std::string longest;
    bool isAmbiguous = false;
    for (auto& [reversed, target] : std::views::reverse(byReversedKey)) {
        const auto key = keyOfTarget(target);
        const auto nameEnd = reversed.find('/') + 1;
        const bool sharesName = longest.starts_with(reversed.substr(0, nameEnd));
        if (target.page == nullptr && !target.isWholePath && longest.starts_with(reversed) && !isAmbiguous) {
            std::ranges::copy(target.linkers, std::back_inserter(m_targets.back().linkers));
        } else {
            isAmbiguous = sharesName;
            longest = reversed;
            m_targets.push_back(std::move(target));
        }
        m_placeOfKey[key] = m_targets.size() - 1;
    }
    for (auto& target : m_targets) {
        std::ranges::sort(target.linkers);
        target.linkers.erase(std::ranges::unique(target.linkers).begin(), target.linkers.end());
    }
}

MissingTarget MissingTargets::targetOf(std::string_view fromPath, const Link& link) const
{
    if (link.destination.lacksAnchor) {
        const auto& page = (*m_pages)[link.destination.index];
        return {unescapedPart(m_resolver->missingAnchorOf(page, link.target, link.syntax).value_or(""), link.syntax),
                &page};
    }
    const auto name = unescapedPart(TargetParts::of(link.target, link.syntax, m_resolver->keeper()).name, link.syntax);
    const bool isPath = link.syntax != LinkSyntax::Wiki || name.starts_with("./") || name.starts_with("../");
    const auto path = isPath ? m_resolver->pathOf(fromPath, name) : std::nullopt;
    return {.name = std::string(withoutMd(path.value_or(name.substr(name.starts_with('/') ? 1 : 0)))),
            .isWholePath = path.has_value()};
}

std::optional<std::size_t> MissingTargets::missedBy(std::string_view fromPath, const Link& link) const
{
    const auto found = link.destination.leadsNowhere() && m_resolver != nullptr
                           ? m_placeOfKey.find(keyOfTarget(targetOf(fromPath, link)))
                           : m_placeOfKey.end();
    return found != m_placeOfKey.end() ? std::optional(found->second) : std::nullopt;
}

} // namespace bindery::wiki
