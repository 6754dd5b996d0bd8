#include "model/codecs/sqlite/PrivateCopy.h"

#include "model/Tr.h"
#include "model/io/Paths.h"
#include "model/io/Text.h"

#include <QDir>

#include <sys/statvfs.h>

namespace bindery::sqlite {

Result<std::shared_ptr<const PrivateCopy>> PrivateCopy::of(const ForeignDatabase& original, const Progress& progress)
{
    const std::string name = "copy";
    auto copy = std::make_shared<PrivateCopy>();
    copy->m_path = joinPath(copy->m_folder.path(), name);
    copy->m_original = original.path();
    Result<> copied;
    BINDERY_TRY(original.read(progress, [&](Database& source) {
        copied = [&]() -> Result<> {
            if (const auto size = sizeOf(source); !hasScratchRoom(size))
                return failure({},
                               Tr::tr("A temporary copy of the database needs %1 of free space in %2")
                                   .arg(sizeText(size), QDir::tempPath()),
                               ENOSPC);
            BINDERY_TRY(copy->m_folder.add(name, ""));
            return copy->change(progress, [&](Database& target) -> Result<> {
                copyPages(source, target, progress);
                target.execute("PRAGMA journal_mode = DELETE");
                return {};
            });
        }();
    }));
    BINDERY_TRY(copied);
    return copy;
}

Result<> PrivateCopy::change(const Progress& progress, const std::function<Result<>(Database&)>& work) const
{
    const auto database = Database::openUntrusted(m_path, "mode=rw");
    BINDERY_TRY(database);
    Result<> done;
    BINDERY_TRY(runWatched(**database, m_original, progress, [&](Database& open) {
        open.execute("PRAGMA synchronous = OFF");
        done = work(open);
    }));
    return done;
}

bool hasScratchRoom(std::uint64_t bytes)
{
    struct statvfs space{};
    return ::statvfs(QFile::encodeName(QDir::tempPath()).constData(), &space) != 0 || space.f_blocks == 0
           || space.f_bavail * space.f_frsize >= bytes;
}

} // namespace bindery::sqlite
