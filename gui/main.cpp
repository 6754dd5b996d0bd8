#include "gui/common/ProgramEnd.h"
#include "gui/window/MainWindow.h"
#include "model/Tr.h"
#include "model/io/Scratch.h"

#include <QApplication>
#include <QCommandLineParser>

#include <cstdlib>

using namespace bindery;

namespace {

/// The path as the shell gave it, since decoding would mangle one that is not UTF-8.
std::string rawArgument(std::span<char*> arguments, const QString& decodedArgument)
{
    const auto found = std::ranges::find_if(
        arguments.subspan(1), [&](const char* word) { return QString::fromLocal8Bit(word) == decodedArgument; });
    return found == arguments.end() ? decodedArgument.toStdString() : *found;
}

int runWindow(FileSystem& fileSystem, Clock& clock, const std::optional<std::string>& path)
{
    gui::MainWindow window(fileSystem, clock);
    window.show();
    if (path)
        window.open(*path);
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setApplicationName("bindery");
    QCoreApplication::setApplicationVersion(BINDERY_VERSION);
    // Asking for help or the version must work where there is no display.
    for (const std::string_view word : std::span(argv, static_cast<std::size_t>(argc))) {
        if (word == "--help" || word == "-h" || word == "--version" || word == "-v")
            qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    QApplication::setApplicationDisplayName("Bindery");
    QApplication::setDesktopFileName(BINDERY_APP_ID);
    installTranslations();

    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("Inspect and repair knowledge bases. bindery-cli does the same without a window."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("PATH", Tr::tr("A store, a file in one, or the project folder that holds one."),
                                 "[PATH]");
    parser.process(application);
    const auto paths = parser.positionalArguments();
    if (paths.size() > 1)
        parser.showHelp(2);

    FileSystem fileSystem;
    Clock clock;
    std::optional<std::string> path;
    if (!paths.isEmpty())
        path = rawArgument({argv, static_cast<std::size_t>(argc)}, paths.first());
    const int status = runWindow(fileSystem, clock, path);
    if (!gui::waitForProgramEnd()) {
        // Nobody waits for what is still being read, and destructors would pull its data from under it.
        Scratch::removeAllForGood();
        std::_Exit(status);
    }
    return status;
}
