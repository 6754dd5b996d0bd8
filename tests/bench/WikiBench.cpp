// Times the inspection of a large, healthy pk wiki against `grep -r` on the same files.

#include "tests/bench/Benchmarks.h"
#include "tests/bench/Timing.h"

#include <algorithm>
#include <array>
#include <fstream>
#include <iostream>
#include <map>
#include <random>

namespace bench {
namespace {

constexpr std::size_t rounds = 7;
constexpr double targetRatio = 2.5;
constexpr double targetMebibytes = 400;

constexpr std::size_t pageBytes = 2048;

constexpr std::array vocabulary{"the",    "index",    "build", "session",  "agent",   "of",      "release",  "and",
                                "cache",  "review",   "to",    "gateway",  "a",       "test",    "config",   "is",
                                "deploy", "schema",   "in",    "worker",   "failure", "with",    "pipeline", "query",
                                "for",    "snapshot", "lock",  "migrated", "stream",  "verified"};
constexpr std::array types{"Reference", "SessionRecord", "Decision", "Playbook"};

/// Writes the same wiki every time, and spells pk's formats out itself.
class WikiWriter
{
public:
    void write(const fs::path& wiki, std::size_t pageCount)
    {
        fs::create_directories(wiki);
        for (std::size_t page = 0; page < pageCount; ++page)
            m_titles.push_back(words(4, " ") + ' ' + std::to_string(page));

        std::map<std::string, std::map<std::string, std::string>> linesByType;
        for (const auto& title : m_titles) {
            const auto* type = types.at(below(types.size()));
            const auto description = words(9, " ") + '.';
            save(wiki / (idOf(title) + ".md"), withBody(frontmatter(type, title, description), title));
            linesByType[type][title] = "* " + linkTo(title) + " - " + description + '\n';
        }
        std::string index = "---\nokf_version: \"0.2\"\n---\n\n# Wiki Index\n";
        for (const auto& [type, lines] : linesByType) {
            index += "\n## " + type + "\n\n";
            for (const auto& [title, line] : lines)
                index += line;
        }
        save(wiki / "index.md", index);
    }

private:
    static void save(const fs::path& path, const std::string& text)
    {
        if (!(std::ofstream(path, std::ios::binary) << text << std::flush))
            throw std::runtime_error("cannot write " + path.string());
    }

    static std::string idOf(std::string title)
    {
        std::ranges::replace(title, ' ', '-');
        return title;
    }

    static std::string linkTo(const std::string& title) { return '[' + title + "](/" + idOf(title) + ".md)"; }

    std::size_t below(std::size_t bound) { return m_random() % bound; }
    const std::string& anyTitle() { return m_titles[below(m_titles.size())]; }

    std::string words(std::size_t count, const char* separator)
    {
        std::string text;
        for (std::size_t word = 0; word < count; ++word)
            text.append(word == 0 ? "" : separator).append(vocabulary.at(below(vocabulary.size())));
        return text;
    }

    std::string frontmatter(const std::string& type, const std::string& title, const std::string& description)
    {
        const auto time = "2026-09-21T16:06:37." + std::to_string(100'000 + below(900'000)) + "+00:00";
        auto text = "---\ntype: " + type + "\nid: " + idOf(title) + "\ntitle: " + title;
        text += "\ndescription: " + description + "\ntags:\n- " + words(4, "\n- ");
        text += "\nlinks:\n- " + idOf(anyTitle());
        text += "\nsources:\n- resource: stdin\ngenerated:\n  by: pk/1.9.0\n  at: " + time;
        return text + "\ncreated_at: " + time + "\nupdated_at: " + time + "\nrevision: 1\n---\n\n";
    }

    std::string withBody(std::string page, const std::string& title)
    {
        page += "# " + title + "\n\n";
        for (int section = 0; section < 3; ++section) {
            page += "## " + words(2, " ") + "\n\n";
            page += words(18, " ") + ", see " + linkTo(anyTitle());
            page += ".\n\n- **" + words(2, " ");
            page += "**: " + words(8, " ");
            page += "\n- `" + words(2, "_");
            page += "` " + words(6, " ") + "\n\n";
        }
        page += "```sh\n" + words(5, " ") + "\n```\n\n";
        while (page.size() < pageBytes)
            page += words(8, " ") + ". ";
        page.resize(pageBytes - 1);
        return page + '\n';
    }

    std::minstd_rand m_random; // NOLINT(cert-msc32-c,cert-msc51-cpp): every run must measure the same wiki.
    std::vector<std::string> m_titles;
};

} // namespace

void writeWiki(const fs::path& root, std::size_t scale)
{
    WikiWriter().write(root / "wiki", usualPages * scale);
}

bool measureWiki(const fs::path& root)
{
    const auto grep = [&] { return run({"grep", "-r", "no-page-says-this", root / "wiki"}, 1); };
    const auto inspect = [&] { return run({BINDERY_CLI, "inspect", root, "--json"}, 0); };
    // The first run of each fills the page cache.
    grep();
    auto json = inspect().output;
    std::erase(json, ' ');
    if (!json.contains("\"items\":" + std::to_string(usualPages)))
        throw std::runtime_error("the inspection did not count every page");

    std::vector<Run> greps;
    std::vector<Run> inspections;
    for (std::size_t round = 0; round < rounds; ++round) {
        greps.push_back(grep());
        inspections.push_back(inspect());
    }
    std::cout << usualPages << " pages, median of " << rounds << " runs\n";
    printTimes("grep -r", greps);
    printTimes("inspect", inspections);
    const bool isFast = report("inspect / grep -r", median(inspections) / median(greps), targetRatio);
    return reportPeakMemory(inspections, targetMebibytes) && isFast;
}

} // namespace bench
