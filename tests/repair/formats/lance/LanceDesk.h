#pragma once

#include "tests/repair/StoreDesk.h"
#include "tests/support/LanceStores.h"

#include <QtEndian>

namespace bindery::test {

/// A copy of a fixture, as "kb".
struct LanceDesk : StoreDesk {
    explicit LanceDesk(const std::string& fixture)
    {
        store = tables::copy(sandbox, fixture);
        collection = "notes";
    }

    /// The ids of the versions, the newest first.
    QString versions() { return run("versions @kb").list("versions", "id"); }
    /// Adds protobuf fields to the message of a manifest.
    void addToManifest(const std::string& path, const std::string& fields) const
    {
        edit(path, [&](std::string& bytes) {
            auto* length = &bytes[qFromLittleEndian<quint64>(&bytes[bytes.size() - 16])];
            qToLittleEndian(qFromLittleEndian<quint32>(length) + static_cast<quint32>(fields.size()), length);
            bytes.insert(bytes.size() - 16, fields);
        });
    }
};

} // namespace bindery::test
