#include "model/discovery/Discovery.h"
#include "model/codecs/sqlite/Database.h"
#include "model/discovery/Detection.h"
#include "model/discovery/Forgetting.h"
#include "model/discovery/KnownStores.h"
#include "model/store/Formats.h"
#include "tests/repair/Repairs.h"
#include "tests/support/Collections.h"
#include "tests/support/MemoryStores.h"
#include "tests/support/OwnData.h"
#include "tests/support/RagStores.h"

#include <QJsonArray>

#include <filesystem>

namespace bindery::test {
namespace {

/// Each as "format location", from the sandbox.
QStringList namesOf(const Discovery& found, const Sandbox& sandbox)
{
    QStringList names;
    for (const auto& store : found.stores)
        names << escapedForDisplay(store.format + ' '
                                   + std::string(pathBelow(sandbox.path(), locationOf(store)).value_or("?")));
    return names;
}

QStringList below(const Sandbox& sandbox, std::string_view folder = {})
{
    Progress progress;
    return namesOf(discoverBelow(sandbox.path(folder), progress).value(), sandbox);
}

QStringList inUsualPlaces(const Sandbox& sandbox, const std::vector<std::string>& projects = {})
{
    Progress progress;
    return namesOf(discoverInUsualPlaces(projects, progress), sandbox);
}

class Variable
{
public:
    Variable(const char* name, const std::string& value)
        : m_name(name)
        , m_earlier(qgetenv(name))
    {
        qputenv(name, value.c_str());
    }
    ~Variable() { qputenv(m_name, m_earlier); }
    Q_DISABLE_COPY_MOVE(Variable)

private:
    const char* m_name;
    QByteArray m_earlier;
};

const std::string soundRag = rag::storeOf({rag::document("a")}, {rag::chunk("a", 0)});

} // namespace

class DiscoveryTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyDemoStoreIsFoundAsInspectSeesIt()
    {
        const Sandbox sandbox;
        Rig rig;
        const auto run = [&](const std::vector<std::string>& words) {
            return cli::runCommand(words, rig.environment());
        };
        const auto written = run({"demo", sandbox.path("deep/down")}).json["stores"].toArray();
        const auto before = sandbox.contents();
        const auto reply = run({"discover", sandbox.path(), "--json"});
        QCOMPARE(reply.status, cli::ExitStatus::Done);
        QCOMPARE(reply.json["stores"].toArray().size(), written.size());
        double reclaimable = 0;
        for (const auto entry : reply.json["stores"].toArray()) {
            const QJsonValue found = entry;
            const QJsonValue inspected = run({"inspect", found["location"].toString().toStdString(), "--json"}).json;
            for (const auto* member : {"path", "format", "verdict", "reclaimable"})
                QCOMPARE(found[member], inspected[member]);
            QCOMPARE(found["lock"]["state"], inspected["lock"]["state"]);
            QCOMPARE(found["counts"]["failed"], inspected["counts"]["failed"]);
            reclaimable += found["reclaimable"]["bytes"].toDouble();
        }
        QVERIFY(reclaimable > 0);
        QVERIFY(reply.text.last().startsWith("Found 12 stores, with "));
        QVERIFY(sandbox.contents() == before);
    }

    void aPartOfAStoreIsNotAnother()
    {
        const Sandbox sandbox;
        writePkWiki(sandbox, "kb", {"a"});
        sandbox.write("kb/wiki/topic/index.md", "---\nokf_version: \"0.2\"\n---\n");
        for (const std::string folder : {"bundle", "bundle/part"}) {
            sandbox.write(folder + "/index.md", "# Index\n");
            sandbox.write(folder + "/a.md", "---\ntype: Note\n---\n");
        }
        sandbox.makeFolder("vault/.obsidian");
        sandbox.write("vault/daily/a.md", "[[b]]\n");
        sandbox.write("vault/daily/b.md", "[[a]]\n");
        sandbox.write("vault/data/index.json", soundRag);
        QCOMPARE(below(sandbox),
                 QStringList({"okf bundle", "pk kb/wiki", "markdown vault", "json-rag vault/data/index.json"}));
    }

