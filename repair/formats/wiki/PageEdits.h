#pragma once

#include "model/formats/wiki/Page.h"

#include <QStringList>

#include <expected>

// Edits that touch only the bytes at fault. YAML is never written back from a tree, so comments, order and quoting
// stay.
namespace bindery::wiki {

/// The answers to use wherever an edit needs the user's decision.
struct Decisions {
    /// Which copy of a repeated key to keep, from 0. A key with fewer copies keeps its last.
    std::size_t keptCopy = 0;
    /// Whether one value where a list belongs becomes the several items that it seems to be.
    bool splitsItems = true;
    /// Whether a " #" in a value that gets quotes starts a comment, or is part of the text.
    bool keepsComment = true;
    /// Whether the text that hid the frontmatter moves below it, or goes.
    bool keepsStray = true;
};

struct PageEdit {
    std::string bytes;
    /// The page that the new bytes make.
    Page page;
    /// One sentence for each edit, which names whatever it drops.
    QStringList sentences;
    /// The most copies with different values that any key had, or 0 if Decisions::keptCopy was not needed.
    std::size_t differingCopies = 0;
    /// Whether each of the other decisions was needed.
    bool hadSeparators = false;
    bool hadHash = false;
    bool hadStray = false;
    /// An edit may not be what the author wants, although it has no options.
    bool isDoubtful = false;
    /// An edit is there only because pk is stricter than other readers.
    bool followsPk = false;
};

/// What keeps the owner from reading the page's frontmatter, if anything does.
const Fault* blockingFault(const Page& page);

/// Edits the page until it parses. The error is the fault for which there is no edit, or Cause::Template if the edit
/// would change a template's code.
std::expected<PageEdit, Fault> mendPage(const Page& page, std::string_view bundle, std::string bytes, Dialect dialect,
                                        const Decisions& decisions);
/// Gives a page that has no type, or no frontmatter at all, this type.
std::optional<PageEdit> addType(const Page& page, std::string_view bundle, const std::string& bytes, Dialect dialect,
                                std::string_view type);

} // namespace bindery::wiki
