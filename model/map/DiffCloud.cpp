#include "model/map/DiffCloud.h"

#include "model/Tr.h"
#include "model/vectors/Neighbourhoods.h"

#include <cmath>
#include <ranges>

namespace bindery {
namespace {

constexpr std::size_t comparedNeighbours = 10;

/// The places of one chunk among the dots of both sides.
struct Pair {
    std::uint32_t before = 0;
    std::uint32_t after = 0;
    bool isEdited = false;
    bool hasNewVector = false;
};

Vector copyOf(const Cloud& cloud, std::uint32_t dot)
{
    const auto values = cloud.vectors[cloud.dots[dot].vector];
    return {values.begin(), values.end()};
}

class Merger
{
public:
    Merger(const Diff& diff, Cloud before, Cloud after)
        : m_before(std::move(before))
        , m_after(std::move(after))
        , m_partners(m_before.dots.size())
    {
        std::unordered_map<std::string_view, const Change*> changes;
        for (const auto& change : diff.changes) {
            if (change.before != nullptr)
                changes[change.before->key] = &change;
        }
        std::multimap<std::string_view, std::uint32_t> unpaired;
        for (std::uint32_t dot = 0; dot < m_after.dots.size(); ++dot)
            unpaired.emplace(m_after.dots[dot].key, dot);
        // A chunk of a split record first looks for its own text, and then takes whichever is left.
        for (const bool needsSameText : {true, false}) {
            for (std::uint32_t dot = 0; dot < m_before.dots.size(); ++dot) {
                const auto found = changes.find(m_before.dots[dot].key);
                if (!m_partners[dot])
                    pairUp(dot, found != changes.end() ? found->second : nullptr, needsSameText, unpaired);
            }
        }
        for (const auto& [key, dot] : unpaired)
            m_after.dots[dot].fate = Fate::Added;
    }

    Result<Cloud> merge(Progress& progress)
    {
        const bool isOtherModel = hasOtherModel();
        for (const auto& pair : m_pairs) {
            auto& dot = m_after.dots[pair.after];
            if (pair.isEdited || (pair.hasNewVector && !isOtherModel))
                dot.fate = pair.isEdited ? Fate::Edited : Fate::Moved;
            if (pair.hasNewVector && !isOtherModel)
                dot.earlierVector = m_after.vectors.add(copyOf(m_before, pair.before));
        }
        if (isOtherModel) {
            BINDERY_TRY(countKept(progress));
            BINDERY_TRY(addRemovedBesideSurvivors(progress));
            return std::move(m_after);
        }
        if (m_after.dots.empty())
            m_after.notes = m_before.notes;
        for (std::uint32_t dot = 0; dot < m_before.dots.size(); ++dot) {
            if (!m_partners[dot])
                addRemoved(dot, m_after.vectors.add(copyOf(m_before, dot)));
        }
        return std::move(m_after);
    }

private:
    void pairUp(std::uint32_t dot, const Change* change, bool needsSameText,
                std::multimap<std::string_view, std::uint32_t>& unpaired)
    {
        const auto& old = m_before.dots[dot];
        if (change != nullptr && change->after == nullptr)
            return;
        const auto [first, last] = unpaired.equal_range(change != nullptr ? change->after->key : old.key);
        const auto found = std::find_if(first, last, [&](const auto& each) {
            return !needsSameText || m_after.dots[each.second].text == old.text;
        });
        if (found == last)
            return;
        Pair pair{dot, found->second};
        if (change != nullptr) {
            pair.isEdited = old.chunk ? !needsSameText : change->differences.has("text");
            pair.hasNewVector =
                m_before.dimension != m_after.dimension
                || !std::ranges::equal(copyOf(m_before, dot), copyOf(m_after, pair.after),
                                       [](float one, float other) { return std::abs(one - other) < 1e-4F; });
        }
        m_partners[dot] = pair.after;
        m_pairs.push_back(pair);
        unpaired.erase(found);
    }

    /// Under one model, an unchanged text keeps nearly the same vector.
    bool hasOtherModel() const
    {
        constexpr double alike = 0.9;
        if (m_before.dots.empty() || m_after.dots.empty())
            return false;
        const auto far = std::ranges::count_if(m_pairs, [this](const Pair& pair) {
            return !pair.isEdited && pair.hasNewVector
                   && cosine(copyOf(m_before, pair.before), copyOf(m_after, pair.after)) < alike;
        });
        return m_before.dimension != m_after.dimension || far * 2 > std::ranges::count(m_pairs, false, &Pair::isEdited);
    }

