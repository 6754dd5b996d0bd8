#pragma once

#include "repair/plan/Repairer.h"

namespace bindery::chroma {

class ChromaRepairer final : public Repairer
{
public:
    const Format& format() const override;
    void plan(const Inspection& inspection, const Selection& selection, Plan& plan) const override;
    void planRestoration(const Inspection& inspection, const Restoration& restoration, Repair repair,
                         Plan& plan) const override;
    LockAttempt<OwnerLock> tryLock(const Store& store, const WritableFolder& root, const Clock& clock) const override;
    std::optional<std::string> databaseOf(const Store& store) const override;
    std::optional<Refusal> findOwnerActivity(const Inspection& before, const std::set<std::string>& ours,
                                             bool thorough) const override;
    QString likelyWriter(const Inspection& inspection, const Finding& finding) const override;
    std::vector<DemoFile> demoFiles() const override;
};

/// Why nothing in the store may be changed, or "".
QString whyReadOnly(const Inspection& inspection);

} // namespace bindery::chroma
