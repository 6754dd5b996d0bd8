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
         {"killed-creating", "empty-manifest", "torn-old-manifest", "missing-deletion-file", "missing-index", "flawed"})
        add(fixture);
}

} // namespace bindery::test::sweep
