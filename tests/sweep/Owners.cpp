#include "tests/sweep/Owners.h"

#include "model/io/Descriptor.h"
#include "model/io/Paths.h"
#include "model/store/Formats.h"
#include "tests/support/Collections.h"
#include "tests/support/LanceStores.h"
#include "tests/support/MemoryStores.h"
#include "tests/support/Projects.h"
#include "tests/support/RagStores.h"
#include "tests/support/RagWriter.h"
#include "tests/support/SavedStores.h"

#include <QRegularExpression>

#include <fcntl.h>
#include <sys/file.h>

#include <csignal>

namespace bindery::test::sweep {
namespace {

using Items = std::set<std::string>;

std::vector<std::string> matchesIn(const std::string& bytes, const QRegularExpression& pattern)
{
    std::vector<std::string> found;
    for (const auto& match : pattern.globalMatch(QString::fromLatin1(bytes.data(), std::ssize(bytes))))
        found.push_back(match.captured(1).toLatin1().toStdString());
    return found;
}

/// A page's name and last line. A conflicting copy goes by its original's name, and where a wikilink leads is left out.
std::string pageItem(const std::string& path, std::string_view content)
{
    static const QRegularExpression copyMark(R"( \(conflicted copy [^)]*\))");
    static const QRegularExpression linkTarget(R"((?<=\[\[)[^\]|]*)");
    auto text = trimmed(content);
    // A code fence around the whole page is none of its words.
    if (text.ends_with("\n```"))
        text.remove_suffix(4);
    // This index grows at its end, so its first line stands for it.
    const auto line = nameOf(path) == "MEMORY.md" ? text.substr(0, text.find('\n')) : text.substr(text.rfind('\n') + 1);
    return QString::fromStdString(path).remove(copyMark).toStdString() + ' '
           + QString::fromLatin1(QByteArrayView(line)).remove(linkTarget).toLatin1().toStdString();
}

class WikiOwner : public Owner
{
    /// The last line of each page, and each line of an index that leads to a page.
    Items items(const Sandbox& sandbox) const override
    {
        static const QRegularExpression link(R"(\n\* \[.*\]\([./]*([\w/-]+\.md)\))");
        Items all;
        for (const auto& [path, content] : sandbox.storeContents()) {
            if (!path.starts_with("kb/") || !path.ends_with(".md"))
                continue;
            if (nameOf(path) != "index.md") {
                all.insert(pageItem(path, content));
                continue;
            }
            for (const auto& target : matchesIn(content, link)) {
                // pk lists a page under its id, whatever its file is called.
                const auto page = joinPath(parentOf(path), target);
                const auto id = "\nid: " + target.substr(0, target.size() - 3);
                if (sandbox.exists(page) && (sandbox.read(page).contains(id) || !sandbox.read(page).contains("\nid: ")))
                    all.insert("listed " + page);
            }
        }
        return all;
    }
    bool hasLock() const override { return false; }
};

class PkOwner : public WikiOwner
{
    bool hasLock() const override { return true; }
    bool writeLocked(const Sandbox& sandbox, const QDateTime& /*now*/, const std::string& mark) const override
    {
        const Descriptor lock(::open(sandbox.path("kb/wiki/.index.lock").c_str(), O_RDWR | O_CREAT, 0644));
        if (::flock(lock.get(), LOCK_EX | LOCK_NB) != 0)
            return false;
        sandbox.write("kb/wiki/index.md", mark);
        return true;
    }
    bool holdsMark(const Sandbox& sandbox, const std::string& mark) const override
    {
        return sandbox.read("kb/wiki/index.md") == mark;
    }
    bool canLock(const Sandbox& sandbox, const QDateTime& /*now*/) const override
    {
        struct stat folder{};
        struct stat lock{};
        return ::stat(sandbox.path("kb/wiki/.index.lock").c_str(), &lock) != 0
               || (::stat(sandbox.path("kb/wiki").c_str(), &folder) == 0 && lock.st_uid == folder.st_uid
                   && (lock.st_mode & 0600U) == 0600U);
    }
    bool isLock(std::string_view path) const override { return nameOf(path) == ".index.lock"; }
};

class MemoryOwner : public Owner
{
    bool hasLock() const override { return false; }
    Items items(const Sandbox& sandbox) const override
    {
        Items all;
        for (const std::string index : {"bm25", "vectors"}) {
            for (const auto& id : memory::loaded(sandbox, index).split(' ')) {
                if (id.contains('_'))
                    all.insert(index + ' ' + id.toStdString());
            }
        }
        static const QRegularExpression row(R"re("((?:mem|obs)_\w+)":\{)re");
        for (const auto* scope : {"mem:memories", "mem:obs:ses_1"}) {
            for (const auto& id : matchesIn(memory::payloadOf(sandbox, scope), row))
                all.insert("row " + id);
        }
        return all;
    }
};

class RagOwner : public Owner
{
    static RagWriter writer(const Sandbox& sandbox, const QDateTime& now)
    {
        return {sandbox.path(rag::storePath), [now] { return now.toMSecsSinceEpoch(); }};
    }

