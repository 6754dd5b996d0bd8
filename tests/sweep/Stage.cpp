#include "tests/sweep/Stage.h"

#include "model/io/Paths.h"
#include "tests/support/Databases.h"
#include "tests/sweep/Damage.h"

#include <algorithm>
#include <utility>

namespace bindery::test::sweep {
namespace {

using Status = Outcome::Status;
using namespace std::chrono_literals;

constexpr auto roundLength = 2min;

bool isInStore(const std::string& path)
{
    return !('/' + path + '/').contains("/.bindery/") && !path.starts_with("tmp/");
}

/// Whether one of the steps writes what another sets aside.
bool movesContent(const std::vector<Step>& steps)
{
    return std::ranges::any_of(steps, [&](const Step& removal) {
        return removal.is<SetAside>() && std::ranges::any_of(steps, [&](const Step& write) {
                   return write.is<WriteFile>() && write.after() == removal.before;
               });
    });
}

/// Opens it as its owner would, which replays any log.
std::string rowsOf(const std::string& path)
{
    std::string verdict;
    {
        const auto database = connect(path);
        auto check = database->prepare("PRAGMA integrity_check");
        verdict = check.next() ? check.bytes(0) : "It does not open";
    }
    // From SQLite 3.44 the check covers search indexes, whose damage is the subject of a case.
    expect(verdict == "ok" || verdict.contains("FTS5"), "The database is damaged: " + escapedForDisplay(verdict));
    return dump(path).toStdString();
}

} // namespace

View View::of(const Image& image, const Store& store)
{
    const Sandbox copy;
    image.writeTo(copy.path());
    const auto& owner = Owner::of(store.format);
    const auto database = owner.database();
    View view;
    for (const auto& [path, id] : image.paths()) {
        if (!isInStore(path) || owner.isLock(path) || (!database.empty() && path.starts_with(database + '-')))
            continue;
        auto node = image.nodes.at(id);
        if (!database.empty() && path == database)
            node.bytes = rowsOf(copy.path(path));
        view.files[path] = node.describe();
    }
    view.items = owner.items(copy);
    Rig rig;
    rig.clock.waited = 10 * roundLength;
    for (const auto& finding :
         inspectStore({store.format, copy.path(store.root), store.content}, {}, rig.environment()).findings) {
        if (finding.severity == Severity::Error && !finding.kind->code.contains(".lock."))
            view.errors.insert(finding.identity());
    }
    view.canLock = owner.canLock(copy, rig.clock.now());
    return view;
}

QStringList View::differences(const View& other) const
{
    std::map<std::string, std::string> differing;
    std::ranges::set_symmetric_difference(files, other.files, std::inserter(differing, differing.end()));
    QStringList paths;
    for (const auto& [path, content] : differing)
        paths << escapedForDisplay(path);
    return paths;
}

Stage::Stage(const Job& job)
    : request(job.repair.request)
    , m_job(job)
    , m_isRepair(job.operation == Operation::Repair || job.operation == Operation::RepairWithPurge)
    , m_store{job.repair.store.format, m_sandbox.path(job.repair.store.root), job.repair.store.content}
    , m_start(job.repair.damaged)
    , m_damaged(view(m_start))
{
    request.selection.version = replaced(request.selection.version, "@", m_sandbox.path() + '/');
    load(m_start);
    takeCheckpointOfEarlier(m_sandbox, m_store);
    const auto repair = perform(Operation::Repair);
    expect(repair.status == Status::Done, job.name() + ": " + repair.message);
    m_repaired = view(save());
    if (!m_isRepair)
        m_start = save();
    m_unharmed = launch(m_start, Subject::Stops::AtChanges).finish();
    expect(m_unharmed.status == Status::Done, job.name() + ": " + m_unharmed.message);
    expectFiles(save(), goal(), job.name() + ", unharmed");
}

const View& Stage::view(const Image& image)
{
    const auto key = image.hash(isInStore);
    if (!m_views.contains(key))
        m_views.emplace(key, View::of(image, m_job.repair.store));
    return m_views.at(key);
}

QDateTime Stage::timeOf(int round)
{
    FakeClock clock;
    clock.waited = round * roundLength;
    return clock.now();
}

Outcome Stage::perform(Operation operation, int round, RepairRequest asked) const
{
    Rig rig;
    rig.clock.waited = (owner().isStampedWithTime() ? 0 : round) * roundLength;
    Executor executor(m_store, {rig.fileSystem, rig.clock, rig.progress, m_job.repair.isDeep});
    if (operation == Operation::Undo)
        return executor.undo({.ownerStopped = request.ownerStopped});
    if (operation == Operation::Purge)
        return executor.purge();
    asked.purge = operation == Operation::RepairWithPurge;
    return executor.repair(asked);
}

Subject Stage::launch(const Image& image, Subject::Stops stops, int round) const
{
    load(image);
    auto bound = request;
    if (isBoundToPreview && m_isRepair)
        bound.digest = preview().digest;
    return {m_sandbox.path(), stops, [&] {
                // The private copies that Bindery reads a database from are to meet the faults too.
                qputenv("TMPDIR", m_sandbox.path("tmp").c_str());
                return perform(m_job.operation, round, bound);
            }};
}

std::vector<DiskCall> Stage::calls(const Image& image, Subject::Stops stops, int round) const
{
    std::vector<DiskCall> all;
    for (auto subject = launch(image, stops, round); subject.next(); subject.advance(1))
        all.push_back(*subject.next());
    return all;
}

QString Stage::placeOf(const Subject& subject) const
{
    const auto& call = subject.next();
    return call ? escapedForDisplay(" at " + call->function + ' ' + call->path.substr(m_sandbox.path().size()))
                : " at the end";
}

RepairLog Stage::history() const
{
    FileSystem fileSystem;
    return readHistory(fileSystem, m_store);
}

Plan Stage::preview() const
{
    Rig rig;
    const auto past = history();
    return makePlan(inspectStore(m_store, past, {rig.fileSystem, rig.clock, rig.progress, m_job.repair.isDeep}), past,
                    request.selection);
}

void Stage::expectFiles(const Image& image, const View& wanted, const QString& when)
{
    const auto differences = view(image).differences(wanted);
    expect(differences.isEmpty(), when + ": wrong are " + differences.join(", "));
}

void Stage::expectItems(const View& now) const
{
    for (const auto& item : m_damaged.items)
        expect(now.items.contains(item) || !m_repaired.items.contains(item),
               "The owner has lost " + escapedForDisplay(item));
}

std::vector<std::vector<std::string>> Stage::groups() const
{
    std::vector<std::vector<std::string>> all;
    std::vector<std::string> paths;
    for (const auto& step : m_job.repair.steps) {
        if (step.grouping != Grouping::Alone)
            paths.push_back(joinPath(m_job.repair.store.root, step.path));
        if (step.grouping == Grouping::Keystone)
            all.push_back(std::exchange(paths, {}));
    }
    return all;
}

bool Stage::isWhole(const View& now, std::span<const std::string> paths) const
{
    return std::ranges::any_of(std::array{&m_damaged, &m_repaired}, [&](const View* whole) {
        const auto differences = now.differences(*whole);
        return std::ranges::none_of(paths,
                                    [&](const auto& path) { return differences.contains(escapedForDisplay(path)); });
    });
}

void Stage::expectWholeGroups(const Image& image, const std::string& foreign)
{
    for (auto paths : groups()) {
        std::erase(paths, foreign);
        expect(isWhole(view(image), paths), "A group is left half changed");
    }
}

void Stage::expectSound(const Image& image)
{
    const auto& now = view(image);
    auto notNew = now.differences(m_repaired);
    bool isClosed = false;
    for (const auto& paths : groups()) {
        if (isWhole(now, paths))
            continue;
        expect(!now.files.contains(paths.back()), "The owner would pair old files with new ones");
        notNew.removeAll(escapedForDisplay(paths.back()));
        isClosed = true;
    }
    for (const auto& path : now.differences(m_damaged))
        expect(!notNew.contains(path), path + " is neither old nor new");
    for (const auto& item : owner().servesPairs() ? now.items : std::set<std::string>())
        expect(m_damaged.items.contains(item) || m_repaired.items.contains(item),
               "The owner pairs " + escapedForDisplay(item));
    if (!isClosed)
        expectUnharmed(now);
}

void Stage::expectLesserRepair(const Image& image)
{
    expectUnharmed(view(image));
    expectUndone(1);
}

void Stage::expectUnharmed(const View& now) const
{
    expectItems(now);
    expect(now.canLock || !origin().canLock, "The owner cannot take its lock");
    for (const auto& error : now.errors)
        expect(m_damaged.errors.contains(error) || m_repaired.errors.contains(error),
               "New error: " + escapedForDisplay(error));
}

void Stage::expectUndone(int round)
{
    const auto outcome = perform(Operation::Undo, round);
    const auto image = save();
    const auto when = "Undo then says “" + Report::of(outcome).message + "”";
    // Clearing a lock that was wedged from the start is the user's choice, and only a repair offers it.
    if (!m_damaged.canLock && !outcome.refusals.empty() && outcome.refusals.front().reason == Refusal::LockDead)
        return expectFiles(image, m_damaged, when);
    expect(history().unsettled() == nullptr, when + ", and leaves the repair unsettled");
    // What a purge has deleted cannot come back, and then the undo must say so.
    const bool mayLack = m_job.operation == Operation::RepairWithPurge || m_job.operation == Operation::Purge;
    if (mayLack && outcome.status != Status::Done && outcome.status != Status::NothingToDo)
        return expectUnharmed(view(image));
    expect(outcome.status == Status::Done || outcome.status == Status::NothingToDo, when);
    // On a full disk, a confirmed purge deletes orphans without a record.
    const bool hasNoRecord = m_job.operation == Operation::RepairWithPurge && outcome.status == Status::NothingToDo;
    for (const auto& path : view(image).differences(m_damaged))
        expect(hasNoRecord && !m_repaired.files.contains(path.toStdString()), when + ", and leaves " + path + " wrong");
}

void Stage::expectSettled(const Image& image, int round)
{
    if (!m_settled.insert(image.hash()).second)
        return;
    load(image);
    expectUndone(round);
    load(image);
    // Once a repair is through, asking for it again may mean something else.
    const bool wasThrough = !m_isRepair || (view(image).files == m_repaired.files && history().unsettled() == nullptr);
    const bool wasPurging = m_job.operation == Operation::Purge;
    auto outcome = perform(wasPurging ? Operation::Purge : Operation::Repair, round);
    // Settling cannot bring a purged orphan back. It says so, and stops there.
    if (m_job.operation == Operation::RepairWithPurge && outcome.settled && outcome.status == Status::Partial)
        outcome = perform(Operation::Repair, round);
    // Half of a move leaves two equal pages, and to set a page aside always takes consent.
    if (movesContent(m_job.repair.steps) && !outcome.refusals.empty()
        && outcome.refusals.front().reason == Refusal::LossNotAccepted) {
        auto consenting = request;
        consenting.acceptLoss = true;
        outcome = perform(Operation::Repair, round, consenting);
    }
    const auto when = "The next run says “" + Report::of(outcome).message + "”";
    const auto after = save();
    const auto past = history();
    expect(past.unsettled() == nullptr, when + ", and leaves the repair unsettled");
    expect(!wasPurging || past.heldBytes() == 0, when + ", and leaves backups");
    expect(view(after).canLock || !m_repaired.canLock, when + ", and the owner cannot take its lock");
    // An update that lay in a cleared lock is no finding any more. It is kept, as a version to promote.
    if ((wasThrough || !past.keptFiles(m_store).empty()) && !wasPurging)
        return expectItems(view(after));
    expect(outcome.status == Status::Done || outcome.status == Status::NothingToDo, when);
    expectFiles(after, m_repaired, when);
}

} // namespace bindery::test::sweep
