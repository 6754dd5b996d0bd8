#include "tests/support/WikiScenarios.h"
#include "tests/support/Wikis.h"
#include "tests/sweep/Damage.h"

namespace bindery::test::sweep {

void addWikis(std::vector<Damage>& all)
{
    const auto add = [&](const std::string& name, const Edit& edit, const std::string& version = {}) {
        all.emplace_back(
            name,
            [edit](const Sandbox& sandbox) {
                writePkWiki(sandbox, "kb", {"a", "b"});
                edit(sandbox);
                return sandbox.store("kb");
            },
            version);
    };
    add("a page, the index and a leftover", [](const Sandbox& sandbox) {
        sandbox.write("kb/wiki/b.md", "\xEF\xBB\xBF" + pkPage("b"));
        sandbox.write("kb/wiki/index.md", pkIndex(pkLine("a") + pkLine("gone")));
        sandbox.write("kb/wiki/.index.md.4200001.1.0.tmp", "---\nokf");
    });
    add(
        "a lost folder",
        [](const Sandbox& sandbox) {
            writePkWiki(sandbox, "old", {"a"});
            sandbox.write("old/wiki/a.md", pkPage("a", {}, "Earlier.\n"));
            sandbox.write("old/wiki/deep/er/c.md", pkPage("deep/er/c"));
        },
        "@old");
    add("every kind of edit to one index", [](const Sandbox& sandbox) {
        sandbox.remove("kb/wiki");
        writeFiles(sandbox, {{"index.md", "---\nokf_version: \"0.2\"\n---\n\n- [A](A.md)\n- [Gone](gone.md)\n"},
                             {"a.md", pkPage("a")},
                             {"b.md", pkPage("b")}});
    });
    for (const auto& scenario : allScenarios())
        all.emplace_back(scenario.name, [scenario](const Sandbox& sandbox) {
            writeFiles(sandbox, scenario.files);
            return sandbox.store("kb");
        });
}

} // namespace bindery::test::sweep
