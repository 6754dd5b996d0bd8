// Runs the benchmarks beside their baselines. See docs/performance.md.

#include "tests/bench/Benchmarks.h"
#include "tests/bench/Timing.h"

#include <QStringList>

#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <iostream>

namespace bench {
namespace {

struct Subject {
    const char* name;
    void (*write)(const fs::path& root, std::size_t scale);
    bool (*measure)(const fs::path& root);
    /// How `inspect` ends on it.
    int status = 0;
    /// Set if ten times the size fits no ordinary machine. Growth is then measured from this store up.
    const Subject* tenth = nullptr;
};

constexpr Subject tenthOfChroma{"chroma-tenth", writeTenthOfChroma};
constexpr std::array subjects{
    Subject{"wiki", writeWiki, measureWiki, 1}, Subject{"agentmemory", writeMemories, measureMemories, 1},
    Subject{"json", writeJsonStore, measureJsonStore, 1}, Subject{"codegraph", writeProject, measureFreshness},
    Subject{"chroma", writeChroma, measureChroma, 0, &tenthOfChroma}};
constexpr std::array ownersSubjects{Subject{"lance-commits", writeLanceCommits, measureLanceCommits},
                                    Subject{"lance-rows", writeLanceRows, measureLanceRows},
                                    Subject{"faiss", writeFaiss, measureFaiss},
                                    Subject{"llamaindex", writeLlamaIndex, measureLlamaIndex}};

/// A program starts with the peak memory of the process that starts it, so each job has a process of its own.
bool inChild(const std::function<bool()>& job)
{
    std::cout.flush();
    const pid_t child = ::fork();
    if (child == 0) {
        int status = 3;
        try {
            status = job() ? 0 : 1;
        } catch (const std::exception& error) {
            std::cerr << error.what() << '\n';
        }
        std::cout.flush();
        ::_exit(status);
    }
    int status = 0;
    if (child < 0 || ::waitpid(child, &status, 0) != child || !WIFEXITED(status) || WEXITSTATUS(status) > 1)
        throw std::runtime_error("a benchmark failed");
    return WEXITSTATUS(status) == 0;
}

fs::path ensure(const fs::path& folder, const Subject& subject, std::size_t scale = 1)
{
    auto root = folder / (subject.name + ("-x" + std::to_string(scale)));
    if (fs::exists(root))
        return root;
    const auto part = fs::path(root) += ".part";
    fs::remove_all(part);
    fs::create_directories(part);
    inChild([&] {
        subject.write(part, scale);
        return true;
    });
    fs::rename(part, root);
    // Writing it back would otherwise compete with the measurement.
    ::sync();
    return root;
}

bool measureGrowth(const Subject& subject, const fs::path& usual, const fs::path& tenfold)
{
    std::array<std::vector<Run>, 2> runs;
    for (std::size_t size = 0; size < runs.size(); ++size) {
        // The first run fills the page cache.
        for (int round = 0; round < 4; ++round)
            runs.at(size).push_back(run({BINDERY_CLI, "inspect", size == 0 ? usual : tenfold}, subject.status));
        runs.at(size).erase(runs.at(size).begin());
    }
    printTimes("inspect", runs[0]);
    printTimes("inspect, tenfold", runs[1]);
    const auto growth = [&](double Run::* statistic) {
        return median(runs[1], statistic) / median(runs[0], statistic);
    };
    const bool isFast = report("growth of time", growth(&Run::wallSeconds), 10);
    return report("growth of memory", growth(&Run::peakMebibytes), 10) && isFast;
}

bool measureAll(const fs::path& folder, const QStringList& only, bool withTenfold)
{
    bool isMet = true;
    const auto measure = [&](const QString& name, const char* kind, const std::function<bool()>& job) {
        if (!only.isEmpty() && !only.contains(name) && !only.contains(kind) && !only.contains(name + ':' + kind))
            return;
        std::cout << "\n== " << name.toStdString() << ':' << kind << '\n';
        isMet = inChild(job) && isMet;
    };
    for (const auto& subject : subjects) {
        measure(subject.name, "speed", [&] { return subject.measure(ensure(folder, subject)); });
        measure(subject.name, "window", [&] { return measureWindow(ensure(folder, subject)); });
        if (subject.tenth != nullptr)
            measure(subject.name, "growth",
                    [&] { return measureGrowth(subject, ensure(folder, *subject.tenth), ensure(folder, subject)); });
        if (!withTenfold || subject.tenth != nullptr)
            continue;
        measure(subject.name, "growth",
                [&] { return measureGrowth(subject, ensure(folder, subject), ensure(folder, subject, 10)); });
        measure(subject.name, "large-window", [&] { return measureWindow(ensure(folder, subject, 10)); });
    }
    measure("chroma", "query", [&] { return measureQuery(ensure(folder, subjects.back())); });
    measure("chroma", "rebuild", [&] { return measureRebuild(ensure(folder, subjects.back())); });
    for (const auto& subject : ownersSubjects) {
        measure(subject.name, "speed", [&] { return subject.measure(ensure(folder, subject)); });
        measure(subject.name, "window", [&] { return measureWindow(ensure(folder, subject)); });
    }
    measure("digits", "map", [&] { return measureMapQuality(ensure(folder, {"digits", writeDigits})); });
    measure("clusters", "map", [&] { return measureMap(ensure(folder, {"clusters", writeClusters})); });
    measure("wiki", "diff", [&] {
        return measureDiffAndSearch(ensure(folder, {"sound", writeSoundWiki}),
                                    ensure(folder, {"edited", writeEditedWiki}));
    });
    return isMet;
}

} // namespace
} // namespace bench

int main(int argc, char** argv)
{
    QStringList words(argv + 1, argv + argc);
    const bool withTenfold = words.removeAll("--tenfold") > 0;
    if (words.isEmpty() || words.first().startsWith('-')) {
        std::cerr << "Usage: bindery_bench FOLDER [--tenfold] [STORE | KIND | STORE:KIND]...\n"
                     "Stores: wiki agentmemory json codegraph chroma lance-commits lance-rows faiss llamaindex digits "
                     "clusters\n"
                     "Kinds:  speed window diff query rebuild map growth large-window\n"
                     "Except for chroma:growth, the last two need --tenfold.\n";
        return 2;
    }
    try {
        const auto folder = std::filesystem::weakly_canonical(std::filesystem::absolute(words.first().toStdString()));
        qputenv("XDG_CONFIG_HOME", (folder / "config").c_str());
        qputenv("XDG_DATA_HOME", (folder / "data").c_str());
        return bench::measureAll(folder, words.sliced(1), withTenfold) ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << "bindery_bench: " << error.what() << '\n';
        return 3;
    }
}
