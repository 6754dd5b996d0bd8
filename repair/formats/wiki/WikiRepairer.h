#pragma once

#include "repair/plan/Repairer.h"

namespace bindery::wiki {

class WikiRepairer final : public Repairer, public Salvager, public HasSeveralRoots
{
public:
    const Format& format() const override;
    void plan(const Inspection& inspection, const Selection& selection, Plan& plan) const override;
    void planRestoration(const Inspection& inspection, const Restoration& restoration, Repair repair,
                         Plan& plan) const override;
    Result<> salvage(const Inspection& inspection, const std::string& path, const std::string& bytes,
                     RecordSink& sink) const override;
    LockAttempt<OwnerLock> tryLock(const Store& store, const WritableFolder& root, const Clock& clock) const override;
    std::string contentBehind(const Store& store, const std::vector<std::string>& paths) const override;
    QString likelyWriter(const Inspection& inspection, const Finding& finding) const override;
    std::vector<DemoFile> demoFiles() const override;
};

} // namespace bindery::wiki
