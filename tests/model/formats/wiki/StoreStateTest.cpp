#include "model/store/ChangeWatch.h"
#include "tests/model/Inspecting.h"

#include <fcntl.h>
#include <sys/file.h>

#include <filesystem>

namespace bindery::test {
namespace {

namespace fs = std::filesystem;

/// Above the largest pid that Linux can give out.
const std::string deadPid = "4194305";

std::string publish(const Sandbox& sandbox, const std::map<std::string, std::string>& bodies)
{
    auto generation = writeSnapshot(sandbox, "kb", bodies);
    sandbox.write(pointerPath("kb"), generation + "\n\n");
    return generation;
}

QString freshnessOf(const Inspection& inspection)
{
    QStringList states;
    for (const auto& item : inspection.items)
        states << (item.freshness ? idOf(*item.freshness) : "-");
    return states.join(' ');
}

QString roleOf(const Inspection& inspection, const std::string& id)
{
    const auto found = std::ranges::find(inspection.generations, id, &Generation::id);
    return found == inspection.generations.end() ? QString() : idOf(found->role);
}

} // namespace

class StoreStateTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        m_sandbox.emplace();
        writePkWiki(*m_sandbox, "kb", {"a", "b"});
    }

    void aHealthyStoreLooksHealthy()
    {
        QCOMPARE(freshnessOf(inspected()), "- -");
        const auto old = publish(*m_sandbox, {{"a", "Older.\n"}});
        const auto live = publish(*m_sandbox, m_current);
        m_sandbox->write("kb/wiki/.index.lock", "");
        m_sandbox->write("kb/wiki/log.md", "# Update Log\n\n## 2026-09-21\n* **Creation**: [gone](/gone.md)\n");
        m_sandbox->write("kb/raw/input.md", "No frontmatter");
        const auto inspection = inspected();
        QCOMPARE(problemsOf(inspection), "");
        QCOMPARE(inspection.verdict(), Verdict::Healthy);
        QCOMPARE(freshnessOf(inspection), "fresh fresh");
        QCOMPARE(roleOf(inspection, live) + ' ' + roleOf(inspection, old), "live orphan");
        QCOMPARE(findingsOf(inspection, "wiki.snapshot.orphan").size(), 1U);
    }

    void lookingChangesNothing()
    {
        publish(*m_sandbox, m_current);
        m_sandbox->write("kb/wiki/b.md", cutPkPage("b"));
        m_sandbox->write("kb/wiki/.index.md." + deadPid + ".1.0.tmp", "x");
        const auto before = m_sandbox->contents();
        const auto inspection = inspect(m_sandbox->store("kb"));
        ChangeWatch watch(inspection.store.root, inspection.folders);
        inspected();
        const auto document = inspection.details->open(inspection, "wiki/b.md");
        QCOMPARE(document.copies.size(), 1U);
        QCOMPARE(document.copies[0].text, "Text.\n");
        QVERIFY(m_sandbox->contents() == before);
        QVERIFY(!watch.takeChanges());
        m_sandbox->makeFolder("kb/.bindery");
        QVERIFY(!watch.takeChanges());
        m_sandbox->write("kb/wiki/a.md", "Rewritten in place");
        QVERIFY(watch.takeChanges());
    }

    void idsClash()
    {
        m_sandbox->write("kb/wiki/copy.md", pkPage("a"));
        QCOMPARE(problemsOf(inspected()),
                 "page.shared-id wiki/a.md; page.shared-id wiki/copy.md; page.id-mismatch wiki/copy.md");
        m_sandbox->write("kb/wiki/copy.md", cutPkPage("a"));
        QCOMPARE(problemCodes(inspected()), "wiki.page.unparseable");
    }

    void pathsClashByLetterCase()
    {
        writePkWiki(*m_sandbox, "kb", {"A", "a", "b"});
        QCOMPARE(problemsOf(inspected()), "page.case-clash wiki/A.md; page.case-clash wiki/a.md");
    }

    void logDamage_data()
    {
        QTest::addColumn<std::string>("log");
        QTest::addColumn<QString>("problems");
        QTest::addColumn<int>("entries");
        const auto row = [](const char* name, const std::string& log, const char* problems, int entries) {
            QTest::newRow(name) << log << problems << entries;
        };
        row("unusual", "## 2026-01-01\r\n* a\r\n* a\r\n\r\n## 2026-99-99\r\n- b\r\n", "", 3);
        row("heading", "# Log\n## Monday\n* a\n", "log.damaged wiki/log.md:2 bad-heading", 1);
        row("encoding", "# Log\n* caf\xE9\n", "log.damaged wiki/log.md:2:6 invalid-utf8", 1);
        row("merge", "<<<<<<< a\n* a\n=======\n* b\n>>>>>>> b\n", "log.damaged wiki/log.md:1:1 conflict-markers", 2);
    }
    void logDamage()
    {
        QFETCH(std::string, log);
        m_sandbox->write("kb/wiki/log.md", log);
        QTEST(problemsOf(inspected()), "problems");
        QTEST(statisticOf(inspected(), "logEntries"), "entries");
    }

    void freshnessGoesByContent()
    {
        publish(*m_sandbox, m_current);
        const auto page = m_sandbox->path("kb/wiki/a.md");
        const auto published = fs::last_write_time(page);
        m_sandbox->write("kb/wiki/a.md", replaced(pkPage("a"), "\n", "\r\n"));
        fs::last_write_time(page, published + std::chrono::hours(1));
        QCOMPARE(problemsOf(inspected()), "");

        m_sandbox->write("kb/wiki/a.md", pkPage("a", "", "Next.\n"));
        fs::last_write_time(page, published - std::chrono::hours(1));
        QCOMPARE(problemsOf(inspected()), "snapshot.stale .prompt-snapshots/project/current stale");
        QCOMPARE(freshnessOf(inspected()), "stale fresh");
        QCOMPARE(keysWith(inspected(), "stale-in-snapshot"), "wiki/a.md");

        m_sandbox->write("kb/wiki/a.md", replaced(pkPage("a"), "title: a", "title: A"));
        QCOMPARE(freshnessOf(inspected()), "stale fresh");
    }

    void aSnapshotLacksOrOutlivesPages()
    {
        publish(*m_sandbox, {{"a", "Text.\n"}, {"gone", "Text.\n"}});
        const auto inspection = inspected();
        QCOMPARE(problemsOf(inspection), "snapshot.stale .prompt-snapshots/project/current missing; "
                                         "snapshot.stale .prompt-snapshots/project/current deleted");
        QCOMPARE(freshnessOf(inspection), "fresh missing");
        QCOMPARE(keysWith(inspection, "not-in-snapshot"), "wiki/b.md");
    }

    void aSnapshotIsValidated_data()
    {
        QTest::addColumn<std::string>("from");
        QTest::addColumn<std::string>("to");
        QTest::addColumn<QString>("codes");
        const auto row = [](const char* name, const std::string& from, const std::string& to,
                            const char* codes = "wiki.snapshot.pointer wiki.snapshot.torn") {
            QTest::newRow(name) << from << to << codes;
        };
        row("other white space", "\n", "\r\n ", "");
        row("cut", "\n  ]\n}\n", "");
        row("text after the end", "]\n}\n", "]\n}\n}");
        row("other content", "Text.", "Test.");
        row("other scope", "\"project\"", "\"global\"");
        row("other generation", "\"generation\": \"", "\"generation\": \"0");
        row("other entry count", "\"candidateCount\": 2", "\"candidateCount\": 3");
        row("other byte count", "\"byteCount\": ", "\"byteCount\": 1");
        row("newer schema", "\"schemaVersion\": 1", "\"schemaVersion\": 2", "wiki.path.unreadable");
    }
    void aSnapshotIsValidated()
    {
        QFETCH(std::string, from);
        QFETCH(std::string, to);
        QFETCH(QString, codes);
        const auto old = publish(*m_sandbox, {});
        const auto path = snapshotPath("kb", publish(*m_sandbox, m_current));
        m_sandbox->write(path, replaced(m_sandbox->read(path), from, to));
        const auto inspection = inspected();
        QCOMPARE(problemCodes(inspection), codes);
        QCOMPARE(roleOf(inspection, old), codes.isEmpty() ? "orphan" : "undetermined");
        QCOMPARE(freshnessOf(inspection), codes.isEmpty() ? "fresh fresh" : "unknown unknown");
    }

    void aTornOrphanLeavesTheLiveSnapshotAlone()
    {
        m_sandbox->write(snapshotPath("kb", publish(*m_sandbox, {})), "");
        publish(*m_sandbox, m_current);
        QCOMPARE(problemCodes(inspected()), "wiki.snapshot.torn");
        QCOMPARE(freshnessOf(inspected()), "fresh fresh");
    }

    void aPointerMustNameASnapshot()
    {
        m_sandbox->makeFolder("kb/.prompt-snapshots/project/generations");
        QCOMPARE(problemsOf(inspected()), "");
        const auto generation = writeSnapshot(*m_sandbox, "kb", m_current);
        QCOMPARE(problemCodes(inspected()), "wiki.snapshot.pointer");
        for (const auto& pointer : {std::string(), std::string(64, 'a'), "../generations/" + generation}) {
            m_sandbox->write(pointerPath("kb"), pointer);
            QCOMPARE(problemCodes(inspected()), "wiki.snapshot.pointer");
            QCOMPARE(roleOf(inspected(), generation), "undetermined");
        }
    }

    void temporaryFiles_data()
    {
        QTest::addColumn<std::string>("path");
        QTest::addColumn<QString>("severity");
        const auto row = [](const char* name, const std::string& path, const char* severity) {
            QTest::newRow(name) << path << severity;
        };
        row("index", "wiki/.index.md." + deadPid + ".1790000000000000000.0.tmp", "warning");
        row("log", "wiki/.log.md." + deadPid + ".1.0.tmp", "warning");
        row("pointer", ".prompt-snapshots/project/.current." + deadPid + ".0.tmp", "warning");
        row("live writer", "wiki/.index.md." + std::to_string(::getpid()) + ".1.0.tmp", "info");
        row("another tool's", "wiki/.index.md.backup.tmp", "");
        row("no numbers", "wiki/.index.md.tmp", "");
        row("in a subfolder", "wiki/sub/.index.md." + deadPid + ".1.0.tmp", "");
    }
    void temporaryFiles()
    {
        QFETCH(std::string, path);
        m_sandbox->write("kb/" + path, "x");
        const auto found = findingsOf(inspected(), "wiki.temp.leftover");
        QTEST(found.empty() ? QString("") : idOf(found[0].severity), "severity");
    }

    void theLockIsProbedAndNotCreated()
    {
        const std::string lock = "kb/wiki/.index.lock";
        QCOMPARE(inspected().lock.state, LockState::Free);
        QVERIFY(!m_sandbox->exists(lock));
        m_sandbox->write(lock, "");
        QCOMPARE(inspected().lock.state, LockState::Free);

        const Descriptor holder(::open(m_sandbox->path(lock).c_str(), O_RDWR | O_CLOEXEC));
        QCOMPARE(::flock(holder.get(), LOCK_EX | LOCK_NB), 0);
        const auto held = inspected();
        QCOMPARE(held.lock.state, LockState::Held);
        QVERIFY(!held.lock.evidence.isEmpty());
        QCOMPARE(problemsOf(held), "");
    }

    void anUnusableLockIsReported()
    {
        m_sandbox->makeFolder("kb/wiki/.index.lock");
        QCOMPARE(inspected().lock.state, LockState::Wedged);
        m_sandbox->remove("kb/wiki/.index.lock");
        m_sandbox->write("kb/wiki/.index.lock", "");
        fs::permissions(m_sandbox->path("kb/wiki/.index.lock"), fs::perms::none);
        const AsOrdinaryUser user(*m_sandbox);
        QCOMPARE(inspected().lock.state, LockState::Unknown);
        QCOMPARE(problemCodes(inspected()), "wiki.lock.unusable");
    }

    void aCancelledScanDrawsNoConclusions()
    {
        publish(*m_sandbox, {});
        publish(*m_sandbox, m_current);
        Rig rig;
        rig.progress.cancel();
        const auto store = m_sandbox->store("kb");
        const auto inspection = formatOf(store).inspect(store, {rig.progress, rig.clock});
        QVERIFY(inspection.cancelled);
        QCOMPARE(problemCodes(inspection), "wiki.scan.cancelled");
        QVERIFY(inspection.generations.empty());
        QVERIFY(!wiki::scanOf(inspection).pkIndex);
        QVERIFY(!inspected().cancelled);
    }

    void aStoreReadOnSeveralThreadsKeepsItsOrder()
    {
        std::vector<std::string> ids;
        for (int number = 1000; number < 3500; ++number)
            ids.push_back("many/" + std::to_string(number));
        m_sandbox->remove("kb");
        writePkWiki(*m_sandbox, "kb", ids);
        const auto inspection = inspected();
        QCOMPARE(problemsOf(inspection), "");
        QVERIFY(std::ranges::equal(inspection.items, ids, {}, &Item::id));
    }

private:
    Inspection inspected() const { return inspectPk(*m_sandbox); }

    std::optional<Sandbox> m_sandbox;
    const std::map<std::string, std::string> m_current{{"a", "Text.\n"}, {"b", "Text.\n"}};
};

const Suite<StoreStateTest> storeStateSuite;

} // namespace bindery::test

#include "StoreStateTest.moc"
