#include "model/versions/Checkpoints.h"
#include "repair/examine/Versions.h"
#include "tests/interop/Owners.h"
#include "tests/support/OwnData.h"
#include "tests/support/RagStores.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace bindery::test {
namespace {

using Status = Outcome::Status;

struct Served {
    QStringList titles;
    int chunks = -1;
};

/// Runs the real veryfront with telemetry off. A search is a write, so it changes the store.
Served runVeryfront(const QString& action, const Sandbox& sandbox)
{
    QFile script(BINDERY_SOURCE_DIR "/tests/interop/veryfront.mjs");
    if (!script.open(QIODevice::ReadOnly))
        qFatal("The script that runs veryfront is missing");
    const QStringList command{"node", "--input-type=module",
                              "-e",   script.readAll(),
                              action, QString::fromStdString(sandbox.path(rag::storePath))};
    QProcess process;
    process.setWorkingDirectory(ownersFolder());
    startOwner(process, command, {"VERYFRONT_OTEL=false", "OTEL_TRACES_ENABLED=false", "OTEL_METRICS_ENABLED=false"});
    if (!process.waitForFinished(120'000) || process.exitCode() != 0)
        qWarning().noquote() << "veryfront failed:" << process.errorString() << process.readAllStandardError();

    const auto output = process.readAllStandardOutput();
    const auto result = QJsonDocument::fromJson(output.mid(output.lastIndexOf("result {") + 7)).object();
    return {result["titles"].toVariant().toStringList(), result["chunks"].toInt(-1)};
}

RepairRequest choosing(const QString& choice)
{
    RepairRequest request{.acceptLoss = true};
    if (!choice.isEmpty())
        request.selection.chosen = {
            {"json-rag." + choice.section('=', 0, 0).toStdString(), choice.section('=', 1).toStdString()}};
    return request;
}

QStringList healthyTitles()
{
    return {"guides/sharpening", "opening-hours", "fees.txt", "Willkommen / ようこそ", "Ladder rules"};
}

} // namespace

class VeryfrontTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        if (ownersFolder().isEmpty())
            QSKIP("Run tests/interop/install FOLDER, and set BINDERY_OWNERS to that folder");
    }

    void itReadsWhatWeRepaired_data()
    {
        QTest::addColumn<QString>("choice");
        QTest::addColumn<QStringList>("titles");
        QTest::addColumn<int>("chunks");
        const auto all = healthyTitles();
        QTest::newRow("truncated-in-chunks") << "file.cut" << all << 6;
        QTest::newRow("truncated-in-chunks whole") << "file.cut=whole-records" << all << 5;
        QTest::newRow("nul-tail") << "file.cut" << all << 3;
        QTest::newRow("trailing-garbage") << "file.trailing" << all << 8;
        QTest::newRow("bom") << "" << all << 8;
        QTest::newRow("url-null") << "" << all << 8;
        QTest::newRow("embedding-null") << "embedding.invalid" << all << 8;
        QTest::newRow("duplicate-keys") << "member.duplicate" << all << 8;
        QTest::newRow("duplicate-document-id") << "" << all << 8;
        QTest::newRow("legacy-shadow") << "member.legacy-shadow" << all << 0;
        QTest::newRow("temp-only") << "temporary.complete" << all << 8;
        auto recovered = healthyTitles() << "Recovered document";
        recovered.removeOne("fees.txt");
        QTest::newRow("orphan-chunks") << "chunk.orphan" << recovered << 8;
    }

    void itReadsWhatWeRepaired()
    {
        QFETCH(const QString, choice);
        QFETCH(const QStringList, titles);
        QFETCH(const int, chunks);
        const Sandbox sandbox;
        Rig rig;
        const auto store = rag::copyFixture(sandbox, QString(QTest::currentDataTag()).section(' ', 0, 0).toStdString());
        QCOMPARE(rig.repair(store, choosing(choice)).status, Status::Done);
        const auto served = runVeryfront("read", sandbox);
        QCOMPARE(served.titles, titles);
        QCOMPARE(served.chunks, chunks);
        QCOMPARE(rig.examine(store).inspection.verdict(), Verdict::Healthy);
    }

