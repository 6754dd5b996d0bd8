#pragma once

#include "repair/common/InPlaceRepairer.h"

namespace bindery::faiss {

/// The two files change as a group, whose keystone is the file of documents.
class FaissRepairer final : public InPlaceRepairer
{
public:
    const Format& format() const override;
    void plan(const Inspection& inspection, const Selection& selection, Plan& plan) const override;
    void planEdits(const Inspection& inspection, const RecordEdits& edits, Repair repair, Plan& plan) const override;
};

} // namespace bindery::faiss
