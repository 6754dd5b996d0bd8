#pragma once

#include <cstddef>

// The two sums behind every distance, with the widest vector instructions that this processor has. They add in 32-bit
// floats, as the owners' libraries do.
namespace bindery::kernels {

float product(const float* one, const float* other, std::size_t size);
float squaredDistance(const float* one, const float* other, std::size_t size);

} // namespace bindery::kernels
