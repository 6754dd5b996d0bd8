#pragma once

#include "model/records/QueryVector.h"
#include "model/report/Report.h"
#include "repair/cli/AlarmRules.h"
#include "repair/execute/Executor.h"

#include <expected>

namespace bindery::cli {

struct NearestArguments {
    std::string vectorFile;
    std::optional<std::string> text;
    std::string command;
    std::chrono::milliseconds limit = usualEmbeddingLimit;
    std::string expected;
    std::size_t most = 10;
};

struct Arguments {
    std::string command;
    /// Bytes, because a path need not be UTF-8.
    std::string path;
    /// All the paths of a command that takes several, if it was given more than one.
    std::vector<std::string> paths;
    /// The second path of `diff`, the text of `search`, or the collection of `export`.
    std::string second;
    std::string output;
    std::string from;
    std::string to;
    std::string report;
    /// The id of a copy that `kept` is to erase.
    std::string erase;
    /// What --item, --source and --collection name, for a command that acts on records.
    std::set<std::string> records;
    std::set<std::string> sources;
    std::string collection;
    NearestArguments nearest;
    Omissions omissions;
    AlarmRules alarms;
    /// A diff fails only if something was lost.
    bool failsOnlyOnLoss = false;
    std::string format;
    bool json = false;
    bool items = false;
    /// Parse every generation, and run the checks that need a copy.
    bool deep = false;
    bool apply = false;
    RepairRequest repair;
    UndoRequest undo;
};

/// `words` are the arguments after the program's name. The error says what is wrong with them.
std::expected<Arguments, QString> parseArguments(const std::vector<std::string>& words);
QString usage();

} // namespace bindery::cli
