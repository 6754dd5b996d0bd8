#include "repair/formats/wiki/Retargeting.h"

#include "model/io/Paths.h"

#include <filesystem>
#include <map>

namespace bindery::wiki {
namespace {

/// Only what would end a Markdown link, or be read as something else.
std::string escapedForLink(std::string_view text, bool isInAngleBrackets)
{
    std::string escaped;
    for (const char c : text) {
        if (std::string_view(isInAngleBrackets ? "%<>#?" : "% ()<>#?").contains(c))
            escaped += QStringLiteral("%%1").arg(QString::number(c, 16).toUpper()).toStdString();
        else
            escaped += c;
    }
    return escaped;
}

/// As GitHub and Dendron make an anchor of a heading.
std::string slugOf(std::string_view heading)
{
    auto slug = fromUtf8Lossy(lowercased(heading));
    slug.removeIf([](QChar c) { return !c.isLetterOrNumber() && !c.isMark() && c != ' ' && c != '-' && c != '_'; });
    return slug.replace(' ', '-').toStdString();
}

/// Obsidian leaves out what a link cannot hold.
std::string linkableText(std::string_view heading)
{
    auto text = fromUtf8Lossy(heading);
    for (const QChar c : QStringLiteral("#|^[]\\"))
        text.replace(c, ' ');
    return text.simplified().toStdString();
}

/// One link, as it is spelt in its page.
struct Written {
    const Scan& scan;
    const Page& page;
    const Link& link;
    std::string_view target;
    bool isInAngleBrackets;

    std::string withPart(std::string_view part, const std::string& replacement) const
    {
        return std::string(target).replace(static_cast<std::size_t>(part.data() - target.data()), part.size(),
                                           replacement);
    }
};

std::optional<std::string> withHeading(const Written& written, const Page& lacking, const std::string& heading)
{
    const auto& keeper = *written.scan.keeper;
    const auto old = written.scan.links().missingAnchorOf(lacking, written.target, written.link.syntax);
    if (!old)
        return std::nullopt;
    const auto text = plainTextOf(heading, keeper);
    auto anchor = slugOf(text);
    if (written.link.syntax == LinkSyntax::Wiki && !keeper.labelComesFirst)
        anchor = linkableText(heading.contains('[') ? text : heading);
    else if (written.link.syntax != LinkSyntax::Wiki && (keeper.breaksLines || old->contains("%20")))
        anchor = escapedForLink(linkableText(text), written.isInAngleBrackets);
    const bool leadsThere =
        !anchor.empty() && lineOfAnchor(lacking.anchors, unescapedPart(anchor, written.link.syntax));
    return leadsThere ? std::optional(written.withPart(*old, anchor)) : std::nullopt;
}

/// The ways to name a file, beginning with the one that is most like the old name.
std::vector<std::string> namesFor(const Written& written, std::string_view old, const std::string& path)
{
    const auto whole = std::string(pathBelow(written.scan.bundle, path).value_or(path));
    const auto relative =
        std::filesystem::path('/' + path).lexically_relative('/' + std::string(parentOf(written.page.path))).string();
    std::vector<std::string> names{old.starts_with("./") && !relative.starts_with("..") ? "./" + relative : relative};
    if (old.starts_with('/'))
        names.insert(names.begin(), '/' + whole);
    else if (written.link.syntax == LinkSyntax::Wiki && !old.starts_with('.'))
        names.insert(names.begin(), whole);
    if (written.link.syntax == LinkSyntax::Wiki && !old.contains('/'))
        names.insert(names.begin(), std::string(nameOf(path)));
    const bool leavesOutExtension =
        !old.ends_with(".md") && (written.link.syntax == LinkSyntax::Wiki || written.scan.dialect == Dialect::Markdown);
    for (auto& name : names) {
        name = leavesOutExtension ? withoutMd(name) : name;
        name = written.link.syntax == LinkSyntax::Wiki ? name : escapedForLink(name, written.isInAngleBrackets);
    }
    return names;
}

std::optional<std::string> withFile(const Written& written, const std::string& path)
{
    const auto& links = written.scan.links();
    const auto old = TargetParts::of(written.target, written.link.syntax, *written.scan.keeper).name;
    for (const auto& name : namesFor(written, old, path)) {
        const auto found = links.resolve(written.page.path, name, written.link.syntax);
        const bool leadsThere = (found.kind == Destination::Kind::Page || found.kind == Destination::Kind::File)
                                && links.pathOf(found) == path;
        if (leadsThere && (written.link.syntax != LinkSyntax::Wiki || name.find_first_of("#|[]") == std::string::npos))
            return written.withPart(old, name);
    }
    return std::nullopt;
}

} // namespace

std::optional<std::string> retargeted(const Scan& scan, const Page& page, std::string_view bytes, std::size_t place,
                                      const std::string& meant)
{
    const auto* lacking = scan.missingTargets.all().at(place).page;
    // By where it starts. Several links can share one definition.
    std::map<std::size_t, std::pair<Span, std::string>> edits;
    for (const auto& link : page.links) {
        if (scan.missingTargets.missedBy(page.path, link) != place)
            continue;
        const auto span = spellingOf(link, bytes);
        if (!span)
            return std::nullopt;
        const Written written{scan, page, link, span->in(bytes), span->begin > 0 && bytes[span->begin - 1] == '<'};
        auto target = lacking != nullptr ? withHeading(written, *lacking, meant) : withFile(written, meant);
        if (!target)
            return std::nullopt;
        edits.try_emplace(span->begin, *span, std::move(*target));
    }
    std::string edited;
    std::size_t done = 0;
    for (const auto& [begin, edit] : edits) {
        if (begin < done)
            return std::nullopt;
        edited.append(bytes.substr(done, begin - done)).append(edit.second);
        done = edit.first.end;
    }
    return edited.append(bytes.substr(done));
}

} // namespace bindery::wiki
