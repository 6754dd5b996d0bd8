#pragma once

#include "repair/core/Executor.h"

#include <expected>

namespace bindery::cli {

struct Arguments {
    std::string command;
    /// Bytes, because a path need not be UTF-8.
    std::string path;
    std::string format;
    bool items = false;
    /// Parse every generation, and not only those that a decision rests on.
    bool deep = false;
    bool apply = false;
    RepairRequest repair;
    UndoRequest undo;
};

/// `words` are the arguments after the program's name. The error says what is wrong with them.
std::expected<Arguments, QString> parseArguments(const std::vector<std::string>& words);
QString usage();

} // namespace bindery::cli
