#include "tests/contract/WrittenRecords.h"

#include "model/codecs/JsonText.h"
#include "tests/support/Collections.h"
#include "tests/support/RagStores.h"
#include "tests/support/Suite.h"
#include "tests/support/ToyFormat.h"

#include <QJsonDocument>

namespace bindery::test {
namespace {

using Entries = std::vector<WrittenRecords::Entry>;

std::string numbersOf(const Vector& vector)
{
    QStringList numbers;
    for (const auto number : vector)
        numbers << QString::number(double{number}, 'g', 9);
    return numbers.join(',').toStdString();
}

void writeToy(const Sandbox& sandbox, const Entries& entries)
{
    std::vector<toy::Row> rows;
    for (const auto& [id, text, vector, source] : entries)
        rows.push_back({id, text, source, numbersOf(vector), "log"});
    toy::write(sandbox, "store", rows);
}

/// The last two are only in the queue.
void writeChroma(const Sandbox& sandbox, const Entries& entries)
{
    std::vector<collections::Entry> all;
    for (const auto& [id, text, vector, source] : entries)
        all.push_back({id, text, vector, source});
    collections::write(sandbox, all, all.size() - 2, true);
}

void writeJson(const Sandbox& sandbox, const Entries& entries)
{
    std::vector<std::string> documents;
    std::vector<std::string> chunks;
    for (const auto& [id, text, vector, source] : entries) {
        documents.push_back(json::objectOf({{"id", json::quoted(id)},
                                            {"title", json::quoted("A note")},
                                            {"source", json::quoted(source)},
                                            {"type", json::quoted("md")},
                                            {"createdAt", std::to_string(documents.size())}}));
        chunks.push_back(rag::chunk(id, 0, text, '[' + numbersOf(vector) + ']'));
    }
    sandbox.write("store/index.json", rag::storeOf(documents, chunks));
}

void writeMemories(const Sandbox& sandbox, const Entries& entries)
{
    std::map<std::string, std::string> rows;
    std::vector<std::string> vectors;
    for (const auto& [id, text, vector, source] : entries) {
        rows[id] = json::objectOf({{"id", json::quoted(id)},
                                   {"content", json::quoted(text)},
                                   {"project", json::quoted(source)},
                                   {"createdAt", std::to_string(rows.size())}});
        const auto base64 = QByteArray::fromStdString(bytesOf(vector)).toBase64().toStdString();
        vectors.push_back(json::arrayOf({json::quoted(id), json::objectOf({{"embedding", json::quoted(base64)},
                                                                           {"sessionId", json::quoted("s")}})}));
    }
    const auto members = json::objectOf(rows);
    memory::writeScope(sandbox, "mem:memories", members.substr(1, members.size() - 2));
    const auto manifest = memory::writeGeneration(sandbox, "vectors", memory::liveVectors, json::arrayOf(vectors));
    memory::writeScope(sandbox, memory::rootScope, json::quoted("vectors:manifest") + ':' + manifest);
    sandbox.makeFolder("store");
    std::filesystem::rename(sandbox.path(memory::storePath), sandbox.path("store/state_store.db"));
}

} // namespace

void WrittenRecords::addFormats()
{
    QTest::addColumn<QString>("format");
    for (const auto* format : {"toy", "chroma", "json-rag", "agentmemory", "faiss", "llamaindex"})
        QTest::newRow(format) << format;
}

WrittenRecords::WrittenRecords(const QString& format, const std::vector<Entry>& entries)
    : collection(format == "toy" || format == "chroma" ? "log" : "default")
    , hasSources(format != "agentmemory")
{
    const std::map<QString, void (*)(const Sandbox&, const Entries&)> writers{
        {"toy", writeToy},
        {"chroma", writeChroma},
        {"json-rag", writeJson},
        {"agentmemory", writeMemories},
        {"faiss", [](const Sandbox& into, const Entries& all) { saved::writeFaiss(into, "store", all); }},
        {"llamaindex", [](const Sandbox& into, const Entries& all) { saved::writeLlamaIndex(into, "store", all); }}};
    writers.at(format)(sandbox, entries);
}

QStringList WrittenRecords::flaws()
{
    QStringList all;
    for (const auto& finding : run("inspect @store")["findings"].toArray()) {
        const memory::Answer members{0, finding.toObject()};
        if (members.json.contains("items"))
            all << QStringList{members["code"].toString().replace("json-rag.embedding", "vector"),
                               QString::number(members["count"].toInt()), members.list("items")}
                       .join(' ');
    }
    return all;
}

QString WrittenRecords::exported(const std::string& options)
{
    if (const auto answer = run("export @store " + collection + " @out.jsonl" + options); answer.status != 0)
        return answer["message"].toString();
    QStringList ids;
    const auto lines = sandbox.read("out.jsonl");
    for (const auto line : linesOf(lines))
        ids << QJsonDocument::fromJson(QByteArray::fromStdString(std::string(line)))["id"].toString();
    return ids.join(' ');
}

} // namespace bindery::test
