#include "model/io/LargeFile.h"

#include "model/Tr.h"
#include "model/io/LargePages.h"
#include "model/io/Limits.h"
#include "model/io/Parallel.h"
#include "model/io/Paths.h"

#include <fcntl.h>

namespace bindery {
namespace {

std::unexpected<Error> beingWritten(const std::string& path)
{
    return failure(
        path, Tr::tr("Another program has just written to it. Let that finish, then look at the store again"), EAGAIN);
}

} // namespace

LargeFile LargeFile::holding(std::string path, std::string bytes)
{
    LargeFile file;
    file.m_path = std::move(path);
    file.m_status.size = bytes.size();
    file.m_bytes = std::move(bytes);
    return file;
}

Result<LargeFile> LargeFile::open(const FileSource& files, const std::string& path)
{
    const auto place = files.locate(path);
    auto bytes = place ? std::string() : files.read(path);
    BINDERY_TRY(bytes);
    auto file = holding(path, std::move(*bytes));
    if (place) {
        const auto folder = ReadOnlyTree::open(std::string(parentOf(*place)));
        auto opened = folder ? folder->openFile(nameOf(*place)) : std::unexpected(folder.error());
        const auto status = opened ? statusAt(opened->get(), {}, path) : std::unexpected(opened.error());
        if (!status)
            return failure(path, status.error().cause, status.error().number);
        file.m_status = *status;
        file.m_place = *place;
        file.m_file = std::move(*opened);
        file.m_keeper = files.keeperOf(path);
    }
    constexpr std::string_view pointer = "version https://git-lfs.";
    const auto start = file.readStart(pointer.size());
    BINDERY_TRY(start);
    if (*start == pointer)
        return failure(path, Tr::tr("It is only a Git LFS pointer. Fetch its content with “git lfs pull”"), ENOTSUP);
    return file;
}

Result<> LargeFile::read(std::uint64_t offset, std::span<char> bytes) const
{
    if (offset > size() || bytes.size() > size() - offset)
        return failure(m_path, Tr::tr("It breaks off"), Error::Kind::Damaged);
    if (!m_file) {
        m_bytes.copy(bytes.data(), bytes.size(), offset);
        return {};
    }
    for (std::size_t done = 0; done < bytes.size();) {
        const auto got = ::pread(m_file.get(), &bytes[done], bytes.size() - done, static_cast<off_t>(offset + done));
        if (got <= 0)
            return got == 0 ? beingWritten(m_path) : systemFailure(m_path);
        done += static_cast<std::size_t>(got);
    }
    return {};
}

Result<std::string> LargeFile::read(std::uint64_t offset, std::uint64_t size) const
{
    if (size > limits::fileBytes)
        return failure(
            m_path, Tr::tr("It is larger than the limit of %1 MiB").arg(limits::fileBytes / limits::mebibyte), EFBIG);
    // Making room in memory takes longer than the copying, and each core can do it for its own part.
    constexpr std::size_t part = 8 * limits::mebibyte;
    std::vector<Result<>> outcomes((size / part) + 1);
    std::string bytes;
    reserveLarge(bytes, size);
    bytes.resize_and_overwrite(size, [&](char* data, std::size_t /*room*/) {
        inParallel(size, part, [&](std::size_t begin, std::size_t end) {
            outcomes[begin / part] = read(offset + begin, std::span(data, size).subspan(begin, end - begin));
        });
        return size;
    });
    for (const auto& outcome : outcomes)
        BINDERY_TRY(outcome);
    return bytes;
}

Result<> LargeFile::confirm() const
{
    auto now = m_file ? statusAt(AT_FDCWD, m_place, m_path) : m_status;
    if (!now && !now.error().isAbsent())
        return std::unexpected(now.error());
    // A backup gives it another name, and changes nothing.
    if (now)
        now->links = m_status.links;
    return now && *now == m_status ? Result<>() : beingWritten(m_path);
}

} // namespace bindery
