#include "model/io/Scratch.h"

#include "model/Tr.h"

#include <QDir>

namespace bindery {

Scratch::Scratch()
    : m_folder(QDir::tempPath() + "/bindery-XXXXXX")
    , m_path(QFile::encodeName(QDir(m_folder.path()).canonicalPath()).toStdString())
{
}

Result<> Scratch::add(std::string_view relative, const std::function<Result<>(const Sink&)>& produce) const
{
    const auto unwritable = [](const QString& cause) {
        return failure(
            {}, Tr::tr("It must be read from a copy, and none could be made in %1: %2").arg(QDir::tempPath(), cause));
    };
    if (!m_folder.isValid())
        return unwritable(m_folder.errorString());
    QFile file(m_folder.filePath(QFile::decodeName(std::string(relative).c_str())));
    QDir().mkpath(QFileInfo(file).path());
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return unwritable(file.errorString());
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
