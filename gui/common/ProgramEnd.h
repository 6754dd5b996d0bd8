#pragma once

#include <memory>

// Quit must not wait for a library call that cannot be interrupted, and must not cut a write short.
namespace bindery::gui {

/// The program does not end while a copy of the result lives. The work of a job that writes captures one. A job that
/// only reads needs none, and neither does a SQLite transaction on one of Bindery's own files.
[[nodiscard]] std::shared_ptr<const void> delayProgramEnd();

/// For when the window is gone and its jobs are cancelled. It waits for those that write, and gives the others a
/// moment. False if some are still running.
bool waitForProgramEnd();

} // namespace bindery::gui
