#pragma once

#include "tests/sweep/Cases.h"
#include "tests/sweep/Owners.h"
#include "tests/sweep/Subject.h"
#include "tests/sweep/Workers.h"

#include <span>

namespace bindery::test::sweep {

/// What a store's owner would find.
struct View {
    /// The mode, owner and content of each file that is no lock and not Bindery's. For a database, its rows.
    std::map<std::string, std::string> files;
    std::set<std::string> items;
    /// The identities of the errors that an inspection reports, other than about the lock.
    std::set<std::string> errors;
    bool canLock = false;

    static View of(const Image& image, const Store& store);
    /// The paths that differ.
    QStringList differences(const View& other) const;
};

/// A place to run one job again and again, which knows how that ends when nothing goes wrong. Its checks throw Broken.
class Stage
{
public:
    explicit Stage(const Job& job);

    const Job& job() const { return m_job; }
    const Sandbox& sandbox() const { return m_sandbox; }
    const Store& store() const { return m_store; }
    const Owner& owner() const { return Owner::of(m_store.format); }
    const Image& start() const { return m_start; }
    const View& damaged() const { return m_damaged; }
    const View& repaired() const { return m_repaired; }
    const View& goal() const { return m_job.operation == Operation::Undo ? m_damaged : m_repaired; }
    const View& origin() const { return m_isRepair ? m_damaged : m_repaired; }
    bool isRepair() const { return m_isRepair; }
    const Report& unharmed() const { return m_unharmed; }

    void load(const Image& image) const { image.writeTo(m_sandbox.path()); }
    Image save() const { return Image::of(m_sandbox.path()); }
    const View& view(const Image& image);
    /// A lease has run out by each later round.
    static QDateTime timeOf(int round);
    Outcome perform(Operation operation, int round = 0) const { return perform(operation, round, request); }
    /// Starts the job's operation on `image`.
    Subject launch(const Image& image, Subject::Stops stops, int round = 0) const;
    /// Every call at which it stops when nothing goes wrong.
    std::vector<DiskCall> calls(const Image& image, Subject::Stops stops, int round = 0) const;
    /// Names the call at which `subject` stands, for a complaint.
    QString placeOf(const Subject& subject) const;
    RepairLog history() const;
    /// What a preview of the repair would show now.
    Plan preview() const;

    /// Each file is wholly old or wholly new, the owner has all that it has both before and after, and it can take its
    /// lock. The one exception is a group whose keystone is away, so that the owner fails to open the store.
    void expectSound(const Image& image);
    /// Once Bindery has finished, each group is wholly old or wholly new, apart from a file that another program wrote.
    void expectWholeGroups(const Image& image, const std::string& foreign);
    /// Whichever command comes next settles what was left, and reaches its own goal.
    void expectSettled(const Image& image, int round = 1);
    /// Another plan than the usual one has run. It has harmed nothing, and can be undone.
    void expectLesserRepair(const Image& image);
    void expectFiles(const Image& image, const View& wanted, const QString& when);

    RepairRequest request;
    /// Whether launch() gives a repair the digest of a fresh preview.
    bool isBoundToPreview = false;

private:
    Outcome perform(Operation operation, int round, RepairRequest asked) const;
    /// The paths of each group, with its keystone last.
    std::vector<std::vector<std::string>> groups() const;
    bool isWhole(const View& now, std::span<const std::string> paths) const;
    void expectItems(const View& now) const;
    void expectUnharmed(const View& now) const;
    void expectUndone(int round);

    /// Most trials end in one of a few states, and each needs judging only once.
    std::map<ContentHash, View> m_views;
    std::set<ContentHash> m_settled;
    Job m_job;
    bool m_isRepair;
    Sandbox m_sandbox;
    Store m_store;
    Image m_start;
    View m_damaged;
    View m_repaired;
    Report m_unharmed;
};

} // namespace bindery::test::sweep
