#include "tests/support/Shelves.h"
#include "tests/sweep/Damage.h"

namespace bindery::test::sweep {

void addShelves(std::vector<Damage>& all)
{
    using enum shelf::Key;
    for (const auto& [name, key] : {std::pair("replaced", Replaced), std::pair("unchanged", Unchanged),
                                    std::pair("created", Created), std::pair("set aside", SetAside)})
        all.emplace_back(std::string("a group whose keystone is ") + name,
                         [key](const Sandbox& sandbox) { return shelf::writeGroup(sandbox, key); });
    all.emplace_back("a streamed write", shelf::writeBig);
    all.emplace_back("a nested folder", shelf::writeAttic);
}

} // namespace bindery::test::sweep
