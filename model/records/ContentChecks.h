#pragma once

#include "model/records/Codes.h"
#include "model/store/Inspection.h"
#include "model/store/Record.h"
#include "model/vectors/VectorTraits.h"

// What makes the answers of any store of records worse: duplicates, blank texts, and vectors that say nothing.
namespace bindery {

struct TextTraits {
    /// Hashes of the text, and of its letters without case or white space. Both are 0 where there is no text.
    std::uint64_t exact = 0;
    std::uint64_t gist = 0;
    bool isBlank = false;

    static TextTraits of(std::string_view text);
};

struct ChunkTraits {
    TextTraits text;
    VectorTraits vector;
};

/// Keeps a few numbers of each record, so that a format can feed it from the pass that it makes anyway.
class ContentChecks
{
public:
    struct Entry {
        /// An index into Inspection::items.
        std::size_t item = 0;
        /// Records are compared only within a collection. They are numbered from 0.
        std::uint32_t collection = 0;
        /// Of equal records, the one with the least is the original.
        std::int64_t age = 0;
        /// The sum of hashOfField() over its fields.
        std::uint64_t fields = 0;
    };
    /// Where a format has a released code for the same, it gives that, or null if it reports the fault itself.
    struct Kinds {
        const FindingKind* zero = &records::kinds::zero;
        const FindingKind* notFinite = &records::kinds::notFinite;
    };

    static std::uint64_t hashOfField(std::string_view name, std::string_view value, std::uint64_t type = 0);
    /// Leaves out the fields that change with the id.
    static std::uint64_t hashOf(const Fields& fields);
    /// It decodes the record's vectors.
    static std::vector<ChunkTraits> traitsOf(const Record& record);

    /// For so many records of one chunk.
    void reserve(std::size_t records);
    void add(const Entry& entry, std::span<const ChunkTraits> chunks);
    /// For a caller that has sorted its items since: `places` has the new index for each old one.
    void renumber(std::span<const std::size_t> places);
    /// Adds a finding about `path`, and a facet, for each check that finds something.
    void report(Inspection& inspection, const std::string& path, const Kinds& kinds) const;

private:
    using Hits = std::vector<std::size_t>;

    std::span<const ChunkTraits> chunksOf(std::size_t entry) const;
    /// The result of this one is entries, and that of the next three is chunks.
    Hits findSurplusCopies() const;
    Hits findShared() const;
    Hits findOddLengths() const;
    Hits findChunks(const std::function<bool(const ChunkTraits&)>& isHit) const;

    std::vector<Entry> m_entries;
    /// For each entry, where its chunks start. One more marks the end.
    std::vector<std::size_t> m_firstChunks{0};
    std::vector<ChunkTraits> m_chunks;
    std::vector<std::uint32_t> m_entryOfChunk;
};

} // namespace bindery
