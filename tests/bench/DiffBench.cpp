// Times the diff of two large pk wikis against `git diff --no-index`, and a search of one against `grep -r`.

#include "model/versions/Search.h"
#include "repair/examine/Versions.h"
#include "tests/bench/Benchmarks.h"
#include "tests/bench/Timing.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <fstream>
#include <iostream>

namespace bench {
namespace {

constexpr std::size_t rounds = 5;
constexpr std::size_t changedPages = usualPages / 100;
constexpr std::size_t hitsShown = 50;

bool measureDiff(const fs::path& before, const fs::path& after)
{
    const auto git = [&] { return run({"git", "diff", "--no-index", before / "wiki", after / "wiki"}, 1); };
    const auto diff = [&] { return run({BINDERY_CLI, "diff", before, after, "--json"}, 1); };
    // The first run of each fills the page cache.
    git();
    const auto json = QJsonDocument::fromJson(QByteArray::fromStdString(diff().output));
    if (json["changes"].toArray().size() != changedPages)
        throw std::runtime_error("the diff did not find every change");
    std::vector<Run> gits;
    std::vector<Run> diffs;
    for (std::size_t round = 0; round < rounds; ++round) {
        gits.push_back(git());
        diffs.push_back(diff());
    }
    printTimes("git diff --no-index", gits);
    printTimes("diff", diffs);
    return report("diff / git diff", median(diffs) / median(gits), 0.5);
}

/// As the window searches: in a running process, with the index up to date.
bool measureSearch(const bindery::Store& store, const std::string& word)
{
    std::vector<Run> greps;
    std::vector<Run> searches;
    for (std::size_t round = 0; round < rounds; ++round) {
        greps.push_back(run({"grep", "-r", word, store.root + "/wiki"}, 0));
        greps.back().output = std::string();
        searches.push_back(timed([&] {
            if (bindery::search(store, word, hitsShown).value().empty())
                throw std::runtime_error("the search found nothing");
        }));
    }
    printTimes("grep -r " + word, greps);
    printTimes("search " + word, searches);
    return report("search / grep -r, %", 100 * median(searches) / median(greps), 1);
}

} // namespace

/// Of every hundredth page, eight in ten get a line, one is removed, and one is renamed.
void writeEditedWiki(const fs::path& root, std::size_t scale)
{
    writeSoundWiki(root, scale);
    std::vector<fs::path> pages(fs::directory_iterator(root / "wiki"), {});
    std::erase(pages, root / "wiki/index.md");
    std::erase(pages, root / "wiki/.index.lock");
    std::ranges::sort(pages);
    for (std::size_t edit = 0; edit < changedPages * scale; ++edit) {
        const auto& page = pages[edit * 100];
        if (edit % 10 == 0)
            fs::remove(page);
        else if (edit % 10 == 1)
            fs::rename(page, root / "wiki" / ("moved-" + page.filename().string()));
        else
            std::ofstream(page, std::ios::app) << "An afterthought.\n";
    }
}

bool measureDiffAndSearch(const fs::path& before, const fs::path& after)
{
    std::cout << usualPages << " pages, " << changedPages << " of them changed, median of " << rounds << " runs\n";
    bool isFast = measureDiff(before, after);
    const bindery::Store store{"pk", after, "wiki"};
    bindery::eraseCache(bindery::searchIndexPath(store)).value();
    bindery::Progress progress;
    const auto update = [&] {
        bindery::updateSearchIndex(*bindery::readCurrent(store, progress).value(), progress).value();
    };
    printTimes("building the index", {timed(update)});
    printTimes("checking the index", {timed(update)});
    // These are in a few pages and in 800.
    for (const auto* word : {"54321", "afterthought"})
        isFast = measureSearch(store, word) && isFast;
    return isFast;
}

} // namespace bench
