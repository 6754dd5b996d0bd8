#pragma once

#include "model/formats/jsonrag/Contents.h"
#include "model/io/Uuid.h"

#include <functional>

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
/// The same for the start of one that breaks off, as far as its values are known to be whole.
std::vector<RawMember> wholeMembersOf(std::string_view start);
/// It is null, or an empty list, object or string.
bool isEmptyValue(std::string_view value);
/// The object without those members, which point into it. Every other byte stays.
std::string withoutMembers(std::string_view object, const std::function<bool(const RawMember&)>& goes);
std::string objectOf(const std::vector<RawMember>& members);
/// Sets the last member of this name, or adds one. An empty `value` removes every member of the name.
std::string withField(std::string_view object, Field field, std::string_view value);
std::string withoutWhiteSpace(std::string_view text);
/// The size of withoutWhiteSpace(), without building it.
std::size_t sizeWithoutWhiteSpace(std::string_view text);
/// No damage has cut its value short.
bool isWholeIn(const Layout& layout, const RootMember& member);

} // namespace bindery::jsonrag
