#pragma once

#include "model/formats/wiki/Links.h"

#include <functional>

namespace bindery::wiki {

/// Decides what a link or image in a preview refers to. An empty reference leaves only its text.
struct PreviewReference {
    std::string url;
    bool isImage = false;
    bool isBroken = false;
};
using ReferenceFor = std::function<PreviewReference(const std::string& target, LinkSyntax syntax, bool embedded)>;

/// Renders Markdown as HTML in which raw HTML is text and every URL is one that `referenceFor` gave. What is
/// nested very deeply loses its markup, and a text that would expand too much is shown as it is written.
std::string renderPreview(std::string_view markdown, const ReferenceFor& referenceFor);

} // namespace bindery::wiki
