#include "tests/support/LanceStores.h"
#include "tests/sweep/Damage.h"

namespace bindery::test::sweep {

void addLanceTables(std::vector<Damage>& all)
{
    const auto add = [&](const std::string& fixture, const std::vector<int>& tagged = {}) -> Damage& {
        return all.emplace_back(fixture, [=](const Sandbox& sandbox) {
            auto store = tables::copy(sandbox, fixture);
            for (const auto version : tagged)
                sandbox.write(tables::notes + "_refs/tags/" + std::to_string(version) + ".json",
                              R"({"version":)" + std::to_string(version) + '}');
            return store;
        });
    };
    add("killed-writing-data");
    add("missing-fragment").version = "2";
    for (const auto* fixture : {"killed-creating", "empty-manifest", "torn-old-manifest", "missing-deletion-file"})
        add(fixture);
    // A sweep asks again after a fault. If it had chosen to remove old versions, that would then take the one that the
    // repair has just superseded. So all are tagged.
    add("missing-index", {1, 3, 4, 5, 6, 7});
    add("flawed", {1});
}

} // namespace bindery::test::sweep
