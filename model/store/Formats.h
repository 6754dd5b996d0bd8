#pragma once

#include "model/io/Error.h"
#include "model/store/Format.h"

namespace bindery {

/// The registry in model/formats defines it, so that nothing below that folder includes a format.
std::vector<const Format*> builtInFormats();
/// Adds a format that lives outside the tree. It must last as long as the program, and no other thread may be running.
void registerFormat(const Format& format);
std::span<const Format* const> allFormats();
/// Null for a name that no format has.
const Format* findFormat(std::string_view name);
const Format& formatOf(const Store& store);
/// The keys and the blobs of one mean the same in the other.
bool isOfOneFormat(const Store& one, const Store& other);
Vocabulary vocabularyOf(const Store& store);

} // namespace bindery
