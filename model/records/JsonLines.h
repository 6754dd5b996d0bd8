#pragma once

#include "model/store/RecordSink.h"

#include <QStringList>

#include <set>

namespace bindery {

struct Exported {
    std::size_t lines = 0;
    std::size_t withoutVector = 0;
    /// Why records may be missing from it.
    QStringList gaps;
    /// The fields that could not be read.
    QStringList withoutFields;
};

/// Writes one collection as JSON Lines, a line for each chunk. docs/records.md gives the form.
class JsonLinesSink final : public RecordSink
{
public:
    /// With `keys`, it writes only those records.
    JsonLinesSink(std::string collection, Sink output, std::set<std::string> keys = {});

    bool collection(const Collection& collection) override;
    Result<> record(const Record& record) override;
    void gap(Gap gap) override;
    void leaveOut(const std::string& field) override;
    /// BadRequest, with the names that there are, if no such collection came.
    Result<Exported> finish() const;

private:
    std::string m_wanted;
    Sink m_output;
    std::set<std::string> m_keys;
    bool m_isFound = false;
    QStringList m_others;
    Exported m_exported;
};

} // namespace bindery
