#pragma once

#include "model/io/Descriptor.h"
#include "repair/execute/Outcome.h"
#include "tests/sweep/Interception.h"

namespace bindery::test::sweep {

enum class Fault : std::uint8_t {
    None,
    InputOutput, ///< EIO, once.
    Denied,      ///< EACCES, once.
    DiskFull,    ///< ENOSPC from here on, for all that needs room. A write first stores half of its bytes.
    ShortWrite,
    TookEffect, ///< The call is made, and then reports EIO.
};
bool canStrike(Fault fault, const DiskCall& call);

/// As much of an Outcome as the sweeps judge.
struct Report {
    static Report of(const Outcome& outcome);

    Outcome::Status status = Outcome::Status::Done;
    /// With the problems of single files.
    QString message;
    /// The action, path and new content of each planned step.
    QString steps;
    qint64 freedBytes = 0;
};

/// A real process that does some work, and stops before its calls below one folder for as long as the test likes. It
/// outlives the work, as a window does.
class Subject
{
public:
    enum class Stops : std::uint8_t { AtEveryCall, AtChanges };

    Subject(const std::string& root, Stops stops, const std::function<Outcome()>& work);
    ~Subject() { kill(); }
    Q_DISABLE_COPY_MOVE(Subject)

    /// The call that it is about to make. Nothing once the work is done.
    const std::optional<DiskCall>& next() const { return m_next; }
    /// Lets it make this many calls.
    void advance(int calls);
    /// Lets `fault` strike the next call, and the work run to its end.
    Report finish(Fault fault = Fault::None);
    /// With SIGKILL.
    void kill();

private:
    void order(int calls, Fault fault);
    void listen();

    pid_t m_pid = 0;
    Descriptor m_socket;
    std::optional<DiskCall> m_next;
    Report m_report;
};

} // namespace bindery::test::sweep
