#pragma once

#include "model/formats/wiki/Scan.h"
#include "model/versions/Past.h"

#include <map>

namespace bindery::wiki {

/// What the links to a missing target may mean.
struct Proposal {
    /// A path from the store's root or, for a missing heading, another heading of its page.
    std::string target;
    /// A sentence on why.
    QString reason;
    /// The past shows that the one became the other.
    bool isProven = false;
    /// Set if the file was deleted, and can come back.
    std::optional<Past::File> deleted;
};

/// Looks in checkpoints, in git and among near spellings. Safe on several threads.
class Proposals
{
public:
    /// `scan` must outlive it.
    Proposals(const Scan& scan, const Store& store);

    /// The best first. In a large store, only the first so many targets are given near spellings.
    const std::vector<Proposal>& forTarget(std::size_t place) const;
    /// Those that a page has now.
    std::vector<std::string> headingsOf(const Page& page) const;

private:
    struct Name {
        /// As nameKey(), of the last part of a path without ".md", or of a title or an alias.
        std::string key;
        const std::string* path = nullptr;
    };

    std::optional<Proposal> fromDepartures(const MissingTarget& target) const;
    std::optional<Proposal> successorIn(const Past::Departure& departure, const std::string& path) const;
    std::vector<Proposal> bySpelling(const MissingTarget& target) const;
    std::vector<Proposal> forHeading(const MissingTarget& target) const;
    std::string currentBytesOf(const Page& page) const;

    const Scan& m_scan;
    std::string m_root;
    Past m_past;
    std::vector<Past::Departure> m_departures;
    /// By the key of its name: each file that went, and the place of its departure.
    std::multimap<std::string, std::pair<std::size_t, std::string>> m_gone;
    std::vector<Name> m_names;

    mutable std::mutex m_mutex;
    mutable std::map<std::size_t, std::vector<Proposal>> m_known;
};

} // namespace bindery::wiki
