#include "model/io/FileIdentity.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>

namespace bindery {

Result<FileIdentity> FileIdentity::at(const std::string& path)
{
    struct statx status{};
    if (::statx(AT_FDCWD, path.c_str(), AT_SYMLINK_NOFOLLOW, STATX_BASIC_STATS | STATX_BTIME | STATX_MNT_ID, &status)
        != 0)
        return systemFailure(path);
    const auto nanoseconds = [](const statx_timestamp& time) {
        return (std::int64_t{time.tv_sec} * 1'000'000'000) + time.tv_nsec;
    };
    const std::uint64_t device = makedev(status.stx_dev_major, status.stx_dev_minor);
    const auto born = (status.stx_mask & STATX_BTIME) != 0 ? nanoseconds(status.stx_btime) : 0;
    return FileIdentity{.id = std::to_string(status.stx_ino)
                              + (born != 0 ? '-' + std::to_string(born) : '@' + std::to_string(device)),
                        .isFolder = S_ISDIR(status.stx_mode),
                        .mount = (status.stx_mask & STATX_MNT_ID) != 0 ? status.stx_mnt_id : device,
                        .born = born,
                        .modified = nanoseconds(status.stx_mtime),
                        .size = status.stx_size};
}

} // namespace bindery
