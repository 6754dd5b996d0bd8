#pragma once

#include "tests/support/Sandbox.h"

// Builders for agentmemory stores. They spell the format out themselves, so that no test checks the product against
// the product.
namespace bindery::test::memory {

/// Where every builder puts the store in a sandbox.
inline const std::string storePath = "data/state_store.db";
inline const std::string rootScope = "mem:index:bm25";

std::string wrapped(const std::string& payload);
std::string fileOf(std::string_view scope);
/// The path of a scope's file in the sandbox.
std::string pathOf(std::string_view scope);
/// `index` is "bm25" or "vectors".
std::string shardOf(const std::string& index, const std::string& generation, std::size_t number);
/// An id whose time is `day` days into August 2026. `salt` tells apart two of one millisecond.
std::string generationId(int day, char salt = 'a');

/// Index texts in which each id has the word `word`, or a vector of its own with `dimension` numbers.
std::string bm25Text(const std::vector<std::string>& ids, const std::string& word = "kiln");
std::string vectorText(const std::vector<std::string>& ids, std::size_t dimension = 4);
/// As a JSON string. The text must hold no control characters.
std::string quoted(std::string_view text);

/// Writes a scope whose object has these members, given as JSON text without the braces.
void writeScope(const Sandbox& sandbox, std::string_view scope, const std::string& members);
/// Writes ASCII text as shards of 100 characters, and returns the manifest that names them.
std::string writeGeneration(const Sandbox& sandbox, const std::string& index, const std::string& generation,
                            const std::string& text);
/// Writes the session "ses_1" and a row for each id: a memory if it starts with "mem_", and otherwise an observation.
void writeRows(const Sandbox& sandbox, const std::vector<std::string>& ids);

/// The JSON text of a scope, or "" if its file is not wrapped as the engine wraps.
std::string payloadOf(const Sandbox& sandbox, std::string_view scope);
/// What the worker would load, told without the product: the ids, "absent" or "broken".
QString loaded(const Sandbox& sandbox, const std::string& index);

/// Copies in a store of tests/fixtures/agentmemory.
Store copyFixture(const Sandbox& sandbox, const std::string& name);
std::string fixturePath(const std::string& relative);
Store storeIn(const Sandbox& sandbox);

} // namespace bindery::test::memory
