#include "repair/formats/wiki/ListIndexEditor.h"

#include "model/formats/wiki/Fences.h"
#include "model/io/Paths.h"

#include <QByteArray>

#include <algorithm>

namespace bindery::wiki {
namespace {

std::string oneLine(std::string_view text)
{
    return fromUtf8Lossy(text).simplified().toStdString();
}

std::string escapedTitle(std::string_view title)
{
    std::string text;
    for (const char c : oneLine(title))
        text.append(std::string_view("\\[]`<").contains(c) ? "\\" : "") += c;
    return text;
}

std::string encodedTarget(std::string_view path)
{
    std::string text;
    for (const char c : path) {
        const bool breaksLink = static_cast<unsigned char>(c) <= ' ' || std::string_view("%()<>#?:&\\\"").contains(c);
        text += breaksLink ? '%' + QByteArray(1, c).toHex().toUpper().toStdString() : std::string(1, c);
    }
    return text;
}

/// The same for a heading and for the type or folder that it names: "## Entities (4)" and "entity".
std::string headingKey(std::string_view heading)
{
    heading = trimmed(heading.substr(std::min(heading.find_first_not_of('#'), heading.size())));
    if (const auto count = heading.rfind(" ("); count != std::string_view::npos && heading.ends_with(')')
                                                && isDigits(heading.substr(count + 2, heading.size() - count - 3)))
        heading = heading.substr(0, count);
    auto key = lowercased(heading);
    for (const std::string_view ending : {"ies", "es", "is", "s", "e", "y"}) {
        if (key.size() > ending.size() + 2 && key.ends_with(ending))
            return key.erase(key.size() - ending.size());
    }
    return key;
}

std::string typeOf(const Page& page)
{
    return oneLine(page.type.value_or("Other"));
}

std::string folderAndTypeOf(const Page& page)
{
    return std::string(parentOf(page.path)) + '\0' + typeOf(page);
}

std::string_view separatorOf(std::string_view rest)
{
    for (const std::string_view separator : {" - ", ": ", " \xE2\x80\x94 ", " \xE2\x80\x93 ", " -- "}) {
        if (rest.starts_with(separator))
            return separator;
    }
    return {};
}

/// A tool may have put its frontmatter on a file that another wrote, so the entries decide.
std::string_view entryEndingOf(const ListIndex& index)
{
    const std::string_view bytes = index.file->bytes;
    const auto entries = bytes.substr(index.lines.empty() ? 0 : index.lines.front().begin);
    return lineEndingOf(entries.contains('\n') ? entries : bytes);
}

} // namespace

void ListIndexEditor::List::add(const ListLine& line)
{
    isSortedByTitle = isSortedByTitle && (lines.empty() || lowercased(lines.back()->title) <= lowercased(line.title));
    lines.push_back(&line);
}

void ListIndexEditor::Tally::add(int parentLine)
{
    const auto count = ++counts[parentLine];
    if (count > most || (count == most && parentLine < best)) {
        best = parentLine;
        most = count;
    }
}

ListIndexEditor::ListIndexEditor(const ListIndex& index, const Scan& scan)
    : m_index(index)
    , m_scan(scan)
    , m_ending(entryEndingOf(index))
{
    for (const auto& line : index.lines) {
        if (m_separator.empty())
            m_separator = separatorOf(line.rest);
        const auto target = std::string_view(line.target).substr(0, line.target.find('#'));
        if (!line.standsAlone || line.destination.kind == Destination::Kind::External)
            continue;
        if (target.ends_with('/') || nameOf(target) == indexName)
            m_folderLists[line.parentLine].add(line);
        else if (target.ends_with(".md"))
            addPageLine(line);
    }
    for (const auto& heading : index.headings)
        m_headingByName.emplace(headingKey(heading.text), &heading);
}

void ListIndexEditor::addPageLine(const ListLine& line)
{
    m_pageLists[line.parentLine].add(line);
    const auto heading = headingKey(line.heading);
    m_byHeading[heading].add(line.parentLine);
    const auto destination = line.meant.value_or(line.destination);
    if (destination.kind != Destination::Kind::Page)
        return;
    const auto& page = m_scan.pages[destination.index];
    m_byFolderAndType[folderAndTypeOf(page)].add(line.parentLine);
    m_byType[typeOf(page)].add(line.parentLine);
    if (heading != headingKey(typeOf(page)))
        m_byFolder[std::string(parentOf(page.path))].add(line.parentLine);
}

const ListIndexEditor::List* ListIndexEditor::findBest(const Tallies& tallies, std::string_view trait) const
{
    const auto found = tallies.find(trait);
    if (found == tallies.end())
        return nullptr;
    return &m_pageLists.at(found->second.best);
}

const ListHeading* ListIndexEditor::findHeading(std::string_view name) const
{
    const auto found = m_headingByName.find(headingKey(name));
    return name.empty() || found == m_headingByName.end() ? nullptr : found->second;
}

std::optional<std::string> ListIndexEditor::respell(IndexEdits& edits, const ListLine& line) const
{
    const auto meant = line.meant.value_or(Destination());
    const auto written =
        std::string_view(m_index.file->bytes).substr(line.targetBegin, line.targetEnd - line.targetBegin);
    const auto file = written.substr(0, written.find('#'));
    // Only the names change, from the last one back, so the link stays as relative as it was.
    auto names = split(m_scan.links().pathOf(meant), '/');
    const auto parts = split(file, '/');
    std::string target;
    for (auto at = parts.size(); at-- > 0;) {
        std::string part(parts[at]);
        if (!part.empty() && part != "." && part != ".." && !names.empty()) {
            part = encodedTarget(names.back());
            names.pop_back();
        }
        target.insert(0, (at == 0 ? "" : "/") + part);
    }
    const auto reached = m_scan.links().resolve(m_index.file->path, target, LinkSyntax::Markdown);
    if (reached.kind != meant.kind || reached.index != meant.index || firstInvalidUtf8(target))
        return std::nullopt;
    edits.replacements[line.targetBegin] = {line.targetBegin + file.size(), target};
    return target.append(written.substr(file.size()));
}

std::string ListIndexEditor::lineLike(const ListLine& model, std::string_view title, std::string_view path,
                                      std::string_view description) const
{
    auto target = encodedTarget(pathBelow(parentOf(m_index.file->path), path).value_or(path));
    if (model.target.starts_with('/'))
        target = '/' + encodedTarget(path);
    else if (model.target.starts_with("./"))
        target = "./" + target;
    auto text = model.bullet + '[' + escapedTitle(title) + "](" + target + ')';
    if (!m_separator.empty() && !trimmed(description).empty())
        text.append(m_separator).append(oneLine(description));
    return text + m_ending;
}

/// A sorted list stays sorted, and a hand-picked order is only added to.
ListIndexEditor::Addition ListIndexEditor::insert(IndexEdits& edits, const List& list, std::string_view title,
                                                  std::string_view path, std::string_view description) const
{
    const auto keyOf = [](const ListLine* line) { return lowercased(line->title); };
    const auto key = lowercased(title);
    const auto& lines = list.lines;
    const auto next = list.isSortedByTitle ? std::ranges::upper_bound(lines, key, std::less(), keyOf) : lines.end();
    auto text = lineLike(*lines.back(), title, path, description);
    edits.insertions.emplace(std::pair(next == lines.end() ? lines.back()->end : (*next)->begin, key), text);
    return {std::move(text), lines.back()->heading};
}

std::optional<ListIndexEditor::Addition> ListIndexEditor::addPage(IndexEdits& edits, const Page& page) const
{
    const auto& lists = m_pageLists.empty() ? m_folderLists : m_pageLists;
    if (lists.empty())
        return std::nullopt;
    const auto& lastList = lists.rbegin()->second;
    const auto type = typeOf(page);
    const auto folder = parentOf(page.path);
    const auto* heading = findHeading(type) != nullptr ? findHeading(type) : findHeading(nameOf(folder));

    // Its place is beside the pages that are most like it, or under the heading that names its kind.
    const auto* list = findBest(m_byFolderAndType, folderAndTypeOf(page));
    if (heading != nullptr
        && (list == nullptr || headingKey(list->lines.back()->heading) != headingKey(heading->text))) {
        if (const auto* named = findBest(m_byHeading, headingKey(heading->text)))
            list = named;
    }
    if (list == nullptr && heading == nullptr)
        list = findBest(m_byType, type) != nullptr ? findBest(m_byType, type) : findBest(m_byFolder, folder);
    if (list == nullptr && heading == nullptr && lastList.lines.back()->heading.empty())
        list = &lastList;
    if (list != nullptr)
        return insert(edits, *list, page.title, page.path, page.description);

    const auto& model = *lastList.lines.back();
    const std::string text(trimmedStart(lineLike(model, page.title, page.path, page.description)));
    if (heading != nullptr) {
        edits.insertions.emplace(std::pair(heading->end, lowercased(page.title)), text);
        return Addition{text, heading->text};
    }
    // Under any heading that is there, the line would claim something about the page.
    const auto newHeading = model.heading.substr(0, model.heading.find_first_not_of('#')) + ' ' + type;
    edits.newSections[newHeading].emplace(lowercased(page.title), text);
    return Addition{text, newHeading, true};
}

std::optional<ListIndexEditor::Addition> ListIndexEditor::addFolder(IndexEdits& edits,
                                                                    const std::string& indexPath) const
{
    if (m_folderLists.empty())
        return std::nullopt;
    const auto& list = m_folderLists.rbegin()->second;
    const auto& model = *list.lines.back();
    const std::string folder(parentOf(indexPath));
    const auto title = std::string(nameOf(folder)) + (model.title.ends_with('/') ? "/" : "");
    return insert(edits, list, title, model.target.ends_with('/') ? folder + '/' : indexPath, {});
}

std::string ListIndexEditor::apply(const IndexEdits& edits) const
{
    const std::string_view bytes = m_index.file->bytes;
    std::string text;
    std::size_t at = 0;
    auto replacement = edits.replacements.begin();
    const auto copyUpTo = [&](std::size_t end) {
        for (; replacement != edits.replacements.end() && replacement->second.end <= end; ++replacement) {
            text.append(bytes.substr(at, replacement->first - at)).append(replacement->second.text);
            at = replacement->second.end;
        }
        text += bytes.substr(at, end - at);
        at = end;
    };
    const auto endLine = [&] { text += withoutBom(text).empty() || text.ends_with('\n') ? "" : m_ending; };
    for (auto insertion = edits.insertions.begin(); insertion != edits.insertions.end();) {
        const auto offset = insertion->first.first;
        copyUpTo(offset);
        endLine();
        for (; insertion != edits.insertions.end() && insertion->first.first == offset; ++insertion)
            text += insertion->second;
        // A paragraph right below a heading would otherwise become part of the new entry.
        if (const auto next = trimmed(lineAt(bytes, offset));
            !next.empty() && next.find_first_of("#*-+0123456789") != 0)
            text += m_ending;
    }
    copyUpTo(bytes.size());
    for (const auto& [heading, lines] : edits.newSections) {
        endLine();
        text += (text.ends_with(m_ending + m_ending) ? "" : m_ending) + heading + m_ending + m_ending;
        for (const auto& line : lines)
            text += line.second;
    }
    return text;
}

} // namespace bindery::wiki
