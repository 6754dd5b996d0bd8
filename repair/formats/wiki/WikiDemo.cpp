#include "model/formats/wiki/PkIndex.h"
#include "repair/formats/wiki/WikiRepairer.h"

#include <algorithm>

namespace bindery::wiki {
namespace {

struct DemoPage {
    std::string type;
    std::string id;
    std::string title;
    std::string tag;
    std::string body;
};

/// Sorted by id, as a snapshot's entries are.
std::vector<DemoPage> teamPages()
{
    return {
        {"Reference", "build-notes", "Build notes", "build",
         "## Building\n\nRun `make all`, then follow the [release checklist](/release-checklist.md).\n\n"
         "| Target | Takes |\n|---|---|\n| `all` | 4 min |\n| `check` | 9 min |\n"},
        {"Decision", "cache-eviction", "Evict the cache by size", "storage",
         "Entries leave the cache by **size**, not by age. See the [[Storage layout]].\n"},
        {"Reference", "glossary", "Glossary", "onboarding",
         "**Shard**: one piece of an index.\n\n**Lease**: a lock that expires.\n"},
        {"Runbook", "on-call", "On call", "operations",
         "1. Acknowledge the alert.\n2. Check the [storage layout](/storage-layout.md).\n3. Write down what you "
         "did.\n"},
        {"Decision", "plan-part-two", "Plan: part two", "planning",
         "The second half of the migration moves the [cache](/cache-eviction.md) to the new disks.\n"},
        {"Runbook", "release-checklist", "Release checklist", "build",
         "- Read the [build notes](/build-notes.md).\n- Tag the release.\n- Tell whoever is [on call](/on-call.md).\n"},
        {"SessionRecord", "session-review", "Review of the migration", "planning",
         "We went through [the plan](/plan-part-two.md) and added two words to the [glossary](/glossary.md).\n"},
        {"Reference", "storage-layout", "Storage layout", "storage",
         "Each tenant has one folder, and each folder one index.\n"},
    };
}

constexpr std::string_view demoTime = "2026-09-21T16:06:37+00:00";

std::string pageText(const DemoPage& page)
{
    const std::string time(demoTime);
    return "---\ntype: " + page.type + "\nid: " + page.id + "\ntitle: " + page.title + "\ntags:\n- " + page.tag
           + "\ncreated_at: " + time + "\nupdated_at: " + time + "\nrevision: 1\n---\n\n" + page.body;
}

/// Adds a snapshot of the pages, and returns its id.
std::string addSnapshot(std::vector<DemoFile>& files, const std::string& folder, const std::vector<DemoPage>& pages)
{
    using namespace std::string_view_literals;
    std::string entries;
    for (const auto& page : pages)
        entries +=
            std::string(entries.empty() ? "[" : ",") + R"({"id":")" + page.id + R"(","title":")" + page.title
            + R"(","content":")" + replaced(page.body, "\n", "\\n") + R"(","tags":[")" + page.tag
            + R"("],"links":[],"sources":[],"created_at":"2026-09-21T16:06:37Z","updated_at":"2026-09-21T16:06:37Z",)"
            + R"("revision":1,"entry_type":")" + page.type + R"(","description":null,"generated_by":null,"extra":{}})";
    entries += ']';
    auto id = sha256Hex({"prometheus-prompt-snapshot-v1\0project\0"sv, entries});
    files.push_back({folder + "/generations/" + id + ".json",
                     R"({"schemaVersion":1,"scope":"project","generation":")" + id + R"(","candidateCount":)"
                         + std::to_string(pages.size()) + R"(,"byteCount":)" + std::to_string(entries.size())
                         + R"(,"entries":)" + entries + "}\n"});
    return id;
}

void addTeamWiki(std::vector<DemoFile>& files)
{
    const auto pages = teamPages();
    std::vector<IndexLine> lines;
    std::string log = "# Update Log\n\n## 2026-09-21\n";
    for (const auto& page : pages) {
        auto text = pageText(page);
        if (page.id == "glossary")
            text.insert(0, byteOrderMark);
        else if (page.id == "cache-eviction")
            text = replaced(text, "revision: 1\n", "revision: 1\nrevision: 2\n");
        files.push_back({"team-wiki/wiki/" + page.id + ".md", text});
        const auto link = '[' + page.title + "](/" + page.id + ".md)";
        log += "* **Creation**: " + link + '\n';
        for (int copy = page.id == "build-notes" ? 2 : 1; copy > 0 && page.id != "on-call"; --copy)
            lines.push_back({page.type, lowercased(page.title), "* " + link});
    }
    lines.push_back({"Runbook", "old pager rota", "* [Old pager rota](/old-pager-rota.md)"});
    const auto index = renderPkIndex(std::move(lines));
    files.push_back({"team-wiki/wiki/index.md", index});
    files.push_back({"team-wiki/wiki/log.md", log});
    // Above the largest pid that Linux gives out, so its writer is certainly gone.
    files.push_back({"team-wiki/wiki/.index.md.4200001.1790006797000000000.0.tmp", index.substr(0, 90)});

    const std::string scope = "team-wiki/.prompt-snapshots/project";
    addSnapshot(files, scope, {pages.front(), pages.back()});
    const auto live = addSnapshot(files, scope, pages);
    files.push_back({scope + "/current", live + "\n\n"});
}

} // namespace

std::vector<DemoFile> WikiRepairer::demoFiles() const
{
    std::vector<DemoFile> files;
    addTeamWiki(files);
    files.insert(
        files.end(),
        {{"catalogue/index.md",
          "---\nokf_version: \"0.2\"\n---\n\n# Table\n\n- [Invoices](invoices.md) - One row for each invoice.\n"
          "- [Orders](Orders.md) - One row for each order.\n"},
         {"catalogue/orders.md", "---\ntype: Table\ntitle: Orders\ndescription: One row for each order.\n---\n\n"
                                 "Joins [customers](customers.md) on `customer_id`.\n"},
         {"catalogue/customers.md",
          "---\ntype: Table\ntitle: Customers\ndescription: One row for each customer.\n---\n\n"
          "The key is `customer_id`.\n"},
         {"notes/Welcome.md", "A note needs no frontmatter. See [[Reading list]] and [[Some day]].\n"},
         {"notes/Reading list.md", "---\ntitle: Reading: next month\ntags: [books]\n---\n\nBack to [[Welcome]].\n"}});
    return files;
}

} // namespace bindery::wiki
