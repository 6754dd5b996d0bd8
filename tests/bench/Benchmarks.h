#pragma once

#include <filesystem>

/// Each writer makes the same store every time, in an empty folder, at `scale` times the usual size. Each measurement
/// prints its figures, and returns whether they meet their targets.
namespace bench {

namespace fs = std::filesystem;

inline constexpr std::size_t usualPages = 100'000;

/// One page in a hundred is broken, and the index is empty.
void writeWiki(const fs::path& root, std::size_t scale);
bool measureWiki(const fs::path& root);

/// The same wiki without the damage.
void writeSoundWiki(const fs::path& root, std::size_t scale);
void writeEditedWiki(const fs::path& root, std::size_t scale);
bool measureDiffAndSearch(const fs::path& before, const fs::path& after);

void writeMemories(const fs::path& root, std::size_t scale);
bool measureMemories(const fs::path& root);

/// It has six faults, each of which needs a repair of its own.
void writeJsonStore(const fs::path& root, std::size_t scale);
bool measureJsonStore(const fs::path& root);

void writeProject(const fs::path& root, std::size_t scale);
bool measureFreshness(const fs::path& root);

void writeChroma(const fs::path& root, std::size_t scale);
void writeTenthOfChroma(const fs::path& root, std::size_t scale);
bool measureChroma(const fs::path& root);
bool measureQuery(const fs::path& root);
/// It needs chromadb.
bool measureRebuild(const fs::path& root);

/// These need LanceDB, which writes the stores and is the baseline.
void writeLanceCommits(const fs::path& root, std::size_t scale);
bool measureLanceCommits(const fs::path& root);
void writeLanceRows(const fs::path& root, std::size_t scale);
bool measureLanceRows(const fs::path& root);

/// The same with LangChain and LlamaIndex.
void writeFaiss(const fs::path& root, std::size_t scale);
bool measureFaiss(const fs::path& root);
void writeLlamaIndex(const fs::path& root, std::size_t scale);
bool measureLlamaIndex(const fs::path& root);

/// These need Debian's umap-learn.
void writeDigits(const fs::path& root, std::size_t scale);
bool measureMapQuality(const fs::path& root);
void writeClusters(const fs::path& root, std::size_t scale);
bool measureMap(const fs::path& root);

/// Opens any store in the real window, and uses it. Only once in a process.
bool measureWindow(const fs::path& root);

} // namespace bench
