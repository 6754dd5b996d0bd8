#include "model/formats/faiss/Scan.h"
#include "model/versions/Checkpoints.h"

#include <algorithm>

namespace bindery::faiss {
namespace {

/// A record of the checkpoint that the store no longer has as it was.
struct Earlier {
    std::string key;
    ContentHash text;
    std::string vector;
};

struct Differences {
    std::vector<std::size_t> rows;
    std::vector<Earlier> earlier;
};

/// It loads only the blobs that have changed.
Result<Differences> differencesTo(const VersionContents& last, const Scan& scan, const Progress& progress)
{
    Differences differences;
    std::vector<bool> isSame(last.entries.size());
    for (std::size_t row = 0; row < scan.size(); ++row) {
        if (progress.cancelled())
            return cancelledReading();
        if (scan.rows[row].document == nullptr || scan.rows[row].entry == nullptr)
            continue;
        const auto* entry = last.find(scan.rows[row].id);
        const auto blob = entry != nullptr ? scan.storedAt(row) : std::string();
        BINDERY_TRY(blob);
        if (entry != nullptr && entry->hash == ContentHash::of(*blob))
            isSame[static_cast<std::size_t>(entry - last.entries.data())] = true;
        else
            differences.rows.push_back(row);
    }
    for (std::size_t at = 0; at < isSame.size() && !differences.rows.empty() && !progress.cancelled(); ++at) {
        // A copy that is damaged shows nothing.
        auto stored = isSame[at] ? std::nullopt : StoredRecord::of(last.load(last.entries[at]).value_or(""));
        if (stored && stored->vector && stored->vector->size() == scan.index.vectorBytes())
            differences.earlier.push_back(
                {last.entries[at].key, ContentHash::of(stored->record().whole().text), std::move(*stored->vector)});
    }
    return differences;
}

} // namespace

Result<std::optional<OldPairing>> findOldPairing(const Scan& scan, const Store& store, Progress& progress)
{
    // Every inspection reports checkpoints that cannot be read.
    const auto checkpoints = listCheckpoints(store).value_or(std::vector<Checkpoint>());
    const auto last = checkpoints.empty() ? failure({}, {}) : openCheckpoint(store, checkpoints.back().number);
    if (!last)
        return std::nullopt;
    progress.begin(Progress::Phase::Comparing);
    const auto differences = differencesTo(*last, scan, progress);
    BINDERY_TRY(differences);
    std::multimap<ContentHash, const Earlier*> byText;
    std::map<ContentHash, ContentHash> textOfVector;
    for (const auto& earlier : differences->earlier) {
        byText.emplace(earlier.text, &earlier);
        if (earlier.vector.find_first_not_of('\0') != std::string::npos)
            textOfVector.emplace(ContentHash::of(earlier.vector), earlier.text);
    }
    OldPairing pairing{checkpoints.back().number};
    for (const auto row : differences->rows) {
        const auto text = ContentHash::of(scan.recordAt(row).value().whole().text);
        const auto vector = scan.bytesOf(scan.rows[row].slot);
        BINDERY_TRY(vector);
        // Entries are sorted by key. A text that is there several times prefers the vector that it had under its id.
        const auto own = std::ranges::lower_bound(differences->earlier, scan.rows[row].id, std::less(), &Earlier::key);
        const auto like = byText.find(text);
        if (like == byText.end()) {
            if (!pairing.shifted.empty())
                pairing.unknown.insert(row);
            continue;
        }
        const auto& was = own != differences->earlier.end() && own->key == scan.rows[row].id && own->text == text
                              ? *own
                              : *like->second;
        if (was.vector == *vector)
            continue;
        pairing.vectors.emplace(row, was.vector);
        if (const auto other = textOfVector.find(ContentHash::of(*vector));
            other != textOfVector.end() && other->second != text)
            pairing.shifted.push_back(row);
    }
    return pairing.shifted.empty() ? std::nullopt : std::optional(std::move(pairing));
}

} // namespace bindery::faiss