    void whatMerelyLooksLikeAStoreIsLeftOut()
    {
        const Sandbox sandbox;
        sandbox.write("project/README.md", "# Project\n");
        sandbox.write("project/docs/index.md", "---\ntitle: Manual\n---\n");
        sandbox.write("project/docs/usage.md", "Text.\n");
        for (const std::string name : {"a.md", "b.md"})
            sandbox.write("project/changes/" + name, "* [[`1a2b`](https://example.org)] Test with `[[ -f x ]]`.\n");
        sandbox.write("project/data/index.json", R"({"name":"site"})");
        sandbox.write("project/public/index.json", "");
        sandbox.write("project/index.db", "no database");
        sandbox.write("project/node_modules/x/data/index.json", soundRag);
        sandbox.write("project/.bindery/gone.json/0001/data/index.json", soundRag);
        sandbox.write(".local/share/Trash/files/data/index.json", soundRag);
        QCOMPARE(below(sandbox), QStringList());
        QCOMPARE(below(sandbox, "project/node_modules/x").size(), 1);
    }

    void notesThatLinkToEachOtherAreFound()
    {
        const Sandbox sandbox;
        sandbox.write("notes/a.md", "See [[b]].\n");
        sandbox.write("notes/b.md", "See [[a|the other]].\n");
        QCOMPARE(below(sandbox), QStringList("markdown notes"));
    }

    void anEmptiedOrRenamedJsonStoreIsFound()
    {
        const Sandbox sandbox;
        sandbox.write("a/data/index.json", "");
        sandbox.write("b/manuals.json", soundRag);
        QCOMPARE(below(sandbox), QStringList({"json-rag a/data/index.json", "json-rag b/manuals.json"}));
    }

    void noLinkIsFollowed()
    {
        const Sandbox sandbox;
        const Sandbox elsewhere;
        writePkWiki(elsewhere, "knowledge", {"a"});
        collections::write(elsewhere, true);
        elsewhere.write("index.json", soundRag);
        const auto link = [&](const std::string& target, const std::string& name) {
            sandbox.makeFolder(parentOf(name));
            std::filesystem::create_symlink(target, sandbox.path(name));
        };
        link(elsewhere.path(), ".prometheus");
        link(sandbox.path(), "a/loop");
        link(elsewhere.path("knowledge/wiki"), "b/wiki");
        link(elsewhere.path("index.json"), "data/index.json");
        link(elsewhere.path(collections::databasePath), "chroma/chroma.sqlite3");
        QCOMPARE(below(sandbox), QStringList());
        const OwnData data;
        const Variable home("HOME", sandbox.path());
        QCOMPARE(inUsualPlaces(sandbox), QStringList());
        // The folder that the user names may be one.
        QCOMPARE(below(sandbox, ".prometheus").size(), 3);
    }

    void theUsualPlacesAreSearchedAndNoOthers()
    {
        const Sandbox sandbox;
        const OwnData data;
        for (const auto* root : {"home/.prometheus/knowledge", "home/.prometheus/knowledge/shared", "named",
                                 "here/.prometheus/knowledge", "home/code/x/.prometheus/knowledge"})
            writePkWiki(sandbox, root, {"a"});
        sandbox.copyIn(memory::fixturePath("healthy/state_store.db"),
                       "home/.local/share/agentmemory/instance-2/state_store.db");
        const Variable home("HOME", sandbox.path("home"));
        const Variable named("PK_KB_DIR", sandbox.path("named"));
        QCOMPARE(inUsualPlaces(sandbox, {sandbox.path("here")}),
                 QStringList({"pk here/.prometheus/knowledge/wiki",
                              "agentmemory home/.local/share/agentmemory/instance-2/state_store.db",
                              "pk home/.prometheus/knowledge/shared/wiki", "pk home/.prometheus/knowledge/wiki",
                              "pk named/wiki"}));
        QVERIFY(data.contents().empty());
    }

