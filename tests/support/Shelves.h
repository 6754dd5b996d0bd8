#pragma once

#include "tests/support/Sandbox.h"

// A format that exists to take the kinds of step that no real one takes yet. Its store is the folder "shelf".
//
// One repair renews a group: it turns "old" at the start of `graph` (streamed) and `parts/ids` into "new", creates
// `more/fresh` and sets `spill` aside. The keystone is `key`. Another repair does the same to `big` alone, streamed,
// and a third sets the folder `attic` aside as an orphan.
namespace bindery::test::shelf {

/// What the group does with its keystone.
enum class Key : std::uint8_t { Replaced, Unchanged, Created, SetAside };

/// Registers the format at its first call, and returns the store without writing anything.
Store storeIn(const Sandbox& sandbox);
Store writeGroup(const Sandbox& sandbox, Key key);
Store writeBig(const Sandbox& sandbox);
/// It has three files, in folders two deep, and an empty folder.
Store writeAttic(const Sandbox& sandbox);

} // namespace bindery::test::shelf
