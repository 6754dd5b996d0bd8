#include "repair/common/Splice.h"

#include "model/io/Limits.h"

namespace bindery {

void Splice::add(std::string_view bytes)
{
    if (m_pieces.empty() || m_pieces.back().size > 0)
        m_pieces.emplace_back();
    m_pieces.back().bytes += bytes;
}

void Splice::copy(std::uint64_t offset, std::uint64_t size)
{
    if (m_pieces.empty() || (m_pieces.back().size > 0 && m_pieces.back().offset + m_pieces.back().size != offset))
        m_pieces.emplace_back();
    auto& last = m_pieces.back();
    last.offset = offset - last.size;
    last.size += size;
}

Producer Splice::producer() &&
{
    return [whole = std::make_shared<const Splice>(std::move(*this))](const Sink& sink) -> Result<> {
        std::string buffer;
        const auto append = [&](std::string_view bytes) {
            buffer += bytes;
            return buffer.size() < limits::mebibyte ? Result<>() : sink(std::exchange(buffer, {}));
        };
        for (const auto& [bytes, offset, size] : whole->m_pieces) {
            BINDERY_TRY(append(bytes));
            for (std::uint64_t done = 0; done < size; done += limits::mebibyte) {
                const auto part =
                    whole->m_old->read(offset + done, std::min<std::uint64_t>(size - done, limits::mebibyte));
                BINDERY_TRY(part ? append(*part) : std::unexpected(part.error()));
            }
        }
        return sink(buffer);
    };
}

} // namespace bindery
