#pragma once

#include "model/store/Gate.h"
#include "model/store/RecordSink.h"

#include <array>

// The loss gate's one comparison: what some records hold, beside what others do.
namespace bindery {

/// Remembers just enough of each record to tell later whether any of it was lost. Records with one key add up.
class RecordDigests final : public RecordSink
{
public:
    /// A few numbers that two vectors share if they are the same within rounding.
    struct Signature {
        std::size_t size = 0;
        double weight = 0;
        std::array<double, 2> sums{};
    };
    struct Digest {
        std::string id;
        /// Of a record that is not split.
        std::optional<ContentHash> text;
        /// A keyword index finds it, by these terms if they are known.
        bool isSearchable = false;
        std::optional<ContentHash> terms;
        bool hasVector = false;
        std::optional<Signature> signature;
        /// Sorted. For a split record, the text of each chunk and whether that has a vector.
        std::vector<std::pair<std::uint64_t, bool>> chunks;
        /// Sorted. Each name with its value.
        std::vector<std::uint64_t> fields;
    };

    Result<> record(const Record& record) override;
    void gap(Gap gap) override { m_gaps.push_back(std::move(gap)); }
    bool restart() override;
    void forget(const std::string& key) { m_digests.erase(key); }

    /// By key.
    const std::map<std::string, Digest>& all() const { return m_digests; }
    const std::vector<Gap>& gaps() const { return m_gaps; }

private:
    std::map<std::string, Digest> m_digests;
    std::vector<Gap> m_gaps;
};

/// Each record that goes, or loses text, a field or a vector. Gaining any of those loses nothing, nor does a new id.
/// There are no thresholds. A side that cannot be read is a loss of `place`, the file or store that they are in.
std::vector<Loss> findLosses(const std::string& place, const Result<RecordDigests>& before,
                             const Result<RecordDigests>& after);

} // namespace bindery
