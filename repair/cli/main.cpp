#include "model/Tr.h"
#include "repair/cli/Commands.h"

#include <QJsonDocument>

#include <csignal>
#include <cstdio>
#include <future>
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

/// Runs the command on another thread, and shows its progress on a terminal once it has taken a while.
cli::Reply runWithProgress(const std::vector<std::string>& words, const Environment& environment)
{
    using namespace std::chrono_literals;
    if (::isatty(STDERR_FILENO) == 0)
        return cli::runCommand(words, environment);
    auto reply = std::async(std::launch::async, [&] { return cli::runCommand(words, environment); });
    while (reply.wait_for(150ms) == std::future_status::timeout)
        print(stderr, "\r" + progress.text().toUtf8() + "\x1b[K");
    print(stderr, "\r\x1b[K");
    return reply.get();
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
    const auto reply = runWithProgress(words, {fileSystem, clock, progress});
    if (cli::wantsJson(words)) {
        print(stdout, QJsonDocument(reply.json).toJson());
    } else {
        if (!reply.text.isEmpty())
            print(stdout, reply.text.join('\n').toUtf8() + '\n');
        if (!reply.error.isEmpty())
            print(stderr, reply.error.toUtf8() + '\n');
    }
    // Freeing a large inspection piece by piece would add a tenth to the run.
    std::exit(static_cast<int>(reply.status)); // NOLINT(concurrency-mt-unsafe): no other thread is left.
}
