#pragma once

#include "model/formats/wiki/Preview.h"

namespace bindery::wiki {

/// The comments and common tags of raw HTML in a text, each with what a preview shows for it: a tag of our own making,
/// or nothing. Any other tag is left out of the list, and so stays text.
std::vector<std::pair<Span, std::string>> findHtmlTags(std::string_view prose, const ReferenceFor& referenceFor);

} // namespace bindery::wiki
