#pragma once

#include "model/formats/jsonrag/Layout.h"

// A store is one line of up to 64 MiB, mostly numbers. These lay it out for people, with each embedding cut short.
namespace bindery::jsonrag {

std::string prettyRecord(const Element& record);
/// Every member and whole record, and around any damage the bytes as they are.
std::string prettyStore(std::string_view bytes);
/// The bytes just before and after the place where a broken file stops being JSON, with a line between them.
std::string prettyBreakage(const Layout& layout);

} // namespace bindery::jsonrag
