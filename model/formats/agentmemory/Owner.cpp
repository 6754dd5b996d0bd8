#include "model/formats/agentmemory/Owner.h"

#include "model/Tr.h"
#include "model/formats/agentmemory/Engines.h"
#include "model/formats/agentmemory/Names.h"
#include "model/formats/agentmemory/Wrapper.h"
#include "model/io/Paths.h"
#include "model/io/Probes.h"

#include <QDir>
#include <QLocale>

#include <algorithm>
#include <set>

namespace bindery::agentmemory {
namespace {

/// Four missed heartbeats.
constexpr std::int64_t quietAfterMilliseconds = 120'000;

QString timeText(std::int64_t milliseconds)
{
    return bindery::timeText(QDateTime::fromMSecsSinceEpoch(milliseconds), TimeDetail::Second);
}

class OwnerSearch
{
public:
    OwnerSearch(const ReadOnlyTree& tree, const Listing& listing, const ScanContext& context)
        : m_tree(tree)
        , m_listing(listing)
        , m_context(context)
        , m_now(context.clock.now().toMSecsSinceEpoch())
    {
    }

    LockReport run()
    {
        checkEngines();
        checkHeartbeat();
        for (const auto& folder : runtimeFolders()) {
            checkPidFile(joinPath(folder, "iii.pid"), true);
            checkPidFile(joinPath(folder, "worker.pid"), false);
            checkEngineState(joinPath(folder, "engine-state.json"));
        }
        checkPorts();
        checkFileTimes();
        if (m_report.state != LockState::Free && m_report.advice.isEmpty())
            m_report.advice << Tr::tr("Stop agentmemory and its engine, iii, wherever they run: in a terminal, as a "
                                      "service or in a container.");
        // A countdown would promise that waiting is enough.
        if (m_outlastsWaiting)
            m_report.quietAt.reset();
        m_report.advice.removeDuplicates();
        return m_report;
    }

private:
    /// The first explanation of the strongest state stays. Without `until`, waiting does not end the sign.
    void raise(LockState state, const QString& explanation, std::optional<std::int64_t> until = {})
    {
        if (m_report.state == LockState::Free || (m_report.state == LockState::Unknown && state == LockState::Held)) {
            m_report.state = state;
            m_report.explanation = explanation;
        }
        m_outlastsWaiting = m_outlastsWaiting || !until;
        if (until)
            m_report.quietAt =
                std::max(m_report.quietAt, std::optional(QDateTime::fromMSecsSinceEpoch(*until, Qt::UTC)));
    }

    void suspect(const QString& evidence)
    {
        m_report.evidence << evidence;
        raise(LockState::Unknown, Tr::tr("agentmemory may be running on this store. %1").arg(evidence));
    }

    void checkEngines()
    {
        const auto engines = findEngines(m_tree.root());
        if (!engines)
            return suspect(Tr::tr("The running programs cannot be listed. %1.").arg(engines.error().text()));
        if (engines->empty())
            m_report.evidence << Tr::tr("No iii engine is running here.");
        for (const auto& [process, serves, evidence] : *engines) {
            m_engines.insert(process.pid);
            if (serves == Engine::Serves::Unknown)
                suspect(evidence);
            else
                m_report.evidence << evidence;
            if (serves == Engine::Serves::ThisStore)
                raise(LockState::Held, Tr::tr("agentmemory's engine, process %1, is running on this store and would "
                                              "overwrite any repair.")
                                           .arg(process.pid));
            if (serves != Engine::Serves::AnotherStore)
                m_report.advice << howToStop(process);
        }
    }

    void checkHeartbeat()
    {
        const auto* file = m_listing.find(scopes::health);
        const auto bytes = file != nullptr ? readFile(m_tree, *file) : std::string();
        if (!bytes)
            return suspect(Tr::tr("Its heartbeat cannot be read. %1.").arg(bytes.error().cause));
        const auto rows = decodeScope(*bytes).value_or(salvageRows(*bytes));
        const auto beat = json::count(json::object(rows["_probe"]).value_or(json::Object())["ts"]);
        if (!beat) {
            m_report.evidence << Tr::tr("The store holds no heartbeat.");
            return;
        }
        const auto time = static_cast<std::int64_t>(*beat);
        if (time - m_now > quietAfterMilliseconds)
            return suspect(
                Tr::tr("Its last heartbeat lies in the future, on %1, so a clock is wrong.").arg(timeText(time)));
        m_report.evidence << Tr::tr("Its last heartbeat was on %1.").arg(timeText(time));
        if (m_now - time < quietAfterMilliseconds)
            raise(LockState::Held, Tr::tr("agentmemory wrote its heartbeat to this store less than two minutes ago."),
                  time + quietAfterMilliseconds);
    }

    std::set<std::string> runtimeFolders() const
    {
        std::set folders{joinPath(QFile::encodeName(QDir::homePath()).toStdString(), ".agentmemory"),
                         std::string(parentOf(m_tree.root()))};
        if (const auto named = qgetenv("AGENTMEMORY_RUNTIME_DIR"); !named.isEmpty())
            folders.insert(named.toStdString());
        return folders;
    }

