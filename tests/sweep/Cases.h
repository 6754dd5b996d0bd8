#pragma once

#include "tests/support/Sandbox.h"
#include "tests/sweep/Image.h"

#include <set>

namespace bindery::test::sweep {

/// One kind of repair, on a store that needs it.
struct Case {
    QString name;
    Image damaged;
    /// Its root is a path in the image.
    Store store;
    /// A version that starts with "@" is a path in the image.
    RepairRequest request;
    bool isDeep = false;
    /// The findings that it answers.
    std::set<std::string> codes;
    /// The steps of its plan.
    std::vector<Step> steps;
    /// Whether `--purge`, an undo and a later purge have anything to do.
    bool offersPurge = false;
    bool changesData = false;
    bool keepsAnything = false;
    /// No earlier case of its format takes the same kinds of step in the same order.
    bool hasNewSteps = false;
};

enum class Operation : std::uint8_t { Repair, RepairWithPurge, Undo, Purge };

struct Job {
    const Case& repair;
    Operation operation;

    QString name() const;
    /// Whether it tries this one of its points that change the disk.
    bool tries(std::size_t point) const;
};

/// Found by planning each store of allDamage(), and each shelf, with each option on offer, and keeping whatever is new.
const std::vector<Case>& allCases();
/// Each case with each operation that applies to it. Unless the sweep is full, one case stands for all that take the
/// same kinds of step in its undo and purge, which know nothing but the steps.
const std::vector<Job>& allJobs();

} // namespace bindery::test::sweep
