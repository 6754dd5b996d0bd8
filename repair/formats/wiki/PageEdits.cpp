#include "repair/formats/wiki/PageEdits.h"

#include "model/Tr.h"
#include "model/formats/wiki/Fences.h"
#include "model/formats/wiki/FieldRules.h"
#include "model/formats/wiki/HiddenBlock.h"
#include "model/formats/wiki/TemplateCode.h"
#include "repair/formats/wiki/ListItems.h"
#include "repair/formats/wiki/ParsedPage.h"
#include "repair/formats/wiki/Planning.h"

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

using Edited = std::optional<std::string>;

/// Where YAML would start a comment in an unquoted value.
std::size_t findComment(std::string_view value)
{
    return std::min(value.find(" #"), value.find("\t#"));
}

/// Whether two lines may have run together, as in "title: Kiln tags: clay".
bool holdsAnotherField(std::string_view value)
{
    return std::ranges::any_of(split(value, ' '),
                               [](std::string_view word) { return word.ends_with(':') && isUsualKey(keyOf(word)); });
}

Edited quoteValue(const ParsedPage& page, const Fault& fault, PageEdit& edit, Dialect dialect,
                  const Decisions& decisions)
{
    const auto start = lineStart(page.bytes, fault.offset);
    const auto line = trimmedEnd(lineAt(page.bytes, start));
    const bool isProse = fault.key == "title" || fault.key == "description" || fault.key == "summary";
    if (!isProse || !line.starts_with(fault.key + ": "))
        return std::nullopt;
    auto value = trimmedStart(line.substr(fault.key.size() + 1));
    const auto begin = start + line.size() - value.size();
    const auto comment = findComment(value);
    const bool hasHash = comment != std::string_view::npos;
    if (hasHash && decisions.keepsComment)
        value = trimmedEnd(value.substr(0, comment));
    auto bytes = page.spliced(begin, begin + value.size(), scalarOf(value, true));
    const ParsedPage after(bytes, dialect);
    if (const auto entry = after.entry(fault.key); !entry || entry->value.text != value)
        return std::nullopt;
    edit.hadHash = edit.hadHash || hasHash;
    // An anchor or a tag would become text.
    edit.isDoubtful = edit.isDoubtful || holdsAnotherField(value) || value.find_first_of("&!") == 0;
    edit.sentences << Tr::tr("Put the value of “%1” in quotes: %2")
                          .arg(escapedForDisplay(fault.key), quotation(trimmedEnd(lineAt(bytes, start))));
    return bytes;
}

/// One of the entries that have the same key, as whole lines.
struct Copy {
    std::size_t begin;
    std::size_t end;
    std::string_view text;
    std::string value;
    std::vector<std::string_view> comments;
};

std::vector<Copy> findCopies(const ParsedPage& page, std::string_view key)
{
    constexpr std::size_t mostCopies = 100;
    std::vector<Copy> copies;
    for (const auto& entry : page.yaml.entries(page.yaml.root())) {
        if (entry.key.text != key)
            continue;
        const auto begin = page.yaml.beginOf(entry.key);
        const auto end = nextLineStart(page.bytes, page.yaml.endOf(entry.written) - 1);
        if (begin != lineStart(page.bytes, begin) || copies.size() == mostCopies)
            return {};
        copies.push_back({begin, end, trimmedEnd(page.bytes.substr(begin, end - begin)), page.fingerprint(entry.value),
                          page.commentsIn(begin, end)});
    }
    return copies;
}

