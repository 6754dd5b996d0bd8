#include "tests/fuzz/Targets.h"

#include "model/io/LittleEndian.h"
#include "model/io/Paths.h"
#include "tests/fuzz/LanceTargets.h"
#include "tests/support/Collections.h"
#include "tests/support/MemoryStores.h"
#include "tests/support/Pickles.h"
#include "tests/support/RagStores.h"
#include "tests/support/SavedStores.h"
#include "tests/support/WikiScenarios.h"

namespace bindery::test::fuzz {
namespace {

std::vector<std::string> wikiFiles(bool indexes)
{
    std::set<std::string> files;
    for (const auto& group : {pkIndexScenarios(), pageScenarios(), listIndexScenarios()}) {
        for (const auto& scenario : group) {
            for (const auto& [path, content] : scenario.files) {
                if (content && (nameOf(path) == "index.md") == indexes)
                    files.insert(*content);
            }
        }
    }
    return {files.begin(), files.end()};
}

} // namespace

std::vector<std::string> seedsOf(std::string_view target)
{
    if (auto seeds = lanceSeedsOf(target); !seeds.empty())
        return seeds;
    if (target == "frontmatter" || target == "index")
        return wikiFiles(target == "index");
    if (target == "note")
        return {
            "---\nup: \"[[a]]\"\n---\n# A\n\n> [!tip]- T\n> ==b== ![[c.png|20]] [[d#e|f]] ^g\n\n$x$ %%h%% "
            "i[^1]\n\n[^1]: j\n",
            "k:: [[l]]\r\n- [m]([[n]]) #o\r\n\t- [x] <kbd>p</kbd> <img src=\"q.png\" width=\"9\">\r\n",
            "| a |\n|-|\n| [[b\\|c]] |\n\n```js\n[[d]]\n```\n[e](<f g.md> \"h\") ![i][j]\n\n[j]: k%20.png\n\xFF\u202E"};
    if (target == "json") {
        const auto store = rag::storeOf({rag::document("a", "a.md"), rag::document("b")},
                                        {rag::chunk("a", 0), rag::chunk("a", 1), rag::chunk("b", 0, "é", "[-1e-3,0]")});
        return {store, store.substr(0, store.size() - 30), memory::bm25Text({"mem_a", "obs_b"}),
                memory::vectorText({"mem_a", "obs_b"}), R"([null, true, false, "\ud83d\ude00\n", 1.5E+400, {}])"};
    }
    if (target == "wrapper")
        return {memory::wrapped("{}"), memory::wrapped(R"({"a":12})"),
                memory::wrapped(R"({"data":)" + memory::quoted(memory::vectorText({"mem_a"})) + '}')};
    const Sandbox sandbox;
    if (target == "faiss" || target == "docstore") {
        sandbox.copyIn(saved::fixtures + "faiss", "all");
        const auto read = [&](const std::string& path) { return sandbox.read("all/" + path); };
        if (target == "faiss")
            return {read("healthy/index.faiss"), read("healthy-hnsw/index.faiss"), read("healthy-ivf/index.faiss"),
                    saved::indexHeader("IxM2", 1, 1) + saved::flatIndex({{1}}) + littleEndian<std::uint64_t>({1, 7})};
        return {read("healthy-pydantic1/index.pkl"), read("healthy-js/docstore.json"),
                read("healthy-rich-metadata/index.pkl").substr(0, 3000),
                saved::pickleOf({{"a", "A kiln"}},
                                "\x8c\x01m" + pickleOfEverything(3).substr(2, pickleOfEverything(3).size() - 3))};
    }
    collections::write(sandbox, true);
    if (target == "pickle")
        return {sandbox.read(joinPath(collections::folderPath(), "index_metadata.pickle")), oldIdMap(),
                pickleOfEverything(3), pickleOfEverything(4)};
    return {sandbox.read(joinPath(collections::folderPath(), "header.bin"))};
}

} // namespace bindery::test::fuzz
