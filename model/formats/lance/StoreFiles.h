#pragma once

#include "model/formats/lance/Arena.h"
#include "model/io/FileSource.h"

namespace bindery::lance {

/// A data file, of which only the parts that are asked for are read. Reading throws a Fault.
class OpenFile
{
public:
    explicit OpenFile(std::string bytes);
    explicit OpenFile(Descriptor file);

    std::uint64_t size() const { return m_size; }
    /// The bytes last as long as both this and the arena.
    std::string_view read(std::uint64_t offset, std::uint64_t size, Arena& arena) const;
    /// The last `size` bytes, or all if there are fewer.
    std::string_view readEnd(std::uint64_t size, Arena& arena) const;

private:
    Descriptor m_file;
    std::string m_bytes;
    std::uint64_t m_size = 0;
};

/// The files of a store, on disk or as some version has them. Safe on any thread.
class StoreFiles
{
public:
    /// `files` must outlive it.
    StoreFiles(const std::string& root, const FileSource& files);

    const FileSource& source() const { return m_files; }
    /// It follows no symbolic link, and throws a Fault.
    OpenFile open(const std::string& path) const;

private:
    const FileSource& m_files;
    Result<ReadOnlyTree> m_tree;
};

} // namespace bindery::lance
