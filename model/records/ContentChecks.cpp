#include "model/records/ContentChecks.h"

#include "model/Tr.h"
#include "model/io/LargePages.h"
#include "model/records/FacetFindings.h"

#include <xxhash.h>

#include <algorithm>
#include <cmath>
#include <future>

namespace bindery {
namespace {

using Kind = VectorTraits::Kind;

/// What a vector is compared with before its values are.
struct Candidate {
    std::uint64_t bucket = 0;
    float shadow = 0;
    float length = 0;
    std::size_t index = 0;
    /// This rules out nearly all whose first shadow is near by chance, without a look at their chunks.
    float secondShadow = 0;

    static Candidate of(std::uint64_t bucket, const VectorTraits& vector, std::size_t index)
    {
        return {bucket, vector.shadows[0], vector.length, index, vector.shadows[1]};
    }

    auto operator<=>(const Candidate&) const = default;
};

/// The groups of two or more that `areEqual`. Equal ones have one bucket and nearly one shadow, so after sorting each
/// is compared with only the last few groups.
template <typename AreEqual>
std::vector<std::vector<std::size_t>> groupsAmong(std::vector<Candidate> candidates, float tolerance,
                                                  const AreEqual& areEqual)
{
    constexpr std::ptrdiff_t mostTried = 64;
    std::ranges::sort(candidates);
    std::vector<const Candidate*> firsts;
    std::map<std::size_t, std::vector<std::size_t>> others;
    for (const auto& candidate : candidates) {
        const auto isOutOfReach = [&](const Candidate* first) {
            return first->bucket != candidate.bucket || candidate.shadow - first->shadow > tolerance * candidate.length;
        };
        const auto last =
            std::find_if(firsts.rbegin(), firsts.rbegin() + std::min(mostTried, std::ssize(firsts)), isOutOfReach);
        const auto equal = std::find_if(firsts.rbegin(), last, [&](const Candidate* first) {
            return std::abs(first->secondShadow - candidate.secondShadow)
                       <= tolerance * std::max(first->length, candidate.length)
                   && areEqual(first->index, candidate.index);
        });
        if (equal == last)
            firsts.push_back(&candidate);
        else
            others[(*equal)->index].push_back(candidate.index);
    }
    std::vector<std::vector<std::size_t>> groups;
    for (auto& [first, rest] : others)
        groups.emplace_back(std::move(rest)).push_back(first);
    return groups;
}

std::uint64_t combined(std::uint64_t hash, std::uint64_t next)
{
    return XXH3_64bits_withSeed(&next, sizeof next, hash);
}

} // namespace

TextTraits TextTraits::of(std::string_view text)
{
    // Many models ignore case and white space, so such texts rightly get one vector.
    std::string letters(text.size(), '\0');
    auto* next = letters.data();
    for (const char byte : text) {
        *next = static_cast<char>(byte | 0x20);
        next += static_cast<unsigned char>(byte) > ' ' ? 1 : 0;
    }
    return {XXH3_64bits(text.begin(), text.size()),
            XXH3_64bits(letters.data(), static_cast<std::size_t>(next - letters.data())), trimmedStart(text).empty()};
}

std::uint64_t ContentChecks::hashOfField(std::string_view name, std::string_view value, std::uint64_t type)
{
    return XXH3_64bits_withSeed(value.begin(), value.size(), XXH3_64bits_withSeed(name.begin(), name.size(), type));
}

std::uint64_t ContentChecks::hashOf(const Fields& fields)
{
    std::uint64_t sum = 0;
    for (const auto& [name, value] : fields)
        sum += value.followsId ? 0 : hashOfField(name, value.text, value.isJson ? 1 : 0);
    return sum;
}

std::vector<ChunkTraits> ContentChecks::traitsOf(const Record& record)
{
    std::vector<ChunkTraits> traits;
    traits.reserve(record.chunks.size());
    for (const auto& chunk : record.chunks)
        traits.push_back(
            {chunk.hasText ? TextTraits::of(chunk.text) : TextTraits(), VectorTraits::of(chunk.vector.decode())});
    return traits;
}

void ContentChecks::reserve(std::size_t records)
{
    reserveLarge(m_entries, records);
    reserveLarge(m_chunks, records);
    m_firstChunks.reserve(records + 1);
    m_entryOfChunk.reserve(records);
}

void ContentChecks::add(const Entry& entry, std::span<const ChunkTraits> chunks)
{
    m_entryOfChunk.insert(m_entryOfChunk.end(), chunks.size(), static_cast<std::uint32_t>(m_entries.size()));
    m_entries.push_back(entry);
    m_chunks.insert(m_chunks.end(), chunks.begin(), chunks.end());
    m_firstChunks.push_back(m_chunks.size());
}

void ContentChecks::renumber(std::span<const std::size_t> places)
{
    for (auto& entry : m_entries)
        entry.item = places[entry.item];
}

std::span<const ChunkTraits> ContentChecks::chunksOf(std::size_t entry) const
{
    return std::span(m_chunks).subspan(m_firstChunks[entry], m_firstChunks[entry + 1] - m_firstChunks[entry]);
}

ContentChecks::Hits ContentChecks::findSurplusCopies() const
{
    // An embedding call that is made twice gives the same to about five digits.
    constexpr float rounding = 1e-4F;
    std::vector<Candidate> candidates;
    candidates.reserve(m_entries.size());
    for (std::size_t entry = 0; entry < m_entries.size(); ++entry) {
        const auto chunks = chunksOf(entry);
        // Without a text and a vector, nothing shows that two records are the same.
        if (chunks.empty() || (chunks.front().text.exact == 0 && chunks.front().vector.kind == Kind::None))
            continue;
        auto bucket = combined(m_entries[entry].fields, m_entries[entry].collection);
        for (const auto& chunk : chunks)
            bucket = combined(bucket, chunk.text.exact);
        candidates.push_back(Candidate::of(bucket, chunks.front().vector, entry));
    }
    const auto areEqual = [this](std::size_t one, std::size_t other) {
        return std::ranges::equal(chunksOf(one), chunksOf(other), [](const auto& left, const auto& right) {
            return left.vector.isLike(right.vector, rounding);
        });
    };
    Hits surplus;
    for (auto& group : groupsAmong(std::move(candidates), rounding, areEqual)) {
        std::ranges::sort(group, std::less(),
                          [this](std::size_t entry) { return std::pair(m_entries[entry].age, entry); });
        surplus.insert(surplus.end(), group.begin() + 1, group.end());
    }
    return surplus;
}

ContentChecks::Hits ContentChecks::findShared() const
{
    // No more than an owner changes a vector by scaling it and back.
    constexpr float rounding = 2e-6F;
    std::vector<Candidate> candidates;
    candidates.reserve(m_chunks.size());
    for (std::size_t chunk = 0; const auto& [text, vector] : m_chunks) {
        if (text.exact != 0 && !text.isBlank && vector.kind == Kind::Ordinary)
            candidates.push_back(Candidate::of(m_entries[m_entryOfChunk[chunk]].collection, vector, chunk));
        ++chunk;
    }
    const auto areEqual = [this](std::size_t one, std::size_t other) {
        return m_chunks[one].vector.isLike(m_chunks[other].vector, rounding);
    };
    Hits shared;
    for (const auto& group : groupsAmong(std::move(candidates), rounding, areEqual)) {
        if (std::ranges::any_of(
                group, [&](std::size_t chunk) { return m_chunks[chunk].text.gist != m_chunks[group[0]].text.gist; }))
            shared.insert(shared.end(), group.begin(), group.end());
    }
    return shared;
}

ContentChecks::Hits ContentChecks::findOddLengths() const
{
    // A model that works in 16-bit floats is off by less.
    constexpr float rounding = 0.01F;
    constexpr std::size_t usualForEachOdd = 9;
    struct Lengths {
        std::size_t usual = 0;
        Hits odd;
    };
    std::map<std::uint32_t, Lengths> collections;
    for (std::size_t chunk = 0; const auto& [text, vector] : m_chunks) {
        auto& lengths = collections[m_entries[m_entryOfChunk[chunk]].collection];
        if (vector.kind == Kind::Ordinary && std::abs(vector.length - 1) <= rounding)
            ++lengths.usual;
        else if (vector.kind == Kind::Ordinary || vector.kind == Kind::Huge)
            lengths.odd.push_back(chunk);
        ++chunk;
    }
    Hits odd;
    for (const auto& [collection, lengths] : collections) {
        if (lengths.usual >= usualForEachOdd * lengths.odd.size())
            odd.insert(odd.end(), lengths.odd.begin(), lengths.odd.end());
    }
    return odd;
}

ContentChecks::Hits ContentChecks::findChunks(const std::function<bool(const ChunkTraits&)>& isHit) const
{
    Hits hits;
    for (std::size_t chunk = 0; chunk < m_chunks.size(); ++chunk) {
        if (isHit(m_chunks[chunk]))
            hits.push_back(chunk);
    }
    return hits;
}

void ContentChecks::report(Inspection& inspection, const std::string& path, const Kinds& kinds) const
{
    const auto reportEntries = [&](const FindingKind* kind, Hits hits, const Facet& facet, const QString& message,
                                   const QString& remedy) {
        if (kind == nullptr || hits.empty())
            return;
        const auto count = hits.size();
        std::ranges::transform(hits, hits.begin(), [this](std::size_t entry) { return m_entries[entry].item; });
        std::ranges::sort(hits);
        hits.erase(std::ranges::unique(hits).begin(), hits.end());
        const auto severity = kind == kinds.notFinite ? Severity::Warning : Severity::Info;
        reportItems(inspection, {kind, severity, path, {}, message, remedy}, facet, hits).count = count;
    };
    const auto entriesOf = [this](Hits chunks) {
        std::ranges::transform(chunks, chunks.begin(), [this](std::size_t chunk) { return m_entryOfChunk[chunk]; });
        return chunks;
    };
    const auto withVector = [&](Kind kind) {
        return entriesOf(findChunks([kind](const ChunkTraits& chunk) { return chunk.vector.kind == kind; }));
    };
    // This and the search for copies each sort all vectors.
    auto shared = std::async(m_chunks.size() > 10'000 ? std::launch::async : std::launch::deferred,
                             [this] { return findShared(); });
    const auto embedAgain = Tr::tr("Remove those records, and add them again in the application.");
    reportEntries(kinds.notFinite, withVector(Kind::NotFinite),
                  {.id = "not-finite",
                   .label = Tr::tr("Vector is not finite"),
                   .removal = Tr::tr("Remove the records whose vector is not finite")},
                  Tr::tr("They have no distance to any query, so a search cannot rank them."), embedAgain);
    reportEntries(&records::kinds::duplicate, findSurplusCopies(),
                  {.id = records::facets::duplicate,
                   .label = Tr::tr("Surplus copy"),
                   .removal = Tr::tr("Remove the surplus copies, and keep the oldest of each")},
                  Tr::tr("An older record has the same text, fields and vector, as when a source is added twice. "
                         "Copies crowd other answers out of the results."),
                  Tr::tr("Remove the copies. The oldest of each stays."));
    reportEntries(
        &records::kinds::blank, entriesOf(findChunks([](const ChunkTraits& chunk) { return chunk.text.isBlank; })),
        {.id = "blank", .label = Tr::tr("Blank text"), .removal = Tr::tr("Remove the records with a blank text")},
        Tr::tr("They are empty or white space, and can take the place of an answer."),
        Tr::tr("Remove those records. If their sources have text, it was not extracted."));
    reportEntries(kinds.zero, withVector(Kind::Zero),
                  {.id = "zero-vector",
                   .label = Tr::tr("Vector of zeros"),
                   .removal = Tr::tr("Remove the records whose vector is all zeros")},
                  Tr::tr("Some programs store zeros when an embedding call fails. No search finds such a text by its "
                         "meaning."),
                  embedAgain);
    reportEntries(&records::kinds::shared, entriesOf(shared.get()),
                  {.id = "shared-vector",
                   .label = Tr::tr("Vector shared with another text"),
                   .removal = Tr::tr("Remove the records that share a vector")},
                  Tr::tr("No search can tell them apart. An embedding call has failed, or the model saw only what they "
                         "have in common, such as the start of long texts."),
                  embedAgain);
    reportEntries(&records::kinds::oddLength, entriesOf(findOddLengths()),
                  {.id = "odd-length",
                   .label = Tr::tr("Vector of another length"),
                   .removal = Tr::tr("Remove the records whose vector has another length")},
                  Tr::tr("Nearly all other vectors have length 1. These come from another model, or were not "
                         "normalised."),
                  embedAgain);
}

} // namespace bindery
