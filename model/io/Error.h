#pragma once

#include <QString>

#include <cerrno>
#include <cstdint>
#include <expected>
#include <functional>
#include <string>
#include <string_view>

namespace bindery {

/// Why something could not be done. `number` is an errno value, or 0 where the system reported nothing.
struct Error {
    /// What callers tell apart among the errors that Bindery itself finds.
    enum class Kind : std::uint8_t {
        Other,
        Damaged,        ///< The bytes were read, and are not what they must be.
        BadRequest,     ///< What the user asked for cannot be done with any store.
        UnknownVersion, ///< The version that the user named does not exist.
        Cancelled,
    };

    int number = 0;
    std::string path;
    QString cause;
    Kind kind = Kind::Other;

    static Error system(int number, std::string_view path);

    /// Only "no such file" means absent: every other error leaves the question open.
    bool isAbsent() const { return number == ENOENT; }
    /// Absent, or one of the folders on its path is a file.
    bool leadsNowhere() const { return isAbsent() || number == ENOTDIR; }
    bool isDiskFull() const { return number == ENOSPC || number == EDQUOT; }
    QString text() const;
};

template <typename T = void>
using Result = std::expected<T, Error>;

/// Takes what is too large for memory, piece by piece.
using Sink = std::function<Result<>(std::string_view bytes)>;

inline std::unexpected<Error> failure(std::string_view path, QString cause, int number = 0)
{
    return std::unexpected(Error{number, std::string(path), std::move(cause)});
}

inline std::unexpected<Error> failure(std::string_view path, QString cause, Error::Kind kind)
{
    return std::unexpected(Error{0, std::string(path), std::move(cause), kind});
}

/// What a reader returns once it has seen that its work was cancelled.
std::unexpected<Error> cancelledReading();

/// The failure that errno describes right now.
inline std::unexpected<Error> systemFailure(std::string_view path)
{
    return std::unexpected(Error::system(errno, path));
}

} // namespace bindery

/// Returns the error of a failed result from the calling function.
#define BINDERY_TRY(expression)                                                                                        \
    do {                                                                                                               \
        if (auto&& tried = (expression); !tried)                                                                       \
            return std::unexpected(tried.error());                                                                     \
    } while (false)
