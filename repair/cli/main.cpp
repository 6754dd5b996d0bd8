#include "model/Tr.h"
#include "model/io/Patience.h"
#include "model/io/Scratch.h"
#include "repair/cli/Commands.h"
#include "repair/cli/Interruption.h"

#include <QJsonDocument>
#include <QScopeGuard>

#include <csignal>
#include <cstdio>
#include <future>
#include <thread>
#include <unistd.h>

using namespace bindery;

namespace {

/// Global because a signal handler has to reach it.
Progress progress; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

void print(std::FILE* stream, const QByteArray& bytes)
{
    std::ignore = std::fwrite(bytes.constData(), 1, static_cast<std::size_t>(bytes.size()), stream);
    std::ignore = std::fflush(stream);
}

void printReply(const cli::Reply& reply, const std::vector<std::string>& words)
{
    if (cli::wantsJson(words))
        return print(stdout, QJsonDocument(reply.json).toJson());
    if (!reply.text.isEmpty())
        print(stdout, reply.text.join('\n').toUtf8() + '\n');
    if (!reply.error.isEmpty())
        print(stderr, reply.error.toUtf8() + '\n');
}

/// Shows a command's progress on a terminal once it has taken a while. If a command that only reads does not stop
/// soon after a signal, this ends the process.
void watch(const std::future<void>& finished, const std::vector<std::string>& words)
{
    constexpr int ticksPerUpdate = 3;
    const bool isTerminal = ::isatty(STDERR_FILENO) != 0;
    int ticks = 0;
    const auto show = [&] {
        if (isTerminal && ++ticks % ticksPerUpdate == 0)
            print(stderr, "\r" + progress.text().toUtf8() + "\x1b[K");
    };
    bool isFinished = waitWithPatience(finished, progress, show);
    while (!isFinished && !cli::mayBeLeftUnfinished(words))
        isFinished = waitWithPatience(finished, progress, show);
    if (isTerminal)
        print(stderr, "\r\x1b[K");
    if (isFinished)
        return;
    Scratch::removeAllForGood();
    const auto reply =
        cli::errorReply(cli::ExitStatus::Failed, "scan.cancelled", Tr::tr("%1.").arg(Tr::tr("Reading was cancelled")));
    printReply(cli::withCommonMembers(reply, words), words);
    std::_Exit(static_cast<int>(reply.status));
}

cli::Reply runWatched(const std::vector<std::string>& words, const Environment& environment)
{
    std::promise<void> finished;
    const std::jthread watcher(watch, finished.get_future(), std::cref(words));
    const auto tell = qScopeGuard([&] { finished.set_value(); });
    return cli::runCommand(words, environment);
}

} // namespace

int main(int argc, char** argv)
{
    const std::vector<std::string> words(argv + 1, argv + argc);
    const QCoreApplication application(argc, argv);
    installTranslations();
    // A signal only asks: a repair that is under way rolls back before it lets go of the lock.
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        std::ignore = std::signal(signal, [](int) { progress.cancel(); });

    FileSystem fileSystem;
    Clock clock;
    const auto reply = runWatched(words, {fileSystem, clock, progress});
    printReply(reply, words);
    // Freeing a large inspection piece by piece would add a tenth to the run.
    std::exit(static_cast<int>(reply.status)); // NOLINT(concurrency-mt-unsafe): no other thread is left.
}
