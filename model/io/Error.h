#pragma once

#include <QString>

#include <cerrno>
#include <expected>
#include <functional>
#include <string>
#include <string_view>

namespace bindery {

/// Why something could not be done. `number` is an errno value, or 0 where the system reported nothing.
struct Error {
    int number = 0;
    std::string path;
    QString cause;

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
