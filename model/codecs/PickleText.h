#pragma once

#include "model/codecs/Pickle.h"

// Pickled values as people and JSON can read them.
namespace bindery::pickle {

/// A value as JSON, with an object as a text such as `uuid.UUID({"int":7})`. It is cut off at a depth, and after about
/// `mostBytes`.
std::string jsonOf(const Value& value, std::size_t mostBytes);
/// "module.name" for a name, and for an object that of its class.
std::string nameOf(const Node& node);

} // namespace bindery::pickle