    void anAgentsMemoryIsInAUsualPlace()
    {
        const OwnData data;
        const Sandbox sandbox;
        sandbox.write(".claude/projects/-src-shop/memory/MEMORY.md", "- [A](a.md)\n");
        sandbox.write(".claude/projects/-src-shop/plans/plan.md", "Text.\n");
        const Variable home("HOME", sandbox.path());
        QCOMPARE(inUsualPlaces(sandbox), QStringList{"markdown .claude/projects/-src-shop/memory"});
    }

    void aKnownStoreIsListedUntilItIsGoneOrForgotten()
    {
        const Sandbox sandbox;
        const OwnData data;
        for (const auto* root : {"a", "b", "c"})
            writePkWiki(sandbox, root, {"a"});
        QVERIFY(rememberStores({sandbox.store("a"), sandbox.store("b"), sandbox.store("c"), sandbox.store("c")}));
        QCOMPARE(inUsualPlaces(sandbox).size(), 3);
        sandbox.remove("a");
        QCOMPARE(inUsualPlaces(sandbox), QStringList({"pk b/wiki", "pk c/wiki"}));
        Rig rig;
        for (const auto* root : {"a", "b"})
            QCOMPARE(cli::runCommand({"forget", sandbox.path(root)}, rig.environment()).status, cli::ExitStatus::Done);
        QVERIFY(knownStores() == std::vector{sandbox.store("c")});
    }

    void aDeletedFolderIsEnoughToForgetItsOnlyStore()
    {
        const Sandbox sandbox;
        const OwnData data;
        for (const auto* root : {"one/kb", "two/a", "two/b"}) {
            writePkWiki(sandbox, root, {"a"});
            QVERIFY(rememberStores({sandbox.store(root)}));
        }
        QVERIFY(storesThatLayAt(sandbox.path("one"), rememberedStores()).empty());
        Rig rig;
        QCOMPARE(cli::runCommand({"search", sandbox.path("one/kb"), "a"}, rig.environment()).status,
                 cli::ExitStatus::Done);
        sandbox.remove("one");
        sandbox.remove("two");
        QCOMPARE(cli::runCommand({"forget", sandbox.path("two")}, rig.environment()).status, cli::ExitStatus::BadUsage);
        QCOMPARE(cli::runCommand({"forget", sandbox.path("one")}, rig.environment()).status, cli::ExitStatus::Done);
        QCOMPARE(knownStores().size(), 2U);
    }

    void eachOfSeveralStoresIsOfferedByAPathThatOpensIt()
    {
        const Sandbox sandbox;
        Rig rig;
        const auto run = [&](const std::vector<std::string>& words) {
            return cli::runCommand(words, rig.environment());
        };
        run({"demo", sandbox.path()});
        writePkWiki(sandbox, "web-shop/.prometheus/knowledge", {"a"});
        const auto refused = run({"repair", sandbox.path("web-shop")});
        QCOMPARE(refused.json["stores"].toArray().size(), 2);
        for (const auto entry : refused.json["stores"].toArray()) {
            const auto location = entry.toObject()["location"].toString();
            QVERIFY(refused.error.contains(location + " ("));
            const auto reply = run({"repair", location.toStdString()});
            QCOMPARE(reply.json["format"], entry.toObject().value("format"));
            QVERIFY(reply.text.first().startsWith(reply.json["path"].toString() + " ("));
        }
    }

    void theListOfVersionOneIsReadAndANewerOneLeftAlone()
    {
        const OwnData data;
        const auto change = [](const char* sql) {
            Database::open(ownDataPath("stores.sqlite"), true).value()->execute(sql);
        };
        change(
            "CREATE TABLE stores (format TEXT NOT NULL, root BLOB NOT NULL, content BLOB NOT NULL, PRIMARY KEY (root,"
            " content)) WITHOUT ROWID; INSERT INTO stores VALUES ('pk', x'2f6bff', x'77'); PRAGMA user_version = 1");
        const Store store{"pk", "/k\xFF", "w"};
        QVERIFY(knownStores() == std::vector{store});
        change("PRAGMA user_version = 2");
        const auto before = data.contents();
        QVERIFY(knownStores().empty());
        QVERIFY(!rememberStores({store}));
        QVERIFY(!forgetKnownStore(store));
        QVERIFY(data.contents() == before);
    }

