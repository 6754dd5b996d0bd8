#pragma once

#include "tests/repair/formats/agentmemory/MemoryRig.h"
#include "tests/support/OwnData.h"

#include <filesystem>

namespace bindery::test {

/// A sandbox and a data folder of its own, worked on from the command line.
struct Desk : Rig {
    Desk()
    {
        fileSystem.hook = memory::skipSyncs;
        // A test may go on as another user.
        std::filesystem::permissions(data.path(), std::filesystem::perms::all);
    }

    /// "@" stands for the sandbox and a slash.
    cli::Reply reply(const std::string& line)
    {
        std::vector<std::string> words;
        for (const auto word : split(line, ' '))
            words.push_back(replaced(word, "@", sandbox.path() + '/'));
        return cli::runCommand(words, environment());
    }
    memory::Answer run(const std::string& line)
    {
        const auto answer = reply(line + " --json");
        return {static_cast<int>(answer.status), answer.json};
    }
    QString text(const std::string& line)
    {
        const auto answer = reply(line);
        return answer.text.join('\n') + answer.error;
    }

    static std::string page(const std::string& head, const std::string& body)
    {
        return "---\n" + head + "\n---\n\n" + body + '\n';
    }
    /// A page that a safe repair mends.
    void writeBroken(const std::string& path, const std::string& body = "Text.") const
    {
        sandbox.write(path, page("title: A: b", body));
    }
    void writeSound(const std::string& path, const std::string& body = "Text.") const
    {
        sandbox.write(path, page("title: A", body));
    }
    void move(const std::string& from, const std::string& to) const
    {
        std::filesystem::rename(sandbox.path(from), sandbox.path(to));
    }
    void setMode(const std::string& path, unsigned mode) const
    {
        std::filesystem::permissions(sandbox.path(path), static_cast<std::filesystem::perms>(mode));
    }
    /// In octal.
    QString modeOf(const std::string& path) const
    {
        return QString::number(static_cast<int>(std::filesystem::status(sandbox.path(path)).permissions()), 8);
    }
    /// Whether any file of the sandbox or of Bindery's data holds it.
    bool holdsAnywhere(std::string_view text) const
    {
        return data.holds(text)
               || std::ranges::any_of(sandbox.contents(), [&](const auto& file) { return file.second.contains(text); });
    }

    OwnData data;
    Sandbox sandbox;
};

} // namespace bindery::test
