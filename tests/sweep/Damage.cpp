#include "tests/sweep/Damage.h"

namespace bindery::test::sweep {

std::vector<Damage> allDamage()
{
    std::vector<Damage> all;
    // The slowest come first, so that no worker is left with one at the end.
    for (const auto add : {addChromaStores, addCodeGraphs, addMemories, addLanceTables, addJsonStores, addWikis})
        add(all);
    return all;
}

} // namespace bindery::test::sweep
