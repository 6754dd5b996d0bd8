#include "model/records/Flattening.h"

#include "model/records/RecordBlob.h"
#include "model/records/Stream.h"
#include "model/store/Spool.h"

#include <algorithm>

namespace bindery {
namespace {

class ChunkSink final : public RecordSink
{
public:
    explicit ChunkSink(const Store& store)
        : m_spool(store)
    {
    }

    bool collection(const Collection& collection) override
    {
        m_collections.push_back(collection.name);
        return true;
    }
    Result<> record(const Record& record) override
    {
        m_filled.insert(record.collection);
        for (const auto& [name, value] : record.fields)
            m_fieldNames.insert(name);
        for (const auto& chunk : record.chunks) {
            auto id = record.isSplit ? chunk.id : record.id;
            // Chunks without ids, and the repeated ids of a damaged store, must not take each other's place.
            for (auto number = m_keys.size(); id.empty() || !m_keys.insert(recordKeyOf(record.collection, id)).second;)
                id = record.id + '#' + std::to_string(number++);
            auto flat = Record::of(record.collection, id, chunk, record.fields);
            flat.isRescaled = record.isRescaled;
            m_spool.add(flat.key, blobOf(flat));
        }
        return {};
    }
    void gap(Gap gap) override { m_gaps.push_back({"", gap.reason, gap.isOnlyVectors}); }
    void leaveOut(const std::string& field) override { m_unreadFields.insert(field); }

    Result<Flattened> finish()
    {
        auto contents = m_spool.finish();
        BINDERY_TRY(contents);
        contents->isFlattened = true;
        contents->gaps = std::move(m_gaps);
        contents->unreadFields = std::move(m_unreadFields);
        if (m_filled.size() > 1) {
            contents->collections = std::move(m_collections);
        } else if (!m_filled.empty()) {
            for (auto& entry : contents->entries)
                entry.key.erase(0, recordKeyOf(*m_filled.begin(), {}).size());
        }
        return Flattened{std::move(*contents), std::move(m_fieldNames)};
    }

private:
    Spool m_spool;
    std::vector<std::string> m_collections;
    std::set<std::string> m_filled;
    std::set<std::string> m_keys;
    std::set<std::string> m_fieldNames;
    std::vector<Gap> m_gaps;
    std::set<std::string> m_unreadFields;
};

} // namespace

Result<Flattened> flatten(const VersionContents& version, Progress& progress)
{
    ChunkSink sink(version.store);
    BINDERY_TRY(readRecords(version, sink, progress));
    return sink.finish();
}

} // namespace bindery
