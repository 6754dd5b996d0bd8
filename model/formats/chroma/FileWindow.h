#pragma once

#include "model/Tr.h"
#include "model/io/Limits.h"
#include "model/io/ReadOnlyTree.h"

#include <QtEndian>

namespace bindery::chroma {

inline std::unexpected<Error> damage(const QString& cause)
{
    return failure({}, cause, Error::Kind::Damaged);
}

/// Reads a large file from front to back, a mebibyte at a time.
class FileWindow
{
public:
    FileWindow(Descriptor file, std::uint64_t size)
        : m_file(std::move(file))
        , m_size(size)
    {
    }

    std::uint64_t size() const { return m_size; }

    /// The view lasts until the next call.
    Result<std::string_view> bytesAt(std::uint64_t offset, std::uint64_t count)
    {
        if (offset + count > m_size)
            return damage(Tr::tr("It breaks off"));
        if (offset < m_start || offset + count > m_start + m_bytes.size()) {
            m_start = offset;
            m_bytes.resize(std::min(std::max<std::uint64_t>(limits::mebibyte, count), m_size - offset));
            if (!readAt(m_file.get(), m_bytes, offset)) {
                m_bytes.clear();
                return failure({}, Tr::tr("It could not be read to its end"), EIO);
            }
        }
        return std::string_view(m_bytes).substr(offset - m_start, count);
    }

    template <typename Number>
    Result<Number> at(std::uint64_t offset)
    {
        const auto bytes = bytesAt(offset, sizeof(Number));
        BINDERY_TRY(bytes);
        return qFromLittleEndian<Number>(bytes->begin());
    }

private:
    Descriptor m_file;
    std::uint64_t m_size;
    std::uint64_t m_start = 0;
    std::string m_bytes;
};

} // namespace bindery::chroma
