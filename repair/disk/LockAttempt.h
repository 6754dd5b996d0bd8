#pragma once

#include "model/io/Error.h"

#include <cstdint>
#include <memory>

namespace bindery {

/// Why an attempt did not get a lock.
struct LockFailure {
    enum class Kind : std::uint8_t {
        Held,  ///< Someone else has it, so waiting may help. It is never overridden.
        Dead,  ///< A stale or wedged lock must be cleared first.
        Error, ///< `error` says what went wrong.
    };

    explicit LockFailure(Kind why)
        : kind(why)
    {
    }
    /// It is implicit, so that BINDERY_TRY works in an attempt.
    LockFailure(Error cause) // NOLINT(google-explicit-constructor)
        : error(std::move(cause))
    {
    }

    Kind kind = Kind::Error;
    Error error;
};

/// One attempt that does not wait. A lock that it gives is never null.
template <typename Lock>
using LockAttempt = std::expected<std::unique_ptr<Lock>, LockFailure>;

inline std::unexpected<LockFailure> lockIsHeld()
{
    return std::unexpected(LockFailure(LockFailure::Kind::Held));
}

inline std::unexpected<LockFailure> lockIsDead()
{
    return std::unexpected(LockFailure(LockFailure::Kind::Dead));
}

} // namespace bindery
