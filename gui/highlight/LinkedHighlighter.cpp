#include "gui/highlight/Highlighter.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/State>
#include <KSyntaxHighlighting/Theme>

#include <mutex>

namespace bindery::gui {
namespace {

namespace ksh = KSyntaxHighlighting;

class Collector final : public ksh::AbstractHighlighter
{
public:
    Highlighting run(const QString& text)
    {
        ksh::State state;
        for (const auto& line : text.split('\n')) {
            m_lines.emplaceBack();
            state = highlightLine(line, state);
        }
        return m_lines;
    }

private:
    void applyFormat(int offset, int length, const ksh::Format& format) override
    {
        QTextCharFormat style;
        style.setForeground(format.textColor(theme()));
        style.setFontWeight(format.isBold(theme()) ? QFont::Bold : QFont::Normal);
        style.setFontItalic(format.isItalic(theme()));
        style.setFontUnderline(format.isUnderline(theme()));
        if (length > 0)
            m_lines.last().append({offset, length, style});
    }

    Highlighting m_lines;
};

} // namespace

Highlighting highlight(const QString& text, const QString& language, bool dark)
{
    // A repository loads its definitions lazily, and is not safe on two threads at once.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    static const auto* const repository = new ksh::Repository;
    const auto definition = repository->definitionForName(language);
    if (!definition.isValid())
        return {};
    Collector collector;
    collector.setDefinition(definition);
    collector.setTheme(repository->theme(dark ? "Breeze Dark" : "Breeze Light"));
    return collector.run(text);
}

bool highlightingIsAvailable()
{
    return true;
}

} // namespace bindery::gui
