#pragma once

#include "model/store/Inspection.h"

namespace bindery {

class RecordFormat;

/// Opens a record by reading the store again, and so holds nothing. A format for which that is too slow has its own.
class StreamedDetails final : public Details
{
public:
    explicit StreamedDetails(const RecordFormat& format)
        : m_format(format)
    {
    }

    Document open(const Inspection& inspection, const std::string& key) const override;

private:
    const RecordFormat& m_format;
};

} // namespace bindery
