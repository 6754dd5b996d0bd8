#pragma once

#include "model/vectors/Vectors.h"
#include "tests/support/Sandbox.h"

// The stores that LangChain and LlamaIndex save. The builders spell the formats out themselves.
namespace bindery::test::saved {

inline const std::string fixtures = BINDERY_SOURCE_DIR "/tests/fixtures/";

/// `fixture` is such as "faiss/healthy".
Store copy(const Sandbox& sandbox, const std::string& fixture, const std::string& folder = "kb");
/// Keeps only the first bytes of a file.
void cut(const Sandbox& sandbox, const std::string& path, std::size_t size);

struct Note {
    std::string id;
    std::string text;
    Vector vector;
    std::string source = "notes.md";
};

/// Up to and with the metric.
std::string indexHeader(const std::string& tag, std::uint32_t dimensions, std::uint64_t count);
std::string flatIndex(const std::vector<Vector>& vectors);
/// `metadata` is the opcodes of further keys and values, for each document.
std::string pickleOf(const std::vector<Note>& notes, const std::string& metadata = {});
void writeFaiss(const Sandbox& sandbox, const std::string& folder, const std::vector<Note>& notes);
/// `metadata` is further members, each after a comma.
void writeLlamaIndex(const Sandbox& sandbox, const std::string& folder, const std::vector<Note>& notes,
                     const std::string& metadata = {});

/// "i=j" for each record whose text starts "Note i" and whose vector starts with j, sorted.
QStringList pairsIn(const Store& store);

} // namespace bindery::test::saved
