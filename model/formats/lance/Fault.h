#pragma once

#include "model/io/Error.h"

#include <exception>

// Nearly every line that decodes a Lance file can meet bad bytes, so those lines throw. No exception gets past
// attempt(), which every entry to that code goes through.
namespace bindery::lance {

struct Fault : std::exception {
    explicit Fault(Error cause)
        : error(std::move(cause))
    {
    }

    Error error;
};

[[noreturn]] void throwDamage(const QString& cause);
/// A count, size or offset does not fit the bytes that there are.
[[noreturn]] void throwMisfit();
/// The owner may well read it.
[[noreturn]] void throwUnknown();

inline void expectFit(bool fits)
{
    if (!fits)
        throwMisfit();
}

inline void expectKnown(bool isKnown)
{
    if (!isKnown)
        throwUnknown();
}

/// The value of a result, or its error as a Fault.
template <typename T>
T valueOf(Result<T> result)
{
    if (!result)
        throw Fault(std::move(result.error()));
    return std::move(*result);
}

/// An error gets `path` if it has none, or is about a missing folder above that.
Result<> attempt(std::string_view path, const std::function<void()>& work);

/// The file is missing, or its bytes are wrong. Any other error leaves open whether the owner can read it.
bool isLoss(const Error& error);
/// It is Bindery that cannot read it: the encoding is unknown, or over a limit.
bool isBeyondUs(const Error& error);

} // namespace bindery::lance
