#pragma once

#include "model/io/Progress.h"
#include "model/store/Inspection.h"
#include "model/vectors/Vectors.h"

namespace bindery {

/// How far one chunk is from a query.
struct Scored {
    float distance = 0;
    /// An index into Inspection::items.
    std::uint32_t item = 0;
    /// Its place in a split record.
    std::optional<std::uint32_t> chunk;

    auto operator<=>(const Scored&) const = default;
};

/// The vectors of one collection of an inspected store. It reads from disk, and must not outlive the inspection.
class CollectionVectors
{
public:
    virtual ~CollectionVectors() = default;

    /// That of a split record is its first. Empty if it has none.
    virtual Result<Vector> vectorOf(const Item& item, Progress& progress) const = 0;
    /// Every vector that has a distance to the query, in no order. BadRequest if the query has another size.
    virtual Result<std::vector<Scored>> distancesTo(const Vector& query, Progress& progress) const = 0;
    /// What the owner's approximate search returns, the nearest first. Unset for an owner that compares the query with
    /// every vector, and an error if its graph cannot be searched.
    virtual Result<std::optional<std::vector<Scored>>> askOwner(const Vector& /*query*/, std::size_t /*most*/) const
    {
        return std::nullopt;
    }
};

/// A capability: the owner finds records through a graph that it stores.
class HasSearchGraph
{
public:
    virtual ~HasSearchGraph() = default;

    /// The slow part of an inspection that awaits it: searches each graph for the records' own vectors.
    virtual void searchGraphs(Inspection& inspection, bool isDeep, Progress& progress) const = 0;
    virtual std::unique_ptr<CollectionVectors> vectorsOf(const Inspection& inspection,
                                                         const ExtraDocument& collection) const = 0;
};

std::unique_ptr<CollectionVectors> vectorsOf(const Inspection& inspection, const ExtraDocument& collection);
/// The failure for a query of `given` dimensions.
std::unexpected<Error> wrongSize(std::size_t given, std::size_t stored);

} // namespace bindery
