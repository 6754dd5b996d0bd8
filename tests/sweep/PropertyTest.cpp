#include "model/io/Paths.h"
#include "repair/examine/Versions.h"
#include "tests/support/Suite.h"
#include "tests/sweep/Generators.h"
#include "tests/sweep/Stage.h"

namespace bindery::test::sweep {
namespace {

using Status = Outcome::Status;

void look(const Store& store, const Sandbox& sandbox)
{
    const auto stateOf = [&] {
        const auto image = Image::of(sandbox.path());
        auto text = image.hash().hex();
        for (const auto& [id, node] : image.nodes)
            text += std::to_string(id) + ':' + std::to_string(node.modified.tv_nsec);
        return text;
    };
    const auto before = stateOf();
    Rig rig;
    const auto examination = rig.examine(store);
    const auto& inspection = examination.inspection;
    for (const auto& item : inspection.items)
        inspection.details->open(inspection, item.key);
    // A store that cannot be read as a version says so, which is no empty diff.
    const auto one = readCurrent(store, rig.progress);
    const auto other = readCurrent(store, rig.progress);
    if (one && other) {
        const auto diff = compareContents(*one, *other, rig.progress);
        expect(diff && diff->changes.empty(), "It differs from itself");
    }
    expect(stateOf() == before, "Looking changed it");
}

/// Beside a damaged file, its temporary copy is left for the user to decide on. Once that is mended, it is safe to go.
bool onlyTidiesWhatWasHeldBack(const Plan& first, const Plan& second)
{
    return std::ranges::all_of(second.repairs, [&](const Repair& repair) {
        const auto earlier = std::ranges::find(first.repairs, repair.id, &Repair::id);
        return !repair.selected
               || (earlier != first.repairs.end() && earlier->repairClass == RepairClass::Choice
                   && repair.steps.size() == 1 && repair.steps[0].is<SetAside>()
                   && repair.steps[0].path.ends_with(".tmp"));
    });
}

/// Returns whether there was anything to repair.
bool repairAndUndo(const Store& store, const Sandbox& sandbox)
{
    const Store inImage{store.format, std::string(pathBelow(sandbox.path(), store.root).value()), store.content};
    const auto view = [&] { return View::of(Image::of(sandbox.path()), inImage); };
    const RepairRequest safe{.ownerStopped = true};
    Rig rig;
    const auto damaged = view();
    const auto first = rig.repair(store, safe);
    const auto repaired = view();
    if (first.status != Status::Done) {
        expect(first.status == Status::NothingToDo, "A safe repair did not run: " + first.message);
        expect(repaired.files == damaged.files, "It changed, with nothing to repair");
        return false;
    }
    for (const auto& item : damaged.items)
        expect(repaired.items.contains(item), "A safe repair lost " + escapedForDisplay(item));
    const auto second = rig.preview(store);
    expect(onlyTidiesWhatWasHeldBack(first.plan.value(), second), "A second repair would find more");
    const auto undo = rig.undo(store, {.ownerStopped = true});
    expect(view().files == damaged.files, "Undo is not exact: " + undo.message);
    return true;
}

} // namespace

class PropertyTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void holdForGeneratedStores_data()
    {
        QTest::addColumn<int>("stores");
        for (const auto* format : {"pk", "okf", "agentmemory", "json-rag"})
            QTest::newRow(format) << 300;
        for (const auto* format : {"codegraph", "chroma"})
            QTest::newRow(format) << 100;
    }
    void holdForGeneratedStores()
    {
        QFETCH(int, stores);
        const auto count = static_cast<std::size_t>(stores) * (isFullSweep() ? 10 : 1);
        const auto tally = inWorkers(count, [](std::size_t seed, Tally& own) {
            own.attempt("Seed " + QString::number(seed), [&](QString&) {
                const Sandbox sandbox;
                const auto store = generate(QTest::currentDataTag(), static_cast<unsigned>(seed), sandbox);
                look(store, sandbox);
                own.points -= repairAndUndo(store, sandbox) ? 0 : 1;
            });
        });
        CONCLUDE(tally);
        // The points are the stores that had something to repair.
        QVERIFY(tally.points > tally.jobs / 4);
    }
};

const Suite<PropertyTest> propertySuite;

} // namespace bindery::test::sweep

#include "PropertyTest.moc"
