#include "model/formats/wiki/Proposals.h"

#include "model/Tr.h"
#include "model/formats/wiki/Attachments.h"
#include "model/formats/wiki/Fences.h"
#include "model/io/Paths.h"
#include "model/io/Spelling.h"
#include "model/versions/TextDiff.h"

#include <algorithm>

namespace bindery::wiki {
namespace {

constexpr double provingOverlap = 0.7;
constexpr double suggestiveOverlap = 0.3;
constexpr std::size_t mostSpellings = 3;

std::string keyOfName(std::string_view path)
{
    return nameKey(withoutMd(nameOf(path)));
}

/// One date or numbered file is no misspelling of another.
std::optional<std::size_t> typosOf(std::string_view written, std::string_view meant)
{
    constexpr std::size_t most = 3;
    constexpr std::size_t lettersForEach = 4;
    const auto typos = typosBetween(written, meant, std::min(most, written.size() / lettersForEach));
    const auto digitsOf = [](std::string_view text) {
        std::string digits(text);
        std::erase_if(digits, [](char c) { return c < '0' || c > '9'; });
        return digits;
    };
    return typos && digitsOf(written) == digitsOf(meant) ? typos : std::nullopt;
}

std::vector<Proposal> bestSpellings(std::vector<std::pair<std::size_t, std::string>> ranked)
{
    std::ranges::sort(ranked);
    std::vector<Proposal> proposals;
    for (const auto& [typos, target] : ranked) {
        if (proposals.size() < mostSpellings && std::ranges::count(proposals, target, &Proposal::target) == 0)
            proposals.push_back(
                {target, (typos == 0 ? Tr::tr("“%1” goes by that name.") : Tr::tr("“%1” is spelt nearly the same."))
                             .arg(excerpt(target, 200))});
    }
    return proposals;
}

/// A page's headings, and the text below each up to the next.
struct Sections {
    std::vector<std::string_view> headings;
    std::vector<std::string_view> texts;

