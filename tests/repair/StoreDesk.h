#pragma once

#include "tests/repair/Desk.h"
#include "tests/repair/Repairs.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace bindery::test {

/// A desk with one store of records, as "kb".
struct StoreDesk : Desk {
    Inspection inspect() { return examine(store).inspection; }
    /// The codes of the warnings and errors.
    QString problems() { return problemCodes(inspect()); }
    /// The first finding with this code, or one whose count is 0.
    Finding finding(std::string_view code)
    {
        const auto findings = inspect().findings;
        const auto found = std::ranges::find(findings, code, [](const Finding& it) { return it.kind->code; });
        return found == findings.end() ? Finding{.count = 0} : *found;
    }
    /// The lines of an export, which is made outside the sandbox.
    std::vector<QJsonObject> exported(const std::string& name = {})
    {
        const Sandbox elsewhere;
        run("export @kb " + (name.empty() ? collection : name) + ' ' + elsewhere.path("out"));
        const auto bytes = elsewhere.read("out");
        std::vector<QJsonObject> records;
        for (const auto line : linesOf(bytes))
            records.push_back(QJsonDocument::fromJson(QByteArray(line.begin(), std::ssize(line))).object());
        return records;
    }
    /// Runs a command that changes the store, with every consent.
    memory::Answer apply(const std::string& command, const std::string& rest = {})
    {
        return run(command + " @kb" + (rest.empty() ? "" : ' ' + rest) + " --apply --stopped --accept-loss");
    }
    void edit(const std::string& path, const std::function<void(std::string&)>& change) const
    {
        auto bytes = sandbox.read(path);
        change(bytes);
        sandbox.write(path, bytes);
    }

    Store store;
    std::string collection = "default";
};

} // namespace bindery::test
