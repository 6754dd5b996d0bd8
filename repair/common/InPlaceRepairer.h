#pragma once

#include "repair/common/RecordRepairer.h"
#include "repair/common/Splice.h"

namespace bindery {

struct NewFile {
    std::string path;
    Splice content;
    /// What a preview says of it.
    QString summary;
};

/// The repair side of an InPlaceFormat.
class InPlaceRepairer : public RecordRepairer
{
public:
    std::optional<Refusal> findOwnerActivity(const Inspection& before, const std::set<std::string>& ours,
                                             bool thorough) const final;
    QString likelyWriter(const Inspection& inspection, const Finding& finding) const final;
};

/// Gives `repair` one group of steps that write these files, or refuses it. While offering it only notes their paths.
void addRewrite(const Inspection& inspection, const Plan& plan, Result<std::vector<NewFile>> files,
                const std::string& keystone, Repair& repair);

} // namespace bindery
