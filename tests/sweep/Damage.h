#pragma once

#include "tests/support/Sandbox.h"

namespace bindery::test::sweep {

/// A small store with something wrong.
struct Damage {
    std::string name;
    std::function<Store(const Sandbox&)> write;
    /// A version to promote as well: an id, or "@" and a path in the sandbox.
    std::string version;
    bool isDeep = false;
};

/// Between them they call for every repair that Bindery has.
std::vector<Damage> allDamage();

/// If the sandbox has the folder "earlier", the store gets a checkpoint of what that holds. Checkpoints lie outside any
/// sandbox, so each copy of a store needs its own.
void takeCheckpointOfEarlier(const Sandbox& sandbox, const Store& store);

using Edit = std::function<void(const Sandbox&)>;

void addWikis(std::vector<Damage>& all);
void addMemories(std::vector<Damage>& all);
void addJsonStores(std::vector<Damage>& all);
void addCodeGraphs(std::vector<Damage>& all);
void addChromaStores(std::vector<Damage>& all);
void addLanceTables(std::vector<Damage>& all);
/// Those of LangChain and LlamaIndex.
void addSavedStores(std::vector<Damage>& all);
/// These are of a format that only the tests have, so allDamage() leaves them out.
void addShelves(std::vector<Damage>& all);

} // namespace bindery::test::sweep