    void aFolderThatCannotBeListedIsReported()
    {
        const Sandbox sandbox;
        writePkWiki(sandbox, "kb", {"a"});
        sandbox.makeFolder("closed");
        const AsOrdinaryUser user(sandbox);
        std::filesystem::permissions(sandbox.path("closed"), std::filesystem::perms::none);
        Rig rig;
        const auto reply = cli::runCommand({"discover", sandbox.path()}, rig.environment());
        QCOMPARE(reply.json["stores"][0]["verdict"], "healthy");
        QCOMPARE(reply.json["unsearched"][0]["path"].toString().toStdString(), sandbox.path("closed"));
        QVERIFY(reply.text.contains("1 folder could not be searched."));
        QCOMPARE(cli::runCommand({"discover", sandbox.path("closed")}, rig.environment()).status,
                 cli::ExitStatus::Failed);
    }

    void whatIsNoFolderIsNamed()
    {
        const Sandbox sandbox;
        sandbox.write("file", "");
        Rig rig;
        for (const auto& [words, code] : std::vector<std::pair<std::vector<std::string>, QString>>{
                 {{"discover", sandbox.path("file")}, "path.not-a-folder"},
                 {{"discover", sandbox.path("gone")}, "path.missing"},
                 {{"discover", ""}, "usage"},
                 {{"discover", "a", "b"}, "usage"},
                 {{"discover", "--apply"}, "usage"}}) {
            const auto reply = cli::runCommand(words, rig.environment());
            QCOMPARE(reply.status, cli::ExitStatus::BadUsage);
            QCOMPARE(reply.json["error"]["code"].toString(), code);
        }
    }

    void aCancelledSearchKeepsWhatItFoundAndCallsNothingHealthy()
    {
        const Sandbox sandbox;
        writePkWiki(sandbox, "a", {"a"});
        writePkWiki(sandbox, "b", {"a"});
        Rig rig;
        rig.fileSystem.hook = [&](Request&, const SystemCall& call) {
            rig.progress.cancel();
            return call();
        };
        const auto reply = cli::runCommand({"discover", sandbox.path()}, rig.environment());
        QCOMPARE(reply.status, cli::ExitStatus::Failed);
        QCOMPARE(reply.json["error"]["code"], "scan.cancelled");
        QCOMPARE(reply.json["stores"].toArray().size(), 2);
        QVERIFY(reply.json["stores"][0]["verdict"].isNull());
        QVERIFY(discoverBelow(sandbox.path(), rig.progress)->stores.empty());
    }

    void everySampleIsFoundOnceAndOpensAsItself()
    {
        REQUIRE_SAMPLES();
        const Sandbox sandbox;
        sandbox.copyIn(std::string(parentOf(parentOf(okfSample("README.md")))), "samples");
        Progress progress;
        const auto found = discoverBelow(sandbox.path(), progress).value();
        for (const auto& store : found.stores)
            QVERIFY2(detectStores(locationOf(store), store.format) == std::vector{store}, locationOf(store).c_str());
        for (const std::string family : {"okf", "agentmemory", "json-rag", "codegraph", "chroma"}) {
            for (const auto& [name, kind] : glanceInto(sandbox.path("samples/" + family))) {
                const auto folder = sandbox.path(joinPath("samples/" + family, name));
                const auto named = detectStores(folder).value_or(std::vector<Store>());
                // Outside its owner's folder, nothing tells an empty file from any other program's.
                if (kind == FileKind::Folder && named.size() == 1 && name != "zero-length")
                    QVERIFY2(std::ranges::count(found.stores, named.front()) == 1, folder.c_str());
            }
        }
    }
};

const Suite<DiscoveryTest> discoverySuite;

} // namespace bindery::test

#include "DiscoveryTest.moc"
