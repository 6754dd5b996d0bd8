#include "tests/support/Wikis.h"

#include "model/io/Paths.h"

#include <QCryptographicHash>

#include <filesystem>

namespace bindery::test {

std::string pkPage(const std::string& id, const std::string& extra, const std::string& body)
{
    return "---\ntype: Reference\nid: " + id + "\ntitle: " + id
           + "\ncreated_at: 2026-09-21T16:06:37+00:00\nupdated_at: 2026-09-21T16:06:37+00:00\nrevision: 1\n" + extra
           + "---\n\n" + body;
}

std::string cutPkPage(const std::string& id)
{
    const auto page = pkPage(id);
    return page.substr(0, page.rfind("---"));
}

std::string pkLine(const std::string& id)
{
    return "* [" + id + "](/" + id + ".md)\n";
}

std::string pkIndex(const std::string& lines)
{
    return "---\nokf_version: \"0.2\"\n---\n\n# Wiki Index\n\n## Reference\n\n" + lines;
}

void writePkWiki(const Sandbox& sandbox, const std::string& root, const std::vector<std::string>& ids)
{
    std::string lines;
    for (const auto& id : ids) {
        sandbox.write(joinPath(root, "wiki/" + id + ".md"), pkPage(id));
        lines += pkLine(id);
    }
    sandbox.write(root + "/wiki/index.md", pkIndex(lines));
}

std::string writeSnapshot(const Sandbox& sandbox, const std::string& root,
                          const std::map<std::string, std::string>& bodies)
{
    QStringList list;
    for (const auto& [id, body] : bodies)
        list << QStringLiteral(R"({"id":"%1","title":"%1","content":"%2","tags":[],"entry_type":"Reference"})")
                    .arg(QString::fromStdString(id), QString::fromStdString(body).replace('\n', "\\n"));
    const auto entries = '[' + list.join(',').toUtf8() + ']';
    const auto prefix = QByteArray("prometheus-prompt-snapshot-v1") + '\0' + "project" + '\0';
    auto id = QCryptographicHash::hash(prefix + entries, QCryptographicHash::Sha256).toHex().toStdString();
    sandbox.write(snapshotPath(root, id), "{\n  \"schemaVersion\": 1,\n  \"scope\": \"project\",\n  \"generation\": \""
                                              + id + "\",\n  \"candidateCount\": " + std::to_string(bodies.size())
                                              + ",\n  \"byteCount\": " + std::to_string(entries.size())
                                              + ",\n  \"entries\": [\n    " + list.join(",\n    ").toStdString()
                                              + "\n  ]\n}\n");
    return id;
}

std::string snapshotPath(const std::string& root, const std::string& generation)
{
    return root + "/.prompt-snapshots/project/generations/" + generation + ".json";
}

std::string pointerPath(const std::string& root)
{
    return root + "/.prompt-snapshots/project/current";
}

std::vector<Finding> findingsOf(const Inspection& inspection, std::string_view code)
{
    std::vector<Finding> found;
    std::ranges::copy_if(inspection.findings, std::back_inserter(found),
                         [&](const Finding& finding) { return finding.kind->code == code; });
    return found;
}

QString problemCodes(const Inspection& inspection)
{
    QStringList codes;
    for (const auto& finding : inspection.findings) {
        if (finding.severity != Severity::Info)
            codes << escapedForDisplay(finding.kind->code);
    }
    codes.sort();
    codes.removeDuplicates();
    return codes.join(' ');
}

std::string okfSample(std::string_view name)
{
    const auto path = joinPath(BINDERY_SOURCE_DIR "/../shared/samples/okf", name);
    return std::filesystem::exists(path) ? std::filesystem::canonical(path).string() : "";
}

} // namespace bindery::test
