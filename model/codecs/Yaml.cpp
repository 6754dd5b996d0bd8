#include "model/codecs/Yaml.h"

#include "model/Tr.h"
#include "model/io/Limits.h"
#include "model/io/Text.h"

#include <QScopeGuard>

#include <yaml.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>
#include <map>
#include <set>

namespace bindery {
namespace {

using NodeKind = YamlNode::Kind;
using Problem = YamlFault::Kind;

constexpr std::size_t usualNodes = 48;
constexpr std::string_view unknownAlias = "“*” starts an alias, and nothing has that name";

std::string_view viewOf(const void* text)
{
    return text == nullptr ? std::string_view() : static_cast<const char*>(text);
}

bool isAnyOf(std::string_view text, std::initializer_list<std::string_view> words)
{
    return std::ranges::count(words, text) > 0;
}

std::string_view withoutSign(std::string_view text)
{
    return text.starts_with('+') || text.starts_with('-') ? text.substr(1) : text;
}

bool isFloat(std::string_view text)
{
    text = withoutSign(text);
    if (isAnyOf(text, {".inf", ".Inf", ".INF", ".nan", ".NaN", ".NAN"}))
        return true;
    if (text.empty() || (!isDigits(text.substr(0, 1)) && text.front() != '.') || (isDigits(text) && text[0] == '0'))
        return false;
    double value = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    return error == std::errc() && end == text.end();
}

bool isTooWideInteger(std::string_view text)
{
    constexpr std::size_t shortest = 19;
    const auto magnitude = text.size() >= shortest ? integerMagnitude(text) : std::nullopt;
    return magnitude && *magnitude > (text.starts_with('-') ? WideUnsigned{1} << 63U : WideUnsigned{UINT64_MAX});
}

/// A no-break space in an indent, or after a key or dash. Text copied from a web page has them, and they look right.
std::optional<std::size_t> findFalseSpace(std::string_view text)
{
    for (const auto line : linesOf(text)) {
        const auto at = line.find("\u00A0");
        const auto before = trimmedStart(line.substr(0, at));
        const bool followsKey = before.ends_with(':') && !before.contains(' ');
        if (at != std::string_view::npos && (before.empty() || before == "-" || followsKey))
            return static_cast<std::size_t>(line.data() - text.data()) + at;
    }
    return std::nullopt;
}

/// libyaml compares each %TAG directive with all before it, and copies its prefix into every tag that uses it.
std::optional<std::size_t> findExcessTagDirective(std::string_view text)
{
    constexpr std::size_t mostBytes = 2048;
    constexpr std::string_view directive = "%TAG";
    std::size_t bytes = 0;
    for (auto at = text.find(directive); at != std::string_view::npos; at = text.find(directive, at + 1)) {
        // A directive starts a line, and YAML 1.1 has line breaks outside ASCII too.
        if (at > 0 && text[at - 1] >= ' ' && text[at - 1] <= '~')
            continue;
        bytes += nextLineStart(text, at) - at;
        if (bytes > mostBytes)
            return at;
    }
    return std::nullopt;
}

bool isAscii(std::string_view text)
{
    // Without an early exit, the loop takes eight bytes at a time.
    std::uint64_t bits = 0;
    for (std::uint64_t word = 0; text.size() >= sizeof word; text.remove_prefix(sizeof word)) {
        std::memcpy(&word, text.data(), sizeof word);
        bits |= word;
    }
    for (const char c : text)
        bits |= static_cast<unsigned char>(c);
    return (bits & 0x8080'8080'8080'8080U) == 0;
}

/// Turns libyaml's marks, which count characters, into byte offsets. Each call costs the distance from the last one.
class ByteCursor
{
public:
    explicit ByteCursor(std::string_view text)
        : m_text(text)
        , m_isAscii(isAscii(text))
    {
    }

    std::size_t operator()(const yaml_mark_t& mark)
    {
        if (m_isAscii)
            return std::min(mark.index, m_text.size());
        for (; m_character < mark.index && m_byte < m_text.size(); ++m_character) {
            for (++m_byte; isInsideCharacter();)
                ++m_byte;
        }
        for (; m_character > mark.index; --m_character) {
            for (--m_byte; m_byte > 0 && isInsideCharacter();)
                --m_byte;
        }
        return m_byte;
    }

private:
    bool isInsideCharacter() const
    {
        return m_byte < m_text.size() && (static_cast<unsigned char>(m_text[m_byte]) & 0xC0U) == 0x80U;
    }

    std::string_view m_text;
    bool m_isAscii;
    std::size_t m_character = 0;
    std::size_t m_byte = 0;
};

} // namespace

std::optional<WideUnsigned> integerMagnitude(std::string_view text)
{
    text = withoutSign(text);
    int base = 10;
    if (text.size() > 1 && text.front() == '0') {
        // Any other leading zero makes it text.
        const auto prefix = std::string_view("xob").find(text[1]);
        if (prefix == std::string_view::npos)
            return std::nullopt;
        base = std::array{16, 8, 2}.at(prefix);
        text.remove_prefix(2);
    }
    WideUnsigned value = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value, base);
    return error == std::errc() && end == text.end() ? std::optional(value) : std::nullopt;
}

bool YamlNode::isNull() const
{
    return plain && isAnyOf(text, {"", "~", "null", "Null", "NULL"});
}

bool YamlNode::isString() const
{
    if (!plain)
        return isScalar();
    return !isNull() && !isAnyOf(text, {"true", "True", "TRUE", "false", "False", "FALSE"}) && !integerMagnitude(text)
           && !isFloat(text);
}

/// Turns libyaml's events into nodes.
class Yaml::Builder
{
public:
    explicit Builder(Yaml& yaml)
        : m_yaml(yaml)
        , m_nodes(yaml.m_nodes)
        , m_offsetOf(yaml.m_text)
    {
        m_open.reserve(4);
    }

