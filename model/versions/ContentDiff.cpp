#include "model/versions/ContentDiff.h"

#include "model/Tr.h"
#include "model/codecs/JsonText.h"
#include "model/io/Text.h"
#include "model/store/Formats.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace bindery {
namespace {

/// Either may be null.
struct ChunkPair {
    const Chunk* before = nullptr;
    const Chunk* after = nullptr;
};

/// Chunks are matched by their text, since a refresh gives them new ids. Those left over between matches pair up in
/// order.
std::vector<ChunkPair> pairChunks(const Record& old, const Record& now)
{
    const auto before = old.isSplit ? std::span(old.chunks) : std::span<const Chunk>();
    const auto after = now.isSplit ? std::span(now.chunks) : std::span<const Chunk>();
    const auto textsOf = [](std::span<const Chunk> chunks) {
        std::vector<std::string_view> texts;
        std::ranges::transform(chunks, std::back_inserter(texts), &Chunk::text);
        return texts;
    };
    auto hunks = before.empty() && after.empty() ? std::vector<Hunk>() : diffSequences(textsOf(before), textsOf(after));
    hunks.push_back({before.size(), 0, after.size(), 0});
    std::vector<ChunkPair> pairs;
    std::size_t left = 0;
    std::size_t right = 0;
    for (const auto& hunk : hunks) {
        while (left < hunk.before)
            pairs.push_back({&before[left++], &after[right++]});
        for (std::size_t at = 0; at < std::max(hunk.removed, hunk.added); ++at)
            pairs.push_back(
                {at < hunk.removed ? &before[left++] : nullptr, at < hunk.added ? &after[right++] : nullptr});
    }
    return pairs;
}

std::string textOf(const Record& content, bool isExcerpt)
{
    if (!isExcerpt)
        return content.whole().text;
    const auto body = std::string_view(content.whole().text).substr(content.bodyOffset.value_or(0));
    return replaced(body.substr(std::min(body.find_first_not_of("\r\n"), body.size())), "\r\n", "\n");
}

/// An excerpt spells other fields in its own way.
Fields fieldsOf(const Record& content, bool isExcerpt)
{
    auto fields = content.fields;
    std::erase_if(fields, [&](const auto& field) {
        return isExcerpt
               && (field.second.text.empty() || field.second.text == "[]"
                   || std::ranges::count(std::array{"title", "type", "description", "tags"}, field.first) == 0);
    });
    return fields;
}

template <typename Value>
std::vector<std::string> differingKeys(const std::map<std::string, Value>& before,
                                       const std::map<std::string, Value>& after)
{
    std::set<std::string> keys;
    for (const auto& [one, other] : {std::pair(&before, &after), std::pair(&after, &before)}) {
        for (const auto& [key, value] : *one) {
            if (const auto found = other->find(key); found == other->end() || found->second != value)
                keys.insert(key);
        }
    }
    return {keys.begin(), keys.end()};
}

void addLines(Differences& differences, std::string_view before, std::string_view after)
{
    std::size_t removed = 0;
    std::size_t added = 0;
    for (const auto& hunk : diffSequences(wholeLinesOf(before), wholeLinesOf(after))) {
        removed += hunk.removed;
        added += hunk.added;
    }
    const bool wasCut = after.size() < before.size() && before.starts_with(after);
    differences.isLoss = added == 0 || wasCut;
    if (wasCut)
        differences.phrases << Tr::tr("cut short");
    else if (added == 0)
        differences.phrases << Tr::tr("%n line(s) lost", nullptr, plural(removed));
    else if (removed == 0)
        differences.phrases << Tr::tr("%n line(s) added", nullptr, plural(added));
    else
        differences.phrases << Tr::tr("%n line(s) changed", nullptr, plural(std::max(added, removed)));
}

void addChunks(Differences& differences, const std::vector<ChunkPair>& pairs)
{
    const auto changed = std::ranges::count_if(pairs, [](const ChunkPair& pair) {
        return pair.before == nullptr || pair.after == nullptr || pair.before->text != pair.after->text;
    });
    if (changed == 0)
        return;
    const bool onlyLost = changed == std::ranges::count(pairs, nullptr, &ChunkPair::after);
    differences.aspects.emplace_back("text");
    differences.isLoss = differences.isLoss || onlyLost;
    differences.phrases << (onlyLost ? Tr::tr("%n chunk(s) lost", nullptr, static_cast<int>(changed))
                                     : Tr::tr("%n chunk(s) changed", nullptr, static_cast<int>(changed)));
}

/// Scaling a vector to length 1 and back changes its last digits.
bool isSameVector(const Vector& before, const Vector& after, bool isRescaled)
{
    constexpr float rounding = 1e-5F;
    return std::ranges::equal(before, after, [tolerance = isRescaled ? rounding : 0](float one, float other) {
        return one == other || (std::isnan(one) && std::isnan(other))
               || std::abs(one - other) <= tolerance * std::abs(one);
    });
}

void addVectors(Differences& differences, const std::vector<ChunkPair>& pairs, bool isRescaled)
{
    QStringList phrases;
    for (const auto& pair : pairs) {
        const auto before = pair.before->vector.decode();
        const auto after = pair.after->vector.decode();
        if (isSameVector(before, after, isRescaled))
            continue;
        if (before.empty() || after.empty()) {
            differences.isLoss = differences.isLoss || after.empty();
            phrases << (after.empty() ? Tr::tr("vectors lost") : Tr::tr("newly embedded"));
        } else if (before.size() != after.size()) {
            differences.dimensions = {before.size(), after.size()};
            phrases << Tr::tr("%1 dimensions became %2").arg(before.size()).arg(after.size());
        } else {
            differences.drift = std::max({differences.drift.value_or(0), 1 - cosine(before, after), 0.0});
        }
    }
    if (differences.drift)
        phrases << Tr::tr("vectors drift by %1").arg(*differences.drift, 0, 'g', 2);
    phrases.removeDuplicates();
    if (!phrases.isEmpty())
        differences.aspects.emplace_back("vectors");
    differences.phrases << phrases;
}

template <typename Value, typename Spell>
std::string linesFor(const std::map<std::string, Value>& entries, const Spell& spell)
{
    std::string text;
    for (const auto& [name, value] : entries)
        text.append(replaced(name + spell(value), "\n", "\n  ")).append("\n");
    return text;
}

std::string vectorLine(const Vector& vector, const Vector& earlier)
{
    if (vector.empty())
        return Tr::tr("No vector").toStdString() + '\n';
    auto text = Tr::tr("Vector of %n dimension(s)", nullptr, plural(vector.size()));
    if (earlier.size() == vector.size() && earlier != vector)
        text = Tr::tr("%1, at a cosine of %2 to the old one").arg(text).arg(cosine(earlier, vector), 0, 'f', 4);
    return text.toStdString() + '\n';
}

const std::string& bytesOf(const Record& file)
{
    return file.isBinary ? file.stored : file.whole().text;
}

Differences differencesOfFiles(const std::string& before, const std::string& after)
{
    if (before == after)
        return {};
    const bool isCut = before.starts_with(after);
    return {.aspects = {"bytes"},
            .phrases = {Tr::tr("%1 became %2").arg(sizeText(before.size()), sizeText(after.size()))},
            .isLoss = isCut,
            .cut = isCut ? Cut::Severed : Cut::None};
}

std::string fileLine(const Record& file)
{
    return file.key.empty() ? "" : describeBinary(bytesOf(file)).toStdString() + '\n';
}

void addChunkSections(std::vector<Section>& sections, const Record& before, const Record& after)
{
    const Chunk none;
    for (const auto& pair : pairChunks(before, after)) {
        const auto& old = pair.before != nullptr ? *pair.before : none;
        const auto& now = pair.after != nullptr ? *pair.after : none;
        const auto number =
            pair.after != nullptr ? pair.after - after.chunks.data() : pair.before - before.chunks.data();
        sections.push_back({Tr::tr("Chunk %1").arg(number), after.language.isEmpty() ? before.language : after.language,
                            alignLines(old.text, now.text)});
        const auto oldVector = old.vector.decode();
        const auto vector = now.vector.decode();
        if (pair.before != nullptr && pair.after != nullptr && oldVector != vector)
            sections.push_back({Tr::tr("Embedding of chunk %1").arg(number),
                                {},
                                alignLines(vectorLine(oldVector, {}), vectorLine(vector, oldVector))});
    }
}

} // namespace

