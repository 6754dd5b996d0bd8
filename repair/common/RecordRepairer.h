#pragma once

#include "model/store/Record.h"
#include "repair/plan/Repairer.h"

namespace bindery {

/// What is to happen to the records of a store.
struct RecordEdits {
    struct Put {
        Record record;
        /// What the store has under that key now.
        std::optional<Record> replaced;
    };

    std::vector<Put> puts;
    /// No put has one of their keys. Only their key, collection and id are sure to be set.
    std::vector<Record> drops;
    /// Why the store cannot be read, if it cannot. It is then to hold the puts and nothing else.
    std::optional<QString> replacesAll;
};

/// The repair side of a RecordFormat. Restoring and removing are written once above planEdits(), and the loss gate
/// judges the steps.
class RecordRepairer : public Repairer
{
public:
    /// Gives `repair` the steps that make these edits or refuses it, and adds it to the plan.
    virtual void planEdits(const Inspection& inspection, const RecordEdits& edits, Repair repair, Plan& plan) const = 0;

    void planRestoration(const Inspection& inspection, const Restoration& restoration, Repair repair,
                         Plan& plan) const final;
    void planRemoval(const Inspection& inspection, std::span<const Item* const> items, Repair repair,
                     Plan& plan) const final;
};

} // namespace bindery