    void run()
    {
        if (const auto directive = findExcessTagDirective(m_yaml.m_text))
            return fail(Problem::Syntax, *directive, Tr::tr("it has too many %TAG directives").toStdString());
        yaml_parser_t parser;
        if (yaml_parser_initialize(&parser) == 0)
            throw std::bad_alloc();
        const auto cleanUp = qScopeGuard([&] { yaml_parser_delete(&parser); });
        yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(m_yaml.m_text.data()),
                                     m_yaml.m_text.size());
        for (bool more = true; more && !m_yaml.m_fault;) {
            yaml_event_t event;
            if (yaml_parser_parse(&parser, &event) == 0)
                return explain(parser);
            more = event.type != YAML_STREAM_END_EVENT;
            take(event);
            yaml_event_delete(&event);
        }
    }

private:
    void take(const yaml_event_t& event)
    {
        switch (event.type) {
        case YAML_SCALAR_EVENT:
            return addScalar(event);
        case YAML_ALIAS_EVENT:
            return addAlias(event);
        case YAML_SEQUENCE_START_EVENT:
            return open(
                add(NodeKind::Sequence, event, event.data.sequence_start.anchor, event.data.sequence_start.tag));
        case YAML_MAPPING_START_EVENT:
            return open(add(NodeKind::Mapping, event, event.data.mapping_start.anchor, event.data.mapping_start.tag));
        case YAML_SEQUENCE_END_EVENT:
        case YAML_MAPPING_END_EVENT:
            return close(event);
        case YAML_DOCUMENT_START_EVENT:
            if (!m_nodes.empty())
                fail(Problem::Syntax, m_offsetOf(event.start_mark), "found a second document");
            return;
        default:
            return;
        }
    }

    std::uint32_t add(NodeKind kind, const yaml_event_t& event, const void* anchor, const void* tag)
    {
        const auto index = static_cast<std::uint32_t>(m_nodes.size());
        auto& node = m_nodes.emplace_back();
        node.kind = kind;
        node.expandedBytes = sizeof(YamlNode);
        node.begin = m_offsetOf(event.start_mark);
        node.end = m_offsetOf(event.end_mark);
        if (viewOf(tag).size() > 1 && viewOf(tag).starts_with('!'))
            node.firstTagged = node.firstIrregular = index;
        if (anchor != nullptr)
            m_anchors[std::string(viewOf(anchor))] = index;
        if (!m_open.empty())
            m_nodes[m_open.back()].children.push_back(index);
        return index;
    }

    void addScalar(const yaml_event_t& event)
    {
        const auto& scalar = event.data.scalar;
        const auto index = add(NodeKind::Scalar, event, scalar.anchor, scalar.tag);
        auto& node = m_nodes[index];
        node.text.append(reinterpret_cast<const char*>(scalar.value), scalar.length);
        node.expandedBytes += scalar.length;
        node.plain = scalar.style == YAML_PLAIN_SCALAR_STYLE && viewOf(scalar.tag) != YAML_STR_TAG;
        if (node.plain && isTooWideInteger(node.text))
            node.firstIrregular = index;
        finish(index);
    }