    /// For each pair, the nearest other pairs on one side. Equal vectors go by the order of the pairs.
    Result<std::vector<std::vector<std::size_t>>> nearestPairs(const Cloud& side, std::uint32_t Pair::* place,
                                                               Progress& progress) const
    {
        VectorSet vectors;
        std::vector<std::vector<std::size_t>> holders;
        for (std::size_t at = 0; at < m_pairs.size(); ++at) {
            const auto number = vectors.add(copyOf(side, m_pairs[at].*place));
            holders.resize(vectors.size());
            holders[number].push_back(at);
        }
        const auto found = findNeighbourhoods(vectors, comparedNeighbours, progress);
        BINDERY_TRY(found);
        std::vector<std::vector<std::size_t>> nearest(m_pairs.size());
        for (Slot number = 0; number < holders.size(); ++number) {
            std::vector<std::size_t> around;
            const auto take = [&](Slot from) {
                std::ranges::copy(holders[from] | std::views::take(comparedNeighbours + 1), std::back_inserter(around));
            };
            take(number);
            std::ranges::for_each(found->of(number), take);
            for (const auto pair : holders[number]) {
                std::ranges::remove_copy(around, std::back_inserter(nearest[pair]), pair);
                nearest[pair].resize(std::min(nearest[pair].size(), comparedNeighbours));
            }
        }
        return nearest;
    }

    Result<> countKept(Progress& progress)
    {
        if (m_pairs.size() < 2)
            return {};
        const auto before = nearestPairs(m_before, &Pair::before, progress);
        BINDERY_TRY(before);
        const auto after = nearestPairs(m_after, &Pair::after, progress);
        BINDERY_TRY(after);
        double sum = 0;
        for (std::size_t at = 0; at < m_pairs.size(); ++at) {
            const auto kept = std::ranges::count_if(
                (*before)[at], [&](std::size_t pair) { return std::ranges::count((*after)[at], pair) > 0; });
            m_after.dots[m_pairs[at].after].kept = static_cast<std::uint8_t>(kept);
            sum += static_cast<double>(kept);
        }
        m_after.mostKept = std::min(comparedNeighbours, m_pairs.size() - 1);
        m_after.notes.prepend(Tr::tr("The model has changed. On average a record kept %1 of its %2 nearest neighbours.")
                                  .arg(QLocale().toString(sum / static_cast<double>(m_pairs.size()), 'f', 1))
                                  .arg(m_after.mostKept));
        return {};
    }

    Result<> addRemovedBesideSurvivors(Progress& progress)
    {
        if (m_pairs.size() == m_before.dots.size())
            return {};
        const auto found = findNeighbourhoods(m_before.vectors, comparedNeighbours, progress);
        BINDERY_TRY(found);
        // By an old vector, the new one that stands for it. They spread from the records that have stayed.
        std::vector<std::optional<std::uint32_t>> standIns(m_before.vectors.size());
        for (const auto& pair : m_pairs)
            standIns[m_before.dots[pair.before].vector] = m_after.dots[pair.after].vector;
        for (int round = 0; round < 3; ++round) {
            const auto known = standIns;
            for (std::size_t at = 0; at < found->slots.size(); ++at) {
                if (auto& own = standIns[at / found->width]; !own)
                    own = known[found->slots[at]];
            }
        }
        std::size_t unplaced = 0;
        for (std::uint32_t dot = 0; dot < m_before.dots.size(); ++dot) {
            if (const auto standIn = standIns[m_before.dots[dot].vector]; !standIn)
                ++unplaced;
            else if (!m_partners[dot])
                addRemoved(dot, *standIn);
        }
        if (unplaced > 0)
            m_after.notes << Tr::tr("%n removed record(s) have no place among the new vectors.", nullptr,
                                    plural(unplaced));
        return {};
    }

    void addRemoved(std::uint32_t dot, std::uint32_t vector)
    {
        auto& added = m_after.dots.emplace_back(m_before.dots[dot]);
        added.vector = vector;
        added.fate = Fate::Removed;
    }

    Cloud m_before;
    Cloud m_after;
    std::vector<Pair> m_pairs;
    /// By a dot of the first side, its dot on the second.
    std::vector<std::optional<std::uint32_t>> m_partners;
};

/// Between formats, a store's only collection has no name.
std::optional<std::string> nameOnSide(const Diff& diff, const VersionContents& side, const std::string& collection)
{
    if (collection.empty() || (side.isFlattened && side.collections.empty()))
        return std::nullopt;
    // A collection that was renamed is known by its new name.
    for (const auto& change : diff.changes) {
        if (&side == diff.before.get() && change.collection == collection && change.hasMoved())
            return change.before->key.substr(0, change.before->key.find('/'));
    }
    return collection;
}

} // namespace

std::vector<std::string> changedCollections(const Diff& diff)
{
    std::map<std::string_view, std::size_t> counts;
    for (const auto& change : diff.changes) {
        if (change.entry().isItem && change.kind != Change::Kind::Unreadable)
            ++counts[change.collection];
    }
    std::vector<std::string> names;
    names.reserve(counts.size());
    for (const auto& [name, count] : counts)
        names.emplace_back(name);
    std::ranges::stable_sort(names, std::greater(), [&](const std::string& name) { return counts.at(name); });
    return names;
}

Result<Cloud> readCloud(const Diff& diff, const std::string& collection, Progress& progress)
{
    auto before = readCloud(recordsIn(diff.before), nameOnSide(diff, *diff.before, collection), progress);
    BINDERY_TRY(before);
    auto after = readCloud(recordsIn(diff.after), nameOnSide(diff, *diff.after, collection), progress);
    BINDERY_TRY(after);
    return Merger(diff, std::move(*before), std::move(*after)).merge(progress);
}

} // namespace bindery