    Items items(const Sandbox& sandbox) const override
    {
        static const QRegularExpression whole(R"re(("text":"[^"]*","embedding":\[[^\]]*\])[^{}]*\})re");
        const auto found = matchesIn(sandbox.read(rag::storePath), whole);
        return {found.begin(), found.end()};
    }
    bool canLock(const Sandbox& sandbox, const QDateTime& now) const override
    try {
        return writer(sandbox, now).tryAcquire();
    } catch (const std::runtime_error&) {
        return false;
    }
    bool isLock(std::string_view path) const override { return path.starts_with(rag::lockPath); }
    bool writeLocked(const Sandbox& sandbox, const QDateTime& now, const std::string& mark) const override
    try {
        auto own = writer(sandbox, now);
        if (!own.tryAcquire())
            return false;
        const bool isStored =
            own.publish([&](const std::string&) { return rag::storeOf({rag::document(mark)}, {rag::chunk(mark, 0)}); });
        own.release();
        return isStored;
    } catch (const std::runtime_error&) {
        return false;
    }
    bool holdsMark(const Sandbox& sandbox, const std::string& mark) const override
    {
        return sandbox.read(rag::storePath).contains(mark);
    }
};

class DatabaseOwner : public Owner
{
    bool writeLocked(const Sandbox& sandbox, const QDateTime& /*now*/, const std::string& mark) const override
    {
        const auto connection = connect(sandbox.path(database()));
        connection->execute("CREATE TABLE " + mark + " AS SELECT 1");
        return connection->status().has_value();
    }
    bool holdsMark(const Sandbox& sandbox, const std::string& mark) const override
    {
        return connect(sandbox.path(database()))->integer("SELECT * FROM " + mark) == 1;
    }
};

class CodeGraphOwner : public DatabaseOwner
{
    Items items(const Sandbox& sandbox) const override
    {
        const auto connection = connect(sandbox.path(database()));
        Items all;
        for (auto row = connection->prepare("SELECT DISTINCT file_path FROM nodes WHERE kind != 'file'"); row.next();)
            all.emplace(row.bytes(0));
        return all;
    }
    bool canLock(const Sandbox& sandbox, const QDateTime& /*now*/) const override
    {
        static const QRegularExpression holder(R"re(^(?:\{"pid":)?(\d+))re");
        return std::ranges::none_of(std::array{"codegraph.lock", "writer.pid", "rebuild.pid"}, [&](const char* name) {
            const auto pids = matchesIn(sandbox.read(joinPath(parentOf(database()), name)), holder);
            return !pids.empty() && ::kill(std::stoi(pids.front()), 0) == 0;
        });
    }
    bool isLock(std::string_view path) const override { return path.ends_with(".pid") || path.ends_with(".lock"); }
    std::string database() const override { return project::databasePath; }
};