Edited removeCopies(const ParsedPage& page, const Fault& fault, PageEdit& edit, const Decisions& decisions)
{
    const auto copies = findCopies(page, fault.key);
    if (copies.empty())
        return std::nullopt;
    const bool differ =
        std::ranges::any_of(copies, [&](const Copy& copy) { return copy.value != copies.front().value; });
    auto kept = std::ranges::max_element(copies, std::less(), [](const Copy& copy) { return copy.comments.size(); });
    if (differ) {
        edit.differingCopies = std::max(edit.differingCopies, copies.size());
        kept = copies.begin() + static_cast<std::ptrdiff_t>(std::min(decisions.keptCopy, copies.size() - 1));
    }
    std::set<std::string_view> keptComments(kept->comments.begin(), kept->comments.end());
    const auto ownComments = keptComments.size();
    std::string bytes(page.bytes);
    QStringList dropped;
    for (const auto& copy : std::views::reverse(copies)) {
        if (&copy == &*kept)
            continue;
        std::string comments;
        for (const auto comment : copy.comments) {
            if (keptComments.insert(comment).second)
                comments.append(comment).append(lineEndingOf(page.bytes));
        }
        bytes.replace(copy.begin, copy.end - copy.begin, comments);
        dropped.prepend(Tr::tr("“%1”").arg(quotation(copy.text)));
    }
    edit.sentences << (differ ? Tr::tr("Keep “%1”, and drop %2.").arg(quotation(kept->text), dropped.join(Tr::tr(", ")))
                              : Tr::tr("Remove the identical repeat of “%1”.").arg(escapedForDisplay(fault.key)));
    if (keptComments.size() > ownComments)
        edit.sentences << Tr::tr("The comments stay, on lines of their own.");
    return bytes;
}

Edited wrapInList(const ParsedPage& page, const Fault& fault, PageEdit& edit, const Decisions& decisions)
{
    const auto entry = page.entry(fault.key);
    if (!entry || !entry->written.isScalar())
        return std::nullopt;
    const auto& value = entry->value;
    // A block scalar ends after its last line break, which must stay.
    const auto begin = page.yaml.beginOf(value);
    const auto written = trimmedEnd(page.bytes.substr(begin, page.yaml.endOf(value) - begin));
    // An anchor or a tag would be lost.
    if (written.find_first_of("&!") == 0)
        return std::nullopt;

    std::vector<std::string> items;
    if (!value.isNull() && !trimmed(value.text).empty()) {
        items = {value.text};
        const auto pieces = splitIntoItems(value.text, fault.key != "tags");
        edit.hadSeparators = edit.hadSeparators || pieces != items;
        if (decisions.splitsItems)
            items = pieces;
    }
    std::string list;
    for (const auto& item : items)
        list += (list.empty() ? "" : ", ") + scalarOf(item);
    list = '[' + list + ']';
    edit.sentences << Tr::tr("Write “%1” as a list of %n item(s): %2", nullptr, plural(items.size()))
                          .arg(escapedForDisplay(fault.key), quotation(list));
    for (const auto comment : page.commentsIn(begin, begin + written.size()))
        list.append(" ").append(comment);
    return page.spliced(begin, begin + written.size(), list);
}

Edited uncover(PageEdit& edit, Dialect dialect, const Decisions& decisions)
{
    const auto block = findHiddenBlock(edit.bytes, dialect);
    if (!block)
        return std::nullopt;
    // Only the author knows for certain that the block is no example.
    edit.isDoubtful = true;
    edit.hadStray = !block->stray.empty();
    if (edit.hadStray)
        edit.sentences << (decisions.keepsStray ? Tr::tr("Move “%1” below the frontmatter.") : Tr::tr("Drop “%1”."))
                              .arg(quotation(block->stray));
    if (!block->closer.empty())
        edit.sentences << Tr::tr("Remove the line “%1”, and the “%2” that closes it.")
                              .arg(quotation(block->opener), quotation(trimmedEnd(block->closer)));
    else if (!block->opener.empty())
        edit.sentences << Tr::tr("Remove the line “%1”.").arg(quotation(block->opener));
    edit.sentences << Tr::tr("The page then starts with this frontmatter: “%1”")
                          .arg(quotation(replaced(replaced(trimmed(block->yaml), "\r", ""), "\n", "; ")));
    return block->uncovered(decisions.keepsStray);
}

Edited respellOffset(const ParsedPage& page, const Fault& fault, PageEdit& edit)
{
    const auto& time = fault.detail;
    if (time.size() < 5)
        return std::nullopt;
    const auto respelt = time.substr(0, time.size() - 2) + ':' + time.substr(time.size() - 2);
    const auto at = page.bytes.find(time, fault.offset);
    if (!isRfc3339(respelt) || !isDigits(time.substr(time.size() - 4)) || at > fault.offset + 1)
        return std::nullopt;
    edit.sentences << Tr::tr("Spell the offset of “%1” as %2.")
                          .arg(escapedForDisplay(fault.key), escapedForDisplay(respelt.substr(respelt.size() - 6)));
    return page.spliced(at, at + time.size(), respelt);
}

