#include "tests/support/MemoryStores.h"

#include "model/vectors/Vectors.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QtEndian>

#include <cctype>

namespace bindery::test::memory {
namespace {

void appendWord(std::string& bytes, std::uint32_t word)
{
    for (unsigned shift = 0; shift < 32; shift += 8)
        bytes += static_cast<char>((word >> shift) & 0xFFU);
}

template <typename Spell>
std::string joined(const std::vector<std::string>& ids, const Spell& spell)
{
    std::string text;
    for (const auto& id : ids)
        text += (text.empty() ? "" : ",") + spell(quoted(std::string_view(id)));
    return text;
}

} // namespace

std::string wrapped(const std::string& payload)
{
    auto bytes = payload;
    const auto size = static_cast<std::uint32_t>(payload.size());
    if (size <= 8)
        return bytes.append(8 - size, '\xFF');
    bytes.append((4 - (size % 4)) % 4, '\0');
    const auto padded = static_cast<std::uint32_t>(bytes.size());
    appendWord(bytes, (size & 0x3FU) | 0x80U | ((size >> 6U) << 8U));
    appendWord(bytes, 0 - padded);
    return bytes;
}

std::string fileOf(std::string_view scope)
{
    std::string name;
    for (const char character : scope) {
        const auto byte = static_cast<unsigned char>(character);
        if (byte < 0x80 && (std::isalnum(byte) != 0 || std::string_view("-_.").contains(character)))
            name += character;
        else
            name += '%' + QByteArray(1, character).toHex().toUpper().toStdString();
    }
    return name + ".bin";
}

std::string pathOf(std::string_view scope)
{
    return storePath + '/' + fileOf(scope);
}

std::string shardOf(const std::string& index, const std::string& generation, std::size_t number)
{
    return rootScope + ':' + index + ':' + generation + ':'
           + QString::number(number).rightJustified(5, '0').toStdString();
}

std::string generationId(int day, char salt)
{
    const auto time = QDateTime(QDate(2026, 8, 1), QTime(9, 0), Qt::UTC).addDays(day - 1).toMSecsSinceEpoch();
    return "idx_" + QString::number(time, 36).toStdString() + '_' + std::string(12, salt);
}

std::string bm25Text(const std::vector<std::string>& ids, const std::string& word)
{
    const auto entries = joined(ids, [](const std::string& id) {
        return '[' + id + R"(,{"obsId":)" + id + R"(,"sessionId":"ses_1","termCount":1}])";
    });
    const auto terms = joined(ids, [&](const std::string& id) { return '[' + id + ",[[\"" + word + "\",1]]]"; });
    const auto inverted = ids.empty() ? "" : "[\"" + word + "\",[" + joined(ids, std::identity()) + "]]";
    return R"({"v":2,"entries":[)" + entries + R"(],"inverted":[)" + inverted + R"(],"docTerms":[)" + terms
           + R"(],"totalDocLength":)" + std::to_string(ids.size()) + '}';
}

std::string vectorText(const std::vector<std::string>& ids, std::size_t dimension)
{
    return '['
           + joined(ids,
                    [&](const std::string& id) {
                        const Vector vector(dimension, static_cast<float>(2 + (ContentHash::of(id).low % 100'000)));
                        const auto embedding = QByteArray::fromStdString(bytesOf(vector)).toBase64().toStdString();
                        return '[' + id + R"(,{"embedding":")" + embedding + R"(","sessionId":"ses_1"}])";
                    })
           + ']';
}

std::string quoted(std::string_view text)
{
    std::string string = "\"";
    for (const char character : text)
        string.append(character == '"' || character == '\\' ? 1 : 0, '\\') += character;
    return string + '"';
}

void writeScope(const Sandbox& sandbox, std::string_view scope, const std::string& members)
{
    sandbox.write(pathOf(scope), wrapped('{' + members + '}'));
}

std::string writeGeneration(const Sandbox& sandbox, const std::string& index, const std::string& generation,
                            const std::string& text)
{
    constexpr std::size_t shardSize = 100;
    std::string shards;
    for (std::size_t number = 0; number * shardSize < text.size(); ++number) {
        const auto piece = std::string_view(text).substr(number * shardSize, shardSize);
        const auto scope = shardOf(index, generation, number);
        writeScope(sandbox, scope, R"("data":)" + quoted(piece));
        shards.append(number == 0 ? "" : ",")
            .append(R"({"chars":)" + std::to_string(piece.size()) + R"(,"key":"data","scope":")" + scope + "\"}");
    }
    return R"({"chars":)" + std::to_string(text.size()) + R"(,"generation":")" + generation + R"(","shards":[)" + shards
           + R"(],"v":1})";
}

void writeRows(const Sandbox& sandbox, const std::vector<std::string>& ids)
{
    std::vector<std::string> memories;
    std::vector<std::string> observations;
    for (const auto& id : ids)
        (id.starts_with("mem_") ? memories : observations).push_back(id);
    writeScope(sandbox, "mem:sessions",
               R"("ses_1":{"id":"ses_1","project":"kiln","startedAt":"2026-08-01T09:00:00.000Z"})");
    if (!memories.empty())
        writeScope(sandbox, "mem:memories", joined(memories, [](const std::string& id) {
                       return id + R"(:{"content":"kiln","id":)" + id + R"(,"isLatest":true,"title":)" + id + '}';
                   }));
    if (!observations.empty())
        writeScope(sandbox, "mem:obs:ses_1", joined(observations, [](const std::string& id) {
                       return id + R"(:{"id":)" + id + R"(,"narrative":"kiln","sessionId":"ses_1","title":)" + id + '}';
                   }));
}

std::string fixturePath(const std::string& relative)
{
    return BINDERY_SOURCE_DIR "/tests/fixtures/agentmemory/" + relative;
}

Store storeIn(const Sandbox& sandbox)
{
    return {"agentmemory", sandbox.path(storePath)};
}

std::string payloadOf(const Sandbox& sandbox, std::string_view scope)
{
    const auto bytes = sandbox.read(pathOf(scope));
    if (bytes.size() < 8)
        return {};
    const auto word = qFromLittleEndian<std::uint32_t>(bytes.data() + bytes.size() - 8);
    const auto payload = bytes.substr(0, bytes.size() == 8 ? bytes.find('\xFF') : (word & 0x3FU) | (word >> 8U << 6U));
    return wrapped(payload) == bytes ? payload : "";
}

QString loaded(const Sandbox& sandbox, const std::string& index)
{
    const auto parsed = [](const std::string& text) { return QJsonDocument::fromJson(text.c_str()); };
    const auto root = parsed(payloadOf(sandbox, rootScope));
    const auto manifest = root[index == "bm25" ? "data:manifest" : "vectors:manifest"];
    if (manifest.isUndefined())
        return root.isObject() || !sandbox.exists(pathOf(rootScope)) ? "absent" : "broken";
    QString text;
    for (const auto entry : manifest["shards"].toArray()) {
        const QJsonValue shard = entry;
        const auto piece = parsed(payloadOf(sandbox, shard["scope"].toString().toStdString()))[shard["key"].toString()];
        if (!piece.isString() || piece.toString().size() != shard["chars"].toInteger(-1))
            return "broken";
        text += piece.toString();
    }
    const auto document = QJsonDocument::fromJson(text.toUtf8());
    if (manifest["v"] != 1 || text.size() != manifest["chars"].toInteger(-1) || document.isNull())
        return "broken";
    QStringList ids;
    for (const auto entry : document.isArray() ? document.array() : document["entries"].toArray())
        ids << entry.toArray().at(0).toString();
    return ids.join(' ');
}

Store copyFixture(const Sandbox& sandbox, const std::string& name)
{
    sandbox.makeFolder("data");
    sandbox.copyIn(fixturePath(name + "/state_store.db"), storePath);
    return storeIn(sandbox);
}

} // namespace bindery::test::memory
