#include "model/formats/llamaindex/Values.h"

#include "model/codecs/JsonReader.h"
#include "model/codecs/JsonText.h"

namespace bindery::llamaindex {
namespace {

json::Object membersOf(std::string_view json)
{
    return json::pythonObject(json).value_or(json::Object());
}

std::string_view either(const json::Object& object, std::string_view name, std::string_view otherName)
{
    return object.has(name) ? object[name] : object[otherName];
}

/// Some releases keep an object as the text of its JSON.
std::string unwrapped(std::string_view json)
{
    return json.starts_with('"') ? json::string(json).value_or("") : std::string(json);
}

/// Early releases give only the id of a related node.
std::string idOfRelated(std::string_view json)
{
    return json::string(json.starts_with('"') ? json : either(membersOf(json), "node_id", "nodeId")).value_or("");
}

} // namespace

std::optional<NodeValue> NodeValue::of(std::string_view json)
{
    const auto outer = membersOf(json);
    const auto inner = unwrapped(outer["__data__"]);
    const auto data = json::pythonObject(inner);
    if (!data)
        return std::nullopt;
    const auto type = json::string(outer["__type__"]).value_or("");
    const auto text = json::string((*data)["text"]).or_else([&] {
        return json::string(membersOf((*data)["text_resource"])["text"]);
    });
    const auto related = membersOf((*data)["relationships"]);
    const auto source = either(related, "1", "SOURCE");
    NodeValue node{
        .chunk = {.text = text.value_or(""), .hasText = text && (type == "1" || type == "TEXT" || !text->empty())},
        .metadata = std::string(either(*data, "metadata", "extra_info")),
        .className = json::string((*data)["class_name"]).value_or("TextNode"),
        .source = idOfRelated(source),
        .sourceHash = textIn(source, "hash"),
        .isDocument = type == "4" || type == "DOCUMENT",
        .start = json::count((*data)["start_char_idx"]).value_or(0)};
    const auto parent = idOfRelated(either(related, "4", "PARENT"));
    node.hasParent = !parent.empty();
    for (const auto& id : {parent, json::string(either(*data, "index_id", "indexId")).value_or("")}) {
        if (!id.empty())
            node.leadsTo.push_back(id);
    }
    if (!node.metadata.starts_with('{'))
        node.metadata = "{}";
    return node;
}

Record NodeValue::record(const std::string& id) const
{
    Fields fields;
    const auto members = membersOf(metadata);
    for (const auto& [name, value] : members.members()) {
        // With NaN in it, a value is JSON to Python alone.
        const bool isJson = JsonReader(value).skipValue();
        fields[name] = isJson ? FieldValue::fromJson(value) : FieldValue{std::string(value)};
    }
    auto made = Record::of({}, id, chunk, std::move(fields));
    if (made.source.empty())
        made.source = source;
    return made;
}

Index Index::of(std::string id, std::string json)
{
    Index index{.id = std::move(id), .json = std::move(json)};
    const auto outer = membersOf(index.json);
    index.type = json::string(either(outer, "__type__", "type")).value_or("");
    const auto inner = outer.has("__data__") ? unwrapped(outer["__data__"]) : index.json;
    const auto data = membersOf(inner);
    if (const auto listed = json::pythonObject(either(data, "nodes_dict", "nodesDict"));
        listed && (index.type == "vector_store" || index.type == "simple_dict")) {
        index.kind = Kind::Vectors;
        for (const auto& [vector, node] : listed->members())
            index.listed.push_back(
                {vector, node.starts_with('{') ? textIn(node, "id_") : json::string(node).value_or("")});
    } else if (const auto nodes = json::array(data["nodes"]); nodes && index.type == "list") {
        index.kind = Kind::List;
        for (const auto node : *nodes)
            index.listed.push_back({{}, json::string(node).value_or("")});
    }
    return index;
}

std::string Index::jsonWith(std::span<const Listed> nodes) const
{
    const bool isList = kind == Kind::List;
    std::string value;
    for (const auto& [vector, node] : nodes)
        value.append(value.empty() ? "" : ", ")
            .append(isList ? "" : json::quoted(vector) + ": ")
            .append(json::quoted(node));
    const auto empty = R"({"index_id": )" + json::quoted(id) + R"(, "summary": null)"
                       + (isList ? "}" : R"(, "nodes_dict": {}, "doc_id_dict": {}, "embeddings_dict": {}})");
    const auto inner = json.empty() ? empty : unwrapped(membersOf(json)["__data__"]);
    const auto data = isList ? membersOf(inner).with("nodes", '[' + value + ']')
                             : membersOf(inner).with("nodes_dict", '{' + value + '}');
    return R"({"__type__": )" + json::quoted(isList ? "list" : "vector_store") + R"(, "__data__": )"
           + json::quoted(data) + '}';
}

Vector vectorIn(std::string_view json)
{
    JsonReader reader(json, JsonReader::Dialect::Python);
    Vector vector;
    for (reader.enterArray(); reader.nextElement();)
        vector.push_back(static_cast<float>(reader.readNumber().value_or(0)));
    return reader.finish() ? vector : Vector();
}

std::string textIn(std::string_view object, std::string_view member)
{
    return json::string(membersOf(object)[member]).value_or("");
}

} // namespace bindery::llamaindex
