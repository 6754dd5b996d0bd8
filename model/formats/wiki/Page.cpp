#include "model/formats/wiki/Page.h"

#include "model/formats/wiki/Fences.h"
#include "model/formats/wiki/FieldRules.h"
#include "model/formats/wiki/HiddenBlock.h"
#include "model/formats/wiki/TemplateCode.h"
#include "model/io/Paths.h"

#include <algorithm>

namespace bindery::wiki {
namespace {

Page namedPage(std::string path, std::string_view bundle)
{
    Page page;
    const auto relative = pathBelow(bundle, path).value_or(path);
    page.stem = relative.substr(0, relative.rfind('.'));
    page.path = std::move(path);
    return page;
}

std::vector<std::string> textsOf(const Yaml& yaml, std::string_view key)
{
    std::vector<std::string> texts;
    const auto* value = yaml.find(yaml.root(), key);
    if (value != nullptr && value->isScalar() && !value->isNull())
        texts.push_back(value->text);
    if (value == nullptr || !value->isSequence())
        return texts;
    texts.reserve(value->children.size());
    for (const auto child : value->children) {
        // Aliases could repeat one huge value thousands of times.
        constexpr std::size_t longest = 1024;
        if (yaml.node(child).isScalar())
            texts.push_back(yaml.node(child).text.substr(0, longest));
    }
    return texts;
}

void readFields(Page& page, const Yaml& yaml, Dialect dialect, std::string_view brokenText)
{
    const auto field = [&](std::string_view key) -> std::optional<std::string> {
        if (!brokenText.empty() && (key == "id" || key == "title" || yaml.find(yaml.root(), key) == nullptr))
            return rawField(brokenText, key);
        const auto text = yaml.textOf(yaml.root(), key);
        return text ? std::optional(std::string(*text)) : std::nullopt;
    };
    if (dialect != Dialect::Pk)
        page.id = page.stem;
    else if (auto id = field("id"))
        page.id = std::move(*id);
    else
        page.id = fromUtf8Lossy(page.pathId()).toStdString();
    if (auto title = field("title"))
        page.title = std::move(*title);
    else
        page.title = dialect == Dialect::Pk ? std::string_view(page.id) : nameOf(page.stem);
    page.description = field("description").value_or("");
    page.type = field("type");
    if (const auto* type = yaml.find(yaml.root(), "type"); type != nullptr && !type->isScalar())
        page.type = yaml.flattened(*type, 80);
    page.tags = textsOf(yaml, "tags");
    page.aliases = textsOf(yaml, "aliases");
    if (auto name = page.keeper->nameField.empty() ? std::nullopt : field(page.keeper->nameField))
        page.aliases.push_back(std::move(*name));
}

/// Logseq spells a page's name in that of its file, unless one of the "key:: value" lines that open it gives another.
void readOutlineFields(Page& page, std::string_view body)
{
    if (page.title == nameOf(page.stem))
        page.title = percentDecoded(replaced(page.title, "___", "/"));
    for (std::size_t at = 0; at < body.size(); at = nextLineStart(body, at)) {
        auto line = lineAt(body, at);
        line.remove_prefix(at == 0 ? textStartOf(line) : line.size() - trimmedStart(line).size());
        const auto colons = line.find("::");
        if (colons == std::string_view::npos || line.starts_with("- "))
            break;
        const auto key = line.substr(0, colons);
        const auto value = trimmed(line.substr(colons + 2));
        if (key == "title")
            page.title = value;
        if (key != "alias" && key != "tags")
            continue;
        for (const auto item : split(value, ','))
            (key == "alias" ? page.aliases : page.tags)
                .emplace_back(trimmed(replaced(replaced(item, "[[", ""), "]]", "")));
    }
}

void readBody(Page& page, const Parts& parts, std::string_view bytes)
{
    const auto& keeper = *page.keeper;
    if (auto links = parts.body.empty() ? std::vector<Link>() : findLinks(bytes, parts.bodyOffset, keeper))
        page.links = std::move(*links);
    else if (!page.fault)
        page.fault = Fault{Cause::LinkLimit, parts.bodyOffset};
    page.bodyBytes = parts.body.size();
    page.bodyHash = hashOfBody(parts.body);
    if (!keeper.hasNoteSyntax)
        return;
    if (parts.yaml)
        std::ranges::move(findPropertyLinks(bytes, {parts.yamlOffset, parts.yamlOffset + parts.yaml->size()}, keeper),
                          std::back_inserter(page.links));
    if (keeper.checksAnchors && !parts.body.empty())
        page.anchors = findAnchors(bytes, parts.bodyOffset, keeper);
    if (keeper.isOutliner)
        readOutlineFields(page, parts.body);
    if (page.bodyBytes >= tellingBodyBytes)
        page.sketch = TextSketch(parts.body);
}

std::optional<Fault> checkYaml(const Page& page, const Yaml& yaml, Dialect dialect)
{
    if (const auto& fault = yaml.fault())
        return faultOf(*fault);
    const auto* root = yaml.root();
    // Between two horizontal rules, a note has text and not frontmatter.
    if (root != nullptr && !root->isMapping() && !(root->plain && root->text.empty()) && dialect != Dialect::Markdown)
        return Fault{Cause::NotAMapping, yaml.beginOf(*root)};
    if (dialect == Dialect::Pk)
        return checkPkFields(yaml, page.id, PkVersion::V19);
    return dialect == Dialect::Markdown ? std::nullopt : checkOkfYaml(yaml);
}

bool isCover(Cause cause)
{
    return cause == Cause::LateFence || cause == Cause::FencedFrontmatter || cause == Cause::StrayLine;
}

/// A page that seems to have no frontmatter may have a block that something hides.
void explainMissingFrontmatter(Parts& parts, std::string_view bytes, Dialect dialect)
{
    if (parts.yaml || (parts.fault && parts.fault->cause != Cause::NoFrontmatter))
        return;
    if (const auto block = findHiddenBlock(bytes, dialect))
        parts.fault = Fault{block->cause, block->offset, {}, std::string(lineAt(block->stray, 0).substr(0, 500))};
}

/// An OKF reader takes such a page for one without frontmatter, and carries on.
bool merelyHidesFrontmatter(Cause cause, Dialect dialect)
{
    return dialect != Dialect::Pk && (cause == Cause::ByteOrderMark || cause == Cause::NoFrontmatter || isCover(cause));
}

bool isLimit(Cause cause)
{
    return cause == Cause::FrontmatterLimit || cause == Cause::NestingLimit || cause == Cause::AliasLimit
           || cause == Cause::LinkLimit;
}

void judge(Page& page, const Parts& parts, const Yaml& yaml, Dialect dialect)
{
    const bool hidden = parts.fault && merelyHidesFrontmatter(parts.fault->cause, dialect);
    if (hidden && (dialect != Dialect::OkfDraft || parts.fault->cause != Cause::NoFrontmatter))
        page.remarks.push_back(*parts.fault);
    if (!hidden)
        page.fault = parts.fault ? parts.fault : checkYaml(page, yaml, dialect);
    if (dialect == Dialect::Markdown && !parts.fault && page.fault && !isLimit(page.fault->cause)
        && isTemplate(page.path, parts.yaml.value_or(""))) {
        page.remarks.push_back({Cause::Template, page.fault->offset});
        page.fault.reset();
    }
    if (firstInvalidUtf8(nameOf(page.path))) {
        if (dialect == Dialect::Pk)
            page.fault = Fault{Cause::NameEncoding};
        else
            page.remarks.push_back({Cause::NameEncoding});
    }

    const bool typed = page.type && !trimmed(*page.type).empty();
    page.isConcept = dialect == Dialect::OkfDraft ? typed : dialect == Dialect::Pk || parts.yaml.has_value();
    if (page.fault || hidden || yaml.fault())
        return;
    if (!typed && (dialect == Dialect::Pk || dialect == Dialect::Okf))
        page.remarks.push_back({Cause::NoType});
    if (dialect == Dialect::Pk)
        page.droppedByPk18 = checkPkFields(yaml, page.id, PkVersion::V18).has_value();
    else if (page.isConcept)
        std::ranges::move(okfRemarks(yaml, dialect), std::back_inserter(page.remarks));
    if (const auto* repeat = page.keeper->rejectsRepeatedKeys ? page.findRemark(Cause::RepeatedKey) : nullptr) {
        page.fault = *repeat;
        page.remarks.clear();
    }
}

/// A page about frontmatter may open with an example, so the block must name the same page.
bool opensWithFencedTwin(const Parts& parts)
{
    const bool isFenced = parts.yaml && (parts.body.starts_with("```") || parts.body.starts_with("~~~"));
    const auto block = isFenced ? findHiddenBlock(parts.body, Dialect::Markdown) : std::nullopt;
    return block && std::ranges::any_of(std::array{"id", "title"}, [&](std::string_view key) {
               const auto value = rawField(block->yaml, key);
               return value && value == rawField(*parts.yaml, key);
           });
}

void findMergeDamage(Page& page, const Parts& parts, std::string_view bytes, Dialect dialect)
{
    if (const auto markers = findConflictMarkers(bytes)) {
        const bool breaksFrontmatter = !parts.yaml || *markers < parts.bodyOffset;
        if (page.fault && breaksFrontmatter)
            page.fault = Fault{Cause::ConflictMarkers, *markers};
        else
            page.remarks.push_back({Cause::ConflictMarkers, *markers});
    }
    if (parts.yaml && opensWithFrontmatter(parts.body)
        && splitPage(parts.body, dialect).yaml.value_or("").contains(':'))
        page.remarks.push_back({Cause::SecondFrontmatter, parts.bodyOffset});
    else if (opensWithFencedTwin(parts))
        page.remarks.push_back({Cause::FencedSecondFrontmatter, parts.bodyOffset});
}

} // namespace

const Fault* Page::findRemark(Cause cause) const
{
    const auto found = std::ranges::find(remarks, cause, &Fault::cause);
    return found == remarks.end() ? nullptr : &*found;
}

const Fault* Page::findCover() const
{
    if (fault)
        return isCover(fault->cause) ? &*fault : nullptr;
    const auto found = std::ranges::find_if(remarks, isCover, &Fault::cause);
    return found == remarks.end() ? nullptr : &*found;
}

std::string_view Page::pathId() const
{
    std::string_view name = stem;
    while (name.ends_with(".md"))
        name.remove_suffix(3);
    return name;
}

Page readPage(std::string path, std::string_view bundle, std::string_view bytes, Dialect dialect, const Keeper& keeper)
{
    auto page = namedPage(std::move(path), bundle);
    page.keeper = &keeper;
    auto parts = splitPage(bytes, dialect);
    explainMissingFrontmatter(parts, bytes, dialect);
    const Yaml yaml(parts.yaml.value_or(""), parts.yamlOffset);
    const bool broken =
        yaml.fault() || (!parts.yaml && parts.fault && !merelyHidesFrontmatter(parts.fault->cause, dialect));
    readFields(page, yaml, dialect, broken ? bytes : std::string_view());
    judge(page, parts, yaml, dialect);
    // Some editors and site generators read past the mark, and others then see no frontmatter.
    if (dialect == Dialect::Markdown && parts.yaml && !page.fault && bytes.starts_with(byteOrderMark))
        page.remarks.push_back({Cause::ByteOrderMark});
    findMergeDamage(page, parts, bytes, dialect);
    readBody(page, parts, bytes);

    page.state = ItemState::Ok;
    if (page.fault) {
        page.state = isLimit(page.fault->cause) ? ItemState::Unmeasured : ItemState::Failed;
        page.fault->position = positionOf(bytes, page.fault->offset);
    }
    for (auto& remark : page.remarks)
        remark.position = positionOf(bytes, remark.offset);
    page.bytes = bytes.size();
    page.hash = ContentHash::of(bytes);
    return page;
}

Page unreadablePage(std::string path, std::string_view bundle, const QString& cause)
{
    auto page = namedPage(std::move(path), bundle);
    page.id = page.title = page.stem;
    page.fault = Fault{.cause = Cause::Unreadable, .detail = cause.toStdString()};
    return page;
}

ContentHash hashOfBody(std::string_view body)
{
    body.remove_prefix(std::min(body.find_first_not_of("\r\n"), body.size()));
    return body.contains('\r') ? ContentHash::of(replaced(body, "\r\n", "\n")) : ContentHash::of(body);
}

} // namespace bindery::wiki
