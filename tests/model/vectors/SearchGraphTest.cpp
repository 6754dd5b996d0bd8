#include "model/vectors/CompactVectors.h"
#include "model/vectors/GraphBuilder.h"
#include "model/vectors/LinkingIn.h"
#include "tests/support/Clusters.h"
#include "tests/support/Suite.h"

#include <cmath>
#include <numeric>

namespace bindery::test {
namespace {

struct Points {
    Result<SearchGraph> build(std::size_t links = 4)
    {
        const auto load = [this](Slot slot, std::span<float> values) {
            std::ranges::copy(all[slot], values.begin());
            return Result<>();
        };
        // A narrow graph misses far more than Chroma's usual one, so that linking in has work to do.
        return buildSearchGraph({metric, all.at(0).size(), links, 20, 10}, all.size(), load, progress);
    }
    GraphVectors vectors() const
    {
        return {metric, all.at(0).size(), [this](Slot slot, Vector&) { return all[slot].data(); }};
    }
    std::vector<Slot> missedIn(const SearchGraph& graph)
    {
        std::vector<Slot> wanted(all.size());
        std::iota(wanted.begin(), wanted.end(), 0);
        return findMissed(graph, vectors(), 10, wanted, progress);
    }

    Metric metric = Metric::L2;
    std::vector<Vector> all;
    Progress progress;
};

std::vector<Vector> clustered(std::size_t count, bool areNormalised)
{
    std::vector<Vector> all(count);
    std::ranges::generate(all, [clusters = Clusters(20, 24, areNormalised)]() mutable { return clusters.next(); });
    return all;
}

/// Points at 0, 1, 2 and so on, each linked to the one before and the one after.
SearchGraph chainOf(Points& points, Slot count)
{
    SearchGraph graph{std::vector<SearchGraph::Node>(count)};
    for (Slot slot = 0; slot < count; ++slot) {
        points.all.push_back({static_cast<float>(slot)});
        graph.nodes[slot].lowest = {std::max(slot, 1U) - 1, std::min(slot + 1, count - 1)};
    }
    return graph;
}

} // namespace

class SearchGraphTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void distancesAreRightAtEverySize()
    {
        for (std::size_t size = 1; size < 100; ++size) {
            Clusters clusters(2, size, false);
            const auto one = clusters.next();
            const auto other = clusters.next();
            double product = 0;
            double squares = 0;
            for (std::size_t at = 0; at < size; ++at) {
                product += double{one[at]} * other[at];
                squares += std::pow(double{one[at]} - other[at], 2);
            }
            QVERIFY(std::abs(distanceBetween(one, other, Metric::L2) - squares) < 1e-3);
            QVERIFY(std::abs(distanceBetween(one, other, Metric::InnerProduct) - (1 - product)) < 1e-3);
            QCOMPARE(distanceBetween(one, one, Metric::Cosine), 0.0);
        }
    }

    void compactVectorsKeepTheirDistances_data()
    {
        QTest::addColumn<Metric>("metric");
        QTest::addColumn<float>("scale");
        QTest::addColumn<float>("shift");
        QTest::newRow("l2") << Metric::L2 << 1.F << 0.F;
        QTest::newRow("tiny") << Metric::L2 << 1e-9F << 0.F;
        QTest::newRow("far from the origin") << Metric::L2 << 1.F << 1000.F;
        QTest::newRow("ip") << Metric::InnerProduct << 1.F << 0.F;
    }
    void compactVectorsKeepTheirDistances()
    {
        QFETCH(Metric, metric);
        QFETCH(float, scale);
        QFETCH(float, shift);
        auto all = clustered(40, true);
        for (auto& vector : all)
            std::ranges::transform(vector, vector.begin(), [&](float value) { return (value * scale) + shift; });
        CompactVectors compact(metric, all, all.size());
        std::vector<std::pair<float, Slot>> others;
        for (Slot slot = 0; slot < all.size(); ++slot) {
            compact.set(slot, all[slot]);
            others.emplace_back(0, slot);
        }
        // The kernel takes four at once, and this leaves it three and then one.
        compact.measure(0, std::span(others).first(others.size() - 1));
        compact.measure(0, std::span(others).last(1));
        for (const auto& [distance, slot] : others) {
            QVERIFY(std::abs(distance - distanceBetween(all[0], all[slot], metric)) < 1e-3 * scale * scale);
            QCOMPARE(compact.distance(0, slot), distance);
        }
        compact.set(1, Vector(24, NAN));
        QCOMPARE(compact.distance(0, 1), std::numeric_limits<float>::max());
    }