Cut cutOf(const Record& before, const Record& after)
{
    const auto withoutZeros = [](std::string_view text) { return text.substr(0, text.find_last_not_of('\0') + 1); };
    const auto hasBody = [&](const Record& content) {
        return !trimmed(withoutBom(withoutZeros(
                            std::string_view(content.whole().text).substr(content.bodyOffset.value_or(0)))))
                    .empty();
    };
    const std::string_view old = before.whole().text;
    const auto now = trimmedEnd(withoutBom(withoutZeros(after.whole().text)));
    if ((now.empty() && !trimmed(withoutBom(old)).empty()) || (hasBody(before) && !hasBody(after) && !after.problem))
        return Cut::Emptied;
    const auto whole = withoutBom(withoutZeros(old));
    if (!whole.starts_with(now) || trimmed(whole.substr(now.size())).empty())
        return Cut::None;
    const auto rest = whole.substr(now.size());
    return rest.size() > now.size() || trimmedStart(rest).size() == rest.size() ? Cut::Severed : Cut::Trimmed;
}

QString describeBinary(std::string_view bytes)
{
    constexpr std::size_t digits = 8;
    return Tr::tr("%1, with the checksum %2")
        .arg(sizeText(bytes.size()), excerpt(ContentHash::of(bytes).hex().substr(0, digits)));
}