    static bool mayBeOwner(const Process& process, bool isEngine)
    {
        // The system may hide another user's process, and an ended one has a name and no arguments.
        if (process.name.empty())
            return processIsAlive(process.pid);
        if (isEngine)
            return process.runs("iii");
        return process.runs("node") || std::ranges::any_of(process.arguments, [](const std::string& word) {
                   return word.contains(formatName);
               });
    }

    void checkPidFile(const std::string& path, bool isEngine)
    {
        const auto text = readSmallFile(path);
        if (!text && !text.error().leadsNowhere())
            return suspect(Tr::tr("%1.").arg(text.error().text()));
        const std::int64_t pid = text ? fromUtf8Lossy(trimmed(*text)).toInt() : 0;
        if (pid <= 0 || m_engines.contains(pid))
            return;
        const auto file = escapedForDisplay(path);
        const auto number = QString::number(pid);
        if (!processIsAlive(pid)) {
            m_report.evidence << Tr::tr("%1 names process %2, which has ended.").arg(file, number);
            return;
        }
        constexpr int clockSlackSeconds = 5;
        const auto process = describeProcess(pid);
        const auto started = process.startTime();
        const auto written = modificationTime(path);
        if (!mayBeOwner(process, isEngine) || (started && written && written->secsTo(*started) > clockSlackSeconds)) {
            m_report.evidence << Tr::tr("%1 names process %2, a number that another program (%3) has taken since.")
                                     .arg(file, number, escapedForDisplay(process.name));
        } else if (!isEngine && !m_engines.empty()) {
            // A worker reaches a store only through an engine, and those were judged.
            m_report.evidence << Tr::tr("%1 names process %2, which is running.").arg(file, number);
        } else {
            suspect(
                Tr::tr("%1 names process %2, which is running, and does not say on which store.").arg(file, number));
            m_report.advice << howToStop(process);
        }
    }

    void checkEngineState(const std::string& path)
    {
        const auto text = readSmallFile(path).value_or("");
        const auto state = json::object(text).value_or(json::Object());
        if (const auto compose = json::string(state["composeFile"]); compose && m_report.state != LockState::Free)
            m_report.advice << Tr::tr("agentmemory started its engine with Docker. Stop it: docker compose -f %1 down")
                                   .arg(excerpt(*compose, 200));
        for (const auto* name : {"enginePid", "composePid"}) {
            const auto pid = static_cast<std::int64_t>(json::count(state[name]).value_or(0));
            if (pid > 0 && pid <= INT_MAX && !m_engines.contains(pid) && processIsAlive(pid)
                && mayBeOwner(describeProcess(pid), true))
                suspect(Tr::tr("%1 names process %2, which is running, and does not say on which store.")
                            .arg(escapedForDisplay(path), QString::number(pid)));
        }
    }

    void checkPorts()
    {
        constexpr int restPort = 3111;
        constexpr int enginePort = 49134;
        const auto ports = listeningPorts();
        if (m_engines.empty() && std::ranges::count(ports, restPort) > 0 && std::ranges::count(ports, enginePort) > 0)
            suspect(Tr::tr("Something listens on its ports, %1 and %2.").arg(restPort).arg(enginePort));
    }

    bool isOwnWrite(const ScopeFile& file) const
    {
        const auto [first, last] = m_context.ownWrites.equal_range(file.name);
        const auto bytes = first != last ? readFile(m_tree, file) : failure({}, {});
        return bytes && std::any_of(first, last, [hash = ContentHash::of(*bytes)](const auto& own) {
                   return own.second == hash;
               });
    }

    void checkFileTimes()
    {
        std::optional<std::int64_t> latest;
        for (const auto* files : {&m_listing.files, &m_listing.temporaries}) {
            for (const auto& file : *files) {
                const auto time = file.status.modified;
                if (m_now - time < quietAfterMilliseconds && time > latest && !isOwnWrite(file))
                    latest = time;
            }
        }
        if (!latest) {
            m_report.evidence << Tr::tr("No other program has written to the store in the last two minutes.");
            return;
        }
        if (*latest - m_now > quietAfterMilliseconds)
            return suspect(
                Tr::tr("Its newest file is dated in the future, on %1, so a clock is wrong.").arg(timeText(*latest)));
        m_report.evidence << Tr::tr("Its newest file was written on %1.").arg(timeText(*latest));
        raise(LockState::Unknown,
              Tr::tr("Files in this store changed less than two minutes ago. agentmemory may be running out of sight, "
                     "or the store was just copied."),
              *latest + quietAfterMilliseconds);
    }

    const ReadOnlyTree& m_tree;
    const Listing& m_listing;
    const ScanContext& m_context;
    std::int64_t m_now;
    std::set<std::int64_t> m_engines;
    bool m_outlastsWaiting = false;
    LockReport m_report{LockState::Free,
                        Tr::tr("agentmemory takes no lock, and nothing shows that it is running on this store.")};
};

} // namespace

LockReport lookForOwner(const ReadOnlyTree& tree, const Listing& listing, const ScanContext& context)
{
    return OwnerSearch(tree, listing, context).run();
}

} // namespace bindery::agentmemory
