#pragma once

#include "repair/common/InPlaceRepairer.h"

namespace bindery::llamaindex {

/// It changes only what Python wrote. The files that a plan rewrites change as a group.
class LlamaIndexRepairer final : public InPlaceRepairer
{
public:
    const Format& format() const override;
    void plan(const Inspection& inspection, const Selection& selection, Plan& plan) const override;
    void planEdits(const Inspection& inspection, const RecordEdits& edits, Repair repair, Plan& plan) const override;
};

} // namespace bindery::llamaindex
