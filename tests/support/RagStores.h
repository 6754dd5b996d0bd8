#pragma once

#include "tests/support/Sandbox.h"

// Builders for veryfront's JSON stores. They spell the format out themselves, so that no test checks the product
// against the product.
namespace bindery::test::rag {

/// Where every builder puts things in a sandbox.
inline const std::string storePath = "data/index.json";
inline const std::string lockPath = storePath + ".veryfront-rag.lock";
inline const std::string recoveryPath = lockPath + ".recovering";

/// A version 4 id that ends in this digit.
std::string uuid(char digit);
std::string document(const std::string& id, const std::string& source = {});
/// Its id is "<document>-<index>". `text` must need no escapes.
std::string chunk(const std::string& document, int index, const std::string& text = "Text",
                  const std::string& embedding = "[0.6,0.8]");
std::string storeOf(const std::vector<std::string>& documents, const std::vector<std::string>& chunks);

/// Writes a lock directory as a writer with the token uuid(digit) leaves it, last renewed at `time`.
void writeLock(const Sandbox& sandbox, const std::string& path, char digit, const QDateTime& time);
/// Dates a file, or a folder and all in it.
void setTime(const Sandbox& sandbox, const std::string& path, const QDateTime& time);

/// The rows of tests/fixtures/json-rag/expected.tsv, each by column.
std::vector<std::map<std::string, std::string>> expectedRows();
/// Copies in a case of tests/fixtures/json-rag, and carries out its setup with ages counted back from `now`.
Store copyFixture(const Sandbox& sandbox, const std::string& name, const QDateTime& now = FakeClock().now());
std::string fixturePath(const std::string& relative);
Store storeIn(const Sandbox& sandbox);

} // namespace bindery::test::rag
