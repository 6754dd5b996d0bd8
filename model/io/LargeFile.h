#pragma once

#include "model/io/FileSource.h"

namespace bindery {

/// A file of any size that is read in parts, and that its owner may overwrite in place. Safe on any thread.
class LargeFile
{
public:
    /// It follows no symbolic link. It fails for a file that Git LFS has not filled in, which is no damage.
    static Result<LargeFile> open(const FileSource& files, const std::string& path);
    static LargeFile holding(std::string path, std::string bytes);

    const std::string& path() const { return m_path; }
    std::uint64_t size() const { return m_status.size; }
    Result<> read(std::uint64_t offset, std::span<char> bytes) const;
    /// Over limits::fileBytes is EFBIG.
    Result<std::string> read(std::uint64_t offset, std::uint64_t size) const;
    /// Its first bytes, as far as it has them.
    Result<std::string> readStart(std::uint64_t size) const { return read(0, std::min(size, m_status.size)); }
    /// Fails if it has been written to, replaced or removed since it was opened.
    Result<> confirm() const;

private:
    std::string m_path;
    FileStatus m_status;
    /// For a file on disk.
    std::string m_place;
    Descriptor m_file;
    std::shared_ptr<const void> m_keeper;
    /// For any other.
    std::string m_bytes;
};

} // namespace bindery
