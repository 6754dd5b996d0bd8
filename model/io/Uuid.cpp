#include "model/io/Uuid.h"

#include "model/io/Hash.h"

#include <algorithm>

namespace bindery {

bool isUuid(std::string_view text)
{
    constexpr std::string_view pattern = "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";
    return std::ranges::equal(text, pattern, [](char found, char wanted) {
        return wanted == 'x' ? std::string_view("0123456789abcdefABCDEF").contains(found) : found == wanted;
    });
}

std::string uuidFrom(std::string_view seed)
{
    auto digits = ContentHash::of(seed).hex();
    digits[12] = '4';
    digits[16] = '8';
    for (const std::size_t at : {20U, 16U, 12U, 8U})
        digits.insert(at, 1, '-');
    return digits;
}

} // namespace bindery
