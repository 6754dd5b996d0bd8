#pragma once

#include "model/io/Limits.h"

#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace bindery::lance {

/// How much one reader of rows may still hold. What a file claims is charged before it is allocated, so a few
/// compressed bytes cannot exhaust memory.
struct Budget {
    static constexpr std::size_t whole = 128 * limits::mebibyte;

    std::size_t left = whole;
};

/// Memory for decoded values, all of which is freed at once. Over the budget it throws a Fault with EFBIG.
class Arena
{
public:
    explicit Arena(Budget& budget)
        : m_budget(budget)
    {
    }
    ~Arena() { m_budget.left += m_charged; }
    Arena(const Arena&) = delete;
    Arena& operator=(const Arena&) = delete;

    Budget& budget() const { return m_budget; }
    std::span<char> allocate(std::uint64_t size);
    /// Gives back all but the first `size` bytes of the last allocation.
    std::string_view shorten(std::span<char> last, std::size_t size);
    /// For memory that the caller allocates itself, and frees along with this.
    void charge(std::uint64_t size);
    /// For what the values here point into.
    void keep(std::shared_ptr<const void> other) { m_kept.push_back(std::move(other)); }

private:
    Budget& m_budget;
    std::size_t m_charged = 0;
    std::vector<std::shared_ptr<const void>> m_kept;
    std::span<char> m_free;
};

} // namespace bindery::lance