    explicit Sections(std::string_view bytes)
    {
        const auto all = findHeadings(bytes, splitPage(bytes, Dialect::Markdown).bodyOffset);
        for (std::size_t at = 0; at < all.size(); ++at) {
            const auto begin = nextLineStart(bytes, all[at].text.end);
            const auto end = at + 1 < all.size() ? lineStart(bytes, all[at + 1].text.begin) : bytes.size();
            headings.push_back(all[at].text.in(bytes));
            texts.push_back(trimmed(bytes.substr(begin, std::max(begin, end) - begin)));
        }
    }
};

/// What became of the heading at this place in `old`.
std::optional<Proposal> successorOf(std::size_t place, const Sections& old, const Sections& now, const QString& version)
{
    const auto hunks = diffSequences(old.headings, now.headings);
    const auto hunk = std::ranges::find_if(
        hunks, [&](const Hunk& it) { return place >= it.before && place < it.before + it.removed; });
    if (hunk == hunks.end() || hunk->added == 0)
        return std::nullopt;
    const TextSketch sketch(old.texts[place]);
    std::vector<double> overlaps;
    overlaps.reserve(hunk->added);
    for (std::size_t at = 0; at < hunk->added; ++at)
        overlaps.push_back(sketch.overlapWith(TextSketch(now.texts[hunk->after + at])));
    const auto best = std::ranges::max_element(overlaps);
    const auto successor = hunk->after + static_cast<std::size_t>(best - overlaps.begin());
    const bool isAlone = hunk->removed == 1 && hunk->added == 1;
    // A heading that has only other headings below it has no text to tell by.
    const bool isProven = std::ranges::count_if(overlaps, [](double overlap) { return overlap >= provingOverlap; }) == 1
                          || (isAlone && old.texts[place].empty() && now.texts[successor].empty());
    if (!isProven && !isAlone && *best < suggestiveOverlap)
        return std::nullopt;
    const auto reason = isProven ? Tr::tr("The heading was renamed to “%1”, as this version shows: %2.")
                                 : Tr::tr("“%1” now stands where the heading did in this version: %2.");
    return Proposal{std::string(now.headings[successor]), reason.arg(excerpt(now.headings[successor]), version),
                    isProven};
}

} // namespace

Proposals::Proposals(const Scan& scan, const Store& store)
    : m_scan(scan)
    , m_root(store.root)
    , m_past(store)
{
    std::vector<std::string> present;
    for (const auto& page : scan.pages) {
        present.push_back(page.path);
        m_names.push_back({keyOfName(page.path), &page.path});
        if (page.title != nameOf(page.stem))
            m_names.push_back({nameKey(page.title), &page.path});
        for (const auto& alias : page.aliases)
            m_names.push_back({nameKey(alias), &page.path});
    }
    for (const auto& path : scan.listing.otherPaths) {
        if (std::ranges::binary_search(scan.listing.folders, path))
            continue;
        present.push_back(path);
        m_names.push_back({keyOfName(path), &path});
    }
    std::ranges::sort(present);
    m_departures = m_past.departures(present);
    for (std::size_t place = 0; place < m_departures.size(); ++place) {
        for (const auto& path : m_departures[place].gone)
            m_gone.emplace(keyOfName(path), std::pair(place, path));
    }
}

const std::vector<Proposal>& Proposals::forTarget(std::size_t place) const
{
    constexpr std::size_t mostComparisons = 20'000'000;
    const std::scoped_lock lock(m_mutex);
    const auto [known, isNew] = m_known.try_emplace(place);
    auto& proposals = known->second;
    const auto& target = m_scan.missingTargets.all().at(place);
    if (!isNew)
        return proposals;
    if (target.page != nullptr)
        return proposals = forHeading(target);
    if (auto proposal = fromDepartures(target))
        proposals.push_back(std::move(*proposal));
    for (auto& near : place* m_names.size() < mostComparisons ? bySpelling(target) : std::vector<Proposal>()) {
        if (std::ranges::count(proposals, near.target, &Proposal::target) == 0)
            proposals.push_back(std::move(near));
    }
    return proposals;
}

std::optional<Proposal> Proposals::fromDepartures(const MissingTarget& target) const
{
    const auto wanted = nameKey(target.name);
    const auto [first, last] = m_gone.equal_range(keyOfName(target.name + ".md"));
    const auto isMeant = [&](const auto& gone) { return endsInPath(nameKey(withoutMd(gone.second.second)), wanted); };
    const auto found = std::find_if(first, last, isMeant);
    if (found == last)
        return std::nullopt;
    auto [place, path] = found->second;
    // A name alone may have meant another file of that name.
    const bool isOnlyOne = std::none_of(first, last, [&](const auto& gone) {
        return isMeant(gone) && gone.second.first == found->second.first && gone.second.second != found->second.second;
    });
    auto proposal = successorIn(m_departures[place], path);
    // It may have been renamed again since. Each step goes to a later departure, so this ends.
    while (proposal && !proposal->deleted && m_scan.links().find(proposal->target).kind == Destination::Kind::Broken) {
        const auto later = std::span(m_departures).first(place);
        const auto next = std::find_if(later.rbegin(), later.rend(), [&](const Past::Departure& departure) {
            return std::ranges::count(departure.gone, proposal->target) > 0;
        });
        if (next == later.rend())
            return std::nullopt;
        place = static_cast<std::size_t>(&*next - later.data());
        const bool wasProven = proposal->isProven;
        proposal = successorIn(*next, std::string(proposal->target));
        if (!proposal || proposal->deleted)
            return std::nullopt;
        proposal->isProven = proposal->isProven && wasProven;
    }
    if (proposal)
        proposal->isProven = proposal->isProven && isOnlyOne;
    return proposal;
}

std::optional<Proposal> Proposals::successorIn(const Past::Departure& departure, const std::string& path) const
{
    constexpr std::size_t mostRead = 300;
    auto old = departure.before.read(path);
    if (!old)
        return std::nullopt;
    const bool isPage = isPageName(path, Dialect::Markdown);
    const auto sketch = isPage ? TextSketch(*old) : TextSketch();
    std::vector<std::string_view> candidates;
    std::ranges::copy_if(departure.came, std::back_inserter(candidates), [&](const std::string& other) {
        return isPage ? isPageName(other, Dialect::Markdown) : fileTypeOf(other) == fileTypeOf(path);
    });
    std::ranges::stable_partition(candidates, [&](std::string_view other) { return nameOf(other) == nameOf(path); });
    candidates.resize(std::min(candidates.size(), mostRead));
    std::vector<double> overlaps;
    overlaps.reserve(candidates.size());
    for (const auto other : candidates) {
        const auto bytes = departure.readAfter(std::string(other));
        const bool isSame = bytes == old.value() && !trimmed(*old).empty();
        // Equal bytes outrank any likeness.
        overlaps.push_back(isSame ? 2 : sketch.overlapWith(TextSketch(isPage ? bytes.value_or("") : "")));
    }
    const auto best = std::ranges::max_element(overlaps);
    const auto name = excerpt(path, 200);
    if (best == overlaps.end() || *best < suggestiveOverlap) {
        if (isStandIn(*old))
            return std::nullopt;
        return Proposal{path,
                        Tr::tr("“%1” was deleted, and this version has it: %2.").arg(name, departure.before.label),
                        false, Past::File{departure.before, std::move(*old)}};
    }
    const std::string successor(candidates[static_cast<std::size_t>(best - overlaps.begin())]);
    const auto least = *best > 1 ? *best : provingOverlap;
    const bool isProven = std::ranges::count_if(overlaps, [&](double overlap) { return overlap >= least; }) == 1;
    const auto reason = isProven ? Tr::tr("“%1” was renamed to “%2”, as this version shows: %3.")
                                 : Tr::tr("“%2” has part of the text that “%1” had in this version: %3.");
    return Proposal{successor, reason.arg(name, excerpt(successor, 200), departure.before.label), isProven};
}

std::vector<Proposal> Proposals::bySpelling(const MissingTarget& target) const
{
    const auto written = keyOfName(target.name + ".md");
    std::vector<std::pair<std::size_t, std::string>> ranked;
    for (const auto& [key, path] : m_names) {
        if (const auto typos = typosOf(written, key))
            ranked.emplace_back(*typos, *path);
    }
    return bestSpellings(std::move(ranked));
}

std::string Proposals::currentBytesOf(const Page& page) const
{
    const auto tree = ReadOnlyTree::open(m_root);
    return tree ? tree->read(page.path, limits::pageBytes).value_or("") : "";
}

std::vector<std::string> Proposals::headingsOf(const Page& page) const
{
    const auto bytes = currentBytesOf(page);
    const auto headings = Sections(bytes).headings;
    return {headings.begin(), headings.end()};
}

std::vector<Proposal> Proposals::forHeading(const MissingTarget& target) const
{
    constexpr std::size_t mostVersions = 20;
    if (target.name.starts_with('^'))
        return {};
    const auto written = anchorKeyOf(target.name);
    const auto bytes = currentBytesOf(*target.page);
    const Sections now(bytes);
    std::vector<std::pair<std::size_t, std::string>> ranked;
    for (const auto heading : now.headings) {
        if (const auto typos = typosOf(written, anchorKeyOf(heading)))
            ranked.emplace_back(*typos, heading);
    }
    auto proposals = bestSpellings(std::move(ranked));
    for (const auto& [state, oldBytes] : m_past.versionsOf(target.page->path, mostVersions)) {
        const Sections old(oldBytes);
        const auto found = std::ranges::find(old.headings, written, anchorKeyOf);
        if (found == old.headings.end())
            continue;
        if (auto renamed = successorOf(static_cast<std::size_t>(found - old.headings.begin()), old, now, state.label)) {
            std::erase_if(proposals, [&](const Proposal& other) { return other.target == renamed->target; });
            proposals.insert(proposals.begin(), std::move(*renamed));
        }
        break;
    }
    return proposals;
}

} // namespace bindery::wiki
