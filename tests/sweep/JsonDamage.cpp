#include "tests/support/RagStores.h"
#include "tests/sweep/Damage.h"

namespace bindery::test::sweep {

void addJsonStores(std::vector<Damage>& all)
{
    using namespace rag;
    const auto a0 = chunk("a", 0, "Alpha");
    const auto b0 = chunk("b", 0, "Beta");
    const auto sound = storeOf({document("a"), document("b")}, {a0, b0});
    const auto add = [&](const std::string& name, const std::map<std::string, std::string>& files,
                         const std::string& version = {}) {
        all.emplace_back(
            name,
            [files](const Sandbox& sandbox) {
                for (const auto& [path, bytes] : files)
                    sandbox.write(path, bytes);
                return storeIn(sandbox);
            },
            version);
    };
    all.emplace_back("a stale lock and a mark", [=](const Sandbox& sandbox) {
        sandbox.write(storePath, "\xEF\xBB\xBF" + sound);
        writeLock(sandbox, lockPath, '1', FakeClock().now().addSecs(-3600));
        return storeIn(sandbox);
    });
    add("no last brace", {{storePath, sound.substr(0, sound.size() - 1)}});
    add("a hole", {{storePath, replaced(sound, "Alpha\"", std::string(6, '\0'))}});
    add("zeros", {{storePath, storeOf({document("a"), document("b")}, {a0, chunk("b", 0, "Beta", "[0,0]")})}});
    add("a backup", {{storePath, "{"}, {storePath + ".bak", sound}});
    add("another version", {{storePath, sound}, {"old/index.json", storeOf({document("a")}, {a0})}}, "@old/index.json");
    add("an unpublished update", {{storePath, sound}, {storePath + ".tmp", storeOf({document("a")}, {a0})}});
    add("a torn update", {{storePath, sound}, {storePath + ".tmp", sound.substr(0, 20)}});
    add("bad records", {{storePath, storeOf({document("a"), R"({"id":"b","title":7})"},
                                            {a0, a0, "7", replaced(chunk("b", 0, "Beta"), "b-0", "a-0")})}});
    add("sources", {{storePath, storeOf({document("a", "content/a.md"), document("c", "content/c.md")}, {a0})},
                    {"content/a.md", "Alpha Beta"},
                    {"content/c.md", "Text"}});
    for (const auto& row : expectedRows()) {
        // Each of the thousands of runs would have to copy 64 MiB, for a repair that is one write like any other.
        if (const auto& name = row.at("case"); name != "oversize")
            all.emplace_back(name, [name](const Sandbox& sandbox) { return copyFixture(sandbox, name); });
    }
}

} // namespace bindery::test::sweep
