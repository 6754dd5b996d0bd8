#include "repair/wiki/PageEdits.h"

#include "model/Tr.h"
#include "model/wiki/Fences.h"
#include "model/wiki/FieldRules.h"

#include <algorithm>
#include <ranges>

namespace bindery::wiki {
namespace {

/// The text as a YAML scalar that reads back as exactly that text, also inside a flow list.
std::string scalarOf(std::string_view text, bool alwaysQuote = false)
{
    const auto isTame = [](char c) {
        return std::isalnum(static_cast<unsigned char>(c)) != 0 || std::string_view(" _-./").contains(c);
    };
    const auto lower = lowercased(text);
    const bool isKeyword = std::ranges::count(std::array{"null", "true", "false", "yes", "no", "on", "off"}, lower) > 0;
    if (!alwaysQuote && !isKeyword && !text.empty() && std::isalpha(static_cast<unsigned char>(text.front())) != 0
        && text.back() != ' ' && std::ranges::all_of(text, isTame))
        return std::string(text);
    return '"' + replaced(replaced(replaced(text, "\\", "\\\\"), "\"", "\\\""), "\n", "\\n") + '"';
}

/// A page's bytes with their frontmatter parsed.
struct Parsed {
    Parsed(std::string_view text, Dialect dialect)
        : bytes(text)
        , parts(splitPage(text, dialect))
        , yaml(parts.yaml.value_or(""), parts.yamlOffset)
    {
    }

    /// The one entry with this key, or the first if it is repeated.
    std::optional<YamlEntry> entry(std::string_view key) const
    {
        for (const auto& candidate : yaml.entries(yaml.root())) {
            if (candidate.key.text == key)
                return candidate;
        }
        return std::nullopt;
    }

    /// Equal only for equal values, however they are spelt. Flattened text is not: "a, b" in a list looks like two
    /// items.
    // NOLINTNEXTLINE(misc-no-recursion): the parser bounds the depth, aliases included.
    std::string fingerprint(const YamlNode& node) const
    {
        std::string text = std::to_string(static_cast<int>(node.kind));
        if (node.isScalar() && !node.isNull())
            text += (node.isString() ? '"' : '=') + node.text;
        for (const auto child : node.children)
            text += fingerprint(yaml.node(child));
        return ContentHash::of(text).hex();
    }

    /// Everything that an edit of `key` must leave as it is.
    std::string everythingBut(std::string_view key) const
    {
        std::string text(parts.body);
        for (const auto& other : yaml.entries(yaml.root())) {
            if (other.key.text != key)
                text += '\0' + other.key.text + '\0' + fingerprint(other.value);
        }
        return text;
    }

    std::string spliced(std::size_t begin, std::size_t end, std::string_view text) const
    {
        return std::string(bytes.substr(0, begin)).append(text).append(bytes.substr(end));
    }

