#include "model/io/Scratch.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>

namespace bindery::test {

class ScratchTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aProcessThatEndsAbruptlyLeavesNoCopy()
    {
        for (const bool removes : {true, false}) {
            const Sandbox sandbox;
            const pid_t child = ::fork();
            if (child == 0) {
                qputenv("TMPDIR", sandbox.path().c_str());
                const Scratch scratch;
                const bool wasAdded = scratch.add("folder/copy", "private").has_value();
                if (removes)
                    Scratch::removeAllForGood();
                ::_exit(wasAdded ? 0 : 1);
            }
            int status = -1;
            QCOMPARE(::waitpid(child, &status, 0), child);
            QCOMPARE(status, 0);
            QCOMPARE(std::filesystem::is_empty(sandbox.path()), removes);
        }
    }
};

const Suite<ScratchTest> scratchSuite;

} // namespace bindery::test

#include "ScratchTest.moc"
