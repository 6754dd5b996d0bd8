#include "repair/formats/codegraph/CodeGraphDemo.h"

#include "model/formats/codegraph/LookupIndexes.h"
#include "model/formats/codegraph/Sources.h"
#include "repair/formats/codegraph/CodeGraphRepairer.h"

namespace bindery::codegraph {
namespace {

Database& withTables(Database& database)
{
    database.execute(R"(
        CREATE TABLE schema_versions (version INTEGER PRIMARY KEY, applied_at, description);
        INSERT INTO schema_versions (version) VALUES (1), (11);
        CREATE TABLE project_metadata (key TEXT PRIMARY KEY, value, updated_at);
        INSERT INTO project_metadata (key, value) VALUES ('index_state', 'complete');
        CREATE TABLE files (path TEXT PRIMARY KEY, content_hash, language, size, modified_at, indexed_at, node_count,
                            errors);
        CREATE TABLE nodes (id TEXT PRIMARY KEY, kind, name, qualified_name, file_path TEXT, start_line, start_column,
                            docstring, signature);
        CREATE INDEX nodes_by_file ON nodes (file_path);
        CREATE TABLE edges (id INTEGER PRIMARY KEY, source TEXT, target TEXT, kind, line, col);
        CREATE INDEX edges_by_source ON edges (source);
        CREATE TABLE unresolved_refs (id INTEGER PRIMARY KEY, from_node_id TEXT, reference_name, reference_kind, line,
                                      col, file_path, status);
        CREATE VIRTUAL TABLE nodes_fts USING fts5(id, name, qualified_name, docstring, signature, content = nodes);)");
    const std::string add = "INSERT INTO nodes_fts (rowid, id, name, qualified_name, docstring, signature) "
                            "SELECT new.rowid, new.id, new.name, new.qualified_name, new.docstring, new.signature;";
    const std::string drop =
        "INSERT INTO nodes_fts (nodes_fts, rowid, id, name, qualified_name, docstring, signature) "
        "SELECT 'delete', old.rowid, old.id, old.name, old.qualified_name, old.docstring, old.signature;";
    database.execute("CREATE TRIGGER nodes_ai AFTER INSERT ON nodes BEGIN " + add + " END;"
                     + "CREATE TRIGGER nodes_ad AFTER DELETE ON nodes BEGIN " + drop + " END;"
                     + "CREATE TRIGGER nodes_au AFTER UPDATE ON nodes BEGIN " + drop + add + " END");
    return database;
}

} // namespace

IndexWriter::IndexWriter(Database& database)
    : m_database(withTables(database))
    , m_file(database.prepare("INSERT INTO files VALUES (?1, ?2, 'python', ?3, ?4, CAST(?4 AS INTEGER), ?5, NULL)"))
    , m_node(database.prepare("INSERT INTO nodes VALUES (?1, ?2, ?3, ?3, ?4, ?5, 0, NULL, ?6)"))
    , m_edge(database.prepare("INSERT INTO edges (source, target, kind) VALUES (?, ?, ?)"))
{
}

void IndexWriter::addFile(const std::string& path, std::string_view content, double modifiedAt)
{
    constexpr std::string_view keyword = "def ";
    const auto fileId = "file:" + path;
    m_node.with({fileId, "file", path, path, std::int64_t{1}, {}}).run();
    std::int64_t nodes = 1;
    for (std::int64_t number = 0; auto line : linesOf(content)) {
        ++number;
        if (!line.starts_with(keyword) || !line.contains('('))
            continue;
        line = line.substr(keyword.size(), line.rfind(':') - keyword.size());
        const auto name = line.substr(0, line.find('('));
        const auto id = std::string(path).append(":").append(name);
        m_node.with({id, "function", name, path, number, line.substr(name.size())}).run();
        m_edge.with({fileId, id, "contains"}).run();
        ++nodes;
    }
    m_file.with({path, contentHashOf(content), std::ssize(content), modifiedAt, nodes}).run();
}

void IndexWriter::addRefusedFile(const std::string& path, std::string_view content, double modifiedAt,
                                 std::string_view code)
{
    addFile(path, content, modifiedAt);
    m_database.integer(
        "UPDATE files SET errors = ? WHERE path = ?",
        {R"([{"message":"No symbols could be extracted","code":")" + std::string(code) + R"("}])", path});
}

void IndexWriter::addCall(std::string_view caller, std::string_view callee)
{
    m_edge.with({caller, callee, "calls"}).run();
}

void IndexWriter::addLookupIndexes()
{
    for (const auto& index : expectedIndexes(sqlite::Schema::of(m_database), newestSchema))
        m_database.execute("CREATE INDEX " + sqlite::quotedName(index.name) + " ON " + sqlite::quotedName(index.table)
                           + " (" + sqlite::quotedName(index.column) + ')');
}

std::vector<DemoFile> CodeGraphRepairer::demoFiles() const
{
    const QDateTime indexed(QDate(2026, 3, 2), QTime(9, 30), Qt::UTC);
    const auto time = static_cast<double>(indexed.toMSecsSinceEpoch());
    const std::map<std::string, std::string> sources{
        {"shop/basket.py", "from shop.prices import with_tax\n\n\ndef total(items):\n"
                           "    return with_tax(sum(item.price for item in items))\n\n\n"
                           "def is_empty(items):\n    return not items\n"},
        {"shop/prices.py", "RATE = 0.19\n\n\ndef with_tax(amount):\n    return amount * (1 + RATE)\n"},
        {"tools/report.py", "def heading(month):\n    return f\"Sales in {month}\"\n"}};
    const std::string garbled = "<<<<<<< ours\n((((\n=======\n]]]]\n>>>>>>> theirs\n";
    const auto database = Database::temporary();
    IndexWriter writer(*database);
    std::vector<DemoFile> files;
    for (const auto& [path, content] : sources) {
        writer.addFile(path, content, time);
        // The edit keeps the file's size and time.
        files.push_back({"web-shop/" + path, replaced(content, "0.19", "0.21"), indexed});
    }
    writer.addCall("shop/basket.py:total", "shop/prices.py:with_tax");
    writer.addRefusedFile("shop/orders.py", garbled, time, "parse_error");
    writer.addLookupIndexes();
    database->execute("DELETE FROM nodes_fts WHERE name = 'heading'");
    files.push_back({"web-shop/shop/orders.py", garbled, indexed});
    files.push_back({"web-shop/.codegraph/codegraph.db", database->serialised(), indexed});
    return files;
}

} // namespace bindery::codegraph
