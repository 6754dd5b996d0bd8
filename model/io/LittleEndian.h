#pragma once

#include <QtEndian>

#include <string>

namespace bindery {

template <typename Number>
std::string littleEndian(std::initializer_list<Number> numbers)
{
    std::string bytes(numbers.size() * sizeof(Number), '\0');
    qToLittleEndian<Number>(numbers.begin(), std::ssize(numbers), bytes.data());
    return bytes;
}

} // namespace bindery
