#pragma once

#include "tests/support/Sandbox.h"

#include <set>

namespace bindery::test::sweep {

/// A stand-in for the program that owns a store, in the place where the builders of tests/support put that. Apart
/// from Chroma's export and the pairs of LangChain and LlamaIndex, it shares no code with Bindery's readers.
class Owner
{
public:
    static const Owner& of(std::string_view format);
    virtual ~Owner() = default;

    /// What it would serve, or could recover. Like the program, it may change the store to find out.
    virtual std::set<std::string> items(const Sandbox& sandbox) const = 0;
    /// Whether it gets its lock unaided at this time. It may clear a stale one to do so.
    virtual bool canLock(const Sandbox& /*sandbox*/, const QDateTime& /*now*/) const { return true; }
    /// Whether the path belongs to its lock, and so holds no data.
    virtual bool isLock(std::string_view /*path*/) const { return false; }
    virtual bool hasLock() const { return true; }
    /// A repair writes the time into its files, so two runs can be compared only if the clock stands still.
    virtual bool isStampedWithTime() const { return false; }
    /// Its items are texts beside their vectors, so one that it has neither before nor after a repair is a wrong pair.
    virtual bool servesPairs() const { return false; }
    /// Its SQLite file, or "".
    virtual std::string database() const { return {}; }
    /// If it has a lock: tries once to store `mark` under it, and says whether it did.
    virtual bool writeLocked(const Sandbox& /*sandbox*/, const QDateTime& /*now*/, const std::string& /*mark*/) const
    {
        return false;
    }
    virtual bool holdsMark(const Sandbox& /*sandbox*/, const std::string& /*mark*/) const { return false; }
};

} // namespace bindery::test::sweep