    void addAlias(const yaml_event_t& event)
    {
        const auto anchor = m_anchors.find(viewOf(event.data.alias.anchor));
        if (anchor == m_anchors.end())
            return fail(Problem::Syntax, m_offsetOf(event.start_mark), unknownAlias);
        // An alias inside its own anchor expands for ever.
        if (std::ranges::count(m_open, anchor->second) > 0)
            return fail(Problem::AliasLimit, m_offsetOf(event.start_mark));
        const auto index = add(NodeKind::Alias, event, nullptr, nullptr);
        m_nodes[index].children = {anchor->second};
        m_nodes[index].expansions = 1;
        inherit(m_nodes[index], m_nodes[anchor->second]);
        m_expansions += m_nodes[index].expansions;
        m_expandedBytes += m_nodes[index].expandedBytes;
        if (m_expansions > limits::aliasExpansions || m_expandedBytes > limits::aliasBytes)
            return fail(Problem::AliasLimit, m_offsetOf(event.start_mark));
        if (m_open.size() + m_nodes[index].height > limits::nesting)
            return fail(Problem::NestingLimit, m_offsetOf(event.start_mark));
        finish(index);
    }

    void open(std::uint32_t index)
    {
        constexpr std::size_t usualChildren = 8;
        m_nodes[index].children.reserve(m_open.empty() ? usualNodes : usualChildren);
        m_open.push_back(index);
        if (m_open.size() > limits::nesting)
            fail(Problem::NestingLimit, m_nodes[index].begin);
    }

    void close(const yaml_event_t& event)
    {
        const auto index = m_open.back();
        m_open.pop_back();
        auto& node = m_nodes[index];
        const bool isBlock = event.start_mark.index == event.end_mark.index && !node.children.empty();
        node.end = isBlock ? m_nodes[node.children.back()].end : m_offsetOf(event.end_mark);
        ++node.height;
        if (node.isMapping() && !m_open.empty())
            node.firstIrregular = std::min(node.firstIrregular, firstRepeatedKey(node));
        finish(index);
    }

    std::uint32_t firstRepeatedKey(const YamlNode& mapping) const
    {
        // One or two keys are the rule in a nested mapping, and need no table.
        const auto& children = mapping.children;
        if (children.size() <= 2
            || (children.size() == 4 && m_yaml.node(children[0]).text != m_yaml.node(children[2]).text))
            return YamlNode::none;
        std::set<std::pair<std::string_view, bool>> seen;
        for (std::size_t at = 0; at < mapping.children.size(); at += 2) {
            const auto& key = m_yaml.node(mapping.children[at]);
            if (key.isScalar() && !seen.emplace(key.text, key.isString()).second)
                return mapping.children[at];
        }
        return YamlNode::none;
    }

    void finish(std::uint32_t index)
    {
        if (!m_open.empty())
            inherit(m_nodes[m_open.back()], m_nodes[index]);
    }

    static void inherit(YamlNode& parent, const YamlNode& child)
    {
        parent.firstTagged = std::min(parent.firstTagged, child.firstTagged);
        parent.firstIrregular = std::min(parent.firstIrregular, child.firstIrregular);
        parent.expansions += child.expansions;
        parent.expandedBytes += child.expandedBytes;
        parent.height = std::max(parent.height, child.height);
    }

    void explain(const yaml_parser_t& parser)
    {
        const auto problem = viewOf(parser.problem);
        if (parser.error == YAML_READER_ERROR) {
            m_yaml.m_fault =
                YamlFault{Problem::Syntax, m_yaml.m_offset + parser.problem_offset, {}, std::string(problem)};
            return;
        }
        const auto text = m_yaml.m_text;
        const auto at = m_offsetOf(parser.problem_mark);
        const auto before = text.substr(0, at).substr(lineStart(text, at));
        if (viewOf(parser.context).contains("quoted scalar") && problem.starts_with("found unexpected"))
            return fail(Problem::UnclosedQuote, m_offsetOf(parser.context_mark));
        // An unclosed quote runs on to the next one, and the error then shows lines later.
        if (!m_nodes.empty() && isRunawayQuote(m_nodes.back(), at))
            return fail(Problem::UnclosedQuote, m_nodes.back().begin);
        if (text.substr(at).starts_with('\t') && trimmed(before).empty())
            return fail(Problem::TabIndent, at);
        if (problem.starts_with("mapping values are not allowed") && before.contains(": ")) {
            m_yaml.m_fault = YamlFault{Problem::UnquotedColon, m_yaml.m_offset + at,
                                       std::string(trimmed(before.substr(0, before.find(": "))))};
            return;
        }
        if (const auto space = findFalseSpace(text.substr(0, nextLineStart(text, at)))) {
            m_yaml.m_fault = YamlFault{Problem::Syntax,
                                       m_yaml.m_offset + *space,
                                       {},
                                       Tr::tr("this is a no-break space, where an ordinary one belongs").toStdString()};
            return;
        }
        if (viewOf(parser.context).contains("scanning an alias"))
            return fail(Problem::Syntax, m_offsetOf(parser.context_mark), unknownAlias);
        if (const auto* bracket = unclosedBracket(); bracket != nullptr && parser.error == YAML_PARSER_ERROR)
            return fail(Problem::UnclosedBracket, bracket->begin);
        const bool contextIsThePlace = viewOf(parser.context).contains("simple key") || at == text.size();
        fail(Problem::Syntax, contextIsThePlace ? m_offsetOf(parser.context_mark) : at, problem);
    }

