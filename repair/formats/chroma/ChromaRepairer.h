#pragma once

#include "repair/common/RecordRepairer.h"

namespace bindery::chroma {

class ChromaRepairer final : public RecordRepairer
{
public:
    const Format& format() const override;
    void plan(const Inspection& inspection, const Selection& selection, Plan& plan) const override;
    void planEdits(const Inspection& inspection, const RecordEdits& edits, Repair repair, Plan& plan) const override;
    std::optional<std::string> databaseOf(const Store& store) const override;
    std::optional<Refusal> findOwnerActivity(const Inspection& before, const std::set<std::string>& ours,
                                             bool thorough) const override;
    QString likelyWriter(const Inspection& inspection, const Finding& finding) const override;
    std::vector<DemoFile> demoFiles() const override;
};

/// Why nothing in the store may be changed, or "".
QString whyReadOnly(const Inspection& inspection);

} // namespace bindery::chroma