    void itReadsWhatWeRestoredAmongUnknownMembers()
    {
        const OwnData data;
        const Sandbox sandbox;
        Rig rig;
        const auto store = rag::storeIn(sandbox);
        runVeryfront("ingest", sandbox);
        QVERIFY(takeCheckpoint(*readCurrent(store, rig.progress).value(), rig.clock.now(), rig.progress));
        sandbox.write(rag::storePath,
                      rag::storeOf({rag::document("a")}, {rag::chunk("a", 0)}).insert(1, "\"version\":3,"));
        QCOMPARE(rig.repair(store, {{.version = "checkpoint:1", .onlyMissing = true}}).status, Status::Done);
        QVERIFY(sandbox.read(rag::storePath).starts_with("{\"version\":3,"));
        const auto served = runVeryfront("read", sandbox);
        QCOMPARE(served.titles, QStringList({"Title a", "Written by veryfront"}));
        QCOMPARE(served.chunks, 2);
    }

    void itReadsRecordsThatWeFoundByAnUnknownFirstMember()
    {
        const Sandbox sandbox;
        const auto store = rag::copyFixture(sandbox, "healthy");
        auto bytes = replaced(sandbox.read(rag::storePath), "{\"id\"", "{\"page\":7,\"id\"");
        sandbox.write(rag::storePath, bytes.replace(bytes.find("\"embedding\":[") + 14, 4, 4, '\0'));
        QCOMPARE(Rig().repair(store, choosing("file.garbled")).status, Status::Done);
        const auto served = runVeryfront("read", sandbox);
        QCOMPARE(served.titles, healthyTitles());
        QCOMPARE(served.chunks, 8);
    }

    void withoutARepairItServesNothing()
    {
        const Sandbox sandbox;
        rag::copyFixture(sandbox, "truncated-in-chunks");
        const auto served = runVeryfront("read", sandbox);
        QCOMPARE(served.titles, QStringList());
        QCOMPARE(served.chunks, 0);
    }

    void itsWriteBetweenPreviewAndApplyIsKept()
    {
        const Sandbox sandbox;
        Rig rig;
        const auto store = rag::copyFixture(sandbox, "duplicate-document-id");
        const auto digest = rig.preview(store).digest;
        QVERIFY(runVeryfront("ingest", sandbox).titles.contains("Written by veryfront"));
        const auto written = sandbox.read(rag::storePath);

        QCOMPARE(rig.repair(store, {.digest = digest}).refusals.at(0).code(), "store.changed");
        QCOMPARE(sandbox.read(rag::storePath), written);
        QCOMPARE(rig.repair(store).status, Status::Done);
        QCOMPARE(runVeryfront("read", sandbox).titles, healthyTitles() << "Written by veryfront");
    }

    void itsWriteUnderOurLockIsKept()
    {
        const Sandbox sandbox;
        Rig rig;
        const auto store = rag::copyFixture(sandbox, "duplicate-document-id");
        std::string written;
        rig.fileSystem.hook = [&](FileSystem::Request& request, const std::function<long()>& systemCall) {
            if (request.call == FileSystem::Call::Exchange && written.empty() && sandbox.exists(rag::lockPath)) {
                runVeryfront("ingest", sandbox);
                written = sandbox.read(rag::storePath);
            }
            return systemCall();
        };
        QCOMPARE(rig.repair(store).status, Status::Refused);
        QVERIFY(written.contains("Written by veryfront"));
        QCOMPARE(sandbox.read(rag::storePath), written);
        QVERIFY(!sandbox.exists(rag::lockPath));
    }
};

const Suite<VeryfrontTest> veryfrontSuite;

} // namespace bindery::test

#include "VeryfrontTest.moc"
