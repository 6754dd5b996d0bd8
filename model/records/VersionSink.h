#pragma once

#include "model/store/Spool.h"

namespace bindery {

/// Makes a version of the records that it gets.
class VersionSink final : public RecordSink
{
public:
    explicit VersionSink(Store store);

    bool collection(const Collection& collection) override;
    bool keepsStored() const override { return true; }
    Result<> record(const Record& record) override;
    void gap(Gap gap) override;
    void leaveOut(const std::string& field) override { m_unreadFields.insert(field); }
    bool restart() override;
    Result<VersionContents> finish();

private:
    Store m_store;
    Spool m_spool;
    std::vector<std::string> m_collections;
    std::vector<Gap> m_gaps;
    std::set<std::string> m_unreadFields;
};

} // namespace bindery
