#pragma once

#include "model/records/CollectionVectors.h"

// Answers "why is this chunk not retrieved?" for any store of records.
namespace bindery {

struct Question {
    /// "" for the store's only collection, or for that of `item`.
    std::string collection;
    /// The id or key of the record whose vector is the query, unless `vector` is set.
    std::string item;
    Vector vector;
    /// The id or key of the record that should come back, or "".
    std::string expected;
    std::size_t most = 10;
};

struct Retrieval {
    struct Expected {
        enum class Cause : std::uint8_t { Returned, NoVector, Outranked, Unreachable, Missed };

        const Item* item = nullptr;
        /// From 1. Unset if it has no distance to the query, or the owner does not return it.
        std::optional<std::size_t> rank;
        std::optional<std::size_t> ownerRank;
        std::optional<float> distance;
        Cause cause = Cause::Returned;
        QString explanation;
    };

    /// The nearest of all vectors.
    std::vector<Scored> exact;
    /// What the owner's graph returns. Unset if the owner has none, or if `ownerProblem` says why not.
    std::optional<std::vector<Scored>> owners;
    QString ownerProblem;
    std::size_t compared = 0;
    std::optional<Expected> expected;

    /// Whether the owner's graph leaves out this exact hit for something farther.
    bool isMissedByOwner(const Scored& hit) const;
    /// A word or two on a hit that is a copy or is missed, and otherwise "".
    QString marksOf(const Inspection& inspection, const Scored& hit) const;
    /// How the two lists differ, in a sentence.
    QString summary() const;
};

/// The result points into the inspection. BadRequest for a question that does not fit the store.
Result<Retrieval> retrieve(const Inspection& inspection, const Question& question, Progress& progress);
bool isSurplusCopy(const Inspection& inspection, const Item& item);
/// The stable word for it.
QString idOf(Retrieval::Expected::Cause cause);

} // namespace bindery
