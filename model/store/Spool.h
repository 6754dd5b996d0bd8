#pragma once

#include "model/store/VersionContents.h"

#include <memory>

namespace bindery {

/// Makes a version of blobs that cannot be read again one by one, such as those of one database transaction. What does
/// not fit in memory goes to a temporary file without a name.
class Spool
{
public:
    explicit Spool(Store store, std::size_t mostInMemory = std::size_t{32} << 20U);

    /// In any order. Of two blobs with one key, the first counts.
    void add(std::string key, std::string_view blob);
    Result<VersionContents> finish();

private:
    struct Blobs;

    VersionContents m_contents;
    std::shared_ptr<Blobs> m_blobs;
    std::size_t m_mostInMemory;
    Result<> m_status;
};

} // namespace bindery