class ChromaOwner : public DatabaseOwner
{
    Items items(const Sandbox& sandbox) const override
    {
        const Store store{"chroma", sandbox.path("store"), ""};
        Progress progress;
        const FakeClock clock;
        const auto lines = collections::exportAll(formatOf(store).inspect(store, {progress, clock}));
        Items all;
        for (const auto line : split(lines, '\n')) {
            if (line.contains("\"embedding\":["))
                all.emplace(line);
        }
        return all;
    }
    std::string database() const override { return collections::databasePath; }
};

class LanceOwner : public Owner
{
    /// The data files that the newest manifest names. With one of them missing, or a manifest torn, a scan gives
    /// nothing.
    Items items(const Sandbox& sandbox) const override
    {
        static const QRegularExpression dataFile(R"(\x12.\n.([0-9a-f]{50}\.lance))",
                                                 QRegularExpression::DotMatchesEverythingOption);
        const auto contents = sandbox.storeContents();
        // The newest has the least name.
        const auto newest = contents.upper_bound(tables::notes + "_versions/");
        const auto manifest =
            newest != contents.end() && newest->first.ends_with(".manifest") ? sandbox.read(newest->first) : "";
        const auto named = matchesIn(manifest, dataFile);
        const auto isWhole = [&](const std::string& name) {
            return sandbox.read(tables::notes + "data/" + name).ends_with("LANC");
        };
        return manifest.ends_with("LANC") && std::ranges::all_of(named, isWhole) ? Items(named.begin(), named.end())
                                                                                 : Items();
    }
    bool hasLock() const override { return false; }
    bool isStampedWithTime() const override { return true; }
};

class SavingOwner : public Owner
{
public:
    explicit SavingOwner(std::string format)
        : m_format(std::move(format))
    {
    }

private:
    /// It loads nothing unless each file is there and whole.
    Items items(const Sandbox& sandbox) const override
    {
        const auto* file = sandbox.exists("kb/faiss.index") ? "faiss.index" : "index.faiss";
        const Store store{m_format, sandbox.path("kb"), m_format == "faiss" ? file : ""};
        Progress progress;
        const FakeClock clock;
        Items all;
        if (formatOf(store).inspect(store, {progress, clock}).verdict() == Verdict::Corrupt)
            return all;
        for (const auto& pair : saved::pairsIn(store))
            all.insert(pair.toStdString());
        return all;
    }
    bool hasLock() const override { return false; }
    bool servesPairs() const override { return true; }

    std::string m_format;
};

class ShelfOwner : public Owner
{
    /// Without its keystone, it loads nothing of the group.
    Items items(const Sandbox& sandbox) const override
    {
        Items all;
        for (const std::string name : {"big", "graph", "parts/ids"}) {
            if ((name == "big" || sandbox.exists("shelf/key")) && sandbox.exists("shelf/" + name))
                all.insert(name);
        }
        return all;
    }
    bool hasLock() const override { return false; }
};

} // namespace

const Owner& Owner::of(std::string_view format)
{
    static const WikiOwner wiki;
    static const PkOwner pk;
    static const MemoryOwner agentMemory;
    static const RagOwner veryfront;
    static const CodeGraphOwner codeGraph;
    static const ChromaOwner chroma;
    static const LanceOwner lance;
    static const SavingOwner langChain("faiss");
    static const SavingOwner llamaIndex("llamaindex");
    static const ShelfOwner shelf;
    static const std::map<std::string_view, const Owner*> all{{"pk", &pk},
                                                              {"okf", &wiki},
                                                              {"markdown", &wiki},
                                                              {"agentmemory", &agentMemory},
                                                              {"json-rag", &veryfront},
                                                              {"codegraph", &codeGraph},
                                                              {"chroma", &chroma},
                                                              {"lance", &lance},
                                                              {"faiss", &langChain},
                                                              {"llamaindex", &llamaIndex},
                                                              {"shelf", &shelf}};
    return *all.at(format);
}

} // namespace bindery::test::sweep
