#include "tests/support/SavedStores.h"
#include "tests/sweep/Damage.h"

#include <filesystem>

namespace bindery::test::sweep {

void addSavedStores(std::vector<Damage>& all)
{
    const auto add = [&](const std::string& fixture, const std::string& name = {}, const Edit& edit = {}) -> Damage& {
        return all.emplace_back(fixture + name, [=](const Sandbox& sandbox) {
            auto store = saved::copy(sandbox, fixture);
            if (edit)
                edit(sandbox);
            return store;
        });
    };
    for (const std::string fixture : {"refused-add", "missing-documents", "map-with-gaps", "ivf-after-delete",
                                      "torn-index", "torn-pickle", "js-repeated-id"})
        add("faiss/" + fixture);
    add("faiss/killed-after-update", ", with a checkpoint", [](const Sandbox& sandbox) {
        saved::copy(sandbox, "faiss/healthy", "earlier");
        takeCheckpointOfEarlier(sandbox, sandbox.store("kb"));
    });
    add("faiss/healthy", ", beside another version", [](const Sandbox& sandbox) {
        saved::copy(sandbox, "faiss/healthy-inner-product", "other");
    }).version = "@other";
    for (const std::string fixture :
         {"killed-deleting", "leftover-nodes", "killed-before-vectors", "deleted-from-docstore", "rebuilt-in-place",
          "mixed-dimensions", "torn-docstore", "torn-vectors"})
        add("llamaindex/" + fixture);
    add("llamaindex/healthy", ", with cut indexes",
        [](const Sandbox& sandbox) { saved::cut(sandbox, "kb/index_store.json", 100); });
    add("llamaindex/healthy", ", with a cut graph",
        [](const Sandbox& sandbox) { saved::cut(sandbox, "kb/graph_store.json", 5); });
    add("llamaindex/healthy-faiss", ", beside another version", [](const Sandbox& sandbox) {
        auto other = saved::copy(sandbox, "llamaindex/healthy-faiss", "other");
        Rig rig;
        rig.repair(other, {.selection = {.removed = {rig.examine(other).inspection.items.front().key}},
                           .acceptLoss = true,
                           .ownerStopped = true});
        std::filesystem::remove_all(sandbox.path(".bindery"));
    }).version = "@other";
}

} // namespace bindery::test::sweep
