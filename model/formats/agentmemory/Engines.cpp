#include "model/formats/agentmemory/Engines.h"

#include "model/Tr.h"
#include "model/formats/agentmemory/EngineConfig.h"
#include "model/io/Text.h"

namespace bindery::agentmemory {
namespace {

constexpr std::string_view engineName = "iii";

QString programOf(const Process& process)
{
    const auto supervisor = supervisorOf(process.pid);
    const auto name = Tr::tr("Process %1 (%2)").arg(QString::number(process.pid), escapedForDisplay(process.name));
    return supervisor.kind == Supervisor::Kind::None
               ? name
               : Tr::tr("%1, under %2,").arg(name, escapedForDisplay(supervisor.name));
}

} // namespace

std::optional<Engine> examineEngine(Process process, const std::string& root)
{
    const auto claim = findStoreClaim(process, root);
    const auto name = programOf(process);
    const auto config = excerpt(claim ? claim->file : configOf(process), 200);
    // A process that ends loses its arguments before its folders, so this catches every read that failed for that.
    if (describeProcess(process.pid).arguments.empty())
        return std::nullopt;
    if (!claim)
        return Engine{std::move(process), Engine::Serves::Unknown,
                      Tr::tr("%1 is an engine, and its configuration %2 does not tell of which store. %3.")
                          .arg(name, config, claim.error().cause)};
    if (claim->basis == StoreClaim::Basis::Beside)
        return Engine{std::move(process), Engine::Serves::ThisStore,
                      Tr::tr("%1 is an engine whose configuration %2 was made for this store.").arg(name, config)};
    if (claim->basis == StoreClaim::Basis::Named)
        return Engine{std::move(process), Engine::Serves::ThisStore,
                      Tr::tr("%1 is an engine whose configuration %2 names this store.").arg(name, config)};
    return Engine{std::move(process), Engine::Serves::AnotherStore,
                  Tr::tr("%1 is the engine of another store.").arg(name)};
}

Result<std::vector<Engine>> findEngines(const std::string& root)
{
    auto processes = findProcesses(engineName);
    BINDERY_TRY(processes);
    std::vector<Engine> engines;
    for (auto& process : *processes) {
        // From 0.9.31 a separate state process owns the files.
        if (!process.runs(engineName) && !process.name.contains("state"))
            continue;
        if (auto engine = examineEngine(std::move(process), root))
            engines.push_back(std::move(*engine));
    }
    return engines;
}

QStringList howToStop(const Process& process)
{
    using Kind = Supervisor::Kind;
    const auto [kind, name] = supervisorOf(process.pid);
    const auto pid = QString::number(process.pid);
    if (kind == Kind::SystemService || kind == Kind::UserService)
        return {Tr::tr("Stop its service, which would restart it otherwise: %1")
                    .arg((kind == Kind::UserService ? "systemctl --user stop " : "sudo systemctl stop ")
                         + escapedForDisplay(name))};
    if (kind == Kind::Docker || kind == Kind::Podman)
        return {Tr::tr("Stop its container: %1")
                    .arg((kind == Kind::Docker ? "docker stop " : "podman stop ") + escapedForDisplay(name))};
    QStringList advice;
    if (kind == Kind::Parent)
        advice << Tr::tr("Stop it through %1, which started it and may restart it.").arg(escapedForDisplay(name));
    return advice << Tr::tr("Stop agentmemory first, so that it saves its index. If process %1 outlives it, wait five "
                            "seconds for its last write, then run: kill %1")
                         .arg(pid);
}

} // namespace bindery::agentmemory
