#include "model/records/QueryVector.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace bindery::test {
namespace {

using namespace std::chrono_literals;
using namespace std::string_literals;

QString resultOf(const Result<Vector>& vector)
{
    QStringList numbers;
    for (const auto number : vector.value_or(Vector()))
        numbers << QString::number(double{number});
    return vector ? numbers.join(' ') : vector.error().cause;
}

} // namespace

class QueryVectorTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aFileIsReadAsPeopleSaveIt_data()
    {
        QTest::addColumn<std::string>("bytes");
        QTest::addColumn<QString>("result");
        QTest::newRow("plain") << "[1, -0.5]"s << "1 -0.5";
        QTest::newRow("a batch of one") << "[[1,\r\n-5e-1]]\r\n"s << "1 -0.5";
        QTest::newRow("with a mark") << "\xEF\xBB\xBF[1, -0.5]"s << "1 -0.5";
        QTest::newRow("UTF-16") << "\xFF\xFE[\0001\0]\0"s << "1";
        QTest::newRow("empty") << " \n"s << "There is nothing";
        QTest::newRow("no numbers") << "[]"s << "This is not a JSON array";
        QTest::newRow("as NumPy prints it") << "[0.1 0.2]"s << "This is not a JSON array";
        QTest::newRow("with a text") << "[1, \"2\"]"s << "This is not a JSON array";
        QTest::newRow("a batch of two") << "[[1], [2]]"s << "This is not a JSON array";
        QTest::newRow("NaN from Python") << "[1, NaN]"s << "The vector holds NaN";
        QTest::newRow("NaN from JavaScript") << "[1, null]"s << "The vector holds NaN";
        QTest::newRow("too large for a float") << "[1e39]"s << "The vector holds NaN";
        QTest::newRow("too large for a double") << "[1e999]"s << "The vector holds NaN";
    }
    void aFileIsReadAsPeopleSaveIt()
    {
        QFETCH(std::string, bytes);
        QFETCH(QString, result);
        const Sandbox sandbox;
        sandbox.write("vector.json", bytes);
        const auto found = resultOf(vectorInFile(sandbox.path("vector.json")));
        QVERIFY2(found.startsWith(result), qPrintable(found));
    }

    void aCommandIsJudged_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("result");
        QTest::newRow("it gets the text") << "echo \"[$(wc -c), 2]\"" << "200000 2";
        QTest::newRow("it reads nothing") << "echo [1]; echo loading >&2" << "1";
        QTest::newRow("it fails") << "echo [1]; echo first >&2; echo no key >&2; exit 3"
                                  << "The command failed with status 3: no key";
        QTest::newRow("it does not exist") << "no-such-embedder" << "The command failed with status 127";
        QTest::newRow("it crashes") << "kill -KILL $$" << "The command crashed";
        QTest::newRow("it chats") << "echo Hello" << "The command printed no vector. This is not a JSON array";
        QTest::newRow("it never stops printing") << "yes" << "The command printed more than";
    }
    void aCommandIsJudged()
    {
        QFETCH(QString, command);
        QFETCH(QString, result);
        const auto found = resultOf(embedWith(command, std::string(200'000, 'x'), 600s, Progress()));
        QVERIFY2(found.startsWith(result), qPrintable(found));
    }

    void aCommandThatHangsIsEndedWithItsChildren()
    {
        const Sandbox sandbox;
        const auto path = sandbox.path("pipe");
        QCOMPARE(::mkfifo(path.c_str(), 0600), 0);
        const Descriptor reader(::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
        const auto command = "tail -f /dev/null >" + QString::fromStdString(path) + " & wait";
        QCOMPARE(resultOf(embedWith(command, "", 200ms, Progress())), "The command did not finish within 0.2 s");
        // Once no process has the pipe open, a read finds its end.
        char byte = 0;
        QVERIFY(QTest::qWaitFor([&] { return ::read(reader.get(), &byte, 1) == 0; }));

        Progress cancelled;
        cancelled.cancel();
        QCOMPARE(resultOf(embedWith("tail -f /dev/null", "", 600s, cancelled)), "The command was cancelled");
    }
};

const Suite<QueryVectorTest> queryVectorSuite;

} // namespace bindery::test

#include "QueryVectorTest.moc"
