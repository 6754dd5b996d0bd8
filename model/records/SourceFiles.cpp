#include "model/records/SourceFiles.h"

#include "model/io/Limits.h"
#include "model/io/Paths.h"

#include <algorithm>
#include <cstring>

namespace bindery {
namespace {

std::string squeezed(std::string_view text)
{
    std::string rest(withoutBom(text));
    std::erase_if(rest, [](char character) { return character == ' ' || (character >= '\t' && character <= '\r'); });
    return rest;
}

/// A chunk can start or end in the middle of an emoji, and the half that it keeps is in no file.
std::string_view withoutHalfCharacters(std::string_view chunk)
{
    constexpr std::size_t size = 3;
    const auto isHalfAt = [&](std::size_t at) {
        return chunk[at] == '\xED' && static_cast<unsigned char>(chunk[at + 1]) >= 0xA0;
    };
    if (chunk.size() >= size && isHalfAt(0))
        chunk.remove_prefix(size);
    if (chunk.size() >= size && isHalfAt(chunk.size() - size))
        chunk.remove_suffix(size);
    return chunk;
}

std::optional<std::size_t> findIn(std::string_view text, std::string_view piece)
{
    const auto* found = static_cast<const char*>(::memmem(text.data(), text.size(), piece.data(), piece.size()));
    return found == nullptr ? std::nullopt : std::optional(static_cast<std::size_t>(found - text.data()));
}

} // namespace

SourceFiles::SourceFiles(const std::string& storeFolder, bool isInUsualPlace,
                         std::initializer_list<std::string_view> projectMarkers)
{
    auto parent = ReadOnlyTree::open(std::string(parentOf(storeFolder)));
    const auto isThere = [&](std::string_view marker) { return parent->status(marker).has_value(); };
    if (parent && (isInUsualPlace || std::ranges::any_of(projectMarkers, isThere)))
        m_bases.push_back(std::move(*parent));
    if (auto folder = ReadOnlyTree::open(storeFolder))
        m_bases.push_back(std::move(*folder));
}

bool SourceFiles::isPath(std::string_view source)
{
    return !source.empty() && !source.contains(':');
}

Result<std::string> SourceFiles::read(std::string_view source) const
{
    // Several times the text that a store can hold. Without a bound, every record could name one large file.
    constexpr std::size_t mostRead = 512 * limits::mebibyte;
    if (m_bytesRead > mostRead)
        return failure(source, {}, EFBIG);
    Result<std::string> text = failure(source, {}, EXDEV);
    for (const auto& base : m_bases) {
        const auto relative = source.starts_with('/') ? pathBelow(base.root(), source) : source;
        if (const auto path = relative ? normalisedPath(*relative) : std::nullopt) {
            text = base.read(*path, limits::pageBytes);
            if (text || !text.error().isAbsent())
                break;
        }
    }
    m_bytesRead += text ? text->size() : 0;
    return text;
}

Freshness SourceFiles::compare(std::string_view source, std::span<const std::string> chunks) const
{
    const auto text = read(source);
    if (!text)
        return text.error().isAbsent() ? Freshness::Missing : Freshness::Unknown;
    // The owner reads what is not UTF-8 as U+FFFD too.
    return coverText(chunks, firstInvalidUtf8(*text) ? fromUtf8Lossy(*text).toStdString() : *text) ? Freshness::Fresh
                                                                                                   : Freshness::Stale;
}

bool lieInText(std::span<const std::string> chunks, std::string_view text)
{
    const auto whole = squeezed(text);
    // Chunks mostly come in order, so each search starts where the last one found something.
    std::size_t from = 0;
    return std::ranges::all_of(chunks, [&](const std::string& chunk) {
        const auto piece = squeezed(chunk);
        const auto later = findIn(std::string_view(whole).substr(from), piece);
        const auto found = later ? from + *later : findIn(whole, piece);
        from = found.value_or(0);
        return found.has_value();
    });
}

bool coverText(std::span<const std::string> chunks, std::string_view text)
{
    const auto all = squeezed(text);
    const std::string_view whole = all;
    // memmem takes linear time on any text, which rfind does not.
    const std::string backwards(all.rbegin(), all.rend());
    // Where text repeats a chunk fits in several places, so what is covered ends somewhere from `least` to `most`.
    std::size_t least = 0;
    std::size_t most = 0;
    std::size_t previous = 0;
    for (const auto& chunk : chunks) {
        auto piece = squeezed(withoutHalfCharacters(chunk));
        const auto from = least - std::min(least, previous);
        const auto end = std::min(most + piece.size(), whole.size());
        const auto first = findIn(whole.substr(from, end - from), piece);
        if (!first)
            return false;
        least = std::max(least, from + *first + piece.size());
        std::ranges::reverse(piece);
        most =
            std::max(least, end - *findIn(std::string_view(backwards).substr(whole.size() - end, end - from), piece));
        previous = piece.size();
    }
    return most == whole.size();
}

} // namespace bindery
