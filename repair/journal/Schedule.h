#pragma once

#include "repair/journal/JournalEntry.h"

namespace bindery {

/// The steps of a plan as they are run and recorded.
struct Schedule {
    /// Enough to recognise a problem that comes back, without making the record of a huge rebuild huge too.
    static constexpr std::size_t mostRemembered = 1000;

    std::vector<JournalEntry::LoggedStep> steps;
    /// The repair of the plan that each step belongs to.
    std::vector<const Repair*> repairs;

    static Schedule of(const Plan& plan);
};

} // namespace bindery
