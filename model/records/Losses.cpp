#include "model/records/Losses.h"

#include "model/Tr.h"
#include "model/io/Text.h"

#include <algorithm>
#include <cmath>

namespace bindery {
namespace {

using Digest = RecordDigests::Digest;
using Signature = RecordDigests::Signature;

/// Where GCC inlines this, it keeps the sums in memory, and takes three times as long.
[[gnu::noinline]] std::optional<Signature> signatureOf(const Vector& vector)
{
    if (vector.empty())
        return std::nullopt;
    Signature signature{vector.size()};
    for (std::uint32_t place = 1; const double value : vector) {
        // Two sets of weights that follow no pattern of the vector's.
        const std::uint32_t noise = place++ * 2'654'435'761U;
        const auto number = std::isfinite(value) ? value : 1;
        signature.weight += std::abs(number);
        signature.sums[0] += number * (noise >> 16U);
        signature.sums[1] += number * (noise & UINT16_MAX);
    }
    signature.weight *= UINT16_MAX;
    return signature;
}

bool isSame(const Signature& one, const Signature& other)
{
    constexpr double rounding = 1e-6;
    return one.size == other.size && std::ranges::equal(one.sums, other.sums, [&](double left, double right) {
               return std::abs(left - right) <= rounding * one.weight;
           });
}

void addChunk(Digest& digest, const Chunk& chunk)
{
    const auto hash = ContentHash::of(chunk.text).low;
    const auto found = std::ranges::lower_bound(digest.chunks, std::pair(hash, false));
    if (found != digest.chunks.end() && found->first == hash)
        found->second = found->second || chunk.vector.exists();
    else
        digest.chunks.emplace(found, hash, chunk.vector.exists());
}

QString findLostChunk(const Digest& held, const Digest& kept)
{
    QString reason;
    for (const auto& [text, hasVector] : held.chunks) {
        const auto found = std::ranges::lower_bound(kept.chunks, std::pair(text, false));
        if (found == kept.chunks.end() || found->first != text)
            return Tr::tr("Some of its text would change or go.");
        if (hasVector && !found->second)
            reason = Tr::tr("It would lose some of its vectors.");
    }
    return reason;
}

/// `kept` is null if the new side lacks the record.
QString findLoss(const std::string& place, const Digest& held, const Digest* kept)
{
    if (held.isSearchable && (kept == nullptr || !kept->isSearchable))
        return Tr::tr("Keyword search would no longer find it.");
    if (kept == nullptr)
        return held.text || !held.hasVector ? Tr::tr("It would no longer be in %1.").arg(escapedForDisplay(place))
                                            : Tr::tr("It would lose its vectors.");
    if ((held.text && held.text != kept->text) || (held.terms && held.terms != kept->terms))
        return Tr::tr("Its text would change.");
    if (held.hasVector && !kept->hasVector)
        return Tr::tr("It would lose its vectors.");
    if (held.signature && !(kept->signature && isSame(*held.signature, *kept->signature)))
        return Tr::tr("Its vector would be replaced or lost.");
    if (auto reason = findLostChunk(held, *kept); !reason.isEmpty())
        return reason;
    return std::ranges::includes(kept->fields, held.fields) ? QString()
                                                            : Tr::tr("Some of its fields would change or go.");
}

/// Unset for a record without text.
std::optional<ContentHash> textOf(const Digest& digest)
{
    std::string chunks;
    for (const auto& [hash, hasVector] : digest.chunks)
        chunks += std::to_string(hash) + ' ';
    return chunks.empty() ? digest.text : ContentHash::of(chunks);
}

/// Takes the record under a new key that has the most of `held`, and returns what that still lacks.
QString findLossInMove(const std::string& place, const Digest& held, std::multimap<ContentHash, const Digest*>& added)
{
    // Many records can share one text, and each is compared with only so many of them.
    constexpr int mostTried = 16;
    const auto text = textOf(held);
    const auto first = text ? added.lower_bound(*text) : added.end();
    if (first == added.end() || first->first != text)
        return findLoss(place, held, nullptr);
    auto candidate = first;
    for (int tried = 0; tried < mostTried && candidate != added.end() && candidate->first == text;
         ++tried, ++candidate) {
        if (findLoss(place, held, candidate->second).isEmpty()) {
            added.erase(candidate);
            return {};
        }
    }
    return findLoss(place, held, first->second);
}

bool isStillServed(const Digest& held, const Digest& kept)
{
    return (kept.isSearchable || !held.isSearchable) && (kept.hasVector || !held.hasVector);
}

bool hasGap(const RecordDigests& side, const Gap& gap)
{
    return std::ranges::any_of(side.gaps(),
                               [&](const Gap& own) { return own.prefix == gap.prefix && !own.isOnlyVectors; });
}

} // namespace

Result<> RecordDigests::record(const Record& record)
{
    // Most readers give their records in the order of their keys.
    auto& digest = m_digests.try_emplace(m_digests.end(), record.key)->second;
    digest.id = record.id;
    for (const auto& chunk : record.isSplit ? std::span(record.chunks) : std::span<const Chunk>()) {
        if (!chunk.text.empty())
            addChunk(digest, chunk);
    }
    const auto& whole = record.whole();
    if (whole.hasText)
        digest.text = ContentHash::of(whole.text);
    if (whole.vector.exists()) {
        digest.hasVector = true;
        digest.signature = signatureOf(whole.vector.decode());
    }
    std::string terms;
    for (const auto& [term, count] : record.terms)
        terms += count > 0 ? term + '\0' + std::to_string(count) + '\0' : "";
    digest.isSearchable = digest.isSearchable || !record.terms.empty();
    if (!terms.empty())
        digest.terms = ContentHash::of(terms);
    for (const auto& [name, value] : record.fields) {
        const auto hash = ContentHash::of(name + (value.isJson ? '\0' : '\1') + value.text).low;
        const auto found = std::ranges::lower_bound(digest.fields, hash);
        if (!value.followsId && (found == digest.fields.end() || *found != hash))
            digest.fields.insert(found, hash);
    }
    return {};
}

bool RecordDigests::restart()
{
    *this = {};
    return true;
}

std::vector<Loss> findLosses(const std::string& place, const Result<RecordDigests>& before,
                             const Result<RecordDigests>& after)
{
    if (!before)
        return {{place, Tr::tr("Nobody can tell what it holds now. %1.").arg(before.error().cause)}};
    if (!after)
        return {{place, Tr::tr("Its new version cannot be read. %1.").arg(after.error().cause)}};
    std::multimap<ContentHash, const Digest*> added;
    for (const auto& [key, digest] : after->all()) {
        if (const auto text = before->all().contains(key) ? std::nullopt : textOf(digest))
            added.emplace(*text, &digest);
    }
    std::vector<Loss> losses;
    for (const auto& [key, held] : before->all()) {
        const auto kept = after->all().find(key);
        auto reason =
            kept == after->all().end() ? findLossInMove(place, held, added) : findLoss(place, held, &kept->second);
        if (!reason.isEmpty())
            losses.push_back({held.id, std::move(reason), key == held.id ? "" : key,
                              kept != after->all().end() && isStillServed(held, kept->second)});
    }
    // What could not be read has not come to light, so if its gap closes, it goes unseen.
    for (const auto& gap : before->gaps()) {
        if (!gap.isOnlyVectors && !hasGap(*after, gap))
            losses.push_back({gap.prefix.empty() ? place : gap.prefix,
                              Tr::tr("Nobody can tell what it holds now. %1.").arg(gap.reason)});
    }
    return losses;
}

} // namespace bindery
