#include "tests/support/LanceStores.h"
#include "tests/sweep/Damage.h"

namespace bindery::test::sweep {

void addLanceTables(std::vector<Damage>& all)
{
    const auto add = [&](const std::string& fixture) -> Damage& {
        return all.emplace_back(fixture, [=](const Sandbox& sandbox) { return tables::copy(sandbox, fixture); });
    };
    add("killed-writing-data");
    add("missing-fragment").version = "2";
    for (const auto* fixture :
         {"killed-creating", "empty-manifest", "torn-old-manifest", "missing-deletion-file", "flawed"})
        add(fixture);
    // A sweep asks again after a fault. If it had chosen to remove old versions, that would then take the one that the
    // repair has just superseded. So all are tagged.
    all.emplace_back("missing-index", [](const Sandbox& sandbox) {
        auto store = tables::copy(sandbox, "missing-index");
        for (const std::string version : {"1", "3", "4", "5", "6", "7"})
            sandbox.write(tables::notes + "_refs/tags/" + version + ".json", R"({"version":)" + version + '}');
        return store;
    });
}

} // namespace bindery::test::sweep
