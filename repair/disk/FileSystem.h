#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace bindery {

/// The seam through which every system call of a repair passes. Tests override perform() to watch the calls, to fail
/// one, or to let another writer in between two.
class FileSystem
{
public:
    enum class Call : std::uint8_t {
        Open,
        Create,
        MakeFolder,
        Status,
        List,
        Read,
        Write,
        SetAttributes,
        Sync,
        Rename,
        Exchange,
        Remove,
        Lock,
        Space, ///< Returns the bytes that are free.
    };

    struct Request {
        Call call = Call::Open;
        /// Absolute. For a rename or exchange, the destination.
        std::string_view path;
        /// The bytes to write. An override may lower it, to make a short write.
        std::size_t size = 0;
    };

    virtual ~FileSystem() = default;

    /// Returns what the system call does: a negative number on failure, with errno set.
    virtual long perform(Request& /*request*/, const std::function<long()>& systemCall) { return systemCall(); }
};

} // namespace bindery
