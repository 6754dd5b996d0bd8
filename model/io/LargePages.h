#pragma once

#include <sys/mman.h>

#include <memory>

namespace bindery {

/// For a block of many megabytes that is about to be filled. Large pages save most of the faults of doing so, and most
/// of the address lookups of jumping about in it.
inline void askForLargePages(void* start, std::size_t bytes)
{
    constexpr std::size_t largePage = 2 << 20;
    if (std::align(largePage, largePage, start, bytes) != nullptr)
        ::madvise(start, bytes, MADV_HUGEPAGE);
}

/// Room for exactly so many elements, in large pages.
template <typename Container>
void reserveLarge(Container& container, std::size_t count)
{
    container.reserve(count);
    askForLargePages(container.data(), count * sizeof(typename Container::value_type));
}

} // namespace bindery