std::set<std::string_view> templateCodeOf(const ParsedPage& page)
{
    const auto pieces = findTemplateCode(page.parts.yaml.value_or(""));
    return {pieces.begin(), pieces.end()};
}

std::expected<std::string, Fault> editField(const Fault& fault, PageEdit& edit, Dialect dialect,
                                            const Decisions& decisions)
{
    const ParsedPage page(edit.bytes, dialect);
    Edited bytes;
    if (fault.cause == Cause::UnquotedColon)
        bytes = quoteValue(page, fault, edit, dialect, decisions);
    else if (fault.cause == Cause::RepeatedKey)
        bytes = removeCopies(page, fault, edit, decisions);
    else if (fault.cause == Cause::ScalarList)
        bytes = wrapInList(page, fault, edit, decisions);
    else if (fault.cause == Cause::BadTime)
        bytes = respellOffset(page, fault, edit);
    if (!bytes)
        return std::unexpected(fault);
    const ParsedPage after(*bytes, dialect);
    // What did not parse has no values to compare, and quoting changes one line.
    if (fault.cause != Cause::UnquotedColon && !page.differsOnlyIn(fault.key, after))
        return std::unexpected(fault);
    edit.followsPk = edit.followsPk || fault.cause != Cause::UnquotedColon;

    const auto code = templateCodeOf(page);
    if (!std::ranges::includes(templateCodeOf(after), code))
        return std::unexpected(Fault{Cause::Template, fault.offset});
    if (!code.empty()) {
        edit.isDoubtful = true;
        edit.sentences << Tr::tr("If “%1” is a template's code, what it puts there may no longer fit.")
                              .arg(quotation(*code.begin()));
    }
    return std::move(*bytes);
}

std::expected<std::string, Fault> editOnce(const Fault& fault, PageEdit& edit, Dialect dialect,
                                           const Decisions& decisions)
{
    if (fault.cause == Cause::ByteOrderMark) {
        edit.sentences << Tr::tr("Remove the invisible byte-order mark.");
        return std::string(withoutBom(edit.bytes));
    }
    if (&fault != edit.page.findCover())
        return editField(fault, edit, dialect, decisions);
    auto bytes = uncover(edit, dialect, decisions);
    return bytes ? std::expected<std::string, Fault>(std::move(*bytes)) : std::unexpected(fault);
}

} // namespace

const Fault* blockingFault(const Page& page)
{
    if (page.fault)
        return &*page.fault;
    const auto* cover = page.findCover();
    return cover != nullptr ? cover : page.findRemark(Cause::ByteOrderMark);
}

std::expected<PageEdit, Fault> mendPage(const Page& page, std::string_view bundle, std::string bytes, Dialect dialect,
                                        const Decisions& decisions)
{
    constexpr int mostEdits = 32;
    PageEdit edit{std::move(bytes), page};
    for (int count = 0; const auto* fault = blockingFault(edit.page); ++count) {
        auto edited = count < mostEdits ? editOnce(*fault, edit, dialect, decisions) : std::unexpected(*fault);
        if (!edited)
            return std::unexpected(edited.error());
        edit.bytes = std::move(*edited);
        edit.page = readPage(page.path, bundle, edit.bytes, dialect, *page.keeper);
    }
    return edit;
}

std::optional<PageEdit> addType(const Page& page, std::string_view bundle, const std::string& bytes, Dialect dialect,
                                std::string_view type)
{
    const ParsedPage before(bytes, dialect);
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
    edit.page = readPage(page.path, bundle, edit.bytes, dialect, *page.keeper);
    if (!edit.page.isOk() || edit.page.type != type || trimmed(type).empty()
        || !before.differsOnlyIn("type", ParsedPage(edit.bytes, dialect)))
        return std::nullopt;
    edit.sentences << (before.parts.yaml ? Tr::tr("Add the line “%1”") : Tr::tr("Add frontmatter with the line “%1”"))
                          .arg(quotation(line));
    return edit;
}

} // namespace bindery::wiki
