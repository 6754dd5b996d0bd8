#include "model/formats/wiki/Vaults.h"

#include "model/codecs/Yaml.h"
#include "model/io/Limits.h"
#include "model/io/Paths.h"
#include "model/io/Text.h"

namespace bindery::wiki {

std::vector<std::string> vaultsIn(const ReadOnlyTree& tree, const Keeper& dendron)
{
    const auto text = tree.read(dendron.marker, limits::frontmatterBytes).value_or("");
    const Yaml yaml(withoutBom(text), 0);
    // Before version 3 they stood at the top.
    const auto* workspace = yaml.find(yaml.root(), "workspace");
    const auto* vaults = yaml.find(workspace != nullptr ? workspace : yaml.root(), "vaults");
    std::vector<std::string> names;
    if (vaults == nullptr || !vaults->isSequence())
        return names;
    for (const auto child : vaults->children) {
        const auto& vault = yaml.node(child);
        const auto path = normalisedPath(yaml.textOf(&vault, "fsPath").value_or(".."));
        if (path && !tree.list(*path, 1).value_or(std::vector<FolderEntry>()).empty())
            names.emplace_back(yaml.textOf(&vault, "name").value_or(nameOf(path->empty() ? tree.root() : *path)));
    }
    return names;
}

} // namespace bindery::wiki
