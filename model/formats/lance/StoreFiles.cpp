#include "model/formats/lance/StoreFiles.h"

#include "model/Tr.h"
#include "model/formats/lance/Wire.h"
#include "model/io/Paths.h"

namespace bindery::lance {

OpenFile::OpenFile(std::string bytes)
    : m_bytes(std::move(bytes))
    , m_size(m_bytes.size())
{
}

OpenFile::OpenFile(Descriptor file)
    : m_file(std::move(file))
    , m_size(valueOf(statusAt(m_file.get(), {}, {})).size)
{
}

std::string_view OpenFile::read(std::uint64_t offset, std::uint64_t size, Arena& arena) const
{
    if (!m_file)
        return sliceOf(m_bytes, offset, size);
    expectFit(offset <= m_size && size <= m_size - offset);
    const auto bytes = arena.allocate(size);
    if (!readAt(m_file.get(), bytes, offset))
        throw Fault(Error::system(EIO, {}));
    return {bytes.data(), bytes.size()};
}

std::string_view OpenFile::readEnd(std::uint64_t size, Arena& arena) const
{
    size = std::min(size, m_size);
    return read(m_size - size, size, arena);
}

StoreFiles::StoreFiles(const std::string& root, const FileSource& files)
    : m_files(files)
    , m_tree(ReadOnlyTree::open(root))
{
}

OpenFile StoreFiles::open(const std::string& path) const
{
    if (m_tree && m_files.locate(path) == joinPath(m_tree->root(), path))
        return OpenFile(valueOf(m_tree->openFile(path)));
    return OpenFile(valueOf(m_files.read(path)));
}

} // namespace bindery::lance
