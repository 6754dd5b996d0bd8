#include "model/agentmemory/Engines.h"

#include "model/Tr.h"
#include "model/io/Text.h"
#include "model/wiki/Yaml.h"

namespace bindery::agentmemory {
namespace {

constexpr std::string_view engineName = "iii";

std::string configOf(const Process& process)
{
    const auto& words = process.arguments;
    for (std::size_t at = 1; at < words.size(); ++at) {
        if ((words[at] == "--config" || words[at] == "-c") && at + 1 < words.size())
            return words[at + 1];
        for (const std::string_view joined : {"--config=", "-c=", "-c"}) {
            if (words[at].starts_with(joined))
                return words[at].substr(joined.size());
        }
    }
    return "config.yaml";
}

/// Every `file_path` in a configuration. Versions nest it differently, and any worker that names the store writes
/// there.
Result<std::vector<std::string>> storesIn(const std::string& text)
{
    const wiki::Yaml yaml(text, 0);
    if (yaml.fault() || yaml.root() == nullptr)
        return failure({}, Tr::tr("It is not valid YAML"));
    std::vector<std::string> paths;
    std::vector<const wiki::YamlNode*> pending{yaml.root()};
    while (!pending.empty()) {
        const auto* node = pending.back();
        pending.pop_back();
        if (const auto path = yaml.textOf(node, "file_path"))
            paths.emplace_back(*path);
        for (const auto child : node->children)
            pending.push_back(&yaml.node(child));
    }
    if (paths.empty())
        return failure({}, Tr::tr("It names no store"));
    return paths;
}

Result<bool> servesStore(const Process& process, const std::string& root)
{
    const auto text = readSmallFile(process.pathTo(configOf(process)));
    BINDERY_TRY(text);
    const auto paths = storesIn(*text);
    BINDERY_TRY(paths);
    Result<bool> verdict = false;
    for (const auto& path : *paths) {
        const auto same = path.contains("${") ? failure({}, Tr::tr("It takes a path from the environment"))
                                              : isSameFile(process.pathTo(path), root);
        if (same == true)
            return true;
        if (!same && !same.error().isAbsent())
            verdict = same;
    }
    return verdict;
}

QString nameOf(const Process& process)
{
    const auto supervisor = supervisorOf(process.pid);
    const auto name = Tr::tr("Process %1 (%2)").arg(QString::number(process.pid), shown(process.name));
    return supervisor.kind == Supervisor::Kind::None ? name : Tr::tr("%1, under %2,").arg(name, shown(supervisor.name));
}

} // namespace

std::optional<Engine> examineEngine(Process process, const std::string& root)
{
    const auto serves = servesStore(process, root);
    const auto name = nameOf(process);
    const auto config = excerpt(configOf(process), 200);
    // A process that ends loses its arguments before its folders, so this catches every read that failed for that.
    if (describeProcess(process.pid).arguments.empty())
        return std::nullopt;
    if (!serves)
        return Engine{std::move(process), Engine::Serves::Unknown,
                      Tr::tr("%1 is an engine, and its configuration %2 does not tell of which store. %3.")
                          .arg(name, config, serves.error().cause)};
    if (*serves)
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
        return {
            Tr::tr("Stop its service, which would restart it otherwise: %1")
                .arg((kind == Kind::UserService ? "systemctl --user stop " : "sudo systemctl stop ") + shown(name))};
    if (kind == Kind::Docker || kind == Kind::Podman)
        return {Tr::tr("Stop its container: %1")
                    .arg((kind == Kind::Docker ? "docker stop " : "podman stop ") + shown(name))};
    QStringList advice;
    if (kind == Kind::Parent)
        advice << Tr::tr("Stop it through %1, which started it and may restart it.").arg(shown(name));
    return advice << Tr::tr("Stop agentmemory first, so that it saves its index. If process %1 outlives it, wait five "
                            "seconds for its last write, then run: kill %1")
                         .arg(pid);
}

} // namespace bindery::agentmemory
