#include "tests/sweep/Generators.h"

#include "model/io/Paths.h"
#include "tests/support/Collections.h"
#include "tests/support/MemoryStores.h"
#include "tests/support/Projects.h"
#include "tests/support/RagStores.h"
#include "tests/support/Wikis.h"

#include <random>

namespace bindery::test::sweep {
namespace {

class Generator
{
public:
    Generator(unsigned seed, const Sandbox& sandbox)
        : m_random(seed)
        , m_sandbox(sandbox)
    {
    }

    Store wiki(bool isPk)
    {
        const std::string folder = isPk ? "kb/wiki/" : "kb/";
        std::string lines;
        for (const auto& id : ids("p")) {
            auto page = pkPage(id, {}, "About " + id + ".\n");
            sometimes(6, [&] { page.insert(0, "\xEF\xBB\xBF"); });
            sometimes(6, [&] { page = replaced(page, "title: ", "title: Plan: "); });
            sometimes(8, [&] { page = replaced(page, "title: ", "tags: x, y\ntitle: "); });
            sometimes(8, [&] { page = replaced(page, "\n", "\r\n"); });
            m_sandbox.write(folder + id + ".md", page);
            sometimes(6, [&] { mangle(folder + id + ".md"); });
            for (auto copies = std::array{0, 1, 1, 1, 1, 2}.at(below(6)); copies > 0; --copies)
                lines.insert(below(8) == 0 ? 0 : lines.size(), pkLine(id));
        }
        sometimes(3, [&] { lines += pkLine("gone"); });
        m_sandbox.write(folder + "index.md", isPk ? pkIndex(lines) : "---\nokf_version: \"0.2\"\n---\n\n" + lines);
        sometimes(5, [&] { mangle(folder + "index.md"); });
        if (isPk)
            sometimes(3, [&] {
                m_sandbox.write(folder + ".index.md.4200001.1.0.tmp", pkIndex(lines).substr(0, below(200)));
            });
        return {isPk ? "pk" : "okf", m_sandbox.path("kb"), isPk ? "wiki" : ""};
    }

    Store memories()
    {
        using namespace memory;
        const auto rows = ids("mem_");
        writeRows(m_sandbox, rows);
        std::string root;
        for (const std::string index : {"bm25", "vectors"}) {
            const auto write = [&](int day, const std::vector<std::string>& held) {
                return writeGeneration(m_sandbox, index, generationId(day, index == "bm25" ? 'a' : 'b'),
                                       index == "bm25" ? bm25Text(held) : vectorText(held));
            };
            for (const int day : {1, 2, 9})
                sometimes(day == 9 ? 6 : 2, [&] { write(day, ids("mem_")); });
            root.append(index == "bm25" ? R"("data:manifest":)" : R"(,"vectors:manifest":)").append(write(5, rows));
        }
        writeScope(m_sandbox, rootScope, root);
        sometimes(3, [&] {
            const auto path = anyFile();
            m_sandbox.write(path + ".tmp", m_sandbox.read(path).substr(0, below(150)));
        });
        sometimes(3, [&] { mangle(anyFile()); });
        sometimes(8, [&] { m_sandbox.remove(anyFile()); });
        return storeIn(m_sandbox);
    }

    Store json()
    {
        std::vector<std::string> documents;
        std::vector<std::string> chunks;
        for (const auto& id : ids("d")) {
            documents.push_back(rag::document(id));
            sometimes(5, [&] { documents.back().insert(1, R"("url":null,)"); });
            sometimes(20, [&] { documents.pop_back(); });
            for (int index = 0; index == 0 || below(2) == 0; ++index) {
                chunks.push_back(
                    rag::chunk(id, index, id + " part " + std::to_string(index), below(9) == 0 ? "[]" : "[0.6,0.8]"));
                sometimes(8, [&] { chunks.push_back(chunks.back()); });
            }
        }
        auto text = rag::storeOf(documents, chunks);
        sometimes(5, [&] { m_sandbox.write(rag::storePath + ".tmp", text.substr(0, below(2 * text.size()))); });
        sometimes(5, [&] { text.pop_back(); });
        sometimes(5, [&] { text = "\xEF\xBB\xBF" + text; });
        m_sandbox.write(rag::storePath, text);
        sometimes(4, [&] { mangle(rag::storePath); });
        sometimes(4, [&] { rag::writeLock(m_sandbox, rag::lockPath, '1', FakeClock().now().addSecs(-3600)); });
        return rag::storeIn(m_sandbox);
    }

