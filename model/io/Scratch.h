#pragma once

#include "model/io/Error.h"

#include <QTemporaryDir>

#include <memory>

namespace bindery {

/// A private folder under `$TMPDIR` for copies of what cannot be read in place. It goes with this object.
class Scratch
{
public:
    Scratch();
    ~Scratch();
    Q_DISABLE_COPY_MOVE(Scratch)

    /// For a process that ends without running destructors. Afterwards every use of a Scratch blocks for ever.
    static void removeAllForGood();

    /// Canonical.
    const std::string& path() const { return m_path; }
    /// Writes a file at a plain relative path, and the folders above it.
    Result<> add(std::string_view relative, const std::function<Result<>(const Sink&)>& produce) const;
    Result<> add(std::string_view relative, std::string_view bytes) const;
    /// Gives the file at an absolute path a second name here. False if the system does not allow that.
    bool link(std::string_view relative, const std::string& file) const;

private:
    std::unique_ptr<QTemporaryDir> m_folder;
    std::string m_path;
};

} // namespace bindery