    std::string_view bytes;
    Parts parts;
    Yaml yaml;
};

using Edited = std::optional<std::string>;

Edited quoteValue(const Parsed& page, const Fault& fault, PageEdit& edit, Dialect dialect)
{
    const auto start = lineStart(page.bytes, fault.offset);
    const auto line = trimmedEnd(page.bytes.substr(start, nextLineStart(page.bytes, start) - start));
    if ((fault.key != "title" && fault.key != "description") || !line.starts_with(fault.key + ": "))
        return std::nullopt;
    const auto value = trimmedStart(line.substr(fault.key.size() + 1));
    auto bytes = page.spliced(start + line.size() - value.size(), start + line.size(), scalarOf(value, true));
    const Parsed after(bytes, dialect);
    if (const auto entry = after.entry(fault.key); !entry || entry->value.text != value)
        return std::nullopt;
    edit.sentences << Tr::tr("Put the value of “%1” in quotes.").arg(shown(fault.key));
    return bytes;
}

Edited removeCopies(const Parsed& page, const Fault& fault, PageEdit& edit, const Decisions& decisions)
{
    struct Copy {
        std::size_t begin;
        std::size_t end;
        std::string_view text;
        std::string value;
    };
    constexpr std::size_t mostCopies = 100;
    std::vector<Copy> copies;
    for (const auto& entry : page.yaml.entries(page.yaml.root())) {
        if (entry.key.text != fault.key)
            continue;
        const auto begin = page.yaml.beginOf(entry.key);
        const auto end = nextLineStart(page.bytes, page.yaml.endOf(entry.written) - 1);
        if (begin != lineStart(page.bytes, begin) || copies.size() == mostCopies)
            return std::nullopt;
        copies.push_back(
            {begin, end, trimmedEnd(page.bytes.substr(begin, end - begin)), page.fingerprint(entry.value)});
    }
    // A copy with a comment of its own says something that the others do not.
    const auto covers = [&](const Copy& kept) {
        return std::ranges::all_of(copies, [&](const Copy& copy) {
            return copy.value == kept.value && (copy.text == kept.text || !copy.text.contains(" #"));
        });
    };
    auto kept = std::ranges::find_if(copies, covers);
    const bool differ = kept == copies.end();
    if (differ) {
        edit.differingCopies = std::max(edit.differingCopies, copies.size());
        kept = copies.begin() + static_cast<std::ptrdiff_t>(std::min(decisions.keptCopy, copies.size() - 1));
    }
    std::string bytes(page.bytes);
    QStringList dropped;
    for (const auto& copy : std::views::reverse(copies)) {
        if (&copy == &*kept)
            continue;
        bytes.erase(copy.begin, copy.end - copy.begin);
        dropped.prepend(Tr::tr("“%1”").arg(excerpt(copy.text, 200)));
    }
    edit.sentences << (differ
                           ? Tr::tr("Keep “%1”, and drop %2.").arg(excerpt(kept->text, 200), dropped.join(Tr::tr(", ")))
                           : Tr::tr("Remove the identical repeat of “%1”.").arg(shown(fault.key)));
    return bytes;
}

Edited wrapInList(const Parsed& page, const Fault& fault, PageEdit& edit, const Decisions& decisions)
{
    const auto entry = page.entry(fault.key);
    if (!entry || !entry->written.isScalar())
        return std::nullopt;
    const auto& value = entry->value;
    std::vector<std::string_view> items;
    if (value.text.contains(',')) {
        edit.hadCommas = true;
        items = decisions.splitAtCommas ? split(value.text, ',') : std::vector<std::string_view>{value.text};
    } else if (!value.isNull()) {
        items = {value.text};
    }
    std::string list;
    std::size_t count = 0;
    for (const auto item : items) {
        if (!trimmed(item).empty())
            list += (count++ == 0 ? "" : ", ") + scalarOf(items.size() > 1 ? trimmed(item) : item);
    }
    edit.sentences << Tr::tr("Write “%1” as a list of %n item(s).", nullptr, plural(count)).arg(shown(fault.key));
    // A block scalar ends after its last line break, which must stay.
    const auto begin = page.yaml.beginOf(value);
    const auto written = trimmedEnd(page.bytes.substr(begin, page.yaml.endOf(value) - begin));
    return page.spliced(begin, begin + written.size(), '[' + list + ']');
}

Edited respellOffset(const Parsed& page, const Fault& fault, PageEdit& edit)
{
    const auto& time = fault.detail;
    if (time.size() < 5)
        return std::nullopt;
    const auto respelt = time.substr(0, time.size() - 2) + ':' + time.substr(time.size() - 2);
    const auto at = page.bytes.find(time, fault.offset);
    if (!isRfc3339(respelt) || !isDigits(time.substr(time.size() - 4)) || at > fault.offset + 1)
        return std::nullopt;
    edit.sentences
        << Tr::tr("Spell the offset of “%1” as %2.").arg(shown(fault.key), shown(respelt.substr(respelt.size() - 6)));
    return page.spliced(at, at + time.size(), respelt);
}

Edited editOnce(const Fault& fault, PageEdit& edit, Dialect dialect, const Decisions& decisions)
{
    if (fault.cause == Cause::ByteOrderMark) {
        edit.sentences << Tr::tr("Remove the invisible byte-order mark.");
        return std::string(withoutBom(edit.bytes));
    }
    const Parsed page(edit.bytes, dialect);
    if (fault.cause == Cause::UnquotedColon)
        return quoteValue(page, fault, edit, dialect);
    Edited bytes;
    if (fault.cause == Cause::RepeatedKey)
        bytes = removeCopies(page, fault, edit, decisions);
    else if (fault.cause == Cause::ScalarList)
        bytes = wrapInList(page, fault, edit, decisions);
    else if (fault.cause == Cause::BadTime)
        bytes = respellOffset(page, fault, edit);
    if (!bytes)
        return std::nullopt;
    const Parsed after(*bytes, dialect);
    const bool nothingElseChanged =
        !after.yaml.fault() && after.everythingBut(fault.key) == page.everythingBut(fault.key);
    return nothingElseChanged ? bytes : std::nullopt;
}

} // namespace

const Fault* blockingFault(const Page& page)
{
    return page.fault ? &*page.fault : page.findRemark(Cause::ByteOrderMark);
}

std::expected<PageEdit, Fault> mendPage(const Page& page, std::string_view bundle, std::string bytes, Dialect dialect,
                                        const Decisions& decisions)
{
    constexpr qsizetype mostEdits = 32;
    PageEdit edit{std::move(bytes), page};
    while (const auto* fault = blockingFault(edit.page)) {
        auto edited = edit.sentences.size() < mostEdits ? editOnce(*fault, edit, dialect, decisions) : std::nullopt;
        if (!edited)
            return std::unexpected(*fault);
        edit.bytes = std::move(*edited);
        edit.page = readPage(page.path, bundle, edit.bytes, dialect);
    }
    return edit;
}

std::optional<PageEdit> addType(const Page& page, std::string_view bundle, const std::string& bytes, Dialect dialect,
                                std::string_view type)
{
    const Parsed before(bytes, dialect);
    const std::string ending(lineEndingOf(bytes));
    const auto line = "type: " + scalarOf(type);
    PageEdit edit;
    if (!before.parts.yaml) {
        edit.bytes = "---" + ending + line + ending + "---" + ending + ending + std::string(withoutBom(bytes));
    } else if (const auto blank = before.entry("type")) {
        edit.bytes = before.spliced(before.yaml.beginOf(blank->key), before.yaml.endOf(blank->written), line);
    } else {
        const auto at = nextLineStart(bytes, before.parts.yamlOffset - 1);
        edit.bytes = before.spliced(at, at, line + ending);
    }
    edit.page = readPage(page.path, bundle, edit.bytes, dialect);
    if (!edit.page.isOk() || edit.page.type != type || trimmed(type).empty()
        || Parsed(edit.bytes, dialect).everythingBut("type") != before.everythingBut("type"))
        return std::nullopt;
    edit.sentences << Tr::tr("Set its type to “%1”.").arg(excerpt(type));
    return edit;
}

} // namespace bindery::wiki
