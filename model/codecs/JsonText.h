#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Takes JSON apart and puts it together as text, so that whatever is not changed keeps its bytes. Each function that
// reads is given the text of one value, and returns nothing if that is not valid or of another type.
namespace bindery::json {

struct Member {
    std::string name;
    std::string_view value;
};

/// The members of an object in order. A repeated name keeps its first place and its last value, as in most readers.
class Object
{
public:
    Object() = default;
    explicit Object(std::vector<Member> members);

    const std::vector<Member>& members() const { return m_members; }
    /// "" if there is no such member.
    std::string_view operator[](std::string_view name) const;
    bool has(std::string_view name) const { return !(*this)[name].empty(); }
    /// The first member whose name is not among `known`, or null.
    const Member* findUnknown(std::span<const std::string_view> known) const;

    /// The object as compact text, with one member set. An empty `value` removes the member.
    std::string with(std::string_view name, std::string_view value) const;
    std::string text() const;

private:
    std::vector<Member> m_members;
};

std::optional<Object> object(std::string_view text);
/// The same for what Python wrote, in which a number may be NaN or infinite.
std::optional<Object> pythonObject(std::string_view text);
std::optional<std::vector<std::string_view>> array(std::string_view text);
std::optional<std::string> string(std::string_view text);
std::optional<double> number(std::string_view text);
/// A whole number from 0 to 2^53, however it is spelt.
std::optional<std::uint64_t> count(std::string_view text);

std::string quoted(std::string_view text);
/// For any bytes: what is not UTF-8 becomes U+FFFD.
std::string quotedLossy(std::string_view bytes);
/// The shortest text that reads back as this number, always with a point or an exponent. null if it is not finite.
std::string realOf(double number);
std::string realOf(float number);
/// The values are JSON already.
std::string objectOf(const std::map<std::string, std::string>& members);
std::string arrayOf(const std::vector<std::string>& values);
/// Valid JSON laid out for reading, in its own order and spelling. Long strings are shortened, and it stops after about
/// `mostBytes`.
std::string pretty(std::string_view text, std::size_t mostBytes);

} // namespace bindery::json
