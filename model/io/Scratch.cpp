#include "model/io/Scratch.h"

#include "model/Tr.h"

#include <QDir>

#include <mutex>
#include <set>
#include <unistd.h>

namespace bindery {

namespace {

struct LiveFolders {
    /// Held while a folder or a file in one is made.
    std::mutex mutex;
    std::set<QTemporaryDir*> folders;
};

LiveFolders& live()
{
    // It is never destroyed, because a Scratch may outlive main().
    static auto* const all = new LiveFolders;
    return *all;
}

} // namespace

Scratch::Scratch()
{
    const std::scoped_lock lock(live().mutex);
    m_folder = std::make_unique<QTemporaryDir>(QDir::tempPath() + "/bindery-XXXXXX");
    m_path = QFile::encodeName(QDir(m_folder->path()).canonicalPath()).toStdString();
    live().folders.insert(m_folder.get());
}

Scratch::~Scratch()
{
    const std::scoped_lock lock(live().mutex);
    live().folders.erase(m_folder.get());
    m_folder.reset();
}

void Scratch::removeAllForGood()
{
    live().mutex.lock();
    for (auto* folder : live().folders)
        folder->remove();
}

bool Scratch::link(std::string_view relative, const std::string& file) const
{
    const std::scoped_lock lock(live().mutex);
    const auto path = m_folder->filePath(QFile::decodeName(std::string(relative).c_str()));
    return m_folder->isValid() && QDir().mkpath(QFileInfo(path).path())
           && ::link(file.c_str(), QFile::encodeName(path).constData()) == 0;
}

Result<> Scratch::add(std::string_view relative, const std::function<Result<>(const Sink&)>& produce) const
{
    const auto unwritable = [](const QString& cause) {
        return failure(
            {}, Tr::tr("It must be read from a copy, and none could be made in %1: %2").arg(QDir::tempPath(), cause));
    };
    std::unique_lock lock(live().mutex);
    if (!m_folder->isValid())
        return unwritable(m_folder->errorString());
    QFile file(m_folder->filePath(QFile::decodeName(std::string(relative).c_str())));
    QDir().mkpath(QFileInfo(file).path());
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return unwritable(file.errorString());
    lock.unlock();
    return produce([&](std::string_view bytes) -> Result<> {
        while (!bytes.empty()) {
            const auto written = file.write(bytes.begin(), std::ssize(bytes));
            if (written <= 0)
                return unwritable(file.errorString());
            bytes.remove_prefix(static_cast<std::size_t>(written));
        }
        return {};
    });
}

Result<> Scratch::add(std::string_view relative, std::string_view bytes) const
{
    return add(relative, [&](const Sink& sink) { return sink(bytes); });
}

} // namespace bindery
