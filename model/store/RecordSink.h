#pragma once

#include "model/io/Error.h"
#include "model/store/Record.h"

namespace bindery {

struct Finding;

/// Records whose keys start with `prefix` may exist although they were not read. Unreadable is not empty.
struct Gap {
    std::string prefix;
    QString reason;
    /// The records themselves were read, and only some of their vectors were not.
    bool isOnlyVectors = false;
};

/// Takes the records of one store as they are read: a list, a version, an export or the loss gate.
class RecordSink
{
public:
    virtual ~RecordSink() = default;

    /// It comes before the records of each collection. They are left out if it returns false.
    virtual bool collection(const Collection& /*collection*/) { return true; }
    /// Whether it has a use for Record::stored, which a reader may otherwise spare itself.
    virtual bool keepsStored() const { return false; }
    /// The record's vectors can be decoded only during the call. An error ends the reading.
    virtual Result<> record(const Record& record) = 0;
    virtual void gap(Gap gap) = 0;
    /// The records of the current collection have this field, and it cannot be read.
    virtual void leaveOut(const std::string& /*field*/) {}
    /// What a reader finds wrong on its way. Only an inspection keeps it.
    virtual void report(const Finding& /*finding*/) {}
    /// The store has changed under the reader. True if the sink has forgotten all that it got, and can begin again.
    virtual bool restart() { return false; }
};

} // namespace bindery
