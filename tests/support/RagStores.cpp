#include "tests/support/RagStores.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>

namespace bindery::test::rag {
namespace {

namespace fs = std::filesystem;

std::string listOf(const std::vector<std::string>& records)
{
    std::string text = "[";
    for (const auto& record : records)
        text.append(text.size() > 1 ? "," : "").append(record);
    return text + ']';
}

void setUp(const Sandbox& sandbox, std::string_view step, const QDateTime& now)
{
    const std::string value(step.substr(step.find('=') + 1));
    if (step.starts_with("mkdir=")) {
        sandbox.makeFolder("data/" + value);
    } else if (step.starts_with("age=")) {
        setTime(sandbox, lockPath, now.addSecs(-std::stol(value)));
    } else if (step.starts_with("pad=")) {
        auto bytes = sandbox.read(storePath);
        bytes.resize(std::stoul(value), ' ');
        sandbox.write(storePath, bytes);
    }
}

} // namespace

std::string uuid(char digit)
{
    return std::string("00000000-0000-4000-8000-00000000000") + digit;
}

std::string document(const std::string& id, const std::string& source)
{
    return R"({"id":")" + id + R"(","title":"Title )" + id + R"(","source":")" + source
           + R"(","type":"md","createdAt":1798175384584})";
}

std::string chunk(const std::string& document, int index, const std::string& text, const std::string& embedding)
{
    const auto number = std::to_string(index);
    return R"({"id":")" + document + '-' + number + R"(","documentId":")" + document + R"(","text":")" + text
           + R"(","embedding":)" + embedding + R"(,"index":)" + number + '}';
}

std::string storeOf(const std::vector<std::string>& documents, const std::vector<std::string>& chunks)
{
    return R"({"documents":)" + listOf(documents) + R"(,"chunks":)" + listOf(chunks) + '}';
}

void writeLock(const Sandbox& sandbox, const std::string& path, char digit, const QDateTime& time)
{
    const auto milliseconds = std::to_string(time.toMSecsSinceEpoch());
    sandbox.write(path + "/owner.json", R"({"token":")" + uuid(digit) + R"(","createdAtMs":)" + milliseconds + "}\n");
    sandbox.write(path + '/' + uuid(digit) + ".lease", milliseconds + '\n');
    setTime(sandbox, path, time);
}

void setTime(const Sandbox& sandbox, const std::string& path, const QDateTime& time)
{
    const timespec when{time.toSecsSinceEpoch(), time.time().msec() * 1'000'000L};
    std::vector<fs::path> paths{sandbox.path(path)};
    if (fs::is_directory(fs::symlink_status(paths.front())))
        paths.insert(paths.end(), fs::recursive_directory_iterator(paths.front()), {});
    for (const auto& each : paths) {
        if (::utimensat(AT_FDCWD, each.c_str(), std::array{when, when}.data(), AT_SYMLINK_NOFOLLOW) != 0)
            qFatal("Cannot set the time of %s", each.c_str());
    }
}

std::vector<std::map<std::string, std::string>> expectedRows()
{
    std::ifstream file(fixturePath("expected.tsv"));
    std::string header;
    std::getline(file, header);
    const auto names = split(header, '\t');
    std::vector<std::map<std::string, std::string>> rows;
    for (std::string line; std::getline(file, line);) {
        auto& row = rows.emplace_back();
        for (std::size_t column = 0; const auto cell : split(line, '\t'))
            row.emplace(names.at(column++), cell);
    }
    return rows;
}

std::string fixturePath(const std::string& relative)
{
    return BINDERY_SOURCE_DIR "/tests/fixtures/json-rag/" + relative;
}

Store storeIn(const Sandbox& sandbox)
{
    return {"json-rag", sandbox.path("data"), "index.json"};
}

Store copyFixture(const Sandbox& sandbox, const std::string& name, const QDateTime& now)
{
    sandbox.copyIn(fixturePath(name), "data");
    for (const auto& row : expectedRows()) {
        for (const auto step : split(row.at("case") == name ? std::string_view(row.at("setup")) : "", ';'))
            setUp(sandbox, step, now);
    }
    return storeIn(sandbox);
}

} // namespace bindery::test::rag
