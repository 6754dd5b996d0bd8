#pragma once

#include "repair/common/RecordRepairer.h"

namespace bindery::lance {

/// It never changes a file of a table. It sets files aside, and publishes new versions as the owner does.
class LanceRepairer final : public RecordRepairer, public HasCommits
{
public:
    const Format& format() const override;
    void plan(const Inspection& inspection, const Selection& selection, Plan& plan) const override;
    bool planPromotion(const Inspection& inspection, const std::string& version, Plan& plan) const override;
    void planEdits(const Inspection& inspection, const RecordEdits& edits, Repair repair, Plan& plan) const override;
    std::optional<Refusal> findOwnerActivity(const Inspection& before, const std::set<std::string>& ours,
                                             bool thorough) const override;
    Result<QString> whyFinal(const Store& store, const Step& step) const override;
    QString likelyWriter(const Inspection& inspection, const Finding& finding) const override;
};

} // namespace bindery::lance
