#include "model/formats/wiki/Keeper.h"

#include "model/formats/wiki/Fences.h"
#include "model/formats/wiki/Sites.h"
#include "model/io/Paths.h"

#include <QtGlobal>

#include <algorithm>
#include <array>

namespace bindery::wiki {
namespace {

constexpr std::array<Keeper, 3> noteTakers{{
    {.name = "Logseq",
     .marker = "logseq/config.edn",
     .hasNoteSyntax = true,
     .linksByTitle = true,
     .linksByAlias = true,
     .isOutliner = true,
     .ownFolder = "logseq",
     .ownsEveryFile = true,
     .breaksLines = true},
    {.name = "Obsidian",
     .marker = ".obsidian",
     .hasNoteSyntax = true,
     .checksAnchors = true,
     .linksByAlias = true,
     .ownsEveryFile = true,
     .breaksLines = true},
    {.name = "Dendron",
     .marker = "dendron.yml",
     .hasNoteSyntax = true,
     .checksAnchors = true,
     .labelComesFirst = true,
     .rejectsRepeatedKeys = true},
}};

constexpr Keeper agentMemory{.name = QT_TRANSLATE_NOOP("bindery", "an agent's memory folder"),
                             .marker = "MEMORY.md",
                             .hasNoteSyntax = true,
                             .checksAnchors = true,
                             .linksByAlias = true,
                             .nameField = "name",
                             .indexPage = "MEMORY.md",
                             .ownsEveryFile = true};

constexpr Keeper siteGenerator{.name = QT_TRANSLATE_NOOP("bindery", "a site generator"),
                               .hasNoteSyntax = true,
                               .linksByTitle = true,
                               .linksByAlias = true,
                               .hasAddresses = true};

constexpr Keeper anyEditor{.hasNoteSyntax = true, .checksAnchors = true, .linksByTitle = true, .linksByAlias = true};

/// Other agents keep a MEMORY.md that is no index, so the name alone will not do.
bool isAgentMemory(const ReadOnlyTree& tree)
{
    constexpr std::size_t mostSampled = 16;
    constexpr std::size_t sampledBytes = 2048;
    if (nameOf(tree.root()) == "memory" && parentOf(parentOf(tree.root())).ends_with("/.claude/projects"))
        return true;
    if (!tree.status(agentMemory.marker))
        return false;
    std::size_t sampled = 0;
    std::size_t described = 0;
    for (const auto& [name, kind] : glanceInto(tree.root())) {
        if (!name.ends_with(".md") || name == agentMemory.marker || sampled == mostSampled)
            continue;
        const auto start = tree.readStart(name, sampledBytes).value_or("");
        ++sampled;
        described += rawField(start, "name") && rawField(start, "description") ? 1U : 0U;
    }
    return nameOf(tree.root()) == "memory" || 2 * described > sampled;
}

const Keeper* noteTakerAt(const ReadOnlyTree& tree)
{
    const auto* found =
        std::ranges::find_if(noteTakers, [&](const Keeper& keeper) { return tree.status(keeper.marker).has_value(); });
    return found != noteTakers.end() ? found : nullptr;
}

/// A project often keeps its site in "docs" or "website".
bool hasSiteBelow(const ReadOnlyTree& tree)
{
    return std::ranges::any_of(glanceInto(tree.root()), [&](const FolderEntry& entry) {
        return entry.kind == FileKind::Folder && !entry.name.starts_with('.')
               && siteGeneratorAmong(glanceInto(joinPath(tree.root(), entry.name)));
    });
}

} // namespace

const Keeper& keeperOfNotes(const ReadOnlyTree& tree)
{
    if (isAgentMemory(tree))
        return agentMemory;
    for (std::string_view folder = tree.root(); folder != "/" && !folder.empty(); folder = parentOf(folder)) {
        const auto above = ReadOnlyTree::open(std::string(folder));
        if (const auto* keeper = above ? noteTakerAt(*above) : nullptr)
            return *keeper;
    }
    return siteGeneratorAround(tree.root()) || hasSiteBelow(tree) ? siteGenerator : anyEditor;
}

bool isTopOfNotes(const ReadOnlyTree& tree)
{
    return noteTakerAt(tree) != nullptr || isAgentMemory(tree);
}

bool mayMarkNotes(std::string_view name)
{
    return name == agentMemory.marker || std::ranges::any_of(noteTakers, [&](const Keeper& keeper) {
               return keeper.marker.substr(0, keeper.marker.find('/')) == name;
           });
}

} // namespace bindery::wiki
