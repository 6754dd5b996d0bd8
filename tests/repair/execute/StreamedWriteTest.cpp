#include "repair/plan/StreamedWrite.h"
#include "model/io/Limits.h"
#include "model/io/Streaming.h"
#include "tests/repair/execute/ShelfRig.h"

#include <fstream>

namespace bindery::test {
namespace {

/// A figure of /proc/self/status, in KiB.
std::uint64_t memoryFigure(const std::string& name)
{
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != name) {
    }
    std::uint64_t figure = 0;
    status >> figure;
    return figure;
}

} // namespace

class StreamedWriteTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void itIsPreviewedMeasuredAndUndone()
    {
        ShelfRig rig;
        shelf::writeBig(rig.sandbox);
        const auto original = rig.sandbox.storeContents();
        const auto plan = rig.preview();
        QCOMPARE(plan.steps().at(0)->describe(), "Write big anew (19 bytes): It is renewed.");
        const auto change = rig.spaceForecast().change;
        const auto bytes = rig.bytesOnDisk();
        COMPARE_STATUS(rig.repair({.digest = plan.digest}), Status::Done);
        QCOMPARE(rig.sandbox.read("shelf/big"), "new, and longer big");
        QCOMPARE(rig.bytesOnDisk() - bytes, change);
        QCOMPARE(rig.filesBeforeRepair(), "big=old big;");
        COMPARE_STATUS(rig.undo(), Status::Done);
        QCOMPARE(rig.sandbox.storeContents(), original);
    }

    void theLossGateReadsWhatIsStreamed()
    {
        ShelfRig rig;
        QCOMPARE(refusalOf(rig.Rig::repair(shelf::writeBig(rig.sandbox), {ShelfRig::everything()})),
                 "loss.not-accepted");
    }

    /// With BINDERY_STREAMED_MIB=1100 the file is over the limit for one that is read whole.
    void neitherVersionIsEverInMemory()
    {
        const auto mebibytes =
            static_cast<std::uint64_t>(std::max(qEnvironmentVariableIntValue("BINDERY_STREAMED_MIB"), 96));
        ShelfRig rig;
        shelf::writeBig(rig.sandbox);
        const auto path = rig.sandbox.path("shelf/big");
        std::filesystem::resize_file(path, mebibytes * limits::mebibyte);
        const auto hash = [&] { return measureStream(producerOfFile(rig.store.root, "big")).value().hash; };
        const auto original = hash();
        if (!(std::ofstream("/proc/self/clear_refs") << "5" << std::flush))
            QSKIP("This kernel cannot reset the peak of a process's memory.");
        const auto resident = memoryFigure("VmHWM:");
        COMPARE_STATUS(rig.repair(), Status::Done);
        QCOMPARE(std::filesystem::file_size(path), (mebibytes * limits::mebibyte) + 12);
        QCOMPARE(rig.undoForecast().files, 1U);
        COMPARE_STATUS(rig.undo(), Status::Done);
        QCOMPARE(hash(), original);
        const auto growth = memoryFigure("VmHWM:") - resident;
        qInfo("The peak of memory grew by %lu KiB", growth);
        QVERIFY(growth < 48UL * 1024);
    }

    void aFileThatChangesBeforeItsBackupIsLeft()
    {
        ShelfRig rig;
        shelf::writeBig(rig.sandbox);
        rig.before(Call::Create, "0.before.part", [&] { rig.sandbox.write("shelf/big", "old, theirs"); });
        QVERIFY(rig.repair().message.contains("changed while it was being copied"));
        QCOMPARE(rig.sandbox.read("shelf/big"), "old, theirs");
        QCOMPARE(rig.history().records.size(), 0U);
    }

    void itDoesNotStartWithoutRoomForBothVersions()
    {
        ShelfRig rig;
        shelf::writeBig(rig.sandbox);
        long free = 25;
        rig.fileSystem.hook = [&](Request& request, const SystemCall& systemCall) {
            return request.call == Call::Space ? free : systemCall();
        };
        QVERIFY(rig.repair().message.contains("needs 26 bytes"));
        ++free;
        COMPARE_STATUS(rig.repair(), Status::Done);
    }

    void cancellingStopsTheCopy()
    {
        ShelfRig rig;
        shelf::writeBig(rig.sandbox);
        rig.before(Call::Create, "0.before.part", [&] { rig.progress.cancel(); });
        QCOMPARE(refusalOf(rig.repair()), "cancelled");
        QVERIFY(std::filesystem::is_empty(rig.sandbox.path(rig.kept)));
    }

    void onlyThePlannedContentCanBeRead()
    {
        const Sandbox sandbox;
        const Progress progress;
        const auto tree = ReadOnlyTree::open(sandbox.path()).value();
        std::string content = "first";
        const auto produce = [&](const Sink& sink) { return sink(content); };
        const auto step = streamedWrite(tree, "a/b", produce, {}, progress).value();
        QCOMPARE(step.identity(), Step::write("a/b", std::nullopt, "first").identity());
        const auto file = newContentAsFile(step, progress).value();
        QCOMPARE(file.load().value(), "first");
        QCOMPARE(std::filesystem::file_size(file.place.value_or("")), 5U);
        content = "other";
        const auto other = newContentAsFile(step, progress);
        QVERIFY(!other && other.error().cause.contains("not what was planned"));
    }
};

const Suite<StreamedWriteTest> streamedWriteSuite;

} // namespace bindery::test

#include "StreamedWriteTest.moc"
