#pragma once

#include "model/io/Uuid.h"
#include "model/jsonrag/Contents.h"

// Changes to a store's text. Whatever is not changed keeps its bytes.
namespace bindery::jsonrag {

struct RawMember {
    std::string name;
    std::string_view value;
    /// From its name to the end of its value, with any white space before it.
    std::string_view text;
};
/// All members of a valid JSON object, repeated names included.
std::vector<RawMember> membersOf(std::string_view object);
std::string objectOf(const std::vector<RawMember>& members);
/// Sets the last member of this name, or adds one. An empty `value` removes every member of the name.
std::string withField(std::string_view object, Field field, std::string_view value);
std::string withoutWhiteSpace(std::string_view text);

/// The text of each of a store's documents and chunks, to be edited. An emptied one is left out.
struct Lists {
    explicit Lists(const Contents& contents);
    std::string& at(const Violation& violation) { return (violation.isChunk ? chunks : documents)[violation.place]; }

    std::vector<std::string> documents;
    std::vector<std::string> chunks;
};
/// The store with these lists, and with its other whole members as they were.
std::string rebuilt(const Contents& contents, const Lists& lists);

} // namespace bindery::jsonrag
