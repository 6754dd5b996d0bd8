#include "tests/contract/Specimen.h"

#include "model/discovery/Detection.h"
#include "model/store/Formats.h"
#include "repair/plan/Repairer.h"
#include "tests/support/Databases.h"
#include "tests/support/LanceStores.h"
#include "tests/support/RagStores.h"
#include "tests/support/SavedStores.h"
#include "tests/support/Suite.h"
#include "tests/support/ToyFormat.h"

#include <filesystem>

namespace bindery::test {
namespace {

namespace fs = std::filesystem;

/// Returns the name of the folder that it has written.
std::string writeSpecimen(const Sandbox& sandbox, const std::string& format)
{
    if (format.starts_with("toy")) {
        toy::write(sandbox, "toys", {{"a", "The kiln is hot."}, {"b", "Celadon is green.", "glaze.md", "0,1"}}, format);
        return "toys";
    }
    // Its demo store is corrupt, so no checkpoint can be taken of it.
    if (format == "json-rag") {
        sandbox.write(rag::storePath,
                      rag::storeOf({rag::document("a"), rag::document("b")},
                                   {rag::chunk("a", 0, "The kiln is hot."), rag::chunk("b", 0, "Celadon", "[0,1]")}));
        sandbox.write(rag::storePath + ".tmp", "{");
        return "data";
    }
    if (format == "lance") {
        tables::copy(sandbox, "killed-writing-data");
        return "kb";
    }
    if (format == "faiss" || format == "llamaindex") {
        saved::copy(sandbox, format == "faiss" ? "faiss/healthy" : "llamaindex/killed-deleting");
        return "kb";
    }
    if (format == "code-index") {
        sandbox.write("project/src/main.rs", "fn main() {}\n");
        sandbox.makeFolder("project/.code-index");
        runSql(sandbox.path("project/.code-index/index.db"),
               "CREATE TABLE files (id INTEGER PRIMARY KEY, path, mtime_ns, parse_error);"
               "INSERT INTO files VALUES (1, 'src/main.rs', 0, 'Line 3');"
               "CREATE TABLE file_contributions (owner REFERENCES files, refusal);"
               "CREATE TABLE generation_failures (detail)");
        return "project";
    }
    const auto files = repairerOf({format}).demoFiles();
    if (files.empty())
        qFatal("The format %s has neither a demo store nor a specimen", format.c_str());
    const auto name = files.front().path.substr(0, files.front().path.find('/'));
    for (const auto& file : files) {
        if (file.path.starts_with(name + '/'))
            sandbox.write(file.path, file.content);
    }
    return name;
}

} // namespace

void addEveryRegisteredFormat()
{
    toy::enrol();
    QTest::addColumn<QString>("format");
    for (const auto* format : allFormats()) {
        const auto name = escapedForDisplay(format->names().front());
        QTest::newRow(qPrintable(name)) << name;
    }
}

Specimen::Specimen(const QString& format)
    : store(sandbox.store(writeSpecimen(sandbox, format.toStdString())))
{
    fs::permissions(data.path(), fs::perms::all);
}

cli::Reply Specimen::run(std::vector<std::string> words)
{
    words.insert(words.begin() + 1, {locationOf(store), "--json", "--format", store.format});
    return cli::runCommand(words, environment());
}

std::vector<std::string> Specimen::files() const
{
    std::vector<std::string> paths;
    for (const auto& entry : fs::recursive_directory_iterator(sandbox.path())) {
        if (entry.is_regular_file())
            paths.push_back(entry.path().lexically_relative(sandbox.path()));
    }
    std::ranges::sort(paths);
    return paths;
}

Sandbox::Contents Specimen::state() const
{
    auto contents = sandbox.contents();
    for (auto& [path, content] : contents)
        content += std::to_string(fs::last_write_time(sandbox.path(path)).time_since_epoch().count());
    return contents;
}

} // namespace bindery::test