Cut cutOfPage(const Store& store, const std::string& key, std::string_view before, std::string_view after)
{
    const auto decode = [&](std::string_view bytes) {
        return formatOf(store).decode({store}, {key}, replaced(bytes, "\r\n", "\n"));
    };
    return cutOf(decode(before), decode(after));
}

Differences differencesOf(const Record& before, const Record& after, bool isExcerpt)
{
    if (before.isBinary || after.isBinary)
        return differencesOfFiles(bytesOf(before), bytesOf(after));
    Differences differences{.fields = differingKeys(fieldsOf(before, isExcerpt), fieldsOf(after, isExcerpt))};
    if (const auto old = textOf(before, isExcerpt), now = textOf(after, isExcerpt); old != now) {
        // The fields of what does not parse are not known, so nobody can tell that they are the same.
        const bool hidesFields = before.problem && after.problem;
        if (hidesFields || textOf(before, true) != textOf(after, true)) {
            differences.aspects.emplace_back("text");
            addLines(differences, old, now);
            differences.cut = isExcerpt ? cutOf({.chunks = {{old}}}, {.chunks = {{now}}}) : cutOf(before, after);
            differences.isLoss = differences.isLoss || differences.cut != Cut::None;
        } else if (differences.fields.empty()) {
            differences.aspects.emplace_back("form");
            differences.phrases << Tr::tr("only its form changed");
        }
    }
    const auto pairs = pairChunks(before, after);
    addChunks(differences, pairs);
    if (!differences.fields.empty()) {
        differences.aspects.emplace_back("fields");
        differences.phrases << (differences.fields.size() == 1
                                    ? Tr::tr("“%1” changed").arg(excerpt(differences.fields.front(), 30))
                                    : Tr::tr("%n field(s) changed", nullptr, plural(differences.fields.size())));
    }
    if (const auto terms = differingKeys(before.terms, after.terms); !terms.empty()) {
        differences.aspects.emplace_back("terms");
        differences.phrases << Tr::tr("%n term(s) changed", nullptr, plural(terms.size()));
        differences.isLoss = differences.isLoss || std::ranges::includes(before.terms, after.terms);
    }
    // New text has a new vector as a matter of course.
    auto embedded = pairs;
    std::erase_if(embedded, [](const ChunkPair& pair) {
        return pair.before == nullptr || pair.after == nullptr || pair.before->text != pair.after->text;
    });
    embedded.push_back({&before.whole(), &after.whole()});
    addVectors(differences, embedded, before.isRescaled || after.isRescaled);
    return differences;
}

std::vector<Section> sectionsOf(const Record& before, const Record& after, bool isExcerpt)
{
    if (before.isBinary || after.isBinary)
        return {{.rows = alignLines(fileLine(before), fileLine(after)),
                 .files = std::pair(bytesOf(before), bytesOf(after))}};
    std::vector<Section> sections;
    const auto add = [&](const QString& title, const QString& language, std::string_view old, std::string_view now) {
        if (!old.empty() || !now.empty())
            sections.push_back({title, language, alignLines(old, now)});
    };
    // Only quotation marks tell the text "1" from the number.
    const auto field = [](const FieldValue& value) {
        const bool isAmbiguous = json::number(value.text) || value.text == "true" || value.text == "false";
        return ": " + (isAmbiguous ? value.toJson() : value.text);
    };
    const auto term = [](double count) { return " × " + QString::number(count).toStdString(); };
    const bool isWholeFile = (before.bodyOffset || after.bodyOffset) && !isExcerpt;
    if (!isWholeFile)
        add(Tr::tr("Fields"), {}, linesFor(fieldsOf(before, isExcerpt), field),
            linesFor(fieldsOf(after, isExcerpt), field));
    add(isWholeFile ? QString() : Tr::tr("Text"), after.language.isEmpty() ? before.language : after.language,
        textOf(before, isExcerpt), textOf(after, isExcerpt));
    addChunkSections(sections, before, after);
    add(Tr::tr("Terms"), {}, linesFor(before.terms, term), linesFor(after.terms, term));
    const auto oldVector = before.whole().vector.decode();
    const auto vector = after.whole().vector.decode();
    add(Tr::tr("Embedding"), {}, oldVector.empty() ? "" : vectorLine(oldVector, {}),
        vector.empty() ? "" : vectorLine(vector, oldVector));
    return sections;
}

} // namespace bindery
