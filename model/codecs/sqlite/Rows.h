#pragma once

#include "model/codecs/sqlite/Database.h"

#include <vector>

// Rows of SQLite values as bytes, with their types. Checkpoints store this form, which docs/history.md gives.
namespace bindery::sqlite {

using Value = Database::Value;
using Values = std::vector<Value>;

void appendValue(std::string& bytes, const Value& value);
std::string encodeRow(std::span<const Value> values);
inline std::string encodeRow(std::initializer_list<Value> values)
{
    return encodeRow(std::span(values));
}
/// The statement's current row, from this column on.
std::string encodeRow(const Database::Statement& statement, int firstColumn = 0);
/// The values point into `bytes`. Nothing comes back for bytes that encodeRow() did not make.
std::optional<Values> decodeRow(std::string_view bytes);

/// Text or a blob, and otherwise "".
std::string_view bytesOf(const Value& value);
/// An integer, and otherwise 0.
std::int64_t integerOf(const Value& value);
/// As people would write it. A blob is only measured.
std::string textOf(const Value& value);

} // namespace bindery::sqlite
