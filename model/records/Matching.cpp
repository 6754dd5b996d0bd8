#include "model/records/Matching.h"

#include "model/io/Text.h"
#include "model/io/Uuid.h"
#include "model/records/Likeness.h"

#include <deque>

namespace bindery {
namespace {

constexpr std::size_t textTrait = 4;

/// The places of records by a trait, each handed out once and in order.
class Pool
{
public:
    template <typename IsIn>
    Pool(const std::vector<Matchable>& records, std::size_t trait, const IsIn& isIn)
        : m_trait(trait)
    {
        for (std::size_t place = 0; place < records.size(); ++place) {
            if (const auto& hash = records[place].traits.at(trait); hash && isIn(records[place]))
                m_places.emplace(Key(*hash, records[place].scope), place);
        }
    }

    std::optional<std::size_t> take(const Matchable& like)
    {
        const auto& hash = like.traits.at(m_trait);
        const auto found = hash ? m_places.lower_bound({*hash, like.scope}) : m_places.end();
        if (found == m_places.end() || found->first != Key(hash.value_or(ContentHash()), like.scope))
            return std::nullopt;
        return m_places.extract(found).mapped();
    }

private:
    using Key = std::pair<ContentHash, std::string_view>;

    std::size_t m_trait;
    std::multimap<Key, std::size_t> m_places;
};

bool isFree(const Matchable& record)
{
    return !record.partner;
}

void join(std::vector<Matchable>& ones, std::size_t one, std::vector<Matchable>& others, std::size_t other)
{
    ones[one].partner = other;
    others[other].partner = one;
}

void matchFreeOnes(std::vector<Matchable>& ones, std::vector<Matchable>& others, std::size_t trait)
{
    Pool pool(others, trait, isFree);
    for (std::size_t place = 0; place < ones.size(); ++place) {
        if (const auto other = isFree(ones[place]) ? pool.take(ones[place]) : std::nullopt)
            join(ones, place, others, *other);
    }
}

/// Follows each text that is left over to the id that has it now, and then does the same for that id's own old text.
void followShiftedIds(std::vector<Matchable>& ones, std::vector<Matchable>& others)
{
    Pool free(others, textTrait, isFree);
    Pool edited(others, textTrait, [&](const Matchable& other) {
        return other.partner && ones[*other.partner].traits[textTrait] != other.traits[textTrait];
    });
    std::deque<std::size_t> leftOver;
    for (std::size_t place = 0; place < ones.size(); ++place) {
        if (isFree(ones[place]))
            leftOver.push_back(place);
    }
    for (; !leftOver.empty(); leftOver.pop_front()) {
        const auto one = leftOver.front();
        const auto other = free.take(ones[one]).or_else([&] { return edited.take(ones[one]); });
        if (!other)
            continue;
        if (const auto displaced = others[*other].partner) {
            ones[*displaced].partner.reset();
            leftOver.push_back(*displaced);
        }
        join(ones, one, others, *other);
    }
}

using Sources = std::map<std::pair<std::string_view, std::string_view>, std::vector<std::size_t>>;

/// Without a source, like texts are too often different things: two orders, or two turns of a chat.
Sources freeOnesBySource(const MatchSide& side)
{
    Sources sources;
    for (std::size_t place = 0; place < side.records.size(); ++place) {
        if (const auto& record = side.records[place]; isFree(record) && !record.source.empty())
            sources[{record.scope, record.source}].push_back(place);
    }
    return sources;
}

std::vector<Sketch> sketchesOf(const MatchSide& side, const std::vector<std::size_t>& places, const Progress& progress)
{
    std::vector<Sketch> sketches;
    for (std::size_t at = 0; at < places.size() && !progress.cancelled(); ++at)
        sketches.emplace_back(side.textAt(places[at]));
    return sketches;
}

void matchLikeOnes(MatchSide& before, MatchSide& after, const Progress& progress)
{
    const auto offered = freeOnesBySource(after);
    for (const auto& [source, ones] : freeOnesBySource(before)) {
        const auto others = offered.find(source);
        if (others == offered.end())
            continue;
        const auto old = sketchesOf(before, ones, progress);
        const auto now = sketchesOf(after, others->second, progress);
        if (progress.cancelled())
            return;
        for (const auto [one, other] : pairLikeTexts(old, now))
            join(before.records, ones[one], after.records, others->second[other]);
    }
}

std::string withoutUuids(std::string text)
{
    constexpr std::size_t uuidSize = 36;
    constexpr std::size_t firstDash = 8;
    for (auto dash = text.find('-', firstDash); dash != std::string::npos; dash = text.find('-', dash + 1)) {
        if (isUuid(std::string_view(text).substr(dash - firstDash, uuidSize)))
            text.replace(dash - firstDash, uuidSize, uuidSize, '0');
    }
    return text;
}

} // namespace

Fields fieldsApartFromIds(const Record& record)
{
    Fields fields;
    for (const auto& [name, value] : record.fields) {
        if (!value.followsId)
            fields[name] = {value.text == record.id ? "" : withoutUuids(value.text), value.isJson};
    }
    return fields;
}

Matchable Matchable::of(const Record& record, std::string scope)
{
    const auto joined = record.joinedText();
    const bool hasText = !trimmed(joined).empty();
    const auto text = ContentHash::of(joined).hex();
    std::string fields;
    for (const auto& [name, value] : fieldsApartFromIds(record))
        fields.append(name).append(1, '\0').append(value.toJson()).append(1, '\0');
    std::string vectors;
    for (const auto& chunk : record.chunks)
        vectors += bytesOf(chunk.vector.decode());
    const auto trait = [&](bool isTelling, const std::string& rest) {
        return isTelling ? std::optional(ContentHash::of(text + rest)) : std::nullopt;
    };
    return {std::move(scope),
            record.source,
            {trait(hasText, fields + record.id),
             trait(hasText || !fields.empty() || !vectors.empty(), fields + vectors),
             trait(hasText || (!fields.empty() && record.whole().hasText), fields), trait(hasText, record.source),
             trait(hasText, {})}};
}

void matchByContent(MatchSide& before, MatchSide& after, const Progress& progress)
{
    for (std::size_t trait = 0; trait <= textTrait && !progress.cancelled(); ++trait)
        matchFreeOnes(before.records, after.records, trait);
    if (progress.cancelled())
        return;
    followShiftedIds(before.records, after.records);
    followShiftedIds(after.records, before.records);
    matchLikeOnes(before, after, progress);
}

} // namespace bindery