    /// Such a list swallows the lines after it, and libyaml then blames one of those.
    const YamlNode* unclosedBracket() const
    {
        for (const auto index : m_open) {
            const auto written = m_yaml.m_text.substr(m_nodes[index].begin);
            if (!written.starts_with('[') && !written.starts_with('{'))
                continue;
            // A bracket in a comment, as in "[#tag]", closes nothing.
            const auto lines = linesOf(written);
            const bool closes = std::ranges::any_of(lines, [&](std::string_view line) {
                const bool belongs = line.data() == written.data() || line.find_first_of(" ]}") == 0;
                return belongs && line.substr(0, line.find('#')).find_first_of("]}") != std::string_view::npos;
            });
            return closes ? nullptr : &m_nodes[index];
        }
        return nullptr;
    }

    bool isRunawayQuote(const YamlNode& node, std::size_t problemAt) const
    {
        if (!node.isScalar())
            return false;
        const auto written = m_yaml.m_text.substr(node.begin, node.end - node.begin);
        return node.end == problemAt && written.contains('\n')
               && (written.starts_with('"') || written.starts_with('\''));
    }

    void fail(Problem problem, std::size_t at, std::string_view detail = {})
    {
        m_yaml.m_fault = YamlFault{problem, m_yaml.m_offset + at, {}, std::string(detail)};
    }

    Yaml& m_yaml;
    std::vector<YamlNode>& m_nodes;
    ByteCursor m_offsetOf;
    std::vector<std::uint32_t> m_open;
    std::map<std::string, std::uint32_t, std::less<>> m_anchors;
    std::size_t m_expansions = 0;
    std::size_t m_expandedBytes = 0;
};

Yaml::Yaml(std::string_view text, std::size_t offset)
    : m_text(text)
    , m_offset(offset)
{
    if (text.size() > limits::frontmatterBytes) {
        m_fault = YamlFault{Problem::SizeLimit, offset};
    } else if (!text.empty()) {
        m_nodes.reserve(usualNodes);
        Builder(*this).run();
    }
}

const YamlNode& Yaml::node(std::uint32_t index) const
{
    const auto& found = m_nodes[index];
    return found.kind == NodeKind::Alias ? m_nodes[found.children.front()] : found;
}

std::vector<YamlEntry> Yaml::entries(const YamlNode* mapping) const
{
    std::vector<YamlEntry> found;
    if (mapping == nullptr || !mapping->isMapping())
        return found;
    const auto& children = mapping->children;
    found.reserve(children.size() / 2);
    for (std::size_t at = 0; at + 1 < children.size(); at += 2)
        found.push_back({node(children[at]), node(children[at + 1]), m_nodes[children[at + 1]]});
    return found;
}

const YamlNode* Yaml::find(const YamlNode* mapping, std::string_view key) const
{
    if (mapping == nullptr || !mapping->isMapping())
        return nullptr;
    for (auto pair = mapping->children.size() / 2; pair-- > 0;) {
        if (node(mapping->children[pair * 2]).text == key)
            return &node(mapping->children[(pair * 2) + 1]);
    }
    return nullptr;
}

std::optional<std::string_view> Yaml::textOf(const YamlNode* mapping, std::string_view key) const
{
    const auto* value = find(mapping, key);
    if (value == nullptr || !value->isScalar() || value->isNull())
        return std::nullopt;
    return value->text;
}

std::string Yaml::flattened(const YamlNode& node, std::size_t limit) const
{
    std::string out;
    flatten(node, limit, out);
    return out;
}

// NOLINTNEXTLINE(misc-no-recursion): the builder bounds the depth, aliases included.
void Yaml::flatten(const YamlNode& node, std::size_t limit, std::string& out) const
{
    if (node.isScalar()) {
        out += std::string_view(node.text).substr(0, limit);
        return;
    }
    out += node.isMapping() ? '{' : '[';
    for (std::size_t at = 0; at < node.children.size() && out.size() < limit; ++at) {
        if (at > 0)
            out += node.isMapping() && at % 2 == 1 ? ": " : ", ";
        flatten(this->node(node.children[at]), limit, out);
    }
    out += node.isMapping() ? '}' : ']';
}

} // namespace bindery
