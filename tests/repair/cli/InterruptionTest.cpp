#include "repair/cli/Interruption.h"
#include "model/io/Patience.h"
#include "tests/support/Suite.h"

namespace bindery::test {

class InterruptionTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void onlyACommandThatReadsIsLeftUnfinished()
    {
        QVERIFY(cli::mayBeLeftUnfinished({"inspect", "kb", "--json"}));
        QVERIFY(cli::mayBeLeftUnfinished({"repair", "kb"}));
        QVERIFY(!cli::mayBeLeftUnfinished({"repair", "kb", "--apply"}));
        QVERIFY(!cli::mayBeLeftUnfinished({"promote", "--apply", "kb", "checkpoint:1"}));
        QVERIFY(!cli::mayBeLeftUnfinished({"inspect", "kb", "--report=a.html"}));
        QVERIFY(!cli::mayBeLeftUnfinished({"--json", "purge", "inspect"}));
        QVERIFY(!cli::mayBeLeftUnfinished({}));
        for (const auto* command : {"undo", "purge", "forget", "export", "demo", "kept", "unknown"})
            QVERIFY2(!cli::mayBeLeftUnfinished({command, "inspect"}), command);
    }

    void workIsGivenUpOnlyAfterACancellation()
    {
        const auto waitsForTick = [](int last, bool isCancelled) {
            Progress progress;
            if (isCancelled)
                progress.cancel();
            std::promise<void> work;
            int ticks = 0;
            return waitWithPatience(work.get_future(), progress, [&] {
                if (++ticks == last)
                    work.set_value();
            });
        };
        QVERIFY(waitsForTick(12, false));
        QVERIFY(waitsForTick(2, true));
        QVERIFY(!waitsForTick(12, true));
    }
};

const Suite<InterruptionTest> interruptionSuite;

} // namespace bindery::test

#include "InterruptionTest.moc"
