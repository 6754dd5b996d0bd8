#include "model/store/Formats.h"
#include "repair/cli/Arguments.h"
#include "tests/packaging/Program.h"
#include "tests/support/Suite.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace bindery::test {
namespace {

QStringList captures(const QString& pattern, const QString& text)
{
    QStringList found;
    for (const auto& match : QRegularExpression(pattern).globalMatch(text))
        found << match.captured(1);
    found.sort();
    found.removeDuplicates();
    return found;
}

QStringList commands()
{
    return captures("\n  bindery-cli (\\w+)", cli::usage());
}

QStringList flags()
{
    return captures("(--[a-z-]+)", cli::usage());
}

bool accepts(const QString& command, const QString& flag)
{
    for (const auto* value : {"", "=1", "=pk", "=loss", "=wiki.index.dead"}) {
        for (std::vector<std::string> words{command.toStdString(), flag.toStdString() + value}; words.size() < 6;
             words.emplace_back("path")) {
            // Some flags only make sense with another.
            for (const auto* other :
                 {"--json", "--from=a", "--report=a.json", "--item=a", "--text=a", "--embed-with=a"}) {
                auto all = words;
                all.emplace_back(other);
                if (cli::parseArguments(all))
                    return true;
            }
        }
    }
    return false;
}

/// Calls the completion function as bash does, for the words that follow the name of its file.
constexpr const char* completingScript = R"(. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
            _bindery_cli "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[*]}")";

QString contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace

/// What `cmake --install` puts in place.
class InstallTest : public QObject
{
    Q_OBJECT

    QString path(const QString& relative) const { return m_folder.filePath("usr/" + relative); }

    QStringList completions(const QString& line) const
    {
        const Program bash(
            QStringList{"bash", "-c", completingScript, path("share/bash-completion/completions/bindery-cli")}
            + line.split(' '));
        return captures("(\\S+)", bash.everything);
    }

private Q_SLOTS:
    void initTestCase()
    {
        for (const auto* package : {"bindery", "bindery-cli"}) {
            const Program install(
                {BINDERY_CMAKE, "--install", BINDERY_BUILD_DIR, "--component", package, "--prefix", path({})},
                {"DESTDIR="});
            QVERIFY2(install.status == 0, qPrintable(install.everything));
        }
    }

    void theDesktopFilesAreValid_data()
    {
        QTest::addColumn<QStringList>("command");
        QTest::newRow("desktop") << QStringList{"desktop-file-validate",
                                                path("share/applications/" BINDERY_APP_ID ".desktop")};
        QTest::newRow("AppStream") << QStringList{"appstreamcli", "validate", "--no-net",
                                                  path("share/metainfo/" BINDERY_APP_ID ".metainfo.xml")};
    }

    void theDesktopFilesAreValid()
    {
        QFETCH(const QStringList, command);
        if (QStandardPaths::findExecutable(command.first()).isEmpty())
            QSKIP("Its validator is not installed");
        const Program validator(command);
        QVERIFY2(validator.status == 0, qPrintable(validator.everything));
    }

    void thePicturesThatTheyNameExist()
    {
        const auto icon = captures("\nIcon=(.*)", contentOf(path("share/applications/" BINDERY_APP_ID ".desktop")));
        QVERIFY(contentOf(path("share/icons/hicolor/scalable/apps/" + icon.value(0) + ".svg")).startsWith("<svg"));
        const auto screenshots =
            captures("([^/]+)</image>", contentOf(path("share/metainfo/" BINDERY_APP_ID ".metainfo.xml")));
        QVERIFY(!screenshots.isEmpty());
        for (const auto& name : screenshots)
            QVERIFY2(QFile::exists(BINDERY_SOURCE_DIR "/docs/screenshots/" + name), qPrintable(name));
    }

    void theManualsNameEveryCommandAndFlag()
    {
        QVERIFY(commands().contains("discover"));
        const auto manPage = Program({"gzip", "-dc", path("share/man/man1/bindery-cli.1.gz")}).output.remove('\\');
        const auto manual = contentOf(path("share/doc/bindery-cli/manual/command-line.md"));
        for (const auto& word : commands() + flags()) {
            QVERIFY2(manPage.contains(QRegularExpression("(\n\\.B[IR]? |fB|\" )" + word + "(\\b|fR)")),
                     qPrintable(word));
            QVERIFY2(manual.contains('`' + word), qPrintable(word));
        }
    }

    void completionOffersWhatTheProgramAccepts()
    {
        QCOMPARE(completions("bindery-cli "), QStringList({"--help", "--version"}) + commands());
        for (const auto& command : commands()) {
            auto accepted = flags();
            accepted.removeIf([&](const QString& flag) { return !accepts(command, flag); });
            QCOMPARE(completions("bindery-cli " + command + " path --"), accepted);
        }
        QStringList formats;
        for (const auto* format : allFormats())
            std::ranges::transform(format->names(), std::back_inserter(formats), escapedForDisplay);
        formats.sort();
        QCOMPARE(completions("bindery-cli inspect --format "), formats);
        QCOMPARE(completions("bindery-cli inspect fol"), QStringList());
    }

    void aRepairInOneLanguageIsUndoneInAnother()
    {
        const auto run = [&](const QString& language, const QStringList& words) {
            const Program program(QStringList{path("bin/bindery-cli"), "--json"} + words,
                                  {"LC_ALL=", "LANGUAGE=", "LANG=" + language + ".UTF-8"});
            return QJsonDocument::fromJson(program.output.toUtf8());
        };
        const auto wiki = run("en_US", {"demo", m_folder.filePath("demo")})["stores"][0].toString();
        const auto english = run("en_US", {"inspect", wiki});
        for (const auto* language : {"de_DE", "de_AT", "zh_CN"}) {
            const auto finding = run(language, {"inspect", wiki})["findings"][0];
            QCOMPARE(finding["code"], english["findings"][0]["code"]);
            QVERIFY(finding["message"] != english["findings"][0]["message"]);
        }
        QVERIFY(run("zh_CN", {"inspect", "--größe"})["message"].toString().contains("größe"));
        QVERIFY(!run("zh_CN", {"inspect", "--format"})["message"].toString().contains('?'));
        QCOMPARE(run("fr_FR", {"inspect", wiki})["message"], english["message"]);
        const auto digest = run("en_US", {"repair", wiki})["plan"].toString();
        QCOMPARE(run("de_DE", {"repair", wiki, "--apply", "--plan", digest})["applied"], true);
        QCOMPARE(run("zh_CN", {"undo", wiki})["applied"], true);
        QCOMPARE(run("en_US", {"inspect", wiki})["findings"], english["findings"]);
    }

    void theWindowAnswersWithoutADisplay()
    {
        const QStringList variables{"DISPLAY=", "WAYLAND_DISPLAY=", "LC_ALL=", "LANG=de_DE.UTF-8"};
        QVERIFY(Program({path("bin/bindery"), "--version"}, variables).output.contains(BINDERY_VERSION));
        QVERIFY(Program({path("bin/bindery"), "--help"}, variables).output.contains("Datenbestand"));
    }

private:
    QTemporaryDir m_folder;
};

const Suite<InstallTest> installSuite;

} // namespace bindery::test

#include "InstallTest.moc"
