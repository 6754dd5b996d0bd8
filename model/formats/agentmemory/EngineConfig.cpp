#include "model/formats/agentmemory/EngineConfig.h"

#include "model/Tr.h"
#include "model/codecs/Yaml.h"
#include "model/io/Paths.h"
#include "model/io/Text.h"

#include <algorithm>

// From iii 0.19.7 a worker's block in the configuration only seeds an entry in a file of its own. The engine then
// strips the block, and goes by the entry.
namespace bindery::agentmemory {
namespace {

constexpr std::array<std::string_view, 2> stateWorkers{"iii-state", "state"};

struct Config {
    /// Every `file_path`. Versions nest it differently, and any worker that names the store writes there.
    std::vector<std::string> stores;
    /// Every `directory`, one of which may hold the entries.
    std::vector<std::string> folders;
    /// It lists the state worker without settings.
    bool isStripped = false;
};

Result<Config> readConfig(const Process& process, const std::string& file)
{
    const auto text = readSmallFile(process.pathTo(file));
    BINDERY_TRY(text);
    const Yaml yaml(*text, 0);
    if (yaml.fault() || yaml.root() == nullptr)
        return failure({}, Tr::tr("It is not valid YAML"));
    Config config;
    std::vector<const YamlNode*> pending{yaml.root()};
    while (!pending.empty()) {
        const auto* node = pending.back();
        pending.pop_back();
        if (const auto path = yaml.textOf(node, "file_path"))
            config.stores.emplace_back(*path);
        if (const auto folder = yaml.textOf(node, "directory"))
            config.folders.emplace_back(*folder);
        if (std::ranges::count(stateWorkers, yaml.textOf(node, "name").value_or("")) > 0)
            config.isStripped = config.isStripped || yaml.entries(yaml.find(node, "config")).empty();
        for (const auto child : node->children)
            pending.push_back(&yaml.node(child));
    }
    return config;
}

std::string folderOf(const std::string& file)
{
    const auto slash = file.rfind('/');
    return slash == std::string::npos ? "./" : file.substr(0, slash + 1);
}

std::vector<std::string> entryFiles(const std::string& file, std::vector<std::string> folders)
{
    folders.insert(folders.end(), {"config", folderOf(file) + "config", "data/configuration", "compose/config"});
    std::vector<std::string> files;
    for (const auto& folder : folders) {
        for (const auto worker : stateWorkers)
            files.push_back(joinPath(folder, std::string(worker) + ".yaml"));
    }
    return files;
}

Result<bool> namesStore(const Process& process, const Config& config, const std::string& root)
{
    Result<bool> verdict = false;
    for (const auto& path : config.stores) {
        const auto same = path.contains("${") ? failure({}, Tr::tr("It takes a path from the environment"))
                                              : isSameFile(process.pathTo(path), root);
        if (same == true)
            return true;
        if (!same && !same.error().isAbsent())
            verdict = same;
    }
    return verdict;
}

bool isGeneratedBeside(const Process& process, const std::string& file, const std::string& root)
{
    return nameOf(file).starts_with("iii-config.")
           && isSameFile(process.pathTo(folderOf(file)), std::string(parentOf(root))) == true;
}

} // namespace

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

Result<StoreClaim> findStoreClaim(const Process& process, const std::string& root)
{
    const auto file = configOf(process);
    const auto config = readConfig(process, file);
    auto named = config ? namesStore(process, *config, root) : std::unexpected(config.error());
    if (named == true)
        return StoreClaim{StoreClaim::Basis::Named, file};
    bool hasEntry = false;
    for (const auto& entryFile : entryFiles(file, config.value_or(Config()).folders)) {
        const auto entry = readConfig(process, entryFile);
        if (!entry && entry.error().leadsNowhere())
            continue;
        const auto namedThere = entry ? namesStore(process, *entry, root) : std::unexpected(entry.error());
        if (namedThere == true)
            return StoreClaim{StoreClaim::Basis::Named, entryFile};
        if (!namedThere)
            named = failure({}, Tr::tr("%1: %2").arg(excerpt(entryFile, 200), namedThere.error().cause));
        hasEntry = hasEntry || (entry && !entry->stores.empty());
    }
    if (config && config->isStripped && !hasEntry && isGeneratedBeside(process, file, root))
        return StoreClaim{StoreClaim::Basis::Beside, file};
    BINDERY_TRY(named);
    // The path of a stream store says nothing about the state.
    if (!hasEntry && (config->isStripped || config->stores.empty()))
        return failure({}, Tr::tr("It names no store"));
    return StoreClaim{StoreClaim::Basis::None, file};
}

} // namespace bindery::agentmemory
