#include "model/records/VersionSink.h"

#include "model/io/Limits.h"
#include "model/records/RecordBlob.h"
#include "model/store/Formats.h"

namespace bindery {
namespace {

/// The version of a store that is one file needs no room on any disk, unless it is far larger than such stores are.
Spool spoolFor(const Store& store)
{
    return formatOf(store).shape() == Shape::OneFile ? Spool(store, 128 * limits::mebibyte) : Spool(store);
}

} // namespace

VersionSink::VersionSink(Store store)
    : m_store(std::move(store))
    , m_spool(spoolFor(m_store))
{
}

bool VersionSink::collection(const Collection& collection)
{
    m_collections.push_back(collection.name);
    return true;
}

Result<> VersionSink::record(const Record& record)
{
    m_spool.add(record.key, record.stored.empty() ? blobOf(record) : record.stored);
    return {};
}

void VersionSink::gap(Gap gap)
{
    m_gaps.push_back(std::move(gap));
}

bool VersionSink::restart()
{
    *this = VersionSink(m_store);
    return true;
}

Result<VersionContents> VersionSink::finish()
{
    auto version = m_spool.finish();
    BINDERY_TRY(version);
    version->collections = std::move(m_collections);
    version->gaps = std::move(m_gaps);
    version->unreadFields = std::move(m_unreadFields);
    return version;
}

} // namespace bindery
