#pragma once

#include "model/formats/agentmemory/StoreReader.h"

namespace bindery::agentmemory {

/// What the checks read, and the inspection that they fill.
struct Checking {
    const Scan& scan;
    Progress& progress;
    Inspection& inspection;

    /// The reference lasts until the next report.
    Finding& report(const FindingKind& kind, Severity severity, std::string path, QString message,
                    QString remedy = {}) const
    {
        return inspection.findings.emplace_back(&kind, severity, std::move(path), Position(), std::move(message),
                                                std::move(remedy));
    }
};

void reportUnmeasured(const Checking& checking, const ScopeFile& file);

/// The root scope, the live indexes and the ledgers. A finding about one index has that index's id as its subject.
void checkIndexes(const Checking& checking);
/// The generations that are not live. A finding about one has its key as its subject.
void checkGenerations(const Checking& checking);
/// Each file by itself.
void checkFiles(const Checking& checking);
/// Whether logs and other side data outweigh what the store is for.
void checkSizes(const Checking& checking);
/// Moves the rows into the inspection as items, each with what the indexes hold of it.
void checkRows(const Checking& checking, UserData& data);

/// Fills in the generations and the storage. After an outline it reads nothing.
void describeStorage(const Checking& checking);

} // namespace bindery::agentmemory
