#include "model/versions/SearchWords.h"

#include "model/io/Text.h"

#include <QList>

#include <algorithm>
#include <array>

namespace bindery {
namespace {

bool isUnspaced(char32_t character)
{
    constexpr std::array scripts{QChar::Script_Han,    QChar::Script_Hiragana, QChar::Script_Katakana,
                                 QChar::Script_Hangul, QChar::Script_Thai,     QChar::Script_Lao,
                                 QChar::Script_Khmer,  QChar::Script_Myanmar};
    return character == U'ー' || std::ranges::count(scripts, QChar::script(character)) > 0;
}

std::string folded(const QString& character)
{
    // These have no decomposition, and people type them without their stroke or as two letters.
    static const std::array<std::pair<QString, const char*>, 6> plain{
        {{"ß", "ss"}, {"ø", "o"}, {"ł", "l"}, {"đ", "d"}, {"æ", "ae"}, {"œ", "oe"}}};
    auto letters = character.normalized(QString::NormalizationForm_KD).toCaseFolded();
    letters.removeIf([](QChar each) { return !each.isSurrogate() && !each.isLetterOrNumber(); });
    const auto* const found = std::ranges::find(plain, letters, &std::pair<QString, const char*>::first);
    return found != plain.end() ? found->second : letters.toStdString();
}

std::size_t sizeOfCharacter(std::string_view text)
{
    std::size_t size = 1;
    while (size < std::min<std::size_t>(text.size(), 4) && (static_cast<unsigned char>(text[size]) & 0xC0U) == 0x80U)
        ++size;
    return size;
}

} // namespace

std::vector<SearchWord> searchWordsOf(std::string_view text)
{
    std::vector<SearchWord> words;
    const auto append = [&](std::string_view letters, std::size_t at, std::size_t size, bool standsAlone) {
        if (standsAlone || words.empty() || words.back().end != at || words.back().isUnspaced)
            words.push_back({{}, at, at, standsAlone});
        words.back().folded += letters;
        words.back().end = at + size;
    };
    for (std::size_t at = 0, size = 1; at < text.size(); at += size) {
        if (const char byte = text[at]; static_cast<unsigned char>(byte) < 0x80) {
            size = 1;
            const char lower = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte + ('a' - 'A')) : byte;
            if ((lower >= 'a' && lower <= 'z') || (lower >= '0' && lower <= '9'))
                append({&lower, 1}, at, 1, false);
            continue;
        }
        size = sizeOfCharacter(text.substr(at));
        const auto character = fromUtf8Lossy(text.substr(at, size));
        const char32_t code = character.toUcs4().value(0);
        if (QChar::isMark(code) && !words.empty() && words.back().end == at)
            words.back().end = at + size;
        else if (const auto letters = QChar::isLetterOrNumber(code) ? folded(character) : ""; !letters.empty())
            append(letters, at, size, isUnspaced(code));
    }
    return words;
}

std::vector<SearchTerm> searchTermsOf(std::string_view query)
{
    constexpr std::size_t mostWords = 64;
    std::string plain(query);
    for (const auto* mark : {"“", "”", "„", "«", "»"})
        plain = replaced(plain, mark, "\"");
    const auto pieces = split(plain, '"');
    std::vector<SearchTerm> terms;
    std::size_t count = 0;
    for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
        // A phrase that is still being typed has no closing mark, and its words are searched for as any others.
        const bool isQuoted = piece % 2 == 1 && piece + 1 < pieces.size();
        const auto words = searchWordsOf(pieces[piece]);
        for (std::size_t at = 0; at < words.size() && count < mostWords; ++at, ++count) {
            const bool runsOn =
                at > 0 && words[at].isUnspaced && words[at - 1].isUnspaced && words[at - 1].end == words[at].begin;
            if (at == 0 || (!isQuoted && !runsOn))
                terms.push_back({.isPhrase = isQuoted || words[at].isUnspaced});
            terms.back().words.push_back(words[at].folded);
        }
    }
    return terms;
}

} // namespace bindery
