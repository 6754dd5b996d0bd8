#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace bindery::test::sweep {

/// One call of the C library on a file, whether Bindery, Qt or SQLite makes it.
struct DiskCall {
    enum class Kind : std::uint8_t { Look, Open, Lock, Create, Write, Attributes, Rename, Remove, Sync };

    Kind kind = Kind::Look;
    std::string function;
    /// Absolute. For a rename, the destination.
    std::string path;
    /// The bytes to write. An interceptor may lower it.
    std::size_t size = 0;

    bool changesDisk() const { return kind >= Kind::Create; }
};

/// Returns what the call does: a negative number on failure, with errno set.
using Interceptor = std::function<long(DiskCall& call, const std::function<long()>& perform)>;

/// For the rest of this process, passes each call on a path below `root` through `interceptor`, one at a time.
void intercept(const std::string& root, Interceptor interceptor);

} // namespace bindery::test::sweep
