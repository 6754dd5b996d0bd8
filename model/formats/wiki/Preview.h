#pragma once

#include "model/formats/wiki/Links.h"

#include <functional>

namespace bindery::wiki {

/// Decides what a link or an embed in a preview refers to. An empty reference leaves only its text.
struct PreviewReference {
    std::string url;
    bool isImage = false;
    bool isBroken = false;
    /// That of the page that it leads to.
    std::string title;
    /// For an embedded page, the preview of the part that is meant.
    std::optional<std::string> html;
};
using ReferenceFor = std::function<PreviewReference(const std::string& target, LinkSyntax syntax, bool embedded)>;

struct PreviewSource {
    std::string_view markdown;
    const Keeper& keeper;
    /// The line of its file at which it starts, by which its anchors are named. With 0 it has none.
    int firstLine = 0;
    ReferenceFor referenceFor;
};

/// Renders Markdown as HTML in which every URL is one that `referenceFor` gave, or "line:N". An image's may end in "?"
/// and a width. Of raw HTML, a few tags are obeyed without their attributes, and the rest is text. What is nested very
/// deeply loses its markup, and a text that would expand too much is shown as it is written.
std::string renderPreview(const PreviewSource& source);

} // namespace bindery::wiki
