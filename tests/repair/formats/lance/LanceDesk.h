#pragma once

#include "tests/repair/Desk.h"
#include "tests/repair/Repairs.h"
#include "tests/support/LanceStores.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QtEndian>

namespace bindery::test {

/// A copy of a fixture, as "kb".
struct LanceDesk : Desk {
    explicit LanceDesk(const std::string& fixture)
        : store(tables::copy(sandbox, fixture))
    {
    }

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
    std::vector<QJsonObject> exported(const std::string& table = "notes")
    {
        const Sandbox elsewhere;
        run("export @kb " + table + ' ' + elsewhere.path("out"));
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
    /// The ids of the versions, the newest first.
    QString versions() { return run("versions @kb").list("versions", "id"); }
    void edit(const std::string& path, const std::function<void(std::string&)>& change) const
    {
        auto bytes = sandbox.read(path);
        change(bytes);
        sandbox.write(path, bytes);
    }
    /// Adds protobuf fields to the message of a manifest.
    void addToManifest(const std::string& path, const std::string& fields) const
    {
        edit(path, [&](std::string& bytes) {
            auto* length = &bytes[qFromLittleEndian<quint64>(&bytes[bytes.size() - 16])];
            qToLittleEndian(qFromLittleEndian<quint32>(length) + static_cast<quint32>(fields.size()), length);
            bytes.insert(bytes.size() - 16, fields);
        });
    }

    Store store;
};

} // namespace bindery::test
