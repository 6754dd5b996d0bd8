#include "tests/support/MemoryStores.h"
#include "tests/sweep/Damage.h"

namespace bindery::test::sweep {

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
    add("a trimmed trailer", [=](const Sandbox& sandbox) { sandbox.write(root, payloadOf(sandbox, rootScope)); });
    add("only vectors", [=](const Sandbox& sandbox) {
        writeRows(sandbox, {"mem_a", "obs_b", "obs_c"});
        writeGeneration(sandbox, "vectors", old, vectorText({"mem_a", "obs_b", "obs_c"}));
    });
    add("a bloated audit log", [](const Sandbox& sandbox) {
        writeScope(sandbox, "mem:audit",
                   R"("aud_1":{"operation":"index_persist","targetIds":[")" + std::string(1'100'000, 'x') + "\"]}");
    });
    all.emplace_back("uncounted buckets", [](const Sandbox& sandbox) {
        writeRows(sandbox, {"mem_a"});
        writeScope(sandbox, rootScope + ":vec:0000", R"("mem_a":{"e":"AAAAAA==","id":"mem_a","s":"memory"})");
        return storeIn(sandbox);
    });
}

} // namespace bindery::test::sweep
