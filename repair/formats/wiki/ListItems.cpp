#include "repair/formats/wiki/ListItems.h"

#include "model/io/Text.h"

#include <QRegularExpression>

namespace bindery::wiki {
namespace {

/// The clearest separators come first, so that "machine learning, databases" has two items.
const std::vector<QRegularExpression>& separators(bool arePaths)
{
    const auto compile = [](std::initializer_list<const char*> patterns) {
        std::vector<QRegularExpression> all;
        for (const auto* pattern : patterns)
            all.emplace_back(QString::fromUtf8(pattern), QRegularExpression::UseUnicodePropertiesOption);
        return all;
    };
    constexpr auto betweenWikilinks = R"((?<=\]\])[\s,;]*(?=\[\[))";
    constexpr auto marks = R"([,;|\t，、；｜،؛·•・]|\s[/&+-]\s)";
    static const auto ofPaths = compile({R"(\R)", betweenWikilinks, marks, R"(\s+)"});
    static const auto ofTags =
        compile({R"(\R)", betweenWikilinks, marks, R"(\s+)", R"((?<=\w)(?=#\w)|(?<=\w)[^\w\p{M}#.'’-](?=\w))"});
    return arePaths ? ofPaths : ofTags;
}

bool isEnclosed(const QString& text, QChar opening, QChar closing)
{
    return text.size() > 1 && text.startsWith(opening) && text.endsWith(closing);
}

QString withoutListSyntax(QString item)
{
    item = item.trimmed();
    if (item.startsWith("- ") || item.startsWith("* "))
        item = item.mid(2).trimmed();
    return isEnclosed(item, '"', '"') || isEnclosed(item, '\'', '\'') ? item.mid(1).chopped(1) : item;
}

} // namespace

std::vector<std::string> splitIntoItems(std::string_view value, bool arePaths)
{
    auto text = fromUtf8Lossy(value).trimmed();
    if (isEnclosed(text, '[', ']') && !text.startsWith("[["))
        text = text.mid(1).chopped(1);
    QStringList pieces{text};
    for (const auto& separator : separators(arePaths)) {
        if (text.contains(separator)) {
            pieces = text.split(separator);
            break;
        }
    }
    std::vector<std::string> items;
    for (const auto& piece : pieces) {
        if (const auto item = withoutListSyntax(piece); !item.isEmpty() && item != "-")
            items.push_back(item.toStdString());
    }
    return items;
}

} // namespace bindery::wiki
