#pragma once

#include "repair/common/RecordRepairer.h"

namespace bindery::jsonrag {

class JsonRagRepairer final : public RecordRepairer, public Salvager
{
public:
    const Format& format() const override;
    void plan(const Inspection& inspection, const Selection& selection, Plan& plan) const override;
    void planEdits(const Inspection& inspection, const RecordEdits& edits, Repair repair, Plan& plan) const override;
    bool planPromotion(const Inspection& inspection, const std::string& version, Plan& plan) const override;
    Result<> salvage(const Inspection& inspection, const std::string& path, const std::string& bytes,
                     RecordSink& sink) const override;
    LockAttempt<OwnerLock> tryLock(const Store& store, const WritableFolder& root, const Clock& clock) const override;
    Result<bool> clearLock(const Store& store, const WritableFolder& root, const Clock& clock, const Step& step,
                           const WritableFolder& quarantine, const std::string& slot) const override;
    QString likelyWriter(const Inspection& inspection, const Finding& finding) const override;
    std::vector<DemoFile> demoFiles() const override;
};

} // namespace bindery::jsonrag
