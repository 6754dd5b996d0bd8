#pragma once

#include "tests/repair/formats/agentmemory/MemoryRig.h"
#include "tests/repair/formats/jsonrag/RagRig.h"
#include "tests/support/OwnData.h"

namespace bindery::test {

/// A store of any format whose items are named "mem_" and a letter, with a history of its own.
struct HistoryRig : Rig {
    explicit HistoryRig(const QString& format = "pk")
    {
        fileSystem.hook = memory::skipSyncs;
        if (format == "json-rag")
            store = rag::storeIn(sandbox);
        else if (format == "agentmemory")
            store = memory::storeIn(sandbox);
        else
            store = {format.toStdString(), sandbox.path("kb"), format == "pk" ? "wiki" : ""};
        write("ab");
    }

    /// Makes these the only items. The text of a capital one is edited.
    void write(std::string_view letters) const
    {
        std::map<std::string, std::string> texts;
        for (const char letter : letters)
            texts["mem_" + lowercased({&letter, 1})] = letter < 'a' ? "edited" : "kiln " + std::string(1, letter);
        std::vector<std::string> documents;
        std::vector<std::string> chunks;
        std::string rows;
        for (const auto& [id, text] : texts) {
            documents.push_back(rag::document(id));
            chunks.push_back(rag::chunk(id, 0, text));
            rows += QString(R"(%1"%2":{"content":"%3","id":"%2","title":"%2"})")
                        .arg(rows.empty() ? "" : ",", escapedForDisplay(id), escapedForDisplay(text))
                        .toStdString();
        }
        if (store.format == "json-rag")
            sandbox.write(rag::storePath, rag::storeOf(documents, chunks));
        else if (store.format == "agentmemory")
            memory::writeScope(sandbox, "mem:memories", rows);
        else
            writePages(texts);
    }

    /// The store's path goes after the first word, and "@" stands for the sandbox.
    memory::Answer run(const std::string& line)
    {
        std::vector<std::string> words;
        for (const auto word : split(line, ' '))
            words.push_back(replaced(word, "@", sandbox.path()));
        words.insert(words.begin() + 1, {path(), "--json", "--format", store.format});
        return runWords(words);
    }
    memory::Answer runWords(const std::vector<std::string>& words)
    {
        const auto reply = cli::runCommand(words, environment());
        return {static_cast<int>(reply.status), reply.json};
    }
    /// What has happened since a version, as "kind id" for each item.
    QString since(const std::string& version)
    {
        const auto answer = run("diff --from " + version);
        QStringList all;
        for (const QJsonValue change : answer["changes"].toArray()) {
            if (change["item"].toBool())
                all << change["kind"].toString() + ' ' + change["id"].toString();
        }
        return answer.status > 1 ? answer["message"].toString() : all.join("; ");
    }
    std::string path() const { return store.format == "json-rag" ? sandbox.path(rag::storePath) : store.root; }
    std::vector<Finding> findings(std::string_view code) { return findingsOf(examine(store).inspection, code); }

    OwnData data;
    Sandbox sandbox;
    Store store;

private:
    void writePages(const std::map<std::string, std::string>& texts) const
    {
        const auto folder = joinPath("kb", store.content);
        std::filesystem::remove_all(sandbox.path(folder));
        std::string lines;
        for (const auto& [id, text] : texts) {
            sandbox.write(joinPath(folder, id + ".md"), store.format == "pk"
                                                            ? pkPage(id, {}, text + '\n')
                                                            : "---\ntype: Note\n---\n\n" + text + '\n');
            lines += pkLine(id);
        }
        sandbox.makeFolder(folder);
        if (store.format == "pk")
            sandbox.write(folder + "/index.md", pkIndex(lines));
    }
};

inline void addEveryFormat()
{
    QTest::addColumn<QString>("format");
    for (const auto* format : {"pk", "okf", "markdown", "json-rag", "agentmemory"})
        QTest::newRow(format) << format;
}

} // namespace bindery::test
