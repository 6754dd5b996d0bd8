#pragma once

#include "model/store/Inspection.h"
#include "model/versions/Past.h"

namespace bindery {

/// The versions of one page in checkpoints and git.
struct PageHistory {
    struct Version {
        Past::File file;
        /// Why it is not good, or "".
        QString flaw;
        bool isCurrent = false;
    };

    /// "" if the page is gone or cannot be read.
    std::string current;
    /// Newest first.
    std::vector<Version> versions;
    /// The newest that has no flaw and is not what the page holds now.
    std::optional<std::size_t> lastGood;

    /// A few words on the version at this place, or "".
    QString remarkOn(std::size_t place) const;

    /// For a store whose format has pages. It reads from disk, so it is not for the GUI thread.
    static PageHistory of(const Inspection& inspection, const std::string& key);
};

} // namespace bindery
