#include "model/records/QueryVector.h"

#include "model/Tr.h"
#include "model/io/Limits.h"
#include "model/io/Text.h"
#include "model/records/Lookup.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>
#include <QTextStream>

#include <cmath>
#include <csignal>
#include <unistd.h>

namespace bindery {
namespace {

constexpr qint64 mostBytes = 16 * limits::mebibyte;

std::unexpected<Error> notFinite()
{
    return badRequest(Tr::tr("The vector holds NaN, infinity or a number that is too large"));
}

/// Why the process must be ended now, or "".
QString whyEnd(const QByteArray& output, const QDeadlineTimer& deadline, std::chrono::milliseconds limit,
               const Progress& progress)
{
    if (progress.cancelled())
        return Tr::tr("The command was cancelled");
    if (output.size() > mostBytes)
        return Tr::tr("The command printed more than %1, which is no vector").arg(sizeText(mostBytes));
    if (deadline.hasExpired())
        return Tr::tr("The command did not finish within %1 s").arg(std::chrono::duration<double>(limit).count());
    return {};
}

} // namespace

Result<Vector> vectorInText(const QString& text)
{
    // Python and JavaScript print these where JSON has no number.
    static const QRegularExpression notANumber(R"([\[,]\s*-?(nan|inf|infinity|[0-9.]+e\+?[0-9]{3,})\s*[\],])",
                                               QRegularExpression::CaseInsensitiveOption);
    const auto document = QJsonDocument::fromJson(text.toUtf8());
    if (!document.isArray() && text.contains(notANumber))
        return notFinite();
    if (text.trimmed().isEmpty())
        return badRequest(Tr::tr("There is nothing where a JSON array of numbers should be"));
    auto array = document.array();
    if (array.size() == 1 && array.first().isArray())
        array = array.first().toArray();
    Vector vector;
    for (const auto& value : std::as_const(array)) {
        if (value.isNull() || !std::isfinite(static_cast<float>(value.toDouble())))
            return notFinite();
        if (value.isDouble())
            vector.push_back(static_cast<float>(value.toDouble()));
    }
    if (vector.empty() || std::ssize(vector) != array.size())
        return badRequest(Tr::tr("This is not a JSON array of numbers, such as [0.1, 0.2]: “%1”")
                              .arg(excerpt(text.trimmed().left(200).toStdString(), 60)));
    return vector;
}

Result<Vector> vectorInFile(const std::string& path)
{
    QFile file(QFile::decodeName(path.c_str()));
    if (!file.open(QIODevice::ReadOnly))
        return failure(path, file.errorString(), Error::Kind::BadRequest);
    auto vector = vectorInText(QTextStream(&file).read(mostBytes));
    if (!vector)
        vector.error().path = path;
    return vector;
}

Result<Vector> embedWith(const QString& command, const std::string& text, std::chrono::milliseconds limit,
                         const Progress& progress)
{
    constexpr int millisecondsBetweenLooks = 20;
    constexpr qsizetype mostComplaintBytes = 4000;
    QProcess process;
    // In a session of its own it can be ended with its children, and cannot wait for the terminal.
    process.setChildProcessModifier([] { ::setsid(); });
    process.start("/bin/sh", {"-c", command});
    if (!process.waitForStarted())
        return failure({}, Tr::tr("The command could not be started: %1").arg(process.errorString()));
    const auto group = static_cast<pid_t>(process.processId());
    process.write(text.data(), std::ssize(text));
    process.closeWriteChannel();
    QByteArray output;
    QByteArray complaints;
    for (const QDeadlineTimer deadline(limit); process.state() != QProcess::NotRunning;) {
        if (const auto why = whyEnd(output, deadline, limit, progress); !why.isEmpty()) {
            ::kill(-group, SIGKILL);
            process.waitForFinished();
            return failure({}, why);
        }
        process.waitForFinished(millisecondsBetweenLooks);
        output += process.readAllStandardOutput();
        complaints = (complaints + process.readAllStandardError()).right(mostComplaintBytes);
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        const auto what = process.exitStatus() == QProcess::NormalExit
                              ? Tr::tr("The command failed with status %1").arg(process.exitCode())
                              : Tr::tr("The command crashed");
        const auto last = complaints.trimmed().split('\n').last().toStdString();
        return failure({}, last.empty() ? what : Tr::tr("%1: %2").arg(what, excerpt(last, 300)));
    }
    auto vector = vectorInText(QTextStream(output).readAll());
    if (!vector)
        return failure({}, Tr::tr("The command printed no vector. %1").arg(vector.error().cause));
    return vector;
}

} // namespace bindery
