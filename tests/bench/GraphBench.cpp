// Times a query against reading the vectors, and a rebuild of the graph against Chroma's own adding of them.

#include "model/records/Retrieval.h"
#include "repair/examine/Examination.h"
#include "tests/bench/Benchmarks.h"
#include "tests/bench/Timing.h"
#include "tests/support/Sandbox.h"

#include <unistd.h>

#include <iostream>

namespace bench {
namespace {

using namespace bindery;

fs::path vectorFileIn(const fs::path& root)
{
    for (const auto& entry : fs::recursive_directory_iterator(root)) {
        if (entry.path().filename() == "data_level0.bin")
            return entry.path();
    }
    throw std::runtime_error("the store has no vector folder");
}

/// Tears the graph of a store, and times all of its repair.
Run timeRebuild(const fs::path& root)
{
    fs::resize_file(vectorFileIn(root).replace_filename("link_lists.bin"), 0);
    ::sync();
    auto rebuild = run(
        {BINDERY_CLI, "repair", root, "--only", "vector.missed", "--choose", "vector.missed", "--apply", "--stopped"},
        0);
    if (!run({BINDERY_CLI, "inspect", root, "--deep", "--json"}, 0).output.contains("\"missed\": 0"))
        throw std::runtime_error("the rebuilt graph misses records");
    fs::remove_all(root);
    return rebuild;
}

} // namespace

bool measureQuery(const fs::path& root)
{
    constexpr std::size_t rounds = 7;
    test::Rig rig;
    const auto inspection = inspectForLookup({"chroma", root, ""}, rig.environment());
    std::vector<Run> baselines;
    std::vector<Run> queries;
    for (std::size_t round = 0; round < rounds; ++round) {
        baselines.push_back(run({"sh", "-c", "cat \"$0\" >/dev/null", vectorFileIn(root)}, 0));
        queries.push_back(timed([&] {
            const auto& item = inspection.items.at(round * 1000);
            const auto answer = retrieve(inspection, {.item = item.key, .expected = item.key}, rig.progress);
            if (!answer || answer->compared != inspection.items.size() || answer->exact.at(0).distance > 1e-5F)
                throw std::runtime_error("the query was not answered rightly");
        }));
    }
    printTimes("cat", baselines);
    printTimes("query", queries);
    return report("query / cat", median(queries) / median(baselines), 3);
}

bool measureRebuild(const fs::path& root)
{
    const auto python = qEnvironmentVariable("BINDERY_OWNERS").toStdString() + "/chroma/bin/python";
    if (!fs::exists(python))
        throw std::runtime_error("run tests/interop/install-chroma FOLDER, and set BINDERY_OWNERS to that folder");
    const auto work = root.parent_path() / "rebuild";
    fs::remove_all(work);
    fs::create_directories(work);
    const std::string script = BINDERY_SOURCE_DIR "/tests/bench/chroma_add.py";
    const auto adding = std::stod(run({"env", "ANONYMIZED_TELEMETRY=False", "unshare", "-rn", python, script,
                                       work / "theirs", vectorFileIn(root)},
                                      0)
                                      .output);
    const auto rebuild = timeRebuild(work / "theirs");
    fs::copy(root, work / "with-texts", fs::copy_options::recursive);
    const auto withTexts = timeRebuild(work / "with-texts");
    fs::remove_all(work);
    std::cout << "Chroma adds the vectors in " << adding << " s\n";
    printTimes("repair of that store", {rebuild});
    printTimes("repair, with texts", {withTexts});
    std::cout << "peak memory " << withTexts.peakMebibytes << " MiB\n";
    return report("repair / adding", rebuild.wallSeconds / adding, 0.5);
}

} // namespace bench
