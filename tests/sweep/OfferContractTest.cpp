#include "model/discovery/Detection.h"
#include "model/discovery/Discovery.h"
#include "model/io/Paths.h"
#include "repair/demo/Demo.h"
#include "tests/support/Suite.h"
#include "tests/support/Wikis.h"
#include "tests/sweep/Damage.h"
#include "tests/sweep/Generators.h"
#include "tests/sweep/Workers.h"

#include <filesystem>

namespace bindery::test::sweep {
namespace {

void expectAgreement(const Offer& offer, const Repair& repair)
{
    const auto built = Offer::of(repair);
    const auto check = [&](bool holds, const char* what) {
        expect(holds, escapedForDisplay(offer.id) + " and its steps differ in " + what);
    };
    check(offer.id == built.id && offer.title == built.title, "name");
    if (offer.isSketch) {
        auto findings = built.answers;
        findings.insert(findings.end(), built.concerns.begin(), built.concerns.end());
        check(offer.repairClass == RepairClass::Choice && built.repairClass != RepairClass::Safe, "class");
        return check(built.repairClass == RepairClass::Refused || std::ranges::is_permutation(offer.answers, findings),
                     "findings");
    }
    check(offer.repairClass == built.repairClass && offer.refusal == built.refusal, "class");
    check(offer.answers == built.answers && offer.concerns == built.concerns && offer.codes == built.codes, "findings");
    check(std::ranges::equal(offer.options, built.options, {}, &Repair::Option::id, &Repair::Option::id), "options");
    check(offer.reclaims == built.reclaims, "what they reclaim");
    check(repair.unbuiltWrites.empty() || !repair.selected, "that a write was never built");
    check(offer.repairClass != RepairClass::Safe || repair.losses.empty(), "that the steps lose something");
}

/// Returns the number of offers.
int checkOffers(const Store& store, bool isDeep = false)
{
    Rig rig;
    auto environment = rig.environment();
    environment.isDeep = isDeep;
    const auto examination = examine(store, environment);
    const auto& [inspection, offers, history] = examination;
    const auto plan = makePlan(inspection, history, {});
    expect(offers.all.size() == plan.repairs.size(), "The preview has other repairs than were offered");
    expect(offers.isEmpty() == plan.isEmpty() && offers.blockers.size() == plan.blockers.size(),
           "The offers and the preview differ in whether anything can be done");
    int sketches = 0;
    for (std::size_t at = 0; at < offers.all.size(); ++at) {
        const auto& offer = offers.all[at];
        expectAgreement(offer, plan.repairs[at]);
        expect(offer.selected == plan.repairs[at].selected
                   && (offer.isSketch || offer.effect == Offer::of(plan.repairs[at]).effect),
               escapedForDisplay(offer.id) + " and its steps differ in what they do");
        // A site can have a thousand missing targets, and each preview works them all out.
        if (offer.repairClass != RepairClass::Choice || (offer.isSketch && ++sketches > 3))
            continue;
        const auto chosen = makePlan(inspection, history, {.chosen = {{offer.id, offer.firstOption()}}});
        const auto repair = std::ranges::find(chosen.repairs, offer.id, &Repair::id);
        expect(repair != chosen.repairs.end(), escapedForDisplay(offer.id) + " is gone once it is chosen");
        expectAgreement(offer, *repair);
    }
    std::uint64_t reclaimed = 0;
    for (const auto* step : plan.steps())
        reclaimed += step->reclaimedBytes();
    expect(examination.reclaimable().second == reclaimed, "The steps reclaim something else than was offered");
    return static_cast<int>(offers.all.size());
}

/// The points of the tally are the offers that were checked.
void attempt(Tally& tally, const QString& name, const std::function<int(const Sandbox&)>& check)
{
    tally.attempt(name, [&](QString&) { tally.points += check(Sandbox()) - 1; });
}

int checkAllBelow(const std::string& folder)
{
    Progress progress;
    auto stores = discoverBelow(folder, progress).value().stores;
    // A search passes over a plain folder of Markdown.
    if (stores.empty())
        stores = detectStores(folder).value_or(std::vector<Store>());
    int offers = 0;
    for (const auto& store : stores)
        offers += checkOffers(store);
    return offers;
}

} // namespace

/// What an inspection says of a repair must hold for the steps that a preview builds.
class OfferContractTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void holdsForEveryKindOfDamage()
    {
        auto all = allDamage();
        addShelves(all);
        CONCLUDE(inWorkers(all.size(), [&](std::size_t at, Tally& own) {
            attempt(own, escapedForDisplay(all[at].name),
                    [&](const Sandbox& sandbox) { return checkOffers(all[at].write(sandbox), all[at].isDeep); });
        }));
    }

    void holdsForGeneratedStores_data()
    {
        QTest::addColumn<int>("stores");
        for (const auto* format : {"pk", "okf", "agentmemory", "json-rag"})
            QTest::newRow(format) << 300;
        for (const auto* format : {"codegraph", "chroma"})
            QTest::newRow(format) << 40;
    }
    void holdsForGeneratedStores()
    {
        QFETCH(int, stores);
        CONCLUDE(
            inWorkers(static_cast<std::size_t>(stores) * (isFullSweep() ? 10 : 1), [](std::size_t seed, Tally& own) {
                attempt(own, "Seed " + QString::number(seed), [&](const Sandbox& sandbox) {
                    return checkOffers(generate(QTest::currentDataTag(), static_cast<unsigned>(seed), sandbox));
                });
            }));
    }

    void holdsForTheDemoStores()
    {
        Tally tally;
        attempt(tally, "demo", [](const Sandbox& sandbox) {
            FileSystem fileSystem;
            writeDemoStores(fileSystem, sandbox.path("demo")).value();
            return checkAllBelow(sandbox.path("demo"));
        });
        CONCLUDE(tally);
    }

    void holdsForTheSamples()
    {
        REQUIRE_SAMPLES();
        std::vector<std::string> samples;
        for (const auto* group : {"agentmemory", "chroma", "chroma-old", "codegraph", "faiss", "faults", "json-rag",
                                  "lance", "llamaindex", "okf"}) {
            for (const auto& entry : std::filesystem::directory_iterator(okfSample(joinPath("..", group)))) {
                if (entry.is_directory())
                    samples.push_back(entry.path());
            }
        }
        CONCLUDE(inWorkers(samples.size(), [&](std::size_t at, Tally& own) {
            attempt(own, escapedForDisplay(samples[at]), [&](const Sandbox& sandbox) {
                sandbox.copyIn(samples[at], "copy");
                return checkAllBelow(sandbox.path("copy"));
            });
        }));
    }
};

const Suite<OfferContractTest> offerContractSuite;

} // namespace bindery::test::sweep

#include "OfferContractTest.moc"
