#include "gui/highlight/Highlighter.h"

#include <QProcess>
#include <QStandardPaths>

namespace bindery::gui {
namespace {

constexpr QChar escape(0x1B);

QString programPath()
{
    return QStandardPaths::findExecutable("kate-syntax-highlighter");
}

/// Applies the parameters of one "select graphic rendition" sequence. Backgrounds are left to the palette.
void applyRendition(QStringView parameters, QTextCharFormat& format)
{
    const auto parts = parameters.split(';');
    const auto number = [&](qsizetype at) { return parts.value(at).toInt(); };
    for (qsizetype at = 0; at < parts.size(); ++at) {
        const int code = number(at);
        if (code == 38)
            format.setForeground(QColor(number(at + 2), number(at + 3), number(at + 4)));
        if (code == 38 || code == 48)
            at += 4;
        else if (code == 0)
            format = {};
        else if (code == 1 || code == 21 || code == 22)
            format.setFontWeight(code == 1 ? QFont::Bold : QFont::Normal);
        else if (code == 3 || code == 23)
            format.setFontItalic(code == 3);
        else if (code == 4 || code == 24)
            format.setFontUnderline(code == 4);
    }
}

Highlighting parseAnsi(const QString& output)
{
    Highlighting lines;
    QTextCharFormat format;
    for (auto line : QStringView(output).split('\n')) {
        auto& ranges = lines.emplaceBack();
        int column = 0;
        while (!line.isEmpty()) {
            const auto textLength = line.contains(escape) ? line.indexOf(escape) : line.size();
            if (textLength > 0)
                ranges.append({column, static_cast<int>(textLength), format});
            column += static_cast<int>(textLength);
            line = line.mid(textLength);
            const auto end = std::ranges::find_if(line, [](QChar c) { return c.isLetter(); }) - line.begin();
            if (end < line.size() && line[end] == 'm')
                applyRendition(line.first(end).mid(2), format);
            line = line.mid(end + 1);
        }
    }
    return lines;
}

} // namespace

Highlighting highlight(const QString& text, const QString& language, bool dark)
{
    constexpr int patienceMs = 10'000;
    if (!highlightingIsAvailable())
        return {};
    auto environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_QPA_PLATFORM", "offscreen");
    environment.insert("LC_ALL", "C.UTF-8");
    environment.remove("QT_QPA_PLATFORMTHEME");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(programPath(),
                  {"--stdin", "-s", language, "-f", "ansi", "-t", dark ? "Breeze Dark" : "Breeze Light"});
    // The text's own escapes would pass for the program's, and it drops a leading byte-order mark.
    process.write(QString(text).replace(escape, '?').replace(QChar::ByteOrderMark, ' ').toUtf8());
    process.closeWriteChannel();
    if (!process.waitForFinished(patienceMs) || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        return {};
    return parseAnsi(QString::fromUtf8(process.readAllStandardOutput()));
}

bool highlightingIsAvailable()
{
    return !programPath().isEmpty();
}

} // namespace bindery::gui
