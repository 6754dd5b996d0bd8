// Times the inspection of a large, damaged pk wiki against `grep -r` on the same files.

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
constexpr std::array otherScripts{"prüfung für später", "обзор выпуска", "发布前的检查", "μετάβαση σχήματος"};
constexpr std::size_t pagesPerBrokenOne = 100;

/// How a page's frontmatter is spelt. Half of all pages are plain.
enum class Style : std::uint8_t { Plain, Quoted, FlowLists, OtherScript };

/// What editors, agents and merges do to a page, in turn. Some of it is safe to mend, some a choice, and some refused.
std::string broken(std::string page, std::size_t turn)
{
    const auto replaceLine = [&](const std::string& key, const std::string& line) {
        const auto start = page.find('\n' + key) + 1;
        return page.replace(start, page.find('\n', start) - start, line);
    };
    switch (turn % 4) {
    case 0:
        return "\xEF\xBB\xBF" + page;
    case 1:
        return replaceLine("description:", "description: Note: this colon is not quoted.");
    case 2:
        return replaceLine("revision:", "revision: 1\nrevision: 2");
    default:
        return page.substr(0, page.find("\nsources:"));
    }
}

/// Writes the same wiki every time, and spells pk's formats out itself.
class WikiWriter
{
public:
    void write(const fs::path& wiki, std::size_t pageCount, bool isDamaged)
    {
        fs::create_directories(wiki);
        for (std::size_t page = 0; page < pageCount; ++page)
            m_titles.push_back(words(4, " ") + ' ' + std::to_string(page));

        std::map<std::string, std::map<std::string, std::string>> linesByType;
        for (std::size_t number = 0; number < pageCount; ++number) {
            const auto* type = types.at(below(types.size()));
            const auto style = below(2) == 0 ? Style::Plain : static_cast<Style>(1 + below(3));
            const auto id = idOf(m_titles[number]);
            const auto foreign =
                style == Style::OtherScript ? std::string(" ") + otherScripts.at(below(otherScripts.size())) : "";
            const auto title = m_titles[number] + foreign;
            const auto description = (style == Style::Quoted ? "in short: " : "") + words(9, " ") + foreign + '.';
            auto page = withBody(frontmatter(style, type, id, title, description), title);
            if (isDamaged && number % pagesPerBrokenOne == 0)
                page = broken(std::move(page), number / pagesPerBrokenOne);
            save(wiki / (id + ".md"), page);
            linesByType[type][title].append("* [").append(title).append("](/").append(id).append(".md) - ").append(
                description) += '\n';
        }
        std::string index = "---\nokf_version: \"0.2\"\n---\n\n# Wiki Index\n";
        for (const auto& [type, lines] : linesByType) {
            index += "\n## " + type + "\n\n";
            for (const auto& [title, line] : lines)
                index += line;
        }
        save(wiki / "index.md", isDamaged ? "" : index);
        // Without an index, only this proves that the folder is pk's, which makes the rebuild safe.
        save(wiki / ".index.lock", "");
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

    std::string frontmatter(Style style, const std::string& type, const std::string& id, const std::string& title,
                            const std::string& description)
    {
        const auto time = "2026-09-21T16:06:37." + std::to_string(100'000 + below(900'000)) + "+00:00";
        const std::string quote = style == Style::Quoted ? "\"" : "";
        auto text = "---\ntype: " + type + "\nid: " + id + "\ntitle: " + quote + title + quote;
        text += "\ndescription: " + quote + description + quote;
        text += style == Style::FlowLists ? "\ntags: [" + words(4, ", ") + ']' : "\ntags:\n- " + words(4, "\n- ");
        text += style == Style::FlowLists ? "\nlinks: [" + idOf(anyTitle()) + ']' : "\nlinks:\n- " + idOf(anyTitle());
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
    WikiWriter().write(root / "wiki", usualPages * scale, true);
}

void writeSoundWiki(const fs::path& root, std::size_t scale)
{
    WikiWriter().write(root / "wiki", usualPages * scale, false);
}

bool measureWiki(const fs::path& root)
{
    const auto grep = [&] { return run({"grep", "-r", "no-page-says-this", root / "wiki"}, 1); };
    const auto inspect = [&] { return run({BINDERY_CLI, "inspect", root, "--json"}, 1); };
    // The first run of each fills the page cache.
    grep();
    auto json = inspect().output;
    std::erase(json, ' ');
    if (!json.contains("\"items\":" + std::to_string(usualPages)))
        throw std::runtime_error("the inspection did not count every page");
    if (!json.contains("\"failed\":" + std::to_string(usualPages / pagesPerBrokenOne))
        || !json.contains("\"wiki.index.missing\""))
        throw std::runtime_error("the inspection did not find all the damage");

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
