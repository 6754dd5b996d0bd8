#pragma once

#include "model/vectors/Neighbourhoods.h"
#include "model/vectors/Projection.h"

namespace bindery {

/// UMAP (McInnes, Healy and Melville, 2018) with its usual settings: it moves spots until those of near vectors are
/// near. It uses every core, and gives the same spots on any number of them.
class Layout
{
public:
    /// UMAP's 15 neighbours count the vector itself.
    static constexpr std::size_t neighbours = 14;

    Layout(const Neighbourhoods& neighbourhoods, std::vector<Spot> start);

    std::size_t epochs() const { return m_epochs; }
    bool isSettled() const { return m_epoch == m_epochs; }
    /// Runs one epoch.
    void step();
    const std::vector<Spot>& spots() const { return m_spots; }

private:
    struct Edge {
        Slot to = 0;
        /// In what share of the epochs it pulls.
        float weight = 0;
    };

    Spot moved(std::size_t slot, float rate) const;

    /// The edges of slot N are those from m_firstEdges[N] up to the next.
    std::vector<std::size_t> m_firstEdges;
    std::vector<Edge> m_edges;
    std::vector<Spot> m_spots;
    std::size_t m_epochs = 0;
    std::size_t m_epoch = 0;
};

} // namespace bindery
