#include "model/vectors/Layout.h"
#include "model/vectors/Clusters.h"
#include "model/vectors/Scramble.h"
#include "tests/support/Suite.h"

#include <QTest>

#include <set>

namespace bindery::test {
namespace {

constexpr std::size_t groups = 12;

/// Vector N lies around the centre of group N % groups.
Vector groupedVector(std::size_t number, std::size_t dimension)
{
    Vector vector(dimension);
    for (std::size_t at = 0; at < dimension; ++at)
        vector[at] = scrambledShare((number % groups * dimension) + at)
                     + (scrambledShare(((number + groups) * dimension) + at) / 2);
    return vector;
}

VectorSet groupedVectors(std::size_t count, std::size_t dimension = 24, std::size_t limit = VectorSet::usualMostValues)
{
    VectorSet vectors(limit);
    for (std::size_t number = 0; number < count; ++number)
        vectors.add(groupedVector(number, dimension));
    return vectors;
}

std::vector<Spot> laidOut(const VectorSet& vectors)
{
    Progress progress;
    Layout layout(findNeighbourhoods(vectors, Layout::neighbours, progress).value(), principalSpots(vectors));
    while (!layout.isSettled())
        layout.step();
    return layout.spots();
}

} // namespace

class LayoutTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void eachGroupBecomesOneClusterEveryTime()
    {
        // Enough for the graph and for several threads.
        const auto vectors = groupedVectors(3300);
        const auto spots = laidOut(vectors);
        const auto clusters = clustersOf(spots);
        std::set<std::pair<std::size_t, std::uint32_t>> pairs;
        for (std::size_t number = 0; number < clusters.size(); ++number)
            pairs.emplace(number % groups, clusters[number]);
        QCOMPARE(pairs.size(), groups);
        QCOMPARE(std::ranges::max(clusters), groups - 1);
        QVERIFY(laidOut(vectors) == spots);
    }

    void theGraphFindsNearlyAllTrueNeighbours()
    {
        const auto vectors = groupedVectors(3300);
        Progress progress;
        const auto found = findNeighbourhoods(vectors, 10, progress).value();
        std::size_t right = 0;
        for (std::size_t slot = 0; slot < 100; ++slot) {
            std::vector<std::pair<double, std::size_t>> all;
            all.reserve(vectors.size());
            for (std::size_t other = 0; other < vectors.size(); ++other)
                all.emplace_back(distanceBetween(vectors[slot], vectors[other], Metric::L2), other);
            std::ranges::sort(all);
            for (const auto& [distance, other] : std::span(all).subspan(1, 10))
                right += static_cast<std::size_t>(std::ranges::count(found.of(slot), other));
        }
        QVERIFY2(right >= 980, qPrintable(QString::number(right)));
        progress.cancel();
        QVERIFY(!findNeighbourhoods(vectors, 10, progress));
    }

    void theFirstComponentRunsAlongTheGreatestSpread()
    {
        VectorSet vectors;
        for (int step = 0; step < 21; ++step)
            vectors.add({7, static_cast<float>(step % 2), static_cast<float>(step), static_cast<float>(step)});
        const auto spots = principalSpots(vectors);
        QVERIFY(std::ranges::is_sorted(spots, std::less(), &Spot::x));
        QVERIFY(std::abs(spots.front().x + 5) < 0.01F && std::abs(spots.back().x - 5) < 0.01F);
        QVERIFY(std::abs(std::abs(spots[0].y - spots[1].y) - 0.354F) < 0.01F);
    }

    void anyFewVectorsGetFiniteSpots()
    {
        for (const auto dimension : {1UZ, 2UZ, 9UZ}) {
            for (std::size_t count = 0; count < 18; ++count) {
                const auto spots = laidOut(groupedVectors(count, dimension));
                QCOMPARE(clustersOf(spots).size(), count);
                QVERIFY(std::ranges::all_of(spots, [](Spot spot) { return std::isfinite(spot.x + spot.y); }));
            }
        }
    }

    void aFullSetFoldsAndStillKnowsItsVectors()
    {
        auto vectors = groupedVectors(200, 1024, 60'000);
        QCOMPARE(vectors.dimension(), 256U);
        QCOMPARE(vectors.add(groupedVector(7, 1024)), 7U);
        const auto ratio = distanceBetween(vectors[0], vectors[199], Metric::L2)
                           / distanceBetween(groupedVector(0, 1024), groupedVector(199, 1024), Metric::L2);
        QVERIFY2(ratio > 0.8 && ratio < 1.25, qPrintable(QString::number(ratio)));
        // One from a set that has folded further.
        const auto smaller = groupedVectors(200, 1024, 30'000);
        QCOMPARE(vectors.add({smaller[9].begin(), smaller[9].end()}), 9U);
    }
};

const Suite<LayoutTest> layoutSuite;

} // namespace bindery::test

#include "LayoutTest.moc"
