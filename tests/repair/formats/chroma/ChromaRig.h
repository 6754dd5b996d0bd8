#pragma once

#include "tests/repair/formats/codegraph/ProjectRig.h"
#include "tests/support/Collections.h"

#include <filesystem>

namespace bindery::test {

inline constexpr const char* sequences = "SELECT group_concat(seq_id) FROM embeddings_queue";

struct ChromaRig : DatabaseRig {
    /// What collections::write() makes.
    explicit ChromaRig(bool prunes = true)
    {
        store = collections::write(sandbox, prunes);
        databasePath = collections::databasePath;
    }
    explicit ChromaRig(const char* sample)
        : expected(copySample(sandbox, "chroma", sample))
    {
        store = sandbox.store("store");
        databasePath = collections::databasePath;
    }

    /// The safe repairs, and those of these codes without their "chroma.".
    Outcome repairWith(const QString& codes = {})
    {
        RepairRequest request{.ownerStopped = true};
        for (const auto& code : codes.split(' ', Qt::SkipEmptyParts))
            request.selection.chosen.push_back({"chroma." + code.toStdString()});
        return repair(request);
    }
    QString codes() { return problemCodes(inspect()).remove("chroma."); }
    std::string records() { return collections::exportAll(inspect()); }

    static std::string file(std::string_view name) { return joinPath(collections::folderPath(), name); }
    void overwrite(std::string_view name, std::size_t offset, std::string_view bytes) const
    {
        sandbox.write(file(name), sandbox.read(file(name)).replace(offset, bytes.size(), bytes));
    }
    void resize(std::string_view name, std::uint64_t size) const
    {
        std::filesystem::resize_file(sandbox.path(file(name)), size);
    }

    QJsonObject expected;
};

} // namespace bindery::test
