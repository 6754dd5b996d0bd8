#include "tests/support/Projects.h"

#include "model/formats/codegraph/Sources.h"
#include "repair/formats/codegraph/CodeGraphDemo.h"

namespace bindery::test::project {

Store write(const Sandbox& sandbox)
{
    sandbox.makeFolder("project/.codegraph");
    const auto database = connect(sandbox.path(databasePath));
    database->execute("PRAGMA journal_mode = WAL; BEGIN");
    codegraph::IndexWriter writer(*database);
    for (const auto& [path, content] : {std::pair("a.py", "import b\n\ndef one():\n    return b.two()\n"),
                                        {"lib/b.py", "def two():\n    return 2\n\ndef three(x):\n    return 3\n"},
                                        {"lib/c.py", "# Nothing yet.\n"}}) {
        const auto place = std::string("project/") + path;
        sandbox.write(place, content);
        setModified(sandbox.path(place), indexedTime);
        writer.addFile(path, content, indexedTime * 1000);
    }
    writer.addCall("a.py:one", "lib/b.py:two");
    writer.addLookupIndexes();
    database->execute("COMMIT");
    return {"codegraph", sandbox.path("project"), ".codegraph"};
}

void editUnnoticed(const Sandbox& sandbox)
{
    sandbox.write("project/lib/b.py", replaced(sandbox.read("project/lib/b.py"), "two", "owt"));
    setModified(sandbox.path("project/lib/b.py"), indexedTime);
}

void garble(const Sandbox& sandbox)
{
    sandbox.write("project/lib/b.py", "((((");
    runSql(sandbox.path(databasePath),
           "DELETE FROM edges WHERE target LIKE 'lib/b.py:%'; DELETE FROM nodes WHERE id LIKE 'lib/b.py:%';"
           R"(UPDATE files SET errors = '[{"message":"Garbage","code":"parse_error"}]', node_count = 1, )"
           "content_hash = '"
               + codegraph::contentHashOf("((((") + "' WHERE path = 'lib/b.py'");
}

QJsonObject copySample(const Sandbox& sandbox, std::string_view name)
{
    auto expected = test::copySample(sandbox, "codegraph", name);
    setModified(sandbox.path("project/lib/recipes.py"), indexedTime);
    if (name == "parse-errors")
        sandbox.write("project/lib/huge.py", QByteArray("# pad\n").repeated(174'763).toStdString());
    for (const auto* file : {"codegraph.lock", "writer.pid", "daemon.pid"}) {
        if (const auto path = std::string("project/.codegraph/") + file; sandbox.exists(path))
            sandbox.write(path, replaced(replaced(sandbox.read(path), "29667", deadPid), "31220", deadPid));
    }
    return expected;
}

} // namespace bindery::test::project
