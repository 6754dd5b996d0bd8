#include "repair/wiki/ListIndexEditor.h"

#include "model/io/Paths.h"

#include <QByteArray>

#include <algorithm>

namespace bindery::wiki {
namespace {

std::string oneLine(std::string_view text)
{
    return decoded(text).simplified().toStdString();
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

std::string_view headingText(std::string_view heading)
{
    return trimmed(heading.substr(std::min(heading.find_first_not_of('#'), heading.size())));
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

void ListIndexEditor::Lines::add(const ListLine& line)
{
    sortedByTitle = sortedByTitle && (all.empty() || lowercased(all.back()->title) <= lowercased(line.title));
    all.push_back(&line);
}

ListIndexEditor::ListIndexEditor(const ListIndex& index)
    : m_index(index)
    , m_ending(entryEndingOf(index))
{
    for (const auto& line : index.lines) {
        if (m_separator.empty())
            m_separator = separatorOf(line.rest);
        const auto target = std::string_view(line.target).substr(0, line.target.find('#'));
        if (!line.standsAlone || line.destination.kind == Destination::Kind::External)
            continue;
        if (target.ends_with('/') || nameOf(target) == indexName) {
            m_folderLines.add(line);
            m_folderLinesByHeading[line.heading].add(line);
        } else if (target.ends_with(".md")) {
            m_pageLines.add(line);
            m_pageLinesByHeading[headingText(line.heading)].add(line);
        }
    }
}

void ListIndexEditor::remove(const ListLine& line)
{
    m_removals.emplace(line.begin, line.end);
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

/// A sorted section stays sorted, and a hand-picked order is only added to.
void ListIndexEditor::insert(const Lines& section, std::string_view title, const std::string& text)
{
    const auto keyOf = [](const ListLine* line) { return lowercased(line->title); };
    const auto key = lowercased(title);
    const auto& lines = section.all;
    const auto next = section.sortedByTitle ? std::ranges::upper_bound(lines, key, std::less(), keyOf) : lines.end();
    m_insertions.emplace(std::pair(next == lines.end() ? lines.back()->end : (*next)->begin, key), text);
}

bool ListIndexEditor::addPage(const Page& page)
{
    const auto& models = m_pageLines.all.empty() ? m_folderLines : m_pageLines;
    if (models.all.empty())
        return false;
    const auto type = oneLine(page.type.value_or("Other"));
    const auto section = m_pageLinesByHeading.find(type);
    const bool hasSection = section != m_pageLinesByHeading.end();
    const auto& neighbours = hasSection ? section->second : models;
    const auto& model = *neighbours.all.back();
    const auto text = lineLike(model, page.title, page.path, page.description);
    if (hasSection || model.heading.empty()) {
        insert(neighbours, page.title, text);
    } else {
        // Under any heading that is there, the line would claim something about the page.
        const auto hashes = model.heading.substr(0, model.heading.find_first_not_of('#'));
        m_newSections[hashes + ' ' + type].emplace(lowercased(page.title), text);
    }
    return true;
}

bool ListIndexEditor::addFolder(const std::string& indexPath)
{
    if (m_folderLines.all.empty())
        return false;
    const auto& model = *m_folderLines.all.back();
    const auto& section = m_folderLinesByHeading.at(model.heading);
    const std::string folder(parentOf(indexPath));
    const auto title = std::string(nameOf(folder)) + (model.title.ends_with('/') ? "/" : "");
    insert(section, title, lineLike(model, title, model.target.ends_with('/') ? folder + '/' : indexPath, {}));
    return true;
}

std::string ListIndexEditor::result() const
{
    const std::string_view bytes = m_index.file->bytes;
    std::string text;
    std::size_t at = 0;
    auto removal = m_removals.begin();
    const auto copyUpTo = [&](std::size_t end) {
        for (; removal != m_removals.end() && removal->second <= end; ++removal) {
            text += bytes.substr(at, removal->first - at);
            at = removal->second;
        }
        text += bytes.substr(at, end - at);
        at = end;
    };
    const auto endLine = [&] { text += withoutBom(text).empty() || text.ends_with('\n') ? "" : m_ending; };
    for (const auto& [place, line] : m_insertions) {
        copyUpTo(place.first);
        endLine();
        text += line;
    }
    copyUpTo(bytes.size());
    for (const auto& [heading, lines] : m_newSections) {
        endLine();
        text += (text.ends_with(m_ending + m_ending) ? "" : m_ending) + heading + m_ending + m_ending;
        for (const auto& line : lines)
            text += line.second;
    }
    return text;
}

} // namespace bindery::wiki
