#pragma once

#include "repair/plan/Repairer.h"

namespace bindery::codeindex {

/// Refuses everything: neither the program's lock nor most of its layout is known.
class CodeIndexRepairer final : public Repairer
{
public:
    const Format& format() const override;
    void plan(const Inspection& inspection, const Selection& selection, Plan& plan) const override;
    void planRestoration(const Inspection& inspection, const Restoration& restoration, Repair repair,
                         Plan& plan) const override;
    LockAttempt<OwnerLock> tryLock(const Store& store, const WritableFolder& root, const Clock& clock) const override;
    QString likelyWriter(const Inspection& /*inspection*/, const Finding& /*finding*/) const override { return {}; }
    std::vector<DemoFile> demoFiles() const override { return {}; }
};

} // namespace bindery::codeindex
