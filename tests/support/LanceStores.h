#pragma once

#include "tests/support/Sandbox.h"

// The stores of tests/fixtures/lance, as the folder "kb" of a sandbox.
namespace bindery::test::tables {

inline const std::string fixtures = BINDERY_SOURCE_DIR "/tests/fixtures/lance/";
inline const std::string notes = "kb/notes.lance/";

Store copy(const Sandbox& sandbox, const std::string& fixture);
/// The path in the sandbox of a manifest of "notes", as LanceDB 0.40.0 names it.
std::string manifestOf(std::uint64_t version);
/// That of the first data file of a fragment of "notes", by its place in the newest version.
std::string dataFileOf(const Sandbox& sandbox, std::size_t fragment);
/// Commits the newest version of "notes" once more, as a writer beside Bindery would. Returns the new manifest's path.
std::string commitAgain(const Sandbox& sandbox);
/// The cells of each line of one of the fixtures' TSV files, without its heading.
std::vector<std::vector<std::string>> linesOfTsv(const std::string& name);

} // namespace bindery::test::tables
