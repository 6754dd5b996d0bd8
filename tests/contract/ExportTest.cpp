#include "tests/repair/Desk.h"
#include "tests/support/RagStores.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace bindery::test {
namespace {

/// The size of each exported vector, after its id.
QString vectorsIn(const std::string& lines)
{
    QStringList all;
    for (const auto line : linesOf(lines)) {
        const auto record = QJsonDocument::fromJson(QByteArray::fromStdString(std::string(line)));
        all << record["id"].toString() + '=' + QString::number(record["embedding"].toArray().size());
    }
    return all.join(' ');
}

} // namespace

class ExportTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aJsonStoreHasALineForEachChunk()
    {
        Desk desk;
        const auto bytes = rag::storeOf({rag::document("a"), rag::document("b")},
                                        {rag::chunk("a", 1, "Second", "[]"), rag::chunk("a", 0, "First", "[0.1,-2]")});
        desk.sandbox.write(rag::storePath, bytes);
        const auto answer = desk.run("export @data default @out.jsonl");
        QCOMPARE(answer.status, 0);
        QCOMPARE(answer["withoutVector"], 2);
        const auto lines = desk.sandbox.read("out.jsonl");
        QCOMPARE(vectorsIn(lines), "a=2 a=0 b=0");
        QVERIFY(lines.starts_with(R"({"id":"a","chunk":0,"chunkId":"a-0","document":"First","uri":null,"metadata":{)"));
        QVERIFY(lines.contains(R"("embedding":[0.1,-2.0]})"));

        desk.sandbox.write(rag::storePath, bytes.substr(0, bytes.find("First")));
        const auto partial = desk.run("export @data default @out.jsonl");
        QCOMPARE(partial.status, 3);
        QCOMPARE(partial["gaps"].toArray().size(), 1);
        QCOMPARE(vectorsIn(desk.sandbox.read("out.jsonl")), "a=0 b=0");
    }

    void aMemoryHasTheVectorOfTheLiveIndex()
    {
        memory::MemoryRig rig;
        const Sandbox elsewhere;
        const auto exported = [&] {
            const auto reply =
                cli::runCommand({"export", rig.store.root, "default", elsewhere.path("out")}, rig.environment());
            return reply.status == cli::ExitStatus::Done ? vectorsIn(elsewhere.read("out")) : reply.error;
        };
        QCOMPARE(exported(), "mem_a=4 obs_b=4");
        rig.removeShard("vectors", memory::liveVectors, 0);
        QCOMPARE(exported(), "mem_a=0 obs_b=0");

        memory::writeScope(rig.sandbox, memory::rootScope, R"("vectors:meta":{"v":3,"bucketCount":1,"count":1})");
        memory::writeScope(rig.sandbox, "mem:index:bm25:vec:0000", R"("mem_a":{"id":"mem_a","s":"","e":"AACAPw=="})");
        QCOMPARE(exported(), "mem_a=1 obs_b=0");
        memory::writeScope(rig.sandbox, "mem:index:vec-pending",
                           R"("1":{"q":1,"id":"mem_a","t":1},"2":{"q":2,"id":"obs_b","e":"AACAPwAAgD8="})");
        QCOMPARE(exported(), "mem_a=0 obs_b=2");
    }
};

const Suite<ExportTest> exportSuite;

} // namespace bindery::test

#include "ExportTest.moc"
