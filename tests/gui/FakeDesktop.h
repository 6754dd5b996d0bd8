#pragma once

#include "model/io/Text.h"
#include "tests/support/Sandbox.h"

#include <QUrl>

#include <QTest>
#include <filesystem>

namespace bindery::test {

/// Puts an xdg-open first on the PATH, which notes what it is given and exits with `status`.
class FakeDesktop
{
public:
    explicit FakeDesktop(int status = 0)
    {
        m_folder.write("xdg-open", "#!/bin/sh\nprintf %s \"$1\" >\"$0.last\"\nexit " + std::to_string(status) + '\n');
        std::filesystem::permissions(m_folder.path("xdg-open"), std::filesystem::perms::owner_all);
        qputenv("PATH", QByteArray::fromStdString(m_folder.path()) + ':' + m_path);
    }
    ~FakeDesktop() { qputenv("PATH", m_path); }
    Q_DISABLE_COPY_MOVE(FakeDesktop)

    /// Waits until it is given this path.
    bool opens(const std::string& path) const
    {
        return QTest::qWaitFor(
            [&] { return QUrl(fromUtf8Lossy(m_folder.read("xdg-open.last"))).toLocalFile().toStdString() == path; });
    }

private:
    Sandbox m_folder;
    QByteArray m_path = qgetenv("PATH");
};

} // namespace bindery::test
