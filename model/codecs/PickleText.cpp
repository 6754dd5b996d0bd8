#include "model/codecs/PickleText.h"

#include "model/codecs/JsonText.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace bindery::pickle {
namespace {

using Kind = Node::Kind;

constexpr std::size_t deepest = 64;
constexpr std::string_view ellipsis = "\"…\"";

std::string hexOf(std::string_view bytes)
{
    return "\"0x" + QByteArray(bytes.begin(), std::ssize(bytes)).toHex().toStdString() + '"';
}

struct ScalarText {
    std::string operator()(std::monostate /*none*/) const { return "null"; }
    std::string operator()(bool value) const { return value ? "true" : "false"; }
    std::string operator()(std::int64_t value) const { return std::to_string(value); }
    std::string operator()(double value) const
    {
        return std::isfinite(value) ? json::realOf(value) : json::quoted(QString::number(value).toStdString());
    }
    std::string operator()(Text text) const { return json::quotedLossy(text.utf8.substr(0, mostBytes)); }
    std::string operator()(Bytes value) const { return hexOf(value.bytes.substr(0, mostBytes)); }
    std::string operator()(ByteArray value) const { return hexOf(value.bytes.substr(0, mostBytes)); }
    std::string operator()(LongInteger value) const
    {
        return hexOf(std::string(value.bytes.rbegin(), value.bytes.rend()));
    }
    std::string operator()(const Node& node) const
    {
        return node.kind() == Kind::Name ? json::quotedLossy(nameOf(node)) : std::string(ellipsis);
    }

    std::size_t mostBytes;
};

/// A node whose items are being put into words.
struct Open {
    Node node;
    std::size_t next = 0;
    std::string text;
    std::size_t added = 0;

    void add(std::string item)
    {
        const bool isName = node.kind() == Kind::Dict && added % 2 == 0;
        if (node.kind() == Kind::Object && next == 2 && item.starts_with('['))
            item = item.substr(1, item.size() - 2);
        if (item.empty() || (node.kind() == Kind::Object && item == "null"))
            return;
        if (added++ > 0)
            text += node.kind() == Kind::Dict && !isName ? ':' : ',';
        // A name within a name is escaped twice, and so on.
        constexpr std::size_t longestName = 200;
        if (isName && !item.starts_with('"'))
            item = item.size() > longestName ? ellipsis : json::quoted(item);
        text += item;
    }

    /// Only the outermost object is made a JSON text, so that quotes are escaped once.
    std::string close(bool isInObject)
    {
        if (next < node.size())
            add(std::string(ellipsis));
        if (node.kind() == Kind::Dict && added % 2 != 0)
            add(std::string(ellipsis));
        if (node.kind() != Kind::Object)
            return node.kind() == Kind::Dict ? '{' + text + '}' : '[' + text + ']';
        const auto call = nameOf(node) + '(' + text + ')';
        return isInObject ? call : json::quotedLossy(call);
    }
};

} // namespace

std::string nameOf(const Node& node)
{
    constexpr std::size_t longest = 200;
    const auto name = node.kind() == Kind::Object ? nodeOf(node[0], Kind::Name) : node;
    const auto partAt = [&](std::size_t at) {
        const auto part = (*name)[at];
        const auto* text = std::get_if<Text>(&part);
        return text != nullptr ? std::string(text->utf8.substr(0, longest)) : "?";
    };
    return name ? partAt(0) + '.' + partAt(1) : "?";
}

std::string jsonOf(const Value& value, std::size_t mostBytes)
{
    std::vector<Open> open;
    std::size_t spent = 0;
    for (std::optional next = value;;) {
        std::string text;
        const auto* node = next ? std::get_if<Node>(&*next) : nullptr;
        if (!next) {
            auto last = std::move(open.back());
            open.pop_back();
            text = last.close(std::ranges::any_of(open, [](const Open& it) { return it.node.kind() == Kind::Object; }));
            spent += text.size() - std::min(text.size(), last.text.size());
        } else if (node != nullptr && node->kind() != Kind::Name && open.size() < deepest
                   && std::ranges::count(open, *node, &Open::node) == 0) {
            open.push_back({*node, node->kind() == Kind::Object ? 1U : 0U});
        } else {
            text = std::visit(ScalarText{mostBytes}, *next);
            spent += text.size();
        }
        if (open.empty())
            return text;
        auto& inner = open.back();
        if (!text.empty())
            inner.add(std::move(text));
        next = inner.next < inner.node.size() && spent < mostBytes ? std::optional(inner.node[inner.next++])
                                                                   : std::nullopt;
    }
}

} // namespace bindery::pickle
