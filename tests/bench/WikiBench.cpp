// Times the inspection of a large, healthy pk wiki against `grep -r` on the same files.

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <map>
#include <random>
#include <string>
#include <vector>

namespace {

namespace fs = std::filesystem;

constexpr std::size_t pageCount = 100'000;
constexpr std::size_t pageBytes = 2048;
constexpr std::size_t rounds = 7;
constexpr double targetRatio = 2.5;
constexpr double targetMebibytes = 400;

constexpr std::array vocabulary{"the",    "index",    "build", "session",  "agent",   "of",      "release",  "and",
                                "cache",  "review",   "to",    "gateway",  "a",       "test",    "config",   "is",
                                "deploy", "schema",   "in",    "worker",   "failure", "with",    "pipeline", "query",
                                "for",    "snapshot", "lock",  "migrated", "stream",  "verified"};
constexpr std::array types{"Reference", "SessionRecord", "Decision", "Playbook"};

/// Writes the same wiki every time, and spells pk's formats out itself.
class WikiWriter
{
public:
    void write(const fs::path& wiki)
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

struct Run {
    double wallSeconds = 0;
    double cpuSeconds = 0;
    double peakMebibytes = 0;
    std::string output;
};

/// Output goes to a pipe, because grep stops early when it sees that its output is /dev/null.
Run run(std::vector<std::string> command, int expectedStatus)
{
    std::vector<char*> arguments(command.size() + 1);
    std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0)
        throw std::runtime_error("cannot make a pipe");
    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);

    const auto start = std::chrono::steady_clock::now();
    pid_t child = 0;
    const int error = ::posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
    ::posix_spawn_file_actions_destroy(&actions);
    ::close(ends[1]);
    Run result;
    std::array<char, 65536> buffer{};
    for (ssize_t size = 0; (size = ::read(ends[0], buffer.data(), buffer.size())) > 0;)
        result.output.append(buffer.data(), static_cast<std::size_t>(size));
    ::close(ends[0]);
    int status = 0;
    rusage usage{};
    if (error != 0 || ::wait4(child, &status, 0, &usage) != child || !WIFEXITED(status)
        || WEXITSTATUS(status) != expectedStatus)
        throw std::runtime_error(command[0] + " did not end with status " + std::to_string(expectedStatus));

    const auto seconds = [](timeval time) {
        return static_cast<double>(time.tv_sec) + (static_cast<double>(time.tv_usec) / 1e6);
    };
    result.wallSeconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    result.cpuSeconds = seconds(usage.ru_utime) + seconds(usage.ru_stime);
    result.peakMebibytes = static_cast<double>(usage.ru_maxrss) / 1024;
    return result;
}

double median(std::vector<Run> runs, double Run::* figure)
{
    std::ranges::sort(runs, std::less(), figure);
    return runs[runs.size() / 2].*figure;
}

bool measure(const fs::path& root)
{
    const auto grep = [&] { return run({"grep", "-r", "no-page-says-this", root / "wiki"}, 1); };
    const auto inspect = [&] { return run({BINDERY_CLI, "inspect", root, "--json"}, 0); };
    // The first run of each fills the page cache.
    grep();
    auto report = inspect().output;
    std::erase(report, ' ');
    if (!report.contains("\"items\":" + std::to_string(pageCount)))
        throw std::runtime_error("the inspection did not count every page");

    std::vector<Run> greps;
    std::vector<Run> inspections;
    for (std::size_t round = 0; round < rounds; ++round) {
        greps.push_back(grep());
        inspections.push_back(inspect());
    }
    const auto ratio = median(inspections, &Run::wallSeconds) / median(greps, &Run::wallSeconds);
    const auto peak = std::ranges::max(inspections, std::less(), &Run::peakMebibytes).peakMebibytes;
    const auto verdict = [](bool met) { return met ? "met" : "MISSED"; };
    std::cout << std::fixed << std::setprecision(2) << pageCount << " pages, median of " << rounds << " runs\n";
    for (const auto& [name, runs] : {std::pair{"grep -r     ", &greps}, std::pair{"inspect     ", &inspections}})
        std::cout << name << median(*runs, &Run::wallSeconds) << " s (CPU " << median(*runs, &Run::cpuSeconds)
                  << " s)\n";
    std::cout << "ratio       " << ratio << " (at most " << targetRatio << ": " << verdict(ratio <= targetRatio)
              << ")\n"
              << std::setprecision(0) << "peak memory " << peak << " MiB (at most " << targetMebibytes << ": "
              << verdict(peak <= targetMebibytes) << ")\n";
    return ratio <= targetRatio && peak <= targetMebibytes;
}

} // namespace

int main(int argc, char** argv)
{
    if (argc != 2) {
        std::cerr << "Usage: wiki_bench FOLDER\nWrites a pk wiki there, or reuses it, and times its inspection.\n";
        return 2;
    }
    try {
        const fs::path root = argv[1];
        // The index is written last, so it marks a wiki that is complete.
        if (!fs::exists(root / "wiki/index.md"))
            WikiWriter().write(root / "wiki");
        return measure(root) ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << "wiki_bench: " << error.what() << '\n';
        return 3;
    }
}
