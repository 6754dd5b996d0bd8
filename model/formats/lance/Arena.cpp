#include "model/formats/lance/Arena.h"

#include "model/Tr.h"
#include "model/formats/lance/Fault.h"

namespace bindery::lance {

void Arena::charge(std::uint64_t size)
{
    if (size > m_budget.left)
        throw Fault(
            {EFBIG,
             {},
             Tr::tr("A value of it needs more than the limit of %1 MiB").arg(Budget::whole / limits::mebibyte)});
    m_budget.left -= size;
    m_charged += size;
}

std::span<char> Arena::allocate(std::uint64_t size)
{
    constexpr std::uint64_t smallestBlock = 16 << 10;
    if (size > m_free.size() || m_free.data() == nullptr) {
        const auto blockSize = std::max(size, smallestBlock);
        charge(blockSize);
        const auto block = std::make_shared_for_overwrite<char[]>(blockSize);
        m_free = {block.get(), blockSize};
        keep(block);
    }
    const auto taken = m_free.first(size);
    m_free = m_free.subspan(size);
    return taken;
}

std::string_view Arena::shorten(std::span<char> last, std::size_t size)
{
    m_free = {last.data() + size, last.size() - size + m_free.size()};
    return {last.data(), size};
}

} // namespace bindery::lance
