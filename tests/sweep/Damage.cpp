#include "tests/sweep/Damage.h"

#include "model/versions/Checkpoints.h"
#include "repair/examine/Versions.h"

namespace bindery::test::sweep {

std::vector<Damage> allDamage()
{
    std::vector<Damage> all;
    // The slowest come first, so that no worker is left with one at the end.
    for (const auto add :
         {addChromaStores, addCodeGraphs, addMemories, addLanceTables, addSavedStores, addJsonStores, addWikis})
        add(all);
    return all;
}

void takeCheckpointOfEarlier(const Sandbox& sandbox, const Store& store)
{
    if (!sandbox.exists("earlier"))
        return;
    Progress progress;
    auto contents = *readCurrent(sandbox.store("earlier"), progress).value();
    contents.store = store;
    takeCheckpoint(contents, FakeClock().now(), progress).value();
}

} // namespace bindery::test::sweep
