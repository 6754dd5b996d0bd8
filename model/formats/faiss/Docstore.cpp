#include "model/formats/faiss/Docstore.h"

#include "model/Tr.h"
#include "model/codecs/JsonReader.h"
#include "model/codecs/JsonText.h"
#include "model/codecs/PickleText.h"
#include "model/codecs/PickleWriter.h"
#include "model/io/LargePages.h"
#include "model/io/Limits.h"

#include <algorithm>
#include <array>

namespace bindery::faiss {
namespace {

using pickle::Node;
using pickle::nodeOf;
using pickle::Text;
using pickle::Value;
using Kind = Node::Kind;

constexpr std::string_view documentsMember = "_dict";

/// LangChain's own classes, and those that only hold the values of metadata.
constexpr auto usualNames = std::to_array<std::string_view>({"langchain_community.docstore.in_memory.InMemoryDocstore",
                                                             "langchain.docstore.in_memory.InMemoryDocstore",
                                                             "langchain_core.documents.base.Document",
                                                             "langchain.schema.Document",
                                                             "langchain.schema.document.Document",
                                                             "langchain.docstore.document.Document",
                                                             "builtins.set",
                                                             "builtins.frozenset",
                                                             "collections.OrderedDict",
                                                             "datetime.date",
                                                             "datetime.datetime",
                                                             "datetime.time",
                                                             "datetime.timedelta",
                                                             "datetime.timezone",
                                                             "decimal.Decimal",
                                                             "uuid.UUID",
                                                             "pathlib.PosixPath",
                                                             "pathlib.WindowsPath",
                                                             "pathlib._local.PosixPath",
                                                             "pathlib._local.WindowsPath",
                                                             "numpy.dtype",
                                                             "numpy.ndarray",
                                                             "numpy.core.multiarray.scalar",
                                                             "numpy.core.multiarray._reconstruct",
                                                             "numpy.core.numeric._frombuffer",
                                                             "numpy._core.multiarray.scalar",
                                                             "numpy._core.multiarray._reconstruct",
                                                             "numpy._core.numeric._frombuffer"});

std::unexpected<Error> notLangChain()
{
    return failure({}, Tr::tr("It is not a LangChain store: its documents have another shape"), ENOTSUP);
}

std::int64_t budgetFor(const std::string& bytes)
{
    return 64 * static_cast<std::int64_t>(bytes.size() + limits::mebibyte);
}

/// Does nothing unless the value is a dict.
template <typename Visit>
Result<> forEachPair(const Value& value, const Visit& visit)
{
    const auto dict = nodeOf(value, Kind::Dict);
    for (std::size_t at = 0; dict && at < dict->size(); at += 2)
        BINDERY_TRY(visit((*dict)[at], (*dict)[at + 1]));
    return {};
}

/// The dict of a document's attributes. An object gets it once all of it has been read.
std::optional<Node> attributesOf(const Value& document)
{
    return nodeOf(document, Kind::Object) ? nodeOf(pickle::memberOf(document, "__dict__"), Kind::Dict) : std::nullopt;
}

FieldValue fieldOf(const Value& value)
{
    const auto* text = std::get_if<Text>(&value);
    return text != nullptr ? FieldValue{std::string(text->utf8)}
                           : FieldValue::fromJson(pickle::jsonOf(value, limits::mebibyte));
}

std::size_t sizeAsField(const Value& value)
{
    constexpr std::size_t ofNumber = 16;
    if (const auto* text = std::get_if<Text>(&value))
        return text->utf8.size() + 1;
    return std::holds_alternative<std::int64_t>(value) || std::holds_alternative<double>(value)
               ? ofNumber
               : fieldOf(value).text.size();
}

std::string_view jsonIn(const Value& value)
{
    return std::get<Text>(value).utf8;
}

} // namespace

Result<std::unique_ptr<Docstore>> Docstore::parse(Dialect dialect, std::string bytes)
{
    auto docstore = std::make_unique<Docstore>();
    docstore->dialect = dialect;
    docstore->m_bytesLeft = budgetFor(bytes);
    docstore->m_bytes = std::move(bytes);
    if (auto parsed = dialect == Dialect::Python ? docstore->parsePickle() : docstore->parseJson(); !parsed) {
        if (const auto& names = docstore->foreignNames; !names.empty())
            parsed.error().cause =
                Tr::tr("%1. Loading it would import %2, which it names at byte %3")
                    .arg(parsed.error().cause, excerpt(names.front().name), QString::number(names.front().offset));
        return std::unexpected(parsed.error());
    }
    if (docstore->m_bytes.empty())
        docstore->damage = Tr::tr("It is empty");
    docstore->m_bytesLeft = budgetFor(docstore->m_bytes);
    auto& entries = docstore->entries;
    if (std::ranges::adjacent_find(entries, std::greater_equal(), &Entry::label) != entries.end()) {
        // Of two entries with one label, the later counts.
        std::ranges::reverse(entries);
        std::ranges::stable_sort(entries, std::less(), &Entry::label);
        entries.erase(std::ranges::unique(entries, std::equal_to(), &Entry::label).begin(), entries.end());
    }
    return docstore;
}

Result<> Docstore::parsePickle()
{
    // A document has at least eight bytes for each of its nodes.
    m_pickle = pickle::readUpToFault(m_bytes, 1000 + m_bytes.size(), 1000 + (m_bytes.size() / 4));
    for (const auto& node : m_pickle.names) {
        if (auto name = pickle::nameOf(node); std::ranges::count(usualNames, name) == 0)
            foreignNames.push_back({std::move(name), node.shape().offset});
    }
    if (const auto& fault = m_pickle.fault) {
        const bool isGarbage = fault->number == ENOTSUP && !pickle::isOpcode(m_bytes[m_pickle.faultOffset]);
        if (fault->kind != Error::Kind::Damaged && !isGarbage)
            return std::unexpected(*fault);
        damage = isGarbage ? Tr::tr("It holds bytes that are no part of a pickle") : fault->cause;
        damageOffset = m_pickle.faultOffset;
    }
    auto parts = damage ? std::move(m_pickle.unfinished) : std::vector{m_pickle.root};
    if (const auto tuple = parts.empty() ? std::nullopt : nodeOf(parts.front(), Kind::Tuple))
        parts = tuple->items();
    const auto partAt = [&](std::size_t at) { return at < parts.size() ? parts[at] : Value(); };
    m_object = nodeOf(partAt(0), Kind::Object);
    const auto stored = nodeOf(m_object ? pickle::memberOf(*m_object, documentsMember) : Value(), Kind::Dict);
    hasAllDocuments = stored.has_value();
    if (!damage && (!stored || parts.size() != 2 || !nodeOf(parts.back(), Kind::Dict)))
        return notLangChain();
    const auto add = std::bind_front(&Docstore::addDocument, this);
    if (stored) {
        reserveLarge(documents, stored->size() / 2);
        reserveLarge(entries, stored->size() / 2);
        BINDERY_TRY(forEachPair(*stored, add));
        return forEachPair(partAt(1), std::bind_front(&Docstore::addEntry, this));
    }
    if (!m_object)
        return {};
    // The object's state is still open. Unless that has its dict already, the name of the dict comes next, then the
    // dict with the documents of earlier batches, and then the ids and documents of this batch.
    constexpr std::size_t placeOfDict = 3;
    BINDERY_TRY(
        forEachPair(parts.size() == 2 ? pickle::memberOf(parts[1], documentsMember) : partAt(placeOfDict), add));
    for (auto at = placeOfDict + 1; attributesOf(partAt(at + 1)); at += 2)
        BINDERY_TRY(addDocument(parts[at], parts[at + 1]));
    return {};
}

Result<> Docstore::spend(const Value& value)
{
    m_bytesLeft.store(m_bytesLeft - static_cast<std::int64_t>(sizeAsField(value)), std::memory_order_relaxed);
    if (m_bytesLeft < 0 || documents.size() > limits::items || entries.size() > limits::items)
        return failure({}, Tr::tr("It holds more values than Bindery reads"), EFBIG);
    return {};
}

Result<Docstore::Id> Docstore::idOf(const Value& key)
{
    BINDERY_TRY(spend(key));
    const auto* text = std::get_if<Text>(&key);
    return Id{text != nullptr ? text->utf8 : m_spelledIds.emplace_back(fieldOf(key).text), key};
}

Result<> Docstore::addDocument(const Value& key, const Value& document)
{
    const auto attributes = attributesOf(document);
    if (!attributes)
        return notLangChain();
    const auto id = idOf(key);
    BINDERY_TRY(id);
    documents.push_back({*id, document});
    BINDERY_TRY(spend(pickle::memberOf(*attributes, "page_content")));
    return forEachPair(pickle::memberOf(*attributes, "metadata"), [this](const Value& name, const Value& value) {
        const auto spent = spend(name);
        return spent ? spend(value) : spent;
    });
}

Result<> Docstore::addEntry(const Value& label, const Value& key)
{
    const auto id = std::holds_alternative<std::int64_t>(label) ? idOf(key) : notLangChain();
    BINDERY_TRY(id);
    entries.push_back({std::get<std::int64_t>(label), *id});
    return {};
}

Result<> Docstore::parseJson()
{
    JsonReader reader(m_bytes);
    const auto readId = [&] {
        const auto raw = reader.readRaw().value_or("");
        return Id{m_spelledIds.emplace_back(FieldValue::fromJson(raw).text), Text{raw}};
    };
    const auto expect = [&](bool holds) { return holds || reader.reject(); };
    expect(reader.enterArray() && reader.nextElement() && reader.enterArray());
    while (reader.nextElement() && expect(reader.enterArray() && reader.nextElement())) {
        const auto id = readId();
        if (const auto raw = expect(reader.nextElement() && reader.peek() == JsonReader::Type::Object)
                                 ? reader.readRaw()
                                 : std::nullopt)
            documents.push_back({id, Text{*raw}});
        expect(!reader.nextElement());
    }
    hasAllDocuments = !reader.fault();
    for (expect(reader.nextElement() && reader.enterObject()); reader.nextMember();) {
        const auto label = json::count(reader.name());
        if (const auto id = readId(); expect(label.has_value()) && !reader.fault())
            entries.push_back({static_cast<std::int64_t>(*label), id});
    }
    if (expect(!reader.nextElement()) && reader.finish())
        return {};
    // A cut can also look like a value of the wrong type.
    JsonReader plain(m_bytes);
    if (plain.skipValue() && plain.finish())
        return notLangChain();
    damage = plain.fault()->text();
    damageOffset = plain.fault()->offset;
    return {};
}

Record Docstore::recordOf(const Document& document) const
{
    Chunk chunk;
    Fields fields;
    if (dialect == Dialect::JavaScript) {
        const auto members = json::object(jsonIn(document.stored)).value_or(json::Object());
        auto text = json::string(members["pageContent"]);
        chunk = {.text = text.value_or(""), .hasText = text.has_value()};
        const auto metadata = json::object(members["metadata"]).value_or(json::Object());
        for (const auto& [name, value] : metadata.members())
            fields[name] = FieldValue::fromJson(value);
    } else {
        const auto attributes = *attributesOf(document.stored);
        const auto content = pickle::memberOf(attributes, "page_content");
        const auto* text = std::get_if<Text>(&content);
        chunk = {.text = std::string(text != nullptr ? text->utf8 : ""), .hasText = text != nullptr};
        std::ignore = forEachPair(pickle::memberOf(attributes, "metadata"), [&](const Value& name, const Value& value) {
            fields[fieldOf(name).text] = fieldOf(value);
            return Result<>();
        });
    }
    return Record::of({}, std::string(document.id.text), std::move(chunk), std::move(fields));
}

Result<std::string> Docstore::fileWith(std::span<const Document> newDocuments, std::span<const Entry> newEntries) const
{
    return write(newDocuments, newEntries, false);
}

Result<std::string> Docstore::fileOf(const Document& document) const
{
    auto bytes = write(std::span(&document, 1), {}, true);
    m_bytesLeft -= bytes ? std::ssize(*bytes) : 0;
    return bytes;
}

Result<std::string> Docstore::write(std::span<const Document> newDocuments, std::span<const Entry> newEntries,
                                    bool isCanonical) const
{
    if (dialect == Dialect::JavaScript) {
        std::string bytes = "[[";
        for (const auto& [id, stored] : newDocuments)
            bytes.append(bytes.ends_with('[') ? "[" : ",[")
                .append(jsonIn(id.stored))
                .append(",")
                .append(jsonIn(stored))
                .append("]");
        bytes += "],{";
        for (const auto& [label, id] : newEntries)
            bytes.append(bytes.ends_with('{') ? "\"" : ",\"")
                .append(std::to_string(label))
                .append("\":")
                .append(jsonIn(id.stored));
        return bytes + "}]";
    }
    using Spelling = pickle::Writer::Spelling;
    pickle::Writer writer(m_pickle.protocol, isCanonical ? Spelling::Canonical : Spelling::AsPython,
                          isCanonical ? static_cast<std::size_t>(std::max<std::int64_t>(m_bytesLeft, 0))
                                      : limits::fileBytes);
    std::vector<Value> items;
    const auto& object = *m_object;
    writer.add(object[0]);
    writer.add(object[1]);
    writer.make(static_cast<char>(object.shape().opcode));
    writer.make('}');
    // A program's own class may have further members.
    std::ignore =
        forEachPair(isCanonical ? Value() : object[Node::stateOfObject], [&](const Value& key, const Value& value) {
            if (fieldOf(key).text != documentsMember)
                items.insert(items.end(), {key, value});
            return Result<>();
        });
    writer.setItems(std::exchange(items, {}));
    writer.add(Text{documentsMember});
    writer.make('}');
    for (const auto& [id, stored] : newDocuments)
        items.insert(items.end(), {id.stored, stored});
    writer.setItems(std::exchange(items, {}));
    writer.apply('s');
    writer.apply('b');
    writer.make('}');
    for (const auto& [label, id] : newEntries)
        items.insert(items.end(), {label, id.stored});
    writer.setItems(items);
    writer.make('\x86');
    return writer.finish();
}

} // namespace bindery::faiss
