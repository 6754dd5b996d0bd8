#pragma once

#include "repair/examine/Versions.h"
#include "tests/model/Inspecting.h"

namespace bindery::test {

template <typename T>
T must(Result<T> result)
{
    if (!result)
        qFatal("The test could not be set up: %s", qPrintable(result.error().text()));
    return std::move(*result);
}

inline SharedContents contentsOfVersion(const Store& store)
{
    Progress progress;
    return must(readCurrent(store, progress));
}

inline Diff diffOf(SharedContents before, SharedContents after)
{
    Progress progress;
    return must(compareContents(std::move(before), std::move(after), progress));
}

/// Each change as "kind id aspects", with "!" after a loss.
inline QString changesOf(const Diff& diff)
{
    QStringList all;
    for (const auto& change : diff.changes) {
        auto text = idOf(change.kind) + ' ' + escapedForDisplay(change.id);
        for (const auto aspect : change.differences.aspects)
            text += ' ' + escapedForDisplay(aspect);
        all << text + (change.isLoss() ? "!" : "");
    }
    return all.join("; ");
}

/// A pk store that exists only in memory, of these pages by their name.
inline SharedContents wikiOf(const std::map<std::string, std::string>& pages, const std::string& root = "/kb")
{
    std::map<std::string, std::string> blobs;
    for (const auto& [name, text] : pages)
        blobs["wiki/" + name + ".md"] = text;
    return std::make_shared<VersionContents>(VersionContents::ofBlobs(
        {"pk", root, "wiki"}, std::move(blobs), [](const std::string& key) { return key != "wiki/index.md"; }));
}

} // namespace bindery::test
