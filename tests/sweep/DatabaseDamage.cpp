#include "tests/support/Collections.h"
#include "tests/support/Projects.h"
#include "tests/sweep/Damage.h"

#include <cmath>

namespace bindery::test::sweep {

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
    add("a torn folder", "", [=](const Sandbox& sandbox) { sandbox.write(folder + "/index_metadata.pickle", "}"); });
    add("a torn header", "", [=](const Sandbox& sandbox) { sandbox.write(folder + "/header.bin", "cut"); });
    add("loops", "", [](const Sandbox& sandbox) { collections::loopEveryLink(sandbox); });
    add("deleted slots", "", [](const Sandbox& sandbox) { collections::addDeletedSlots(sandbox, 100); });
    add("rows of a deleted collection", collections::rowsOfDeletedCollection);
    add("a deleted text", collections::deletionOfR8);
    all.emplace_back("every flaw of content", [](const Sandbox& sandbox) {
        std::vector<collections::Entry> entries{{"blank", " ", {0, -1}}, {"zero", "Zero", {0, 0}},
                                                {"odd", "Odd", {3, 4}},  {"nan", "NaN", {NAN, 1}},
                                                {"one", "One", {0, 1}},  {"two", "Two", {0, 1}}};
        for (char copy = 'a'; copy < 'h'; ++copy)
            entries.push_back({{copy}, "Copy", {1, 0}});
        return collections::write(sandbox, entries, 8, true);
    });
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
    add("blob watermarks", "UPDATE max_seq_id SET seq_id = x'0000000000000008' WHERE seq_id = 8");
    add("a text only in the search", "DELETE FROM embedding_metadata WHERE id = 3 AND key = 'chroma:document'");
    add("a lost record", "DELETE FROM embeddings WHERE id = 9; DELETE FROM embeddings_queue WHERE seq_id = 9",
        [](const Sandbox& sandbox) { sandbox.copyIn(sandbox.path("store"), "old"); })
        .version = "@old";
}

} // namespace bindery::test::sweep
