#include "tests/sweep/Damage.h"

#include "tests/support/Collections.h"
#include "tests/support/MemoryStores.h"
#include "tests/support/Projects.h"
#include "tests/support/RagStores.h"
#include "tests/support/WikiScenarios.h"
#include "tests/support/Wikis.h"

namespace bindery::test::sweep {
namespace {

using Edit = std::function<void(const Sandbox&)>;

void addWikis(std::vector<Damage>& all)
{
    const auto add = [&](const std::string& name, const Edit& edit, const std::string& version = {}) {
        all.emplace_back(
            name,
            [edit](const Sandbox& sandbox) {
                writePkWiki(sandbox, "kb", {"a", "b"});
                edit(sandbox);
                return sandbox.store("kb");
            },
            version);
    };
    add("a page, the index and a leftover", [](const Sandbox& sandbox) {
        sandbox.write("kb/wiki/b.md", "\xEF\xBB\xBF" + pkPage("b"));
        sandbox.write("kb/wiki/index.md", pkIndex(pkLine("a") + pkLine("gone")));
        sandbox.write("kb/wiki/.index.md.4200001.1.0.tmp", "---\nokf");
    });
    add(
        "a lost folder",
        [](const Sandbox& sandbox) {
            writePkWiki(sandbox, "old", {"a"});
            sandbox.write("old/wiki/a.md", pkPage("a", {}, "Earlier.\n"));
            sandbox.write("old/wiki/deep/er/c.md", pkPage("deep/er/c"));
        },
        "@old");
    for (const auto& group : {pkIndexScenarios(), pageScenarios(), listIndexScenarios(), fileScenarios()}) {
        for (const auto& scenario : group)
            all.emplace_back(scenario.name, [scenario](const Sandbox& sandbox) {
                writeFiles(sandbox, scenario.files);
                return sandbox.store("kb");
            });
    }
}

void addMemories(std::vector<Damage>& all)
{
    using namespace memory;
    const auto old = generationId(1);
    const auto live = generationId(5);
    const auto root = pathOf(rootScope);
    const auto memories = pathOf("mem:memories");
    const auto add = [&](const std::string& name, const Edit& edit, const std::string& version = {},
                         const std::string& more = {}) {
        all.emplace_back(
            name,
            [=](const Sandbox& sandbox) {
                writeRows(sandbox, {"mem_a", "obs_b"});
                writeScope(
                    sandbox, rootScope,
                    R"("data:manifest":)" + writeGeneration(sandbox, "bm25", live, bm25Text({"mem_a", "obs_b"}))
                        + R"(,"vectors:manifest":)"
                        + writeGeneration(sandbox, "vectors", generationId(5, 'b'), vectorText({"mem_a", "obs_b"}))
                        + more);
                edit(sandbox);
                return storeIn(sandbox);
            },
            version);
    };
    const Edit addOld = [=](const Sandbox& sandbox) { writeGeneration(sandbox, "bm25", old, bm25Text({"mem_a"})); };
    const auto lose = [](const std::string& path) -> Edit {
        return [=](const Sandbox& sandbox) { sandbox.remove(path); };
    };
    const auto put = [](const std::string& path, const std::string& bytes) -> Edit {
        return [=](const Sandbox& sandbox) { sandbox.write(path, bytes); };
    };
    const auto loseShard = lose(pathOf(shardOf("bm25", live, 1)));
    add("an orphan", addOld, old);
    add("a newer generation", [](const Sandbox& sandbox) {
        writeRows(sandbox, {"mem_a", "obs_b", "obs_c"});
        writeGeneration(sandbox, "bm25", generationId(9), bm25Text({"mem_a", "obs_b", "obs_c"}));
    });
    add("a broken index", [=](const Sandbox& sandbox) {
        addOld(sandbox);
        loseShard(sandbox);
    });
    add("a hopeless index", loseShard);
    add("a cut root", put(root, R"({"data:manifest":{"ch)"));
    add("no root", lose(root));
    add("a ledger", addOld, {},
        R"(,"data:manifest:gc":{"generations":[{"generation":")" + old
            + R"(","shards":[{"key":"data","scope":"mem:memories"}]}],"v":1})");
    add("a fragment", put(memories + ".tmp", R"({"mem_a":{"con)"));
    add("a finished write", put(memories + ".tmp", wrapped(R"({"mem_new":{"content":"glaze"}})")));
    add("a cut scope", put(memories, R"({"mem_a":{"content":"kiln"},"mem_b":{"con)"));
}

void addJsonStores(std::vector<Damage>& all)
{
    using namespace rag;
    const auto a0 = chunk("a", 0, "Alpha");
    const auto b0 = chunk("b", 0, "Beta");
    const auto sound = storeOf({document("a"), document("b")}, {a0, b0});
    const auto add = [&](const std::string& name, const std::map<std::string, std::string>& files,
                         const std::string& version = {}) {
        all.emplace_back(
            name,
            [files](const Sandbox& sandbox) {
                for (const auto& [path, bytes] : files)
                    sandbox.write(path, bytes);
                return storeIn(sandbox);
            },
            version);
    };
    all.emplace_back("a stale lock and a mark", [=](const Sandbox& sandbox) {
        sandbox.write(storePath, "\xEF\xBB\xBF" + sound);
        writeLock(sandbox, lockPath, '1', FakeClock().now().addSecs(-3600));
        return storeIn(sandbox);
    });
    add("no last brace", {{storePath, sound.substr(0, sound.size() - 1)}});
    add("a hole", {{storePath, replaced(sound, "Alpha\"", std::string(6, '\0'))}});
    add("a backup", {{storePath, "{"}, {storePath + ".bak", sound}});
    add("another version", {{storePath, sound}, {"old/index.json", storeOf({document("a")}, {a0})}}, "@old/index.json");
    add("an unpublished update", {{storePath, sound}, {storePath + ".tmp", storeOf({document("a")}, {a0})}});
    add("a torn update", {{storePath, sound}, {storePath + ".tmp", sound.substr(0, 20)}});
    add("bad records", {{storePath, storeOf({document("a"), R"({"id":"b","title":7})"},
                                            {a0, a0, "7", replaced(chunk("b", 0, "Beta"), "b-0", "a-0")})}});
    add("sources", {{storePath, storeOf({document("a", "content/a.md"), document("c", "content/c.md")}, {a0})},
                    {"content/a.md", "Alpha Beta"},
                    {"content/c.md", "Text"}});
    for (const auto& row : expectedRows()) {
        // Each of the thousands of runs would have to copy 64 MiB, for a repair that is one write like any other.
        if (const auto& name = row.at("case"); name != "oversize")
            all.emplace_back(name, [name](const Sandbox& sandbox) { return copyFixture(sandbox, name); });
    }
}

constexpr const char* bloat = "CREATE TABLE junk AS SELECT zeroblob(140000); DROP TABLE junk;";

void addCodeGraphs(std::vector<Damage>& all)
{
    all.emplace_back("rows, a log and a dead lock", [](const Sandbox& sandbox) {
        auto store = project::write(sandbox);
        project::editUnnoticed(sandbox);
        Bystander(sandbox.path(project::databasePath),
                  "DELETE FROM nodes WHERE name = 'three'; DELETE FROM nodes_fts WHERE name = 'one'")
            .kill();
        sandbox.write("project/.codegraph/writer.pid", project::deadPid);
        return store;
    });
    all.emplace_back("free pages", [](const Sandbox& sandbox) {
        auto store = project::write(sandbox);
        runSql(sandbox.path(project::databasePath), bloat);
        return store;
    });
    all.emplace_back(
        "a worse index",
        [](const Sandbox& sandbox) {
            auto store = project::write(sandbox);
            const std::string next = "project/.codegraph/next.db";
            sandbox.write(next, sandbox.read(project::databasePath));
            runSql(sandbox.path(next),
                   "DELETE FROM nodes WHERE id LIKE 'lib/b.py:%'; DELETE FROM edges WHERE target LIKE "
                   "'lib/b.py:%'; UPDATE files SET errors = '[]' WHERE path = 'lib/b.py'");
            return store;
        },
        "next.db");
}

void addChromaStores(std::vector<Damage>& all)
{
    const auto add = [&](const std::string& name, const std::string& script, const Edit& edit = {}) -> Damage& {
        return all.emplace_back(name, [=](const Sandbox& sandbox) {
            auto store = collections::write(sandbox, name != "a backlog" && !name.ends_with("folder"));
            if (edit)
                edit(sandbox);
            Bystander(sandbox.path(collections::databasePath), script).kill();
            return store;
        });
    };
    const auto folder = collections::folderPath();
    add("orphans, drift and free pages",
        std::string(bloat)
            + "INSERT INTO embedding_metadata_array (id, key) VALUES (99, 'tags');"
              "DELETE FROM embedding_fulltext_search WHERE rowid = 3",
        collections::addOrphan);
    add("a hot journal",
        "PRAGMA cache_size = 1; BEGIN; DELETE FROM embeddings; CREATE TABLE junk AS SELECT zeroblob(40000)");
    add("a backlog", "");
    add("a torn folder", "", [=](const Sandbox& sandbox) { sandbox.write(folder + "/header.bin", "cut"); });
    add("a missing folder", "", [=](const Sandbox& sandbox) { sandbox.remove(folder); });
    add("a wrong folder", "", [=](const Sandbox& sandbox) {
        const auto path = folder + "/data_level0.bin";
        sandbox.write(path, sandbox.read(path).replace(132, 4, "rust"));
    });
    add("an emptied queue and no search table",
        "DELETE FROM embeddings WHERE id > 8; DELETE FROM embeddings_queue; DROP TABLE embedding_fulltext_search");
    add("a malformed search index", "UPDATE embedding_fulltext_search SET string_value = 'Other text' WHERE rowid = 8;"
                                    "UPDATE embedding_fulltext_search_content SET c0 = 'Entry number 7' WHERE id = 8")
        .isDeep = true;
    add("a lost record", "DELETE FROM embeddings WHERE id = 9; DELETE FROM embeddings_queue WHERE seq_id = 9",
        [](const Sandbox& sandbox) { sandbox.copyIn(sandbox.path("store"), "old"); })
        .version = "@old";
}

} // namespace

std::vector<Damage> allDamage()
{
    std::vector<Damage> all;
    // The slowest come first, so that no worker is left with one at the end.
    for (const auto add : {addChromaStores, addCodeGraphs, addMemories, addJsonStores, addWikis})
        add(all);
    return all;
}

} // namespace bindery::test::sweep
