#pragma once

#include "repair/examine/Examination.h"
#include "repair/execute/Outcome.h"

#include <QJsonObject>

namespace bindery::cli {

enum class ExitStatus : std::uint8_t {
    Done = 0,
    ProblemsRemain = 1,
    BadUsage = 2,
    Failed = 3,
    Refused = 4,
    Partial = 5
};

/// What a command has to say. The form that was not asked for may be empty.
struct Reply {
    ExitStatus status = ExitStatus::Done;
    QJsonObject json;
    QStringList text;
    /// For standard error, when text is printed.
    QString error;
    /// Kept so that a program which is about to exit need not spend time freeing it.
    std::shared_ptr<const Examination> examination;
};

Reply errorReply(ExitStatus status, const QString& code, const QString& message);
Reply outcomeReply(const Store& store, const Outcome& outcome);

/// True also for arguments that do not parse, so that a usage error can be JSON too.
bool wantsJson(const std::vector<std::string>& words);
/// `words` are the arguments after the program's name.
Reply runCommand(const std::vector<std::string>& words, const Environment& environment);
/// Adds the JSON members that every reply to these words has.
Reply withCommonMembers(Reply reply, const std::vector<std::string>& words);

} // namespace bindery::cli
