#pragma once

#include "repair/cli/Arguments.h"
#include "repair/cli/Commands.h"

namespace bindery::cli {

/// What a command does with a path at which a store once lay.
enum class WhenGone : std::uint8_t { Fails, UsesWhatIsKept, ErasesWhatIsKept };

/// All that parsing, help and dispatch know of one command.
struct Command {
    std::string_view name;
    /// Its lines of `--help`.
    QString help;
    qsizetype operands = 1;
    bool mayOmitOperands = false;
    /// It runs once for each of its operands.
    bool takesSeveralPaths = false;
    /// Its last operand is a text, which may be empty.
    bool takesEmptyText = false;
    /// Its second operand is the version to restore.
    bool takesVersion = false;
    /// An option that takes the place of the last operand.
    const char* lastOperandOption = nullptr;
    /// The message for any other operands, with %1 for the name.
    QString wrongOperands;
    /// Besides --json.
    QStringList options;
    /// One that has both runs alone unless it was given `lastOperandOption`.
    Reply (*alone)(const Arguments&, const Environment&) = nullptr;
    Reply (*onStore)(const Store&, const Arguments&, const Environment&) = nullptr;
    WhenGone whenGone = WhenGone::Fails;
    bool changesStore = false;
    /// Without --apply and --report it may be ended at any point, and leaves nothing half done.
    bool mayBeLeft = false;
};

/// In the order of `--help`, and in the current language.
std::vector<Command> allCommands();
std::optional<Command> findCommand(std::string_view name);

} // namespace bindery::cli
