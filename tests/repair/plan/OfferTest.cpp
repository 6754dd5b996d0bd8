#include "repair/plan/Judge.h"
#include "repair/plan/Repairer.h"
#include "tests/repair/Repairs.h"
#include "tests/support/RagStores.h"

#include <malloc.h>
#include <unistd.h>

namespace bindery::test {
namespace {

constexpr std::size_t largeChunks = 40;
constexpr std::size_t chunkBytes = 100'000;

/// A JSON store of 4 MB that needs two safe repairs, and has a whole temporary file and a choice beside them.
Store writeLargeStore(const Sandbox& sandbox)
{
    std::vector<std::string> chunks{rag::chunk("a", 0, "Short", "[1,0,0]")};
    for (std::size_t index = 1; index <= largeChunks; ++index)
        chunks.push_back(rag::chunk("a", static_cast<int>(index), std::string(chunkBytes, 'x')));
    sandbox.write(rag::storePath + ".tmp", rag::storeOf({rag::document("a")}, chunks));
    chunks.push_back(chunks.front());
    sandbox.write(rag::storePath, bom + rag::storeOf({rag::document("a")}, chunks));
    return rag::storeIn(sandbox);
}

/// The bytes of the heap that the result of `make` holds on to.
template <typename Make>
std::int64_t heapHeldBy(const Make& make)
{
    const auto inUse = [] {
        const auto heap = ::mallinfo2();
        return static_cast<std::int64_t>(heap.uordblks + heap.hblkhd);
    };
    const auto before = inUse();
    const auto result = make();
    return inUse() - before;
}

/// The files that the store's planner builds new bytes for, before anything is dropped.
QString writesBuilt(const Store& store, Plan::Purpose purpose)
{
    Rig rig;
    Plan plan{.purpose = purpose};
    repairerOf(store).plan(inspectStore(store, {}, rig.environment()), {}, plan);
    QStringList paths;
    for (const auto& repair : plan.repairs) {
        for (const auto& step : repair.steps) {
            if (step.is<WriteFile>())
                paths << escapedForDisplay(step.path);
        }
    }
    return paths.join(' ');
}

} // namespace

class OfferTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anExaminationHoldsNoContent()
    {
        const Sandbox sandbox;
        const auto store = writeLargeStore(sandbox);
        Rig rig;
        constexpr auto size = static_cast<std::int64_t>(largeChunks * chunkBytes);
        const auto scanned = heapHeldBy([&] { return inspectStore(store, {}, rig.environment()); });
        if (scanned < size)
            QSKIP("This allocator does not say how much is in use");
        QVERIFY(heapHeldBy([&] { return rig.examine(store); }) < scanned + (size / 10));
        QVERIFY(heapHeldBy([&] { return rig.preview(store); }) > 4 * size);
        QCOMPARE(rig.examine(store).offers.countOf(RepairClass::Safe), 2U);
    }

    void offeringBuildsNoJsonStore()
    {
        const Sandbox sandbox;
        const auto store = writeLargeStore(sandbox);
        QCOMPARE(writesBuilt(store, Plan::Purpose::Offering), "");
        QCOMPARE(writesBuilt(store, Plan::Purpose::Changing), "index.json index.json index.json index.json");
    }

    void offeringKeepsNoPageAndBuildsNoIndex()
    {
        DamagedWiki wiki;
        wiki.sandbox.write(indexPath, "");
        wiki.sandbox.write(lockPath, "");
        QCOMPARE(writesBuilt(wiki.store, Plan::Purpose::Offering), "");
        QCOMPARE(writesBuilt(wiki.store, Plan::Purpose::Changing), "wiki/b.md wiki/index.md");
        QCOMPARE(wiki.examine().offers.countOf(RepairClass::Safe), 3U);
    }

    void aWriteThatIsNotBuiltIsStillRefusedForALink()
    {
        DamagedWiki wiki;
        wiki.sandbox.write(indexPath, "");
        wiki.sandbox.write(lockPath, "");
        const auto finding = [&] { return findingsOf(wiki.examine().inspection, "wiki.index.missing").at(0); };
        QCOMPARE(finding().repair, RepairClass::Safe);
        QCOMPARE(::link(wiki.sandbox.path(indexPath).c_str(), wiki.sandbox.path("twin").c_str()), 0);
        QCOMPARE(finding().repair, RepairClass::Refused);
        QVERIFY(finding().refusal.contains("hard link"));
    }

    void aSafeRepairThatWouldLoseSomethingIsAChoice()
    {
        DamagedWiki wiki;
        const auto inspection = wiki.examine().inspection;
        const auto tree = ReadOnlyTree::open(wiki.store.root).value();
        const Selection safeOnes;
        for (const auto purpose : {Plan::Purpose::Offering, Plan::Purpose::Changing}) {
            for (const bool loses : {false, true}) {
                const auto page =
                    loses ? pkPage("a", {}, "Other words.\n") : replaced(pkPage("a"), "\n---\n", "\n# Note\n---\n");
                Repair repair{.id = "edit", .selected = true, .steps = {Step::write("wiki/a.md", pkPage("a"), page)}};
                Judge{inspection, tree, safeOnes, purpose}(repair);
                QCOMPARE(repair.repairClass, loses ? RepairClass::Choice : RepairClass::Safe);
                QCOMPARE(repair.selected, !loses);
                QCOMPARE(repair.steps.empty(), purpose == Plan::Purpose::Offering);
                QCOMPARE(Offer::of(repair).effect, Offer::Effect::Changes);
            }
        }
    }
};

const Suite<OfferTest> offerSuite;

} // namespace bindery::test

#include "OfferTest.moc"
