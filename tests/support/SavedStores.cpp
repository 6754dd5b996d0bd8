#include "tests/support/SavedStores.h"

#include "model/codecs/JsonText.h"
#include "model/io/FileSource.h"
#include "model/io/LittleEndian.h"
#include "model/records/Stream.h"

namespace bindery::test::saved {
namespace {

std::string pickled(const std::string& text)
{
    return 'X' + littleEndian({static_cast<std::uint32_t>(text.size())}) + text;
}

std::string numbersOf(const Vector& vector)
{
    QStringList numbers;
    for (const auto number : vector)
        numbers << QString::number(double{number}, 'g', 9).replace("nan", "NaN").replace("inf", "Infinity");
    return '[' + numbers.join(", ").toStdString() + ']';
}

} // namespace

Store copy(const Sandbox& sandbox, const std::string& fixture, const std::string& folder)
{
    sandbox.copyIn(fixtures + fixture, folder);
    return sandbox.store(folder);
}

void cut(const Sandbox& sandbox, const std::string& path, std::size_t size)
{
    sandbox.write(path, sandbox.read(path).substr(0, size));
}

std::string indexHeader(const std::string& tag, std::uint32_t dimensions, std::uint64_t count)
{
    return tag + littleEndian({dimensions}) + littleEndian<std::uint64_t>({count, 1U << 20U, 1U << 20U}) + '\1'
           + littleEndian({1});
}

std::string flatIndex(const std::vector<Vector>& vectors)
{
    const auto dimensions = static_cast<std::uint32_t>(vectors.front().size());
    auto bytes =
        indexHeader("IxF2", dimensions, vectors.size()) + littleEndian<std::uint64_t>({vectors.size() * dimensions});
    for (const auto& vector : vectors)
        bytes += bytesOf(vector);
    return bytes;
}

std::string pickleOf(const std::vector<Note>& notes, const std::string& metadata)
{
    auto bytes = "\x80\x04"
                 "clangchain_community.docstore.in_memory\nInMemoryDocstore\n)\x81}"
                 + pickled("_dict") + "}(";
    std::string map = "}(";
    for (std::int32_t label = 0; const auto& note : notes) {
        bytes.append(pickled(note.id))
            .append("clangchain_core.documents.base\nDocument\n)\x81}")
            .append(pickled("__dict__"))
            .append("}(");
        bytes.append(pickled("page_content")).append(pickled(note.text)).append(pickled("metadata")).append("}(");
        bytes.append(pickled("source")).append(pickled(note.source)).append(metadata).append("uusb");
        map.append('J' + littleEndian({label++})).append(pickled(note.id));
    }
    return bytes + "usb" + map + "u\x86.";
}

void writeFaiss(const Sandbox& sandbox, const std::string& folder, const std::vector<Note>& notes)
{
    std::vector<Vector> vectors;
    std::ranges::transform(notes, std::back_inserter(vectors), &Note::vector);
    sandbox.write(folder + "/index.faiss", flatIndex(vectors));
    sandbox.write(folder + "/index.pkl", pickleOf(notes));
}

void writeLlamaIndex(const Sandbox& sandbox, const std::string& folder, const std::vector<Note>& notes,
                     const std::string& metadata)
{
    std::string nodes;
    std::string vectors;
    std::string listed;
    const auto add = [](std::string& map, const std::string& id, const std::string& value) {
        map.append(map.empty() ? "" : ", ").append(json::quoted(id)).append(": ").append(value);
    };
    for (const auto& [id, text, vector, source] : notes) {
        add(nodes, id,
            std::string(R"({"__type__": "1", "__data__": {"text": )")
                .append(json::quoted(text))
                .append(R"(, "metadata": {"file_path": )")
                .append(json::quoted(source))
                .append(metadata)
                .append(R"(}, "relationships": {"1": {"node_id": )")
                .append(json::quoted("doc:" + source))
                .append("}}}}"));
        add(vectors, id, numbersOf(vector));
        add(listed, id, json::quoted(id));
    }
    sandbox.write(folder + "/docstore.json", R"({"docstore/data": {)" + nodes + "}}");
    sandbox.write(folder + "/default__vector_store.json", R"({"embedding_dict": {)" + vectors + "}}");
    sandbox.write(folder + "/index_store.json",
                  R"({"index_store/data": {"main": {"__type__": "vector_store", "__data__": )"
                      + json::quoted(R"({"nodes_dict": {)" + listed + "}}") + "}}}");
}

QStringList pairsIn(const Store& store)
{
    QStringList pairs;
    RecordVisitor visitor([&](const Collection&, const Record& record) {
        if (const auto vector = record.whole().vector.decode(); !vector.empty())
            pairs << fromUtf8Lossy(record.whole().text).section(':', 0, 0).mid(5) + '='
                         + QString::number(double{vector.front()});
    });
    Progress progress;
    std::ignore = readRecords(store, filesOnDisk(store.root).value(), visitor, progress);
    pairs.sort();
    return pairs;
}

} // namespace bindery::test::saved
