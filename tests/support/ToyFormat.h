#pragma once

#include "tests/support/Sandbox.h"

// A format that exists only here, to show what a new one gets from the shared code. A store is a folder with the file
// toy.tsv, which has a line for each record: its collection, id, source, vector and text, with tabs between them.
namespace bindery::test::toy {

struct Row {
    std::string id;
    std::string text;
    std::string source = "notes.md";
    std::string vector = "1,0";
    std::string collection = "notes";
};

/// Registers "toy", which has a repairer, and its twin "toy-read-only", which has none and reads toy-read-only.tsv.
void enrol();
Store write(const Sandbox& sandbox, const std::string& folder, const std::vector<Row>& rows,
            const std::string& format = "toy");

} // namespace bindery::test::toy