    Store codeGraph()
    {
        auto store = project::write(m_sandbox);
        sometimes(3, [&] { project::editUnnoticed(m_sandbox); });
        sometimes(6, [&] { m_sandbox.remove("project/a.py"); });
        sometimes(3, [&] { m_sandbox.write("project/.codegraph/writer.pid", project::deadPid); });
        damageRows(project::databasePath, {"nodes", "nodes_fts", "edges", "files"});
        return store;
    }

    Store chroma()
    {
        auto store = collections::write(m_sandbox, below(2) == 0);
        sometimes(2, [&] { collections::addOrphan(m_sandbox); });
        sometimes(4, [&] {
            constexpr std::array names{"header.bin", "data_level0.bin", "link_lists.bin", "index_metadata.pickle"};
            mangle(joinPath(collections::folderPath(), names.at(below(names.size()))));
        });
        damageRows(collections::databasePath, {"embedding_fulltext_search", "embeddings_queue", "embedding_metadata"});
        return store;
    }

private:
    std::size_t below(std::size_t bound) { return m_random() % std::max<std::size_t>(bound, 1); }

    void sometimes(std::size_t oneIn, const std::function<void()>& action)
    {
        if (below(oneIn) == 0)
            action();
    }

    std::vector<std::string> ids(const std::string& prefix)
    {
        std::vector<std::string> all;
        for (char letter = 'a'; letter < 'i'; ++letter) {
            if (all.empty() || below(2) == 0)
                all.push_back(prefix + letter);
        }
        return all;
    }

    std::string anyFile()
    {
        auto files = m_sandbox.contents();
        std::erase_if(files, [](const auto& entry) { return !entry.first.ends_with(".bin"); });
        return std::next(files.begin(), static_cast<std::ptrdiff_t>(below(files.size())))->first;
    }

    /// As crashes and bad disks do: a cut, a hole of zeros, a stray byte or a doubled stretch.
    void mangle(const std::string& path)
    {
        auto bytes = m_sandbox.read(path);
        const auto at = below(bytes.size());
        const auto stretch = bytes.substr(at, 1 + below(30));
        const std::array results{bytes.substr(0, at),
                                 std::string(bytes).replace(at, stretch.size(), stretch.size(), '\0'),
                                 std::string(bytes).replace(at, 1, 1, static_cast<char>(below(256))),
                                 std::string(bytes).insert(at, stretch)};
        m_sandbox.write(path, results.at(below(results.size())));
    }

    void damageRows(const std::string& path, const std::vector<std::string>& tables)
    {
        std::string script;
        for (const auto& table : tables)
            sometimes(
                3, [&] { script += "DELETE FROM " + table + " WHERE rowid = " + std::to_string(1 + below(6)) + ';'; });
        sometimes(4, [&] { script += "CREATE TABLE junk AS SELECT zeroblob(200000); DROP TABLE junk;"; });
        sometimes(4, [&] { script += "PRAGMA cache_size = 1; BEGIN; CREATE TABLE half AS SELECT zeroblob(40000)"; });
        if (below(2) == 0)
            Bystander(m_sandbox.path(path), script).kill();
        else
            runSql(m_sandbox.path(path), script);
    }

    std::mt19937 m_random;
    const Sandbox& m_sandbox;
};

} // namespace

Store generate(std::string_view format, unsigned seed, const Sandbox& sandbox)
{
    Generator generator(seed, sandbox);
    if (format == "agentmemory")
        return generator.memories();
    if (format == "json-rag")
        return generator.json();
    if (format == "codegraph")
        return generator.codeGraph();
    return format == "chroma" ? generator.chroma() : generator.wiki(format == "pk");
}

} // namespace bindery::test::sweep
