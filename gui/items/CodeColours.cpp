#include "gui/items/CodeColours.h"

#include "gui/common/Theme.h"
#include "gui/highlight/Highlighter.h"

#include <QRegularExpression>

#include <array>
#include <map>

namespace bindery::gui {
namespace {

/// The KSyntaxHighlighting definition for the word after a code fence, or "".
QString languageOf(const QString& word)
{
    constexpr auto languages = std::to_array<std::pair<const char*, std::string_view>>({
        {"Bash", " sh bash shell zsh console "},
        {"C", " c h "},
        {"C#", " cs csharp "},
        {"C++", " cpp c++ cxx "},
        {"CSS", " css "},
        {"Clojure", " clojure clj edn "},
        {"Diff", " diff patch "},
        {"Dockerfile", " docker dockerfile "},
        {"Go", " go golang "},
        {"HTML", " html vue "},
        {"INI Files", " ini "},
        {"JSON", " json jsonc json5 "},
        {"Java", " java "},
        {"JavaScript", " js javascript jsx dataviewjs "},
        {"Kotlin", " kotlin "},
        {"LaTeX", " tex latex "},
        {"Lua", " lua "},
        {"Markdown", " md markdown "},
        {"PowerShell", " powershell ps1 "},
        {"Python", " py python "},
        {"R Script", " r "},
        {"Ruby", " rb ruby "},
        {"Rust", " rs rust "},
        {"SQL", " sql "},
        {"TOML", " toml "},
        {"TypeScript", " ts typescript tsx "},
        {"XML", " xml svg "},
        {"YAML", " yaml yml base "},
    });
    const auto wanted = ' ' + word.toLower().toStdString() + ' ';
    const auto* found =
        std::ranges::find_if(languages, [&](const auto& language) { return language.second.contains(wanted); });
    return found != languages.end() ? found->first : "";
}

QString unescapedCode(QString html)
{
    return html.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&");
}

QString colouredLine(const QString& line, const QList<QTextLayout::FormatRange>& ranges, const QPalette& palette)
{
    QString html;
    qsizetype done = 0;
    for (const auto& [start, length, format] : ranges) {
        if (start < done || !format.hasProperty(QTextFormat::ForegroundBrush))
            continue;
        html +=
            line.mid(done, start - done).toHtmlEscaped()
            + QStringLiteral("<span style=\"color:%1\">%2</span>")
                  .arg(legible(palette, format.foreground().color()).name(), line.mid(start, length).toHtmlEscaped());
        done = start + length;
    }
    return html + line.mid(done).toHtmlEscaped();
}

} // namespace

QString withHighlightedCode(const QString& html, const QPalette& palette)
{
    constexpr std::size_t mostLanguages = 8;
    static const QRegularExpression block(QStringLiteral("<code class=\"language-([^\"]*)\">([^<]*)</code>"));
    // The highlighter may be a program, so it runs once for each language.
    std::map<QString, QList<QRegularExpressionMatch>> blocksOf;
    for (const auto& match : block.globalMatch(html)) {
        if (const auto language = languageOf(match.captured(1));
            !language.isEmpty() && (blocksOf.size() < mostLanguages || blocksOf.contains(language)))
            blocksOf[language] << match;
    }
    std::map<qsizetype, std::pair<qsizetype, QString>, std::greater<>> replacements;
    for (const auto& [language, blocks] : blocksOf) {
        QString text;
        for (const auto& match : blocks)
            text += unescapedCode(match.captured(2)) + "\n\n";
        const auto formats = highlight(text, language, isDark(palette));
        qsizetype number = 0;
        for (const auto& match : blocks) {
            auto lines = unescapedCode(match.captured(2)).split('\n');
            for (auto& line : lines)
                line = colouredLine(line, formats.value(number++), palette);
            ++number;
            replacements[match.capturedStart(2)] = {match.capturedLength(2), lines.join('\n')};
        }
    }
    auto coloured = html;
    for (const auto& [start, replacement] : replacements)
        coloured.replace(start, replacement.first, replacement.second);
    return coloured;
}

} // namespace bindery::gui
