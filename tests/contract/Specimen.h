#pragma once

#include "repair/cli/Commands.h"
#include "tests/support/OwnData.h"

namespace bindery::test {

/// Adds the column "format", with a row for each registered format. A format enrols itself by being registered.
void addEveryRegisteredFormat();

/// A store of one format: one that Specimen.cpp writes, or otherwise its demo store.
struct Specimen : Rig {
    explicit Specimen(const QString& format);

    /// The store's path goes after the first word.
    cli::Reply run(std::vector<std::string> words);
    /// The store's regular files, as paths in the sandbox.
    std::vector<std::string> files() const;
    /// The time of every entry beside its content, since a write that changes no byte is a write too.
    Sandbox::Contents state() const;

    OwnData data;
    Sandbox sandbox;
    Store store;
};

} // namespace bindery::test
