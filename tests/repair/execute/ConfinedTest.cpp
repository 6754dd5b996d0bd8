#include "tests/repair/Repairs.h"
#include "tests/support/MemoryStores.h"
#include "tests/support/Projects.h"
#include "tests/support/RagStores.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

#include <grp.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <filesystem>

namespace bindery::test {
namespace {

namespace fs = std::filesystem;
using Writer = std::function<std::string(const Sandbox&)>;

constexpr std::size_t mebibyte = std::size_t{1} << 20U;

/// The real command line, run by a user who is not root, with 512 MiB and 20 s of processor time at most.
struct Confined {
    struct Reply {
        int status = -1;
        QByteArray output;
    };

    /// The build folder may be closed to that user.
    Confined() { fs::copy_file(BINDERY_CLI, program.path("bindery-cli")); }

    Reply run(const std::vector<std::string>& words) const
    {
        for (const auto* owned : {&program, &sandbox})
            const AsOrdinaryUser handOver(*owned);
        QProcess process;
        process.setProcessChannelMode(QProcess::MergedChannels);
        auto environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", QString::fromStdString(dataFolder));
        process.setProcessEnvironment(environment);
        process.setChildProcessModifier([] {
            constexpr uid_t nobody = 65534;
            const rlimit memory{512 * mebibyte, 512 * mebibyte};
            const rlimit seconds{20, 20};
            // A sanitizer takes many times as much of both.
            const bool isCapped = BINDERY_IS_SANITIZED
                                  || (::setrlimit(RLIMIT_DATA, &memory) == 0 && ::setrlimit(RLIMIT_CPU, &seconds) == 0);
            if (!isCapped
                || (::geteuid() == 0
                    && (::setgroups(0, nullptr) != 0 || ::setgid(nobody) != 0 || ::setuid(nobody) != 0)))
                ::_exit(99);
        });
        QStringList arguments;
        for (const auto& word : words)
            arguments << QString::fromStdString(word);
        process.start(QString::fromStdString(program.path("bindery-cli")), arguments << "--json");
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAll()};
    }

    Sandbox program;
    Sandbox sandbox;
    std::string dataFolder = program.path("data");
};

std::string repeated(const char* text, std::size_t count)
{
    return QByteArray(text).repeated(static_cast<qsizetype>(count)).toStdString();
}

/// With a size, the rest of the file is a hole.
Writer wikiWith(const std::function<std::string()>& content, std::size_t size = 0)
{
    return [=](const Sandbox& sandbox) {
        writePkWiki(sandbox, "kb", {"a", "b"});
        sandbox.write("kb/wiki/b.md", content());
        if (size > 0)
            fs::resize_file(sandbox.path("kb/wiki/b.md"), size);
        return "kb";
    };
}

Writer jsonStoreWith(const std::function<std::string()>& content, std::size_t size = 0)
{
    return [=](const Sandbox& sandbox) {
        sandbox.write(rag::storePath, content());
        if (size > 0)
            fs::resize_file(sandbox.path(rag::storePath), size);
        return rag::storePath;
    };
}

Writer memoriesWith(const std::function<std::string()>& members, std::size_t size = 0)
{
    return [=](const Sandbox& sandbox) {
        memory::writeRows(sandbox, {"mem_a", "obs_b"});
        memory::writeScope(sandbox, "mem:memories", members());
        if (size > 0)
            fs::resize_file(sandbox.path(memory::pathOf("mem:memories")), size);
        return memory::storePath;
    };
}

std::string aliasBomb()
{
    std::string text = "l0: &l0 [x]\n";
    for (int level = 1; level < 30; ++level)
        text += QString("l%1: &l%1 [*l%2, *l%2, *l%2]\n").arg(level).arg(level - 1).toStdString();
    return pkPage("b", text);
}

std::string manyRows()
{
    std::string members = R"("a":0)";
    for (int row = 0; row < 5'000'000; ++row)
        members.append(",\"").append(std::to_string(row)).append("\":0");
    return members;
}

std::string manyFiles(const Sandbox& sandbox)
{
    project::write(sandbox);
    runSql(sandbox.path(project::databasePath), "PRAGMA journal_mode = OFF; ALTER TABLE files RENAME TO few; CREATE "
                                                "TABLE files AS SELECT * FROM few; DROP TABLE few;"
                                                "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT "
                                                "5000001) INSERT INTO files (path) SELECT i FROM n");
    return "project";
}

void addDemoRows()
{
    QTest::addColumn<std::string>("name");
    for (const auto* name : {"team-wiki", "catalogue", "notes", "agent-memory", "help-desk", "web-shop", "cookbook"})
        QTest::newRow(name) << std::string(name);
}

} // namespace

class ConfinedTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void eachLimitIsNamedWithinTheCaps_data()
    {
        QTest::addColumn<Writer>("write");
        QTest::addColumn<QByteArray>("limit");
        QTest::addColumn<int>("soundItems");
        const auto row = [](const char* name, const Writer& write, const char* limit, int soundItems) {
            QTest::newRow(name) << write << QByteArray(limit) << soundItems;
        };
        const auto nothing = [] { return std::string(); };
        const auto nested = [](std::size_t depth) { return repeated("[", depth) + repeated("]", depth); };
        row("the largest page",
            wikiWith([] { return pkPage("b", {}, repeated("Text, and more.\n", (mebibyte - 20))); }), "healthy", 2);
        row("a page", wikiWith(nothing, std::size_t{1} << 40U), "16 MiB", 1);
        row("frontmatter", wikiWith([] { return pkPage("b", repeated("k: v\n", mebibyte)); }), "1 MiB", 1);
        row("nested YAML", wikiWith([=] { return pkPage("b", "k: " + nested(400'000) + '\n'); }), "128", 1);
        row("aliases", wikiWith(aliasBomb), "10,000", 1);
        row("a JSON file", jsonStoreWith(nothing, (1024 * mebibyte) + 1), "1 GiB", 0);
        row("nested JSON",
            jsonStoreWith([=] { return R"({"documents":[],"chunks":[],"k":)" + nested(10'000'000) + '}'; }), "nested",
            0);
        row("JSON records", jsonStoreWith([] {
                return R"({"chunks":[],"documents":[)" + rag::document("a") + repeated(",0", 5'000'000) + "]}";
            }),
            "100,000", 1);
        row("a scope file", memoriesWith(nothing, (1024 * mebibyte) + 4), "1024 MiB", 1);
        row("a nested row", memoriesWith([=] { return R"("mem_a":)" + nested(10'000'000); }), "128", 1);
        row("rows", memoriesWith(manyRows), "5 million", 1);
        row("indexed files", manyFiles, "5 million", 0);
    }
    void eachLimitIsNamedWithinTheCaps()
    {
        QFETCH(Writer, write);
        QFETCH(QByteArray, limit);
        QFETCH(int, soundItems);
        const Confined confined;
        const auto reply = confined.run({"inspect", confined.sandbox.path(write(confined.sandbox)), "--items"});
        QVERIFY2(reply.status >= 0 && reply.output.contains(limit),
                 QByteArray::number(reply.status) + reply.output.left(1500));
        QCOMPARE(reply.output.count(R"("state": "ok")"), soundItems);
    }

    void aReadOnlyStoreIsInspectedAndNotRepaired_data() { addDemoRows(); }
    void aReadOnlyStoreIsInspectedAndNotRepaired()
    {
        QFETCH(std::string, name);
        const Confined confined;
        const auto path = confined.sandbox.path(name);
        QCOMPARE(confined.run({"demo", confined.sandbox.path()}).status, 0);
        const auto findings = [&] {
            return QJsonDocument::fromJson(confined.run({"inspect", path}).output)["findings"];
        };
        const auto whenWritable = findings();
        for (const auto& [entry, content] : confined.sandbox.contents())
            fs::permissions(confined.sandbox.path(entry), fs::perms(0222), fs::perm_options::remove);
        fs::permissions(confined.sandbox.path(), fs::perms(0222), fs::perm_options::remove);
        const auto before = confined.sandbox.contents();
        // veryfront needs its lock even to read, so for that store a read-only folder is one more finding.
        if (name == "help-desk")
            QCOMPARE(findings().toArray().size(), whenWritable.toArray().size() + 1);
        else
            QCOMPARE(findings(), whenWritable);
        // This one is corrupt, and a checkpoint would record it as smaller than it is.
        if (name != "help-desk") {
            QCOMPARE(confined.run({"checkpoint", path}).status, 0);
            QCOMPARE(confined.run({"diff", path, "--from", "checkpoint:1"}).status, 0);
        }
        const auto repair = confined.run({"repair", path, "--apply", "--stopped"});
        QVERIFY2(repair.status == 4 && repair.output.contains("Permission denied"), repair.output);
        QVERIFY(confined.sandbox.contents() == before);
    }

    void theDataFolderMayBeOnAnotherFileSystem_data() { addDemoRows(); }
    void theDataFolderMayBeOnAnotherFileSystem()
    {
        QFETCH(std::string, name);
        Confined confined;
        const QTemporaryDir elsewhere("/dev/shm/bindery-XXXXXX");
        confined.dataFolder = elsewhere.path().toStdString();
        struct stat here{};
        struct stat there{};
        if (::stat(confined.sandbox.path().c_str(), &here) != 0 || ::stat(confined.dataFolder.c_str(), &there) != 0
            || here.st_dev == there.st_dev)
            QSKIP("/dev/shm is no other file system than that of the temporary folder");
        fs::permissions(confined.dataFolder, fs::perms::all);
        const auto path = confined.sandbox.path(name);
        QCOMPARE(confined.run({"demo", confined.sandbox.path()}).status, 0);
        std::vector<std::string> words{"repair", path, "--apply", "--stopped"};
        if (name == "help-desk")
            words.insert(words.end(), {"--choose", "json-rag.file.cut=keep-text", "--accept-loss"});
        const auto repair = confined.run(words);
        QVERIFY2(QJsonDocument::fromJson(repair.output)["applied"] == true, repair.output);
        QCOMPARE(confined.run({"checkpoint", path}).status, 0);
        QCOMPARE(confined.run({"diff", path, "--from", "checkpoint:1"}).status, 0);
        QCOMPARE(confined.run({"search", path, "the"}).status, 0);
        QCOMPARE(confined.run({"undo", path, "--stopped"}).status, 0);
        QVERIFY(fs::exists(confined.dataFolder + "/bindery/history.sqlite"));
    }
};

const Suite<ConfinedTest> confinedSuite;

} // namespace bindery::test

#include "ConfinedTest.moc"
