#pragma once

#include "tests/support/Sandbox.h"

// Builders for wikis. They spell the formats out themselves, so that no test checks the product against the product.
namespace bindery::test {

/// A page as pk 1.8 writes it, titled like its id. `extra` is further frontmatter lines.
std::string pkPage(const std::string& id, const std::string& extra = {}, const std::string& body = "Text.\n");
/// A pk page that does not parse, and that no edit can mend.
std::string cutPkPage(const std::string& id);
std::string pkLine(const std::string& id);
/// An index in the 1.9 form, with these lines under "Reference".
std::string pkIndex(const std::string& lines);
/// A healthy pk store at `root`, with one page for each of the sorted ids.
void writePkWiki(const Sandbox& sandbox, const std::string& root, const std::vector<std::string>& ids);

/// Writes a valid snapshot of pkPage() pages, given as id and body, and returns its generation id.
std::string writeSnapshot(const Sandbox& sandbox, const std::string& root,
                          const std::map<std::string, std::string>& bodies);
std::string snapshotPath(const std::string& root, const std::string& generation);
std::string pointerPath(const std::string& root);

/// The findings with this code.
std::vector<Finding> findingsOf(const Inspection& inspection, std::string_view code);
/// The sorted, distinct codes of the warnings and errors, separated by spaces.
QString problemCodes(const Inspection& inspection);

/// The folder of a public sample, or "" if the samples are not there.
std::string okfSample(std::string_view name);

} // namespace bindery::test

/// Skips a test that needs the public samples where they are absent, and fails it where they are required.
#define REQUIRE_SAMPLES()                                                                                              \
    do {                                                                                                               \
        if (bindery::test::okfSample("README.md").empty()) {                                                           \
            QVERIFY2(qEnvironmentVariableIsEmpty("BINDERY_REQUIRE_SAMPLES"), "The public samples are missing");        \
            QSKIP("The public samples are not in ../shared/samples");                                                  \
        }                                                                                                              \
    } while (false)
