#include "model/store/Spool.h"

#include "model/Tr.h"
#include "model/io/ReadOnlyTree.h"

#include <QDir>
#include <QTemporaryFile>

#include <algorithm>

namespace bindery {

/// The blobs follow each other, first in `file` and then in `tail`.
struct Spool::Blobs {
    QTemporaryFile file{QDir::tempPath() + "/bindery-XXXXXX"};
    int descriptor = -1;
    std::uint64_t fileBytes = 0;
    std::string tail;
    std::map<ContentHash, std::uint64_t> offsets;

    Result<> flush()
    {
        if ((descriptor < 0 && !file.open()) || file.write(tail.data(), std::ssize(tail)) != std::ssize(tail)
            || !file.flush())
            return failure(
                {},
                Tr::tr("A temporary file could not be written in %1: %2").arg(QDir::tempPath(), file.errorString()));
        descriptor = file.handle();
        fileBytes += tail.size();
        tail.clear();
        return {};
    }

    Result<std::string> load(const VersionContents::Entry& entry) const
    {
        const auto offset = offsets.at(entry.hash);
        if (offset >= fileBytes)
            return tail.substr(offset - fileBytes, entry.bytes);
        std::string blob(entry.bytes, '\0');
        if (!readAt(descriptor, blob, offset))
            return std::unexpected(Error::system(EIO, entry.key));
        return blob;
    }
};

Spool::Spool(Store store, std::size_t mostInMemory)
    : m_contents{std::move(store)}
    , m_blobs(std::make_shared<Blobs>())
    , m_mostInMemory(mostInMemory)
{
}

void Spool::add(std::string key, std::string_view blob)
{
    if (!m_status)
        return;
    const auto& entry = m_contents.entries.emplace_back(std::move(key), ContentHash::of(blob), blob.size());
    if (m_blobs->offsets.emplace(entry.hash, m_blobs->fileBytes + m_blobs->tail.size()).second)
        m_blobs->tail += blob;
    if (m_blobs->tail.size() > m_mostInMemory)
        m_status = m_blobs->flush();
}

Result<VersionContents> Spool::finish()
{
    BINDERY_TRY(m_status);
    auto& entries = m_contents.entries;
    std::ranges::stable_sort(entries, std::less(), &VersionContents::Entry::key);
    entries.erase(std::ranges::unique(entries, std::equal_to(), &VersionContents::Entry::key).begin(), entries.end());
    m_contents.source = [blobs = m_blobs](const VersionContents::Entry& entry) { return blobs->load(entry); };
    return std::move(m_contents);
}

} // namespace bindery
