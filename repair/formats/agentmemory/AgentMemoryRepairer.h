#pragma once

#include "repair/plan/Repairer.h"

namespace bindery::agentmemory {

class AgentMemoryRepairer final : public Repairer, public Salvager, public HasManifests
{
public:
    const Format& format() const override;
    void plan(const Inspection& inspection, const Selection& selection, Plan& plan) const override;
    void planRestoration(const Inspection& inspection, const Restoration& restoration, Repair repair,
                         Plan& plan) const override;
    void planRemoval(const Inspection& inspection, std::span<const Item* const> items, Repair repair,
                     Plan& plan) const override;
    bool planPromotion(const Inspection& inspection, const std::string& version, Plan& plan) const override;
    Result<> salvage(const Inspection& inspection, const std::string& path, const std::string& bytes,
                     RecordSink& sink) const override;
    LockAttempt<OwnerLock> tryLock(const Store& store, const WritableFolder& root, const Clock& clock) const override;
    std::optional<Refusal> findOwnerActivity(const Inspection& before, const std::set<std::string>& ours,
                                             bool thorough) const override;
    bool namesFiles(const std::string& path) const override;
    std::vector<std::string> filesNamedBy(const std::string& path, const std::string& bytes) const override;
    QString likelyWriter(const Inspection& inspection, const Finding& finding) const override;
    std::vector<DemoFile> demoFiles() const override;
};

} // namespace bindery::agentmemory