    void aNewGraphFindsTheNeighboursOfOtherQueriesToo()
    {
        Points points{.all = clustered(5200, true)};
        const std::vector queries(points.all.begin() + 5000, points.all.end());
        points.all.resize(5000);
        const auto graph = points.build(16).value();
        const auto vectors = points.vectors();
        GraphSearch search(graph, vectors, 20);
        const auto found = std::ranges::count_if(queries, [&](const Vector& query) {
            const auto nearest = std::ranges::min_element(points.all, {}, [&](const Vector& it) {
                return graphDistance(it.data(), query.data(), it.size(), Metric::L2);
            });
            return search.nearest(query.data()).front().slot == nearest - points.all.begin();
        });
        QVERIFY2(found >= 190, qPrintable(QString::number(found)));
    }

    void everyVectorIsFoundInANewGraph_data()
    {
        QTest::addColumn<Metric>("metric");
        QTest::addColumn<bool>("areNormalised");
        QTest::newRow("l2") << Metric::L2 << false;
        QTest::newRow("cosine") << Metric::Cosine << true;
        QTest::newRow("ip") << Metric::InnerProduct << true;
        QTest::newRow("ip, of any length") << Metric::InnerProduct << false;
    }
    void everyVectorIsFoundInANewGraph()
    {
        QFETCH(Metric, metric);
        QFETCH(bool, areNormalised);
        Points points{metric, clustered(3000, areNormalised)};
        const auto graph = points.build().value();
        QCOMPARE(std::ranges::count(graph.reachable(), false), 0);
        QCOMPARE(points.missedIn(graph).size(), 0);
        const auto vectors = points.vectors();
        GraphSearch search(graph, vectors, 10);
        for (Slot slot = 0; slot < points.all.size(); ++slot) {
            QVERIFY(graph.nodes[slot].lowest.size() <= 8);
            if (areNormalised || metric == Metric::L2)
                QCOMPARE(search.nearest(points.all[slot].data()).front().slot, slot);
        }
    }

    void aGraphIsTheSameEachTime()
    {
        Points points{.all = clustered(5000, false)};
        const auto one = points.build(16).value();
        const auto other = points.build(16).value();
        QCOMPARE(one.entry, other.entry);
        QVERIFY(one.topLevel() > 0);
        QVERIFY(std::ranges::equal(one.nodes, other.nodes, [](const auto& left, const auto& right) {
            return left.lowest == right.lowest && left.upper == right.upper;
        }));
    }

    void equalAndBrokenVectorsAreReachableToo()
    {
        Points points{.all = clustered(200, false)};
        points.all.resize(1200, points.all.front());
        points.all.resize(1250, Vector(24, NAN));
        points.all.resize(1300, Vector(24, 0));
        const auto graph = points.build().value();
        QCOMPARE(std::ranges::count(graph.reachable(), false), 0);
        QCOMPARE(points.missedIn(graph).size(), 0);
    }

    void aCancelledBuildGivesNoGraph()
    {
        Points points{.all = clustered(10, false)};
        points.progress.cancel();
        QCOMPARE(points.build().error().kind, Error::Kind::Cancelled);
    }

    void aSearchPassesThroughDeletedSlots()
    {
        Points points;
        auto graph = chainOf(points, 40);
        for (auto& node : std::span(graph.nodes).first(30))
            node.isDeleted = true;
        const auto vectors = points.vectors();
        const auto hits = GraphSearch(graph, vectors, 10).nearest(points.all[0].data());
        QCOMPARE(hits.size(), 10);
        QCOMPARE(hits.front().slot, 30);
    }

    void aSlotThatOnlyFarOnesLinkToIsMissedAndThenLinkedIn()
    {
        Points points;
        auto graph = chainOf(points, 40);
        QCOMPARE(points.missedIn(graph).size(), 0);
        points.all[39] = {-1};
        QCOMPARE(std::ranges::count(graph.reachable(), false), 0);
        QCOMPARE(points.missedIn(graph), std::vector<Slot>{39});
        QVERIFY(linkInMissed(graph, points.vectors(), 2, 10, points.progress));
        QCOMPARE(points.missedIn(graph).size(), 0);
    }

    void aSlotIsReachedFromAnyLevel()
    {
        Points points;
        auto graph = chainOf(points, 4);
        graph.nodes[1].lowest = {1, 0};
        QCOMPARE(graph.reachable(), (std::vector{true, true, false, false}));
        graph.nodes[0].upper = {{2}};
        graph.nodes[2].upper = {{}};
        QCOMPARE(graph.reachable(), (std::vector{true, true, true, true}));
    }
};

const Suite<SearchGraphTest> searchGraphSuite;

} // namespace bindery::test

#include "SearchGraphTest.moc"
